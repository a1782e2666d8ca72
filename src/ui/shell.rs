//! Starts the app, and draws what stands around every screen.

use leptos::prelude::*;

use super::state::{app, notify};
use super::widgets::{
    Icon, Node, all, button, dialog, div, fields, keyed, live, p, spoken, tap_guard, when,
};
use super::{backup, banners, characters, keyboard, pad_state, rules, sheet, table};
use crate::browser::{dom, files, page, service_worker, storage};
use mettle::games::{Character, Game};
use mettle::route::{Screen, Tab};

fn navigated() {
    let (app, (screen, tab)) = (app(), Screen::parse(&page::hash()));
    dialog::close();
    fields::reset_dialog();
    notify("");
    if screen != app.screen.get() {
        fields::reset();
        if screen != Screen::Import {
            characters::forget_preview();
        }
        pad_state::clear();
        app.selection.set(Vec::new());
        app.screen.set(screen);
    }
    if tab != Tab::Play {
        pad_state::stop_interrupting();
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
        Screen::Characters | Screen::Settings => characters::list_screen(),
        Screen::New => characters::new_screen(),
        Screen::Import => characters::import_screen(None),
        Screen::Share(code) => characters::import_screen(Some(&code)),
        Screen::Rules(book) => rules::screen(book),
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
        _ => app.character(Character::game),
    };
    format!(
        "{} {} {}",
        screen.href(),
        game.map_or("", Game::name),
        app.wide.get() && game.is_some()
    )
}

fn notice() -> Node {
    let text = app().notice.get();
    when(!text.is_empty() && !dialog::is_open(), || {
        div(
            "toast",
            vec![
                p("", &text),
                button("", || notify("")).icon(Icon::Close, "Dismiss").class("quiet").view(),
            ],
        )
    })
}

fn listen() {
    tap_guard::listen();
    page::intercept("click", |_: &web_sys::Event| characters::hold_screen_after_tap());
    page::ask_before_leaving(|| app().has_unsaved());
    page::on_printing(|printing| app().printing.set(printing));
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
    storage::on_change(|key| app().sync(key.as_deref()));
    files::on_drop(characters::take_file);
    service_worker::on_update_ready(banners::offer_update);
}

pub fn mount() {
    leptos::mount::mount_to_body(|| {
        listen();
        backup::check_persistence(storage::Persistence::Check);
        characters::hold_screen();
        all(vec![
            banners::banners(),
            live(sheet::for_the_printer),
            keyed(screen_key, screen),
            spoken("notice", "alert", live(notice)),
            spoken("unseen", "status", live(|| p("", &app().announcement.get()))),
            dialog::host(),
            tap_guard::cover(),
        ])
        .any()
    });
    dom::invoke("#splash", "remove");
}
