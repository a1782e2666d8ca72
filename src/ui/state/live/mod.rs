//! Playing together, and linked devices. One tab holds the sockets, and the others follow storage as they always do.

mod devices;
mod holder;
mod progress;

use std::collections::BTreeMap;
use std::time::Duration;

use leptos::prelude::*;
use web_sys::Event;

use self::holder::Holder;
use self::progress::Tracked;
use super::Store;
use crate::browser::background_work::BackgroundWork;
use crate::browser::events::{intercept, listen};
use crate::browser::tab_lock::TabLock;
use crate::browser::{entropy, page};
use crate::encounter::PublicView;
use crate::id::DocumentId;
use crate::live::{self, Exchange, JoinRequest, LiveRefusal, Place};
use crate::nostr::PublicKey;
use crate::save::library::Library;
use crate::ui::components::LeakFreeSignal;

pub use progress::Progress;

const LOCK: &str = "mettle:live";
const IDLE_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Live {
    store: Store,
    /// Asked for once there is a place to connect.
    lock: StoredValue<Option<TabLock>, LocalStorage>,
    /// `None` unless this tab has the lock.
    holder: StoredValue<Option<Holder>, LocalStorage>,
    /// Another tab has taken the lock.
    is_elsewhere: LeakFreeSignal<bool>,
    exchange: LeakFreeSignal<Exchange>,
    statuses: LeakFreeSignal<BTreeMap<Place, Tracked>>,
    /// The campaign whose Invite is open in this tab.
    inviting: StoredValue<Option<DocumentId>>,
    /// The document that was last open in this tab.
    in_use: StoredValue<Option<DocumentId>>,
    /// The database's copy of this device's link has been read, or cannot be.
    has_link_been_read: LeakFreeSignal<bool>,
    /// The holder works in a task of its own, so that it does not hold up a tap's result.
    work: StoredValue<Option<BackgroundWork>, LocalStorage>,
}

/// The app's connections.
pub fn use_live() -> Live {
    expect_context()
}

impl Live {
    /// Follows the library. Until that has a place, it contacts nothing.
    pub fn start(store: Store) -> Self {
        let live = Self {
            store,
            lock: StoredValue::new_local(None),
            holder: StoredValue::new_local(None),
            is_elsewhere: LeakFreeSignal::new(false),
            exchange: LeakFreeSignal::new(Exchange::default()),
            statuses: LeakFreeSignal::new(BTreeMap::new()),
            inviting: StoredValue::new(None),
            in_use: StoredValue::new(None),
            has_link_been_read: LeakFreeSignal::new(false),
            work: StoredValue::new_local(None),
        };
        live.keep_link_in_database();
        Effect::new(move || {
            store.database_sync.track();
            let has_place = store.read(|library| !live::places(library).is_empty());
            if has_place && live.lock.read_value().is_none() {
                live.work.set_value(BackgroundWork::new(move || live.serve()));
                live.lock.set_value(Some(TabLock::request(LOCK, move |held| live.hold(held))));
            }
            if has_place {
                live.leave_field_once_idle();
            }
            live.schedule();
        });

        let leave_field = move || live.leave_field();
        // Not at once: the browser also says this while a view is being taken away.
        intercept("focusout", move |_: &Event| queue_microtask(leave_field));
        page::on_hidden(leave_field);
        page::on_visible(move || {
            // A hidden holder may be frozen.
            live.take_lock();
            live.wake();
        });
        listen(&window(), "online", move |_: &Event| live.wake());
        listen(&window(), "pageshow", move |_: &Event| live.wake());
        listen(&window(), "focus", move |_: &Event| live.take_lock());
        live
    }

    /// Lets what was typed be sent. It can then no longer be folded with the next keystroke.
    fn leave_field(self) {
        if self.lock.read_value().is_some() {
            self.store.load_with(Library::leave_field);
            self.schedule();
        }
    }

    /// A stepper or a switch may never have had the focus, so nothing says when it is left. A field
    /// that keeps the focus is sent to linked devices all the same, since one may be picked up next.
    fn leave_field_once_idle(self) {
        let leave = move || {
            if page::is_typing() {
                self.store.load_with(Library::pause_typing);
                self.schedule();
            } else {
                self.leave_field();
            }
        };
        if let Ok(timer) = set_timeout_with_handle(leave, IDLE_TIME) {
            on_cleanup(move || timer.clear());
        }
    }

    fn take_lock(self) {
        if let Some(lock) = &*self.lock.read_value() {
            lock.take();
        }
    }

    /// Has the holder look at the library again, if this tab is the holder.
    fn schedule(self) {
        if let (Some(work), Some(_)) = (&*self.work.read_value(), &*self.holder.read_value()) {
            work.resume();
        }
    }

    /// A guest's view, with the portraits that have arrived.
    pub fn with_portraits(self, view: &PublicView) -> PublicView {
        self.exchange.read().with_portraits(view)
    }

    /// Reads requests to join this campaign, for as long as the calling component lasts.
    pub fn read_requests(self, campaign: DocumentId) {
        self.exchange.write().open_invite(&campaign);
        self.inviting.set_value(Some(campaign.clone()));
        self.take_lock();
        self.schedule();
        on_cleanup(move || {
            // The next screen is drawn before the last is cleaned up, and may be another Invite.
            if self.inviting.write_value().take_if(|open| *open == campaign).is_some() {
                self.exchange.write_untracked().close_invite();
                self.schedule();
            }
        });
    }

    pub fn requests(self) -> Vec<JoinRequest> {
        self.exchange.read().requests().to_vec()
    }

    pub fn let_in(self, key: PublicKey) -> Result<(), LiveRefusal> {
        self.store.change(|library| self.exchange.write().let_in(library, key, &entropy::stamp()))
    }

    pub fn decline(self, key: PublicKey) {
        self.store.change(|library| self.exchange.write().decline(library, key));
    }
}
