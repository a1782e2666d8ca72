//! Reading the other devices' indexes, and putting together the documents that this one lacks.

use std::collections::{BTreeMap, BTreeSet};

use super::members::note_heard;
use super::message::{Bundle, Index, Offer, Slot};
use super::parts::{self, Parts};
use super::snapshot::Arrived;
use super::state::Syncing;
use crate::encounter::Encounter;
use crate::id::DocumentId;
use crate::linked::{Device, Link};
use crate::live::message::{self, Unread};
use crate::nostr::{Letter, Sender, Watch};
use crate::role::Role;
use crate::save::library::Library;
use crate::util::checksum;

/// The documents that share steps with this one at a table, and so must be taken with it.
fn companions(arrived: &Arrived) -> Vec<&DocumentId> {
    let encounter =
        arrived.document.as_ref().and_then(|document| document.record.content.encounter());
    let mut ids: Vec<_> = encounter.into_iter().flat_map(Encounter::saved_ids).collect();
    match arrived.outline.role.as_deref() {
        Some(Role::Host(host)) => {
            ids.extend(host.members.iter().filter_map(|member| member.sheet.as_ref()));
        }
        Some(Role::Mirror(mirror)) => ids.push(&mirror.campaign),
        Some(Role::Guest(_)) | None => {}
    }
    ids
}

impl Syncing {
    /// Each device's index, and the bundles of what this device lacks.
    pub(super) fn document_watches(&self, library: &Library, link: &Link) -> BTreeSet<Watch> {
        let mut watches = BTreeSet::new();
        for device in &link.devices {
            let Some(key) = &device.key else { continue };
            let mut slots = vec![Slot::Index];
            for id in self.owed_by(library, device.public) {
                if let Some(Offer::Ready { bundles, .. }) = self.offer(device, id) {
                    slots.extend((0..bundles.len()).map(|number| Slot::Bundle(id, number)));
                }
            }
            let watch = |slot: Slot| Watch {
                address: slot.address(key),
                from: Sender::Known(device.public, key.clone()),
            };
            watches.extend(slots.into_iter().map(watch));
        }
        watches
    }

    pub(super) fn offer(&self, device: &Device, id: &DocumentId) -> Option<&Offer> {
        self.indexes.get(&device.public)?.offers.get(id)
    }

    /// Takes in an index or a bundle.
    pub(super) fn receive_documents(
        &mut self,
        library: &mut Library,
        letter: &Letter,
        now: i64,
    ) -> Option<()> {
        let key = library.link()?.device(letter.author)?.key.as_ref()?;
        self.has_news = true;
        if letter.address != Slot::Index.address(key) {
            self.bundles.insert(
                (letter.author, letter.address.clone()),
                (checksum(&letter.text), letter.text.as_str().into()),
            );
            return Some(());
        }
        match message::read::<Index>(&letter.text) {
            Ok(index) => {
                for (id, erasure) in &index.erased {
                    library.follow_erasure(id, erasure, now);
                }
                self.indexes.insert(letter.author, index);
                note_heard(library, letter, None, now);
            }
            Err(Unread::Version(outdated)) => {
                self.indexes.remove(&letter.author);
                note_heard(library, letter, Some(outdated), now);
            }
            Err(Unread::Invalid) => {}
        }
        Some(())
    }

    /// A device's copy of a document, once all that it offers of that has arrived.
    fn assemble(&mut self, library: &Library, device: &Device, id: &DocumentId) -> Option<Arrived> {
        let (index, name) = (self.indexes.get(&device.public)?, (device.public, id.clone()));
        let offer = index
            .offers
            .get(id)
            .filter(|&offer| self.incomplete.get(&name) != Some(offer))?
            .clone();
        let (Offer::Ready { head, bundles }, Some(key)) = (&offer, &device.key) else {
            return None;
        };
        let text_of = |(number, sum): (usize, &u64)| {
            let arrived = self.bundles.get(&(device.public, Slot::Bundle(id, number).address(key)));
            arrived.filter(|(own, _)| own == sum).map(|(_, text)| text.clone())
        };
        let texts: Vec<_> = bundles.iter().enumerate().map(text_of).collect::<Option<_>>()?;
        let (mut sent, tip) = (index.heads.clone(), *index.tips.get(id)?);

        let own = library.get(id).and_then(|document| self.snapshot(document));
        let mut parts: Parts = own.map(|own| own.parts.clone()).unwrap_or_default();
        for bundle in texts.iter().filter_map(|text| serde_json::from_str::<Bundle>(text).ok()) {
            sent.extend(bundle.parts);
            for page in bundle.pages {
                self.pages.entry(id.clone()).or_default().add(page);
            }
        }
        for part in sent {
            parts::add(&mut parts, part);
        }
        let arrived =
            Arrived::read(id, *head, &parts).filter(|arrived| arrived.outline.version.tip == tip);
        if arrived.is_none() {
            self.incomplete.insert(name, offer);
        }
        arrived
    }

    /// The copies of a device's that can be taken now.
    pub(super) fn ready_from(
        &mut self,
        library: &Library,
        device: &Device,
    ) -> BTreeMap<DocumentId, Arrived> {
        let mut waiting: BTreeSet<DocumentId> =
            self.owed_by(library, device.public).cloned().collect();
        self.incomplete.retain(|(from, id), _| *from != device.public || waiting.contains(id));
        let mut ready = BTreeMap::new();
        for id in &waiting {
            ready.extend(self.assemble(library, device, id).map(|arrived| (id.clone(), arrived)));
        }
        waiting.retain(|id| !ready.contains_key(id) && self.offer(device, id).is_some());
        loop {
            let must_wait = |_: &DocumentId, arrived: &mut Arrived| {
                companions(arrived).into_iter().any(|id| waiting.contains(id))
            };
            let held: Vec<_> = ready.extract_if(.., must_wait).map(|(id, _)| id).collect();
            if held.is_empty() {
                return ready;
            }
            waiting.extend(held);
        }
    }
}
