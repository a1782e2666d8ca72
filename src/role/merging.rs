//! One role on several of a person's devices, each of which talks to the table itself.

use std::collections::BTreeSet;

use super::host::UNDONE;
use super::told::TOLD_STEPS;
use super::{Guest, Host, Member, Mirror, Notice, Reply, Role, SentRequest, Standing, Told};
use crate::history::{Record, Stamp};
use crate::id::StepId;
use crate::util::keep_latest;

/// One of two copies of a document that have gone apart.
pub(crate) struct Side<'a> {
    pub role: Option<&'a Role>,
    /// The ids of its steps that the other lacks, if they are known.
    pub new_steps: Option<BTreeSet<&'a StepId>>,
    /// Whether it may have joined, hosted or left a table since.
    pub has_changed_table: bool,
    /// That of its latest step.
    pub clock: u64,
}

impl Side<'_> {
    fn may_be_new(&self, id: &StepId) -> bool {
        self.new_steps.as_ref().is_none_or(|steps| steps.contains(id))
    }
}

impl Role {
    fn is_ending(&self) -> bool {
        match self {
            Self::Host(host) => host.is_stopping,
            Self::Mirror(_) => false,
            Self::Guest(guest) => guest.standing > Standing::Joined,
        }
    }

    /// Whether it has had the step of this id from the table.
    pub(crate) fn has_taken(&self, id: &StepId) -> bool {
        match self {
            Self::Host(host) => host.members.iter().any(|member| member.has_landed(id)),
            Self::Mirror(mirror) => mirror.told.contains(id),
            Self::Guest(guest) => guest.inbox.has_landed(id),
        }
    }

    /// Gives up whatever a step has asked of the GM, now that it has not landed on the sheet.
    pub(crate) fn give_up_requests_of(&mut self, step: &StepId) {
        if let Self::Guest(guest) = self {
            for request in
                guest.requests.iter_mut().filter(|one| one.step == *step && one.reply.is_none())
            {
                request.is_given_up = true;
            }
        }
    }

    /// The role of a merged copy, whose `record` is the `base`'s with the `other`'s steps replayed.
    pub(crate) fn merged(base: &Side, other: &Side, record: &mut Record) -> Option<Self> {
        if base.role.map(Self::table) != other.role.map(Self::table) {
            let rank = |side: &&Side| {
                (
                    side.has_changed_table,
                    side.role.is_some_and(|role| !role.is_ending()),
                    side.clock,
                )
            };
            return std::cmp::max_by_key(base, other, rank).role.cloned();
        }
        let mut role = base.role?.clone();
        match (&mut role, other.role?) {
            (Self::Host(host), Self::Host(theirs)) => host.absorb(theirs, other.clock > base.clock),
            (Self::Guest(guest), Self::Guest(theirs)) => guest.absorb(theirs, [base, other]),
            (Self::Mirror(mirror), Self::Mirror(theirs)) => {
                // The copy that has heard its player last knows best which steps have landed.
                if theirs.heard > mirror.heard {
                    let older = std::mem::replace(mirror, theirs.clone());
                    mirror.absorb(&older, base, record);
                } else {
                    mirror.absorb(theirs, other, record);
                }
            }
            _ => {}
        }
        Some(role)
    }
}

impl Guest {
    /// What it has of the GM's last message stays. A later one is read again after the merge.
    fn absorb(&mut self, theirs: &Self, [base, other]: [&Side; 2]) {
        if theirs.standing > self.standing {
            (self.standing, self.invitation) = (theirs.standing, theirs.invitation.clone());
        }
        self.is_exposed |= theirs.is_exposed;
        self.inbox.absorb(&theirs.inbox, |id| other.may_be_new(id));
        if other.clock > base.clock {
            (self.aiming, self.ended_turn) = (theirs.aiming.clone(), theirs.ended_turn.clone());
        }
        let is_told = |told: &&Told| other.may_be_new(&told.step) && !self.told.contains(told);
        let told: Vec<_> = theirs.told.iter().filter(is_told).cloned().collect();
        self.told.extend(told);
        keep_latest(&mut self.told, TOLD_STEPS);
        Notice::add_missing(&mut self.notices, &theirs.notices);

        // A request that one copy has had and dropped was answered there.
        let find = |list: &'_ [SentRequest], id: &StepId| list.iter().position(|one| one.id == *id);
        self.requests
            .retain(|own| base.may_be_new(&own.id) || find(&theirs.requests, &own.id).is_some());
        for request in &theirs.requests {
            match find(&self.requests, &request.id) {
                Some(index) => {
                    let own = &mut self.requests[index];
                    own.is_given_up |= request.is_given_up;
                    own.reply = own.reply.take().or_else(|| request.reply.clone());
                }
                None if other.may_be_new(&request.id) => self.requests.push(request.clone()),
                None => {}
            }
        }
    }
}

impl Mirror {
    fn absorb(&mut self, theirs: &Self, side: &Side, record: &mut Record) {
        self.outbox.absorb(&theirs.outbox, |id| side.may_be_new(id));
        self.undoable.absorb(&theirs.undoable, &record.history);
        self.aimed = self
            .aimed
            .take()
            .or_else(|| theirs.aimed.clone().filter(|(id, _)| side.may_be_new(id)));
        let told: Vec<_> =
            theirs.told.iter().filter(|id| !self.told.contains(id)).cloned().collect();
        self.told.splice(..0, told);
        if let Some(sheet) = record.content.character().map(|shown| self.sheet_after(shown)) {
            let stamp = Stamp::for_cause(format!("m{}", side.clock), (side.clock / 1_000) as i64);
            record.follow_player(sheet, Vec::new(), &stamp);
        }
    }
}

impl Host {
    fn absorb(&mut self, theirs: &Self, is_theirs_later: bool) {
        for member in &theirs.members {
            let is_gone = self.former.iter().any(|former| former.author == member.author);
            match self.member_mut(member.author) {
                Some(own) => own.absorb(member),
                None if !is_gone => self.members.push(member.clone()),
                None => {}
            }
        }
        let has_removed_more = self.former.iter().any(|former| !theirs.former.contains(former));
        for former in theirs
            .former
            .iter()
            .filter(|former| !self.former.contains(former))
            .cloned()
            .collect::<Vec<_>>()
        {
            self.turn_away(former);
        }
        if self.view_key != theirs.view_key && !has_removed_more {
            self.view_key = theirs.view_key.clone();
        }
        self.is_exposed |= theirs.is_exposed;
        self.is_stopping = self.is_exposed
            || ((self.is_stopping || theirs.is_stopping) && self.members.is_empty());
        if is_theirs_later {
            self.relays.clone_from(&theirs.relays);
        }
        if theirs.entered > self.entered {
            (self.entered, self.entered_for) = (theirs.entered, theirs.entered_for.clone());
        }
        Notice::add_missing(&mut self.notices, &theirs.notices);
    }
}

impl Member {
    /// Whether this step came of one of its requests that was carried out.
    fn has_landed(&self, step: &StepId) -> bool {
        let is_cause = |(request, reply): &(StepId, Reply)| {
            weight(reply) > 0 && step.as_str().starts_with(&self.stamp_for(request, 0).id)
        };
        step.as_str().starts_with('r') && self.replies.iter().any(is_cause)
    }

    fn absorb(&mut self, theirs: &Self) {
        let older = if theirs.heard > self.heard {
            std::mem::replace(self, theirs.clone())
        } else {
            theirs.clone()
        };
        let newer_uses = std::mem::replace(&mut self.uses, older.uses);
        self.note_uses(&newer_uses);
        let mut missing = Vec::new();
        for (id, reply) in older.replies {
            match self.replies.iter_mut().find(|(own, _)| *own == id) {
                Some((_, own)) if weight(&reply) > weight(own) => *own = reply,
                Some(_) => {}
                None => missing.push((id, reply)),
            }
        }
        // The newest are those that it is owed.
        let owed = self.replies.len().saturating_sub(self.owed);
        self.replies.splice(owed..owed, missing);
    }
}

/// Of two devices' replies to one request, the weightier stands, as the step that it tells of does.
fn weight(reply: &Reply) -> u8 {
    match reply {
        Reply::Refused(cause) if **cause == *UNDONE => 2,
        Reply::Done(_) | Reply::Verdict(_) => 1,
        Reply::Refused(_) | Reply::Withdrawn => 0,
    }
}
