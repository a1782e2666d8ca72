//! The parts of a sheet that no game has rules for.

use serde::{Deserialize, Serialize};

use super::{Form, Section, entry};
use crate::dice::MAX_TYPED;

const UNNAMED: &str = "Unnamed";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub name: String,
    /// A quick foe: out of the fight at 0, with no dying rules.
    pub drops: bool,
    pub counters: Vec<Counter>,
    pub notes: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Counter {
    pub id: u32,
    pub name: String,
    pub value: i64,
    pub max: Option<i64>,
}
entry!(Counter, name);

impl Counter {
    pub fn new(name: &str, value: i64, max: Option<i64>) -> Self {
        Self { id: 0, name: name.into(), value, max }
    }

    pub fn label(&self) -> String {
        super::join([Some(self.value), self.max].into_iter().flatten(), " / ")
    }

    fn form(&mut self, form: &mut Form) {
        form.current("Value", &mut self.value, -MAX_TYPED, self.max.unwrap_or(MAX_TYPED));
        form.name(&mut self.name);
        if form.optional_current("Maximum", &mut self.max, 0, "None") {
            self.value = self.value.min(self.max.unwrap_or(MAX_TYPED));
        }
        form.summary(&|| self.label());
    }
}

impl Default for Profile {
    fn default() -> Self {
        Self { name: UNNAMED.into(), drops: false, counters: Vec::new(), notes: String::new() }
    }
}

impl Profile {
    pub(crate) fn form(&mut self, form: &mut Form) {
        match form.section {
            Section::Start | Section::Foe | Section::Identity => {
                // The stand-in is shown as a placeholder, so nobody has to delete it.
                let mut name = if self.name == UNNAMED { String::new() } else { self.name.clone() };
                if form.text("Name", &mut name) {
                    self.name = if name.is_empty() { UNNAMED.into() } else { name };
                }
                form.blank(UNNAMED);
            }
            Section::Counters => {
                let presets = || vec![Counter::new("New counter", 0, None)];
                form.list(&mut self.counters, &presets, &mut Counter::form);
            }
            Section::Notes => drop(form.notes("Notes", &mut self.notes)),
            Section::Dying => self.dying_rules(form),
            _ => {}
        }
    }

    /// The word for being out of the fight for good.
    pub fn fallen(&self) -> &'static str {
        if self.drops { "Down" } else { "Dead" }
    }

    pub(crate) fn dying_rules(&mut self, form: &mut Form) {
        let mut full = !self.drops;
        form.switch("Full dying rules", &mut full);
        form.hint("Off: a quick foe, who simply drops at 0. It changes later steps only.");
        self.drops = !full;
    }
}
