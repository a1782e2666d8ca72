//! Rolls that are due: what each accepts, and what its answer does.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::event::EventSink;
use super::rolls::Terms;
use super::tick_cost::TickCost;
use super::{Attribute, Event, Hit, Outcome, Result, Sheet, Term};
use crate::dice::Roll;
use crate::id::{ChoiceId, ConditionId, SkillId, variants_are};
use crate::list::find;
use crate::rules::abilities::{Attempt, EvaluatedRoll, Usable};
use crate::rules::combat::{DamageRoll, HitKind, Part};
use crate::rules::procedures::{
    begin_use, effect_request, follow_attempt, pay_for, take_effect, with_changed_aim,
};
use crate::rules::rolls::{Answer, AnswerError, Due, RollRequest, Throw};
use crate::rules::{GameSheet, SheetRefusal};
use crate::text::Text;

/// Whether a roll is the character's action, which the Wounded pay for once it is over (D10).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effort {
    /// Nobody has said. A Wounded character is asked before the roll.
    Unasked,
    Action,
    Free,
}

/// Which roll is due.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Call {
    Harm(ConditionId),
    Attribute(Attribute, Effort),
    Skill(SkillId, Effort),
    /// The roll to hit, or to stabilize an ally.
    Attempt(Usable, Effort),
    /// The damage of an attack that has hit with this kind of hit, or an ability's amount.
    Effect(Usable, HitKind, Effort),
    /// The noted ally tries to stabilize this character.
    Rescue,
    /// A Bullseye's d6.
    Regain,
    /// An ability that waits to hear whether it is a Wounded character's action.
    Use(Usable),
}

impl Call {
    fn effort(mut self) -> Effort {
        self.effort_mut().map_or(Effort::Free, |effort| *effort)
    }

    fn effort_mut(&mut self) -> Option<&mut Effort> {
        match self {
            Self::Attribute(_, effort)
            | Self::Skill(_, effort)
            | Self::Attempt(_, effort)
            | Self::Effect(_, _, effort) => Some(effort),
            Self::Harm(_) | Self::Rescue | Self::Regain | Self::Use(_) => None,
        }
    }
}

/// What a roll is called.
#[derive(Debug, Clone, PartialEq)]
pub enum Title {
    /// The roll of a skill or a condition, by its name.
    Named(Text),
    Attribute(Attribute),
    Attack(Text),
    Damage(Text),
    Use(Text),
    Aid,
    Rescue,
    Regain,
}

/// The answers to whether something is a Wounded character's action (D10).
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Intent {
    #[strum(serialize = "It is my action")]
    MyAction,
    #[strum(serialize = "Just a roll")]
    JustARoll,
    #[strum(serialize = "It is not an action")]
    NoAction,
}
variants_are!(Intent => ChoiceId);

impl Sheet {
    /// What the roll is called, or `None` if it no longer applies.
    pub(super) fn title_of(&self, call: Call) -> Option<Title> {
        match call {
            Call::Harm(id) => {
                let condition = find(&self.conditions, id)?;
                let falls = condition.is_in_force() && condition.damage.is_some();
                falls.then(|| Title::Named(condition.name.clone()))
            }
            Call::Attribute(attribute, _) => Some(Title::Attribute(attribute)),
            Call::Skill(id, _) => Some(Title::Named(find(&self.skills, id)?.name.clone())),
            Call::Attempt(usable, _) => {
                let used = self.use_of(usable)?;
                match used.attempt? {
                    Attempt::Attack(_) => used.name.map(Title::Attack),
                    Attempt::Skill(_) => used.name.map(Title::Named),
                    Attempt::Aid => Some(Title::Aid),
                }
            }
            Call::Effect(usable, ..) => {
                let title = if usable.aim().is_some() { Title::Named } else { Title::Damage };
                self.amount_for(usable).and(self.use_of(usable)?.name).map(title)
            }
            Call::Rescue => {
                (self.is_wounded() && self.ally.healing.is_some()).then_some(Title::Rescue)
            }
            Call::Regain => Some(Title::Regain),
            Call::Use(usable) => self.use_of(usable)?.name.map(Title::Use),
        }
    }

    /// The terms of the roll, if it is a d20 roll.
    pub(super) fn terms_of(&self, Due { call, adjustment, .. }: Due<Call>) -> Option<Terms> {
        let terms = match call {
            Call::Attribute(attribute, _) => self.attribute_terms(attribute),
            Call::Skill(id, _) => self.skill_terms(find(&self.skills, id)?),
            Call::Attempt(usable, _) => match self.use_of(usable)?.attempt? {
                // An attack's Threshold is the target's armour, never the attacker's (D4).
                Attempt::Attack(skill) => {
                    let terms = self.bare_terms(find(&self.skills, skill)?);
                    return Some(terms.adjusted(adjustment, Term::TargetRating));
                }
                Attempt::Skill(skill) => self.skill_terms(find(&self.skills, skill)?),
                Attempt::Aid => self.aid_terms(),
            },
            Call::Rescue => self.ally.terms()?,
            Call::Harm(_) | Call::Effect(..) | Call::Regain | Call::Use(_) => return None,
        };
        Some(terms.adjusted(adjustment, Term::Gm))
    }

    /// The dice of the roll, if it is a roll for an amount.
    pub(super) fn amount_of(&self, call: Call) -> Option<EvaluatedRoll> {
        match call {
            Call::Harm(id) => {
                Some(find(&self.conditions, id)?.damage.as_ref()?.roll.clone().into())
            }
            Call::Effect(usable, ..) => self.amount_for(usable),
            Call::Regain => Some(DamageRoll::new(Roll::of(1, 6), None).into()),
            _ => None,
        }
    }

    /// The answer that costs no ticks, if the player must first say whether this is their action.
    pub(super) fn free_intent(&self, call: Call) -> Option<Intent> {
        match call {
            Call::Use(_) => Some(Intent::NoAction),
            Call::Effect(..) => None,
            _ => {
                (call.effort() == Effort::Unasked && self.is_wounded()).then_some(Intent::JustARoll)
            }
        }
    }

    pub(super) fn request_of(&self, due: Due<Call>) -> Option<RollRequest> {
        if let Some(free) = self.free_intent(due.call) {
            let choices = vec![Intent::MyAction.into(), free.into()];
            return Some(RollRequest { choices, ..RollRequest::default() });
        }
        if let Call::Effect(usable @ (Usable::Ability(..) | Usable::Item(..)), ..) = due.call {
            return effect_request(self, usable);
        }
        if let Some(EvaluatedRoll { roll, .. }) = self.amount_of(due.call) {
            let is_harm = matches!(due.call, Call::Harm(_));
            let follows_attack = matches!(due.call, Call::Effect(..));
            return Some(RollRequest {
                // A Bullseye has been rolled, and cannot be left with no effect.
                forced: is_harm || due.call == Call::Regain,
                heal_first: is_harm,
                follows_attack,
                ..RollRequest::of(roll.throw())
            });
        }
        let dice = self.terms_of(due)?.totals().dice();
        // The best face is a 1, which is never a Botch.
        let throw = Throw { sides: vec![20; dice], best_faces: vec![1; dice], sum: None };
        Some(RollRequest {
            choices: Outcome::VARIANTS.iter().rev().map(|&outcome| outcome.into()).collect(),
            ..RollRequest::of(throw)
        })
    }

    pub(super) fn take_answer(
        &mut self,
        due: Due<Call>,
        answer: Answer,
        events: &mut EventSink,
    ) -> Result<()> {
        if let Answer::Choice(choice) = answer
            && let Some(intent) = choice.variant()
        {
            return self.take_intent(due, intent, events);
        }
        let Some(title) = self.title_of(due.call) else { return Ok(()) };
        if answer == Answer::Waive {
            // With its d6 waived, a Bullseye is still as good as an Ace.
            if due.call == Call::Regain {
                self.regain_hp(1, events);
            }
            // Skipping the damage does not take back the roll that came before it.
            if let Call::Effect(usable, ..) = due.call
                && self.use_of(usable).is_some_and(|used| used.attempt.is_some())
            {
                self.finish(due.call, events);
            }
            return Ok(());
        }
        match self.terms_of(due) {
            Some(terms) => self.take_d20(due, title, terms, answer, events),
            None => self.take_amount(due.call, title, answer, events),
        }
    }

    /// Charges for a roll that is over, if it was the action (D10).
    fn finish(&mut self, call: Call, events: &mut EventSink) {
        if call.effort() == Effort::Action {
            self.charge(TickCost::Action, events);
        }
    }

    fn take_intent(
        &mut self,
        Due { mut call, adjustment, .. }: Due<Call>,
        intent: Intent,
        events: &mut EventSink,
    ) -> Result<()> {
        let is_action = intent == Intent::MyAction;
        if let Call::Use(usable) = call {
            let rolls = begin_use(self, usable, events)?;
            let Some(first_roll) = rolls.then(|| self.due.pop_first()).flatten() else {
                if is_action {
                    self.charge(TickCost::Action, events);
                }
                return Ok(());
            };
            call = first_roll.call;
        }
        if let Some(effort) = call.effort_mut() {
            *effort = if is_action { Effort::Action } else { Effort::Free };
        }
        self.due.push_first_with(call, adjustment);
        Ok(())
    }

    fn take_d20(
        &mut self,
        Due { call, adjustment, .. }: Due<Call>,
        title: Title,
        terms: Terms,
        answer: Answer,
        events: &mut EventSink,
    ) -> Result<()> {
        let (outcome, face) = match &answer {
            Answer::Faces(faces, _) => terms.totals().outcome(faces).unzip(),
            Answer::Choice(choice) => (choice.variant(), None),
            Answer::Sum(_) | Answer::Waive => (None, None),
        };
        let outcome = outcome.ok_or(SheetRefusal::Answer(AnswerError::NeedsFaces))?;
        if let Call::Attempt(usable, _) = call {
            pay_for(self, usable, events)?;
        }
        events.own(Event::Rolled { title, outcome, face, terms, answer });
        match call {
            Call::Rescue => self.take_aid(outcome, events)?,
            Call::Attempt(usable, effort) if usable != Usable::Aid && outcome >= Outcome::Under => {
                if follow_attempt(self, usable, events)? {
                    let effect = Call::Effect(usable, hit_kind(outcome, face), effort);
                    self.due.push_first_with(effect, adjustment);
                } else {
                    self.finish(call, events);
                }
            }
            _ => self.finish(call, events),
        }
        Ok(())
    }

    fn take_amount(
        &mut self,
        call: Call,
        title: Title,
        answer: Answer,
        events: &mut EventSink,
    ) -> Result<()> {
        let Some(amount) = self.amount_of(call) else { return Ok(()) };
        let (parts, roll) = (amount.roll.rolled(&answer), amount.roll.clone());
        match (call, title) {
            (Call::Effect(usable, hit_kind, effort), _) if usable.aim().is_some() => {
                if let Some(turned) = with_changed_aim(usable, &answer) {
                    self.due.push_first(Call::Effect(turned, hit_kind, effort));
                } else {
                    take_effect(self, usable, answer, events)?;
                    self.finish(call, events);
                }
            }
            (Call::Effect(_, hit_kind, _), title) => {
                let hit = Hit { parts, hit_kind, ..Hit::default() };
                events.own(Event::Dealt { title, hit, amount, answer });
                self.finish(call, events);
            }
            (Call::Harm(_), Title::Named(condition)) => {
                events.own(Event::Suffered { condition, parts: parts.clone(), roll, answer });
                self.take_hit(&Hit { parts, ..Hit::default() }, events)?;
            }
            (Call::Regain, _) => {
                let amount = Part::sum(&parts);
                events.own(Event::Regained { amount, roll, answer });
                self.regain_hp(amount, events);
            }
            _ => {}
        }
        Ok(())
    }
}

/// How an attack that hit meets armour. With the die's face, the target's own armour decides (D6).
fn hit_kind(outcome: Outcome, face: Option<i64>) -> HitKind {
    match (outcome, face) {
        (Outcome::Under | Outcome::Success, Some(face)) => HitKind::AttackRoll(face),
        (Outcome::Under, None) => HitKind::Half,
        _ => HitKind::Full,
    }
}
