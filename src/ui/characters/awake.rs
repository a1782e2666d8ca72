//! The switch that keeps the screen awake.

use leptos::prelude::*;

use crate::browser::{storage, wake_lock};
use crate::ui::state::{lasting, notify};
use crate::ui::widgets::{Node, button, live, when};

const AWAKE: &str = "mettle:awake";

thread_local! {
    static ON: RwSignal<bool> = lasting(|| RwSignal::new(storage::setting(AWAKE) == Some(1)));
}

pub fn hold_screen() {
    // Nobody has just asked, and a page that opens in the background is always refused.
    wake_lock::hold(ON.with(GetUntracked::get_untracked), || ());
}

/// Safari refuses until the page has been tapped, so each tap asks again while it is wanted.
pub fn hold_screen_after_tap() {
    if ON.with(GetUntracked::get_untracked) && !wake_lock::is_held() {
        hold_screen();
    }
}

pub fn switch() -> Node {
    let on = ON.with(|on| *on);
    let flip = move || {
        on.set(!on.get());
        storage::keep_setting(AWAKE, on.get().into());
        wake_lock::hold(on.get(), || {
            notify(
                "The browser will not keep the screen awake just now. Battery saver can cause that.",
            );
        });
    };
    when(wake_lock::available(), || {
        live(move || button("Keep the screen awake", flip).switch(on.get()).view())
    })
}
