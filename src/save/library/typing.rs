//! The keystrokes in one field, which are each saved, and together make one step.

use std::rc::Rc;

use super::Library;
use crate::id::DocumentId;
use crate::save::format::Document;

/// The keystrokes in one field, which make one step: the documents before the first and after the last.
pub(super) struct EditGroup {
    token: u32,
    before: Vec<Rc<Document>>,
    after: Vec<Rc<Document>>,
    /// As linked devices may have been sent them. A sent step never changes, so the next goes on from these.
    sent: Vec<Rc<Document>>,
}

/// What a command starts from.
pub(super) struct Start {
    /// The documents that it is applied to.
    pub base: Vec<Rc<Document>>,
    /// The documents as linked devices may have been sent them.
    pub sent: Vec<Rc<Document>>,
    /// It takes the place of a keystroke that they have not been sent.
    pub is_further_keystroke: bool,
}

fn are_same(one: &[Rc<Document>], other: &[Rc<Document>]) -> bool {
    one.len() == other.len() && one.iter().zip(other).all(|(one, other)| Rc::ptr_eq(one, other))
}

impl Library {
    /// Ends the step that the keystrokes in a field were making.
    pub fn leave_field(&mut self) {
        self.edit_group = None;
    }

    /// Lets linked devices be sent what has been typed so far, though the field has not been left.
    pub fn pause_typing(&mut self) {
        if let Some(EditGroup { after, sent, .. }) = &mut self.edit_group {
            sent.clone_from(after);
        }
    }

    /// Whether the next keystroke would take the place of a step that linked devices have yet to be sent.
    pub(crate) fn has_unsent_keystrokes(&self) -> bool {
        self.edit_group.as_ref().is_some_and(|group| {
            !are_same(&group.after, &group.sent)
                && group.after.iter().all(|one| self.is_current(one))
        })
    }

    pub(super) fn is_current(&self, document: &Rc<Document>) -> bool {
        self.get(&document.record.id).is_some_and(|current| Rc::ptr_eq(current, document))
    }

    /// Whether the next keystroke may need to find this very document still here.
    pub(crate) fn is_being_typed_in(&self, document: &Rc<Document>) -> bool {
        self.edit_group
            .iter()
            .flat_map(|edit_group| &edit_group.after)
            .any(|after| Rc::ptr_eq(after, document))
    }

    /// Rolls back the earlier keystrokes of this `edit_group`, unless another step has come between.
    fn rewind_edit_group(&mut self, token: Option<u32>) -> Option<EditGroup> {
        let group = self.edit_group.take()?;
        if Some(group.token) != token || !group.after.iter().all(|one| self.is_current(one)) {
            return None;
        }
        for document in &group.before {
            if !self.is_current(document) {
                self.stage_as_is(document.clone());
            }
        }
        Some(group)
    }

    /// Where a command starts. A further keystroke starts again from before the first of its group.
    pub(super) fn start_of(
        &mut self,
        id: &DocumentId,
        added_document: Option<&DocumentId>,
        token: Option<u32>,
    ) -> Start {
        let rewound = self.rewind_edit_group(token);
        let is_further_keystroke =
            rewound.as_ref().is_some_and(|group| !are_same(&group.after, &group.sent));
        let (before, sent) = rewound.map(|group| (group.before, group.sent)).unzip();
        let mut base = before.unwrap_or_else(|| self.with_related(id));
        if let Some(added_document) = added_document.filter(|added| *added != id) {
            self.sync(added_document);
            base.retain(|document| document.record.id != *added_document);
            base.extend(self.get(added_document).cloned());
        }
        let sent = sent.unwrap_or_else(|| base.clone());
        Start { base, sent, is_further_keystroke }
    }

    /// Notes what a keystroke has left, for the next to replace. Any other command ends the group.
    pub(super) fn remember_keystroke(
        &mut self,
        token: Option<u32>,
        Start { base, sent, .. }: Start,
    ) {
        self.edit_group = token.map(|token| {
            let after = base.iter().filter_map(|old| self.get(&old.record.id)).cloned().collect();
            EditGroup { token, before: base, after, sent }
        });
    }
}
