//! The stat block of whoever is picked or acting, with their attacks and abilities to tap.

use leptos::prelude::*;

use super::active::ActiveCombatant;
use super::player::PlayerCard;
use super::secrets::SecretButtons;
use super::targets::Targets;
use crate::games::{self, Character, Tile};
use crate::id::SeatId;
use crate::list::find;
use crate::rules::abilities::Subject;
use crate::text::join;
use crate::ui::common::Summary;
use crate::ui::components::{Button, EachByIndex, Keyed, LeakFreeMemo, Show};
use crate::ui::play::{EncounterStep, Seated, StatBlock, StatBlockTile, TileFace, use_game_views};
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
    let secrets = move |seat: Option<SeatId>| seat.map(|seat| view! { <SecretButtons seat /> });
    let seated = Signal::derive(move || {
        let (identity, sheet) = (active.identity.get()?, active.sheet.get()?);
        session.encounter(|state| {
            let seat = find(&state.encounter.seats, active.seat.get()?)?;
            let role = join([active.role(), Summary::secrets_of(seat)], " · ");
            Some(Seated {
                identity,
                role,
                conditions: Summary::conditions_of(seat, &sheet.glance()),
            })
        })
    });
    view! {
        <EachByIndex items=move || active.sheet.get() let:sheet>
            <StatBlock sheet seated on_roll>
                <Show when=move || !sheet.read().is_dead() fallback=move || revive(sheet)>
                    <UsableTiles sheet max=usize::MAX />
                    <Targets />
                </Show>
                <Show when=move || !active.awaits_target()>
                    <Keyed value=move || active.seat.get() children=secrets />
                </Show>
            </StatBlock>
        </EachByIndex>
        <Keyed value=player children=|seat| seat.map(|seat| view! { <PlayerCard seat /> }) />
        <Show when=move || active.seat.read().is_none()>
            <p class="empty">"Whoever is acting or picked is shown here, with their attacks."</p>
        </Show>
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

/// A phone has no room for the stat block, but has for the first attacks.
#[component]
pub fn QuickTiles() -> impl IntoView {
    let active = expect_context::<ActiveCombatant>();
    view! {
        <EachByIndex items=move || active.sheet.get().filter(|sheet| !sheet.is_dead()) let:sheet>
            <UsableTiles sheet max=QUICK_TILES />
        </EachByIndex>
    }
}
