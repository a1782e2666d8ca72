//! What the tab with the lock does: it carries mail between the library and the relays.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use leptos::prelude::*;

use super::{Live, Progress};
use crate::browser::relays::Connection;
use crate::browser::{clock, entropy, page};
use crate::live::devices::ArchiveRequest;
use crate::live::{self, Exchange, Place};
use crate::nostr::{Letter, Mail};
use crate::save::library::Library;

/// A step's letter and the view come a few milliseconds apart. Read together, they are one write.
const GATHERING_TIME: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct Holder {
    /// The database has been read since the lock was gained, so the last holder's work is here.
    has_started: bool,
    /// Each with the mail that it was last given.
    connections: BTreeMap<Place, (Connection, Mail)>,
    /// Those that have arrived, and are still to be read.
    letters: Vec<(Place, Letter)>,
    pub(super) archives_being_read: BTreeSet<ArchiveRequest>,
}

impl Live {
    /// Hears that this tab has gained the lock, or lost it.
    pub(super) fn hold(self, is_held: bool) {
        let mut exchange = Exchange::default();
        if let Some(campaign) = &*self.inviting.read_value() {
            exchange.open_invite(campaign);
        }
        self.exchange.set(exchange);
        self.statuses.set(BTreeMap::new());
        self.is_elsewhere.set(!is_held);
        self.holder.set_value(is_held.then(Holder::default));
        if is_held {
            self.store.load_with(Library::load_rest);
            self.store.reload(None);
            self.store.database_sync.reload();
            self.schedule();
        }
    }

    /// Replaces every socket, since one that has slept can look open and be dead.
    pub(super) fn wake(self) {
        self.exchange.write_untracked().devices.wake();
        for holder in self.holder.read_value().iter() {
            holder.connections.values().for_each(|(connection, _)| connection.wake());
        }
    }

    /// Reads the letters, and gives each connection its mail. Says whether to do so once more.
    pub(super) fn serve(self) -> bool {
        let mut holder = self.holder.write_value();
        let Some(holder) = holder.as_mut() else { return false };
        holder.has_started |=
            self.store.database_sync.has_been_read() && self.has_link_been_read.get_untracked();
        if !holder.has_started {
            return false;
        }
        self.receive(&std::mem::take(&mut holder.letters));

        let places = self.store.load_with(|library| live::places(library));
        holder.connections.retain(|place, _| places.contains(place));
        self.statuses.maybe_update(|statuses| {
            let before = statuses.len();
            statuses.retain(|place, _| places.contains(place));
            statuses.len() != before
        });
        self.exchange.write_untracked().devices.in_use = self.in_use.get_value();
        let has_waited =
            holder.connections.contains_key(&Place::Devices) && self.hear_how_devices_stand();
        let is_new = places.iter().fold(false, |is_new, place| self.send(holder, place) | is_new);
        self.read_archives(holder);
        is_new || has_waited
    }

    /// Tells the exchange once the relays have no more from linked devices, and says whether that was news.
    fn hear_how_devices_stand(self) -> bool {
        let (status, progress) =
            untrack(|| (self.status(&Place::Devices), self.progress(&Place::Devices)));
        if status.is_some_and(|status| status.caught_up) {
            self.store.change_if(|library| {
                self.exchange.write_untracked().devices.caught_up(library, clock::now())
            })
        } else {
            progress == Progress::NoConnection
                && self.exchange.write_untracked().devices.stop_waiting()
        }
    }

    fn receive(self, letters: &[(Place, Letter)]) {
        let has_changed = self.store.change_if(|library| {
            let mut exchange = self.exchange.write_untracked();
            if !letters.is_empty() {
                exchange.receive(library, letters, entropy::stamp);
            }
            exchange.tend(library, &entropy::stamp()) || !letters.is_empty()
        });
        // Letters bring portraits, requests, and word of how other devices stand.
        if has_changed {
            self.exchange.notify();
        }
    }

    /// Says whether the mail was new. If so, the connection's status is not yet about that mail.
    fn send(self, holder: &mut Holder, place: &Place) -> bool {
        let has_database = !untrack(|| self.store.database_sync.is_unavailable());
        let mail = self.store.load_with(|library| {
            self.exchange.write_untracked().mail(library, place, has_database)
        });
        let Some(mail) = mail else { return false };
        match holder.connections.get_mut(place) {
            Some((_, last)) if *last == mail => {
                let status = untrack(|| self.status(place));
                if status.is_some_and(|status| status.caught_up && status.waiting == 0) {
                    self.store.change_if(|library| {
                        self.exchange.write_untracked().all_stored(library, place)
                    });
                }
                return false;
            }
            Some((connection, last)) => {
                connection.set_mail(mail.clone());
                *last = mail;
            }
            None => {
                holder.connections.insert(place.clone(), (self.connect(place, mail.clone()), mail));
            }
        }
        true
    }

    fn connect(self, place: &Place, mail: Mail) -> Connection {
        let on_letters = {
            let place = place.clone();
            move |letters: Vec<Letter>| {
                if let Some(holder) = self.holder.write_value().as_mut() {
                    holder.letters.extend(letters.into_iter().map(|one| (place.clone(), one)));
                }
                // A hidden tab's timers are late by up to a second.
                if page::is_hidden() {
                    self.schedule();
                } else {
                    set_timeout(move || self.schedule(), GATHERING_TIME);
                }
            }
        };
        let place = place.clone();
        let on_status = move |status| {
            self.set_status(&place, status);
            self.schedule();
        };
        Connection::open(mail, on_letters, on_status)
    }
}
