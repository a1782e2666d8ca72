//! A Web Lock, by which one tab of several does a job.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Object, Promise, Reflect};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortController, DomException};

use super::navigator_has;

// web-sys keeps this behind its flag for unstable APIs.
#[wasm_bindgen]
extern "C" {
    /// Rejects when the request is aborted, or the lock is stolen.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, options: &Object, granted: &JsValue) -> Result<Promise, JsValue>;
}

/// Tells `on_change` when this tab becomes the one holder of the lock, and when it stops being so,
/// for as long as the page lasts. It is never told inside this call.
///
/// A tab takes the lock whenever it becomes visible, since a hidden holder may be frozen.
/// Where there are no Web Locks, every tab holds.
pub fn when_sole_holder(name: &str, on_change: impl Fn(bool) + 'static) {
    let name = name.to_owned();
    let on_change: Rc<dyn Fn(bool)> = Rc::new(on_change);
    spawn_local(async move {
        if navigator_has("locks") {
            take_turns(&name, &on_change).await;
        }
        on_change(true);
    });
}

/// Ends only if the browser refuses locks, as it does where a site's storage is blocked.
async fn take_turns(name: &str, on_change: &Rc<dyn Fn(bool)>) -> Option<()> {
    let mut steal = !document().hidden();
    loop {
        let waiting = AbortController::new().ok()?;
        let options = Object::new();
        let (option, value) =
            if steal { ("steal", true.into()) } else { ("signal", waiting.signal().into()) };
        Reflect::set(&options, &option.into(), &value).ok()?;

        let is_held = Rc::new(Cell::new(false));
        let is_over = Rc::new(Cell::new(false));
        let granted = Closure::once_into_js({
            let (is_held, is_over, on_change) =
                (is_held.clone(), is_over.clone(), on_change.clone());
            move || {
                // Two tabs that open together can steal before the first is told of its grant.
                if !is_over.get() {
                    is_held.set(true);
                    on_change(true);
                }
                // The lock is held until this settles, which it never does.
                Promise::new(&mut |_, _| {})
            }
        });
        // A lock that is already granted takes no notice of the abort.
        let _shown = EventListener::new(&document(), "visibilitychange", move |_| {
            if !document().hidden() {
                waiting.abort();
            }
        });

        let ending = JsFuture::from(request_lock(name, &options, &granted).ok()?).await.err()?;
        is_over.set(true);
        if is_held.get() {
            on_change(false);
        }
        ending.dyn_ref::<DomException>().filter(|error| error.name() == "AbortError")?;
        steal = !is_held.get() && !steal && !document().hidden();
    }
}
