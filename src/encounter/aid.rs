//! Who could aid whom.

use super::{EncounterRefusal, EncounterState, Result, Seat, Side};
use crate::id::SeatId;
use crate::rules::abilities::{Payment, Usable};
use crate::util::require;

/// Someone who could help a patient.
#[derive(Debug, Clone, PartialEq)]
pub struct Healer {
    pub seat: SeatId,
    /// The chance, or the roll.
    pub rating: String,
}

impl EncounterState {
    fn may_aid(&self, healer: SeatId, patient: SeatId) -> bool {
        healer != patient || self.encounter.game.rulebook().self_aid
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
                ranked.push((rank, Healer { seat, rating }));
            }
        }
        ranked.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        ranked.into_iter().map(|(_, healer)| healer).collect()
    }

    /// The patient whom the encounter should offer to rescue, and their best healer.
    ///
    /// Of those whose time is running out and who have a healer, the party comes first, and then
    /// whoever has least left.
    pub fn urgent_rescue(&self) -> Option<(SeatId, Healer)> {
        let rescue = |seat: &Seat| {
            let urgency = (seat.side != Side::Party, self.occupant(seat)?.time_left()?);
            Some((urgency, (seat.id, self.healers(seat.id).into_iter().next()?)))
        };
        let rescues = self.encounter.seats.iter().filter_map(rescue);
        rescues.min_by_key(|(urgency, _)| *urgency).map(|(_, rescue)| rescue)
    }

    /// Refuses aid that the patient does not need, or could not pay for.
    pub(super) fn check_aid(
        &self,
        healer: SeatId,
        patient: SeatId,
        payment: Payment,
    ) -> Result<()> {
        let sheet = self.character(patient).filter(|patient| patient.needs_aid());
        let sheet = sheet.ok_or(EncounterRefusal::NoAidNeeded)?;
        require(self.may_aid(healer, patient), EncounterRefusal::NeedsAlly)?;
        if payment == Payment::Paid {
            sheet.may_pay_for_aid()?;
        }
        Ok(())
    }
}
