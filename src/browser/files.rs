//! Downloads, and files that the player picks or drops.

use js_sys::{Array, JSON, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use super::js;

pub fn download(name: &str, text: &str) -> Option<()> {
    let args =
        Array::of2(&Array::of1(&text.into()), &JSON::parse(r#"{"type":"application/json"}"#).ok()?);
    let blob =
        Reflect::construct(js::global("Blob").unchecked_ref::<js_sys::Function>(), &args).ok()?;
    let url = js::call(&js::global("URL"), "createObjectURL", &[blob])?;
    let link = js::call(&js::global("document"), "createElement", &["a".into()])?;
    js::set(&link, "href", &url);
    js::set(&link, "download", &name.into());
    js::call(&link, "click", &[]).map(drop)
}

/// Reads up to `most` bytes of the first file in a picker's or a drop's event.
pub fn read(event: &JsValue, most: usize, done: fn(Option<Vec<u8>>)) {
    let files = ["dataTransfer.files.0", "target.files.0"].map(|path| js::get(event, path));
    let Some(file) = files.iter().find(|file| file.is_object()) else { return };
    let start = js::call(file, "slice", &[0.into(), (most as f64).into()]);
    let bytes = start.and_then(|start| js::call(&start, "arrayBuffer", &[]));
    let picker = js::get(event, "target");
    js::settled(bytes, move |bytes| {
        // Otherwise picking the same file again would do nothing.
        if js::get(&picker, "type") == "file" {
            js::set(&picker, "value", &"".into());
        }
        done(bytes.map(|bytes| Uint8Array::new(&bytes).to_vec()));
    });
}

/// A file dropped anywhere is ours, or the browser would leave the app to show it.
pub fn on_drop(dropped: fn(&JsValue)) {
    for name in ["dragover", "drop"] {
        let handle = move |event: JsValue| {
            let files =
                js::call(&js::get(&event, "dataTransfer.types"), "includes", &["Files".into()]);
            if files.is_some_and(|files| files.is_truthy()) {
                js::call(&event, "preventDefault", &[]);
                if name == "drop" {
                    dropped(&event);
                }
            }
        };
        js::listen(&js_sys::global(), name, Box::new(handle));
    }
}
