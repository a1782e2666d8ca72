//! Which of Apple's browsers this is, if any. Their storage has rules that no API reports.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::page;

#[wasm_bindgen]
extern "C" {
    type AppleNavigator;
    /// Whether this is an app on the home screen. Other makers' browsers do not say.
    #[wasm_bindgen(method, getter)]
    fn standalone(this: &AppleNavigator) -> Option<bool>;
}

fn standalone() -> Option<bool> {
    window().navigator().unchecked_into::<AppleNavigator>().standalone()
}

fn agent_has(words: &[&str]) -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    words.iter().any(|word| agent.contains(word))
}

/// An iPhone or iPad. An iPad calls itself a Mac, but has `standalone` and a touch screen.
pub fn is_ios() -> bool {
    let touch = window().navigator().max_touch_points() > 0;
    agent_has(&["iPhone", "iPad"]) || (touch && standalone().is_some())
}

/// Safari, or any browser on an iPhone, which is Safari underneath.
pub fn is_safari() -> bool {
    // Browsers that descend from Safari still name it.
    is_ios() || (agent_has(&["Safari/"]) && !agent_has(&["Chrome/", "Chromium/", "Android"]))
}

/// In Safari itself, and not in an app added to the home screen or the Dock.
pub fn is_safari_tab() -> bool {
    let installed = standalone() == Some(true) || page::matches("(display-mode: standalone)");
    is_safari() && !installed
}
