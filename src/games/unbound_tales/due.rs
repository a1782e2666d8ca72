//! Rolls that are due: what each accepts, and what its answer does.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::event::EventSink;
use super::rolls::{RollKind, Terms};
use super::{Attribute, Check, Condition, Event, Hit, Result, Save, Sheet, Skill, Status};
use crate::dice::{Chance, keep_two};
use crate::id::{ChoiceId, ConditionId, Labelled, SkillId, variants_are};
use crate::list::find;
use crate::rules::GameSheet;
use crate::rules::abilities::{Attempt, EffectKind, EvaluatedRoll, Usable};
use crate::rules::combat::Part;
use crate::rules::procedures::{pay_for, power_dice, turns};
use crate::rules::rolls::{Adjustment, Answer, Due, RollRequest, Throw};
use crate::text::Text;

/// The TN of the save that shakes a condition off (U15).
const SHAKE_OFF_TN: i64 = 12;

/// Which roll is due.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum RollKey {
    Capacity,
    Survival,
    Harm(ConditionId),
    ShakeOff(ConditionId),
    Save(Attribute),
    Check(SkillId),
    /// The roll to hit.
    Attempt(Usable),
    /// The damage of a hit, or the amount of healing.
    Effect(Usable),
    /// What a basic melee attack, or an ability, deals when it misses.
    Miss(Usable),
    /// The amounts of an ability that hits whoever this total is enough for.
    EffectIfHit(Usable, i64),
    /// An ability with this total that waits to hear whether it hit, since that changes its user.
    AskIfHit(Usable, i64),
}

/// What a roll is called.
#[derive(Debug, Clone, PartialEq)]
pub enum Title {
    Capacity,
    Survival,
    /// The roll of a skill or a condition, by its name.
    Named(Text),
    ShakeOff(Text),
    Save(Attribute),
    Attack(Text),
    Damage(Text),
    Miss(Text),
    RecoverHealth,
}

/// The answers that need no dice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Verdict {
    #[strum(serialize = "It succeeded")]
    Passed,
    #[strum(serialize = "It failed")]
    Failed,
    #[strum(serialize = "It hit")]
    Hit,
    #[strum(serialize = "The attack missed")]
    Missed,
}
variants_are!(Verdict => ChoiceId);

impl Sheet {
    /// What the roll is called, or `None` if it no longer applies.
    pub(super) fn title_of(&self, key: RollKey) -> Option<Title> {
        let is_up = self.status == Status::Up;
        match key {
            RollKey::Capacity => self.needs_capacity().then_some(Title::Capacity),
            RollKey::Survival => (self.hit_points > 0).then_some(Title::Survival),
            RollKey::Harm(id) => {
                let condition = find(&self.conditions, id)?;
                condition.harm.is_some().then(|| Title::Named(condition.name.clone()))
            }
            RollKey::ShakeOff(id) => {
                self.may_shake_off(id).ok()?;
                Some(Title::ShakeOff(find(&self.conditions, id)?.name.clone()))
            }
            RollKey::Save(attribute) => Some(Title::Save(attribute)),
            RollKey::Check(id) if is_up => Some(Title::Named(find(&self.skills, id)?.name.clone())),
            RollKey::Attempt(Usable::Attack(id)) if is_up => {
                Some(Title::Attack(find(&self.attacks, id)?.name.clone()))
            }
            RollKey::Effect(Usable::Attack(id)) => {
                Some(Title::Damage(find(&self.attacks, id)?.name.clone()))
            }
            RollKey::Effect(Usable::Aid) => Some(Title::RecoverHealth),
            RollKey::Miss(Usable::Attack(id)) => {
                let attack = find(&self.attacks, id)?;
                self.miss_damage(attack).map(|_| Title::Miss(attack.name.clone()))
            }
            RollKey::Attempt(usable) if is_up => {
                let used = self.use_start(usable)?;
                let title =
                    if self.defence_for(usable).is_some() { Title::Attack } else { Title::Named };
                used.attempt.and(used.name).map(title)
            }
            RollKey::Effect(usable) | RollKey::EffectIfHit(usable, _) => {
                self.amount_of(key).and(self.use_start(usable)?.name).map(Title::Named)
            }
            RollKey::Miss(usable) => {
                self.amount_of(key).and(self.use_start(usable)?.name).map(Title::Miss)
            }
            RollKey::AskIfHit(usable, _) => {
                Some(Title::Attack(self.profile.power(usable)?.0.clone()))
            }
            RollKey::Check(_) | RollKey::Attempt(_) => None,
        }
    }

    /// The terms of the roll, if it is a 2d10 roll.
    pub(super) fn terms_of(&self, due: Due<RollKey>) -> Option<Terms> {
        self.terms_by(due, Self::skill_terms)
    }

    /// The same, where those of a skill are worked out by `of_skill`.
    fn terms_by(
        &self,
        Due { key, adjustment, .. }: Due<RollKey>,
        of_skill: fn(&Self, &Skill, RollKind, Adjustment) -> Terms,
    ) -> Option<Terms> {
        Some(match key {
            RollKey::Capacity => self.capacity_terms(adjustment),
            RollKey::Survival => self.survival_terms(adjustment),
            RollKey::ShakeOff(id) => {
                let save = find(&self.conditions, id)?.save?;
                self.save_terms(save, Adjustment { target: Some(SHAKE_OFF_TN), ..adjustment })
            }
            RollKey::Save(attribute) => self.save_terms(Save::Attribute(attribute), adjustment),
            RollKey::Check(id) => {
                of_skill(self, find(&self.skills, id)?, RollKind::Check, adjustment)
            }
            RollKey::Attempt(usable) => {
                let (skill, kind) = match self.use_start(usable)?.attempt? {
                    Attempt::Attack(skill) => (skill, RollKind::Attack),
                    Attempt::Skill(skill) if self.deals_damage(usable) => (skill, RollKind::Attack),
                    Attempt::Skill(skill) => (skill, RollKind::Check),
                    Attempt::Aid => return None,
                };
                of_skill(self, find(&self.skills, skill)?, kind, adjustment)
            }
            RollKey::Harm(_)
            | RollKey::Effect(_)
            | RollKey::Miss(_)
            | RollKey::EffectIfHit(..)
            | RollKey::AskIfHit(..) => return None,
        })
    }

    /// The target number that an ability or an item is always rolled against, if it has one.
    pub(super) fn own_number(&self, usable: Usable) -> Option<i64> {
        self.profile.power(usable)?.2.target_number()
    }

    /// The chance that a use's first roll succeeds, if it has one and its number is known.
    pub(super) fn attempt_chance(&self, usable: Usable, defence: Option<i64>) -> Option<Chance> {
        let target = defence.or(self.own_number(usable));
        let adjustment = Adjustment { target, ..Adjustment::default() };
        self.terms_of(Due::new(RollKey::Attempt(usable), adjustment))?.chance()
    }

    pub(super) fn deals_damage(&self, usable: Usable) -> bool {
        self.profile.gives(usable, EffectKind::Damage)
    }

    /// The defence that an ability or an item is rolled against, if it is rolled against one.
    pub(super) fn defence_for(&self, usable: Usable) -> Option<Attribute> {
        Attribute::named(self.profile.power(usable)?.2.defence()?)
    }

    /// The dice of the roll, if it is a roll for an amount.
    pub(super) fn amount_of(&self, key: RollKey) -> Option<EvaluatedRoll> {
        if let Some((usable, landing)) = key.power_landing() {
            return power_dice(self, usable, landing);
        }
        match key {
            RollKey::Harm(id) => {
                Some(find(&self.conditions, id)?.harm.as_ref()?.roll.clone().into())
            }
            RollKey::Effect(usable) => self.effect_dice(usable),
            RollKey::Miss(Usable::Attack(id)) => self.miss_damage(find(&self.attacks, id)?),
            _ => None,
        }
    }

    /// Whether the roll is for ongoing damage, whose dice that show 1 are gone (U14).
    pub(super) fn is_ongoing(&self, key: RollKey) -> bool {
        let RollKey::Harm(id) = key else { return false };
        find(&self.conditions, id).and_then(Condition::ongoing).is_some()
    }

    pub(super) fn request_of(&self, due: Due<RollKey>) -> Option<RollRequest> {
        if let Some(terms) = self.terms_by(due, Self::skill_favour) {
            let dice = vec![10; 2 + terms.net_favour().unsigned_abs() as usize];
            let forced = matches!(due.key, RollKey::Capacity | RollKey::Survival);
            return Some(RollRequest {
                throw: Some(Throw { sides: dice.clone(), best_faces: dice, sum: Some((2, 20)) }),
                choices: vec![Verdict::Passed.into(), Verdict::Failed.into()],
                forced,
                heal_first: forced,
                aid_first: due.key == RollKey::Survival,
                follows_attempt: false,
            });
        }
        if let Some(request) = self.power_request(due.key) {
            return Some(request);
        }
        let mut throw = self.amount_of(due.key)?.roll.throw();
        if self.is_ongoing(due.key) {
            throw.sum = None;
        }
        let may_have_missed = matches!(due.key, RollKey::Effect(Usable::Attack(_)));
        Some(RollRequest {
            choices: Vec::from_iter(may_have_missed.then(|| Verdict::Missed.into())),
            forced: matches!(due.key, RollKey::Harm(_)),
            follows_attempt: may_have_missed || matches!(due.key, RollKey::Miss(_)),
            ..RollRequest::of(throw)
        })
    }

    pub(super) fn take_answer(
        &mut self,
        due: Due<RollKey>,
        answer: Answer,
        events: &mut EventSink,
    ) -> Result<()> {
        let Some(title) = self.title_of(due.key).filter(|_| answer != Answer::Waive) else {
            return Ok(());
        };
        if let Some(terms) = self.terms_of(due) {
            if let RollKey::Attempt(usable) = due.key {
                pay_for(self, usable, events)?;
            }
            let (success, total) = self.report_check(due, title, terms, answer, events);
            return match due.key {
                RollKey::Attempt(usable) if usable.is_power() => {
                    let is_undecided = success.is_none() || due.adjustment.is_lowest;
                    self.follow_power_roll(usable, success, total.filter(|_| is_undecided), events)
                }
                key => self.follow_check(key, success, events),
            };
        }
        if matches!(due.key, RollKey::AskIfHit(..)) || due.key.power_landing().is_some() {
            return self.take_power_answer(due.key, &answer, events);
        }
        let Some(amount) = self.amount_of(due.key) else { return Ok(()) };
        match due.key {
            RollKey::Harm(id) => return self.suffer(id, answer, events),
            RollKey::Effect(usable) if answer == Answer::Choice(Verdict::Missed.into()) => {
                self.miss(usable, events);
            }
            RollKey::Effect(Usable::Aid) => {
                let (amount, roll) = (Part::sum(&amount.roll.rolled(&answer)), amount.roll);
                events.own(Event::Treated { amount, roll, answer });
            }
            key => {
                let non_lethal = matches!(key, RollKey::Miss(_));
                let hit = Hit { parts: amount.roll.rolled(&answer), non_lethal, ..Hit::default() };
                events.own(Event::Dealt { title, hit, amount, answer });
            }
        }
        Ok(())
    }

    /// An attack turns out to have missed, which for basic melee still deals something (U0).
    pub(super) fn miss(&mut self, usable: Usable, events: &mut EventSink) {
        events.own(Event::Missed);
        self.due.push_first(RollKey::Miss(usable));
    }

    /// Does what a 2d10 roll leads to. Its `success` is `None` where no TN was known.
    fn follow_check(
        &mut self,
        key: RollKey,
        success: Option<bool>,
        events: &mut EventSink,
    ) -> Result<()> {
        match (key, success) {
            (RollKey::Capacity, Some(false)) => {
                self.status = Status::Incapacitated;
                events.own(Event::Collapsed);
                // A full list of conditions must not keep anyone standing.
                self.gain(Condition::prone(), events).ok();
            }
            (RollKey::Survival, Some(false)) => self.fall(events),
            (RollKey::ShakeOff(id), _) => {
                if success == Some(true) {
                    self.shake_off(id, events)?;
                }
                turns::end_turn(self, events)?;
            }
            (RollKey::Attempt(usable), Some(false)) => self.due.push_first(RollKey::Miss(usable)),
            (RollKey::Attempt(usable), _) => self.due.push_first(RollKey::Effect(usable)),
            _ => {}
        }
        Ok(())
    }

    /// Reports a 2d10 roll, and returns whether it succeeded and its total, as far as they are known.
    fn report_check(
        &self,
        due: Due<RollKey>,
        title: Title,
        terms: Terms,
        answer: Answer,
        events: &mut EventSink,
    ) -> (Option<bool>, Option<i64>) {
        let kept = match &answer {
            Answer::Faces(faces, _) => keep_two(faces, terms.net_favour()),
            Answer::Sum(sum) => vec![*sum],
            Answer::Choice(_) | Answer::Waive => {
                let success = answer != Answer::Choice(Verdict::Failed.into());
                events.own(Event::Ruled { title, success });
                return (Some(success), None);
            }
        };
        let (attack, defence) = match due.key {
            RollKey::Attempt(Usable::Attack(id)) => (Some(id), None),
            RollKey::Attempt(usable) => (None, self.defence_for(usable)),
            _ => (None, None),
        };
        let is_lowest = due.adjustment.is_lowest;
        let check = Check { title, attack, defence, is_lowest, answer, kept, terms };
        let outcome = (check.success(), Some(check.total()));
        events.own(Event::Checked(check));
        outcome
    }
}
