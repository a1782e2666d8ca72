//! A character's forms: drawing them, editing through them, and checking a file by them.

use super::character::with_sheet;
use super::{Action, ActionRefusal, Character, Event, Events, Result};
use crate::form::{CommonField, Edit, Field, FieldInput, Form, FormError, Key, Page, Section};
use crate::id::FieldId;
use crate::rules::sheet::Figure;
use crate::rules::{GameSheet, SheetRefusal};
use crate::text::{join, suffixed};
use crate::util::require;

/// The most figures that the log lists after an edit.
const MAX_LISTED: usize = 6;
/// The sections whose entries can refer to a skill, a counter or a coin.
const REFERRING: [Section; 4] =
    [Section::Attacks, Section::Features, Section::Items, Section::Counters];

/// The other figures that an edit changed, each before and after. Those that matter most are first.
#[derive(Debug, Clone, PartialEq)]
pub struct SideEffects(pub Vec<(Figure, Figure)>);

impl SideEffects {
    pub(super) fn between(
        before: Vec<Figure>,
        after: Vec<Figure>,
        edited: Option<FieldId>,
    ) -> Self {
        // An edit adds or removes one figure at most. Only a move changes their order.
        let (was_added, was_removed) = (after.len() > before.len(), before.len() > after.len());
        let mut before = before.into_iter().peekable();
        let mut changes = Vec::new();
        for new in after {
            if was_removed {
                before.next_if(|old| old.id != new.id);
            }
            let Some(old) = before.next_if(|old| !was_added || old.id == new.id) else { continue };
            let is_edited = new.field.is_some() && new.field == edited;
            if !is_edited && (old.value != new.value || old.note != new.note) {
                changes.push((old, new));
            }
        }
        // Health is listed last, and matters most.
        changes.reverse();
        Self(changes)
    }

    /// The first few changes, and a count of the rest.
    pub(super) fn words(&self) -> Option<String> {
        let change = |(old, new): &(Figure, Figure)| match &new.note {
            _ if old.value != new.value => format!("{} {} → {}", new.name, old.value, new.value),
            Some(note) => format!("{}: {note}", new.name),
            None => format!("{}: {}", new.name, new.value),
        };
        let unlisted = self.0.len().saturating_sub(MAX_LISTED);
        let more = (unlisted > 0).then(|| format!("and {unlisted} more"));
        let listed = self.0.iter().take(MAX_LISTED).map(change);
        (!self.0.is_empty()).then(|| join(listed.chain(more), "; "))
    }
}

impl Character {
    /// Describes the form's section. This edits a draft, which has no history to keep a step in.
    pub fn form(&mut self, form: &mut Form) {
        with_sheet!(self, sheet => sheet.form(form));
    }

    /// Describes the section to a form that only reads.
    pub(super) fn describe(&self, form: &mut Form) {
        with_sheet!(self, sheet => sheet.with_scratch(|sheet| sheet.form(form)));
    }

    /// A section of the sheet, as it stands.
    pub fn page(&self, section: Section) -> Page {
        Form::read(section, |form| self.describe(form))
    }

    pub(super) fn edit(&mut self, edit: &Edit, events: &mut Events) -> Result<()> {
        let before = self.clone();
        let mut edited = Form::apply(edit, &mut events.ids, |form| self.form(form))
            .map_err(SheetRefusal::Form)?;
        if matches!(edit, Edit::Remove(..)) {
            self.has_all_it_needs().map_err(SheetRefusal::Form)?;
        }
        self.normalize();
        // An adjustment is logged among the terms of its roll.
        if edit.section() != Section::Roll && *self != before {
            let field = if let Edit::Set(key, _) = edit { Some(key.field) } else { None };
            edited.cleared = before.cleared_by(edit, self);
            let side_effects = match edit {
                Edit::Move(..) => SideEffects(Vec::new()),
                _ => SideEffects::between(before.figures(), self.figures(), field),
            };
            events.list.push(Event::Edited { edited: edited.into(), side_effects });
        }
        Ok(())
    }

    /// The fields of an entry that a switch or a choice took away, each with what it held.
    fn cleared_by(&self, edit: &Edit, after: &Self) -> Vec<String> {
        let Edit::Set(
            key @ Key { section, entry: Some(entry), .. },
            FieldInput::Switch(_) | FieldInput::Pick(_),
        ) = edit
        else {
            return Vec::new();
        };
        let fields = |sheet: &Self| {
            let row = sheet.page(*section).rows.into_iter().find(|row| row.id == *entry);
            row.map(|row| row.fields).unwrap_or_default()
        };
        // By what they hold, since the effects that follow one which is taken away move up.
        let mut remaining: Vec<_> = fields(after).iter().filter_map(Field::summary_line).collect();
        let others = fields(self).into_iter().filter(|old| old.key != *key);
        let is_gone = |line: &String| {
            let index = remaining.iter().position(|other| other == line);
            index.map(|index| remaining.swap_remove(index)).is_none()
        };
        others.filter_map(|field| field.summary_line()).filter(is_gone).collect()
    }

    /// Refuses a sheet on which an entry refers to something that is not there.
    pub(super) fn has_all_it_needs(&self) -> Result<(), FormError> {
        let mut copy = self.clone();
        let check = |section| match Form::check(section, |form| copy.form(form)) {
            Err(FormError::At { entry: Some(title), .. }) => Err(FormError::Needed(title)),
            other => other,
        };
        REFERRING.into_iter().try_for_each(check)
    }

    /// Refuses a character that play could not have led to. Anything from outside must pass.
    pub fn validate(&self) -> Result<()> {
        self.turn().check()?;
        with_sheet!(self, sheet => sheet.check()?);
        let mut copy = self.clone();
        for section in [Section::Roll].into_iter().chain(self.game().sections()) {
            Form::check(section, |form| copy.form(form)).map_err(SheetRefusal::Form)?;
        }
        copy.normalize();
        require(copy == *self, ActionRefusal::Inconsistent)
    }

    /// A twin with another name, or with the same one if that name is refused.
    pub fn named(&self, name: &str) -> Self {
        let edit = Action::Edit(Edit::set(Section::Identity, CommonField::Name, name));
        self.apply(&[edit]).map_or_else(|_| self.clone(), |(twin, _)| twin)
    }

    /// A twin whose name ends in `suffix`.
    pub fn renamed(&self, suffix: &str) -> Self {
        self.named(&suffixed(self.name(), suffix))
    }
}
