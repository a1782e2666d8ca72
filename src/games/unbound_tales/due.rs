//! Rolls that are due: what each accepts, and what its answer does.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::event::EventSink;
use super::rolls::{RollKind, Terms};
use super::{Attribute, Check, Condition, Event, Hit, Result, Save, Sheet, Skill, Status};
use crate::dice::keep_two;
use crate::id::{ChoiceId, ConditionId, SkillId, variants_are};
use crate::list::find;
use crate::rules::GameSheet;
use crate::rules::abilities::{Attempt, EffectKind, EvaluatedRoll, Usable};
use crate::rules::combat::Part;
use crate::rules::procedures::{
    effect_request, follow_attempt, pay_for, take_effect, turns, with_changed_aim,
};
use crate::rules::rolls::{Adjustment, Answer, Due, RollRequest, Throw};
use crate::text::Text;

/// The TN of the save that shakes a condition off (U15).
const SHAKE_OFF_TN: i64 = 12;

/// Which roll is due.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Call {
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
    /// What a basic melee attack deals when it misses.
    Miss(Usable),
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
    #[strum(serialize = "The attack missed")]
    Missed,
}
variants_are!(Verdict => ChoiceId);

impl Sheet {
    /// What the roll is called, or `None` if it no longer applies.
    pub(super) fn title_of(&self, call: Call) -> Option<Title> {
        let is_up = self.status == Status::Up;
        match call {
            Call::Capacity => self.needs_capacity().then_some(Title::Capacity),
            Call::Survival => (self.hit_points > 0).then_some(Title::Survival),
            Call::Harm(id) => {
                let condition = find(&self.conditions, id)?;
                condition.harm.is_some().then(|| Title::Named(condition.name.clone()))
            }
            Call::ShakeOff(id) => {
                self.may_shake_off(id).ok()?;
                Some(Title::ShakeOff(find(&self.conditions, id)?.name.clone()))
            }
            Call::Save(attribute) => Some(Title::Save(attribute)),
            Call::Check(id) if is_up => Some(Title::Named(find(&self.skills, id)?.name.clone())),
            Call::Attempt(Usable::Attack(id)) if is_up => {
                Some(Title::Attack(find(&self.attacks, id)?.name.clone()))
            }
            Call::Effect(Usable::Attack(id)) => {
                Some(Title::Damage(find(&self.attacks, id)?.name.clone()))
            }
            Call::Effect(Usable::Aid) => Some(Title::RecoverHealth),
            Call::Miss(Usable::Attack(id)) => {
                let attack = find(&self.attacks, id)?;
                self.miss_damage(attack).map(|_| Title::Miss(attack.name.clone()))
            }
            Call::Attempt(usable) if is_up => {
                let used = self.use_of(usable)?;
                used.attempt.and(used.name).map(Title::Named)
            }
            Call::Effect(usable) => {
                self.amount_for(usable).and(self.use_of(usable)?.name).map(Title::Named)
            }
            Call::Check(_) | Call::Attempt(_) | Call::Miss(_) => None,
        }
    }

    /// The terms of the roll, if it is a 2d10 roll.
    pub(super) fn terms_of(&self, due: Due<Call>) -> Option<Terms> {
        self.terms_by(due, Self::skill_terms)
    }

    /// The same, where those of a skill are worked out by `of_skill`.
    fn terms_by(
        &self,
        Due { call, adjustment, .. }: Due<Call>,
        of_skill: fn(&Self, &Skill, RollKind, Adjustment) -> Terms,
    ) -> Option<Terms> {
        Some(match call {
            Call::Capacity => self.capacity_terms(adjustment),
            Call::Survival => self.survival_terms(adjustment),
            Call::ShakeOff(id) => {
                let save = find(&self.conditions, id)?.save?;
                self.save_terms(save, Adjustment { target: Some(SHAKE_OFF_TN), ..adjustment })
            }
            Call::Save(attribute) => self.save_terms(Save::Attribute(attribute), adjustment),
            Call::Check(id) => of_skill(self, find(&self.skills, id)?, RollKind::Check, adjustment),
            Call::Attempt(usable) => {
                let (skill, kind) = match self.use_of(usable)?.attempt? {
                    Attempt::Attack(skill) => (skill, RollKind::Attack),
                    Attempt::Skill(skill) if self.deals_damage(usable) => (skill, RollKind::Attack),
                    Attempt::Skill(skill) => (skill, RollKind::Check),
                    Attempt::Aid => return None,
                };
                of_skill(self, find(&self.skills, skill)?, kind, adjustment)
            }
            Call::Harm(_) | Call::Effect(_) | Call::Miss(_) => return None,
        })
    }

    pub(super) fn deals_damage(&self, usable: Usable) -> bool {
        self.profile.effect_of(usable) == Some(EffectKind::Damage)
    }

    /// The dice of the roll, if it is a roll for an amount.
    pub(super) fn amount_of(&self, call: Call) -> Option<EvaluatedRoll> {
        match call {
            Call::Harm(id) => Some(find(&self.conditions, id)?.harm.as_ref()?.roll.clone().into()),
            Call::Effect(usable) => self.amount_for(usable),
            Call::Miss(Usable::Attack(id)) => self.miss_damage(find(&self.attacks, id)?),
            _ => None,
        }
    }

    /// Whether the roll is for ongoing damage, whose dice that show 1 are gone (U14).
    pub(super) fn is_ongoing(&self, call: Call) -> bool {
        let Call::Harm(id) = call else { return false };
        find(&self.conditions, id).and_then(Condition::ongoing).is_some()
    }

    pub(super) fn request_of(&self, due: Due<Call>) -> Option<RollRequest> {
        if let Some(terms) = self.terms_by(due, Self::skill_favour) {
            let dice = vec![10; 2 + terms.net_favour().unsigned_abs() as usize];
            let forced = matches!(due.call, Call::Capacity | Call::Survival);
            return Some(RollRequest {
                throw: Some(Throw { sides: dice.clone(), best_faces: dice, sum: Some((2, 20)) }),
                choices: vec![Verdict::Passed.into(), Verdict::Failed.into()],
                forced,
                heal_first: forced,
                aid_first: due.call == Call::Survival,
                follows_attack: false,
            });
        }
        if let Call::Effect(usable @ (Usable::Ability(..) | Usable::Item(..))) = due.call {
            return effect_request(self, usable);
        }
        let mut throw = self.amount_of(due.call)?.roll.throw();
        if self.is_ongoing(due.call) {
            throw.sum = None;
        }
        let may_have_missed = matches!(due.call, Call::Effect(Usable::Attack(_)));
        Some(RollRequest {
            choices: Vec::from_iter(may_have_missed.then(|| Verdict::Missed.into())),
            forced: matches!(due.call, Call::Harm(_)),
            follows_attack: may_have_missed || matches!(due.call, Call::Miss(_)),
            ..RollRequest::of(throw)
        })
    }

    pub(super) fn take_answer(
        &mut self,
        due: Due<Call>,
        answer: Answer,
        events: &mut EventSink,
    ) -> Result<()> {
        let Some(title) = self.title_of(due.call).filter(|_| answer != Answer::Waive) else {
            return Ok(());
        };
        if let Some(terms) = self.terms_of(due) {
            if let Call::Attempt(usable) = due.call {
                pay_for(self, usable, events)?;
            }
            let success = report_check(due.call, title, terms, answer, events);
            return self.follow_check(due.call, success, events);
        }
        let Some(amount) = self.amount_of(due.call) else { return Ok(()) };
        match due.call {
            Call::Harm(id) => return self.suffer(id, answer, events),
            Call::Effect(usable @ (Usable::Ability(..) | Usable::Item(..))) => {
                match with_changed_aim(usable, &answer) {
                    Some(turned) => self.due.push_first(Call::Effect(turned)),
                    None => take_effect(self, usable, answer, events)?,
                }
            }
            Call::Effect(usable) if answer == Answer::Choice(Verdict::Missed.into()) => {
                self.miss(usable, events);
            }
            Call::Effect(Usable::Aid) => {
                let (amount, roll) = (Part::sum(&amount.roll.rolled(&answer)), amount.roll);
                events.own(Event::Treated { amount, roll, answer });
            }
            call => {
                let non_lethal = matches!(call, Call::Miss(_));
                let hit = Hit { parts: amount.roll.rolled(&answer), non_lethal, ..Hit::default() };
                events.own(Event::Dealt { title, hit, amount, answer });
            }
        }
        Ok(())
    }

    /// An attack turns out to have missed, which for basic melee still deals something (U0).
    pub(super) fn miss(&mut self, usable: Usable, events: &mut EventSink) {
        events.own(Event::Missed);
        self.due.push_first(Call::Miss(usable));
    }

    /// Does what a 2d10 roll leads to. Its `success` is `None` where no TN was known.
    fn follow_check(
        &mut self,
        call: Call,
        success: Option<bool>,
        events: &mut EventSink,
    ) -> Result<()> {
        match (call, success) {
            (Call::Capacity, Some(false)) => {
                self.status = Status::Incapacitated;
                events.own(Event::Collapsed);
                // A full list of conditions must not keep anyone standing.
                self.gain(Condition::prone(), events).ok();
            }
            (Call::Survival, Some(false)) => self.fall(events),
            (Call::ShakeOff(id), _) => {
                if success == Some(true) {
                    self.shake_off(id, events)?;
                }
                turns::end_turn(self, events)?;
            }
            (Call::Attempt(usable), Some(false)) => self.due.push_first(Call::Miss(usable)),
            (Call::Attempt(usable), _) => {
                let has_dice_to_roll = follow_attempt(self, usable, events)?;
                if has_dice_to_roll {
                    self.due.push_first(Call::Effect(usable));
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// Reports a 2d10 roll, and returns whether it succeeded, if that is known.
fn report_check(
    call: Call,
    title: Title,
    terms: Terms,
    answer: Answer,
    events: &mut EventSink,
) -> Option<bool> {
    let kept = match &answer {
        Answer::Faces(faces, _) => keep_two(faces, terms.net_favour()),
        Answer::Sum(sum) => vec![*sum],
        Answer::Choice(_) | Answer::Waive => {
            let success = answer != Answer::Choice(Verdict::Failed.into());
            events.own(Event::Ruled { title, success });
            return Some(success);
        }
    };
    let attack = if let Call::Attempt(Usable::Attack(id)) = call { Some(id) } else { None };
    let check = Check { title, attack, answer, kept, terms };
    let success = check.success();
    events.own(Event::Checked(check));
    success
}
