//! An attack, an ability or aid, on others in the encounter: one sheet rolls, and theirs take it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Action, EncounterRefusal, EncounterState, Event, Report, Result};
use crate::games;
use crate::id::{AttackId, SeatId};
use crate::rules::abilities::{Aim, EffectKind, Payment, Usable};
use crate::rules::rolls::{Answer, Source};
use crate::text::Text;
use crate::util::require;

/// Who uses what, on whom. The encounter keeps it while its rolls are due.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Targeting {
    pub user: SeatId,
    #[serde(rename = "with")]
    pub usable: Usable,
    /// Only an ability or an item can have several.
    pub targets: Vec<SeatId>,
    /// Whether the patient pays, in a game that puts a cost on aid.
    pub payment: Payment,
}

impl Targeting {
    /// One that no target pays for.
    pub fn new(user: SeatId, usable: Usable, targets: Vec<SeatId>) -> Self {
        Self { user, usable, targets, payment: Payment::Free }
    }

    /// The attack and its target, if it is an attack.
    pub fn attack(&self) -> Option<(AttackId, SeatId)> {
        let Usable::Attack(attack) = self.usable else { return None };
        Some((attack, *self.targets.first()?))
    }
}

impl EncounterState {
    /// The defence of the `target`. `None` if they have no sheet here and the GM has not noted it (T3).
    fn defence_against(&self, attacker: SeatId, attack: AttackId, target: SeatId) -> Option<i64> {
        let named = self.character(attacker)?.defence_named_by(attack);
        match self.character(target) {
            Some(target) => Some(target.defence(named)),
            None => self.seat(target).ok()?.notes.defence.filter(|_| named.is_none()),
        }
    }

    /// An attack's chance against a target, in words. `None` if it cannot be known.
    pub fn chance_to_hit(
        &self,
        attacker: SeatId,
        attack: AttackId,
        target: SeatId,
    ) -> Option<String> {
        let defence = self.defence_against(attacker, attack, target);
        self.character(attacker)?.chance_to_hit(attack, defence)
    }

    /// Whom to offer as targets: enemies for an attack, and for anything else the likelier side first.
    pub fn likely_targets(&self, user: SeatId, usable: Usable) -> Vec<SeatId> {
        let side = self.seat(user).ok().map(|seat| seat.side);
        let effect = self.character(user).and_then(|user| user.profile().effect_of(usable));
        let helps = matches!(effect, Some(EffectKind::Healing | EffectKind::TempStamina));
        let can_be_raised =
            |seat| helps && self.occupant(seat).is_some_and(|c| c.profile().is_quick_foe);
        let (mut likely, mut others) = (Vec::new(), Vec::new());
        for seat in
            self.order().into_iter().filter(|seat| self.in_play(seat) || can_be_raised(seat))
        {
            let is_ally = Some(seat.side) == side;
            if is_ally == helps {
                likely.push(seat.id);
            } else {
                others.push(seat.id);
            }
        }
        if effect.is_some() {
            likely.extend(others);
        }
        likely
    }

    /// The action that begins the `targeting`, and answers its rolls with dice from `throw`.
    ///
    /// It stops at a question, and after a roll of which only the GM can say whether it succeeded.
    pub fn with_app_dice(
        &self,
        targeting: Targeting,
        throw: impl Fn(&[i64]) -> Option<Vec<i64>>,
    ) -> Action {
        let mut answers = Vec::new();
        while let Ok((after, _)) = self.apply(&Action::Target(targeting.clone(), answers.clone()))
            && let Some(user) = after.character(targeting.user)
            && let Some(prompt) = user.using().and_then(|_| user.prompt())
            && let Some(faces) = prompt.request.throw.and_then(|dice| throw(&dice.sides))
        {
            answers.push(Answer::Faces(faces, Source::App));
            if prompt.chance.is_none() {
                break;
            }
        }
        Action::Target(targeting, answers)
    }

    /// What is under way, unless its user has rolled it on their own sheet.
    pub fn active_targeting(&self) -> Option<&Targeting> {
        self.encounter.targeting.as_ref().filter(|targeting| self.is_still_rolling(targeting))
    }

    /// Whether the action begins an attack, or only answers or adjusts the attacker's roll.
    pub(crate) fn is_part_of_attack(&self, action: &Action) -> bool {
        match (action, self.active_targeting()) {
            (Action::Target(targeting, _), _) => targeting.attack().is_some(),
            (Action::ForSeats(each), Some(targeting)) if targeting.attack().is_some() => {
                action.concerns_the_roll() && each.iter().all(|(seat, _)| *seat == targeting.user)
            }
            _ => false,
        }
    }

    fn is_still_rolling(&self, targeting: &Targeting) -> bool {
        self.character(targeting.user).is_some_and(|user| user.using() == Some(targeting.usable))
    }

    /// The user's own action that begins it, if it may begin.
    fn first_action(&self, targeting: &Targeting) -> Result<games::Action> {
        let Targeting { user, usable, ref targets, payment } = *targeting;
        // Other rolls may wait: healing before a save against death is what aid is for.
        require(self.active_targeting().is_none(), EncounterRefusal::UnderWay)?;
        for (index, target) in targets.iter().enumerate() {
            self.seat(*target)?;
            require(!targets[..index].contains(target), EncounterRefusal::TargetCount)?;
        }
        match (usable, &targets[..]) {
            (Usable::Aid, &[patient]) => {
                self.check_aid(user, patient, payment).map(|()| usable.into())
            }
            (Usable::Attack(attack), &[target]) => {
                self.nothing_due()?;
                require(target != user, EncounterRefusal::OwnTarget)?;
                if !self.in_play(self.seat(target)?) {
                    return Err(EncounterRefusal::OutOfTheFight(self.name(target)));
                }
                Ok(games::Action::Attack(attack, self.defence_against(user, attack, target)))
            }
            (Usable::Aid | Usable::Attack(_), _) | (_, []) => Err(EncounterRefusal::TargetCount),
            (_, &[target]) if target == user => Ok(usable.aimed(Aim::Me).into()),
            (Usable::Ability(..) | Usable::Item(..), _) => Ok(usable.aimed(Aim::Other).into()),
        }
    }

    pub(super) fn begin_targeting(
        &mut self,
        targeting: &Targeting,
        answers: &[Answer],
        report: &mut Report,
    ) -> Result<()> {
        let mut actions = vec![self.first_action(targeting)?];
        actions.extend(answers.iter().cloned().map(games::Action::Answer));
        self.play_at(targeting.user, &actions, report)?;
        let usable = targeting.usable.aimed(Aim::Other);
        self.encounter.targeting = Some(Targeting { usable, ..targeting.clone() });
        Ok(())
    }

    /// Hands the targets whatever the user has just rolled, and forgets them once it is over.
    pub(super) fn follow_targeting(&mut self, report: &mut Report) {
        let Some(targeting) = self.encounter.targeting.take() else { return };
        let has_rolled_to_hit = self.name_the_target(&targeting, report);
        let effect = self.extract_effect(&targeting, report);
        if (has_rolled_to_hit || effect.is_some()) && self.encounter.acting == Some(targeting.user)
        {
            self.encounter.action_taken = true;
        }
        let goes_on = self.is_still_rolling(&targeting);
        for &target in &targeting.targets {
            // Whoever keeps their own sheet must hear what came of it.
            match (&effect, self.character(target).is_some()) {
                (Some((action, _)), true) => {
                    self.apply_to_target(target, action, report);
                    self.name_the_healer(&targeting, target, report);
                }
                (Some((_, told)), false) => {
                    report.add(Event::ToRead(self.name(target), told.clone()));
                }
                (None, false) if has_rolled_to_hit && !goes_on => {
                    report.add(Event::Missed {
                        by: self.name(targeting.user),
                        of: self.name(target),
                    });
                }
                (None, _) => {}
            }
        }
        self.encounter.targeting = goes_on.then_some(targeting);
    }

    /// Puts the target's name before a roll to hit, and says whether the step had such a roll.
    fn name_the_target(&self, targeting: &Targeting, report: &mut Report) -> bool {
        let Some((_, target)) = targeting.attack() else { return false };
        for events in report.events_of_mut(targeting.user) {
            if let Some(index) = events.list.iter().position(games::Event::is_roll_to_hit) {
                events.list.insert(index, games::Event::Attacks(self.name(target)));
                return true;
            }
        }
        false
    }

    /// Puts the healer's name before the patient's own events.
    fn name_the_healer(&self, targeting: &Targeting, patient: SeatId, report: &mut Report) {
        if targeting.usable == Usable::Aid
            && targeting.user != patient
            && let Some(events) = report.events_of_mut(patient).last()
        {
            events.list.insert(0, games::Event::TendedBy(self.name(targeting.user)));
        }
    }

    /// Finds the event that is for the targets, and has it name them.
    ///
    /// Returns the action by which a sheet takes it, and the event as it was.
    fn extract_effect(
        &self,
        targeting: &Targeting,
        report: &mut Report,
    ) -> Option<(games::Action, Rc<games::Event>)> {
        let user = self.character(targeting.user)?;
        let names = || Text::from(self.names(&targeting.targets));
        let action_for = |event: &games::Event| match targeting.usable {
            Usable::Attack(_) => event.for_target(),
            Usable::Aid => event.for_patient(targeting.payment),
            Usable::Ability(..) | Usable::Item(..) => user.effect_on_target(event),
        };
        let (events, index, action) = report.events_of_mut(targeting.user).find_map(|events| {
            let mut indexed = events.list.iter().enumerate();
            let (index, action) =
                indexed.find_map(|(index, event)| Some((index, action_for(event)?)))?;
            Some((events, index, action))
        })?;
        let told = Rc::new(events.list.remove(index));
        let retold = match targeting.usable {
            Usable::Attack(_) => games::Event::Deals(told.clone()),
            Usable::Aid => games::Event::Tended { patient: names(), roll: told.clone() },
            Usable::Ability(..) | Usable::Item(..) => {
                games::Event::Aimed { target: names(), effect: told.clone() }
            }
        };
        events.list.insert(index, retold);
        Some((action, told))
    }

    /// The dice have been thrown, so a target who cannot take the result does not stop the step.
    fn apply_to_target(&mut self, target: SeatId, action: &games::Action, report: &mut Report) {
        // Healing can be refused halfway, if its cost cannot be paid.
        let before = action.heals().then(|| self.clone());
        if let Err(refusal) = self.play_at(target, std::slice::from_ref(action), report) {
            if let Some(before) = before {
                *self = before;
            }
            report.add(Event::NotTaken(refusal));
        }
    }
}
