//! What the one tab that holds the sockets knows beyond what is stored.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::devices::Syncing;
use super::hosting::host_of;
use super::message::Slot;
use super::upkeep::{self, is_parting};
use super::{JoinRequest, LiveRefusal, Place, Result, guest_mail, host_mail, places};
use crate::encounter::PublicView;
use crate::form::check_picture;
use crate::history::Stamp;
use crate::id::DocumentId;
use crate::nostr::{Address, Letter, Mail, PublicKey};
use crate::save::library::Library;
use crate::text::Text;

/// The most requests to join that wait at once.
const MAX_REQUESTS: usize = 10;
const MAX_WITHDRAWN: usize = 50;

/// The link between the library and the relays. A tab makes one each time that it takes the sockets.
#[derive(Debug, Default)]
pub struct Exchange {
    /// The places whose counts have been moved past all that they used before.
    started: BTreeSet<Place>,
    /// Those that have taken in a letter since their mail was last asked for.
    has_news: BTreeSet<Place>,
    /// Those whose last mail said goodbye.
    parting: BTreeSet<Place>,
    /// The campaign whose Invite is open.
    inviting: Option<DocumentId>,
    requests: Vec<JoinRequest>,
    /// Those who have stopped asking, or whose letters ask nothing. They must not keep others waiting.
    withdrawn: Vec<PublicKey>,
    /// The portraits in the players' view, by number.
    portraits: BTreeMap<u64, Text>,
    pub devices: Syncing,
    /// Letters from a table, which wait until this device has what its linked ones have done there.
    unread: Vec<(Place, Letter)>,
    /// The latest in each slot of a table. They are read again on a copy from a linked device, which may lack them.
    latest: BTreeMap<(Place, PublicKey, Address), Letter>,
}

impl Exchange {
    /// Does whatever a change of the library has left to do, and says whether there was anything.
    pub fn tend(&mut self, library: &mut Library, stamp: &Stamp) -> bool {
        let mut has_changed = self.devices.tend(library, stamp.at);
        let places = places(library);
        self.started.retain(|place| places.contains(place));
        self.latest.retain(|(place, ..), _| places.contains(place));
        has_changed |= self.read_waiting(library, stamp);
        for place in places {
            if self.started.insert(place.clone()) || upkeep::is_new(library, &place) {
                library.as_one_write(|library| upkeep::start(library, &place, stamp));
                has_changed = true;
            }
            has_changed |= place.id().is_some_and(|id| upkeep::catch_up(library, id, stamp));
        }
        has_changed
    }

    /// Reads the letters that have waited for linked devices, and says whether there were any.
    fn read_waiting(&mut self, library: &mut Library, stamp: &Stamp) -> bool {
        if self.devices.is_catching_up(library) {
            return false;
        }
        let mut letters = std::mem::take(&mut self.unread);
        if self.devices.take_has_merged() {
            let is_news = |(place, letter): &(&Place, &Letter)| {
                let host = place.id().and_then(|id| host_of(library, id));
                host.is_none_or(|host| {
                    host.member(letter.author).is_some_and(|one| letter.count > one.heard)
                })
            };
            let latest = self.latest.iter().map(|((place, ..), letter)| (place, letter));
            letters.extend(
                latest.filter(is_news).map(|(place, letter)| (place.clone(), letter.clone())),
            );
        }
        if letters.is_empty() {
            return false;
        }
        let mut count = 0;
        self.read(library, letters.iter().collect(), || {
            count += 1;
            stamp.with_suffix(&format!("l{count}"))
        });
        true
    }

    /// What this place wants of the relays. `None` while the last answer must stand: nothing is sent
    /// before it is on disk, and a field is sent when it is left.
    pub fn mail(&mut self, library: &Library, place: &Place, has_database: bool) -> Option<Mail> {
        self.started.get(place)?;
        let mail = if *place == Place::Devices {
            self.devices.mail(library, has_database)?
        } else {
            self.table_mail(library, place, has_database)?
        };
        self.parting.retain(|other| other != place);
        self.parting.extend(is_parting(library, place).then(|| place.clone()));
        Some(mail)
    }

    fn table_mail(&mut self, library: &Library, place: &Place, has_database: bool) -> Option<Mail> {
        let documents = place.documents(library);
        let is_durable =
            documents.iter().all(|one| library.is_durable(&one.record.id, has_database));
        let is_typed_in = documents.iter().any(|one| library.is_being_typed_in(one));
        if !is_durable
            || self.must_wait(library, place)
            || (is_typed_in && !self.has_news.contains(place))
        {
            return None;
        }
        self.has_news.remove(place);
        let withdrawn = (self.inviting.as_ref() == place.id()).then_some(&self.withdrawn[..]);
        let hosted = place.id().and_then(|id| host_mail::mail(library, id, withdrawn));
        let mail = hosted.or_else(|| guest_mail::mail(library, place))?;
        Some(Mail { first_count: mail.first_count.max(place.clock(library).unwrap_or(0)), ..mail })
    }

    /// A device that is behind would answer a table from an old copy.
    fn must_wait(&self, library: &Library, place: &Place) -> bool {
        place.id().is_some() && self.devices.is_catching_up(library)
    }

    /// Takes in letters, each with a new stamp. All that comes of them is one write.
    pub fn receive(
        &mut self,
        library: &mut Library,
        letters: &[(Place, Letter)],
        mut stamp: impl FnMut() -> Stamp,
    ) {
        let (own, others): (Vec<_>, Vec<_>) =
            letters.iter().partition(|(place, _)| *place == Place::Devices);
        library.as_one_write(|library| {
            if !own.is_empty() {
                let now = stamp().at;
                for (_, letter) in own {
                    self.devices.receive(library, letter, now);
                }
                self.devices.tend(library, now);
            }
            for (place, letter) in others.iter().filter(|_| library.link().is_some()) {
                self.latest
                    .insert((place.clone(), letter.author, letter.address.clone()), letter.clone());
            }
            let (waiting, ready): (Vec<_>, _) =
                others.into_iter().partition(|(place, _)| self.must_wait(library, place));
            self.unread.extend(waiting.into_iter().cloned());
            self.read(library, ready, stamp);
        });
    }

    fn read(
        &mut self,
        library: &mut Library,
        mut letters: Vec<&(Place, Letter)>,
        mut stamp: impl FnMut() -> Stamp,
    ) {
        // Of the letters from one person's devices, only the latest counts.
        letters.sort_by_key(|(_, letter)| Reverse(letter.count));
        library.as_one_write(|library| {
            for (place, letter) in letters {
                self.receive_one(library, place, letter, &stamp());
            }
        });
    }

    fn receive_one(
        &mut self,
        library: &mut Library,
        place: &Place,
        letter: &Letter,
        stamp: &Stamp,
    ) {
        if let Some(id) = place.id() {
            library.sync_with_related(id);
        }
        self.has_news.insert(place.clone());
        if let Some(campaign) = place.id().filter(|id| host_of(library, id).is_some()) {
            self.hear_asking(library, campaign, letter, stamp.at);
            host_mail::receive(library, campaign, letter, stamp);
        } else {
            self.keep_portrait(library, place, letter);
            guest_mail::receive(library, place, letter, stamp);
        }
    }

    /// Hears that a relay has all this place's mail. Says whether that has ended its part at the table.
    pub fn all_stored(&mut self, library: &mut Library, place: &Place) -> bool {
        let has_parted = self.parting.remove(place) && is_parting(library, place);
        if has_parted {
            place.forget(library);
        }
        has_parted
    }

    fn keep_portrait(&mut self, library: &Library, place: &Place, letter: &Letter) -> Option<()> {
        let guest = place.guest(library)?;
        let key = guest.view_key.as_ref()?;
        let is_at = |&number: &u64| Slot::Portrait(number).address(key) == letter.address;
        let number = guest_mail::portraits_in_view(guest).find(is_at)?;
        check_picture(&letter.text).ok()?;
        let guests = places(library).into_iter().filter_map(|place| place.guest(library));
        let wanted: BTreeSet<u64> = guests.flat_map(guest_mail::portraits_in_view).collect();
        self.portraits.retain(|number, _| wanted.contains(number));
        self.portraits.insert(number, letter.text.as_str().into());
        Some(())
    }

    /// A guest's view with the portraits that have arrived, in place of the numbers that it names them by.
    pub fn with_portraits(&self, view: &PublicView) -> PublicView {
        let mut view = view.clone();
        for member in view.sides.iter_mut().flat_map(|side| &mut side.members) {
            let portrait = &mut member.identity.emblem.portrait;
            *portrait = portrait
                .take()
                .and_then(|number| self.portraits.get(&number.parse().ok()?).cloned());
        }
        view
    }

    /// Requests to join are read only from now until [`Self::close_invite`].
    pub fn open_invite(&mut self, campaign: &DocumentId) {
        if self.inviting.replace(campaign.clone()).as_ref() != Some(campaign) {
            self.requests.clear();
        }
    }

    pub fn close_invite(&mut self) {
        (self.inviting, self.requests, self.withdrawn) = Default::default();
    }

    /// Those who ask to join, in the order that they came.
    pub fn requests(&self) -> &[JoinRequest] {
        &self.requests
    }

    fn hear_asking(
        &mut self,
        library: &Library,
        campaign: &DocumentId,
        letter: &Letter,
        now: i64,
    ) -> Option<()> {
        let host = host_of(library, self.inviting.as_ref().filter(|open| *open == campaign)?)?;
        if letter.address == Slot::Asking.address(&host.invitation)
            && !host.known_authors().contains(&letter.author)
        {
            let request = JoinRequest::read(library, campaign, letter, now);
            if request.is_none() && self.withdrawn.len() < MAX_WITHDRAWN {
                self.withdrawn.push(letter.author);
            }
            let earlier = self.requests.iter().position(|request| request.key == letter.author);
            match (earlier, request) {
                (Some(index), Some(request)) => self.requests[index] = request,
                (Some(index), None) => _ = self.requests.remove(index),
                (None, request) => {
                    self.requests.extend(request.filter(|_| self.requests.len() < MAX_REQUESTS));
                }
            }
        }
        Some(())
    }

    fn request(&self, key: PublicKey) -> Result<(&DocumentId, &JoinRequest)> {
        let request = self.requests.iter().find(|request| request.key == key);
        self.inviting.as_ref().zip(request).ok_or(LiveRefusal::Gone)
    }

    pub fn let_in(&mut self, library: &mut Library, key: PublicKey, stamp: &Stamp) -> Result {
        let (campaign, request) = self.request(key)?;
        request.let_in(library, campaign, stamp)?;
        self.requests.retain(|request| request.key != key);
        Ok(())
    }

    pub fn decline(&mut self, library: &mut Library, key: PublicKey) {
        if let Ok((campaign, request)) = self.request(key) {
            request.decline(library, campaign);
        }
        self.requests.retain(|request| request.key != key);
    }
}
