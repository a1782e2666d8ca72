//! Whose stat block is shown, and what they are choosing a target for.

use leptos::prelude::*;

use crate::browser::entropy;
use crate::encounter::{Action, Targeting};
use crate::games::{self, Character};
use crate::history::Command;
use crate::id::SeatId;
use crate::list::toggled;
use crate::rules::abilities::Usable;
use crate::ui::components::{LeakFreeMemo, LeakFreeSignal};
use crate::ui::play::UsableTile;
use crate::ui::state::Session;

#[derive(Clone, Copy)]
pub struct ActiveCombatant {
    /// Whoever was picked last, or else whoever is acting.
    pub seat: LeakFreeMemo<Option<SeatId>>,
    /// Their sheet, if it is here.
    pub sheet: LeakFreeMemo<Option<Character>>,
    /// The attack or the ability that waits for a target.
    pub awaiting_target: LeakFreeSignal<Option<UsableTile>>,
    /// Those who are chosen so far, while an ability is for several.
    pub chosen_targets: LeakFreeSignal<Option<Vec<SeatId>>>,
    /// The GM throws the dice. It lasts from one attack to the next.
    pub real_dice: LeakFreeSignal<bool>,
    session: Session,
}

impl ActiveCombatant {
    pub fn provide(session: Session) -> Self {
        let seat = LeakFreeMemo::new(move || {
            let picked = session.selection.read().last().copied();
            picked.or_else(|| session.encounter(|state| state.encounter.acting))
        });
        let active = Self {
            seat,
            sheet: LeakFreeMemo::new(move || {
                session.encounter(|state| state.character(seat.get()?).cloned())
            }),
            awaiting_target: LeakFreeSignal::new(None),
            chosen_targets: LeakFreeSignal::new(None),
            real_dice: LeakFreeSignal::new(false),
            session,
        };
        // Any step, or a change of combatant, ends the choice of a target.
        Effect::new(move || {
            seat.track();
            session.step_count.track();
            active.cancel_targeting();
        });
        provide_context(active);
        active
    }

    pub fn awaits_target(self) -> bool {
        self.awaiting_target.read().is_some()
    }

    pub fn cancel_targeting(self) {
        if self.awaiting_target.read_untracked().is_some() {
            self.awaiting_target.set(None);
            self.chosen_targets.set(None);
            self.session.messages().restore_focus();
        }
    }

    /// Asks for the tile's target. One that takes none is used at once.
    pub fn start_using(self, tile: UsableTile) {
        if let Some(Err(refusal)) = self.sheet.get().map(|sheet| sheet.apply(&[tile.usable.into()]))
        {
            return self.session.messages().say(refusal);
        }
        if tile.takes_targets {
            self.session.dialogs().close();
            self.chosen_targets.set(None);
            self.awaiting_target.set(Some(tile));
            self.session.messages().restore_focus();
        } else {
            self.play(tile.usable.into());
        }
    }

    /// Takes a tap on a target, in the list or among the buttons.
    pub fn pick_target(self, target: SeatId) {
        let Some(tile) = self.awaiting_target.get() else { return };
        match self.chosen_targets.get() {
            Some(chosen) => self.chosen_targets.set(Some(toggled(&chosen, target))),
            None => self.use_on(tile.usable, vec![target]),
        }
    }

    /// Gives an action to whoever is active.
    pub fn play(self, action: games::Action) {
        self.session.dispatch_and_close(&Command::Encounter(self.step(action)));
    }

    /// The encounter's action that gives this one to whoever is active.
    pub fn step(self, action: games::Action) -> Action {
        Action::ForSeats(vec![(self.seat.get().unwrap_or_default(), vec![action])])
    }

    pub fn use_on(self, usable: Usable, targets: Vec<SeatId>) {
        let (Some(user), Some(state)) = (self.seat.get(), self.session.encounter_state.get())
        else {
            return;
        };
        let targeting = Targeting::new(user, usable, targets);
        let action = if self.real_dice.get() {
            Action::Target(targeting, Vec::new())
        } else {
            state.with_app_dice(targeting, entropy::roll)
        };
        self.session.dispatch_and_close(&Command::Encounter(action));
    }
}
