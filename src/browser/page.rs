//! The window: its size, focus, visibility and printing.

use std::time::Duration;

use leptos::prelude::{document, request_animation_frame, set_timeout, window};
use wasm_bindgen::JsCast;
use web_sys::{
    BeforeUnloadEvent, Element, Event, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

use super::events::{emit, listen};

/// Hands each panic's message and location to the page's script, whose crash page needs no wasm.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let report = panic.to_string().into();
        web_sys::console::error_1(&report);
        emit("mettle-panic", &report);
    }));
}

/// Sets an attribute of the root element, where the stylesheet looks for the theme and the game.
pub fn set_root_attribute(attribute: &str, value: &str) {
    if let Some(root) = document().document_element() {
        root.set_attribute(attribute, value).ok();
    }
}

pub fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Calls `changed` whenever the answer to a media query changes.
pub fn watch_media(query: &str, changed: impl Fn(bool) + 'static) {
    if let Ok(Some(list)) = window().match_media(query) {
        listen(&list.clone(), "change", move |_: &Event| changed(list.matches()));
    }
}

/// Whether the focus is in a field that has keys of its own. One for the app's keypad has none.
pub fn is_typing() -> bool {
    document().active_element().is_some_and(|focused| {
        let is_field = matches!(focused.tag_name().as_str(), "INPUT" | "TEXTAREA" | "SELECT");
        is_field && focused.get_attribute("inputmode").as_deref() != Some("none")
    })
}

/// Whether the control that had the focus has gone, and left it nowhere.
pub fn has_lost_focus() -> bool {
    document().active_element().is_none_or(|focused| focused.tag_name() == "BODY")
}

/// Scrolls an element to this position in its view.
pub fn reveal(element: &Element, position: ScrollLogicalPosition) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(position);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Tells the stylesheet how much of the page an iPhone's keyboard covers, since the page stays as tall.
pub fn follow_keyboard() {
    let Some(viewport) = window().visual_viewport() else { return };
    let measure = {
        let viewport = viewport.clone();
        move || {
            let root: HtmlElement = document().document_element()?.dyn_into().ok()?;
            // A page that is zoomed into is partly out of view too, and should stay as it is.
            let is_zoomed = viewport.scale() > 1.01;
            let above = if is_zoomed { 0.0 } else { viewport.offset_top() };
            let below = if is_zoomed {
                0.0
            } else {
                f64::from(root.client_height()) - viewport.height() - above
            };
            for (name, pixels) in [("--hidden-above", above), ("--hidden-below", below)] {
                HtmlElement::style(&root)
                    .set_property(name, &format!("{}px", pixels.max(0.0).round()))
                    .ok()?;
            }
            Some(())
        }
    };
    listen(&viewport, "scroll", {
        let measure = measure.clone();
        move |_: &Event| _ = measure()
    });
    listen(&viewport, "resize", move |_: &Event| {
        measure();
        if let Some(field) = document().active_element().filter(|_| is_typing()) {
            reveal(&field, ScrollLogicalPosition::Nearest);
        }
    });
}

pub fn is_hidden() -> bool {
    document().hidden()
}

pub fn on_visible(shown: impl Fn() + 'static) {
    listen(&document(), "visibilitychange", move |_: &Event| {
        if !is_hidden() {
            shown();
        }
    });
}

pub fn on_hidden(hidden: impl Fn() + 'static) {
    listen(&document(), "visibilitychange", move |_: &Event| {
        if is_hidden() {
            hidden();
        }
    });
}

/// Runs `then` once what is on its way to the screen has been painted.
pub fn after_paint(then: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(then, Duration::ZERO));
}

pub fn print() {
    window().print().ok();
}

/// Says when printing starts and ends, from our button or from the browser's own menu.
pub fn on_printing(printing: impl Fn(bool) + Copy + 'static) {
    listen(&window(), "beforeprint", move |_: &Event| printing(true));
    listen(&window(), "afterprint", move |_: &Event| printing(false));
    // Some previews only switch the page to print styles.
    watch_media("print", printing);
}

/// Asks the player before the page closes or reloads, whenever `at_risk` says so.
pub fn ask_before_leaving(at_risk: impl Fn() -> bool + 'static) {
    listen(&window(), "beforeunload", move |event: &BeforeUnloadEvent| {
        if at_risk() {
            event.prevent_default();
            // Browsers from before 2023 look at this instead.
            event.set_return_value("Not saved");
        }
    });
}
