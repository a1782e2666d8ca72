//! A section's list of entries.

use super::{Alteration, Form, FormError, Mode};
use crate::rules::{
    Edit, Entry, LastId, Row, Section, Text, check_ids, find, listed, place_of, push,
};

impl Form<'_> {
    /// Describes a list, and returns the id of an entry that an edit has just added.
    pub fn list<T: Entry>(
        &mut self,
        list: &mut Vec<T>,
        last_id: &mut LastId,
        presets: &dyn Fn() -> Vec<T>,
        describe: &mut dyn FnMut(&mut T, &mut Form),
    ) -> Option<T::Id> {
        match self.mode {
            Mode::Read => self.page.presets = presets().iter().map(|p| p.title().into()).collect(),
            Mode::Check => {
                if let Err(cause) = check_ids(list) {
                    self.fail_at(self.section.label(), cause.into());
                }
            }
            Mode::Apply(Edit::Add(_, place)) => {
                let preset = presets().into_iter().nth(*place)?;
                self.report(Alteration::Added(preset.title().into()));
                let added = push(list, preset, last_id);
                return added
                    .map_err(|cause| self.fail_at(self.section.label(), cause.into()))
                    .ok();
            }
            Mode::Apply(Edit::Remove(_, id)) => {
                let gone = list.remove(place_of(list, (*id).into())?);
                self.report(Alteration::Removed(gone.title().into()));
            }
            Mode::Apply(Edit::Set(..)) => {}
        }
        for entry in list {
            let (id, title) = (entry.id().into(), entry.title().into());
            self.row = Some(Row { id, title, summary: None, details: None, fields: Vec::new() });
            describe(entry, self);
            self.page.rows.extend(self.row.take());
        }
        None
    }

    /// Adds to the summary of the entry that is being described.
    pub fn summary(&mut self, summary: &dyn Fn() -> String) {
        if let (Mode::Read, Some(row)) = (self.mode, &mut self.row) {
            let words = summary();
            row.summary = listed([row.summary.take(), Some(words.clone())], " · ");
            row.details = listed([row.details.take(), Some(words)], " · ");
        }
    }

    /// The same, for something that is changed in the list itself, and so is not among the details.
    pub(crate) fn state_summary(&mut self, summary: &dyn Fn() -> String) {
        if let (Mode::Read, Some(row)) = (self.mode, &mut self.row) {
            row.summary = listed([row.summary.take(), Some(summary())], " · ");
        }
    }

    /// Refuses to be without the skill that an attack rolls.
    pub(crate) fn needs_skill<T: Entry>(&mut self, attack: &Text, skills: &[T], skill: T::Id) {
        if find(skills, skill).is_none() {
            self.fail_at(Section::Skills.label(), FormError::SkillInUse { attack: attack.clone() });
        }
    }
}
