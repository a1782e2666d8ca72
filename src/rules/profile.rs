//! The parts of a sheet that no game has rules for.

use serde::{Deserialize, Serialize};

use super::{CommonField, CounterId, Emblem, Fate, Form, LastId, Look, Section, Text, entry};
use crate::dice::MAX_TYPED;

const UNNAMED: &str = "Unnamed";

/// Who the character is, and what the player keeps beside the rules.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub name: Text,
    #[serde(default)]
    pub look: Look,
    /// A quick foe: out of the fight at 0, with no dying rules (T2).
    pub drops: bool,
    pub counters: Vec<Counter>,
    pub notes: Text,
    /// Serves every list on the sheet.
    pub last_id: LastId,
}

/// Anything that the player counts up and down.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Counter {
    pub id: CounterId,
    pub name: Text,
    pub value: i64,
    pub max: Option<i64>,
}
entry!(Counter, CounterId);

impl Counter {
    /// A counter that is in no list yet.
    pub fn new(name: &str, value: i64, max: Option<i64>) -> Self {
        Self { id: CounterId::default(), name: name.into(), value, max }
    }

    fn form(&mut self, form: &mut Form) {
        form.current(
            CommonField::Value,
            &mut self.value,
            -MAX_TYPED,
            self.max.unwrap_or(MAX_TYPED),
        );
        form.name(&mut self.name);
        if form.optional_current(CommonField::Maximum, &mut self.max, 0, None) {
            self.value = self.value.min(self.max.unwrap_or(MAX_TYPED));
        }
        form.blank("None");
        form.state_summary(&|| match self.max {
            Some(max) => format!("{} / {max}", self.value),
            None => self.value.to_string(),
        });
    }
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            name: UNNAMED.into(),
            look: Look::default(),
            drops: false,
            counters: Vec::new(),
            notes: Text::default(),
            last_id: LastId::default(),
        }
    }
}

impl Profile {
    /// How this character would leave the fight for good.
    pub fn fate(&self) -> Fate {
        if self.drops { Fate::Down } else { Fate::Dead }
    }

    /// The character, as drawn in a circle.
    pub fn emblem(&self) -> Emblem {
        self.look.emblem(&self.name)
    }

    /// Describes whatever part of the form's section is the profile's.
    pub(crate) fn form(&mut self, form: &mut Form) {
        match form.section {
            Section::Start | Section::Foe | Section::Identity => self.name_field(form),
            Section::Look => self.look.form(&self.name, form),
            Section::Counters => {
                let presets = || vec![Counter::new("New counter", 0, None)];
                form.list(&mut self.counters, &mut self.last_id, &presets, &mut Counter::form);
            }
            Section::Notes => {
                form.notes(CommonField::Notes, &mut self.notes);
            }
            Section::Dying => self.dying_rules(form),
            _ => {}
        }
    }

    /// The stand-in name is shown as a placeholder, so nobody has to delete it.
    fn name_field(&mut self, form: &mut Form) {
        let mut name = Some(self.name.clone()).filter(|name| **name != *UNNAMED);
        if form.optional_line(CommonField::Name, &mut name) {
            self.name = name.unwrap_or_else(|| UNNAMED.into());
        }
        form.blank(UNNAMED);
    }

    pub(crate) fn dying_rules(&mut self, form: &mut Form) {
        let mut full = !self.drops;
        form.switch(CommonField::DyingRules, &mut full);
        form.hint("Off: a quick foe, who simply drops at 0. It changes later steps only.");
        self.drops = !full;
    }
}
