//! How the shared rules play this sheet.

use strum::VariantArray;

use super::clock::TickCost;
use super::event::EventSink;
use super::{
    Action, Attribute, Call, DeathClockRefusal, Effort, Event, Health, HitKind, Pool, Sheet, Title,
    abilities,
};
use crate::rules::{
    self, AbilityRules, Answer, Attempt, ConditionId, DiscardEvents, Due, EvaluatedRoll,
    GameCondition, Labelled, MAX_TOTAL, Payload, Playable, Refill, RollRequest, Subject, Usable,
    Use, amount_of_power, begin_use, check_amount, find, remove_conditions_where, require,
    use_of_power,
};

impl Playable for Sheet {
    type Action = Action;
    type Event = Event;
    type Refusal = DeathClockRefusal;
    type Title = Title;

    const ABILITIES: AbilityRules = abilities::RULES;

    fn is_dead(&self) -> bool {
        self.health == Health::Dead
    }

    fn is_at_zero_health(&self) -> bool {
        self.hp() == 0
    }

    fn needs_aid(&self) -> bool {
        self.is_wounded()
    }

    fn play(&mut self, action: &Action, events: &mut EventSink) -> Result<(), DeathClockRefusal> {
        match *action {
            Action::Damage(ref hit) => self.take_hit(hit, events)?,
            Action::Heal(offered) => {
                let done = check_amount(offered)?.min(self.max(Pool::Hp) - self.hp());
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
                require(self.ally.healing.is_some(), DeathClockRefusal::NoAlly)?;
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

    fn fall(&mut self, events: &mut EventSink) {
        self.health = Health::Dead;
        events.shared(rules::Event::Fell(self.profile.fate()));
    }

    fn revive(&mut self, events: &mut EventSink) {
        self.health = Health::Up { hp: 1 };
        events.own(Event::Revived);
        remove_conditions_where(self, GameCondition::harms, events);
    }

    fn before_conditions_act(&mut self, events: &mut EventSink) {
        self.forget_distance();
        self.charge(TickCost::Turn, events);
    }

    fn after_conditions_act(&mut self, _: &mut EventSink) {}

    fn end_battle(&mut self, events: &mut EventSink) {
        self.leave_battle(Refill::Battle, events);
        events.own(Event::BattleEnded { clock_runs: self.is_wounded() });
    }

    fn win_battle(&mut self, events: &mut EventSink) {
        self.end_battle(events);
    }

    fn use_of(&self, usable: Usable) -> Option<Use> {
        match usable {
            Usable::Attack(id) => find(&self.attacks, id).map(|attack| Use {
                name: Some(attack.name.clone()),
                attempt: Some(Attempt::Attack(attack.skill)),
            }),
            Usable::Aid => Some(Use { name: None, attempt: Some(Attempt::Aid) }),
            Usable::Ability(..) | Usable::Item(..) => use_of_power(self, usable),
        }
    }

    fn amount_for(&self, usable: Usable) -> Option<EvaluatedRoll> {
        match usable {
            Usable::Attack(id) => {
                find(&self.attacks, id).map(|attack| attack.damage.evaluated(self))
            }
            Usable::Aid => None,
            Usable::Ability(..) | Usable::Item(..) => amount_of_power(self, usable),
        }
    }

    /// A condition can also lock one ability, or one item (D15).
    fn may_use(&self, usable: Usable) -> Result<(), DeathClockRefusal> {
        self.may_act()?;
        let Some((ability, ..)) = self.profile.power(usable) else { return Ok(()) };
        self.lock_on(usable).map_or(Ok(()), |lock| {
            Err(DeathClockRefusal::AbilityLocked {
                ability: ability.clone(),
                condition: lock.name.clone(),
            })
        })
    }

    fn pay(
        &mut self,
        pool: &str,
        price: i64,
        events: &mut EventSink,
    ) -> Result<(), DeathClockRefusal> {
        self.spend(Pool::named(pool).ok_or(rules::SheetRefusal::NotOnSheet)?, price, events)
    }

    fn action_for(&self, payload: &Payload) -> Option<Action> {
        self.action_for_payload(payload)
    }

    fn attempt_call(usable: Usable) -> Call {
        let effort = match usable {
            Usable::Attack(_) => Effort::Unasked,
            Usable::Aid => Effort::Action,
            // The Wounded have been asked before these begin.
            Usable::Ability(..) | Usable::Item(..) => Effort::Free,
        };
        Call::Attempt(usable, effort)
    }

    fn effect_call(usable: Usable) -> Call {
        Call::Effect(usable, HitKind::Full, Effort::Free)
    }

    fn usable_in(call: Call) -> Option<Usable> {
        match call {
            Call::Attempt(usable, _) | Call::Effect(usable, ..) | Call::Use(usable) => Some(usable),
            _ => None,
        }
    }

    fn harm_call(condition: ConditionId) -> Call {
        Call::Harm(condition)
    }

    fn call(&mut self, subject: Subject, events: &mut EventSink) -> Result<(), DeathClockRefusal> {
        let could_be_action = self.may_act().is_ok();
        let effort = if could_be_action { Effort::Unasked } else { Effort::Free };
        let call = match subject {
            Subject::Use(usable) if usable.aim().is_some() && self.is_wounded() => {
                // Tried first, so that nobody is asked about an ability that they cannot use.
                begin_use(&mut self.clone(), usable, &mut DiscardEvents::default())?;
                events.own(Event::AbilityWaits);
                Some(Call::Use(usable))
            }
            Subject::Use(usable) => return begin_use(self, usable, events).map(drop),
            Subject::Attribute(id) => id.variant().map(|a| Call::Attribute(a, effort)),
            Subject::Skill(id) => find(&self.skills, id).map(|_| Call::Skill(id, effort)),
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
    ) -> Result<(), DeathClockRefusal> {
        self.take_answer(due, answer, events)
    }

    fn finish_creation(&mut self, ids: &mut rules::IdSource) -> Result<(), DeathClockRefusal> {
        self.start_experience(ids)
    }

    fn keep_within_limits(&mut self) {
        self.cap_pools();
    }

    fn check(&self) -> Result<(), DeathClockRefusal> {
        let attributes = self.attributes.iter().map(|score| &score.attribute);
        require(attributes.eq(Attribute::VARIANTS), DeathClockRefusal::AttributesOutOfOrder)?;
        let counts = [self.moved, self.health.spent().unwrap_or(0)];
        require(
            counts.iter().all(|n| (0..=MAX_TOTAL).contains(n)),
            DeathClockRefusal::CountsOutOfRange,
        )?;
        Ok(self.due.check(0)?)
    }
}
