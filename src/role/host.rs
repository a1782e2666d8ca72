//! What the GM's device keeps of a campaign that others have joined.

use serde::{Deserialize, Serialize};

use super::memory::Memory;
use super::{Handle, Notice, Outdated, Reply, Taken, UseRequest};
use crate::encounter::{self, Encounter};
use crate::games::{Action, Character};
use crate::history::{Command, Stamp};
use crate::id::{DocumentId, IdSource, SeatId, StepId};
use crate::list::find;
use crate::nostr::{PublicKey, RelayUrl, SecretKey, SharedKey};
use crate::rules::abilities::Usable;
use crate::text::{Text, join};
use crate::util::keep_latest;

/// How many of those who have gone are still told so.
const MAX_FORMER: usize = 40;
const REMEMBERED_USES: usize = 40;
pub(super) const UNDONE: &str = "The GM has undone it. Your own Undo gets back what it cost.";

/// Four digits that only the two holders of this key can work out.
pub(crate) fn code_of(key: &SharedKey) -> String {
    format!("{:04}", key.number("code") % 10_000)
}

/// What something is meant to do to its target.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Intent {
    Harm,
    Help,
}

impl Intent {
    pub fn of_use(sheet: &Character, usable: Usable) -> Self {
        if sheet.helps_with(usable) { Self::Help } else { Self::Harm }
    }

    /// `None` for an action that no player reads aloud for another to enter.
    fn of_action(action: &Action) -> Option<Self> {
        if action.is_hit() { Some(Self::Harm) } else { action.helps().then_some(Self::Help) }
    }
}

/// A device that has been let in.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Member {
    pub author: PublicKey,
    /// The key that only it and this device have.
    pub key: SharedKey,
    /// The name that it asked under.
    pub name: Text,
    /// The GM's copy of its character. An onlooker has none.
    pub sheet: Option<DocumentId>,
    /// The count of its last message, and when that was sent.
    pub heard: u64,
    pub heard_at: i64,
    pub version: Option<Outdated>,
    /// The number that its character's portrait goes by.
    pub portrait: Option<u64>,
    /// The replies to its requests, oldest first.
    pub replies: Vec<(StepId, Reply)>,
    /// How many of the newest replies it is sent.
    pub owed: usize,
    pub memory: Memory,
    /// Its latest uses that have landed, by [`Self::number_of`]. Two of its devices can each finish one.
    pub uses: Vec<u64>,
}

impl Member {
    /// What a use goes by. One that was taken back and rolled again is another.
    pub fn number_of(&self, request: &UseRequest) -> u64 {
        self.key.number(&format!("use {}", request.undos.last().unwrap_or(&request.begun)))
    }

    /// Remembers that these uses have landed.
    pub fn note_uses(&mut self, uses: &[u64]) {
        let new: Vec<_> = uses.iter().filter(|one| !self.uses.contains(one)).copied().collect();
        self.uses.extend(new);
        keep_latest(&mut self.uses, REMEMBERED_USES);
    }

    /// The stamp of the step that a request causes. It is the same wherever the request is carried
    /// out, and no player can make it that of another's step.
    pub fn stamp_for(&self, request: &StepId, at: i64) -> Stamp {
        let number = self.key.number(&format!("step {request}"));
        Stamp { id: format!("r{number}"), ids: IdSource::random(number), at }
    }

    /// Where among its replies is that to the request which caused this step, if one of its own did.
    pub fn reply_for(&self, step: &StepId) -> Option<usize> {
        self.replies.iter().position(|(request, _)| self.stamp_for(request, 0).id == step.as_str())
    }
}

/// A device that was removed or turned away. Its slot is emptied, by which it knows.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Former {
    pub author: PublicKey,
    pub key: SharedKey,
}

/// A campaign's part as the host of a table.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Host {
    pub relays: Vec<RelayUrl>,
    pub(crate) identity: SecretKey,
    /// The identity's, which is slow to work out.
    pub(crate) public: PublicKey,
    /// The secret in the invitation.
    pub(crate) invitation: SharedKey,
    pub(crate) view_key: SharedKey,
    /// No other device has it. It turns seats' ids, whose gaps would show a hidden twin, into handles.
    seat_key: SharedKey,
    /// No message of this device's has had a count this high, save those since it last connected.
    pub(crate) first_count: u64,
    pub(crate) members: Vec<Member>,
    pub(crate) former: Vec<Former>,
    /// How many members have gone.
    pub(super) departures: u64,
    /// The GM has stopped, and no relay has that yet.
    pub(crate) is_stopping: bool,
    /// A device that has been unlinked has its keys, so it can never start again under them.
    pub(crate) is_exposed: bool,
    /// How many hits and the like the GM has entered by hand, for those whom the players can see.
    pub(crate) entered: u64,
    /// That count after the last harm, and the last help, that was entered for each seat.
    pub(super) entered_for: Vec<(SeatId, Intent, u64)>,
    pub(crate) notices: Vec<Notice>,
}

impl Host {
    pub(crate) fn new(relays: Vec<RelayUrl>, seed: &[u8; 32]) -> Self {
        let (identity, secret) = (SecretKey::from_seed(seed), SharedKey::from_seed(seed));
        Self {
            relays,
            public: identity.public(),
            identity,
            invitation: secret.derive("invitation"),
            view_key: secret.derive("view"),
            seat_key: secret.derive("seats"),
            first_count: 0,
            members: Vec::new(),
            former: Vec::new(),
            departures: 0,
            is_stopping: false,
            is_exposed: false,
            entered: 0,
            entered_for: Vec::new(),
            notices: Vec::new(),
        }
    }

    /// Whether the GM has stopped playing together, though the others may not know yet.
    pub fn is_stopping(&self) -> bool {
        self.is_stopping
    }

    pub(crate) fn member(&self, author: PublicKey) -> Option<&Member> {
        self.members.iter().find(|member| member.author == author)
    }

    pub(crate) fn member_mut(&mut self, author: PublicKey) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.author == author)
    }

    /// Those who have no need, or no leave, to ask.
    pub(crate) fn known_authors(&self) -> Vec<PublicKey> {
        let members = self.members.iter().map(|member| member.author);
        members.chain(self.former.iter().map(|former| former.author)).collect()
    }

    pub(crate) fn turn_away(&mut self, former: Former) {
        let was_member =
            self.members.extract_if(.., |member| member.author == former.author).count() > 0;
        self.former.push(former);
        keep_latest(&mut self.former, MAX_FORMER);
        if was_member {
            self.departures = self.departures.saturating_add(1);
            // Those who have gone had earlier keys, and cannot work out this one.
            let gone = join(self.former.iter().map(|former| former.author), " ");
            self.view_key = self.seat_key.derive(&format!("view without {gone}"));
        }
    }

    pub(crate) fn handle_of(&self, seat: SeatId) -> Handle {
        Handle(self.seat_key.number(&seat.to_string()))
    }

    /// The seat that a player means, if they may see it.
    pub(crate) fn seat_of(&self, encounter: &Encounter, handle: Handle) -> Option<SeatId> {
        let visible = encounter.seats.iter().filter(|seat| !seat.secrets.hidden);
        visible.map(|seat| seat.id).find(|&seat| self.handle_of(seat) == handle)
    }

    /// Whether the GM has entered any such thing for this seat since so many had been `entered`.
    pub(crate) fn has_entered_since(&self, seat: SeatId, intent: Intent, entered: u64) -> bool {
        self.entered_for.iter().any(|last| (last.0, last.1) == (seat, intent) && last.2 > entered)
    }

    pub(super) fn follow(&mut self, taken: Taken) {
        let (steps, reply) = match taken.command {
            Command::Undo => (&taken.old.history.undo, Reply::Refused(UNDONE.into())),
            Command::Redo => (&taken.old.history.redo, Reply::Done("The GM has redone it".into())),
            _ => return self.note_entered(taken),
        };
        // The campaign is the GM's, so they may take back a player's step in it. The player is told.
        for member in &mut self.members {
            if let Some(index) = steps.last().and_then(|step| member.reply_for(&step.id)) {
                member.replies[index].1 = reply.clone();
            }
        }
    }

    /// Notes what is entered by hand. It may be a line that was read aloud, whose request is still to come.
    fn note_entered(&mut self, Taken { new, command, .. }: Taken) {
        let (Command::Encounter(encounter::Action::ForSeats(each)), Some(encounter)) =
            (command, new.content.encounter())
        else {
            return;
        };
        let is_seen =
            |seat: SeatId| find(&encounter.seats, seat).is_some_and(|seat| !seat.secrets.hidden);
        self.entered_for.retain(|&(seat, ..)| find(&encounter.seats, seat).is_some());
        for (seat, actions) in each.iter().filter(|(seat, _)| is_seen(*seat)) {
            for intent in actions.iter().filter_map(Intent::of_action) {
                self.entered = self.entered.saturating_add(1);
                self.entered_for.retain(|last| (last.0, last.1) != (*seat, intent));
                self.entered_for.push((*seat, intent, self.entered));
            }
        }
    }
}
