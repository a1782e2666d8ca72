//! The time, in milliseconds since 1970, and how to show one.

use js_sys::{Date, JSON};
use wasm_bindgen::prelude::*;

pub fn now() -> i64 {
    Date::now() as i64
}

#[wasm_bindgen]
extern "C" {
    /// js-sys insists on a locale, and the browser's own is asked for by giving none.
    #[wasm_bindgen(js_namespace = Intl)]
    type DateTimeFormat;
    #[wasm_bindgen(constructor, js_namespace = Intl)]
    fn new(locale: Option<String>, options: &JsValue) -> DateTimeFormat;
    #[wasm_bindgen(method)]
    fn format(this: &DateTimeFormat, time: f64) -> String;
}

fn local(time: i64, style: &str) -> String {
    // A log from a file can hold any number, and the browser throws on one that is no date.
    if Date::new(&(time as f64).into()).get_time().is_nan() {
        return String::new();
    }
    DateTimeFormat::new(None, &JSON::parse(style).unwrap_or_default()).format(time as f64)
}

pub fn day(time: i64) -> String {
    local(time, r#"{"dateStyle":"medium"}"#)
}

pub fn time_of_day(time: i64) -> String {
    local(time, r#"{"timeStyle":"short"}"#)
}

pub fn moment(time: i64) -> String {
    local(time, r#"{"dateStyle":"medium","timeStyle":"short"}"#)
}

/// The local date of a time, as `2026-12-25`, which sorts.
pub fn iso_day(time: i64) -> String {
    let date = Date::new(&(time as f64).into());
    format!("{:04}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}
