//! How the shared rules play this sheet.

use strum::VariantArray;

use super::clock::Toll;
use super::event::Sink;
use super::{Action, Attribute, Blow, Call, Effort, Event, Health, Pool, Refusal, Sheet, Title};
use crate::rules::{
    self, Answer, Attempt, ConditionId, Demand, Discard, Due, Effect, Lasting, MAX_TOTAL, Playable,
    Subject, Usable, Use, amount, begin_use, end_where, find, require, same_name,
};

impl Playable for Sheet {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Title = Title;
    /// So much from one pool.
    type Cost = (Pool, i64);

    fn is_dead(&self) -> bool {
        self.health == Health::Dead
    }

    fn is_spent(&self) -> bool {
        self.hp() == 0
    }

    fn needs_aid(&self) -> bool {
        self.is_wounded()
    }

    fn play(&mut self, action: &Action, events: &mut Sink) -> Result<(), Refusal> {
        match *action {
            Action::Damage(ref hit) => self.take_hit(hit, events)?,
            Action::Heal(offered) => {
                let done = amount(offered)?.min(self.max(Pool::Hp) - self.hp());
                events.own(Event::Healed { done, offered });
                self.regain_hp(offered, events);
            }
            Action::Act => {
                events.own(Event::Acted);
                self.spend_action(events)?;
            }
            Action::Move(distance) => self.travel(distance, events)?,
            Action::PutOnHelmet(id) => self.put_on_helmet(id, events)?,
            Action::DropHelmet(id) => self.drop_helmet(id, events)?,
            Action::Spend(pool, price) => {
                events.own(Event::Spent { pool, price });
                self.spend(pool, price, events)?;
            }
            Action::Gain(ref condition) => self.gain(condition.clone(), events)?,
            Action::Remove(id) => self.remove_by_action(id, events)?,
            Action::Trade { condition, pool, price, turns } => {
                self.trade(condition, pool, price, turns, events)?;
            }
            Action::Rescue => {
                self.may_be_stabilized()?;
                require(self.ally.healing.is_some(), Refusal::NoAlly)?;
                self.due.push_last(Call::Rescue);
            }
            Action::Aided(outcome) => self.take_aid(outcome, events)?,
            Action::Rest(ref rest) => self.rest(rest, events)?,
        }
        Ok(())
    }

    fn heals(action: &Action) -> bool {
        matches!(action, Action::Heal(_))
    }

    fn fall(&mut self, events: &mut Sink) {
        self.health = Health::Dead;
        events.shared(rules::Event::Fell(self.profile.fate()));
    }

    fn revive(&mut self, events: &mut Sink) {
        self.health = Health::Up { hp: 1 };
        events.own(Event::Revived);
        end_where(self, Lasting::harms, events);
    }

    fn before_conditions_act(&mut self, events: &mut Sink) {
        self.forget_distance();
        self.charge(Toll::Turn, events);
    }

    fn after_conditions_act(&mut self, _: &mut Sink) {}

    fn end_battle(&mut self, events: &mut Sink) {
        self.leave_battle(events);
        events.own(Event::BattleEnded { clock_runs: self.is_wounded() });
    }

    fn use_of(&self, usable: Usable) -> Option<Use<(Pool, i64)>> {
        match usable {
            Usable::Attack(id) => find(&self.attacks, id).map(|attack| Use {
                name: Some(attack.name.clone()),
                cost: None,
                attempt: Some(Attempt::Attack(attack.skill)),
                effect: Some(Effect::Damage(attack.damage.clone())),
            }),
            Usable::Ability(id) => find(&self.abilities, id).map(|ability| Use {
                name: Some(ability.name.clone()),
                cost: (ability.wp > 0).then_some((Pool::Wp, ability.wp)),
                attempt: None,
                effect: None,
            }),
            Usable::Aid => {
                Some(Use { name: None, cost: None, attempt: Some(Attempt::Aid), effect: None })
            }
        }
    }

    /// An ability need not be an action, so only a lock on it stands in its way (D15).
    fn may_use(&self, usable: Usable) -> Result<(), Refusal> {
        let Usable::Ability(id) = usable else { return self.may_act() };
        let ability = find(&self.abilities, id).ok_or(rules::Refusal::NotOnSheet)?.name.clone();
        let locks = |locked: &rules::Text| same_name(locked, &ability);
        match self.in_force().find(|condition| condition.locks_ability.as_ref().is_some_and(locks))
        {
            Some(lock) => Err(Refusal::AbilityLocked { ability, condition: lock.name.clone() }),
            None => Ok(()),
        }
    }

    fn pay(&mut self, (pool, price): (Pool, i64), events: &mut Sink) -> Result<(), Refusal> {
        self.spend(pool, price, events)
    }

    fn attempt_call(usable: Usable) -> Call {
        Call::Attempt(usable, if usable == Usable::Aid { Effort::Action } else { Effort::Unasked })
    }

    fn effect_call(usable: Usable) -> Call {
        Call::Effect(usable, Blow::Full, Effort::Free)
    }

    fn harm_call(condition: ConditionId) -> Call {
        Call::Harm(condition)
    }

    fn call(&mut self, subject: Subject, events: &mut Sink) -> Result<(), Refusal> {
        let could_be_action = self.may_act().is_ok();
        let effort = if could_be_action { Effort::Unasked } else { Effort::Free };
        let call = match subject {
            Subject::Use(usable @ Usable::Ability(_)) if could_be_action && self.is_wounded() => {
                // Tried first, so that nobody is asked about an ability that they cannot use.
                let mut trial = self.clone();
                begin_use(&mut trial, usable, &mut Discard)?;
                events.own(Event::AbilityWaits { old_wp: self.wp, new_wp: trial.wp });
                Some(Call::Use(usable))
            }
            Subject::Use(usable) => return begin_use(self, usable, events),
            Subject::Attribute(id) => id.variant().map(|a| Call::Attribute(a, effort)),
            Subject::Skill(id) => find(&self.skills, id).map(|_| Call::Skill(id, effort)),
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
        self.cap_pools();
    }

    fn check(&self) -> Result<(), Refusal> {
        let attributes = self.attributes.iter().map(|score| &score.attribute);
        require(attributes.eq(Attribute::VARIANTS), Refusal::AttributesOutOfOrder)?;
        let counts = [self.moved, self.health.spent().unwrap_or(0)];
        require(counts.iter().all(|n| (0..=MAX_TOTAL).contains(n)), Refusal::CountsOutOfRange)?;
        Ok(self.due.check(0)?)
    }
}
