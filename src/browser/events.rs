//! Listeners outside a view. Each ends with the component that starts it.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CustomEvent, CustomEventInit, EventTarget};

fn keep<E: JsCast>(
    target: &EventTarget,
    kind: &'static str,
    phase: EventListenerPhase,
    heard: impl Fn(&E) + 'static,
) {
    let options = EventListenerOptions { phase, passive: false };
    let listener = EventListener::new_with_options(target, kind, options, move |event| {
        heard(event.unchecked_ref());
    });
    StoredValue::new_local(listener);
}

/// Hears each event of this kind that reaches the target.
pub fn listen<E: JsCast>(target: &EventTarget, kind: &'static str, heard: impl Fn(&E) + 'static) {
    keep(target, kind, EventListenerPhase::Bubble, heard);
}

/// Hears each event of this kind before the element that it is for does.
pub fn intercept<E: JsCast>(kind: &'static str, heard: impl Fn(&E) + 'static) {
    keep(&window(), kind, EventListenerPhase::Capture, heard);
}

/// Tells the page's own script of something.
pub fn emit(kind: &str, detail: &JsValue) {
    let options = CustomEventInit::new();
    options.set_detail(detail);
    if let Ok(event) = CustomEvent::new_with_event_init_dict(kind, &options) {
        window().dispatch_event(&event).ok();
    }
}
