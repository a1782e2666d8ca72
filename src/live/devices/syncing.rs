//! Keeping this device in step with the others: what it does for each letter, and after each change.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::state::Syncing;
use super::taking::Outcome;
use super::{linking, members};
use crate::linked::{Link, Mark};
use crate::live::{Place, places};
use crate::nostr::{Letter, Mail, Sender};
use crate::save::format::Document;
use crate::save::library::Library;

/// The tips of the documents that a table's messages are made from.
fn tips_at(library: &Library, place: &Place) -> Vec<Mark> {
    place.documents(library).iter().filter_map(|one| Some(one.version.as_ref()?.tip)).collect()
}

impl Syncing {
    pub(in crate::live) fn receive(&mut self, library: &mut Library, letter: &Letter, now: i64) {
        if members::receive(library, letter, now).is_none() {
            self.receive_documents(library, letter, now);
        }
    }

    /// Takes whatever has arrived whole, and says whether anything has changed.
    pub(in crate::live) fn tend(&mut self, library: &mut Library, now: i64) -> bool {
        let has_expired = linking::expire_code(library, now);
        let Some(link) = library.link().cloned() else {
            let (in_use, has_all_there_is) = (self.in_use.take(), self.has_all_there_is);
            *self = Self {
                in_use,
                has_all_there_is,
                watches: std::mem::take(&mut self.watches),
                ..Self::default()
            };
            return has_expired;
        };
        library.load_rest();
        self.indexes.retain(|&public, _| link.device(public).is_some());
        self.snapshots.retain(|id, _| library.get(id).is_some());
        let has_linked = library.link_documents(link.id());
        let has_taken = (std::mem::take(&mut self.has_news) || has_linked)
            && library.as_one_write(|library| self.take_all(library, &link));
        self.agree(library, &link) || has_taken || has_linked || has_expired
    }

    fn take_all(&mut self, library: &mut Library, link: &Link) -> bool {
        let tables: Vec<_> =
            places(library).into_iter().map(|place| (tips_at(library, &place), place)).collect();
        let before = self.taken;
        for device in &link.devices {
            for (id, arrived) in self.ready_from(library, device) {
                match self.take(library, &id, &arrived, link.id()) {
                    // A merge has its steps and not its tip, so that is passed over from now on too.
                    outcome @ (Outcome::Taken | Outcome::PassedOver) => {
                        self.taken += usize::from(matches!(outcome, Outcome::Taken));
                        self.passed_over.insert((device.public, id), arrived.outline.version.tip);
                    }
                    Outcome::Incomplete => {
                        let offer = self.offer(device, &id).cloned();
                        self.incomplete.extend(offer.map(|offer| ((device.public, id), offer)));
                    }
                    Outcome::Later => {}
                }
            }
        }
        let has_taken = self.taken > before;
        self.has_merged |= has_taken;
        if link.devices.iter().all(|device| self.owed_by(library, device.public).next().is_none()) {
            self.taken = 0;
        }
        // A table's counts follow its latest clock, which must rise whenever its messages may have changed.
        for (earlier, place) in tables {
            let tips = tips_at(library, &place);
            let latest = |tips: &[Mark]| tips.iter().map(|tip| tip.clock()).max();
            if let (Some(id), Some(clock)) = (place.id(), latest(&earlier))
                && tips != earlier
                && latest(&tips) <= Some(clock)
            {
                let clock = library.next_clock_after(clock);
                library.amend_version(id, |version| version.advance(clock));
            }
        }
        has_taken
    }

    /// Forgets the steps of each document that every device has as it is here.
    fn agree(&mut self, library: &mut Library, link: &Link) -> bool {
        let is_newly_agreed = |document: &&Rc<Document>| {
            let Some(version) = &document.version else { return false };
            let has_it = |public| {
                self.indexes.get(public).and_then(|index| index.tips.get(&document.record.id))
                    == Some(&version.tip)
            };
            version.agreed.as_ref().is_none_or(|agreed| agreed.tip != version.tip)
                && link.devices.iter().all(|device| has_it(&device.public))
                && !library.is_being_typed_in(document)
        };
        let documents: Vec<_> = library.documents().filter(is_newly_agreed).cloned().collect();
        for document in &documents {
            let Some(agreed) = self.snapshot(document).map(|snapshot| snapshot.agreed()) else {
                continue;
            };
            library.amend_version(&document.record.id, |version| {
                // Another tab may have taken a step.
                if version.tip == agreed.tip {
                    version.forget_steps();
                    version.notices.forget_dismissed();
                    version.agreed = Some(agreed);
                }
            });
            self.snapshots.remove(&document.record.id);
        }
        !documents.is_empty()
    }

    /// `None` once this device has no link.
    pub(in crate::live) fn mail(&mut self, library: &Library, has_database: bool) -> Option<Mail> {
        let this = library.this_device();
        let mut mail = members::mail(this, this.link.as_ref()?);
        if let Some(link) = library.link() {
            let is_durable =
                library.documents().all(|one| library.is_durable(&one.record.id, has_database));
            // Nothing new is sent before it is on disk, or between two keystrokes.
            if is_durable && !library.has_unsent_keystrokes() {
                self.last_posts = self.posts(library, link);
            }
            let key = link.key();
            mail.posts.extend(self.last_posts.iter().filter(|post| post.key == key).cloned());
            mail.watches.extend(self.document_watches(library, link));
        }
        let watches: BTreeSet<_> = mail.watches.iter().cloned().collect();
        self.has_all_there_is &= watches.is_subset(&self.watches);
        let slots: BTreeSet<_> = watches
            .iter()
            .filter_map(|watch| match watch.from {
                Sender::Known(author, _) => Some((author, &watch.address)),
                Sender::AnyoneBut(_) => None,
            })
            .collect();
        self.bundles.retain(|(author, address), _| slots.contains(&(*author, address)));
        self.watches = watches;
        Some(mail)
    }

    /// Hears that the relays have given all that they hold for the last mail. Says whether that is news.
    pub fn caught_up(&mut self, library: &mut Library, now: i64) -> bool {
        self.stop_waiting() | linking::expire_answer(library, now)
    }

    /// Hears that no relay can be reached, so that tables need wait no longer. Says whether that is news.
    pub fn stop_waiting(&mut self) -> bool {
        !std::mem::replace(&mut self.has_all_there_is, true)
    }

    /// Hears that the sockets are being replaced, as after a sleep.
    pub fn wake(&mut self) {
        self.has_all_there_is = false;
    }

    /// Whether the relays may still have something from another device that this one has yet to take.
    pub(in crate::live) fn is_catching_up(&self, library: &Library) -> bool {
        library.link().is_some_and(|link| {
            !self.has_all_there_is || !self.document_watches(library, link).is_subset(&self.watches)
        })
    }

    pub(in crate::live) fn take_has_merged(&mut self) -> bool {
        std::mem::take(&mut self.has_merged)
    }
}
