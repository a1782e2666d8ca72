//! localStorage, behind the core's `Store`.

use gloo_storage::{LocalStorage, Storage};
use js_sys::JsString;
use mettle::save::{Store, StoreError};
use wasm_bindgen::JsCast;

use super::{device, js};

/// Exists only where storage is allowed: gloo throws on every call where it is not.
pub struct Local(());

impl Local {
    pub fn open() -> Option<Self> {
        web_sys::window()?.local_storage().ok()?.map(|_| Self(()))
    }
}

impl Store for Local {
    fn keys(&self) -> Vec<String> {
        (0..LocalStorage::length())
            .filter_map(|place| LocalStorage::raw().key(place).ok()?)
            .collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        LocalStorage::raw().get_item(key).ok()?
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StoreError> {
        LocalStorage::raw().set_item(key, text).map_err(|error| match js::get(&error, "name") {
            name if name == "QuotaExceededError" => StoreError::Full,
            _ => StoreError::Blocked,
        })
    }

    fn remove(&self, key: &str) {
        LocalStorage::delete(key);
    }

    fn used(&self) -> usize {
        let storage = LocalStorage::raw();
        // Measured where they are, since copying every text into wasm would be slow.
        let size = |key: String| {
            let text = js::call(&storage, "getItem", &[key.as_str().into()]).unwrap_or_default();
            key.encode_utf16().count() + text.dyn_ref().map_or(0, JsString::length) as usize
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

/// Gives `changed` the key that another tab wrote, or `None` if it cleared them all.
pub fn on_change(changed: fn(Option<String>)) {
    js::listen(
        &js_sys::global(),
        "storage",
        Box::new(move |event| changed(js::get(&event, "key").as_string())),
    );
}

/// How to learn whether the browser promises to keep storage.
#[derive(Clone, Copy)]
pub enum Persistence {
    Check,
    /// Some browsers prompt the player, so request only once there is something to keep.
    Request,
}

/// Tells `answer` whether the browser promises to keep storage.
pub fn persistence(how: Persistence, answer: fn(bool)) {
    let method = match how {
        Persistence::Check => "persisted",
        Persistence::Request => "persist",
    };
    let promise = js::call(&js::global("navigator.storage"), method, &[]);
    js::settled(promise, move |granted| answer(granted.is_some_and(|granted| granted.is_truthy())));
}
