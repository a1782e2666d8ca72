//! The time, in milliseconds since 1970, and how to show one.

use js_sys::{Date, JSON};
use wasm_bindgen::JsValue;

use super::js;

pub fn now() -> i64 {
    Date::now() as i64
}

fn local(time: i64, style: &str) -> String {
    let args = [JsValue::UNDEFINED, JSON::parse(style).unwrap_or_default()];
    let text = js::call(&Date::new(&(time as f64).into()), "toLocaleString", &args);
    text.and_then(|text| text.as_string()).unwrap_or_default()
}

pub fn is_today(time: i64) -> bool {
    Date::new(&(time as f64).into()).to_date_string() == Date::new_0().to_date_string()
}

pub fn day(time: i64) -> String {
    local(time, r#"{"dateStyle":"medium"}"#)
}

pub fn moment(time: i64) -> String {
    local(time, r#"{"dateStyle":"medium","timeStyle":"short"}"#)
}

/// The local date, as `2026-12-25`, for file names that sort.
pub fn iso_today() -> String {
    let now = Date::new_0();
    format!("{:04}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}
