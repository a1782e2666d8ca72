//! How the shared rules play this sheet.

use std::convert::Infallible;

use strum::VariantArray;

use super::event::Sink;
use super::{Action, Attribute, Call, Event, Refusal, Sheet, Status, Title};
use crate::dice::MAX_TYPED;
use crate::rules::{
    self, Answer, Attempt, ConditionId, DamageRoll, Demand, Due, Effect, Playable, Subject, Usable,
    Use, amount, begin_use, find, held, require, turns,
};

impl Playable for Sheet {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Title = Title;
    /// Nothing that this game's characters use has a cost.
    type Cost = Infallible;

    fn is_dead(&self) -> bool {
        self.status == Status::Dead
    }

    fn is_spent(&self) -> bool {
        !self.has_stamina()
    }

    fn needs_aid(&self) -> bool {
        !self.is_dead() && self.hit_points > 0
    }

    fn play(&mut self, action: &Action, events: &mut Sink) -> Result<(), Refusal> {
        match *action {
            Action::Damage(ref hit) => self.take_hit(hit, events)?,
            Action::Heal { amount, payment } => self.heal(amount, payment, events)?,
            Action::RecoverHealth { amount, payment } => {
                self.recover_health(amount, payment, events)?;
            }
            Action::TempStamina { amount: granted, swap: true } => {
                self.swap_temp_stamina(amount(granted)?, events);
            }
            Action::TempStamina { amount: granted, swap: false } => {
                self.offer_temp_stamina(amount(granted)?, events);
            }
            Action::Gain(ref condition) => self.gain(condition.clone(), events)?,
            Action::ShakeOff(id) => {
                self.may_shake_off(id)?;
                self.due.push_last(Call::ShakeOff(id));
            }
            Action::Suffer(id) => {
                require(held(self, id)?.harm.is_some(), Refusal::Harmless)?;
                self.due.push_last(Call::Harm(id));
            }
            Action::Survival => {
                require(self.hit_points > 0, Refusal::NothingToSurvive)?;
                self.call_survival(events);
            }
            Action::Rest(rest) => self.rest(rest, events)?,
            Action::Missed(id) => {
                find(&self.attacks, id).ok_or(rules::Refusal::NotOnSheet)?;
                self.miss(Usable::Attack(id), events);
            }
        }
        Ok(())
    }

    fn heals(action: &Action) -> bool {
        matches!(
            action,
            Action::Heal { .. } | Action::RecoverHealth { .. } | Action::TempStamina { .. }
        )
    }

    fn fall(&mut self, events: &mut Sink) {
        self.status = Status::Dead;
        events.shared(rules::Event::Fell(self.profile.fate()));
    }

    fn revive(&mut self, events: &mut Sink) {
        self.return_to_life(events);
    }

    fn before_conditions_act(&mut self, _: &mut Sink) {}

    fn after_conditions_act(&mut self, events: &mut Sink) {
        self.call_capacity(events);
    }

    fn end_battle(&mut self, events: &mut Sink) {
        turns::leave_battle(self, events);
        events.own(Event::BattleEnded { ongoing: self.ongoing() });
        self.call_survival(events);
    }

    fn use_of(&self, usable: Usable) -> Option<Use<Infallible>> {
        match usable {
            Usable::Attack(id) => find(&self.attacks, id).map(|attack| Use {
                name: Some(attack.name.clone()),
                cost: None,
                attempt: Some(Attempt::Attack(attack.skill)),
                effect: Some(Effect::Damage(self.hit_damage(attack))),
            }),
            Usable::Aid => {
                let effect = Effect::Healing(DamageRoll::new(self.treatment(), None));
                Some(Use { name: None, cost: None, attempt: None, effect: Some(effect) })
            }
            // A feature is only text.
            Usable::Ability(_) => None,
        }
    }

    fn may_use(&self, _: Usable) -> Result<(), Refusal> {
        self.may_act()
    }

    fn pay(&mut self, cost: Infallible, _: &mut Sink) -> Result<(), Refusal> {
        match cost {}
    }

    fn attempt_call(usable: Usable) -> Call {
        Call::Attempt(usable)
    }

    fn effect_call(usable: Usable) -> Call {
        Call::Effect(usable)
    }

    fn harm_call(condition: ConditionId) -> Call {
        Call::Harm(condition)
    }

    fn call(&mut self, subject: Subject, events: &mut Sink) -> Result<(), Refusal> {
        let call = match subject {
            Subject::Use(usable) => return begin_use(self, usable, events),
            Subject::Attribute(id) => id.variant().map(Call::Save),
            Subject::Skill(id) => {
                self.may_check()?;
                find(&self.skills, id).map(|_| Call::Check(id))
            }
        };
        self.due.push_first(call.ok_or(rules::Refusal::NotOnSheet)?);
        Ok(())
    }

    fn title(&self, call: Call) -> Option<Title> {
        self.title_of(call)
    }

    fn demand(&self, due: Due<Call>) -> Option<Demand> {
        self.demand_of(due)
    }

    fn resolve(
        &mut self,
        due: Due<Call>,
        answer: Answer,
        events: &mut Sink,
    ) -> Result<(), Refusal> {
        self.take_answer(due, answer, events)
    }

    fn keep_within_limits(&mut self) {
        self.stamina = self.stamina.min(self.max_stamina);
        self.recoveries = self.recoveries.min(self.max_recoveries);
    }

    fn check(&self) -> Result<(), Refusal> {
        let attributes = self.attributes.iter().map(|score| &score.attribute);
        require(attributes.eq(Attribute::VARIANTS), Refusal::AttributesOutOfOrder)?;
        Ok(self.due.check(-MAX_TYPED)?)
    }
}
