//! How the shared rules play this sheet.

use strum::VariantArray;

use super::event::EventSink;
use super::{Action, Attribute, Call, Event, Sheet, Status, Title, UnboundTalesRefusal, abilities};
use crate::dice::MAX_TYPED;
use crate::rules::{
    self, AbilityRules, Answer, Attempt, ConditionId, DamageRoll, Due, EvaluatedRoll, Payload,
    Playable, Refill, RollRequest, Subject, Usable, Use, amount_of_power, begin_use, check_amount,
    find, find_condition, require, turns, use_of_power,
};

impl Playable for Sheet {
    type Action = Action;
    type Event = Event;
    type Refusal = UnboundTalesRefusal;
    type Title = Title;

    const ABILITIES: AbilityRules = abilities::RULES;

    fn is_dead(&self) -> bool {
        self.status == Status::Dead
    }

    fn is_at_zero_health(&self) -> bool {
        !self.has_stamina()
    }

    fn needs_aid(&self) -> bool {
        !self.is_dead() && self.hit_points > 0
    }

    fn play(&mut self, action: &Action, events: &mut EventSink) -> Result<(), UnboundTalesRefusal> {
        match *action {
            Action::Damage(ref hit) => self.take_hit(hit, events)?,
            Action::Heal { amount, payment } => self.heal(amount, payment, events)?,
            Action::RecoverHealth { amount, payment } => {
                self.recover_health(amount, payment, events)?;
            }
            Action::TempStamina { amount: granted, swap: true } => {
                self.swap_temp_stamina(check_amount(granted)?, events);
            }
            Action::TempStamina { amount: granted, swap: false } => {
                self.offer_temp_stamina(check_amount(granted)?, events);
            }
            Action::Gain(ref condition) => self.gain(condition.clone(), events)?,
            Action::ShakeOff(id) => {
                self.may_shake_off(id)?;
                self.due.push_last(Call::ShakeOff(id));
            }
            Action::Suffer(id) => {
                require(find_condition(self, id)?.harm.is_some(), UnboundTalesRefusal::Harmless)?;
                self.due.push_last(Call::Harm(id));
            }
            Action::Survival => {
                require(self.hit_points > 0, UnboundTalesRefusal::NothingToSurvive)?;
                self.call_survival(events);
            }
            Action::Rest(rest) => self.rest(rest, events)?,
            Action::Upgrade(ref upgrade) => self.upgrade(upgrade, events)?,
            Action::Missed(id) => {
                find(&self.attacks, id).ok_or(rules::SheetRefusal::NotOnSheet)?;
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

    fn fall(&mut self, events: &mut EventSink) {
        self.status = Status::Dead;
        events.shared(rules::Event::Fell(self.profile.fate()));
    }

    fn revive(&mut self, events: &mut EventSink) {
        self.return_to_life(events);
    }

    fn before_conditions_act(&mut self, _: &mut EventSink) {}

    fn after_conditions_act(&mut self, events: &mut EventSink) {
        self.call_capacity(events);
    }

    fn end_battle(&mut self, events: &mut EventSink) {
        turns::leave_battle(self, Refill::Battle, events);
        events.own(Event::BattleEnded { ongoing: self.ongoing() });
        self.call_survival(events);
    }

    fn win_battle(&mut self, events: &mut EventSink) {
        self.end_battle(events);
        self.earn_victory(events);
    }

    fn use_of(&self, usable: Usable) -> Option<Use> {
        match usable {
            Usable::Attack(id) => find(&self.attacks, id).map(|attack| Use {
                name: Some(attack.name.clone()),
                attempt: Some(Attempt::Attack(attack.skill)),
            }),
            Usable::Aid => Some(Use { name: None, attempt: None }),
            Usable::Ability(..) | Usable::Item(..) => use_of_power(self, usable),
        }
    }

    fn amount_for(&self, usable: Usable) -> Option<EvaluatedRoll> {
        match usable {
            Usable::Attack(id) => find(&self.attacks, id).map(|attack| self.hit_damage(attack)),
            Usable::Aid => Some(DamageRoll::new(self.treatment(), None).into()),
            Usable::Ability(..) | Usable::Item(..) => {
                let amount = amount_of_power(self, usable)?;
                Some(if self.deals_damage(usable) {
                    self.with_gnome_penalty(amount)
                } else {
                    amount
                })
            }
        }
    }

    fn may_use(&self, _: Usable) -> Result<(), UnboundTalesRefusal> {
        self.may_act()
    }

    fn pay(
        &mut self,
        pool: &str,
        price: i64,
        events: &mut EventSink,
    ) -> Result<(), UnboundTalesRefusal> {
        self.pay_from(pool, price, events)
    }

    fn action_for(&self, payload: &Payload) -> Option<Action> {
        self.action_for_payload(payload)
    }

    fn attempt_call(usable: Usable) -> Call {
        Call::Attempt(usable)
    }

    fn effect_call(usable: Usable) -> Call {
        Call::Effect(usable)
    }

    fn usable_in(call: Call) -> Option<Usable> {
        match call {
            Call::Attempt(usable) | Call::Effect(usable) | Call::Miss(usable) => Some(usable),
            _ => None,
        }
    }

    fn harm_call(condition: ConditionId) -> Call {
        Call::Harm(condition)
    }

    fn call(
        &mut self,
        subject: Subject,
        events: &mut EventSink,
    ) -> Result<(), UnboundTalesRefusal> {
        let call = match subject {
            Subject::Use(usable) => return begin_use(self, usable, events).map(drop),
            Subject::Attribute(id) => id.variant().map(Call::Save),
            Subject::Skill(id) => {
                self.may_check()?;
                find(&self.skills, id).map(|_| Call::Check(id))
            }
        };
        self.due.push_first(call.ok_or(rules::SheetRefusal::NotOnSheet)?);
        Ok(())
    }

    fn title(&self, call: Call) -> Option<Title> {
        self.title_of(call)
    }

    fn request(&self, due: Due<Call>) -> Option<RollRequest> {
        self.request_of(due)
    }

    fn resolve(
        &mut self,
        due: Due<Call>,
        answer: Answer,
        events: &mut EventSink,
    ) -> Result<(), UnboundTalesRefusal> {
        self.take_answer(due, answer, events)
    }

    fn finish_creation(&mut self, ids: &mut rules::IdSource) -> Result<(), UnboundTalesRefusal> {
        self.grant_choices(ids)
    }

    fn keep_within_limits(&mut self) {
        self.stamina = self.stamina.min(self.max_stamina);
        self.recoveries = self.recoveries.min(self.max_recoveries);
    }

    fn check(&self) -> Result<(), UnboundTalesRefusal> {
        let attributes = self.attributes.iter().map(|score| &score.attribute);
        require(attributes.eq(Attribute::VARIANTS), UnboundTalesRefusal::AttributesOutOfOrder)?;
        self.check_growth()?;
        let is_being_made = self.profile.creation.is_some();
        require(self.choices.is_some() == is_being_made, rules::SheetRefusal::AlreadyMade)?;
        Ok(self.due.check(-MAX_TYPED)?)
    }
}
