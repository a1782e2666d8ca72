//! What the tab that holds the sockets does to the library, other than for a letter.

use super::hosting::{self, amend_host, host_of};
use super::{Place, copies, guest_mail, joining};
use crate::history::Stamp;
use crate::id::DocumentId;
use crate::linked::Link;
use crate::nostr::PublicKey;
use crate::role::{COUNTS_FOR_A_RUN, Guest, Host, Notice, Standing};
use crate::save::library::Library;

/// A first count above all those of earlier runs. The clock helps if the store has gone back.
fn next_first_count(last: u64, now: i64) -> u64 {
    last.saturating_add(COUNTS_FOR_A_RUN).max(now.max(0).unsigned_abs().saturating_mul(1_000))
}

fn sheets_of(library: &Library, campaign: &DocumentId) -> Vec<(PublicKey, DocumentId)> {
    let members = host_of(library, campaign).into_iter().flat_map(|host| &host.members);
    members.filter_map(|member| Some((member.author, member.sheet.clone()?))).collect()
}

pub(super) fn is_parting(library: &Library, place: &Place) -> bool {
    place.guest(library).is_some_and(|guest| guest.standing == Standing::Leaving)
        || place.id().and_then(|id| host_of(library, id)).is_some_and(Host::is_stopping)
        || (*place == Place::Devices
            && library.this_device().link.as_ref().is_some_and(Link::is_parting))
}

/// Lists the steps that an earlier version queued for this copy, which might no longer do what they did.
fn give_up_outdated(
    library: &mut Library,
    campaign: &DocumentId,
    sheet: &DocumentId,
    stamp: &Stamp,
) {
    let labels = library.amend(sheet, |document| {
        let shown = document.record.content.character()?.clone();
        let mirror = document.mirror_mut().filter(|mirror| mirror.is_outdated())?;
        let (labels, sheet) = (mirror.give_up_steps(), mirror.sheet_after(&shown));
        document.record.follow_player(sheet, Vec::new(), stamp);
        document.record.history.forget_steps();
        Some(labels)
    });
    for label in labels.into_iter().flatten() {
        amend_host(library, campaign, |host| Notice::to_redo(label).add_to(&mut host.notices)).ok();
    }
}

/// Whether it has new keys, as one has who has left and asked again, and so no count yet.
pub(super) fn is_new(library: &Library, place: &Place) -> bool {
    let first_count = match place {
        Place::Devices => library.this_device().link.as_ref().map(|link| link.first_count),
        _ => place.guest(library).map(|guest| guest.first_count),
    };
    first_count == Some(0) && place.clock(library).is_none()
}

/// Readies a place for a new connection.
pub(super) fn start(library: &mut Library, place: &Place, stamp: &Stamp) {
    if *place == Place::Devices {
        library.load_tombstones();
        return library.amend_this_device(|this| {
            if let Some(link) = &mut this.link {
                link.first_count = next_first_count(link.first_count, stamp.at);
            }
        });
    }
    // A linked device that has been away must not outrank one that is further on.
    let is_linked = place.clock(library).is_some();
    let next = |last| if is_linked { last } else { next_first_count(last, stamp.at) };
    place.amend_guest(library, |guest: &mut Guest| {
        guest.first_count = next(guest.first_count);
        if guest.is_outdated() {
            guest.give_up_steps();
        }
    });
    let Some(id) = place.id() else { return };
    library.load(id);
    amend_host(library, id, |host| host.first_count = next(host.first_count)).ok();
    for (_, sheet) in sheets_of(library, id) {
        give_up_outdated(library, id, &sheet, stamp);
    }
}

/// Plays on the GM's copy the steps that waited for a roll, if the GM has now made it.
fn go_on_after_roll(library: &mut Library, sheet: &DocumentId, stamp: &Stamp) -> Option<()> {
    library.get(sheet)?.mirror().filter(|mirror| mirror.is_stalled())?;
    library.amend(sheet, |document| {
        let shown = document.record.content.character()?.clone();
        let sheet =
            Some(document.mirror_mut()?.sheet_after(&shown)).filter(|sheet| *sheet != shown)?;
        document.record.follow_player(sheet, Vec::new(), stamp);
        Some(())
    })
}

/// Does whatever the last changes have left to do for a document, and says whether there was anything.
pub(super) fn catch_up(library: &mut Library, id: &DocumentId, stamp: &Stamp) -> bool {
    let place = Place::Document(id.clone());
    if library.get(id).is_some_and(|one| one.record.deleted.is_some())
        && !is_parting(library, &place)
    {
        joining::leave(library, &place);
        hosting::stop(library, id).ok();
        return true;
    }
    let mut has_changed = guest_mail::settle(library, id, stamp).is_some();
    for (member, sheet) in sheets_of(library, id) {
        let copy = library.get(&sheet);
        if library.is_broken(&sheet)
            || copy.is_some_and(|copy| copy.record.deleted.is_some() || copy.mirror().is_none())
        {
            has_changed |= hosting::remove(library, id, member).is_ok();
        }
        has_changed |= copies::hear_outcomes(library, id, &sheet, stamp).is_some();
        has_changed |= go_on_after_roll(library, &sheet, stamp).is_some();
    }
    has_changed
}
