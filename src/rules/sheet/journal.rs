//! The player's own dated entries.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::excerpt::{excerpt, marked};
use super::{Profile, Span};
use crate::form::{CommonField, Form, FormError, Section};
use crate::id::{IdSource, JournalId};
use crate::list::{ListError, MAX_ENTRIES, entry, find, find_mut, push};
use crate::rules::{Event, SheetRefusal};
use crate::search::Query;
use crate::text::Text;
use crate::util::require;

pub(super) const UNTITLED: &str = "New entry";

/// One entry of the journal.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JournalEntry {
    pub id: JournalId,
    pub title: Text,
    /// It is text, so that it can be a day of the game's own calendar.
    pub date: Text,
    pub text: Text,
}
entry!(JournalEntry, JournalId, |entry| &entry.title);

/// Every step compares whole journals, so a text that two copies share is not read.
impl PartialEq for JournalEntry {
    fn eq(&self, other: &Self) -> bool {
        let Self { id, title, date, text } = self;
        let is_same = |one: &Text, other: &Text| Arc::ptr_eq(one, other) || one == other;
        *id == other.id
            && is_same(title, &other.title)
            && is_same(date, &other.date)
            && is_same(text, &other.text)
    }
}

/// Something that the player wrote, as a list shows it.
#[derive(Debug, Clone, PartialEq)]
pub struct Writing {
    /// The section that holds it.
    pub section: Section,
    /// For anything but an entry of the journal, the id is 0 and the date is empty.
    pub entry: JournalEntry,
    /// These three have the words of the search marked.
    pub title: Vec<Span>,
    pub date: Vec<Span>,
    pub excerpt: Vec<Span>,
}

impl Writing {
    /// `None` unless the entry has the query's words.
    pub(crate) fn found(section: Section, entry: &JournalEntry, query: &Query) -> Option<Self> {
        query.matches([&entry.title, &entry.date, &entry.text]).then(|| Self {
            section,
            entry: entry.clone(),
            title: marked(&entry.title, query),
            date: marked(&entry.date, query),
            excerpt: excerpt(&entry.text, query),
        })
    }
}

impl JournalEntry {
    /// An entry that is in no journal yet.
    pub fn new(title: &str, date: &str, text: &str) -> Self {
        Self { id: JournalId::default(), title: title.into(), date: date.into(), text: text.into() }
    }

    /// One that is about to be written, on this `date`.
    pub fn blank(date: &str) -> Self {
        Self::new("", date, "")
    }

    /// Whether it has neither a title nor a text. The journal keeps no such entry.
    pub fn is_blank(&self) -> bool {
        self.title.is_empty() && self.text.is_empty()
    }

    /// The entry as it is edited: without the title that stands in for none.
    pub fn to_draft(&self) -> Self {
        let title = if *self.title == *UNTITLED { Text::default() } else { self.title.clone() };
        Self { title, ..self.clone() }
    }

    /// A draft as the journal keeps it.
    pub fn titled(&self) -> Self {
        let title = if self.title.is_empty() { UNTITLED.into() } else { self.title.clone() };
        Self { title, ..self.clone() }
    }

    /// Describes one that is being written, and may have no title yet.
    pub fn draft_form(&mut self, form: &mut Form) {
        form.line(CommonField::Title, &mut self.title);
        form.placeholder(UNTITLED);
        form.line(CommonField::Date, &mut self.date);
        form.notes(CommonField::Text, &mut self.text);
        form.placeholder("What happened, who you met and what you owe.");
    }

    /// Puts this draft in the place of the entry that has its id, or else at the end of the list.
    pub(crate) fn write_in(
        &self,
        entries: &mut Vec<Self>,
        ids: &mut IdSource,
    ) -> Result<Option<Event>, SheetRefusal> {
        let mut entry = self.titled();
        entry.check()?;
        let title = entry.title.clone();
        match find_mut(entries, entry.id) {
            Some(old) if *old == entry => return Ok(None),
            Some(old) => *old = entry,
            None => _ = push(entries, entry, ids)?,
        }
        Ok(Some(Event::Wrote(title)))
    }

    /// Refuses an entry that could not have been typed.
    pub(crate) fn check(&mut self) -> Result<(), FormError> {
        Form::check(Section::Journal, |form| self.form(form))
    }

    /// The version that says more. If neither says all, theirs is kept and this one is `displaced`.
    pub(crate) fn merged_with(&self, theirs: Option<&Self>, displaced: &mut Vec<Self>) -> Self {
        match theirs {
            Some(other) if other.covers(self) => other.clone(),
            Some(other) if !self.covers(other) => {
                displaced.push(self.clone());
                other.clone()
            }
            _ => self.clone(),
        }
    }

    /// Whether it says all that another version of the same entry says.
    fn covers(&self, other: &Self) -> bool {
        let is_retitled = !self.text.is_empty() && self.text == other.text;
        is_retitled || (self.title == other.title && self.text.contains(&*other.text))
    }

    pub(super) fn form(&mut self, form: &mut Form) {
        form.named(CommonField::Title, &mut self.title);
        form.line(CommonField::Date, &mut self.date);
        form.notes(CommonField::Text, &mut self.text);
    }
}

impl Profile {
    /// Adds to an imported copy what the player wrote in their own, as far as it has a place for it.
    ///
    /// Returns the rest, such as a text that both have changed, as entries for the journal.
    pub(crate) fn keep_writing_of(&mut self, mine: &Self) -> Vec<JournalEntry> {
        let theirs = std::mem::take(&mut self.journal);
        let mut displaced = Vec::new();
        for own in &mine.journal {
            self.journal.push(own.merged_with(find(&theirs, own.id), &mut displaced));
        }
        self.journal
            .extend(theirs.into_iter().filter(|other| find(&mine.journal, other.id).is_none()));
        for (title, text, own) in [
            ("My notes, before an import", &mut self.notes, &mine.notes),
            ("My background, before an import", &mut self.background, &mine.background),
        ] {
            if own.contains(&**text) {
                text.clone_from(own);
            } else if !text.contains(&**own) {
                displaced.push(JournalEntry::new(title, "", own));
            }
        }
        let is_lost = |(_, own): &(&str, &Text)| {
            !own.is_empty() && !self.other_writing().any(|(_, text)| text.contains(&***own))
        };
        let lost = mine.other_writing().filter(is_lost);
        displaced.extend(lost.map(|(name, own)| JournalEntry::new(name, "Before an import", own)));
        displaced
    }

    /// The texts that belong to something else on the sheet, each with that thing's name.
    fn other_writing(&self) -> impl Iterator<Item = (&str, &Text)> {
        let features = self.abilities.iter().map(|ability| (&*ability.name, &ability.text));
        let items = self.items.iter().map(|item| (&*item.name, &item.note));
        features.chain(items).chain([(CommonField::Languages.into(), &self.languages)])
    }

    /// Adds entries to the journal, if it has room for them.
    pub(crate) fn add_entries(
        &mut self,
        entries: Vec<JournalEntry>,
        ids: &mut IdSource,
    ) -> Result<(), ListError> {
        require(self.journal.len() <= MAX_ENTRIES, ListError::Full)?;
        entries.into_iter().try_for_each(|entry| push(&mut self.journal, entry, ids).map(drop))
    }

    /// The entries that have the words, newest first. A search also looks at the background and notes.
    pub fn writings(&self, query: &Query) -> impl Iterator<Item = Writing> {
        let dated = |entry| Writing::found(Section::Journal, entry, query);
        let undated = [
            (Section::Background, CommonField::Background, &self.background),
            (Section::Background, CommonField::Languages, &self.languages),
            (Section::Notes, CommonField::Notes, &self.notes),
        ];
        let undated =
            undated.into_iter().filter(|(.., text)| !query.is_empty() && !text.is_empty());
        self.journal.iter().rev().filter_map(dated).chain(undated.filter_map(
            |(section, title, text)| {
                Writing::found(section, &JournalEntry::new(title.into(), "", text), query)
            },
        ))
    }
}
