//! Learning when an element is scrolled into view, or out of it.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit};

/// Watches until it is dropped.
struct Watch {
    observer: IntersectionObserver,
    _callback: Closure<dyn Fn(Vec<IntersectionObserverEntry>)>,
}

/// Tells `changed` whether an element is in view, for as long as the calling component lasts.
///
/// `mounted` gives the element once it is on the page, with its scrolling frame if that is not the window.
pub fn watch(
    mounted: impl Fn() -> Option<(Element, Option<Element>)> + 'static,
    changed: impl Fn(bool) + Copy + 'static,
) {
    let watch = StoredValue::new_local(None);
    Effect::new(move || {
        watch.set_value(
            mounted().and_then(|(element, frame)| observe(&element, frame.as_ref(), changed)),
        );
    });
}

fn observe(
    element: &Element,
    frame: Option<&Element>,
    changed: impl Fn(bool) + 'static,
) -> Option<Watch> {
    let callback = Closure::<dyn Fn(_)>::new(move |entries: Vec<IntersectionObserverEntry>| {
        if let Some(latest) = entries.last() {
            changed(latest.is_intersecting());
        }
    });
    let options = IntersectionObserverInit::new();
    options.set_root(frame);
    let observer =
        IntersectionObserver::new_with_options(callback.as_ref().unchecked_ref(), &options).ok()?;
    observer.observe(element);
    Some(Watch { observer, _callback: callback })
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.take_records();
        self.observer.disconnect();
    }
}
