//! One character aids another, or uses an ability on them: one sheet rolls, and the other takes it.

use serde::{Deserialize, Serialize};

use super::{Event, Refusal, Report, Scene, Seat, Side};
use crate::games::{self, Character};
use crate::rules::{Aim, Payment, SeatId, Usable, require};

/// An attempt to help, whose roll is still due.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aid {
    pub healer: SeatId,
    pub patient: SeatId,
    /// Whether the patient pays, in a game that puts a price on aid.
    pub payment: Payment,
    /// The ability or the item that is used. `None` for the game's own aid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with: Option<Usable>,
}

/// Someone who could help a patient.
#[derive(Debug, Clone, PartialEq)]
pub struct Healer {
    pub seat: SeatId,
    /// The chance, or the roll.
    pub rating: String,
}

impl Scene {
    fn may_aid(&self, healer: SeatId, patient: SeatId) -> bool {
        healer != patient || self.table.game.rulebook().self_aid
    }

    /// Who could help the patient, best first.
    pub fn healers(&self, patient: SeatId) -> Vec<Healer> {
        let side = |seat| self.seat(seat).ok().map(|seat| seat.side);
        let mut ranked: Vec<(f64, Healer)> = Vec::new();
        for (seat, character) in self.characters() {
            if side(seat) == side(patient)
                && self.may_aid(seat, patient)
                && character.apply(&[Usable::Aid.into()]).is_ok()
            {
                let (rank, rating) = character.aid_rating();
                let place = ranked.partition_point(|(better, _)| *better >= rank);
                ranked.insert(place, (rank, Healer { seat, rating }));
            }
        }
        ranked.into_iter().map(|(_, healer)| healer).collect()
    }

    /// The patient whom the table should offer to rescue, and their best healer.
    ///
    /// Of those whose time is running out and who have a healer, the party comes first, and then
    /// whoever has least left.
    pub fn urgent_rescue(&self) -> Option<(SeatId, Healer)> {
        let urgency = |seat: &Seat| {
            let patient = self.occupant(seat).filter(|patient| patient.needs_aid())?;
            Some((seat.side != Side::Party, patient.glance().countdown?.current, seat.id))
        };
        let mut dying: Vec<_> = self.table.seats.iter().filter_map(urgency).collect();
        dying.sort_unstable();
        let best_healer = |seat| self.healers(seat).into_iter().next();
        dying.into_iter().find_map(|(.., seat)| Some((seat, best_healer(seat)?)))
    }

    pub(super) fn begin_aid(&mut self, aid: Aid, report: &mut Report) -> Result<(), Refusal> {
        // Other rolls may wait: healing before a save against death is what aid is for.
        require(self.pending_aid().is_none(), Refusal::AidUnderWay)?;
        if let Some(usable) = aid.with {
            self.seat(aid.patient)?;
            self.table.aid = Some(aid);
            self.play_at(aid.healer, &[usable.aimed(Aim::Other).into()], report)?;
            // One that needs no roll is over already.
            self.deliver_aid(aid, report);
            return Ok(());
        }
        let patient = self.character(aid.patient).filter(|patient| patient.needs_aid());
        let patient = patient.ok_or(Refusal::NoAidNeeded)?;
        require(self.may_aid(aid.healer, aid.patient), Refusal::NeedsAlly)?;
        if aid.payment == Payment::Paid {
            patient.may_pay_for_aid(aid.payment)?;
        }
        self.table.aid = Some(aid);
        self.play_at(aid.healer, &[Usable::Aid.into()], report)
    }

    /// The attempt under way, unless the healer has settled it on their own sheet.
    pub(super) fn pending_aid(&self) -> Option<Aid> {
        let aid = self.table.aid?;
        let demand = self.character(aid.healer).and_then(Character::demand)?;
        demand.for_ally.then_some(aid)
    }

    /// Hands the patient whatever the healer has just rolled.
    pub(super) fn deliver_aid(&mut self, aid: Aid, report: &mut Report) {
        let mut of_healer = report.events_of_mut(aid.healer).flat_map(|events| &mut events.0);
        let treatment = of_healer.find_map(|event| {
            // A player who keeps their own sheet still needs the line to be read aloud.
            self.character(aid.patient)?;
            let (name, told) = (self.name(aid.patient), event.clone().into());
            if let Some(effect) = self.character(aid.healer)?.effect_on_target(event) {
                *event = games::Event::Aimed { target: name, effect: told };
                return Some(effect);
            }
            let treatment = event.for_patient(aid.payment)?;
            *event = games::Event::Tended { patient: name, roll: told };
            Some(treatment)
        });
        drop(of_healer);
        if let Some(treatment) = treatment
            && let Err(refusal) = self.play_at(aid.patient, &[treatment], report)
        {
            report.add(Event::AidRefused(refusal));
        }
    }
}
