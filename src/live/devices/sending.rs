//! The index of this device's documents, and the bundles of those that another device lacks.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::message::{Bundle, Index, Offer, Slot};
use super::pages::Page;
use super::state::{Need, Packed, Syncing};
use crate::id::DocumentId;
use crate::linked::{Link, Version};
use crate::live::message;
use crate::nostr::Post;
use crate::save::format::Document;
use crate::save::library::Library;
use crate::text::Text;
use crate::util::checksum;

/// About how many bytes go in one bundle. Most then fit in one event, once they are compressed.
const BUNDLE_BYTES: usize = 100_000;
/// How many heads go in the index: enough for a campaign and the sheet that its step was on.
const HEADS_IN_INDEX: usize = 2;
/// About how many bytes a line of a log takes beside its words.
const LINE_BYTES: usize = 150;

/// Fills one bundle after another.
#[derive(Default)]
struct Packer {
    done: Vec<String>,
    open: Bundle,
    bytes: usize,
}

impl Packer {
    fn make_room(&mut self, bytes: usize) -> &mut Bundle {
        if self.bytes + bytes > BUNDLE_BYTES {
            self.close();
        }
        self.bytes += bytes;
        &mut self.open
    }

    fn add_part(&mut self, part: &Text) {
        self.make_room(part.len()).parts.push(part.clone());
    }

    fn add_page(&mut self, page: &Page) {
        let bytes = page
            .lines
            .iter()
            .map(|line| LINE_BYTES + line.text.len() + line.math.as_ref().map_or(0, String::len));
        self.make_room(bytes.sum::<usize>().max(1)).pages.push(page.clone());
    }

    fn close(&mut self) {
        if std::mem::take(&mut self.bytes) > 0 {
            // Cannot fail: every key is a field's name.
            self.done
                .push(serde_json::to_string(&std::mem::take(&mut self.open)).unwrap_or_default());
        }
    }
}

impl Syncing {
    /// `None` while its log must first be read from the database.
    fn pack(&mut self, document: &Document, need: Need, is_head_in_index: bool) -> Option<&Packed> {
        let (id, version) = (&document.record.id, document.version.as_ref()?);
        let plan = (version.tip, need, is_head_in_index);
        if self.packed.get(id).is_some_and(|packed| packed.plan == plan) {
            return self.packed.get(id);
        }
        let snapshot = self.snapshot(document)?;
        let agreed = version.agreed.as_ref().filter(|_| need == Need::Changes);
        let is_agreed = |number: u64| agreed.is_some_and(|agreed| agreed.parts.contains(&number));
        let pages =
            self.pages.get(id)?.back_from(*snapshot.boundaries.last()?, |end| is_agreed(end.1));
        let Some((_, pages)) = pages else {
            self.has_archive(document);
            return None;
        };

        // What changes least comes first, so that a step changes no bundle but the last.
        let mut packer = Packer::default();
        for (_, part) in snapshot.parts.iter().filter(|(number, _)| !is_agreed(**number)) {
            packer.add_part(part);
        }
        for page in pages {
            packer.add_page(page);
        }
        for part in snapshot.outline_parts.values() {
            packer.add_part(part);
        }
        if version.keeps_steps() {
            packer.close();
        }
        if !is_head_in_index {
            packer.add_part(&snapshot.head);
        }
        packer.close();
        let bundles = packer.done.iter().map(|text| checksum(text)).collect();
        let offer = Offer::Ready { head: checksum(&snapshot.head), bundles };
        self.packed.insert(id.clone(), Packed { plan, offer, bundles: packer.done });
        self.packed.get(id)
    }

    /// The documents whose heads go in the index.
    fn changed_last<'a>(
        &mut self,
        needed: &[(&'a Document, &Version, Need)],
    ) -> Vec<(&'a DocumentId, Text)> {
        let mut changed: Vec<_> =
            needed.iter().filter(|(_, version, _)| version.keeps_steps()).collect();
        changed.sort_by_key(|(_, version, _)| Reverse(version.tip));
        let head = |&(document, ..): &(&'a Document, _, _)| {
            let head = self.snapshot(document)?.head.clone();
            (head.len() <= 2 * BUNDLE_BYTES).then_some((&document.record.id, head))
        };
        changed.into_iter().take(HEADS_IN_INDEX).filter_map(head).collect()
    }

    /// Those that another device has, and does not offer in a form that this one can use.
    fn wanted(&self, library: &Library, link: &Link, offered: &Index) -> BTreeSet<DocumentId> {
        let mut wanted = BTreeSet::new();
        for device in &link.devices {
            let offers = self.indexes.get(&device.public).map(|index| &index.offers);
            let is_wanted = |id: &&DocumentId| {
                // One that is sent this device's copy, or told of an erasure, answers without being asked.
                let is_told =
                    offered.offers.contains_key(id) || library.erasures_of(id).next().is_some();
                let is_offered = offers.is_some_and(|offers| offers.contains_key(id));
                self.incomplete.contains_key(&(device.public, (*id).clone()))
                    || (!is_offered && !is_told && library.get(id).is_some())
            };
            wanted.extend(self.owed_by(library, device.public).filter(is_wanted).cloned());
        }
        wanted
    }

    /// The index, and then each bundle, with the document in use first.
    pub(super) fn posts(&mut self, library: &Library, link: &Link) -> Vec<Post> {
        let (key, mut index) = (link.key(), Index::default());
        let mut needed = Vec::new();
        for document in library.documents() {
            let (id, Some(version)) = (&document.record.id, document.version.as_deref()) else {
                continue;
            };
            index.tips.insert(id.clone(), version.tip);
            let need = link
                .devices
                .iter()
                .filter_map(|device| self.need_of(device.public, id, version))
                .max();
            needed.extend(need.map(|need| (&**document, version, need)));
        }
        needed.sort_by_key(|(Document { record, played_at, .. }, ..)| {
            let is_last = record.deleted.is_some() || record.content.foe().is_some();
            (Some(&record.id) != self.in_use.as_ref(), is_last, Reverse(*played_at))
        });
        self.packed.retain(|id, _| needed.iter().any(|(document, ..)| document.record.id == *id));

        let (heads, mut posts) = (self.changed_last(&needed), Vec::new());
        for &(document, _, need) in &needed {
            let id = &document.record.id;
            let packed = self.pack(document, need, heads.iter().any(|(other, _)| *other == id));
            index
                .offers
                .insert(id.clone(), packed.map_or(Offer::Soon, |packed| packed.offer.clone()));
            for (number, text) in packed.iter().flat_map(|packed| &packed.bundles).enumerate() {
                posts.push(Post {
                    address: Slot::Bundle(id, number).address(&key),
                    key: key.clone(),
                    text: text.clone(),
                });
            }
        }
        index.heads = heads.into_iter().map(|(_, head)| head).collect();
        index.wanted = self.wanted(library, link, &index);
        for id in library.erased_ids() {
            let may_have = |public| {
                self.indexes.get(public).is_none_or(|theirs| {
                    theirs.tips.get(id).is_some_and(|tip| index.tips.get(id) != Some(tip))
                })
            };
            if link.devices.iter().any(|device| may_have(&device.public)) {
                index.erased.extend(library.erasures_of(id).map(|erasure| (id.clone(), erasure)));
            }
        }

        let earlier =
            self.sent.take().filter(|(old_key, old)| *old_key == key && index.adds_nothing_to(old));
        let (_, index) = self.sent.insert(earlier.unwrap_or((key.clone(), index)));
        posts.insert(
            0,
            Post { address: Slot::Index.address(&key), key, text: message::write(index) },
        );
        posts
    }
}
