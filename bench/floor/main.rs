//! The least that a Leptos app with storage can be: one button, whose count is saved.
//!
//! The benchmark measures Mettle against this page, built with the same toolchain and profile.

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::*;
use serde_json::{Value, json};

const KEY: &str = "floor:count";

fn main() {
    mount_to_body(|| {
        let saved = LocalStorage::get::<Value>(KEY).unwrap_or_default();
        let count = RwSignal::new(saved["count"].as_u64().unwrap_or(0));
        let add_one = move |_| {
            *count.write() += 1;
            LocalStorage::set(KEY, json!({ "count": count.get() }))
                .expect("the benchmark's browser has storage");
        };
        view! { <button on:click=add_one>"Count: " {count}</button> }
    });
}
