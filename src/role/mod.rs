//! What a document is at a live table, and how a step that is taken on it is queued for the others.
//!
//! A role is stored in its document, so a step and the record of it are one write. It holds keys,
//! and so is in no file or link. `crate::live` sends what is queued, and takes in what arrives.

mod aim;
mod guest;
mod guest_steps;
mod host;
mod inbox;
mod landing;
mod linking;
mod memory;
mod merging;
mod mirror;
mod outbox;
mod play;
mod request;
mod sent_step;
mod shared_view;
mod told;
mod undoable;

use serde::{Deserialize, Serialize};

use crate::history::{Command, Listing, Record, Stamp};
use crate::text::Text;
use crate::util::keep_latest;

pub(crate) use aim::Aiming;
pub use guest::{Guest, Standing};
pub use host::Host;
pub(crate) use host::{Former, Intent, Member, code_of};
pub(crate) use inbox::land_again;
pub(crate) use landing::land_regardless;
pub(crate) use memory::{Memory, TOO_OLD};
pub(crate) use merging::Side;
pub(crate) use mirror::Heard;
pub use mirror::Mirror;
pub(crate) use play::{Failure, Plays, plays_of};
pub use request::{Reply, SentRequest};
pub(crate) use request::{Request, Targets, UseRequest, step_after_reply};
pub(crate) use sent_step::{Outcome, SentStep};
pub use shared_view::{Handle, SharedView, Target, TurnNews};
pub(crate) use told::Told;

/// The version of the messages. Any change to them, the rules, the presets or the format raises it,
/// since a step must do the same on every device.
pub const PROTOCOL: u64 = 1;

/// Each of a person's linked devices writes to slots of its own. The message with the highest count stands.
pub(crate) const DEVICE_SLOTS: usize = 5;

/// More messages than one connection could put in a slot, at one a second.
pub(crate) const COUNTS_FOR_A_RUN: u64 = 1_000_000;

/// The most notices that are kept.
const MAX_NOTICES: usize = 200;

/// A document's part at a live table.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Role {
    /// A campaign that others may join.
    Host(Box<Host>),
    /// The GM's copy of a sheet that its player keeps.
    Mirror(Box<Mirror>),
    /// A player's own character.
    Guest(Box<Guest>),
}

/// A step of this device's that did not land.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Notice {
    pub step: Text,
    pub cause: Text,
}

impl Notice {
    /// For a step that an earlier version of Mettle queued.
    pub(crate) fn to_redo(step: Text) -> Self {
        Self {
            step,
            cause: "Mettle was updated before it arrived. If it did not land, take it again."
                .into(),
        }
    }

    pub(crate) fn add_to(self, notices: &mut Vec<Self>) {
        notices.push(self);
        keep_latest(notices, MAX_NOTICES);
    }

    /// Adds those of another copy's notices that the list lacks.
    pub(crate) fn add_missing(notices: &mut Vec<Self>, others: &[Self]) {
        let missing: Vec<_> = others.iter().filter(|one| !notices.contains(one)).cloned().collect();
        for notice in missing {
            notice.add_to(notices);
        }
    }
}

/// Which of two devices must update Mettle before they can go on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outdated {
    Theirs,
    Ours,
}

/// Why a step cannot be taken on this device, at a live table.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum RoleRefusal {
    #[error("{0}'s sheet is on their own phone, and only they can change that.")]
    NotTheGms(Text),
    #[error("The turn has passed on. To get it back, ask the GM to undo that first.")]
    TurnHasPassed,
}

/// A step that has been worked out for one record, and is not yet stored.
#[derive(Clone, Copy)]
pub(crate) struct Taken<'a> {
    pub old: &'a Record,
    pub new: &'a Record,
    pub command: &'a Command,
    pub listing: &'a Listing,
    pub stamp: &'a Stamp,
}

impl Role {
    pub(crate) fn guest_mut(&mut self) -> Option<&mut Guest> {
        if let Self::Guest(guest) = self { Some(guest) } else { None }
    }

    /// Queues whatever the others must hear of a step, or refuses a step that they could not take.
    pub(crate) fn follow(&mut self, taken: Taken) -> Result<(), RoleRefusal> {
        match self {
            Self::Host(host) => host.follow(taken),
            Self::Mirror(mirror) => mirror.follow(taken)?,
            Self::Guest(guest) => guest.follow(taken)?,
        }
        Ok(())
    }

    /// Grows with each message that is taken in. Of two copies, the one that has heard more must go on,
    /// since the others may have been told what it has seen.
    pub(crate) fn progress(&self) -> (u64, u128) {
        match self {
            // No conflict may bring back someone who was removed.
            Self::Host(host) => {
                (host.departures, host.members.iter().map(|member| u128::from(member.heard)).sum())
            }
            Self::Mirror(mirror) => (0, mirror.heard.into()),
            Self::Guest(guest) => (0, guest.heard.into()),
        }
    }
}
