//! A sheet's JSON without its long lists, which most steps leave alone.

use serde_json::Value;

use super::Character;
use super::character::with_sheet;
use crate::rules::GameSheet;

impl Character {
    /// The key that its sheet is under, in a character's JSON.
    pub(crate) fn json_key(&self) -> &'static str {
        self.into()
    }

    /// The JSON of its sheet, as though that had no items and no journal. It is kept with the sheet.
    pub(crate) fn short_json(&self) -> &Value {
        with_sheet!(self, sheet => sheet.partial_json(|sheet| {
            sheet.profile_mut().items.clear();
            sheet.profile_mut().journal.clear();
        }))
    }

    /// Takes the items and the journal of another.
    pub(crate) fn copy_long_lists(&mut self, from: &Self) {
        self.profile_mut().items.clone_from(&from.profile().items);
        self.profile_mut().journal.clone_from(&from.profile().journal);
    }
}
