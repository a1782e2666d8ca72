//! What a player or an onlooker does about a table.

use super::{Invitation, LiveRefusal, Place, Result};
use crate::form::MAX_LINE;
use crate::history::{Lock, Stamp};
use crate::id::{DocumentId, ItemId, StepId};
use crate::linked::Cause;
use crate::nostr::SecretKey;
use crate::role::{Aiming, Guest, Handle, Request, Role, SentRequest, Standing, Targets};
use crate::rules::abilities::{Payment, Usable};
use crate::save::library::Library;
use crate::text::{Text, first_few};
use crate::util::require;

pub fn guest<'a>(library: &'a Library, place: &Place) -> Option<&'a Guest> {
    place.guest(library)
}

fn is_at_a_table(guest: &Guest) -> bool {
    matches!(guest.standing, Standing::Asking | Standing::Joined)
}

/// Those here who have asked to join this table, or have joined it.
pub fn place_at(library: &Library, invitation: &Invitation) -> Vec<Place> {
    let is_there = |guest: &Guest| guest.host == invitation.host && is_at_a_table(guest);
    super::places(library)
        .into_iter()
        .filter(|place| place.guest(library).is_some_and(is_there))
        .collect()
}

/// Asks to join, under keys from the random `seed`. One who is there already takes the link's relays.
pub fn ask(
    library: &mut Library,
    place: &Place,
    invitation: &Invitation,
    onlooker_name: &str,
    seed: &[u8; 32],
) -> Result {
    library.load_rest();
    if let Some(guest) = place.guest(library).filter(|guest| is_at_a_table(guest)) {
        require(
            guest.host == invitation.host,
            LiveRefusal::AtAnotherTable(guest.campaign.clone()),
        )?;
        return place
            .amend_guest(library, |guest| guest.relays.clone_from(&invitation.relays))
            .ok_or(LiveRefusal::Gone);
    }
    let is_own =
        library.documents().filter_map(|one| one.host()).any(|host| host.public == invitation.host);
    require(!is_own, LiveRefusal::OwnCampaign)?;
    let guest =
        Guest::asking(SecretKey::from_seed(seed), invitation.host, invitation.secret.clone());
    let mut guest = guest.ok_or(LiveRefusal::LinkDamaged)?;
    (guest.campaign, guest.relays) = (invitation.name.clone(), invitation.relays.clone());
    let name: String = onlooker_name.trim().chars().take(MAX_LINE).collect();
    guest.name = if name.is_empty() { "An onlooker".into() } else { name.into() };
    let Some(id) = place.id() else {
        library.set_onlooker(Some(guest));
        return Ok(());
    };
    let document = library
        .get(id)
        .filter(|document| document.record.deleted.is_none())
        .ok_or(LiveRefusal::Gone)?;
    let sheet = document.record.content.player_character();
    let sheet = sheet
        .filter(|sheet| !sheet.is_being_made() && document.mirror().is_none())
        .ok_or(LiveRefusal::CannotJoin)?;
    require(sheet.game() == invitation.game, LiveRefusal::OtherGame)?;
    let asked = library.amend(id, |document| {
        document.role = Some(Role::Guest(guest.into()).into());
        Some(())
    });
    asked.ok_or(LiveRefusal::Gone)
}

/// Leaves a table, or stops asking. One who has been turned away only forgets it.
pub fn leave(library: &mut Library, place: &Place) {
    let must_tell = place.amend_guest(library, |guest| {
        let must_tell = is_at_a_table(guest);
        (guest.standing, guest.view, guest.aiming) = (Standing::Leaving, None, None);
        must_tell
    });
    if must_tell == Some(false) {
        place.forget(library);
    }
}

fn joined<'a>(library: &'a Library, id: &DocumentId) -> Result<&'a Guest> {
    let guest = library.get(id).and_then(|document| document.guest());
    guest.filter(|guest| guest.standing == Standing::Joined).ok_or(LiveRefusal::NotJoined)
}

/// Names the targets of the use that the sheet is about to begin.
pub fn aim(
    library: &mut Library,
    id: &DocumentId,
    usable: Usable,
    targets: Vec<Handle>,
    payment: Payment,
) -> Result {
    let guest = joined(library, id)?;
    let names: Option<Vec<&str>> = targets.iter().map(|&target| guest.name_of(target)).collect();
    let names = first_few(&names.filter(|names| !names.is_empty()).ok_or(LiveRefusal::NoTarget)?);
    let aiming = Aiming::new(usable, Targets::Picked(targets, payment), names.into());
    let aimed = library.amend(id, |document| {
        // Only the latest use is kept, so an earlier one can no longer be taken back from the GM.
        let earlier = document.guest_mut()?.aiming.replace(aiming);
        if let Some((step, Some(_))) = earlier.and_then(|earlier| earlier.ended) {
            document.record.history.lock(&step, Lock::Sent);
        }
        Some(())
    });
    aimed.ok_or(LiveRefusal::NotJoined)
}

/// Stops waiting for the GM's verdict. If the request has not landed by the time that is known, it never will.
pub fn give_up(library: &mut Library, id: &DocumentId, request: &StepId) {
    Place::Document(id.clone()).amend_guest(library, |guest| {
        for waiting in
            guest.requests.iter_mut().filter(|one| one.id == *request && one.reply.is_none())
        {
            waiting.is_given_up = waiting.is_use();
        }
    });
}

/// Hands so many of an item to another player, or with none, to the party.
pub fn give(
    library: &mut Library,
    id: &DocumentId,
    item: ItemId,
    count: i64,
    to: Option<Handle>,
    stamp: &Stamp,
) -> Result {
    library.sync(id);
    let guest = joined(library, id)?;
    let name: Text =
        to.map_or(Some("the party"), |to| guest.name_of(to)).ok_or(LiveRefusal::NoTarget)?.into();
    let sheet = library
        .get(id)
        .and_then(|document| document.record.content.character())
        .ok_or(LiveRefusal::Gone)?;
    let (after, events, goods) = sheet.part_with(item, count, name.clone())?;
    let label = format!("{goods} for {name}").into();
    let given = library.amend_for(id, Cause::Named(&stamp.step_id()), |document| {
        document.guest_mut()?.ask(SentRequest::new(
            stamp.id.as_str().into(),
            label,
            &Request::Give(goods, to),
        ));
        document.record.take_locked_step((after, &events), Lock::Gift, None, stamp);
        document.played_at = stamp.at;
        Some(())
    });
    given.ok_or(LiveRefusal::NotJoined)
}
