//! One description of a section serves three ends: drawing it, editing it and checking a file.

mod damage;
mod kinds;
mod numbers;

use std::fmt::Display;

use strum::IntoEnumIterator;

use super::{
    Control, DamageType, Edit, Entry, Field, Key, Page, Refusal, Row, Section, check_ids, join,
    push, refuse,
};

#[derive(Clone, Copy)]
enum Mode<'a> {
    Read,
    Check,
    Apply(&'a Edit),
}

/// What an edit did, for the log.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Edited {
    pub line: String,
    /// The sum that was typed, worked out. Empty for a plain value.
    pub working: String,
}

/// Each method describes one field, and returns whether an edit has just set it.
pub struct Form<'a> {
    pub section: Section,
    mode: Mode<'a>,
    page: Page,
    /// The entry being described, or one with id 0 outside a list.
    row: Row,
    /// What the edit did, or what is wrong.
    result: Option<Result<Edited, Refusal>>,
    /// The damage types that a typed word can stand for.
    known_types: Vec<DamageType>,
}

impl From<String> for Edited {
    fn from(line: String) -> Self {
        Self { line, working: String::new() }
    }
}

type Describe<'d> = &'d mut dyn FnMut(&mut Form);

impl<'a> Form<'a> {
    fn run(section: Section, mode: Mode<'a>, describe: Describe) -> Self {
        let (page, row) = (Page::default(), Row::default());
        let mut form = Self { section, mode, page, row, result: None, known_types: Vec::new() };
        describe(&mut form);
        form
    }

    pub fn read(section: Section, describe: Describe) -> Page {
        let form = Self::run(section, Mode::Read, describe);
        Page { fields: form.row.fields, ..form.page }
    }

    /// Makes the edit, and says what it did.
    pub fn apply(edit: &'a Edit, describe: Describe) -> Result<Edited, Refusal> {
        let result = Self::run(edit.section(), Mode::Apply(edit), describe).result;
        result.unwrap_or_else(|| refuse("That is no longer on the sheet."))
    }

    /// Finds the first stored value that no edit could have made.
    pub fn check(describe: Describe) -> Result<(), Refusal> {
        // The other two show fields of these again.
        for section in Section::iter().filter(|s| !matches!(s, Section::Start | Section::Foe)) {
            Self::run(section, Mode::Check, describe).result.transpose()?;
        }
        Ok(())
    }

    /// Refuses the edit being made, or the file being checked.
    pub fn fail(&mut self, label: &str, refusal: Refusal) {
        let refusal = match self.mode {
            Mode::Check => Refusal(join([&self.row.title, label, &refusal.0], ": ")),
            Mode::Read | Mode::Apply(_) => refusal,
        };
        if !matches!(self.result, Some(Err(_))) {
            self.result = Some(Err(refusal));
        }
    }

    /// Shows a field, or hands its new text to `set`.
    fn field(
        &mut self,
        label: &'static str,
        control: Control,
        value: &dyn Display,
        set: &mut dyn FnMut(&str) -> Result<String, Refusal>,
    ) -> bool {
        let key = Key { section: self.section, entry: self.row.id, label };
        let field = |control| {
            let [blank, hint, warning] = Default::default();
            Field { key, control, value: value.to_string(), blank, hint, warning }
        };
        match self.mode {
            Mode::Read => self.row.fields.push(field(control)),
            Mode::Apply(Edit::Set(edited, text)) if *edited == key => match set(text) {
                Err(refusal) => self.fail(label, refusal),
                Ok(new) => {
                    let field = field(control);
                    let read = |value| Some(field.read(value)).filter(|v| !v.is_empty());
                    let change = match field.control {
                        Control::Notes => "edited".into(),
                        _ => join([&field.value, &new].map(|v| read(v).unwrap_or("unset")), " → "),
                    };
                    let name = join([&self.row.title, label], ", ");
                    self.result = Some(Ok(format!("{name}: {change}").into()));
                    return true;
                }
            },
            Mode::Check | Mode::Apply(_) => {}
        }
        false
    }

    fn checking(&mut self, label: &str, check: &dyn Fn() -> Result<(), Refusal>) {
        if matches!(self.mode, Mode::Check)
            && let Err(refusal) = check()
        {
            self.fail(label, refusal);
        }
    }

    /// Adds something that followed from the edit to its line for the log.
    pub(crate) fn also(&mut self, consequence: &str) {
        if let Some(Ok(edited)) = &mut self.result {
            edited.line = join([&edited.line, consequence], ". ");
        }
    }

    /// Explains the last field.
    pub fn hint(&mut self, hint: &str) {
        if let Some(field) = self.row.fields.last_mut() {
            field.hint = hint.into();
        }
    }

    /// Says what the last field stands for while it is empty.
    pub fn blank(&mut self, blank: &str) {
        if let Some(field) = self.row.fields.last_mut() {
            field.blank = blank.into();
        }
    }

    /// Sums up the entry being described.
    pub fn summary(&mut self, summary: &dyn Fn() -> String) {
        if matches!(self.mode, Mode::Read) {
            self.row.summary = join([std::mem::take(&mut self.row.summary), summary()], " · ");
        }
    }

    /// A list. Returns the id of an entry that an edit has just added.
    pub fn list<T: Entry>(
        &mut self,
        list: &mut Vec<T>,
        presets: &dyn Fn() -> Vec<T>,
        describe: &mut dyn FnMut(&mut T, &mut Form),
    ) -> Option<u32> {
        match self.mode {
            Mode::Read => self.page.presets = presets().iter().map(|p| p.title().into()).collect(),
            Mode::Check => {
                let ids: Vec<u32> = list.iter().map(Entry::id).collect();
                self.checking(self.section.into(), &|| check_ids(&ids));
            }
            Mode::Apply(Edit::Add(_, place)) => {
                let preset = presets().into_iter().nth(*place)?;
                let line = format!("Added {}", preset.title());
                let added = push(list, preset);
                self.result = Some(added.clone().map(|_| line.into()));
                return added.ok();
            }
            Mode::Apply(Edit::Remove(_, id)) => {
                let gone = list.remove(list.iter().position(|entry| entry.id() == *id)?);
                self.result = Some(Ok(format!("Removed {}", gone.title()).into()));
            }
            Mode::Apply(Edit::Set(..)) => {}
        }
        for entry in list {
            let outer = self.open_row(entry.id(), entry.title());
            describe(entry, self);
            self.close_row(outer);
        }
        None
    }

    fn open_row(&mut self, id: u32, title: &str) -> Row {
        std::mem::replace(&mut self.row, Row { id, title: title.into(), ..Row::default() })
    }

    fn close_row(&mut self, outer: Row) {
        self.page.rows.push(std::mem::replace(&mut self.row, outer));
    }
}
