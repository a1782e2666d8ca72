//! Those who ask to join, and letting them in.

use super::hosting::{amend_host, host_of};
use super::message::{self, Asking, Unread};
use super::{LiveRefusal, Result};
use crate::encounter::{Action, Occupant, Seat};
use crate::games::Character;
use crate::history::{Command, Content, Lock, Stamp};
use crate::id::{DocumentId, SeatId};
use crate::list::find;
use crate::nostr::{Letter, PublicKey, SharedKey};
use crate::role::{Former, Member, Memory, Mirror, Role, code_of};
use crate::rules::sheet::{Emblem, Look};
use crate::save::format::Document;
use crate::save::library::Library;
use crate::text::{Text, same_name};
use crate::util::require;

/// Each has a slot of its own, and a relay's filter lists them all.
const MAX_MEMBERS: usize = 24;

/// Someone who asks to join. Nothing of it is stored unless the GM answers.
#[derive(Debug, Clone, PartialEq)]
pub struct JoinRequest {
    pub key: PublicKey,
    pub name: Text,
    pub description: String,
    pub emblem: Emblem,
    pub is_onlooker: bool,
    /// The digits that their screen shows too.
    pub code: String,
    shared_key: SharedKey,
    sent_at: i64,
    is_of_this_version: bool,
    /// Its id is the one that it has on their phone.
    character: Option<(DocumentId, Character)>,
}

impl JoinRequest {
    /// `None` if the letter holds no request.
    pub(super) fn read(
        library: &Library,
        campaign: &DocumentId,
        letter: &Letter,
        now: i64,
    ) -> Option<Self> {
        let shared_key = host_of(library, campaign)?.identity.agree(&letter.author)?;
        let (Asking { name, character }, is_of_this_version) = match message::read(&letter.text) {
            Ok(asking) => (asking, true),
            Err(Unread::Version(_)) => (Asking { name: "Someone".into(), character: None }, false),
            Err(Unread::Invalid) => return None,
        };
        let character = character.map(|(id, sheet)| (id, sheet.for_the_gm()));
        let sheet = character.as_ref().map(|(_, sheet)| sheet);
        Some(Self {
            key: letter.author,
            emblem: sheet
                .map_or_else(|| Look::default().emblem(&name), |sheet| sheet.profile().emblem()),
            name: sheet.map_or(name, |sheet| sheet.profile().name.clone()),
            description: sheet.map_or_else(|| "Only watches".into(), Character::description),
            is_onlooker: sheet.is_none(),
            code: code_of(&shared_key),
            shared_key,
            sent_at: letter.sent_at.min(now),
            is_of_this_version,
            character,
        })
    }

    /// Refuses one who cannot be let in. Above all, no joined sheet is ever replaced.
    pub fn check(&self, library: &Library, campaign: &DocumentId) -> Result {
        let document = library.get(campaign).ok_or(LiveRefusal::Gone)?;
        let members = &document.host().ok_or(LiveRefusal::Gone)?.members;
        require(self.is_of_this_version, LiveRefusal::OtherVersion)?;
        require(members.len() < MAX_MEMBERS, LiveRefusal::TableFull(MAX_MEMBERS))?;
        let Some((_, sheet)) = &self.character else { return Ok(()) };
        require(sheet.game() == document.record.content.game(), LiveRefusal::OtherGame)?;
        let mut joined = members.iter().filter_map(|member| library.get(member.sheet.as_ref()?));
        let is_joined = joined.any(|copy| same_name(copy.record.content.name(), sheet.name()));
        require(!is_joined, LiveRefusal::AlreadyJoined(self.name.clone()))
    }

    /// The seat of the GM's earlier copy of their character, or else of a player of that name.
    pub(super) fn seat_to_take(&self, library: &Library, campaign: &DocumentId) -> Option<SeatId> {
        let (id, _) = self.character.as_ref()?;
        let state = library.encounter_state(campaign)?;
        let can_give_way = |seat: &&Seat| match &seat.occupant {
            Occupant::Saved(id) => library.get(id).is_none_or(|copy| copy.role.is_none()),
            Occupant::NameOnly => true,
            Occupant::Foe(_) => false,
        };
        let seats = || state.encounter.seats.iter().filter(can_give_way);
        let is_namesake = |seat: &&Seat| {
            same_name(state.character(seat.id).map_or(&seat.name, Character::name), &self.name)
        };
        let seat =
            seats().find(|seat| seat.saved_id() == Some(id)).or_else(|| seats().find(is_namesake));
        seat.map(|seat| seat.id)
    }

    pub(super) fn let_in(
        &self,
        library: &mut Library,
        campaign: &DocumentId,
        stamp: &Stamp,
    ) -> Result {
        library.load_rest();
        library.sync(campaign);
        self.check(library, campaign)?;
        library.as_one_write(|library| {
            let seated = self
                .character
                .as_ref()
                .map(|character| self.seat(library, campaign, character, stamp));
            let member = Member {
                author: self.key,
                key: self.shared_key.clone(),
                name: self.name.clone(),
                sheet: seated.transpose()?,
                heard: 0,
                heard_at: self.sent_at,
                version: None,
                portrait: None,
                replies: Vec::new(),
                owed: 0,
                memory: Memory::default(),
                uses: Vec::new(),
            };
            amend_host(library, campaign, |host| host.members.push(member))
        })
    }

    /// Seats a copy of their character, and returns its id. The GM's earlier one goes to the bin.
    fn seat(
        &self,
        library: &mut Library,
        campaign: &DocumentId,
        (their_id, sheet): &(DocumentId, Character),
        stamp: &Stamp,
    ) -> Result<DocumentId> {
        let taken = self.seat_to_take(library, campaign);
        let earlier = library.get(campaign).and_then(|document| {
            let content = &document.record.content;
            let seated = taken.and_then(|seat| find(&content.encounter()?.seats, seat)?.saved_id());
            // One who is only out of this scene comes back with its end, and must still have a sheet then.
            seated.or(Some(their_id).filter(|id| !content.needed().contains(id))).cloned()
        });
        let id = library.free_id(&stamp.id);
        let mut copy = Document::new(id.clone(), Content::Character(sheet.clone()), stamp.at);
        copy.role = Some(Role::Mirror(Mirror::new(campaign.clone(), sheet.clone()).into()).into());
        library.stage(copy.into());
        let seating = match taken {
            Some(seat) => Action::TakeSeat(seat, id.clone()),
            None => Action::SeatSaved { id: id.clone(), character: sheet.clone() },
        };
        if let Err(refusal) = library.perform(campaign, &Command::Encounter(seating), None, stamp) {
            library.amend(&id, |copy| {
                (copy.role, copy.record.deleted) = (None, Some(stamp.at));
                Some(())
            });
            return Err(refusal.into());
        }
        for locked in [campaign, &id] {
            library.lock_step(locked, &stamp.id.as_str().into(), Lock::Joining);
        }
        let is_a_copy = |id: &DocumentId| {
            library.get(id).is_some_and(|old| {
                old.role.is_none()
                    && old.record.deleted.is_none()
                    && old.record.content.player_character().is_some()
            })
        };
        if let Some(earlier) = earlier.filter(is_a_copy) {
            library.set_deleted(&earlier, Some(stamp.at));
        }
        Ok(id)
    }

    pub(super) fn decline(&self, library: &mut Library, campaign: &DocumentId) {
        let former = Former { author: self.key, key: self.shared_key.clone() };
        amend_host(library, campaign, |host| host.turn_away(former)).ok();
    }
}
