//! Telling a player that their turn has come.

use leptos::prelude::*;

use crate::browser::vibration;
use crate::games::Character;
use crate::role::{Guest, TurnNews};
use crate::ui::common::round_name;
use crate::ui::components::{LeakFreeMemo, Paragraph};
use crate::ui::state::{Session, use_session};

/// Whose turn it is. One that the player has ended is not theirs, though the GM may not have heard.
pub fn table_turn(session: Session) -> Option<TurnNews> {
    let turn = session.joined(Guest::turn)?;
    if turn.is_own && !session.character(Character::turn).open {
        return Some(TurnNews { is_own: false, words: round_name(turn.round), ..turn });
    }
    Some(turn)
}

pub fn is_own_turn(session: Session) -> bool {
    table_turn(session).is_some_and(|turn| turn.is_own)
}

/// A buzz, and words for screen readers, as each turn of the player's begins.
#[component]
pub fn Nudge() -> impl IntoView {
    let session = use_session();
    let turn = LeakFreeMemo::new(move || table_turn(session));
    let own_round = move || turn.get().filter(|turn| turn.is_own).map(|turn| turn.round);
    // It remembers the round, so that undoing End turn is not taken for a new turn.
    Effect::new(move |before: Option<Option<i64>>| {
        turn.get()?;
        if own_round().is_some() && before.is_some_and(|nudged| nudged != own_round()) {
            vibration::buzz();
        }
        own_round().or(before.flatten())
    });
    let words = move || own_round().map(|round| format!("Your turn, round {round}"));
    // A region of its own, since the step that starts the turn is announced at the same moment.
    view! {
        <div class="unseen" aria-live="assertive">
            <Paragraph text=move || words().unwrap_or_default() />
        </div>
    }
}
