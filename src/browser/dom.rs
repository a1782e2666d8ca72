//! What a view cannot declare: focus, the modal dialog, and the text in inputs.

use js_sys::Array;
use wasm_bindgen::JsValue;

use super::js;

fn find(selector: &str) -> JsValue {
    js::call(&js::global("document"), "querySelector", &[selector.into()]).unwrap_or_default()
}

pub fn exists(selector: &str) -> bool {
    find(selector).is_object()
}

/// Calls a method of the first element that matches, and says whether there was one.
pub fn invoke(selector: &str, method: &str) -> bool {
    js::call(&find(selector), method, &[]).is_some()
}

/// Focuses the first of these that is on the page.
pub fn focus(selectors: &[&str]) {
    selectors.iter().find(|selector| invoke(selector, "focus"));
}

/// A redraw can remove the control that had the focus. This hands it to what took its place.
pub fn keep_focus() {
    after_render(|| {
        if focus_matches("body") {
            focus(&["dialog[open] h2", ".dock section", "main"]);
        }
    });
}

pub fn focus_matches(selector: &str) -> bool {
    js::call(&js::global("document.activeElement"), "matches", &[selector.into()])
        .is_some_and(|m| m.is_truthy())
}

/// Scrolls an element into view, if it is not there already.
pub fn reveal(selector: &str) {
    let nearest = js_sys::JSON::parse(r#"{"block":"nearest"}"#).unwrap_or_default();
    js::call(&find(selector), "scrollIntoView", &[nearest]);
}

/// Runs once the views that are due have been drawn.
pub fn after_render(then: fn()) {
    js::call(&js_sys::global(), "setTimeout", &[js::callback(Box::new(move |_| then()))]);
}

/// Runs once the next frame is on screen.
pub fn after_paint(then: fn()) {
    let in_frame = js::callback(Box::new(move |_| after_render(then)));
    js::call(&js_sys::global(), "requestAnimationFrame", &[in_frame]);
}

/// Makes each input show its `data-value`. One that is being typed in has none.
pub fn fill_inputs() {
    let inputs = js::call(&js::global("document"), "querySelectorAll", &["[data-value]".into()]);
    for input in Array::from(&inputs.unwrap_or_default()) {
        let wanted = js::get(&input, "dataset.value");
        if js::get(&input, "value") != wanted {
            js::set(&input, "value", &wanted);
        }
    }
}

pub fn value_of(event: &JsValue) -> String {
    js::get(event, "target.value").as_string().unwrap_or_default()
}

/// Whether the event landed on the listening element itself, such as a dialog's backdrop.
pub fn hit_itself(event: &JsValue) -> bool {
    js::get(event, "target") == js::get(event, "currentTarget")
}

pub fn select_text(event: &JsValue) {
    js::call(&js::get(event, "target"), "select", &[]);
}
