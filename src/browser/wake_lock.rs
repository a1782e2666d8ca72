//! Keeping the screen awake, which plain http does not offer.

use wasm_bindgen::prelude::*;

use super::navigator_has;

// web-sys keeps these behind its flag for unstable APIs.
#[wasm_bindgen]
extern "C" {
    type Sentinel;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    async fn request_lock(kind: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn released(this: &Sentinel) -> Option<bool>;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// Keeps the screen awake until it is dropped, or the page is hidden.
pub struct WakeLock(Sentinel);

pub fn available() -> bool {
    navigator_has("wakeLock")
}

impl WakeLock {
    /// `None` if the browser refuses.
    pub async fn request() -> Option<Self> {
        Some(Self(request_lock("screen").await.ok()?.unchecked_into()))
    }

    pub fn is_held(&self) -> bool {
        self.0.released() != Some(true)
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        self.0.release();
    }
}
