//! The clipboard, which plain http does not have.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

use super::navigator_has;

/// Says whether it worked.
pub async fn copy(text: &str) -> bool {
    navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}
