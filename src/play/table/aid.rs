//! One character helps another: the healer's sheet rolls, and the patient's takes the result.

use serde::{Deserialize, Serialize};

use super::{Report, Scene, Seat, Side};
use crate::games::Action;
use crate::rules::{Fact, Refusal, Subject, require};

/// An attempt whose roll is still due. Both are seats.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aid {
    pub healer: u32,
    pub patient: u32,
    /// Whether it costs the patient a Recovery, in a game that has them.
    pub recovery: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Offer {
    pub healer: u32,
    /// The chance, or the roll.
    pub rating: String,
}

impl Scene {
    /// Who could help the patient, best first.
    pub fn healers(&self, patient: u32) -> Vec<Offer> {
        let mut ranked: Vec<(f64, Offer)> = Vec::new();
        for (healer, character) in self.characters() {
            let allied = self.seat(healer).map(|s| s.side) == self.seat(patient).map(|s| s.side);
            let other = healer != patient || self.table.game.allows_self_aid();
            if allied && other && character.apply(&[Action::Call(Subject::Aid)]).is_ok() {
                let (rank, rating) = character.aid_rating();
                let place = ranked.iter().take_while(|(better, _)| *better >= rank).count();
                ranked.insert(place, (rank, Offer { healer, rating }));
            }
        }
        ranked.into_iter().map(|(_, offer)| offer).collect()
    }

    /// The patient whom the table should offer to rescue, and their best healer.
    ///
    /// Of those whose clock runs and who have a healer, the party comes first, and then the
    /// shortest clock.
    pub fn urgent_rescue(&self) -> Option<(u32, Offer)> {
        let urgency = |seat: &Seat| {
            let patient = self.character(seat.id).filter(|patient| patient.needs_aid())?;
            Some((seat.side != Side::Party, patient.glance().clock?.0, seat.id))
        };
        let mut dying: Vec<_> = self.table.seats.iter().filter_map(urgency).collect();
        dying.sort_unstable();
        dying
            .into_iter()
            .find_map(|(.., seat)| Some((seat, self.healers(seat).into_iter().next()?)))
    }

    pub(super) fn begin_aid(&mut self, aid: Aid, report: &mut Report) -> Result<(), Refusal> {
        // Other rolls may wait: healing before a Survival save is what aid is for.
        require(self.pending_aid().is_none(), "First settle the help that is under way.")?;
        let patient = self.character(aid.patient).filter(|patient| patient.needs_aid());
        let patient = patient.ok_or("They need no such help.")?;
        require(
            aid.healer != aid.patient || self.table.game.allows_self_aid(),
            "Only an ally can do that.",
        )?;
        if aid.recovery && self.table.game.has_recoveries() {
            patient.apply(Action::for_patient(&Fact::Treatment(1), true).as_slice())?;
        }
        report.label = format!("{} tends {}", self.name(aid.healer), self.name(aid.patient));
        self.table.aid = Some(aid);
        self.act(aid.healer, &[Action::Call(Subject::Aid)], report)
    }

    /// The attempt under way, unless the healer has settled it on their own sheet.
    pub(super) fn pending_aid(&self) -> Option<Aid> {
        self.table.aid.filter(|aid| {
            self.character(aid.healer).and_then(|c| c.ask()).is_some_and(|ask| ask.aid)
        })
    }

    /// Hands the patient whatever the healer has just rolled.
    pub(super) fn deliver_aid(&mut self, aid: Aid, report: &mut Report) {
        let patient = self.name(aid.patient).to_owned();
        let healer = report.parts.iter_mut().filter(|part| part.seat == Some(aid.healer));
        let result = healer.flat_map(|part| &mut part.events.0).find_map(|event| {
            let action = Action::for_patient(&event.fact, aid.recovery)?;
            // The patient is at this table, so there is nothing to read out.
            (event.aloud, event.text) = (false, format!("Tends {patient}. Rolled {}", event.brief));
            Some(action)
        });
        if let Some(Err(refusal)) = result.map(|action| self.act(aid.patient, &[action], report)) {
            report.say(&refusal.0);
        }
    }
}
