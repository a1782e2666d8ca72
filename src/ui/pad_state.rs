//! The one pad, and the damage types that it knows.

use leptos::prelude::*;
use mettle::play::pad::{self, Pad};
use mettle::rules::DamageType;

use super::state::{app, lasting};

thread_local! {
    static PAD: RwSignal<Pad> = lasting(RwSignal::default);
}

pub fn pad() -> RwSignal<Pad> {
    PAD.with(|pad| *pad)
}

/// The damage types of all the targets, those that matter first.
pub fn known_types() -> Vec<DamageType> {
    app().characters(pad::known_types)
}

/// It clears after every use, because a remembered type gives a silently wrong hit.
pub fn clear() {
    pad().set(Pad::default());
}

/// Gives the dock back to the roll that is due, if the pad had borrowed it.
pub fn stop_interrupting() {
    if pad().get_untracked().interrupting {
        clear();
    }
}
