//! Play: who the character is in a fight, and what they can do, above the pad.

use leptos::html;
use leptos::prelude::*;

use super::resources::Counters;
use crate::games::Character;
use crate::history::Lock;
use crate::ui::components::{Label, Paragraph, Scroller, Show};
use crate::ui::play::{Dock, LastResult, PadPanel, Tiles, TurnRow, use_game_views};
use crate::ui::state::use_session;

#[component]
pub fn PlayColumn(
    dock: NodeRef<html::Div>,
    /// Whether the last result stands above the pad, for want of a column of its own.
    with_result: bool,
) -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    let is_alive = move || !session.character(Character::is_dead);
    view! {
        <div
            class="column docked play"
            class:rolling=move || session.shows_roll()
            class:with-odds=move || session.roll_has_odds()
            class:down=move || session.character(Character::is_at_zero_health)
            class:entering=move || session.is_pad_newer_than_step.get()
        >
            <Scroller class="upper" aria_label="Play">
                {(views.vitals)()}
                {(views.way_out)()}
                <TurnRow />
                <Show when=is_alive>
                    <h2 class="caption">"Attacks, abilities and skills"</h2>
                    <ul class="tiles">
                        <Tiles />
                        {(views.tiles)()}
                    </ul>
                </Show>
                <div class="chips" role="group" aria-label="Resources">
                    <Counters />
                    <Show when=is_alive>{(views.resources)()}</Show>
                </div>
            </Scroller>
            {with_result.then(|| view! { <LastResult /> })}
            <Dock element=dock>
                <Show when=is_alive fallback=|| view! { <Epitaph /> }>
                    <PadPanel />
                </Show>
            </Dock>
        </div>
    }
}

#[component]
fn Epitaph() -> impl IntoView {
    let session = use_session();
    let line = move || {
        session.character(|character| {
            format!("{} is {}", character.name(), character.profile().fate().adjective())
        })
    };
    let way_back = move || {
        let undo = match session.history(|history| history.undo.last()?.lock) {
            Some(Lock::Gm) => "The GM can undo the last step.",
            _ => "Undo takes back the last step.",
        };
        format!("{undo} The sheet can still be edited.")
    };
    view! {
        <div class="epitaph">
            <h2 class="big">
                <Label text=line />
            </h2>
            <Paragraph class="hint" text=way_back />
        </div>
    }
}
