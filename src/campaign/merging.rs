//! Keeping the GM's own writing in a copy that is imported over a campaign.

use super::{Campaign, Result};
use crate::id::IdSource;
use crate::list::{check_ids, find, find_mut, push};
use crate::rules::sheet::JournalEntry;

impl Campaign {
    /// Adds the scenes and the notes that only `mine` has, and whatever it says at more length.
    ///
    /// Returns each text that both have changed, as a note that is still to be added.
    pub(crate) fn keep_writing_of(&mut self, mine: &Self) -> Vec<JournalEntry> {
        let mut displaced = Vec::new();
        for (index, own) in mine.scenes.iter().enumerate() {
            match find_mut(&mut self.scenes, own.id) {
                None => self.scenes.insert(index.min(self.scenes.len()), own.clone()),
                Some(other) if own.notes.contains(&*other.notes) => other.notes = own.notes.clone(),
                Some(other) if other.notes.contains(&*own.notes) => {}
                Some(_) => {
                    displaced.push(JournalEntry::new(&own.name, "Before an import", &own.notes));
                }
            }
        }
        let theirs = std::mem::take(&mut self.notes);
        for own in &mine.notes {
            self.notes.push(own.merged_with(find(&theirs, own.id), &mut displaced));
        }
        self.notes.extend(theirs.into_iter().filter(|other| find(&mine.notes, other.id).is_none()));
        displaced
    }

    /// Adds notes, unless that or the merge has made a list too long.
    pub(crate) fn add_notes(&mut self, notes: Vec<JournalEntry>, mut ids: IdSource) -> Result<()> {
        for note in notes {
            push(&mut self.notes, note, &mut ids)?;
        }
        Ok(check_ids(&self.notes).and(check_ids(&self.scenes))?)
    }
}
