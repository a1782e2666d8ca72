//! How each linked device stands, and what did not land, for the screen.

use super::state::Syncing;
use crate::id::DocumentId;
use crate::linked::Device;
use crate::nostr::PublicKey;
use crate::role::{Notice, Outdated};
use crate::save::library::Library;
use crate::text::Text;

/// How another device stands to this one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Standing {
    Outdated(Outdated),
    /// No relay has given a word of it, so either may be behind.
    Silent,
    /// This device lacks so many of its documents, and has lately taken so many others.
    Ahead {
        lacking: usize,
        taken: usize,
    },
    /// It lacks so many of this device's documents.
    Behind(usize),
    UpToDate,
}

#[derive(Debug, Clone, PartialEq)]
pub struct DeviceStatus {
    pub key: PublicKey,
    pub name: Text,
    /// When its last message was sent.
    pub heard_at: Option<i64>,
    pub standing: Standing,
}

impl Syncing {
    fn standing(&self, library: &Library, device: &Device) -> Standing {
        let lacking = self.owed_by(library, device.public).count();
        let versions =
            library.documents().filter_map(|one| Some((&one.record.id, one.version.as_ref()?)));
        let behind = versions
            .filter(|(id, version)| self.need_of(device.public, id, version).is_some())
            .count();
        match (device.version, self.indexes.contains_key(&device.public)) {
            (Some(outdated), _) => Standing::Outdated(outdated),
            (None, false) => Standing::Silent,
            _ if lacking > 0 => Standing::Ahead { lacking, taken: self.taken },
            _ if behind > 0 => Standing::Behind(behind),
            _ => Standing::UpToDate,
        }
    }

    /// Each of the other devices.
    pub fn statuses(&self, library: &Library) -> Vec<DeviceStatus> {
        let status = |device: &Device| DeviceStatus {
            key: device.public,
            name: device.name.clone(),
            heard_at: device.heard_at,
            standing: self.standing(library, device),
        };
        library.link().into_iter().flat_map(|link| &link.devices).map(status).collect()
    }

    /// Whether another device is known to have steps of this document that this one lacks.
    pub fn lacks(&self, library: &Library, id: &DocumentId) -> bool {
        self.indexes.keys().any(|&device| self.owed_by(library, device).any(|owed| owed == id))
    }
}

/// What did not land as copies were merged, each with the name of its document.
pub fn notices(library: &Library) -> Vec<(Text, Notice)> {
    let mut all = Vec::new();
    for document in library.documents() {
        let notices = document.version.iter().flat_map(|version| version.notices.shown());
        all.extend(notices.map(|notice| (document.record.content.name().into(), notice.clone())));
    }
    all
}

/// Dismisses them on every device.
pub fn dismiss_notices(library: &mut Library) {
    let with_notices = library.documents().filter(|one| {
        one.version.as_ref().is_some_and(|version| version.notices.shown().next().is_some())
    });
    for id in with_notices.map(|one| one.record.id.clone()).collect::<Vec<_>>() {
        let clock = library.next_clock(0);
        library.amend_version(&id, |version| {
            version.notices.dismiss();
            version.advance(clock);
        });
    }
}
