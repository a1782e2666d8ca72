//! Whose stat block is shown, and what they are choosing a target for.

use leptos::prelude::*;

use crate::browser::entropy;
use crate::encounter::{Action, EncounterRefusal, EncounterState, Identity, Targeting};
use crate::games::{self, Character, Tile};
use crate::history::Command;
use crate::id::SeatId;
use crate::list::{find, toggled};
use crate::rules::abilities::{Aim, Usable};
use crate::ui::components::{LeakFreeMemo, LeakFreeSignal};
use crate::ui::state::Session;

#[derive(Clone, Copy)]
pub struct ActiveCombatant {
    /// Whoever was picked last, or else whoever is acting, or else whoever is next.
    pub seat: LeakFreeMemo<Option<SeatId>>,
    /// Their sheet, if it is here.
    pub sheet: LeakFreeMemo<Option<Character>>,
    pub identity: LeakFreeMemo<Option<Identity>>,
    /// The attack or the ability that waits for a target.
    pub awaiting_target: LeakFreeSignal<Option<Tile>>,
    /// Those who are chosen so far, while an ability is for several.
    pub chosen_targets: LeakFreeSignal<Option<Vec<SeatId>>>,
    /// The GM throws the dice. It lasts from one attack to the next.
    pub real_dice: LeakFreeSignal<bool>,
    session: Session,
}

/// Someone to show whenever anyone is here. A deleted character keeps their seat, but has no sheet.
fn acting_or_next(state: &EncounterState) -> Option<SeatId> {
    let can_be_shown = |&seat: &SeatId| state.is_name_only(seat) || state.character(seat).is_some();
    let everyone = state.order().into_iter().map(|seat| seat.id);
    state.encounter.acting.into_iter().chain(state.up_next()).chain(everyone).find(can_be_shown)
}

impl ActiveCombatant {
    pub fn provide(session: Session) -> Self {
        let seat = LeakFreeMemo::new(move || {
            let picked = session.selection.read().last().copied();
            picked.or_else(|| session.encounter(acting_or_next))
        });
        let active = Self {
            seat,
            sheet: LeakFreeMemo::new(move || {
                session.encounter(|state| state.character(seat.get()?).cloned())
            }),
            identity: LeakFreeMemo::new(move || {
                session.encounter(|state| {
                    Some(state.identity(find(&state.encounter.seats, seat.get()?)?))
                })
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

    /// Why it is they who are shown.
    pub fn role(self) -> &'static str {
        let Some(seat) = self.seat.get() else { return "" };
        let is_picked = self.session.selection.read().contains(&seat);
        self.session.encounter(|state| {
            if state.encounter.acting == Some(seat) {
                "Acting"
            } else if is_picked {
                "Picked"
            } else if !state.needs_initiative() && state.up_next().contains(&seat) {
                "Up next"
            } else {
                "First in the list"
            }
        })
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

    /// Asks for the tile's targets. One that takes none is used at once.
    pub fn start_using(self, tile: Tile) {
        let (Some(usable), Some(sheet)) = (tile.usable(), self.sheet.get()) else { return };
        if let Some(refusal) = &tile.refusal {
            return self.session.messages().say(refusal);
        }
        let power = sheet.power(usable);
        if power.is_some_and(|power| !power.has_targets()) {
            return match usable.aim() {
                Some(Aim::Me) => self.use_on(usable, Vec::from_iter(self.seat.get())),
                _ => self.play(usable.into()),
            };
        }
        self.session.dialogs().close();
        let is_for_several = power.and_then(|power| power.targets).is_some_and(|most| most > 1);
        self.chosen_targets.set(is_for_several.then(Vec::new));
        self.awaiting_target.set(Some(tile));
        self.session.messages().restore_focus();
    }

    /// The attack, the ability or the item that waits for a target.
    pub fn aimed(self) -> Option<Usable> {
        self.awaiting_target.read().as_ref()?.usable()
    }

    /// The most targets that it reaches, if it says.
    pub fn most_targets(self) -> Option<usize> {
        let (usable, sheet) = (self.aimed()?, self.sheet.get()?);
        sheet.power(usable).map_or(Some(1), |power| power.targets?.try_into().ok())
    }

    /// Takes a tap on a target, in the list or among the buttons.
    pub fn pick_target(self, target: SeatId) {
        let Some(usable) = self.aimed() else { return };
        let Some(chosen) = self.chosen_targets.get().map(|chosen| toggled(&chosen, target)) else {
            return self.use_on(usable, vec![target]);
        };
        match self.most_targets().filter(|&most| chosen.len() > most) {
            Some(most) => {
                self.session.messages().say(EncounterRefusal::TooManyTargets(most as i64));
            }
            None => self.chosen_targets.set(Some(chosen)),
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
