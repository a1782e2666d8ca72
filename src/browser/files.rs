//! Downloads, and files that the player picks or drops.

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, DragEvent, File, HtmlAnchorElement, Url};

use super::events::listen;

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let link: HtmlAnchorElement = document().create_element("a")?.dyn_into()?;
    link.set_href(&Url::create_object_url_with_blob(&blob)?);
    link.set_download(name);
    link.click();
    Ok(())
}

pub async fn read(file: &File) -> Result<Vec<u8>, JsValue> {
    Ok(Uint8Array::new(&JsFuture::from(file.array_buffer()).await?).to_vec())
}

/// A file dropped anywhere is ours, or the browser would leave the app to show it.
pub fn on_drop(dropped: impl Fn(File) + 'static) {
    let claim = |event: &DragEvent| {
        let data =
            event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0))?;
        event.prevent_default();
        data.files()?.get(0)
    };
    listen(&window(), "dragover", move |event| drop(claim(event)));
    listen(&window(), "drop", move |event| claim(event).into_iter().for_each(&dropped));
}
