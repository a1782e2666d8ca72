//! Characters that are not in play yet: a new one being filled in, and copies.

use super::{Action, Character};
use crate::rules::{Edit, Form, Section, suffixed};

impl Character {
    /// The form of a draft, which has no history for an edit to be a step of.
    pub fn draft_form(&mut self, form: &mut Form) {
        self.sheet_mut().form(form);
    }

    /// A twin with another name, or the same one if that is refused.
    pub fn named(&self, name: &str) -> Self {
        let edit = Action::Edit(Edit::set(Section::Identity, "Name", name));
        self.apply(&[edit]).map_or_else(|_| self.clone(), |(twin, _)| twin)
    }

    /// A twin whose name ends in `suffix`.
    pub fn renamed(&self, suffix: &str) -> Self {
        self.named(&suffixed(self.name(), suffix))
    }
}
