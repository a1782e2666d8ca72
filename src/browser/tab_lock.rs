//! A Web Lock, by which one tab of several does a job.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortController, DomException};

use super::{navigator_has, page};

// web-sys keeps this behind its flag for unstable APIs.
#[wasm_bindgen]
extern "C" {
    /// Rejects when the request is aborted, or the lock is stolen.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, options: &Object, granted: &JsValue) -> Result<Promise, JsValue>;
}

/// It lasts as long as the page. Where there are no Web Locks, every tab holds it.
#[derive(Clone, Default)]
pub struct TabLock {
    /// Ends the wait for the present request.
    waiting: Rc<Cell<Option<AbortController>>>,
}

impl TabLock {
    /// Tells `on_change` when this tab becomes the one holder of the lock, and when it stops being
    /// so. It is never told inside this call. A tab that is visible takes the lock at once.
    pub fn request(name: &str, on_change: impl Fn(bool) + 'static) -> Self {
        let (name, lock) = (name.to_owned(), Self::default());
        let on_change: Rc<dyn Fn(bool)> = Rc::new(on_change);
        let own = lock.clone();
        spawn_local(async move {
            if navigator_has("locks") {
                take_turns(&name, &own, &on_change).await;
            }
            on_change(true);
        });
        lock
    }

    /// Takes the lock from any other tab, unless this one is hidden.
    pub fn take(&self) {
        // A lock that is already granted takes no notice of the abort.
        if let Some(waiting) = self.waiting.take() {
            waiting.abort();
        }
    }
}

/// Ends only if the browser refuses locks, as it does where a site's storage is blocked.
async fn take_turns(name: &str, lock: &TabLock, on_change: &Rc<dyn Fn(bool)>) -> Option<()> {
    let mut steal = !page::is_hidden();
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
        lock.waiting.set(Some(waiting));

        let ending = JsFuture::from(request_lock(name, &options, &granted).ok()?).await.err()?;
        is_over.set(true);
        if is_held.get() {
            on_change(false);
        }
        ending.dyn_ref::<DomException>().filter(|error| error.name() == "AbortError")?;
        steal = !is_held.get() && !steal && !page::is_hidden();
    }
}
