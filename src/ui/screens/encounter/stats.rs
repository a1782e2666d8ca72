//! The stat block of whoever is picked or acting, with their attacks and abilities to tap.

use leptos::prelude::*;
use mettle::games::{self, Character};
use mettle::rules::Subject;

use super::player::PlayerNotes;
use super::spotlight::Spotlight;
use super::steps::EncounterStep;
use super::targets::Targets;
use crate::ui::components::{Button, EachByIndex, Keyed, Portrait, SharedMemo, Show};
use crate::ui::play::{Deed, DeedFace, StatBlock, use_game_views};
use crate::ui::state::use_session;

/// A phone has room for this many beside its other controls.
const QUICK_DEEDS: usize = 2;

/// Whoever is in the spotlight: their stat block, or the notes on a player who keeps their own.
#[component]
pub fn Spotlit() -> impl IntoView {
    let (session, spotlight) = (use_session(), expect_context::<Spotlight>());
    let on_roll =
        Callback::new(move |subject: Subject| spotlight.play(games::Action::Call(subject)));
    let player = move || {
        spotlight.seat.get().filter(|&seat| session.encounter(|state| state.is_own_phone(seat)))
    };
    view! {
        <EachByIndex items=move || spotlight.sheet.get() let:sheet>
            <StatBlock sheet on_roll>
                <Show
                    when=move || !sheet.read().is_dead()
                    fallback=move || {
                        let label = move || {
                            if sheet.read().profile().drops { "Raise" } else { "Revive" }.to_owned()
                        };
                        view! {
                            <EncounterStep
                                label
                                action=move || spotlight.step(games::Action::Revive)
                            />
                        }
                    }
                >
                    <Deeds sheet most=usize::MAX />
                    <Targets />
                </Show>
            </StatBlock>
        </EachByIndex>
        <Keyed value=player children=|seat| seat.map(|seat| view! { <PlayerNotes seat /> }) />
    }
}

#[component]
fn Deeds(sheet: SharedMemo<Character>, most: usize) -> impl IntoView {
    let (spotlight, views) = (expect_context::<Spotlight>(), use_game_views());
    let deeds = move || {
        let mut deeds = sheet.with(|sheet| Deed::all(sheet, &sheet.figures(), views));
        deeds.truncate(most);
        deeds
    };
    let is_aimed =
        move |deed: &Deed| spotlight.aim.get().is_some_and(|aim| aim.usable == deed.usable);
    view! {
        <ul class="tiles deeds" aria-label="Attacks and abilities">
            <EachByIndex items=deeds let:deed>
                <li>
                    <Button
                        class="tile"
                        pressed=move || is_aimed(&deed.read())
                        on_press=move || spotlight.choose(deed.get())
                    >
                        <DeedFace deed />
                    </Button>
                </li>
            </EachByIndex>
        </ul>
    }
}

/// A phone has no room for the stat block. It shows the first attacks, and a way to the rest.
#[component]
pub fn QuickDeeds() -> impl IntoView {
    let (session, spotlight) = (use_session(), expect_context::<Spotlight>());
    let open = move || session.dialogs().open("Stat block", || view! { <Spotlit /> });
    view! {
        <EachByIndex items=move || spotlight.sheet.get() let:sheet>
            <Show when=move || !sheet.read().is_dead()>
                <Deeds sheet most=QUICK_DEEDS />
            </Show>
            <Button class="outline stats-of" on_press=open>
                <Portrait emblem=move || sheet.read().profile().emblem() />
                <span class="note">"Stats"</span>
            </Button>
        </EachByIndex>
    }
}
