//! Beginning an attack, an ability or aid on others in the encounter: on whom, and against what.

use serde::{Deserialize, Serialize};

use super::{Action, EncounterRefusal, EncounterState, Report, Result};
use crate::games;
use crate::id::{AttackId, SeatId};
use crate::rules::abilities::{Aim, Payment, Power, Usable};
use crate::rules::rolls::{Answer, Source};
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

    /// Whether all its rolls are undone as one step, as an attack's and an ability's are (T3, C3).
    pub(crate) fn is_one_step(&self) -> bool {
        self.usable != Usable::Aid
    }
}

impl EncounterState {
    /// The `target`'s defence against this, if it is rolled against one.
    ///
    /// `None` too if they have no sheet here and the GM has not noted it (T3).
    pub(super) fn defence_against(
        &self,
        user: SeatId,
        usable: Usable,
        target: SeatId,
    ) -> Option<i64> {
        let user = self.character(user).filter(|user| user.is_against_defence(usable))?;
        let named = user.defence_named_by(usable);
        match self.character(target) {
            Some(target) => Some(target.defence(named)),
            None => self.seat(target).ok()?.notes.defence.filter(|_| named.is_none()),
        }
    }

    /// The chance of an attack or an ability against a target, in words. `None` if it cannot be known.
    pub fn chance_to_hit(&self, user: SeatId, usable: Usable, target: SeatId) -> Option<String> {
        self.character(user)?.chance_to_hit(usable, self.defence_against(user, usable, target))
    }

    /// Refuses a target who could not take what an ability or an item gives.
    pub fn check_target(&self, user: SeatId, usable: Usable, target: SeatId) -> Result<()> {
        let power = self.character(user).and_then(|user| user.power(usable));
        let (Some(power), Some(sheet)) = (power, self.character(target)) else { return Ok(()) };
        let can_be_raised = power.helps() && sheet.profile().is_quick_foe;
        if sheet.is_dead() && !can_be_raised {
            return Err(EncounterRefusal::OutOfTheFight(self.name(target)));
        }
        if power.charges_patients() {
            sheet
                .may_pay_for_aid()
                .map_err(|cause| EncounterRefusal::of(&self.name(target), cause))?;
        }
        Ok(())
    }

    /// Whom to offer as targets: enemies for an attack, and for anything else the likelier side first.
    pub fn likely_targets(&self, user: SeatId, usable: Usable) -> Vec<SeatId> {
        let side = self.seat(user).ok().map(|seat| seat.side);
        let power = self.character(user).and_then(|user| user.power(usable));
        let helps = power.is_some_and(Power::helps);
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
        if power.is_some() {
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
            && let Some(request) = user.using().and_then(|_| user.request())
            && let Some(faces) = request.throw.and_then(|dice| throw(&dice.sides))
        {
            answers.push(Answer::Faces(faces, Source::App));
            if user.awaits_gm_after_roll() {
                break;
            }
        }
        Action::Target(targeting, answers)
    }

    /// What is under way, unless its user has rolled it on their own sheet.
    pub fn active_targeting(&self) -> Option<&Targeting> {
        self.encounter.targeting.as_ref().filter(|targeting| self.is_still_rolling(targeting))
    }

    /// Whether the action begins an attack or an ability, or only answers or adjusts its user's roll.
    pub(crate) fn is_part_of_attack(&self, action: &Action) -> bool {
        match (action, self.active_targeting()) {
            (Action::Target(targeting, _), _) => targeting.is_one_step(),
            (Action::ForSeats(each), Some(targeting)) if targeting.is_one_step() => {
                action.concerns_the_roll() && each.iter().all(|(seat, _)| *seat == targeting.user)
            }
            _ => false,
        }
    }

    pub(super) fn is_still_rolling(&self, targeting: &Targeting) -> bool {
        self.character(targeting.user).is_some_and(|user| user.using() == Some(targeting.usable))
    }

    /// Refuses targets that the attack, the ability or the aid cannot have.
    ///
    /// `may_harm` is what the table says to anything but help just now.
    pub(super) fn check_targets(&self, targeting: &Targeting, may_harm: Result<()>) -> Result<()> {
        let Targeting { user, usable, ref targets, payment } = *targeting;
        for (index, target) in targets.iter().enumerate() {
            self.seat(*target)?;
            require(!targets[..index].contains(target), EncounterRefusal::TargetCount)?;
        }
        match (usable, &targets[..]) {
            (Usable::Aid, &[patient]) => self.check_aid(user, patient, payment),
            (Usable::Attack(_), &[target]) => {
                may_harm?;
                require(target != user, EncounterRefusal::OwnTarget)?;
                if !self.in_play(self.seat(target)?) {
                    return Err(EncounterRefusal::OutOfTheFight(self.name(target)));
                }
                Ok(())
            }
            (Usable::Aid | Usable::Attack(_), _) | (_, []) => Err(EncounterRefusal::TargetCount),
            (Usable::Ability(..) | Usable::Item(..), _) => {
                self.check_power_targets(targeting, may_harm)
            }
        }
    }

    fn check_power_targets(&self, targeting: &Targeting, may_harm: Result<()>) -> Result<()> {
        let Targeting { user, usable, ref targets, .. } = *targeting;
        let Some(power) = self.character(user).and_then(|user| user.power(usable)) else {
            return Ok(());
        };
        // Other rolls may wait for healing, which can be what saves someone from death.
        if !power.helps() {
            may_harm?;
        }
        if let Some(most) = power.targets.filter(|&most| targets.len() as i64 > most) {
            return Err(EncounterRefusal::TooManyTargets(most));
        }
        // Nothing is paid for a use that no target could take.
        let checks = targets.iter().map(|&target| self.check_target(user, usable, target));
        checks.reduce(|earlier, next| next.or(earlier)).unwrap_or(Ok(()))
    }

    pub(super) fn begin_targeting(
        &mut self,
        targeting: &Targeting,
        answers: &[Answer],
        report: &mut Report,
    ) -> Result<()> {
        require(self.active_targeting().is_none(), EncounterRefusal::UnderWay)?;
        self.check_targets(targeting, self.nothing_due())?;
        let Targeting { user, ref targets, .. } = *targeting;
        let usable = targeting.usable.aimed(if *targets == [user] { Aim::Me } else { Aim::Other });
        let defences: Option<Vec<i64>> =
            targets.iter().map(|&target| self.defence_against(user, usable, target)).collect();
        let first = defences.map_or(usable.into(), |all| games::Action::UseAgainst(usable, all));
        let answers = answers.iter().cloned().map(games::Action::Answer);
        let actions: Vec<_> = [first].into_iter().chain(answers).collect();
        self.play_at(user, &actions, report)?;
        self.encounter.targeting = Some(Targeting { usable, ..targeting.clone() });
        Ok(())
    }
}
