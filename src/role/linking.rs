//! A role as it follows its document to a person's linked devices.

use super::{Role, Standing};
use crate::id::DocumentId;
use crate::nostr::{PublicKey, SharedKey};

/// Tells one time at one table from any other.
#[derive(PartialEq)]
pub(crate) enum Table<'a> {
    Hosted(PublicKey),
    CopiedFor(&'a DocumentId),
    Joined(&'a SharedKey),
}

impl Role {
    pub(crate) fn table(&self) -> Table<'_> {
        match self {
            Self::Host(host) => Table::Hosted(host.public),
            Self::Mirror(mirror) => Table::CopiedFor(&mirror.campaign),
            Self::Guest(guest) => Table::Joined(&guest.key),
        }
    }

    /// Dates the steps that have just been queued, and so have not been sent.
    pub(crate) fn date_new_steps(&mut self, clock: u64) {
        let undated: Vec<&mut Option<u64>> = match self {
            Self::Host(_) => Vec::new(),
            Self::Mirror(mirror) => mirror.outbox.steps_mut().map(|step| &mut step.clock).collect(),
            Self::Guest(guest) => {
                guest.requests.iter_mut().map(|request| &mut request.clock).collect()
            }
        };
        for date in undated {
            date.get_or_insert(clock);
        }
    }

    /// The count with which its messages last began, while its document was not linked.
    pub(crate) fn first_count(&self) -> u64 {
        match self {
            Self::Host(host) => host.first_count,
            Self::Mirror(_) => 0,
            Self::Guest(guest) => guest.first_count,
        }
    }

    /// Has its messages go on from this count, once its document is no longer linked.
    pub(crate) fn count_on_from(&mut self, count: u64) {
        match self {
            Self::Host(host) => host.first_count = count.max(host.first_count),
            Self::Mirror(_) => {}
            Self::Guest(guest) => guest.first_count = count.max(guest.first_count),
        }
    }

    /// As other devices are sent it. Each reads the players' view for itself.
    pub(crate) fn shared(&self) -> Self {
        let mut shared = self.clone();
        if let Self::Guest(guest) = &mut shared {
            (guest.view, guest.view_heard, guest.heard_at) = (None, 0, None);
        }
        shared
    }

    /// Keeps the players' view that this device had under its `earlier` role, if that is still good.
    pub(crate) fn keep_view_of(&mut self, earlier: &Self) {
        if let (Self::Guest(guest), Self::Guest(earlier)) = (self, earlier)
            && guest.key == earlier.key
        {
            guest.heard_at = earlier.heard_at;
            let view = earlier.view.clone().filter(|_| guest.standing == Standing::Joined);
            let is_same_key = guest.view_key == earlier.view_key;
            (guest.view, guest.view_heard) =
                (view, if is_same_key { earlier.view_heard } else { 0 });
        }
    }
}
