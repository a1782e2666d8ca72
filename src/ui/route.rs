//! The address, and what Back and Forward do.
//!
//! Opening a dialog adds an entry to the browser's history, so that Back closes the dialog and no
//! more. Taking that entry away again would race with whatever comes next. So it stays, for the
//! next dialog to use, and Back and Forward step over it.

use leptos::prelude::*;
use web_sys::Event;

use super::components::{LeakFreeMemo, LeakFreeSignal};
use super::state::{Dialogs, Messages};
use crate::browser::events::listen;
use crate::browser::history;
use crate::route::{Screen, Tab};

#[derive(Clone, Copy)]
pub struct Route {
    pub hash: LeakFreeSignal<String>,
    pub screen: LeakFreeMemo<Screen>,
    pub tab: LeakFreeMemo<Tab>,
}

impl Route {
    /// Whether this window is for the players' eyes, so that it must offer nothing of the GM's.
    pub fn is_players_view(self) -> bool {
        matches!(*self.screen.read(), Screen::PlayersView(_) | Screen::Watch)
    }

    pub fn follow(dialogs: Dialogs, messages: Messages) -> Self {
        let hash = LeakFreeSignal::new(history::hash());
        let on_dialog_entry = StoredValue::new(history::is_dialog_entry());
        let enter_dialog = move || {
            if untrack(|| dialogs.is_open()) && !history::is_dialog_entry() {
                history::add_dialog_entry();
                on_dialog_entry.set_value(true);
            }
        };
        Effect::new(move || {
            dialogs.shown.track();
            enter_dialog();
        });

        let moved = move |_: &Event| {
            let has_replaced = history::finish_replacing();
            let (was, is) = (on_dialog_entry.get_value(), history::is_dialog_entry());
            on_dialog_entry.set_value(is);
            if *hash.read_untracked() != history::hash() {
                dialogs.close();
                messages.arrive();
                hash.set(history::hash());
                messages.restore_focus();
            } else if was && !is && dialogs.is_open() {
                dialogs.dismiss();
                // Not by a new entry: Chrome has Back pass over a page that adds one without a tap.
                if untrack(|| dialogs.is_open()) {
                    history::skip(1);
                }
            } else if was != is && !has_replaced && !untrack(|| dialogs.is_open()) {
                history::skip(if is { 1 } else { -1 });
            }
        };
        listen(&window(), "popstate", moved);
        listen(&window(), "hashchange", moved);

        Self {
            hash,
            screen: LeakFreeMemo::new(move || Screen::parse(&hash.read()).0),
            tab: LeakFreeMemo::new(move || Screen::parse(&hash.read()).1),
        }
    }
}
