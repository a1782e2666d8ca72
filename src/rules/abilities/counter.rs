//! Tallies, and the resources that turns, battles and rests change (C2).

use serde::{Deserialize, Serialize};

use super::{Formula, Glossary, Lookup, Refill};
use crate::dice::{MAX_TYPED, signed};
use crate::form::{CommonField, Form};
use crate::id::CounterId;
use crate::list::entry;
use crate::text::{Text, join_some};
use crate::util::is_default;

/// Anything that the player counts up and down.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Counter {
    pub id: CounterId,
    pub name: Text,
    pub value: i64,
    pub max: Option<Formula>,
    /// What each of its bearer's turns adds as it starts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gain: i64,
    /// What it is set to as a battle starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Formula>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refill: Option<Refill>,
    /// When it goes back to 0. One that empties does not also refill.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub empties: Option<Refill>,
}
entry!(Counter, CounterId);

impl Counter {
    /// A counter that nothing changes but the player, and that is in no list yet.
    pub fn new(name: &str, value: i64, max: Option<i64>) -> Self {
        Self { name: name.into(), value, max: max.map(Formula::number), ..Self::default() }
    }

    /// Its maximum on this sheet, if it has one.
    pub fn max_on(&self, sheet: &impl Lookup) -> Option<i64> {
        self.max.as_ref().map(|max| max.amount(sheet))
    }

    fn is_plain_count(&self) -> bool {
        self.max.is_none()
            && self.gain == 0
            && self.start.is_none()
            && self.refill.or(self.empties).is_none()
    }

    pub(crate) fn form(&mut self, glossary: &Glossary, form: &mut Form) {
        // An older sheet can hold less than 0 under a maximum, and keeps that until it is raised.
        let min = if self.is_plain_count() { -MAX_TYPED } else { self.value.clamp(-MAX_TYPED, 0) };
        let max = self.max_on(glossary);
        form.current(CommonField::Value, &mut self.value, min, max.unwrap_or(MAX_TYPED));
        form.name(&mut self.name);
        let mut is_ruled = form.amount_formula(CommonField::Maximum, &mut self.max, glossary);
        is_ruled |= form.bonus(CommonField::Gain, &mut self.gain);
        is_ruled |= form.amount_formula(CommonField::StartsBattle, &mut self.start, glossary);
        form.placeholder("As it is");
        let times = glossary.rules.refills.iter().map(|&when| (when.into(), Some(when)));
        let times: Vec<_> = [("Never", None)].into_iter().chain(times).collect();
        if self.max.is_none() {
            self.refill = None;
        } else if form.among(CommonField::Refills, &mut self.refill, &times) {
            (is_ruled, self.empties) = (true, self.empties.filter(|_| self.refill.is_none()));
        }
        is_ruled |= form.among(CommonField::Empties, &mut self.empties, &times);
        self.refill = self.refill.filter(|_| self.empties.is_none());
        if is_ruled && !self.is_plain_count() {
            self.value = self.value.max(0);
        }
        form.state_summary(|| match max {
            Some(max) => format!("{} / {max}", self.value),
            None => self.value.to_string(),
        });
        form.summary(|| self.rules_in_words(glossary).unwrap_or_default());
    }

    fn rules_in_words(&self, sheet: &impl Lookup) -> Option<String> {
        let follows_sheet = self.max.as_ref().filter(|max| !max.adds.is_empty());
        let rules = [
            follows_sheet.map(|max| format!("At most {}", max.written(sheet))),
            (self.gain != 0).then(|| format!("{} a turn", signed(self.gain))),
            self.start.as_ref().map(|start| format!("Starts a battle at {}", start.written(sheet))),
            self.refill.map(|when| format!("Refills {}", when.in_a_sentence())),
            self.empties.map(|when| format!("Empties {}", when.in_a_sentence())),
        ];
        join_some(rules, " · ")
    }
}
