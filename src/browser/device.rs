//! Which of Apple's browsers this is, if any. Their storage has rules that no API reports.

use super::{js, page};

fn agent_has(words: &[&str]) -> bool {
    let agent = js::global("navigator.userAgent").as_string().unwrap_or_default();
    words.iter().any(|word| agent.contains(word))
}

/// An iPhone or iPad. An iPad calls itself a Mac, but has `standalone` and a touch screen.
pub fn is_ios() -> bool {
    let touch = js::global("navigator.maxTouchPoints").is_truthy();
    agent_has(&["iPhone", "iPad"]) || (touch && !js::global("navigator.standalone").is_undefined())
}

/// Safari, or any browser on an iPhone, which is Safari underneath.
pub fn is_safari() -> bool {
    // Browsers that descend from Safari still name it.
    is_ios() || (agent_has(&["Safari/"]) && !agent_has(&["Chrome/", "Chromium/", "Android"]))
}

/// In Safari itself, and not in an app added to the home screen or the Dock.
pub fn is_safari_tab() -> bool {
    let installed =
        js::global("navigator.standalone") == true || page::matches("(display-mode: standalone)");
    is_safari() && !installed
}
