//! A short buzz, on a phone that has one.

use leptos::prelude::window;

use super::navigator_has;

const MILLISECONDS: u32 = 200;

pub fn buzz() {
    let navigator = window().navigator();
    // Until the page has been tapped, the browser refuses, and logs an error.
    if navigator_has("vibrate")
        && navigator_has("userActivation")
        && navigator.user_activation().has_been_active()
    {
        navigator.vibrate_with_duration(MILLISECONDS);
    }
}
