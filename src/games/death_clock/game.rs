//! Plugs this game in. Longer rules are in the files named for them.

use strum::VariantArray;

use super::event::EventSink;
use super::tick_cost::TickCost;
use super::{
    Action, Attribute, BuiltInType, Condition, CountsAs, DeathClockRefusal, Event, Health, Hit,
    Pool, Result, RollKey, Sheet, Title, companions, foes, ready_made, rulebook,
};
use crate::dice::MAX_TOTAL;
use crate::form::Form;
use crate::id::{AttackId, AttributeId, ConditionId, IdSource, Labelled};
use crate::list::find;
use crate::rules::abilities::{
    Attempt, EvaluatedRoll, Glossary, Landing, Operand, Payload, Refill, Subject, Usable, UseStart,
};
use crate::rules::combat::{
    Blow, DamageType, GameCondition, Glance, HitKind, Part, PerBlow, Wellbeing,
};
use crate::rules::procedures::{
    begin_use, power_dice, remove_conditions_where, use_start_of_power,
};
use crate::rules::rolls::{Answer, Due, RollPrompt, RollRequest};
use crate::rules::sheet::{Figure, Guide, Stage};
use crate::rules::{
    self, DiscardEvents, GameSheet, Rulebook, SheetRefusal, check_amount, shared_fields,
};
use crate::text::{Text, join};
use crate::util::require;

impl GameSheet for Sheet {
    const RULEBOOK: Rulebook = rulebook::RULEBOOK;

    type Condition = Condition;
    type RollKey = RollKey;
    type Action = Action;
    type Event = Event;
    type Refusal = DeathClockRefusal;
    type Title = Title;

    shared_fields!();

    fn start_creation() -> Self {
        Self::at_start_of_creation()
    }

    fn ready_made() -> Self {
        ready_made::ready_made()
    }

    fn companions() -> Vec<Self> {
        companions::companions()
    }

    fn quick_foe() -> Self {
        foes::quick_foe()
    }

    fn stock_foes() -> Vec<Self> {
        foes::stock_foes()
    }

    fn is_dead(&self) -> bool {
        self.health == Health::Dead
    }

    fn is_at_zero_health(&self) -> bool {
        self.hp() == 0
    }

    fn needs_aid(&self) -> bool {
        self.is_wounded()
    }

    fn play(&mut self, action: &Action, events: &mut EventSink) -> Result<()> {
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
                self.due.push_last(RollKey::Rescue);
            }
            Action::Aided(outcome) => self.take_aid(outcome, events)?,
            Action::Rest(ref rest) => self.rest(rest, events)?,
        }
        Ok(())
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

    fn end_battle(&mut self, _: bool, events: &mut EventSink) {
        self.leave_battle(Refill::Battle, events);
        events.own(Event::BattleEnded { clock_runs: self.is_wounded() });
    }

    fn use_start(&self, usable: Usable) -> Option<UseStart> {
        match usable {
            Usable::Attack(id) => find(&self.attacks, id).map(|attack| UseStart {
                name: Some(attack.name.clone()),
                attempt: Some(Attempt::Attack(attack.skill)),
            }),
            Usable::Aid => Some(UseStart { name: None, attempt: Some(Attempt::Aid) }),
            Usable::Ability(..) | Usable::Item(..) => use_start_of_power(self, usable),
        }
    }

    fn effect_dice(&self, usable: Usable) -> Option<EvaluatedRoll> {
        match usable {
            Usable::Attack(id) => {
                find(&self.attacks, id).map(|attack| attack.damage.evaluated(self))
            }
            Usable::Aid => None,
            Usable::Ability(..) | Usable::Item(..) => power_dice(self, usable, Landing::Hit),
        }
    }

    fn miss_dice(&self, _: Usable) -> Option<EvaluatedRoll> {
        None
    }

    fn as_dealt(&self, damage: EvaluatedRoll) -> EvaluatedRoll {
        damage
    }

    /// A condition can also lock one ability, or one item (D15).
    fn may_use(&self, usable: Usable) -> Result<()> {
        self.may_act()?;
        let Some((ability, ..)) = self.profile.power(usable) else { return Ok(()) };
        self.lock_on(usable).map_or(Ok(()), |lock| {
            Err(DeathClockRefusal::AbilityLocked {
                ability: ability.clone(),
                condition: lock.name.clone(),
            })
        })
    }

    fn may_pay(&self, pool: &str, price: i64) -> Result<()> {
        self.may_spend(Pool::named(pool).ok_or(SheetRefusal::NotOnSheet)?, price)
    }

    fn pay(&mut self, pool: &str, price: i64, events: &mut EventSink) -> Result<()> {
        self.spend(Pool::named(pool).ok_or(SheetRefusal::NotOnSheet)?, price, events)
    }

    fn action_for(&self, payload: &Payload) -> Option<Action> {
        self.action_for_payload(payload)
    }

    fn attempt_roll(usable: Usable) -> RollKey {
        let counts_as = match usable {
            Usable::Attack(_) => CountsAs::Unasked,
            Usable::Aid => CountsAs::Action,
            // The Wounded have been asked before these begin.
            Usable::Ability(..) | Usable::Item(..) => CountsAs::Free,
        };
        RollKey::Attempt(usable, counts_as)
    }

    fn effect_roll(usable: Usable) -> RollKey {
        RollKey::Effect(usable, HitKind::Full, CountsAs::Free)
    }

    fn usable_in(key: RollKey) -> Option<Usable> {
        match key {
            RollKey::Attempt(usable, _)
            | RollKey::Effect(usable, ..)
            | RollKey::Miss(usable, _)
            | RollKey::AskIfAction(usable) => Some(usable),
            _ => None,
        }
    }

    fn harm_roll(condition: ConditionId) -> RollKey {
        RollKey::Harm(condition)
    }

    fn begin(&mut self, subject: Subject, events: &mut EventSink) -> Result<()> {
        let could_be_action = self.may_act().is_ok();
        let counts_as = if could_be_action { CountsAs::Unasked } else { CountsAs::Free };
        let key = match subject {
            Subject::Use(usable) if usable.is_power() && self.is_wounded() => {
                // Tried first, so that nobody is asked about an ability that they cannot use.
                begin_use(&mut self.clone(), usable, &mut DiscardEvents::default())?;
                events.own(Event::AbilityWaits);
                Some(RollKey::AskIfAction(usable))
            }
            Subject::Use(usable) => return begin_use(self, usable, events).map(drop),
            Subject::Attribute(id) => id.variant().map(|a| RollKey::Attribute(a, counts_as)),
            Subject::Skill(id) => find(&self.skills, id).map(|_| RollKey::Skill(id, counts_as)),
        };
        self.due.push_first(key.ok_or(SheetRefusal::NotOnSheet)?);
        Ok(())
    }

    fn title(&self, key: RollKey) -> Option<Title> {
        self.title_of(key)
    }

    fn request(&self, due: Due<RollKey>) -> Option<RollRequest> {
        self.request_of(due)
    }

    fn resolve(&mut self, due: Due<RollKey>, answer: Answer, events: &mut EventSink) -> Result<()> {
        self.take_answer(due, answer, events)
    }

    fn finish_creation(&mut self, ids: &mut IdSource) -> Result<()> {
        self.start_experience(ids)
    }

    fn keep_within_limits(&mut self) {
        self.cap_pools();
    }

    fn check(&self) -> Result<()> {
        let attributes = self.attributes.iter().map(|score| &score.attribute);
        require(attributes.eq(Attribute::VARIANTS), DeathClockRefusal::AttributesOutOfOrder)?;
        let counts = [self.moved, self.health.spent().unwrap_or(0)];
        require(
            counts.iter().all(|n| (0..=MAX_TOTAL).contains(n)),
            DeathClockRefusal::CountsOutOfRange,
        )?;
        Ok(require(self.due.is_valid(0), SheetRefusal::DueOutOfRange)?)
    }

    fn roll_attributes(&mut self, answer: &Answer, events: &mut EventSink) -> Result<()> {
        self.take_rolled_scores(answer, events)
    }

    fn operand(&self, operand: &Operand) -> Option<(Text, i64)> {
        match operand {
            Operand::Skill(id) => {
                find(&self.skills, *id).map(|skill| (skill.name.clone(), self.level(skill)))
            }
            Operand::Stat(name) => Some((name.clone(), self.score(Attribute::named(name)?))),
        }
    }

    fn odds_after_harm(&self) -> Option<Event> {
        None
    }

    fn is_standing(&self) -> bool {
        self.hp() > 0
    }

    fn health_left(&self) -> i64 {
        self.hp()
    }

    fn max_health(&self) -> i64 {
        self.max(Pool::Hp)
    }

    fn distance_from_death(&self) -> i64 {
        self.time_left().unwrap_or(i64::MAX)
    }

    fn wellbeing(&self) -> Wellbeing {
        match self.health {
            Health::Up { hp } if hp < self.max(Pool::Hp) => Wellbeing::Hurt,
            Health::Up { .. } => Wellbeing::Unhurt,
            Health::Wounded { .. } => Wellbeing::AtRisk,
            Health::Stabilized { .. } => Wellbeing::Down,
            Health::Dead => Wellbeing::Dead,
        }
    }

    fn time_left(&self) -> Option<i64> {
        self.ticks().filter(|_| self.is_wounded())
    }

    fn attacks(&self) -> Vec<(AttackId, Text)> {
        let carried = self.attacks.iter().filter(|attack| !attack.at_camp);
        carried.map(|attack| (attack.id, attack.name.clone())).collect()
    }

    fn defence_named_by(&self, _: Usable) -> Option<AttributeId> {
        None
    }

    fn defence(&self, _: Option<AttributeId>) -> i64 {
        self.armor_rating().total()
    }

    fn chance_to_hit(&self, usable: Usable, defence: Option<i64>) -> Option<String> {
        let roll = self.attempt_totals(usable, defence)?;
        let (any, full) = (roll.success(), roll.full_success());
        Some(if usable.is_power() {
            format!("{any} to work")
        } else if full < any {
            format!("{any} to hit\n{full} in full")
        } else {
            format!("{any} to hit")
        })
    }

    /// An ability's damage is no attack, so a roll under the Threshold does not lessen it.
    fn blow_odds(&self, usable: Usable, defence: Option<i64>) -> PerBlow {
        let roll = self.attempt_totals(usable, defence);
        let any = roll.map_or(1.0, |roll| roll.success().0);
        let hit = roll.filter(|_| !usable.is_power()).map_or(any, |roll| roll.full_success().0);
        PerBlow { hit, glancing: any - hit, miss: 1.0 - any }
    }

    fn impairment(&self) -> Option<i64> {
        self.conditions.is_empty().then_some(0)
    }

    fn damage_taken(&self, parts: Vec<Part>, blow: Blow) -> i64 {
        let hit_kind = if blow == Blow::Glancing { HitKind::Half } else { HitKind::Full };
        self.damage_ledger(&Hit { parts, hit_kind, ..Hit::default() }).total()
    }

    fn set_health_to_max(&mut self) {
        self.health = Health::Up { hp: self.max(Pool::Hp) };
    }

    fn restore_fully(&mut self) {
        self.fill_pools();
        self.forget_distance();
    }

    fn bare_action() -> Option<Action> {
        Some(Action::Act)
    }

    fn may_pay_as_patient(&self) -> Result<()> {
        Ok(())
    }

    fn glance(&self) -> Glance {
        self.at_a_glance()
    }

    fn description(&self) -> Option<String> {
        Some(join([&self.ancestry, &self.profession], " ")).filter(|words| !words.is_empty())
    }

    fn figures(&self) -> Vec<Figure> {
        self.all_figures()
    }

    fn prompt(&self, due: Due<RollKey>) -> Option<RollPrompt> {
        self.prompt_for(due)
    }

    fn glossary(&self) -> Glossary {
        self.names()
    }

    fn guide(&self, stage: Stage) -> Guide {
        self.guide_for(stage)
    }

    fn form(&mut self, form: &mut Form) {
        self.describe(form);
    }

    fn damage_types(&self) -> Vec<DamageType> {
        let defended = self.defences.iter().filter_map(|defence| defence.damage_type.as_ref());
        DamageType::in_order_of_use::<BuiltInType>(defended)
    }

    fn injury(&self) -> Option<String> {
        None
    }

    fn unplayed_damage(&self) -> Option<String> {
        None
    }

    fn clear_temporary_effects(&mut self) {
        self.conditions.clear();
    }

    fn aid_rating(&self) -> (f64, String) {
        let chance = self.aid_terms().totals().success();
        (chance.0, format!("{chance} this try"))
    }
}
