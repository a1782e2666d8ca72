//! Telling a player that their turn has come.

use leptos::prelude::*;

use crate::browser::vibration;
use crate::role::Guest;
use crate::ui::components::{LeakFreeMemo, Paragraph};
use crate::ui::state::{Session, use_session};

/// The round, while it is this character's turn.
fn own_round(session: Session) -> Option<i64> {
    session.joined(Guest::turn).filter(|turn| turn.is_own).map(|turn| turn.round)
}

pub fn is_own_turn(session: Session) -> bool {
    own_round(session).is_some()
}

/// A buzz, and words for screen readers, as each turn of the player's begins.
#[component]
pub fn Nudge() -> impl IntoView {
    let session = use_session();
    let round = LeakFreeMemo::new(move || own_round(session));
    let buzz = |round: &Option<i64>, _: Option<&_>, _| _ = round.map(|_| vibration::buzz());
    Effect::watch(move || round.get(), buzz, false);
    let words = move || round.get().map(|round| format!("Your turn, round {round}"));
    // A region of its own, since the step that starts the turn is announced at the same moment.
    view! {
        <div class="unseen" aria-live="assertive">
            <Paragraph text=move || words().unwrap_or_default() />
        </div>
    }
}
