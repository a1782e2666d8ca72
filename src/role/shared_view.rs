//! The players' view as it is sent to them, with what a phone needs to pick a target.

use serde::{Deserialize, Serialize};

use super::{Guest, Host, Standing};
use crate::dice::MAX_TOTAL;
use crate::encounter::{EncounterState, PublicCombatant, PublicView, Seat, Side};
use crate::games::Character;
use crate::list::MAX_ENTRIES;
use crate::rules::abilities::Usable;

/// What the players' devices call a seat. It tells nothing of any other seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Handle(pub(super) u64);

/// What can be done to one of those in the view.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SharedSeat {
    handle: Handle,
    is_player: bool,
    is_in_play: bool,
    /// It is told only of a player.
    needs_aid: bool,
}

/// All that every joined device is sent of a campaign.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SharedView {
    pub view: PublicView,
    /// One for each combatant, in the view's order.
    seats: Vec<SharedSeat>,
    next: Option<Handle>,
    has_begun: bool,
    is_fight_over: bool,
    /// The player whose turn it is has ended it, and the table has yet to go on.
    is_turn_over: bool,
    /// How many hits and the like the GM has entered by hand.
    pub(super) entered: u64,
}

/// Someone whom a player can pick.
#[derive(Debug, Clone, PartialEq)]
pub struct Target {
    pub handle: Handle,
    pub is_self: bool,
    pub combatant: PublicCombatant,
}

/// Whose turn it is, for one player.
#[derive(Debug, Clone, PartialEq)]
pub struct TurnNews {
    pub is_own: bool,
    pub round: i64,
    pub words: String,
}

impl SharedView {
    pub(crate) fn of(host: &Host, state: &EncounterState, view: PublicView) -> Self {
        let shared = |seat: &Seat| SharedSeat {
            handle: host.handle_of(seat.id),
            is_player: seat.is_player(),
            // The view says only that a foe is down, and not whether it is dead.
            is_in_play: if seat.is_player() {
                state.in_play(seat)
            } else {
                state.is_standing(seat)
            },
            needs_aid: seat.is_player()
                && state.character(seat.id).is_some_and(Character::needs_aid),
        };
        Self {
            view,
            seats: state.public_seats().into_iter().map(shared).collect(),
            next: state.public_next().map(|seat| host.handle_of(seat)),
            has_begun: state.has_visibly_begun(),
            is_fight_over: state.encounter.aftermath.is_some(),
            is_turn_over: state.is_shown_turn_over(),
            entered: host.entered,
        }
    }

    fn combatants(&self) -> impl Iterator<Item = (Side, &PublicCombatant, SharedSeat)> {
        let sides = self.view.sides.iter();
        let members = sides.flat_map(|side| side.members.iter().map(|member| (side.side, member)));
        members.zip(&self.seats).map(|((side, member), seat)| (side, member, *seat))
    }

    /// Checks one that came from outside.
    pub(crate) fn is_sound(&self) -> bool {
        let members = || self.view.sides.iter().flat_map(|side| &side.members);
        let in_range = |number: i64| (0..=MAX_TOTAL).contains(&number);
        let mut gauges = members().flat_map(|one| one.health.into_iter().chain(one.countdown));
        members().count() == self.seats.len()
            && self.seats.len().max(self.view.sides.len()) <= MAX_ENTRIES
            && in_range(self.view.round)
            && gauges.all(|gauge| {
                in_range(gauge.max) && (-MAX_TOTAL..=MAX_TOTAL).contains(&gauge.current)
            })
    }
}

impl Guest {
    fn combatants(&self) -> impl Iterator<Item = (Side, &PublicCombatant, SharedSeat)> {
        self.view
            .iter()
            .filter(|_| self.standing == Standing::Joined)
            .flat_map(SharedView::combatants)
    }

    fn target(&self, combatant: &PublicCombatant, seat: SharedSeat) -> Target {
        Target {
            handle: seat.handle,
            is_self: Some(seat.handle) == self.seat,
            combatant: combatant.clone(),
        }
    }

    /// Whether the table is at this player's turn, even if they have ended it.
    pub(super) fn has_the_turn(&self) -> bool {
        self.combatants().any(|(_, one, seat)| one.is_acting && Some(seat.handle) == self.seat)
    }

    /// Whether the GM has stopped the fighting, and has yet to go on from there.
    pub fn is_fight_over(&self) -> bool {
        self.view.as_ref().is_some_and(|shared| shared.is_fight_over)
    }

    /// Whose turn it is. `None` outside a fight.
    pub fn turn(&self) -> Option<TurnNews> {
        let shared = self
            .view
            .as_ref()
            .filter(|shared| shared.has_begun && self.standing == Standing::Joined)?;
        let round = shared.view.round;
        let has_the_turn = self.has_the_turn();
        let is_own = has_the_turn && !shared.is_turn_over;
        let words = match &shared.view.turn {
            _ if is_own => format!("Your turn · Round {round}"),
            _ if has_the_turn => format!("You have finished · Round {round}"),
            Some(name) if shared.is_turn_over => format!("{name} has finished · Round {round}"),
            Some(name) if self.seat.is_some() && shared.next == self.seat => {
                format!("{name} is acting · you are next")
            }
            Some(name) => format!("{name} is acting · Round {round}"),
            None if round == 0 => "Initiative is rolled".into(),
            None => format!("Round {round}"),
        };
        Some(TurnNews { is_own, round, words })
    }

    /// Whom to offer as targets: enemies for an attack, and for anything else the likelier side first.
    pub fn targets(&self, sheet: &Character, usable: Usable) -> Vec<Target> {
        let Some((own_side, ..)) =
            self.combatants().find(|(.., seat)| Some(seat.handle) == self.seat)
        else {
            return Vec::new();
        };
        let helps = sheet.helps_with(usable);
        let is_offered = |&(side, _, seat): &(Side, _, SharedSeat)| match usable {
            Usable::Attack(_) => side != own_side && seat.is_in_play,
            Usable::Aid => {
                seat.needs_aid
                    && (Some(seat.handle) != self.seat || sheet.game().rulebook().self_aid)
            }
            Usable::Ability(..) | Usable::Item(..) => seat.is_in_play || (helps && !seat.is_player),
        };
        let mut offered: Vec<_> = self.combatants().filter(is_offered).collect();
        offered.sort_by_key(|(side, ..)| (*side == own_side) != helps);
        offered.into_iter().map(|(_, combatant, seat)| self.target(combatant, seat)).collect()
    }

    /// The other players, who could take a gift.
    pub fn allies(&self) -> Vec<Target> {
        let players = self.combatants().filter(|(.., seat)| seat.is_player && seat.is_in_play);
        players
            .map(|(_, one, seat)| self.target(one, seat))
            .filter(|target| !target.is_self)
            .collect()
    }

    /// What the players call whoever has this handle.
    pub(crate) fn name_of(&self, handle: Handle) -> Option<&str> {
        self.combatants()
            .find(|(.., seat)| seat.handle == handle)
            .map(|(_, one, _)| &*one.identity.name)
    }
}
