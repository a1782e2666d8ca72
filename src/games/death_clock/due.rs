//! Rolls that are due: what each accepts, and what its answer does.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::event::EventSink;
use super::rolls::{Terms, Totals};
use super::tick_cost::TickCost;
use super::{Attribute, Event, Hit, Outcome, Result, Sheet, Term};
use crate::dice::Roll;
use crate::id::{ChoiceId, ConditionId, SkillId, variants_are};
use crate::list::find;
use crate::rules::abilities::{Attempt, EvaluatedRoll, Landing, Usable};
use crate::rules::combat::{DamageRoll, HitKind, Part};
use crate::rules::procedures::{
    begin_use, effect_request, follow_attempt, pay_for, power_dice, resolve_effect_roll,
    with_changed_aim,
};
use crate::rules::rolls::{Adjustment, Answer, AnswerError, Due, RollRequest, Throw};
use crate::rules::{GameSheet, SheetRefusal};
use crate::text::Text;

/// Whether a roll is the character's action, which the Wounded pay for once it is over (D10).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum CountsAs {
    /// Nobody has said. A Wounded character is asked before the roll.
    Unasked,
    Action,
    Free,
}

/// Which roll is due.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum RollKey {
    Harm(ConditionId),
    Attribute(Attribute, CountsAs),
    Skill(SkillId, CountsAs),
    /// The roll to hit, or to stabilize an ally.
    Attempt(Usable, CountsAs),
    /// The damage of an attack that has hit with this kind of hit, or an ability's amount.
    Effect(Usable, HitKind, CountsAs),
    /// The damage that an ability deals half of, since its roll failed.
    Miss(Usable, CountsAs),
    /// The noted ally tries to stabilize this character.
    Rescue,
    /// A Bullseye's d6.
    #[serde(rename = "Regain")]
    BullseyeHp,
    /// An ability that waits to hear whether it is a Wounded character's action.
    #[serde(rename = "Use")]
    AskIfAction(Usable),
}

impl RollKey {
    /// The ability or the item whose amounts this roll is for, and how its own roll went.
    pub(super) fn power_landing(self) -> Option<(Usable, Landing)> {
        match self {
            Self::Effect(usable, ..) if usable.is_power() => Some((usable, Landing::Hit)),
            Self::Miss(usable, _) => Some((usable, Landing::Miss)),
            _ => None,
        }
    }

    fn counts_as(mut self) -> CountsAs {
        self.counts_as_mut().map_or(CountsAs::Free, |counts_as| *counts_as)
    }

    fn counts_as_mut(&mut self) -> Option<&mut CountsAs> {
        match self {
            Self::Attribute(_, counts_as)
            | Self::Skill(_, counts_as)
            | Self::Attempt(_, counts_as)
            | Self::Effect(_, _, counts_as)
            | Self::Miss(_, counts_as) => Some(counts_as),
            Self::Harm(_) | Self::Rescue | Self::BullseyeHp | Self::AskIfAction(_) => None,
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
    Miss(Text),
    Use(Text),
    Aid,
    Rescue,
    BullseyeHp,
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
    pub(super) fn title_of(&self, key: RollKey) -> Option<Title> {
        match key {
            RollKey::Harm(id) => {
                let condition = find(&self.conditions, id)?;
                let deals_damage = condition.is_in_force() && condition.damage.is_some();
                deals_damage.then(|| Title::Named(condition.name.clone()))
            }
            RollKey::Attribute(attribute, _) => Some(Title::Attribute(attribute)),
            RollKey::Skill(id, _) => Some(Title::Named(find(&self.skills, id)?.name.clone())),
            RollKey::Attempt(usable, _) => {
                let used = self.use_start(usable)?;
                match used.attempt? {
                    Attempt::Attack(_) => used.name.map(Title::Attack),
                    Attempt::Skill(_) => used.name.map(Title::Named),
                    Attempt::Aid => Some(Title::Aid),
                }
            }
            RollKey::Effect(usable, ..) => {
                let title = if usable.is_power() { Title::Named } else { Title::Damage };
                self.effect_dice(usable).and(self.use_start(usable)?.name).map(title)
            }
            RollKey::Miss(usable, _) => {
                self.amount_of(key).and(self.use_start(usable)?.name).map(Title::Miss)
            }
            RollKey::Rescue => {
                (self.is_wounded() && self.ally.healing.is_some()).then_some(Title::Rescue)
            }
            RollKey::BullseyeHp => Some(Title::BullseyeHp),
            RollKey::AskIfAction(usable) => self.use_start(usable)?.name.map(Title::Use),
        }
    }

    /// The terms of the roll, if it is a d20 roll.
    pub(super) fn terms_of(&self, Due { key, adjustment, .. }: Due<RollKey>) -> Option<Terms> {
        let terms = match key {
            RollKey::Attribute(attribute, _) => self.attribute_terms(attribute),
            RollKey::Skill(id, _) => self.skill_terms(find(&self.skills, id)?),
            RollKey::Attempt(usable, _) => match self.use_start(usable)?.attempt? {
                // An attack's Threshold is the target's armour, never the attacker's (D4).
                Attempt::Attack(skill) => {
                    let terms = self.bare_terms(find(&self.skills, skill)?);
                    return Some(terms.adjusted(adjustment, Term::TargetRating));
                }
                Attempt::Skill(skill) => self.skill_terms(find(&self.skills, skill)?),
                Attempt::Aid => self.aid_terms(),
            },
            RollKey::Rescue => self.ally.terms()?,
            RollKey::Harm(_)
            | RollKey::Effect(..)
            | RollKey::Miss(..)
            | RollKey::BullseyeHp
            | RollKey::AskIfAction(_) => return None,
        };
        Some(terms.adjusted(adjustment, Term::Gm))
    }

    /// The numbers that decide a use's first roll against this defence, if it has one.
    pub(super) fn attempt_totals(&self, usable: Usable, defence: Option<i64>) -> Option<Totals> {
        let key = RollKey::Attempt(usable, CountsAs::Free);
        let adjustment = Adjustment { target: defence, ..Adjustment::default() };
        Some(self.terms_of(Due::new(key, adjustment))?.totals())
    }

    /// The dice of the roll, if it is a roll for an amount.
    pub(super) fn amount_of(&self, key: RollKey) -> Option<EvaluatedRoll> {
        match key {
            RollKey::Harm(id) => {
                Some(find(&self.conditions, id)?.damage.as_ref()?.roll.clone().into())
            }
            RollKey::Effect(usable, ..) => self.effect_dice(usable),
            RollKey::Miss(usable, _) => power_dice(self, usable, Landing::Miss),
            RollKey::BullseyeHp => Some(DamageRoll::new(Roll::of(1, 6), None).into()),
            _ => None,
        }
    }

    /// The answer that costs no ticks, if the player must first say whether this is their action.
    pub(super) fn no_cost_answer(&self, key: RollKey) -> Option<Intent> {
        match key {
            RollKey::AskIfAction(_) => Some(Intent::NoAction),
            RollKey::Effect(..) | RollKey::Miss(..) => None,
            _ => (key.counts_as() == CountsAs::Unasked && self.is_wounded())
                .then_some(Intent::JustARoll),
        }
    }

    pub(super) fn request_of(&self, due: Due<RollKey>) -> Option<RollRequest> {
        if let Some(free) = self.no_cost_answer(due.key) {
            let choices = vec![Intent::MyAction.into(), free.into()];
            return Some(RollRequest { choices, ..RollRequest::default() });
        }
        if let Some((usable, landing)) = due.key.power_landing() {
            return effect_request(self, usable, landing);
        }
        if let Some(EvaluatedRoll { roll, .. }) = self.amount_of(due.key) {
            let is_harm = matches!(due.key, RollKey::Harm(_));
            let follows_attempt = matches!(due.key, RollKey::Effect(..));
            return Some(RollRequest {
                // A Bullseye has been rolled, and cannot be left with no effect.
                forced: is_harm || due.key == RollKey::BullseyeHp,
                heal_first: is_harm,
                follows_attempt,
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
        due: Due<RollKey>,
        answer: Answer,
        events: &mut EventSink,
    ) -> Result<()> {
        if let Answer::Choice(choice) = answer
            && let Some(intent) = choice.variant()
        {
            return self.take_intent(due, intent, events);
        }
        let Some(title) = self.title_of(due.key) else { return Ok(()) };
        if answer == Answer::Waive {
            // With its d6 waived, a Bullseye is still as good as an Ace.
            if due.key == RollKey::BullseyeHp {
                self.regain_hp(1, events);
            }
            // Skipping the damage does not take back the roll that came before it.
            if let RollKey::Effect(usable, ..) | RollKey::Miss(usable, _) = due.key
                && self.use_start(usable).is_some_and(|used| used.attempt.is_some())
            {
                self.charge_if_action(due.key, events);
            }
            return Ok(());
        }
        match self.terms_of(due) {
            Some(terms) => self.take_d20(due, title, terms, answer, events),
            None => self.take_amount(due.key, title, answer, events),
        }
    }

    /// Charges for a roll that is over, if it was the action (D10).
    fn charge_if_action(&mut self, key: RollKey, events: &mut EventSink) {
        if key.counts_as() == CountsAs::Action {
            self.charge(TickCost::Action, events);
        }
    }

    fn take_intent(
        &mut self,
        Due { mut key, adjustment, .. }: Due<RollKey>,
        intent: Intent,
        events: &mut EventSink,
    ) -> Result<()> {
        let is_action = intent == Intent::MyAction;
        if let RollKey::AskIfAction(usable) = key {
            let rolls = begin_use(self, usable, events)?;
            let Some(first_roll) = rolls.then(|| self.due.pop_first()).flatten() else {
                if is_action {
                    self.charge(TickCost::Action, events);
                }
                return Ok(());
            };
            key = first_roll.key;
        }
        if let Some(counts_as) = key.counts_as_mut() {
            *counts_as = if is_action { CountsAs::Action } else { CountsAs::Free };
        }
        self.due.push_first_with(key, adjustment);
        Ok(())
    }

    fn take_d20(
        &mut self,
        Due { key, adjustment, .. }: Due<RollKey>,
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
        if let RollKey::Attempt(usable, _) = key {
            pay_for(self, usable, events)?;
        }
        events.own(Event::Rolled { title, outcome, face, terms, answer });
        match key {
            RollKey::Rescue => self.take_aid(outcome, events)?,
            RollKey::Attempt(usable, counts_as)
                if usable.is_power() || (usable != Usable::Aid && outcome >= Outcome::Under) =>
            {
                let (landing, effect) = if outcome >= Outcome::Under {
                    (Landing::Hit, RollKey::Effect(usable, hit_kind(outcome, face), counts_as))
                } else {
                    (Landing::Miss, RollKey::Miss(usable, counts_as))
                };
                if follow_attempt(self, usable, landing, events)? {
                    self.due.push_first_with(effect, adjustment);
                } else {
                    self.charge_if_action(key, events);
                }
            }
            _ => self.charge_if_action(key, events),
        }
        Ok(())
    }

    fn take_amount(
        &mut self,
        key: RollKey,
        title: Title,
        answer: Answer,
        events: &mut EventSink,
    ) -> Result<()> {
        let Some(amount) = self.amount_of(key) else { return Ok(()) };
        let (parts, roll) = (amount.roll.rolled(&answer), amount.roll.clone());
        match (key, title) {
            (RollKey::Effect(usable, hit_kind, counts_as), _) if usable.is_power() => {
                if let Some(turned) = with_changed_aim(usable, &answer) {
                    self.due.push_first(RollKey::Effect(turned, hit_kind, counts_as));
                } else {
                    resolve_effect_roll(self, usable, Landing::Hit, &answer, events)?;
                    self.charge_if_action(key, events);
                }
            }
            (RollKey::Miss(usable, _), _) => {
                resolve_effect_roll(self, usable, Landing::Miss, &answer, events)?;
                self.charge_if_action(key, events);
            }
            (RollKey::Effect(_, hit_kind, _), title) => {
                let hit = Hit { parts, hit_kind, ..Hit::default() };
                events.own(Event::Dealt { title, hit, amount, answer });
                self.charge_if_action(key, events);
            }
            (RollKey::Harm(_), Title::Named(condition)) => {
                events.own(Event::Suffered { condition, parts: parts.clone(), roll, answer });
                self.take_hit(&Hit { parts, ..Hit::default() }, events)?;
            }
            (RollKey::BullseyeHp, _) => {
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
