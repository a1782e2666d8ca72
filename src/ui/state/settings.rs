//! The player's choices for this device: the theme, and whether the screen stays awake.

use leptos::prelude::*;
use leptos::task::spawn_local;
use strum::{IntoStaticStr, VariantArray};
use web_sys::Event;

use super::Messages;
use crate::browser::wake_lock::WakeLock;
use crate::browser::{events, page, storage};
use crate::ui::components::LeakFreeSignal;

const AWAKE: &str = "mettle:awake";
/// `public/before-paint.js` reads it too, so that the page has its colours before the app starts.
const THEME: &str = "mettle:theme";

/// It is stored as its index in this list.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
pub enum Theme {
    Automatic,
    Light,
    Dark,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub theme: LeakFreeSignal<Theme>,
    pub awake: LeakFreeSignal<bool>,
    /// What is on screen needs it to stay awake, whatever the player has chosen.
    must_stay_awake: StoredValue<bool>,
    lock: StoredValue<Option<WakeLock>, LocalStorage>,
}

fn stored_theme() -> Theme {
    let index = storage::setting(THEME).and_then(|index| usize::try_from(index).ok());
    index.and_then(|index| Theme::VARIANTS.get(index).copied()).unwrap_or(Theme::Automatic)
}

impl Settings {
    /// Reads the settings, and keeps them in force.
    pub fn load() -> Self {
        let settings = Self {
            theme: LeakFreeSignal::new(stored_theme()),
            awake: LeakFreeSignal::new(storage::setting(AWAKE) == Some(1)),
            must_stay_awake: StoredValue::new(false),
            lock: StoredValue::new_local(None),
        };
        Effect::new(move || page::set_root_attribute("data-theme", settings.theme.get().into()));
        storage::on_change(move |key| {
            if key.as_deref() == Some(THEME) {
                settings.theme.set(stored_theme());
            }
        });

        // The browser lets go whenever the page is hidden, and Safari refuses until it is tapped.
        // Nobody has just asked, so a refusal here is not reported.
        let keep_awake = move || settings.keep_screen_awake(|| ());
        keep_awake();
        page::on_visible(move || {
            settings.lock.set_value(None);
            keep_awake();
        });
        events::intercept("click", move |_: &Event| keep_awake());
        settings
    }

    pub fn set_theme(self, theme: Theme) {
        self.theme.set(theme);
        storage::keep_setting(THEME, theme as i64);
    }

    pub fn set_awake(self, awake: bool, messages: Messages) {
        self.awake.set(awake);
        storage::keep_setting(AWAKE, awake.into());
        self.lock.set_value(None);
        self.keep_screen_awake(move || {
            messages.say("The browser will not keep the screen awake just now. Battery saver can cause that.");
        });
    }

    /// Keeps the screen awake for as long as the calling component lasts.
    pub fn keep_awake_while_shown(self) {
        self.must_stay_awake.set_value(true);
        self.keep_screen_awake(|| ());
        on_cleanup(move || {
            self.must_stay_awake.set_value(false);
            self.lock.write_value().take_if(|_| !self.wants_lock());
        });
    }

    fn wants_lock(self) -> bool {
        self.awake.get_untracked() || self.must_stay_awake.get_value()
    }

    fn keep_screen_awake(self, invalid: impl FnOnce() + 'static) {
        if !self.wants_lock() || self.lock.read_value().as_ref().is_some_and(WakeLock::is_held) {
            return;
        }
        spawn_local(async move {
            let Some(lock) = WakeLock::request().await else { return invalid() };
            // The switch can go off while a request is on its way.
            self.lock.set_value(self.wants_lock().then_some(lock));
        });
    }
}
