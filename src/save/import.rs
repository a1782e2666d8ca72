//! Taking in documents from a file or a link, once the player has seen them.

use std::rc::Rc;

use super::{Document, Library};
use crate::play::table::Occupant;
use crate::play::{Command, Content, Stamp};

/// How an incoming document stands to what is here.
#[derive(Debug, Clone, PartialEq)]
pub enum Arrival {
    New,
    Same,
    Differs(Rc<Document>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
pub enum Resolution {
    #[strum(serialize = "Keep mine")]
    KeepMine,
    /// As a step that can be undone.
    #[strum(serialize = "Replace mine")]
    Replace,
    #[strum(serialize = "Keep both")]
    KeepBoth,
}

impl Library {
    pub fn arrival(&self, incoming: &Document) -> Arrival {
        match self.get(&incoming.id) {
            None => Arrival::New,
            Some(mine) if mine.content != incoming.content => Arrival::Differs(mine.clone()),
            Some(mine) if mine.deleted.is_some() && incoming.deleted.is_none() => Arrival::New,
            Some(_) => Arrival::Same,
        }
    }

    /// Returns the id that each document has here. A resolution matters only where one differs.
    pub fn import(&mut self, incoming: &[(Document, Resolution)], stamp: &Stamp) -> Vec<String> {
        self.sync_all();
        let mut ids: Vec<String> = Vec::new();
        for (place, (document, resolution)) in incoming.iter().enumerate() {
            let both = *resolution == Resolution::KeepBoth
                && matches!(self.arrival(document), Arrival::Differs(_));
            let broken = self.broken.iter().any(|broken| broken.id == document.id);
            ids.push(if both || broken {
                self.free_id(&format!("{}n{place}", stamp.id))
            } else {
                document.id.clone()
            });
        }
        for ((original, resolution), id) in incoming.iter().zip(&ids) {
            if self.arrival(original) == Arrival::Same {
                continue;
            }
            let mut document = Document { copied: Some(original.saved), ..original.clone() };
            // A table follows its characters to their new ids.
            if let Content::Table(table) = &mut document.record.content {
                for seat in &mut table.seats {
                    if let Occupant::Saved(saved) = &mut seat.occupant
                        && let Some(place) = incoming.iter().position(|(d, _)| d.id == *saved)
                    {
                        saved.clone_from(&ids[place]);
                    }
                }
            }
            if *id != original.id || document.content != original.content {
                (document.record.history.undo, document.record.history.redo) =
                    (Vec::new(), Vec::new());
            }
            if *id != original.id && self.get(&original.id).is_some() {
                document.record.content = document.content.renamed("(copy)");
            }
            document.record.id.clone_from(id);
            self.take_in(document, *resolution, stamp);
        }
        self.flush();
        ids
    }

    fn take_in(&mut self, document: Document, resolution: Resolution, stamp: &Stamp) {
        let Some(mut mine) = self.get(&document.id).cloned() else {
            return self.hold(document.into());
        };
        let replace = match self.arrival(&document) {
            Arrival::New => false,
            Arrival::Differs(_) if resolution == Resolution::Replace => true,
            Arrival::Differs(_) | Arrival::Same => return,
        };
        let kept = Rc::make_mut(&mut mine);
        (kept.record.deleted, kept.copied) = (None, document.copied);
        self.hold(mine.clone());
        if replace {
            // Only a deleted record refuses, and this one is not.
            self.hold_changes(&[mine], &Command::Replace(document.record.content), stamp).ok();
        }
    }
}
