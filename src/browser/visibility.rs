//! Learning when an element is scrolled into view, or out of it.

use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit};

/// Watches until it is dropped.
pub struct Watch {
    observer: IntersectionObserver,
    _callback: Closure<dyn Fn(Vec<IntersectionObserverEntry>)>,
}

/// Tells `changed` whether `element` is within the scrolling `frame`, now and as that changes.
pub fn watch(
    element: &Element,
    frame: &Element,
    changed: impl Fn(bool) + 'static,
) -> Option<Watch> {
    let callback = Closure::<dyn Fn(_)>::new(move |entries: Vec<IntersectionObserverEntry>| {
        if let Some(latest) = entries.last() {
            changed(latest.is_intersecting());
        }
    });
    let options = IntersectionObserverInit::new();
    options.set_root(Some(frame));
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
