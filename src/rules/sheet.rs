//! What the app asks of any game's sheet. Health is not here: each game has its own.

use super::{Answer, Ask, DamageType, Events, Form, Ledger, Profile, Refusal, Turn};

/// Something on a sheet that can be rolled.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Subject {
    /// By its place among the game's attributes.
    Attribute(usize),
    Skill(u32),
    Attack(u32),
    /// Helping an ally: stabilizing, or Recover Health.
    Aid,
}

/// A derived number, with all that explains it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Figure {
    pub group: &'static str,
    pub name: String,
    pub value: String,
    pub note: String,
    pub ledgers: Vec<Ledger>,
    pub rule: &'static str,
    pub subject: Option<Subject>,
}

impl Figure {
    pub(crate) fn new(group: &'static str, name: &str, value: String, rule: &'static str) -> Self {
        Self { group, name: name.into(), value, rule, ..Self::default() }
    }

    pub(crate) fn summed(
        group: &'static str,
        name: &str,
        ledger: Ledger,
        rule: &'static str,
    ) -> Self {
        let figure = Self::new(group, name, ledger.total().to_string(), rule);
        Self { ledgers: vec![ledger], ..figure }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    Fine,
    Hurt,
    Danger,
    Dead,
}

/// A condition that is held.
#[derive(Debug, Clone, PartialEq)]
pub struct Chip {
    pub id: u32,
    pub name: String,
    /// The name with its dice, level or duration.
    pub label: String,
}

/// A character in one line.
#[derive(Debug, Clone, PartialEq)]
pub struct Glance {
    /// Empty while all is well.
    pub status: String,
    pub tone: Tone,
    pub current: i64,
    pub max: i64,
    /// Ticks left, and the clock's size.
    pub clock: Option<(i64, i64)>,
    pub defences: String,
    pub odds: String,
    pub conditions: Vec<Chip>,
}

pub trait Playable {
    fn profile(&self) -> &Profile;
    fn turn(&self) -> Turn;
    fn is_dead(&self) -> bool;
    /// Whether no stamina or HP is left, which is when a quick foe drops.
    fn is_spent(&self) -> bool;
    fn glance(&self) -> Glance;
    fn figures(&self) -> Vec<Figure>;
    /// The game's damage types and the sheet's own, those that matter to this character first.
    fn damage_types(&self) -> Vec<DamageType>;
    /// What injury is doing to the figures now, in words. Empty if nothing.
    fn injury(&self) -> String;
    /// Takes away injury and conditions, to leave the figures that hold from day to day.
    fn clear_passing_effects(&mut self);
    /// Whether an ally's aid could help.
    fn needs_aid(&self) -> bool;
    /// How good this character's aid is: a figure to rank by, and its words.
    fn aid_rating(&self) -> (f64, String);

    fn join_battle(&mut self);
    fn start_turn(&mut self, events: &mut Events) -> Result<(), Refusal>;
    fn end_turn(&mut self, events: &mut Events) -> Result<(), Refusal>;
    fn end_battle(&mut self, events: &mut Events);
    /// Puts a quick foe out of the fight.
    fn drop_out(&mut self, events: &mut Events);
    fn revive(&mut self, events: &mut Events);
    /// Removes a condition on the GM's word.
    fn dismiss(&mut self, condition: u32, events: &mut Events) -> Result<(), Refusal>;

    /// Makes a roll due, ahead of any that it was allowed to interrupt.
    fn call(&mut self, subject: Subject) -> Result<(), Refusal>;
    /// The first roll that is due.
    fn ask(&self) -> Option<Ask>;
    /// Takes an answer that [`Self::ask`] has accepted.
    fn answer(&mut self, answer: &Answer, events: &mut Events) -> Result<(), Refusal>;
    /// Drops what is due but no longer applies.
    fn settle(&mut self);

    fn form(&mut self, form: &mut Form);
    /// Checks what no form shows.
    fn check(&self) -> Result<(), Refusal>;
}
