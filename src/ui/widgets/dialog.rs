//! The one modal dialog. The browser traps the focus in it, and gives it back.

use std::cell::RefCell;
use std::sync::Arc;

use leptos::prelude::*;

use super::Node;

use super::{
    Icon, all, button, div, fields, h2, keyed, live, nothing, p, region, spoken, tap_guard,
};
use crate::browser::dom;

use crate::ui::state::{app, lasting, notify};

type Body = Arc<dyn Fn() -> Vec<Node> + Send + Sync>;
type Unfinished = Box<dyn Fn() -> Option<String>>;

thread_local! {
    static SHOWN: RwSignal<Option<(String, Body)>> = lasting(RwSignal::default);
    static UNFINISHED: RefCell<Option<Unfinished>> = const { RefCell::new(None) };
}

fn shown() -> RwSignal<Option<(String, Body)>> {
    SHOWN.with(|shown| *shown)
}

pub fn is_open() -> bool {
    shown().read().is_some()
}

/// Takes the place of any that is open. The body is made once: what changes in it must be live.
pub fn open(title: &str, body: impl Fn() -> Vec<Node> + Send + Sync + 'static) {
    fn erased(title: &str, body: Body) {
        if is_open()
            && let Some(complaint) = fields::complaint()
        {
            return notify(&complaint);
        }
        notify("");
        fields::reset_dialog();
        UNFINISHED.take();
        shown().set(Some((title.into(), body)));
        dom::invoke("dialog:not([open])", "showModal");
        dom::after_render(|| {
            // Unless the player has been quicker.
            if !dom::focus_matches("dialog .body *") {
                dom::focus(&[
                    r#"dialog .first [aria-label="Name"]"#,
                    "dialog .first input",
                    "dialog h2",
                ]);
            }
        });
    }
    erased(title, Arc::new(body));
}

pub fn close() {
    if is_open() {
        shown().set(None);
        fields::reset_dialog();
        UNFINISHED.take();
        dom::invoke("dialog", "close");
        dom::keep_focus();
    }
}

/// Opens a dialog about one entry of a list, such as a condition or a seat. If the entry goes,
/// as it may in another tab, the dialog says `gone` in place of its body.
pub fn open_about(
    title: &str,
    exists: impl Fn() -> bool + Copy + Send + Sync + 'static,
    gone: &str,
    body: impl Fn() -> Vec<Node> + Send + Sync + 'static,
) {
    let (gone, body): (Arc<str>, Body) = (gone.into(), Arc::new(body));
    open(title, move || {
        let (gone, body) = (gone.clone(), body.clone());
        let view = move || {
            if exists() {
                return all(body());
            }
            // Text that was refused has nowhere to go, so it must not hold the dialog open.
            queue_microtask(fields::reset_dialog);
            all(vec![spoken("", "alert", p("", &gone)), done()])
        };
        vec![keyed(move || exists().to_string(), view)]
    });
}

/// Has the open dialog say what would be lost, if anything, before it is dismissed.
pub fn warn_of(unfinished: impl Fn() -> Option<String> + 'static) {
    UNFINISHED.set(Some(Box::new(unfinished)));
}

/// Closes by the cross, Escape or the backdrop. If typing would be lost, the first try says so.
fn dismiss() {
    let unfinished = || UNFINISHED.with_borrow(|unfinished| unfinished.as_ref()?());
    let Some(loss) = fields::complaint().or_else(unfinished) else { return close() };
    let warning = format!("{loss} To give it up, close again.");
    if app().notice.get_untracked() == warning {
        notify("");
        close();
    } else {
        notify(&warning);
    }
}

/// Asks before something that cannot be taken back, or that kills.
pub fn confirm(
    title: &str,
    warning: &str,
    verb: &'static str,
    then: impl Fn() + Send + Sync + 'static,
) {
    let (warning, then): (String, Arc<dyn Fn() + Send + Sync>) = (warning.into(), Arc::new(then));
    open(title, move || {
        let then = then.clone();
        let proceed = move || {
            close();
            then();
        };
        vec![
            p("", &warning),
            div(
                "row",
                vec![button("Cancel", close).view(), button(verb, proceed).class("harm").view()],
            ),
        ]
    });
}

pub fn done() -> Node {
    button("Done", || fields::complaint().map_or_else(close, |complaint| notify(&complaint)))
        .class("primary")
        .view()
}

pub fn host() -> Node {
    let content = live(|| {
        let Some((title, body)) = shown().get() else { return nothing() };
        let head = div(
            "head",
            vec![h2(&title), button("", dismiss).icon(Icon::Close, "Close").class("quiet").view()],
        );
        let notice = spoken("dialog-notice", "alert", live(|| p("", &app().notice.get())));
        let body = live(move || region("body scroll", "Details", untrack(|| body())));
        div("panel", vec![head, notice, body])
    });
    let dismissed = |_| {
        // The event comes late, and another dialog may have opened by then.
        if !dom::exists("dialog[open]") {
            close();
        }
    };
    // A drag that starts inside, to select text, also ends as a click on the backdrop.
    let pressed_outside = StoredValue::new(false);
    view! {
        <dialog
            aria-label=|| shown().read().as_ref().map(|(title, _)| title.clone())
            on:close=move |event: web_sys::Event| dismissed(event)
            on:cancel=|event: web_sys::Event| {
                event.prevent_default();
                dismiss();
            }
            on:mousedown=move |event| pressed_outside.set_value(dom::hit_itself(&event))
            on:click=move |event| {
                if dom::hit_itself(&event) && pressed_outside.get_value() {
                    dismiss();
                }
            }
        >
            {content.any()}
            {tap_guard::cover().any()}
        </dialog>
    }
    .into_any()
    .into()
}
