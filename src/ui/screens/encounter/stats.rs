//! The stat block of whoever is picked or acting, with their attacks and abilities to tap.

use leptos::prelude::*;

use super::active::ActiveCombatant;
use super::player::PlayerNotes;
use super::targets::Targets;
use crate::games::{self, Character, Tile};
use crate::rules::abilities::Subject;
use crate::ui::components::{Button, EachByIndex, Keyed, LeakFreeMemo, Portrait, Show};
use crate::ui::play::EncounterStep;
use crate::ui::play::{StatBlock, StatBlockTile, TileFace, use_game_views};
use crate::ui::state::use_session;

/// A phone has room for this many beside its other controls.
const QUICK_TILES: usize = 2;

/// Whoever is active: their stat block, or the notes on a player who keeps their own.
#[component]
pub fn ActiveStatBlock() -> impl IntoView {
    let (session, active) = (use_session(), expect_context::<ActiveCombatant>());
    let on_roll = Callback::new(move |subject: Subject| active.play(games::Action::Begin(subject)));
    let revive = move |sheet: LeakFreeMemo<Character>| {
        let label = move || if sheet.read().profile().is_quick_foe { "Raise" } else { "Revive" };
        view! { <EncounterStep label action=move || active.step(games::Action::Revive) /> }
    };
    let player = move || {
        active.seat.get().filter(|&seat| session.encounter(|state| state.is_name_only(seat)))
    };
    view! {
        <EachByIndex items=move || active.sheet.get() let:sheet>
            <StatBlock sheet on_roll>
                <Show when=move || !sheet.read().is_dead() fallback=move || revive(sheet)>
                    <UsableTiles sheet max=usize::MAX />
                    <Targets />
                </Show>
            </StatBlock>
        </EachByIndex>
        <Keyed value=player children=|seat| seat.map(|seat| view! { <PlayerNotes seat /> }) />
    }
}

#[component]
fn UsableTiles(sheet: LeakFreeMemo<Character>, max: usize) -> impl IntoView {
    let (active, views) = (expect_context::<ActiveCombatant>(), use_game_views());
    let tiles = move || {
        let mut tiles = sheet.with(|sheet| sheet.usable_tiles(&sheet.figures()));
        tiles.truncate(max);
        tiles
    };
    let is_aimed = move |tile: &Tile| {
        active.awaiting_target.get().is_some_and(|aim| aim.subject == tile.subject)
    };
    view! {
        <ul class="tiles deeds" aria-label="Attacks and abilities">
            <EachByIndex items=tiles let:tile>
                <li>
                    <Button
                        class=move || format!("tile {}", TileFace::of(&tile.read(), views).class())
                        pressed=move || is_aimed(&tile.read())
                        on_press=move || active.start_using(tile.get())
                    >
                        <StatBlockTile tile />
                    </Button>
                </li>
            </EachByIndex>
        </ul>
    }
}

/// A phone has no room for the stat block. It shows the first attacks, and a way to the rest.
#[component]
pub fn QuickTiles() -> impl IntoView {
    let (session, active) = (use_session(), expect_context::<ActiveCombatant>());
    let open = move || session.dialogs().open("Stat block", || view! { <ActiveStatBlock /> });
    view! {
        <EachByIndex items=move || active.sheet.get() let:sheet>
            <Show when=move || !sheet.read().is_dead()>
                <UsableTiles sheet max=QUICK_TILES />
            </Show>
            <Button class="outline stats-of" on_press=open>
                <Portrait emblem=move || sheet.read().profile().emblem() />
                <span class="note">"Stats"</span>
            </Button>
        </EachByIndex>
    }
}
