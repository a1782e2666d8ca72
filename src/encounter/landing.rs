//! Handing targets what was rolled at them: one sheet rolls, and theirs take it.

use std::rc::Rc;

use super::{EncounterState, Event, Given, Report, Targeting};
use crate::games::{self, Action};
use crate::id::SeatId;
use crate::rules;
use crate::rules::abilities::{Delivery, Landing, Payload, Usable};
use crate::text::{Text, join};

impl EncounterState {
    /// Hands the targets whatever the user has just rolled, and forgets them once it is over.
    pub(super) fn follow_targeting(&mut self, report: &mut Report) {
        let Some(targeting) = self.encounter.targeting.take() else { return };
        let result = self.extract_result(&targeting, report);
        let has_begun = self.name_the_targets(&targeting, result.is_some(), report);
        if (has_begun || result.is_some()) && self.encounter.acting == Some(targeting.user) {
            self.encounter.action_taken = true;
        }
        let goes_on = self.is_still_rolling(&targeting);
        for &target in &targeting.targets {
            match &result {
                Some(result) => self.hand_over(&targeting, result, target, report),
                None if has_begun && !goes_on => self.announce_miss(&targeting, target, report),
                None => {}
            }
        }
        self.encounter.targeting = goes_on.then_some(targeting);
    }

    /// Gives the targets' names when asked, or nothing if nobody will read the `report`.
    fn names_of_targets<'a>(
        &'a self,
        targeting: &'a Targeting,
        report: &Report,
    ) -> impl Fn() -> Text + use<'a> {
        let is_read = report.will_be_read();
        move || if is_read { self.names(&targeting.targets).into() } else { Text::default() }
    }

    /// Finds the event that is for the targets, and has it name them. Returns the event as it was.
    fn extract_result(
        &self,
        targeting: &Targeting,
        report: &mut Report,
    ) -> Option<Rc<games::Event>> {
        let is_result = |event: &games::Event| match targeting.usable {
            Usable::Attack(_) => event.for_target().is_some(),
            Usable::Aid => event.for_patient(targeting.payment).is_some(),
            Usable::Ability(..) | Usable::Item(..) => event.delivery_to_others().is_some(),
        };
        let names = self.names_of_targets(targeting, report);
        let mut events = report.events_of_mut(targeting.user).flat_map(|events| &mut events.list);
        let event = events.find(|event| is_result(event))?;
        let told = Rc::new(event.clone());
        *event = match targeting.usable {
            Usable::Attack(_) => games::Event::Deals(told.clone()),
            Usable::Aid => games::Event::Tended { patient: names(), roll: told.clone() },
            Usable::Ability(..) | Usable::Item(..) => {
                games::Event::Aimed { target: names(), effect: told.clone() }
            }
        };
        Some(told)
    }

    /// Names the targets where the step rolls to hit or pays for an ability, and says if it does.
    fn name_the_targets(
        &self,
        targeting: &Targeting,
        has_result: bool,
        report: &mut Report,
    ) -> bool {
        let names = self.names_of_targets(targeting, report);
        for events in report.events_of_mut(targeting.user) {
            for (index, event) in events.list.iter_mut().enumerate() {
                if let games::Event::Shared(rules::Event::Used(ability)) = event {
                    // A result names them itself.
                    if !has_result && targeting.targets != [targeting.user] {
                        *event =
                            games::Event::UsedOn { ability: ability.clone(), targets: names() };
                    }
                    return true;
                }
                if event.is_roll_to_hit() {
                    events.list.insert(index, games::Event::Attacks(names()));
                    return true;
                }
            }
        }
        false
    }

    /// Whoever keeps their own sheet must hear that nothing came of it.
    fn announce_miss(&self, targeting: &Targeting, target: SeatId, report: &mut Report) {
        if self.character(target).is_none() {
            report.add(Event::Missed { by: self.name(targeting.user), of: self.name(target) });
        }
    }

    fn hand_over(
        &mut self,
        targeting: &Targeting,
        result: &Rc<games::Event>,
        target: SeatId,
        report: &mut Report,
    ) {
        let delivery = result.delivery_to_others();
        let defended = delivery.and_then(|delivery| self.defend(targeting, delivery, target));
        let is_hit = match &defended {
            Some(games::Event::Defended { is_hit, .. }) => *is_hit,
            _ => delivery.is_none_or(|delivery| delivery.landing != Landing::Miss),
        };
        let given = delivery.map(|delivery| delivery.given(is_hit));
        if self.character(target).is_none() {
            let is_damage = |payload: &Payload| matches!(payload, Payload::Damage(_));
            if result.for_target().is_some() || given.is_some_and(|all| all.iter().any(is_damage)) {
                self.doubt_unhurt(target);
            }
            return match given.filter(|_| defended.is_some()) {
                Some([]) => self.announce_miss(targeting, target, report),
                Some(given) => {
                    let words = Payload::Words(join(given, "; ").into());
                    report.add(Event::ToTake(self.name(target), words));
                }
                None => report.add(Event::ToRead(self.name(target), result.clone())),
            };
        }
        let (actions, lead) = if let Some((given, user)) = given.zip(self.character(targeting.user))
        {
            (user.actions_for(given), defended)
        } else {
            let action = result.for_target().or_else(|| result.for_patient(targeting.payment));
            let is_tended = targeting.usable == Usable::Aid && targeting.user != target;
            let healer =
                is_tended.then(|| games::Event::TendedBy(self.name_in(report, targeting.user)));
            (Vec::from_iter(action), healer)
        };
        self.apply_to_target(target, &actions, lead, report);
    }

    /// Compares an ability's roll with one target's defence, if that is still to do and it is known.
    pub(super) fn defend(
        &self,
        targeting: &Targeting,
        delivery: &Delivery,
        target: SeatId,
    ) -> Option<games::Event> {
        let (total, name) = (delivery.total_to_compare()?, delivery.defence.clone()?);
        let number = self.defence_against(targeting.user, targeting.usable, target)?;
        Some(games::Event::Defended {
            ability: delivery.source.clone(),
            total,
            defence: (name, number),
            is_hit: total >= number,
        })
    }

    /// The dice have been thrown, so a target who cannot take the result does not stop the step.
    pub(super) fn apply_to_target(
        &mut self,
        target: SeatId,
        actions: &[Action],
        lead: Option<games::Event>,
        report: &mut Report,
    ) {
        // Healing can be refused halfway, if its cost cannot be paid, and so can a later effect.
        let may_stop_halfway = actions.len() > 1 || actions.iter().any(Action::heals);
        let before = self.character(target).filter(|_| may_stop_halfway).cloned();
        let ids = report.ids;
        let taken = self.change_at(target, report, |sheet, events| {
            events.list.extend(lead);
            sheet.undergo(actions, events)
        });
        if let Err(refusal) = taken {
            if let (Some(before), Ok((sheet, _))) = (before, self.character_mut(target)) {
                *sheet = before;
            }
            report.add(Event::NotTaken(refusal));
        } else {
            report.note_given(target, ids, || Given::Underwent(actions.into()));
        }
    }
}
