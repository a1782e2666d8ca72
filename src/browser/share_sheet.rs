//! The system's share sheet, where it takes files.

use js_sys::{Array, Object};
use wasm_bindgen::JsValue;
use web_sys::{File, FilePropertyBag};

use super::{device, js};

/// The endings and media types to offer, best first.
fn kinds() -> &'static [(&'static str, &'static str)] {
    const JSON: (&str, &str) = ("json", "application/json");
    const TEXT: (&str, &str) = ("txt", "text/plain");
    // Chromium refuses to share a `.json` file, and takes the same text as `.txt`.
    if device::is_safari() { &[JSON, TEXT] } else { &[TEXT] }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shared {
    Sent,
    Cancelled,
    Failed,
}

/// What to hand to the sheet, as the first kind of file that it takes.
fn offering(stem: &str, text: &str) -> Option<JsValue> {
    kinds().iter().find_map(|(ending, mime)| {
        let options = FilePropertyBag::new();
        options.set_type(mime);
        let (parts, name) = (Array::of1(&text.into()), format!("{stem}.{ending}"));
        let file = File::new_with_str_sequence_and_options(&parts, &name, &options).ok()?;
        let data = JsValue::from(Object::new());
        js::set(&data, "files", &Array::of1(&file));
        let taken = js::call(&js::global("navigator"), "canShare", std::slice::from_ref(&data))?;
        taken.is_truthy().then_some(data)
    })
}

pub fn takes_files() -> bool {
    offering("mettle", "{}").is_some()
}

/// `stem` is the file's name without its ending.
pub fn share(stem: &str, text: &str, done: impl Fn(Shared) + 'static) {
    let data = offering(stem, text);
    let promise = data.and_then(|data| js::call(&js::global("navigator"), "share", &[data]));
    let ended = move |result: Result<JsValue, JsValue>| {
        done(match result {
            Ok(_) => Shared::Sent,
            Err(error) if js::get(&error, "name") == "AbortError" => Shared::Cancelled,
            Err(_) => Shared::Failed,
        });
    };
    js::outcome(promise, ended);
}
