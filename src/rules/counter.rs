//! Tallies, and the resources that turns, battles and rests change (C2).

use super::Glossary;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{
    CommonField, CounterId, Event, EventSink, Form, Formula, GameSheet, Lookup, Text, entry,
    is_default, join_some,
};
use crate::dice::{MAX_TYPED, signed};

/// When something that is spent comes back. Each of these brings back what the earlier ones do.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
pub enum Refill {
    #[default]
    #[strum(serialize = "After each battle")]
    Battle,
    #[strum(serialize = "At any rest")]
    Rest,
    #[strum(serialize = "At a Long Rest")]
    LongRest,
}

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

    pub(super) fn form(&mut self, glossary: &Glossary, form: &mut Form) {
        // An older sheet can hold less than 0 under a maximum, and keeps that until it is raised.
        let min = if self.is_plain_count() { -MAX_TYPED } else { self.value.clamp(-MAX_TYPED, 0) };
        let max = self.max_on(glossary);
        form.current(CommonField::Value, &mut self.value, min, max.unwrap_or(MAX_TYPED));
        form.name(&mut self.name);
        let mut is_ruled = form.amount_formula(CommonField::Maximum, &mut self.max, glossary);
        is_ruled |= form.bonus(CommonField::Gain, &mut self.gain);
        is_ruled |= form.amount_formula(CommonField::StartsBattle, &mut self.start, glossary);
        form.blank("As it is");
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

impl Refill {
    /// Its label, to follow a verb.
    pub(super) fn in_a_sentence(self) -> String {
        <&str>::from(self).replacen('A', "a", 1)
    }
}

/// Gives each counter the value that the `rule` has for it, if it has one, kept within its limits.
fn recount<S: GameSheet>(
    sheet: &mut S,
    rule: impl Fn(&Counter, &S) -> Option<i64>,
    events: &mut dyn EventSink<S::Event>,
) {
    for index in 0..sheet.profile().counters.len() {
        let counter = &sheet.profile().counters[index];
        let Some(wanted) = rule(counter, sheet) else { continue };
        let (old, new) =
            (counter.value, wanted.clamp(0, counter.max_on(sheet).unwrap_or(MAX_TYPED)));
        if new != old {
            events.shared(Event::Counted { name: counter.name.clone(), old, new });
            sheet.profile_mut().counters[index].value = new;
        }
    }
}

/// Brings each counter down to its maximum, which a change to the sheet may have lowered.
pub(super) fn cap<S: GameSheet>(sheet: &mut S) {
    let capped =
        |counter: &Counter, sheet: &S| counter.max_on(sheet).filter(|&max| counter.value > max);
    recount(sheet, capped, &mut super::DiscardEvents::default());
}

pub(super) fn start_battle<S: GameSheet>(sheet: &mut S, events: &mut dyn EventSink<S::Event>) {
    recount(sheet, |counter, sheet| Some(counter.start.as_ref()?.amount(sheet)), events);
}

pub(super) fn start_turn<S: GameSheet>(sheet: &mut S, events: &mut dyn EventSink<S::Event>) {
    recount(sheet, |counter, _| (counter.gain != 0).then(|| counter.value + counter.gain), events);
}

/// Refills or empties the counters, and brings back the uses of abilities and items, that are due `now`.
pub(super) fn refill<S: GameSheet>(
    sheet: &mut S,
    now: Refill,
    events: &mut dyn EventSink<S::Event>,
) {
    let refilled = |counter: &Counter, sheet: &S| {
        let is_now = |time: Option<Refill>| time.is_some_and(|time| time <= now);
        is_now(counter.empties)
            .then_some(0)
            .or_else(|| counter.max_on(sheet).filter(|_| is_now(counter.refill)))
    };
    recount(sheet, refilled, events);
    for (name, power) in sheet.profile_mut().powers_mut() {
        if let Some(uses) = power.uses.as_mut().filter(|uses| uses.spent > 0 && uses.refill <= now)
        {
            uses.spent = 0;
            events.shared(Event::Recharged(name.clone()));
        }
    }
}
