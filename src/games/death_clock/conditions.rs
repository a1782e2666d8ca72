//! Conditions: D15 to D17. The built-in ones use the effects that a player's can.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::pools::Pool;
use super::sheet::Sheet;
use crate::dice::{MAX_TYPED, Roll};
use crate::rules::{
    DamageRoll, Duration, Events, Form, Ledger, Refusal, count, entry, find, join, noted, push,
    refuse, same_name,
};

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr,
)]
#[strum(serialize_all = "title_case")]
pub enum Category {
    SensoryRestriction,
    MobilityRestriction,
    ActionDenial,
    DamageOverTime,
    MentalState,
    #[default]
    Narrative,
}

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr,
)]
pub enum Movement {
    #[default]
    Unchanged,
    Halved,
    Stopped,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OverTime {
    pub roll: DamageRoll,
    /// It falls once in this many turns.
    pub every: i64,
    /// The turns that have started since it last fell.
    pub waited: i64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub id: u32,
    pub name: String,
    pub category: Category,
    pub duration: Duration,
    /// The turn ends for which a trade still holds it off.
    pub traded: i64,
    /// Only time or magic ends it.
    pub stubborn: bool,
    pub disfavor_all: bool,
    /// Skill names, with commas between.
    pub disfavor_on: String,
    pub movement: Movement,
    pub denies_actions: bool,
    pub damage: Option<OverTime>,
    pub locks_pool: Option<Pool>,
    pub locks_ability: String,
    pub reminder: String,
}
entry!(Condition, name);

fn stubborn(name: &str, category: Category) -> Condition {
    Condition { name: name.into(), category, stubborn: true, ..Condition::default() }
}

fn harmful(name: &str, sides: i64, damage_type: &str, every: i64) -> Condition {
    let roll = DamageRoll::new(Roll::of(1, sides), damage_type);
    Condition {
        damage: Some(OverTime { roll, every, waited: 0 }),
        ..stubborn(name, Category::DamageOverTime)
    }
}

pub fn catalogue() -> Vec<Condition> {
    let sense = |name, skills: &str| Condition {
        disfavor_on: skills.into(),
        ..stubborn(name, Category::SensoryRestriction)
    };
    let hobble =
        |name, movement| Condition { movement, ..stubborn(name, Category::MobilityRestriction) };
    let denial =
        |name| Condition { denies_actions: true, ..stubborn(name, Category::ActionDenial) };
    let by_action = |condition| Condition { stubborn: false, ..condition };
    vec![
        sense("Blinded", "Awareness, Spot Hidden, Melee, Ranged"),
        sense("Deafened", "Awareness"),
        by_action(hobble("Bound", Movement::Stopped)),
        by_action(hobble("Prone", Movement::Halved)),
        hobble("Hamstringed", Movement::Stopped),
        denial("Stunned"),
        denial("Paralyzed"),
        by_action(harmful("Bleeding", 4, "", 1)),
        by_action(harmful("Burning", 6, "Fire", 1)),
        Condition { disfavor_all: true, ..stubborn("Fearful", Category::MentalState) },
        Condition {
            reminder: "You favour your charmer".into(),
            ..stubborn("Charmed", Category::MentalState)
        },
        Condition { locks_pool: Some(Pool::Wp), ..stubborn("Drained", Category::Narrative) },
    ]
}

impl Condition {
    /// Starting points for a player's own.
    pub(super) fn templates() -> Vec<Self> {
        vec![
            Self { name: "New condition".into(), ..Self::default() },
            harmful("Poison", 4, "Poison", 2),
            Self { disfavor_on: "Athletics".into(), ..harmful("Disease", 4, "", 10) },
            Self { locks_pool: Some(Pool::Sp), ..harmful("Starvation", 2, "", 10) },
            harmful("Deadly climate", 6, "Cold", 3),
        ]
    }

    pub(super) fn disfavors(&self, skill: &str) -> bool {
        self.disfavor_all
            || self.disfavor_on.split([',', ';', '，']).any(|name| same_name(name, skill))
    }

    pub fn label(&self) -> String {
        let traded = if self.traded > 0 { "ignored" } else { "" };
        noted(&self.name, &join([&self.duration.label(), traded], ", "))
    }

    pub fn effects(&self) -> String {
        let listed =
            |words: &str, list: &str| (!list.is_empty()).then(|| format!("{words} {list}"));
        let effects = [
            listed("Disfavor on", if self.disfavor_all { "every roll" } else { &self.disfavor_on }),
            self.denies_actions.then(|| "No actions or movement".into()),
            (self.movement == Movement::Halved).then(|| "Movement halved".into()),
            (self.movement == Movement::Stopped).then(|| "Movement 0".into()),
            self.damage.as_ref().map(|OverTime { roll, every, .. }| match every {
                1 => format!("{roll} at each turn start"),
                _ => format!("{roll} every {}", count(*every, "turn")),
            }),
            listed(
                "Locks",
                &join([self.locks_pool.map_or("", Pool::name), &self.locks_ability], " and "),
            ),
            Some(self.reminder.clone()),
            listed("Ends by", if self.stubborn { "time or magic" } else { "an action" }),
        ];
        join(effects.into_iter().flatten(), ". ")
    }

    /// What is settled as it is gained.
    pub(crate) fn gain_form(&mut self, form: &mut Form) {
        if let Some(damage) = &mut self.damage {
            form.roll("Damage", &mut damage.roll);
        }
        self.duration.form(form);
        if !self.reminder.is_empty() {
            form.text("Reminder", &mut self.reminder);
            form.hint("Shown at each turn start. Name who caused it.");
        }
    }

    pub(super) fn form(&mut self, form: &mut Form) {
        form.name(&mut self.name);
        form.choice("Category", &mut self.category);
        self.duration.form(form);
        form.switch("Only time or magic ends it", &mut self.stubborn);
        form.switch("Disfavor on every roll", &mut self.disfavor_all);
        form.text("Disfavor on skills", &mut self.disfavor_on);
        form.hint("Their names, with commas between.");
        form.choice("Movement", &mut self.movement);
        form.switch("No actions", &mut self.denies_actions);
        let mut harms = self.damage.is_some();
        if form.switch("Damage over time", &mut harms) {
            self.damage = self.damage.take().or(harmful("", 4, "", 1).damage).filter(|_| harms);
        }
        if let Some(damage) = &mut self.damage {
            form.roll("Damage", &mut damage.roll);
            form.number("Falls every … turns", &mut damage.every, 1);
        }
        form.maybe("Locks a pool", "No", &mut self.locks_pool);
        form.text("Locks an ability", &mut self.locks_ability);
        form.text("Reminder at turn start", &mut self.reminder);
        form.summary(&|| self.effects());
        let waited = self.damage.as_ref().map_or(0, |damage| damage.waited);
        if ![self.traded, waited].iter().all(|n| (0..=MAX_TYPED).contains(n)) {
            form.fail("Turns", "They are out of range.".into());
        }
    }
}

impl Sheet {
    /// The conditions that no trade holds off.
    pub(super) fn in_force(&self) -> impl Iterator<Item = &Condition> {
        self.conditions.iter().filter(|condition| condition.traded == 0)
    }

    pub(super) fn held(&self, id: u32) -> Result<&Condition, Refusal> {
        find(&self.conditions, id).ok_or("That condition is not held.".into())
    }

    /// The damage over time that is held, traded or not.
    pub(crate) fn damage_over_time(&self) -> Option<&Condition> {
        self.conditions.iter().find(|condition| condition.damage.is_some())
    }

    /// The current rate.
    pub fn movement_rate(&self) -> Ledger {
        let mut rate = Ledger::new("Movement");
        rate.show("Base", self.movement);
        for condition in self.in_force() {
            let left = match condition.movement {
                _ if condition.denies_actions => 0,
                Movement::Unchanged => rate.total(),
                Movement::Halved => rate.total() / 2,
                Movement::Stopped => 0,
            };
            rate.bring_to(&condition.name, left);
        }
        rate
    }

    pub(super) fn gain(&mut self, mut new: Condition, events: &mut Events) -> Result<(), Refusal> {
        Form::check(&mut |form| new.form(form))?;
        (new.duration.running, new.traded) = (false, 0);
        let same =
            |held: &&mut Condition| held.damage.is_none() && same_name(&held.name, &new.name);
        if let Some(held) = self.conditions.iter_mut().find(same).filter(|_| new.damage.is_none()) {
            held.duration.extend(new.duration);
            events.change(&format!("Still {}", held.label()));
            return Ok(());
        }
        events.say(&format!("Gained {}", new.label())).brief(new.label());
        push(&mut self.conditions, new).map(drop)
    }

    pub(super) fn lose(&mut self, id: u32, events: &mut Events) -> Result<(), Refusal> {
        events.change(&format!("{} ends", self.held(id)?.name));
        self.conditions.retain(|condition| condition.id != id);
        Ok(())
    }

    /// D16.
    pub(super) fn remove_by_action(&mut self, id: u32, events: &mut Events) -> Result<(), Refusal> {
        let held = self.held(id)?;
        if held.stubborn {
            return refuse(format!("Only time or magic ends {}.", held.name));
        }
        self.may_act()?;
        self.lose(id, events)?;
        self.take_action(events)
    }
}
