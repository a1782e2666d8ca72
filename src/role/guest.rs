//! What a player's phone, or an onlooker's screen, keeps of a table.

use serde::{Deserialize, Serialize};

use super::inbox::Inbox;
use super::told::Told;
use super::{Aiming, Handle, Notice, Outdated, PROTOCOL, SentRequest, SentStep, SharedView};
use crate::games::{Action, Character};
use crate::history::{Record, Stamp};
use crate::id::StepId;
use crate::nostr::{PublicKey, RelayUrl, SecretKey, SharedKey};
use crate::rules::rolls::Answer;
use crate::text::{Text, pluralize};

/// Where someone stands with a table. None leads back to an earlier one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Standing {
    Asking,
    Declined,
    Joined,
    /// They have left, and no relay has that yet.
    Leaving,
    Removed,
}

/// A player's or an onlooker's part at one table.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guest {
    /// The campaign's name.
    pub campaign: Text,
    pub standing: Standing,
    pub relays: Vec<RelayUrl>,
    pub view: Option<SharedView>,
    /// When the GM's last message was sent.
    pub heard_at: Option<i64>,
    pub version: Option<Outdated>,
    /// What an onlooker goes by.
    pub(crate) name: Text,
    pub(crate) identity: SecretKey,
    pub(crate) host: PublicKey,
    /// The key that only this device and the GM's have.
    pub(crate) key: SharedKey,
    /// The invitation's secret, until they are let in.
    pub(crate) invitation: Option<SharedKey>,
    pub(crate) view_key: Option<SharedKey>,
    pub(crate) seat: Option<Handle>,
    /// No message of this device's has had a count this high, save those since it last connected.
    pub(crate) first_count: u64,
    /// The counts of the GM's last message, and of the last view.
    pub(crate) heard: u64,
    pub(crate) view_heard: u64,
    /// A device that has been unlinked has its keys, so nothing more may be said under them but goodbye.
    pub(crate) is_exposed: bool,
    /// The version under which its requests were queued.
    protocol: u64,
    /// The step with which the player last ended a turn that the table had given them.
    pub(super) ended_turn: Option<StepId>,
    pub(crate) inbox: Inbox,
    pub(crate) told: Vec<Told>,
    pub(crate) aiming: Option<Aiming>,
    pub(crate) requests: Vec<SentRequest>,
    pub(crate) notices: Vec<Notice>,
}

impl Guest {
    /// One who asks to join. `None` if the GM's key is no key.
    pub(crate) fn asking(
        identity: SecretKey,
        host: PublicKey,
        invitation: SharedKey,
    ) -> Option<Self> {
        Some(Self {
            campaign: Text::default(),
            standing: Standing::Asking,
            relays: Vec::new(),
            view: None,
            heard_at: None,
            version: None,
            name: Text::default(),
            key: identity.agree(&host)?,
            identity,
            host,
            invitation: Some(invitation),
            view_key: None,
            seat: None,
            first_count: 0,
            heard: 0,
            view_heard: 0,
            is_exposed: false,
            protocol: PROTOCOL,
            ended_turn: None,
            inbox: Inbox::default(),
            told: Vec::new(),
            aiming: None,
            requests: Vec::new(),
            notices: Vec::new(),
        })
    }

    /// The digits that the GM's screen shows too.
    pub fn code(&self) -> String {
        super::host::code_of(&self.key)
    }

    /// What has been asked of the GM's device lately, oldest first.
    pub fn requests(&self) -> &[SentRequest] {
        &self.requests
    }

    pub(crate) fn unanswered(&self) -> impl Iterator<Item = &SentRequest> {
        self.requests.iter().filter(|one| one.reply.is_none())
    }

    /// `1 step on its way`, unless the GM's device has answered everything.
    pub fn on_its_way(&self) -> Option<String> {
        match self.unanswered().filter(|one| !one.is_given_up).count() {
            0 => None,
            1 => Some("1 step on its way".into()),
            count => Some(format!("{} on their way", pluralize(count as i64, "step"))),
        }
    }

    /// Whether they have been let in, and have yet to get the players' view, which is sent apart.
    pub fn awaits_view(&self) -> bool {
        self.standing == Standing::Joined && self.view.is_none()
    }

    /// How many of the GM's steps wait for the roll that is due.
    pub fn held_steps(&self) -> usize {
        self.inbox.held_steps()
    }

    /// Whom the roll that is due is aimed at, in words.
    pub fn aimed_at(&self, sheet: &Character) -> Option<String> {
        let aiming = self.aiming.as_ref().filter(|aiming| aiming.is_being_rolled())?;
        (sheet.using() == Some(aiming.usable)).then(|| aiming.names.to_string())
    }

    /// Whether this answer to the roll that is due would guess at a defence, which the GM's device knows.
    pub fn is_for_the_gm_to_say(&self, sheet: &Character, answer: Answer) -> bool {
        self.aimed_at(sheet).is_some()
            && sheet.total_awaiting_verdict().is_none()
            && Action::Answer(answer) == Character::hearing_verdict(false)
    }

    /// An answered request stays until there is a new one, so that dropping it costs no event.
    pub(crate) fn ask(&mut self, request: SentRequest) {
        self.requests.retain(|one| one.reply.is_none());
        self.requests.push(request);
    }

    /// Lands or fails a step of the GM's that has its turn.
    pub(crate) fn settle(&mut self, step: &SentStep, record: &mut Record, stamp: &Stamp) {
        let before = self.inbox.settle(step, record, stamp);
        if let Some(sheets) = before.as_ref().zip(record.content.character()) {
            Aiming::follow_gm(&mut self.aiming, step, sheets.into());
        }
    }

    /// Whether its requests were queued by another version of Mettle.
    pub(crate) fn is_outdated(&self) -> bool {
        self.protocol != PROTOCOL
    }

    /// Gives up those, and any of the GM's steps that wait, which the GM is told to take again.
    pub(crate) fn give_up_steps(&mut self) {
        for request in
            std::mem::take(&mut self.requests).into_iter().filter(|one| one.reply.is_none())
        {
            Notice::to_redo(request.label).add_to(&mut self.notices);
        }
        self.inbox.drop_held();
        (self.protocol, self.aiming) = (PROTOCOL, None);
    }
}
