//! A section's list of entries.

use super::{CommonField, Edit, EditKind, Form, FormError, Mode, Row, Section};
use crate::id::EntryId;
use crate::list::{Entry, check_ids, find, index_of, push};
use crate::text::{Text, join_some};

impl Form<'_> {
    /// Describes a list, and returns the id of an entry that an edit has just added.
    pub fn list<T: Entry>(
        &mut self,
        list: &mut Vec<T>,
        presets: impl Fn() -> Vec<T>,
        mut describe: impl FnMut(&mut T, &mut Form),
    ) -> Option<T::Id> {
        let (mut samples, mut added) = (Vec::new(), None);
        match self.mode {
            Mode::Read if self.shows_presets => samples = presets(),
            Mode::Read => self.page.presets = presets().iter().map(|p| p.title().into()).collect(),
            Mode::Check => {
                if let Err(cause) = check_ids(list) {
                    self.fail_at(self.section.label(), cause.into());
                }
            }
            Mode::Apply(Edit::Add(_, index)) => {
                if let Some(preset) = presets().into_iter().nth(*index) {
                    self.report(EditKind::Added(preset.title().into()));
                    match push(list, preset, &mut self.ids) {
                        Ok(id) => added = Some(id),
                        Err(cause) => self.fail_at(self.section.label(), cause.into()),
                    }
                }
            }
            Mode::Apply(Edit::Remove(_, id)) => {
                if let Some(index) = index_of(list, (*id).into()) {
                    self.report(EditKind::Removed(list.remove(index).title().into()));
                }
            }
            Mode::Apply(Edit::Move(_, id, place)) => self.move_entry(list, *id, *place),
            Mode::Apply(Edit::Set(..)) => {}
        }
        for entry in if self.shows_presets { &mut samples } else { list } {
            self.row = Some(Row::new(entry.id().into(), entry.title()));
            describe(entry, self);
            self.page.rows.extend(self.row.take());
        }
        added
    }

    fn move_entry<T: Entry>(&mut self, list: &mut Vec<T>, id: EntryId, place: EntryId) {
        let (Some(from), Some(to)) = (index_of(list, id.into()), index_of(list, place.into()))
        else {
            return;
        };
        let (title, past) = (list[from].title().into(), list[to].title().into());
        self.report(EditKind::Moved { title, past, is_up: to < from });
        let entry = list.remove(from);
        list.insert(to, entry);
    }

    /// Gives the price of the entry that is being described, for the button that buys one.
    pub(crate) fn listed_at(&mut self, price: Option<i64>) {
        if let Some(row) = &mut self.row {
            row.price = price;
        }
    }

    /// Adds to the summary of an entry that is held, and not to that of a preset.
    pub(crate) fn summary_once_held(&mut self, summary: impl Fn() -> String) {
        if !self.shows_presets {
            self.summary(summary);
        }
    }

    /// Adds to the summary of the entry that is being described.
    pub fn summary(&mut self, summary: impl Fn() -> String) {
        if let (Mode::Read, Some(row)) = (self.mode, &mut self.row) {
            let words = summary();
            row.summary = join_some([row.summary.take(), Some(words.clone())], " · ");
            row.details = join_some([row.details.take(), Some(words)], " · ");
        }
    }

    /// The same, for something that is changed in the list itself, and so is not among the details.
    pub(crate) fn state_summary(&mut self, summary: impl Fn() -> String) {
        if let (Mode::Read, Some(row)) = (self.mode, &mut self.row) {
            row.summary = join_some([row.summary.take(), Some(summary())], " · ");
        }
    }

    /// The switch that leaves a weapon at camp, and so off Play (C4).
    pub(crate) fn left_at_camp(&mut self, at_camp: &mut bool) {
        self.switch(CommonField::AtCamp, at_camp);
        if *at_camp {
            self.summary(|| "At camp".into());
        }
    }

    /// Refuses to be without the skill that an attack rolls.
    pub(crate) fn needs_skill<T: Entry>(&mut self, attack: &Text, skills: &[T], skill: T::Id) {
        if find(skills, skill).is_none() {
            self.fail_at(Section::Skills.label(), FormError::SkillInUse { attack: attack.clone() });
        }
    }
}
