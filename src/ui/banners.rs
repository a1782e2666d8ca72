//! Above every screen: what has gone wrong with storage, and what is on offer. One of each at most.

use leptos::prelude::*;
use mettle::rules::join;
use mettle::save::Library;
use mettle::save::Usage;

use super::state::{app, lasting};
use super::widgets::{Node, all, button, div, live, nothing, p, spoken};
use super::{backup, dispatch, space};
use crate::browser::service_worker;

/// A warning that was put off comes back once storage is this many points fuller.
const WARN_AGAIN_AFTER: usize = 5;
const MOST_NAMES: usize = 3;

#[derive(Clone, Copy)]
struct Offers {
    update_ready: RwSignal<bool>,
    /// How full storage was, in percent, when the player put off the warning.
    put_off_at: RwSignal<usize>,
    /// Measured a frame after each change, so as not to hold up a tap's result.
    usage: Memo<Usage>,
}

thread_local! {
    static OFFERS: Offers = lasting(|| Offers {
        update_ready: RwSignal::default(),
        put_off_at: RwSignal::default(),
        usage: Memo::new(|_| {
            app().painted.track();
            untrack(|| app().read(Library::usage))
        }),
    });
}

pub fn offer_update() {
    OFFERS.with(|offers| offers.update_ready.set(true));
}

fn banner(class: &str, text: &str, buttons: Vec<Node>) -> Node {
    div(&format!("banner {class}"), vec![p("", text), all(buttons)])
}

fn later(put_off: impl Fn() + 'static) -> Node {
    button("Later", put_off).class("quiet").view()
}

fn see_space() -> Node {
    button("See space", space::open).view()
}

/// `Ann, Bo, Cy and 4 more`
fn some_of(names: &[String]) -> String {
    let more = names.len().checked_sub(MOST_NAMES).filter(|&more| more > 0);
    let shown = join(names.iter().take(MOST_NAMES), ", ");
    join([shown].into_iter().chain(more.map(|more| format!("{more} more"))), " and ")
}

fn fault() -> Option<Node> {
    let export = || button("Export", backup::back_up).view();
    if app().blocked {
        let text = "Storage is blocked, so nothing will be kept when this page closes.";
        return Some(banner("bad", text, vec![export()]));
    }
    if let Some(fault) = app().read(Library::fault) {
        let names: Vec<String> = app()
            .read(|library| library.unsaved().map(|d| d.record.content.name().into()).collect());
        let retry = button("Retry", || app().change(Library::flush)).view();
        return Some(banner(
            "bad",
            &format!("Not saved: {}. {fault}", some_of(&names)),
            vec![retry, export()],
        ));
    }
    let (kept, shortened) = (app().kept.get(), app().shortened.get());
    if !kept.is_empty() {
        let text = format!(
            "Two versions differed, so both were kept. This tab's is under Characters, as {kept}."
        );
        return Some(banner(
            "",
            &text,
            vec![button("OK", || app().kept.set(String::new())).view()],
        ));
    }
    if shortened.is_empty() {
        return None;
    }
    let text =
        format!("To make room in storage, older history was dropped: {}.", some_of(&shortened));
    Some(banner(
        "",
        &text,
        vec![see_space(), button("OK", || app().shortened.set(Vec::new())).view()],
    ))
}

fn offer() -> Option<Node> {
    let Offers { update_ready, put_off_at, usage } = OFFERS.with(|offers| *offers);
    if let Some(answers) = backup::answers_awaited() {
        return Some(banner("", "Did the backup reach your files?", answers));
    }
    // An update reloads the page, which would lose whatever is only in memory.
    let safe = !app().blocked && app().read(|library| library.fault().is_none());
    if update_ready.get() && safe {
        let update = button("Update", service_worker::accept_update).view();
        return Some(banner(
            "",
            "A new version is ready.",
            vec![update, later(move || update_ready.set(false))],
        ));
    }
    let (percent, nearly_full) = usage.with(|usage| (usage.percent(), usage.is_nearly_full()));
    // Once storage has filled, the other banner says more.
    let told = !safe || !app().shortened.read().is_empty();
    if nearly_full && !told && percent >= put_off_at.get() + WARN_AGAIN_AFTER {
        let buttons = vec![see_space(), later(move || put_off_at.set(percent))];
        return Some(banner("", &space::percent_in_words(percent), buttons));
    }
    if app().battle_ended.get() && backup::is_due() && dispatch::due().is_none() {
        let back_up = button("Back up", backup::back_up).view();
        return Some(banner(
            "",
            &backup::last_backup(),
            vec![back_up, later(|| app().battle_ended.set(false))],
        ));
    }
    None
}

pub fn banners() -> Node {
    all(vec![
        spoken("banners", "alert", live(|| fault().unwrap_or_else(nothing))),
        spoken("banners", "status", live(|| offer().unwrap_or_else(nothing))),
    ])
}
