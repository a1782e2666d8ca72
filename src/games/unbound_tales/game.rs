//! Plugs this game in. Longer rules are in the files named for them.

use strum::VariantArray;

use super::abilities::{LEVEL, VICTORIES};
use super::event::EventSink;
use super::{
    Action, Attribute, BuiltInType, Condition, Event, Hit, Result, RollKey, Sheet, Status, Title,
    UnboundTalesRefusal, companions, foes, ready_made, rulebook,
};
use crate::dice::MAX_TYPED;
use crate::form::Form;
use crate::id::{AttackId, AttributeId, ConditionId, IdSource, Labelled};
use crate::list::find;
use crate::rules::abilities::{
    Attempt, EvaluatedRoll, Glossary, Landing, Operand, Payload, Refill, Subject, Usable, UseStart,
};
use crate::rules::combat::{Blow, DamageRoll, DamageType, Glance, Part, PerBlow, Wellbeing};
use crate::rules::procedures::{begin_use, find_condition, power_dice, turns, use_start_of_power};
use crate::rules::rolls::{Answer, Due, RollPrompt, RollRequest};
use crate::rules::sheet::{Figure, Guide, Stage};
use crate::rules::{self, GameSheet, Rulebook, SheetRefusal, check_amount, shared_fields};
use crate::text::{Text, join, join_some, pluralize};
use crate::util::require;

impl GameSheet for Sheet {
    const RULEBOOK: Rulebook = rulebook::RULEBOOK;

    type Condition = Condition;
    type RollKey = RollKey;
    type Action = Action;
    type Event = Event;
    type Refusal = UnboundTalesRefusal;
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
        self.status == Status::Dead
    }

    fn is_at_zero_health(&self) -> bool {
        !self.has_stamina()
    }

    fn needs_aid(&self) -> bool {
        !self.is_dead() && self.hit_points > 0
    }

    fn play(&mut self, action: &Action, events: &mut EventSink) -> Result<()> {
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
                self.due.push_last(RollKey::ShakeOff(id));
            }
            Action::Suffer(id) => {
                require(find_condition(self, id)?.harm.is_some(), UnboundTalesRefusal::Harmless)?;
                self.due.push_last(RollKey::Harm(id));
            }
            Action::Survival => {
                require(self.hit_points > 0, UnboundTalesRefusal::NothingToSurvive)?;
                self.call_survival(events);
            }
            Action::Rest(rest) => self.rest(rest, events)?,
            Action::Victory => self.earn_victory(events),
            Action::Upgrade(ref upgrade) => self.upgrade(upgrade, events)?,
            Action::Missed(id) => {
                find(&self.attacks, id).ok_or(SheetRefusal::NotOnSheet)?;
                self.miss(Usable::Attack(id), events);
            }
        }
        Ok(())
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

    fn end_battle(&mut self, won: bool, events: &mut EventSink) {
        turns::leave_battle(self, Refill::Battle, events);
        events.own(Event::BattleEnded { ongoing: self.ongoing() });
        self.call_survival(events);
        if won {
            self.earn_victory(events);
        }
    }

    fn use_start(&self, usable: Usable) -> Option<UseStart> {
        match usable {
            Usable::Attack(id) => find(&self.attacks, id).map(|attack| UseStart {
                name: Some(attack.name.clone()),
                attempt: Some(Attempt::Attack(attack.skill)),
            }),
            Usable::Aid => Some(UseStart { name: None, attempt: None }),
            Usable::Ability(..) | Usable::Item(..) => use_start_of_power(self, usable),
        }
    }

    fn effect_dice(&self, usable: Usable) -> Option<EvaluatedRoll> {
        match usable {
            Usable::Attack(id) => find(&self.attacks, id).map(|attack| self.hit_damage(attack)),
            Usable::Aid => Some(DamageRoll::new(self.treatment(), None).into()),
            Usable::Ability(..) | Usable::Item(..) => power_dice(self, usable, Landing::Hit),
        }
    }

    fn miss_dice(&self, usable: Usable) -> Option<EvaluatedRoll> {
        self.amount_of(RollKey::Miss(usable))
    }

    fn as_dealt(&self, damage: EvaluatedRoll) -> EvaluatedRoll {
        self.with_gnome_penalty(damage)
    }

    fn may_use(&self, _: Usable) -> Result<()> {
        self.may_act()
    }

    fn may_pay(&self, pool: &str, price: i64) -> Result<()> {
        self.may_pay_from(pool, price)
    }

    fn pay(&mut self, pool: &str, price: i64, events: &mut EventSink) -> Result<()> {
        self.pay_from(pool, price, events)
    }

    fn action_for(&self, payload: &Payload) -> Option<Action> {
        self.action_for_payload(payload)
    }

    fn attempt_roll(usable: Usable) -> RollKey {
        RollKey::Attempt(usable)
    }

    fn effect_roll(usable: Usable) -> RollKey {
        RollKey::Effect(usable)
    }

    fn usable_in(key: RollKey) -> Option<Usable> {
        match key {
            RollKey::Attempt(usable)
            | RollKey::Effect(usable)
            | RollKey::Miss(usable)
            | RollKey::EffectIfHit(usable, _)
            | RollKey::AskIfHit(usable, _) => Some(usable),
            _ => None,
        }
    }

    fn harm_roll(condition: ConditionId) -> RollKey {
        RollKey::Harm(condition)
    }

    fn begin(&mut self, subject: Subject, events: &mut EventSink) -> Result<()> {
        let key = match subject {
            Subject::Use(usable) => return begin_use(self, usable, events).map(drop),
            Subject::Attribute(id) => id.variant().map(RollKey::Save),
            Subject::Skill(id) => {
                self.may_check()?;
                find(&self.skills, id).map(|_| RollKey::Check(id))
            }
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
        self.grant_choices(ids)
    }

    fn keep_within_limits(&mut self) {
        self.stamina = self.stamina.min(self.max_stamina);
        self.recoveries = self.recoveries.min(self.max_recoveries);
    }

    fn check(&self) -> Result<()> {
        let attributes = self.attributes.iter().map(|score| &score.attribute);
        require(attributes.eq(Attribute::VARIANTS), UnboundTalesRefusal::AttributesOutOfOrder)?;
        self.check_growth()?;
        let is_being_made = self.profile.creation.is_some();
        require(self.choices.is_some() == is_being_made, SheetRefusal::AlreadyMade)?;
        Ok(require(self.due.is_valid(-MAX_TYPED), SheetRefusal::DueOutOfRange)?)
    }

    /// Attributes are chosen in this game, and never rolled (U23).
    fn roll_attributes(&mut self, _: &Answer, _: &mut EventSink) -> Result<()> {
        Err(SheetRefusal::NothingDue.into())
    }

    /// A skill is worth its ranks, attribute and extra, as Medicine is in U18.
    fn operand(&self, operand: &Operand) -> Option<(Text, i64)> {
        match operand {
            Operand::Skill(id) => {
                let skill = find(&self.skills, *id)?;
                let own = skill.ranks.saturating_add(skill.extra);
                Some((skill.name.clone(), own.saturating_add(self.score(skill.attribute))))
            }
            Operand::Stat(name) => {
                let value = match &**name {
                    LEVEL => self.level,
                    VICTORIES => self.growth.victories,
                    attribute => self.score(Attribute::named(attribute)?),
                };
                Some((name.clone(), value))
            }
        }
    }

    fn odds_after_harm(&self) -> Option<Event> {
        let harm = self.harm_before_capacity();
        let matters = !harm.is_empty() && self.is_standing() && !self.profile.is_quick_foe;
        matters.then(|| Event::CapacityAfterHarm(self.odds_of_staying_up(&harm)))
    }

    fn is_standing(&self) -> bool {
        self.status == Status::Up
    }

    fn health_left(&self) -> i64 {
        self.stamina
    }

    fn max_health(&self) -> i64 {
        self.max_stamina
    }

    fn distance_from_death(&self) -> i64 {
        -self.hit_points
    }

    fn wellbeing(&self) -> Wellbeing {
        match self.status {
            Status::Dead => Wellbeing::Dead,
            Status::Incapacitated => Wellbeing::Down,
            Status::Up if self.hit_points > 0 => Wellbeing::AtRisk,
            Status::Up if self.stamina < self.max_stamina => Wellbeing::Hurt,
            Status::Up => Wellbeing::Unhurt,
        }
    }

    fn time_left(&self) -> Option<i64> {
        None
    }

    fn attacks(&self) -> Vec<(AttackId, Text)> {
        let carried = self.attacks.iter().filter(|attack| !attack.at_camp);
        carried.map(|attack| (attack.id, attack.name.clone())).collect()
    }

    fn defence_named_by(&self, usable: Usable) -> Option<AttributeId> {
        let named = match usable {
            Usable::Attack(id) => find(&self.attacks, id)?.against,
            _ => self.defence_for(usable),
        };
        named.filter(|&named| named != Attribute::Agility).map(AttributeId::from)
    }

    fn defence(&self, named: Option<AttributeId>) -> i64 {
        let attribute = named.and_then(AttributeId::variant).unwrap_or(Attribute::Agility);
        self.defence_ledger(attribute).total()
    }

    fn chance_to_hit(&self, usable: Usable, defence: Option<i64>) -> Option<String> {
        let verb = if self.own_number(usable).is_some() { "work" } else { "hit" };
        Some(format!("{} to {verb}", self.attempt_chance(usable, defence)?))
    }

    /// An ability with no roll, or with no number to reach, always works.
    fn blow_odds(&self, usable: Usable, defence: Option<i64>) -> PerBlow {
        let hit = self.attempt_chance(usable, defence).map_or(1.0, |chance| chance.0);
        PerBlow { hit, glancing: 0.0, miss: 1.0 - hit }
    }

    fn impairment(&self) -> Option<i64> {
        self.conditions.is_empty().then(|| self.hit_points + self.overload())
    }

    fn damage_taken(&self, parts: Vec<Part>, _: Blow) -> i64 {
        self.damage_ledger(&Hit { parts, ..Hit::default() }).total()
    }

    fn set_health_to_max(&mut self) {
        self.stamina = self.max_stamina;
    }

    fn restore_fully(&mut self) {
        (self.status, self.stamina, self.recoveries) =
            (Status::Up, self.max_stamina, self.max_recoveries);
        (self.temp_stamina, self.hit_points, self.strain) = (0, 0, 0);
    }

    fn bare_action() -> Option<Action> {
        None
    }

    fn may_pay_as_patient(&self) -> Result<()> {
        self.may_spend_recovery()
    }

    fn glance(&self) -> Glance {
        self.at_a_glance()
    }

    fn description(&self) -> Option<String> {
        Some(join([&format!("Level {}", self.level), &*self.ancestry, &*self.class], " "))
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
        let n = self.hit_points;
        (n > 0).then(|| {
            format!("{}: −{n} on skill checks, saves are {n} harder", pluralize(n, "hit point"))
        })
    }

    fn unplayed_damage(&self) -> Option<String> {
        join_some(self.ongoing().iter().map(Some), ", ")
    }

    fn clear_temporary_effects(&mut self) {
        self.hit_points = 0;
        self.strain = 0;
        self.conditions.clear();
    }

    fn aid_rating(&self) -> (f64, String) {
        let roll = self.treatment();
        (roll.mean(), roll.to_string())
    }
}
