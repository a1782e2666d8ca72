//! The system's share sheet, where it takes files or links.

use js_sys::{Array, Error};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FilePropertyBag, ShareData};

use super::{device, navigator_has};

/// The endings and media types to offer, best first.
fn kinds() -> &'static [(&'static str, &'static str)] {
    const JSON: (&str, &str) = ("json", "application/json");
    const TEXT: (&str, &str) = ("txt", "text/plain");
    // Chromium refuses to share a `.json` file, and takes the same text as `.txt`.
    if device::is_safari() { &[JSON, TEXT] } else { &[TEXT] }
}

#[derive(Clone, Copy, PartialEq)]
pub enum ShareResult {
    Sent,
    Cancelled,
    Failed,
}

/// What to hand to the sheet, as the first kind of file that it takes.
fn offering(stem: &str, text: &str) -> Option<ShareData> {
    if !navigator_has("canShare") {
        return None;
    }
    kinds().iter().find_map(|(ending, mime)| {
        let options = FilePropertyBag::new();
        options.set_type(mime);
        let (parts, name) = (Array::of1(&text.into()), format!("{stem}.{ending}"));
        let file = File::new_with_str_sequence_and_options(&parts, &name, &options).ok()?;
        let data = ShareData::new();
        data.set_files(&Array::of1(&file));
        window().navigator().can_share_with_data(&data).then_some(data)
    })
}

pub fn takes_files() -> bool {
    offering("mettle", "{}").is_some()
}

/// `stem` is the file's name without its ending.
pub async fn share(stem: &str, text: &str) -> ShareResult {
    let Some(data) = offering(stem, text) else { return ShareResult::Failed };
    open_sheet(&data).await
}

pub fn takes_links() -> bool {
    navigator_has("share")
}

pub async fn share_link(link: &str) -> ShareResult {
    let data = ShareData::new();
    data.set_url(link);
    open_sheet(&data).await
}

async fn open_sheet(data: &ShareData) -> ShareResult {
    match JsFuture::from(window().navigator().share_with_data(data)).await {
        Ok(_) => ShareResult::Sent,
        Err(error)
            if error.dyn_ref::<Error>().is_some_and(|error| error.name() == "AbortError") =>
        {
            ShareResult::Cancelled
        }
        Err(_) => ShareResult::Failed,
    }
}
