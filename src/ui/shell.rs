//! Starts the app, and draws what stands around every screen.

use leptos::prelude::*;

use super::pad_state::Pad;
use super::route::{Screen, Tab};
use super::state::{app, lasting, notify};
use super::widgets::{Node, all, button, dialog, div, fields, keyed, live, p, spoken, when};
use super::{backup, characters, dispatch, keyboard, rules, sheet, table};
use crate::browser::{dom, files, page, service_worker, storage};

thread_local! {
    static UPDATE_READY: RwSignal<bool> = lasting(RwSignal::default);
}

fn update_ready() -> RwSignal<bool> {
    UPDATE_READY.with(|ready| *ready)
}

fn navigated() {
    let (app, (screen, tab)) = (app(), Screen::parse(&page::hash()));
    dialog::close();
    fields::reset();
    notify("");
    if screen != app.screen.get() {
        if screen != Screen::Import {
            characters::forget_preview();
        }
        Pad::clear();
        app.selection.set(Vec::new());
        app.screen.set(screen);
    }
    if tab != Tab::Play {
        Pad::stop_interrupting();
    }
    app.tab.set(tab);
    dom::after_render(|| {
        if dom::focus_matches("body") {
            dom::focus(&["main"]);
        }
    });
}

fn screen() -> Node {
    match app().screen.get() {
        Screen::Characters => characters::list_screen(),
        Screen::New => characters::new_screen(),
        Screen::Import => characters::import_screen(None),
        Screen::Share(code) => characters::import_screen(Some(&code)),
        Screen::Rules(book) => rules::screen(&book),
        Screen::Sheet { .. } if app().character(|_| ()).is_some() => sheet::screen(),
        Screen::Table(_) if app().scene.get().is_some() => table::screen(),
        Screen::Sheet { .. } | Screen::Table(_) => characters::gone_screen(),
    }
}

/// Changes when the screen must be made afresh.
fn screen_key() -> String {
    let (app, screen) = (app(), app().screen.get());
    let game = match screen {
        Screen::Table(_) => app.scene.get().map(|scene| scene.table.game),
        _ => app.character(|character| character.game()),
    };
    format!(
        "{} {} {}",
        screen.href(),
        game.map_or("", |game| game.name()),
        app.wide.get() && game.is_some()
    )
}

fn banner(class: &str, text: &str, buttons: Vec<Node>) -> Node {
    div(&format!("banner {class}"), vec![p("", text), all(buttons)])
}

fn faults() -> Node {
    let export = button("Export", backup::back_up).view();
    match app().read(|library| library.fault()) {
        _ if app().blocked => banner(
            "bad",
            "Storage is blocked, so nothing will be kept when this page closes.",
            vec![export],
        ),
        Some(fault) => {
            let retry = button("Retry", || app().change(|library| library.flush())).view();
            banner("bad", &format!("Not saved. {fault}"), vec![retry, export])
        }
        None => when(!app().kept.read().is_empty(), || {
            let text = format!(
                "Two versions differed, so both were kept. This tab's is under Characters, as {}.",
                app().kept.get()
            );
            banner("", &text, vec![button("OK", || app().kept.set(String::new())).view()])
        }),
    }
}

fn offers() -> Node {
    let later =
        |offer: RwSignal<bool>| button("Later", move || offer.set(false)).class("quiet").view();
    // An update reloads the page, which would lose whatever is only in memory.
    let safe = !app().blocked && app().read(|library| library.fault().is_none());
    if update_ready().get() && safe {
        return banner(
            "",
            "A new version is ready.",
            vec![button("Update", service_worker::accept_update).view(), later(update_ready())],
        );
    }
    when(app().battle_ended.get() && backup::is_stale() && dispatch::due().is_none(), || {
        banner(
            "",
            &backup::last_backup(),
            vec![button("Back up", backup::back_up).view(), later(app().battle_ended)],
        )
    })
}

fn notice() -> Node {
    let text = app().notice.get();
    when(!text.is_empty() && !dialog::is_open(), || {
        div(
            "toast",
            vec![
                p("", &text),
                button("", || notify("")).icon("close", "Dismiss").class("quiet").view(),
            ],
        )
    })
}

fn listen() {
    page::on_hash_change(navigated);
    page::on_key(keyboard::pressed);
    page::watch_media("(min-width: 56.25em) and (min-height: 30em)", |wide| {
        // An on-screen keyboard takes the height, and must not take the field with it.
        let typing = dom::focus_matches("input, textarea") && page::matches("(min-width: 56.25em)");
        if !typing {
            app().wide.set(wide);
        }
    });
    page::on_visible(|| {
        app().sync(None);
        characters::hold_screen();
    });
    storage::on_change(|key| app().sync(key));
    files::on_drop(characters::take_file);
    service_worker::on_update_ready(|| update_ready().set(true));
}

pub fn mount() {
    leptos::mount::mount_to_body(|| {
        listen();
        backup::check_persistence(false);
        characters::hold_screen();
        all(vec![
            spoken("banners", "alert", live(faults)),
            spoken("banners", "status", live(offers)),
            keyed(screen_key, screen),
            spoken("notice", "alert", live(notice)),
            spoken("unseen", "status", live(|| p("", &app().announcement.get()))),
            dialog::host(),
        ])
        .any()
    });
    dom::invoke("#splash", "remove");
}
