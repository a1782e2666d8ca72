//! What the tab that holds the sockets knows of linked devices, beyond what is stored.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::message::{Index, Offer};
use super::pages::{ArchiveRequest, Boundary, Pages};
use super::snapshot::Snapshot;
use crate::history::Archive;
use crate::id::DocumentId;
use crate::linked::{Mark, Version};
use crate::nostr::{Address, Post, PublicKey, SharedKey, Watch};
use crate::save::format::Document;
use crate::save::library::Library;
use crate::text::Text;

/// How much of a document another device needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    /// What has changed since every device had it.
    Changes,
    Whole,
}

/// A document as it was last packed.
#[derive(Debug)]
pub(super) struct Packed {
    /// Its tip, what was needed, and whether its head went in the index.
    pub plan: (Mark, Need, bool),
    pub offer: Offer,
    pub bundles: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Syncing {
    /// The latest of each other device.
    pub(super) indexes: BTreeMap<PublicKey, Index>,
    /// The bundles that have arrived in the slots that are watched, each with its checksum.
    pub(super) bundles: BTreeMap<(PublicKey, Address), (u64, Text)>,
    /// Versions that were read, and had nothing that this device lacks.
    pub(super) passed_over: BTreeMap<(PublicKey, DocumentId), Mark>,
    /// Offers that were read, and lacked a part.
    pub(super) incomplete: BTreeMap<(PublicKey, DocumentId), Offer>,
    /// Something has arrived since the offers were last looked at.
    pub(super) has_news: bool,
    /// A document has changed for another device's copy, and the tables have yet to hear of it.
    pub(super) has_merged: bool,
    /// How many documents have been taken since none was on its way.
    pub(super) taken: usize,
    /// The relays have given all that they hold for the `watches`, or cannot be reached.
    pub(super) has_all_there_is: bool,
    pub(super) watches: BTreeSet<Watch>,
    /// The last index that was sent, and its key.
    pub(super) sent: Option<(SharedKey, Index)>,
    /// That index and its bundles.
    pub(super) last_posts: Vec<Post>,
    pub(super) packed: BTreeMap<DocumentId, Packed>,
    pub(super) snapshots: BTreeMap<DocumentId, Rc<Snapshot>>,
    pub(super) pages: BTreeMap<DocumentId, Pages>,
    pub(super) archive_requests: BTreeSet<ArchiveRequest>,
    /// The document that was last open here. It is sent first.
    pub in_use: Option<DocumentId>,
}

impl Syncing {
    pub(super) fn snapshot(&mut self, document: &Document) -> Option<Rc<Snapshot>> {
        let (id, tip) = (&document.record.id, document.version.as_ref()?.tip);
        if self.snapshots.get(id).is_none_or(|snapshot| snapshot.tip != tip) {
            let snapshot = Snapshot::of(document, self.pages.entry(id.clone()).or_default())?;
            self.snapshots.insert(id.clone(), snapshot.into());
        }
        self.snapshots.get(id).cloned()
    }

    /// Whether all of a document's archived log is at hand. If not, it is asked for.
    pub(super) fn has_archive(&mut self, document: &Document) -> bool {
        let (id, end) = (&document.record.id, Boundary::of_archive(&document.record.history));
        let has_all = self.pages.entry(id.clone()).or_default().back_from(end, |_| false).is_some();
        if !has_all {
            self.archive_requests.insert(ArchiveRequest { id: id.clone(), end });
        }
        has_all
    }

    /// The logs that must be read from the database. Each is asked for again until it is given.
    pub fn take_archive_requests(&mut self) -> BTreeSet<ArchiveRequest> {
        std::mem::take(&mut self.archive_requests)
    }

    pub fn give_archive(&mut self, library: &Library, request: &ArchiveRequest, archive: &Archive) {
        // Otherwise the pages may have been rewritten while they were read.
        if library
            .get(&request.id)
            .is_some_and(|one| Boundary::of_archive(&one.record.history) == request.end)
        {
            self.pages.entry(request.id.clone()).or_default().add_archive(request.end, archive);
        }
        self.has_news = true;
    }

    /// What this device knows another to lack of a document, or must suppose that it does.
    pub(super) fn need_of(
        &self,
        device: PublicKey,
        id: &DocumentId,
        version: &Version,
    ) -> Option<Need> {
        let has_changed = version.agreed.as_ref().is_none_or(|agreed| agreed.tip != version.tip);
        match self.indexes.get(&device).map(|index| (index.tips.get(id), index.wanted.contains(id)))
        {
            Some((Some(&tip), _)) if tip == version.tip => None,
            Some((None, _) | (_, true)) => Some(Need::Whole),
            _ => has_changed.then_some(Need::Changes),
        }
    }

    /// The documents of which another device may have steps that this one lacks.
    pub(super) fn owed_by<'a>(
        &'a self,
        library: &'a Library,
        device: PublicKey,
    ) -> impl Iterator<Item = &'a DocumentId> {
        let is_owed = move |&(id, &tip): &(&DocumentId, &Mark)| {
            let version = library.get(id).and_then(|document| document.version.as_ref());
            let is_had = |version: &Version| {
                version.has(tip) || version.agreed.as_ref().is_some_and(|agreed| agreed.tip == tip)
            };
            !version.is_some_and(|version| is_had(version))
                && !library.is_broken(id)
                && self.passed_over.get(&(device, id.clone())) != Some(&tip)
        };
        self.indexes
            .get(&device)
            .into_iter()
            .flat_map(|index| &index.tips)
            .filter(is_owed)
            .map(|(id, _)| id)
    }
}
