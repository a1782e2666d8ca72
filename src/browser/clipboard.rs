//! The clipboard, which plain http does not have.

use super::js;

/// Tells `done` whether it worked.
pub fn copy(text: &str, done: impl Fn(bool) + 'static) {
    let written = js::call(&js::global("navigator.clipboard"), "writeText", &[text.into()]);
    js::settled(written, move |result| done(result.is_some()));
}
