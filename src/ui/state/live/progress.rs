//! How each connection is doing, and calm words for that.

use std::time::Duration;

use derive_more::Display;
use leptos::prelude::*;

use super::Live;
use crate::live::Place;
use crate::nostr::{RelayState, Status};
use crate::ui::state::unique_id;

/// Most mail is stored sooner than this, and is not worth a word.
const NOTICEABLE_WAIT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Display, PartialEq)]
pub enum Progress {
    #[display("Up to date")]
    UpToDate,
    #[display("Connecting…")]
    Connecting,
    #[display("No connection. Play goes on, and catches up later")]
    NoConnection,
    #[display("Slowed by a relay's limit")]
    Slowed,
    #[display("Sending…")]
    Sending,
    #[display("Something here is too large to send")]
    TooLarge,
    #[display("Linked in another window")]
    Elsewhere,
}

/// A connection's status, and how long its mail has waited.
#[derive(Default)]
pub struct Tracked {
    status: Status,
    /// Tells the present wait from earlier ones, whose timers may still go off.
    wait: Option<u32>,
    has_waited_long: bool,
}

impl Tracked {
    fn progress(&self) -> Progress {
        let status = &self.status;
        let any = |state| status.relays.iter().any(|relay| relay.state == state);
        if status.answering() == 0 {
            if any(RelayState::Connecting) { Progress::Connecting } else { Progress::NoConnection }
        } else if status.too_long > 0 {
            Progress::TooLarge
        } else if self.has_waited_long {
            if any(RelayState::Slowed) { Progress::Slowed } else { Progress::Sending }
        } else if status.caught_up {
            Progress::UpToDate
        } else {
            Progress::Connecting
        }
    }
}

impl Live {
    /// `None` in a tab that does not hold the sockets.
    pub fn status(self, place: &Place) -> Option<Status> {
        self.statuses.read().get(place).map(|tracked| tracked.status.clone())
    }

    pub fn progress(self, place: &Place) -> Progress {
        if self.is_elsewhere.get() {
            return Progress::Elsewhere;
        }
        self.statuses.read().get(place).map_or(Progress::Connecting, Tracked::progress)
    }

    pub fn connection_words(self, place: &Place) -> String {
        self.progress(place).to_string()
    }

    pub fn is_up_to_date(self, place: &Place) -> bool {
        self.progress(place) == Progress::UpToDate
    }

    pub(super) fn set_status(self, place: &Place, status: Status) {
        let mut statuses = self.statuses.write();
        let tracked = statuses.entry(place.clone()).or_default();
        if status.waiting == 0 {
            (tracked.wait, tracked.has_waited_long) = (None, false);
        } else if tracked.wait.is_none() {
            let wait = *tracked.wait.insert(unique_id());
            set_timeout(move || self.notice_wait(wait), NOTICEABLE_WAIT);
        }
        tracked.status = status;
    }

    fn notice_wait(self, wait: u32) {
        for tracked in self.statuses.write().values_mut() {
            tracked.has_waited_long |= tracked.wait == Some(wait);
        }
    }
}
