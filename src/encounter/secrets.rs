//! What the GM keeps from the players: a foe, its name, or some of its conditions.

use serde::{Deserialize, Serialize};

use super::{Encounter, EncounterRefusal, EncounterState, Event, Report, Result, Seat};
use crate::id::{ConditionId, SeatId};
use crate::list::{MAX_ENTRIES, find_mut};
use crate::rules::SheetRefusal;
use crate::rules::combat::Chip;
use crate::text::Text;
use crate::util::is_default;

/// What is hidden of one combatant.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Secrets {
    /// The players do not know that it is there.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub name_hidden: bool,
    /// One that ends while it is hidden stays here, so that the deeds that name it stay secret.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<ConditionId>,
}

/// One thing that can be hidden.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Secret {
    Foe,
    Name,
    Condition(ConditionId),
}

/// Where the round stands, as the players see it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShownTurn {
    pub round: i64,
    pub acting: Option<SeatId>,
    pub acted: Vec<SeatId>,
}

impl Secrets {
    /// Whether this is hidden.
    pub fn has(&self, secret: Secret) -> bool {
        match secret {
            Secret::Foe => self.hidden,
            Secret::Name => self.name_hidden,
            Secret::Condition(id) => self.conditions.contains(&id),
        }
    }

    /// Whether the players cannot tell who it is, for either reason.
    pub(super) fn conceals_identity(&self) -> bool {
        self.hidden || self.name_hidden
    }

    fn set(&mut self, secret: Secret, is_hidden: bool) {
        match secret {
            Secret::Foe => self.hidden = is_hidden,
            Secret::Name => self.name_hidden = is_hidden,
            Secret::Condition(id) => {
                self.conditions.retain(|&other| other != id);
                self.conditions.extend(is_hidden.then_some(id));
            }
        }
    }
}

impl EncounterState {
    fn is_hidden(&self, seat: Option<SeatId>) -> bool {
        seat.and_then(|seat| self.seat(seat).ok()).is_some_and(|seat| seat.secrets.hidden)
    }

    /// It stands still through a hidden foe's turn, which would otherwise show as a gap.
    pub(super) fn shown_turn(&self) -> ShownTurn {
        let Encounter { round, acting, ref seats, ref shown_turn, .. } = self.encounter;
        shown_turn.clone().filter(|_| self.is_hidden(acting)).unwrap_or_else(|| {
            let acted = seats.iter().filter(|seat| seat.acted).map(|seat| seat.id).collect();
            ShownTurn { round, acting, acted }
        })
    }

    /// Keeps what the players see of the round, if the turn is about to pass to a hidden foe.
    pub(super) fn hold_shown_turn(&mut self, next: SeatId) {
        self.encounter.shown_turn = self.is_hidden(Some(next)).then(|| self.shown_turn());
    }

    /// The conditions that are held in this seat. Someone with no sheet here has none.
    pub(super) fn conditions_at(&self, seat: SeatId) -> Vec<Chip> {
        self.character(seat).map(|sheet| sheet.glance().conditions).unwrap_or_default()
    }

    /// The conditions that are held in this seat and hidden.
    pub fn hidden_conditions(&self, seat: &Seat) -> Vec<Chip> {
        if seat.secrets.conditions.is_empty() {
            return Vec::new();
        }
        let mut held = self.conditions_at(seat.id);
        held.retain(|chip| seat.secrets.conditions.contains(&chip.id));
        held
    }

    /// Hides or reveals the same thing of each seat.
    pub(super) fn set_secret(
        &mut self,
        seats: &[SeatId],
        secret: Secret,
        is_hidden: bool,
        report: &mut Report,
    ) -> Result<()> {
        for &seat in seats {
            if self.seat(seat)?.secrets.has(secret) == is_hidden {
                continue;
            }
            let condition = self.condition_named_by(seat, secret)?;
            self.mark_secret(seat, secret, is_hidden)?;
            report.add(Event::SecretSet { name: self.name(seat), secret, condition, is_hidden });
        }
        Ok(())
    }

    fn condition_named_by(&self, seat: SeatId, secret: Secret) -> Result<Option<Text>> {
        let Secret::Condition(id) = secret else { return Ok(None) };
        let held = self.conditions_at(seat).into_iter().find(|chip| chip.id == id);
        Ok(Some(held.ok_or(SheetRefusal::NotHeld)?.name))
    }

    fn mark_secret(&mut self, id: SeatId, secret: Secret, is_hidden: bool) -> Result<()> {
        let held = self.conditions_at(id);
        let seat = find_mut(&mut self.encounter.seats, id).ok_or(EncounterRefusal::EmptySeat)?;
        seat.secrets.set(secret, is_hidden);
        let ids = &mut seat.secrets.conditions;
        if ids.len() > MAX_ENTRIES
            && let Some(ended) = ids.iter().position(|&id| held.iter().all(|chip| chip.id != id))
        {
            ids.remove(ended);
        }
        Ok(())
    }

    /// Plays something, and gives these secrets to whoever it seats.
    pub(super) fn seat_with_secrets(
        &mut self,
        secrets: &Secrets,
        play: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let earlier: Vec<SeatId> = self.encounter.seats.iter().map(|seat| seat.id).collect();
        play(self)?;
        for seat in self.encounter.seats.iter_mut().filter(|seat| !earlier.contains(&seat.id)) {
            seat.secrets = secrets.clone();
        }
        Ok(())
    }

    /// Plays something, and hides each condition that it gives. One that it only renews stays as it is.
    pub(super) fn hide_gained_conditions(
        &mut self,
        report: &mut Report,
        play: impl FnOnce(&mut Self, &mut Report) -> Result<()>,
    ) -> Result<()> {
        let before = self.clone();
        play(self, report)?;
        for seat in before.encounter.seats.iter().filter(|seat| seat.can_have_secrets()) {
            let held = before.conditions_at(seat.id);
            for chip in self.conditions_at(seat.id) {
                if held.iter().all(|earlier| earlier.id != chip.id) {
                    self.set_secret(&[seat.id], Secret::Condition(chip.id), true, report)?;
                }
            }
        }
        Ok(())
    }
}

impl Seat {
    /// Whether the GM is offered to hide anything of it: of all but the players' own characters.
    pub fn can_have_secrets(&self) -> bool {
        !self.is_player()
    }

    /// Whether it is one of the players, whose figures they all may see.
    pub fn is_player(&self) -> bool {
        self.side == super::Side::Party && self.foe().is_none()
    }
}
