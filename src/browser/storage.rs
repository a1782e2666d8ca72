//! localStorage, behind the core's `TextStore`.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_storage::{LocalStorage, Storage};
use js_sys::JsString;
use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, StorageEvent};

use super::events::listen;
use super::{device, navigator_has};
use crate::save::library::{StoreError, TextStore};

#[wasm_bindgen]
extern "C" {
    /// Reads a text without copying it into wasm, which is slow.
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn peek(key: &str) -> Result<Option<JsString>, JsValue>;

    /// Writes a text that has been copied out of wasm already.
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn put(key: &str, text: &JsString) -> Result<(), JsValue>;
}

/// It keeps the browser's own object, since gloo throws on every call once storage is blocked.
pub struct Local {
    storage: web_sys::Storage,
    /// The browser's own copy of each shared text that it has met, while that text lasts.
    copies: RefCell<Vec<(Weak<str>, JsString)>>,
}

impl Local {
    pub fn open() -> Option<Self> {
        web_sys::window()?
            .local_storage()
            .ok()?
            .map(|_| Self { storage: LocalStorage::raw(), copies: RefCell::default() })
    }

    fn copy_of(&self, text: &Rc<str>) -> JsString {
        let (mut copies, wanted) = (self.copies.borrow_mut(), Rc::downgrade(text));
        copies.retain(|(text, _)| text.strong_count() > 0);
        if let Some((_, copy)) = copies.iter().find(|(text, _)| text.ptr_eq(&wanted)) {
            return copy.clone();
        }
        let copy = JsString::from(&**text);
        copies.push((wanted, copy.clone()));
        copy
    }
}

fn cause_of(error: &JsValue) -> StoreError {
    match error.dyn_ref::<DomException>() {
        Some(error) if error.name() == "QuotaExceededError" => StoreError::Full,
        _ => StoreError::Blocked,
    }
}

impl TextStore for Local {
    fn keys(&self) -> Vec<String> {
        (0..self.storage.length().unwrap_or(0))
            .filter_map(|index| self.storage.key(index).ok()?)
            .collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.storage.get_item(key).ok()?
    }

    fn holds(&self, key: &str, text: &Rc<str>) -> bool {
        peek(key).ok().flatten().is_some_and(|stored| stored == self.copy_of(text))
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StoreError> {
        self.storage.set_item(key, text).map_err(|error| cause_of(&error))
    }

    fn write_shared(&self, key: &str, text: &Rc<str>) -> Result<(), StoreError> {
        put(key, &self.copy_of(text)).map_err(|error| cause_of(&error))
    }

    fn remove(&self, key: &str) {
        self.storage.remove_item(key).ok();
    }

    fn used(&self) -> usize {
        let size = |key: String| {
            key.encode_utf16().count()
                + peek(&key).ok().flatten().map_or(0, |text| text.length()) as usize
        };
        self.keys().into_iter().map(size).sum()
    }

    /// Browsers do not say. Safari allows 5 MiB and may take 2 bytes a unit; others count units.
    fn capacity(&self) -> usize {
        const FIVE_MEBI: usize = 5 * 1024 * 1024;
        if device::is_safari() { FIVE_MEBI / 2 } else { FIVE_MEBI }
    }
}

/// A number that is kept beside the documents.
pub fn setting(key: &str) -> Option<i64> {
    Local::open()?.read(key)?.parse().ok()
}

/// A setting that cannot be kept still holds until the page closes.
pub fn keep_setting(key: &str, value: i64) {
    Local::open().map(|store| store.write(key, &value.to_string()));
}

/// What [`keep_for_tab`] kept in this tab, before any reload.
pub fn kept_for_tab<T: DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_str(&window().session_storage().ok()??.get_item(key).ok()??).ok()
}

/// Keeps a value until this tab closes, or with `None`, forgets it.
pub fn keep_for_tab<T: Serialize>(key: &str, value: Option<&T>) {
    let Ok(Some(storage)) = window().session_storage() else { return };
    match value.and_then(|value| serde_json::to_string(value).ok()) {
        Some(text) => storage.set_item(key, &text).ok(),
        None => storage.remove_item(key).ok(),
    };
}

/// Gives `changed` the key that another tab wrote, or `None` if it cleared them all.
pub fn on_change(changed: impl Fn(Option<String>) + 'static) {
    listen(&window(), "storage", move |event: &StorageEvent| changed(event.key()));
}

/// How to learn whether the browser promises to keep storage.
#[derive(Clone, Copy)]
pub enum Persistence {
    Check,
    /// Some browsers prompt the player, so request only once there is something to keep.
    Request,
}

/// Whether the browser promises to keep storage.
pub async fn is_persistent(how: Persistence) -> bool {
    if !navigator_has("storage") {
        return false;
    }
    let storage = window().navigator().storage();
    let Ok(promise) = (match how {
        Persistence::Check => storage.persisted(),
        Persistence::Request => storage.persist(),
    }) else {
        return false;
    };
    JsFuture::from(promise).await.is_ok_and(|granted| granted.is_truthy())
}
