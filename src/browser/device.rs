//! Which of Apple's browsers this is, if any. Their storage has rules that no API reports.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::page;
use crate::text::with_note;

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

/// What to call this device until its owner names it.
pub fn usual_name() -> String {
    let kinds = [
        ("iPhone", "iPhone"),
        ("Android", "Android"),
        ("Windows", "Windows PC"),
        ("CrOS", "Chromebook"),
    ];
    let named = kinds.into_iter().find(|(word, _)| agent_has(&[word])).map(|(_, name)| name);
    let kind = named.or(is_ios().then_some("iPad")).or(agent_has(&["Macintosh"]).then_some("Mac"));
    // Safari and the installed app keep separate characters, so each is a device of its own.
    let part = is_safari().then(|| if is_safari_tab() { "Safari" } else { "app" });
    with_note(kind.unwrap_or("Computer"), part.map(Into::into))
}
