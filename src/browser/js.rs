//! Calls into APIs that a browser may lack. web-sys assumes that they are there.

use std::rc::Rc;

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;

/// `undefined` if anything on the dotted path is missing.
pub fn get(from: &JsValue, path: &str) -> JsValue {
    path.split('.').fold(from.clone(), |at, key| Reflect::get(&at, &key.into()).unwrap_or_default())
}

pub fn global(path: &str) -> JsValue {
    get(&js_sys::global(), path)
}

pub fn set(on: &JsValue, key: &str, value: &JsValue) {
    Reflect::set(on, &key.into(), value).ok();
}

/// `None` if the method is missing or throws.
pub fn call(on: &JsValue, method: &str, args: &[JsValue]) -> Option<JsValue> {
    get(on, method).dyn_ref::<Function>()?.apply(on, &args.iter().collect::<Array>()).ok()
}

/// Gives `then` what a promise resolves to, or `None` if it rejects or was never made.
pub fn settled(promise: Option<JsValue>, then: impl Fn(Option<JsValue>) + 'static) {
    outcome(promise, move |result| then(result.ok()));
}

/// Gives `then` what a promise resolves to, or why it rejects.
pub fn outcome(promise: Option<JsValue>, then: impl Fn(Result<JsValue, JsValue>) + 'static) {
    let then = Rc::new(then);
    let Some(promise) = promise else { return then(Err(JsValue::UNDEFINED)) };
    let branch = |wrap: fn(JsValue) -> Result<JsValue, JsValue>| {
        let then = then.clone();
        callback(Box::new(move |value| then(wrap(value))))
    };
    call(&promise, "then", &[branch(Ok), branch(Err)]);
}

pub fn callback(f: Box<dyn Fn(JsValue)>) -> JsValue {
    Closure::wrap(f).into_js_value()
}

/// Listens for as long as the page lives.
pub fn listen(target: &JsValue, event: &str, f: Box<dyn Fn(JsValue)>) {
    call(target, "addEventListener", &[event.into(), callback(f)]);
}

pub fn emit(event: &str) {
    if let Ok(event) = web_sys::Event::new(event) {
        call(&js_sys::global(), "dispatchEvent", &[event.into()]);
    }
}
