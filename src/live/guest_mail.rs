//! What a player's or an onlooker's device sends, and what it makes of the GM's messages.

use super::Place;
use super::message::{self, Asked, Asking, Slot, ToGuest, ToHost, Unread};
use super::place::own_slot;
use crate::games::{Character, Upkeep};
use crate::history::{Command, Lock, Stamp};
use crate::id::{DocumentId, StepId};
use crate::linked::Cause;
use crate::nostr::{Letter, Mail, Post};
use crate::role::{
    Aiming, Guest, Notice, Reply, Request, SentRequest, SharedView, Standing, step_after_reply,
};
use crate::save::library::Library;

/// The most requests that one message brings. The rest follow as those are answered.
const REQUESTS_AT_ONCE: usize = 40;

/// The numbers of the portraits in the guest's view.
pub(super) fn portraits_in_view(guest: &Guest) -> impl Iterator<Item = u64> {
    let members =
        guest.view.iter().flat_map(|shared| &shared.view.sides).flat_map(|side| &side.members);
    members.filter_map(|member| member.identity.emblem.portrait.as_ref()?.parse().ok())
}

pub(super) fn mail(library: &Library, place: &Place) -> Option<Mail> {
    let guest = place.guest(library)?;
    let own = place.id().and_then(|id| library.get(id)?.record.content.character());
    let sheet = own.map(|own| own.without_rolls(&guest.inbox.own_rolls(own)).for_the_gm());
    let portrait = own
        .and_then(|own| own.profile().look.portrait.as_ref())
        .map(|picture| (guest.key.number(picture), picture));
    let mut posts = Vec::new();
    if let Some(secret) = &guest.invitation {
        let asking =
            Asking { name: guest.name.clone(), character: place.id().cloned().zip(sheet.clone()) };
        let text = if guest.standing == Standing::Asking {
            message::write(&asking)
        } else {
            String::new()
        };
        posts.push(Post { address: Slot::Asking.address(secret), key: guest.key.clone(), text });
    }
    if guest.standing != Standing::Asking {
        let asked = |one: &SentRequest| Asked {
            id: one.id.clone(),
            is_given_up: one.is_given_up,
            clock: one.clock,
            body: one.body.clone(),
        };
        let message = ToHost {
            sheet,
            portrait: portrait.map(|(number, _)| number),
            battles_ended: guest.inbox.battles_ended,
            outcomes: guest.inbox.outcomes().into(),
            told: guest.told.clone(),
            requests: guest.requests.iter().take(REQUESTS_AT_ONCE).map(asked).collect(),
            is_leaving: guest.standing == Standing::Leaving,
        };
        let message = if guest.is_exposed {
            ToHost { is_leaving: true, ..ToHost::default() }
        } else {
            message
        };
        posts.push(Slot::ToHost(own_slot(library)).post(&guest.key, message::write(&message)));
    }
    let mut watches: Vec<_> =
        Slot::each(Slot::ToGuest).map(|slot| slot.watch(guest.host, &guest.key)).collect();
    if let Some(view_key) = guest.view_key.as_ref().filter(|_| guest.standing == Standing::Joined) {
        posts.extend(
            portrait.map(|(number, picture)| {
                Slot::Portrait(number).post(&guest.key, picture.to_string())
            }),
        );
        let slots = Slot::each(Slot::View).chain(portraits_in_view(guest).map(Slot::Portrait));
        watches.extend(slots.map(|slot| slot.watch(guest.host, view_key)));
    }
    let (identity, relays) = (guest.identity.clone(), guest.relays.clone());
    Some(Mail { identity, relays, first_count: guest.first_count, posts, watches })
}

/// Takes in a letter from the GM. One from anyone else is dropped.
pub(super) fn receive(
    library: &mut Library,
    place: &Place,
    letter: &Letter,
    stamp: &Stamp,
) -> Option<()> {
    let guest = place.guest(library).filter(|guest| guest.host == letter.author)?;
    let sent_at = Some(letter.sent_at.min(stamp.at));
    let is_view =
        guest.view_key.as_ref().is_some_and(|key| Slot::is_any(Slot::View, key, &letter.address));
    let is_own = Slot::is_any(Slot::ToGuest, &guest.key, &letter.address);
    match guest.standing {
        Standing::Joined if is_view && letter.count > guest.view_heard => {
            let view: SharedView = message::read(&letter.text).ok()?;
            place.amend_guest(library, |guest| {
                (guest.view, guest.view_heard, guest.heard_at) =
                    (Some(view), letter.count, sent_at);
            })
        }
        // It is final, so it stands whatever another of the GM's devices has sent.
        Standing::Asking | Standing::Joined if is_own && letter.text.is_empty() => {
            turn_away(library, place, stamp)
        }
        Standing::Asking | Standing::Joined if is_own && letter.count > guest.heard => {
            match message::read(&letter.text) {
                Ok(message) => {
                    place.amend_guest(library, |guest| {
                        (guest.heard, guest.heard_at) = (letter.count, sent_at);
                    });
                    take_in(library, place, message, stamp)
                }
                Err(Unread::Version(outdated)) => {
                    place.amend_guest(library, |guest| guest.version = Some(outdated))
                }
                Err(Unread::Invalid) => None,
            }
        }
        _ => None,
    }
}

/// Whatever is unanswered is refused, so that a gift comes back.
fn turn_away(library: &mut Library, place: &Place, stamp: &Stamp) -> Option<()> {
    let refused = place.amend_guest(library, |guest| {
        guest.standing =
            if guest.standing == Standing::Asking { Standing::Declined } else { Standing::Removed };
        (guest.view, guest.view_key, guest.aiming) = (None, None, None);
        let refusal = Reply::Refused(
            "You were removed from the table before an answer came. The GM may have had it.".into(),
        );
        let replies: Vec<_> =
            guest.unanswered().map(|request| (request.id.clone(), refusal.clone())).collect();
        hear_replies(guest, &replies)
    })?;
    for request in refused {
        follow_reply(library, place.id()?, &request, stamp);
    }
    Some(())
}

fn take_in(library: &mut Library, place: &Place, message: ToGuest, stamp: &Stamp) -> Option<()> {
    let ToGuest { campaign, relays, view_key, seat, steps, replies } = message;
    let answered = place.amend_guest(library, |guest| {
        (guest.standing, guest.invitation, guest.version) = (Standing::Joined, None, None);
        (guest.campaign, guest.relays, guest.seat) = (campaign, relays, seat);
        if guest.view_key.replace(view_key.clone()) != Some(view_key) {
            guest.view_heard = 0;
        }
        if place.id().is_some() {
            guest.inbox.receive(steps, guest.heard);
        }
        hear_replies(guest, &replies)
    })?;
    let id = place.id()?;
    for request in answered {
        follow_reply(library, id, &request, stamp);
    }
    settle(library, id, stamp)
}

/// Returns the requests that are newly answered.
fn hear_replies(guest: &mut Guest, replies: &[(StepId, Reply)]) -> Vec<SentRequest> {
    let mut answered = Vec::new();
    for request in &mut guest.requests {
        let reply = replies.iter().find(|(id, _)| *id == request.id).map(|(_, reply)| reply);
        if reply.is_none() || reply == request.reply.as_ref() {
            continue;
        }
        let earlier = std::mem::replace(&mut request.reply, reply.cloned());
        let is_first = earlier.is_none();
        // The GM has redone it, so it has landed after all.
        if let Some(Reply::Refused(cause)) = earlier {
            guest.notices.retain(|notice| notice.step != request.label || notice.cause != cause);
        }
        // What the GM has undone is not to be read aloud again.
        request.aloud.take_if(|_| !is_first);
        let cause = match &request.reply {
            Some(Reply::Refused(cause)) if !request.is_given_up => Some(cause.clone()),
            Some(Reply::Done(_)) if request.is_given_up && is_first => Some(
                "It had already reached the GM's device, so the GM must not enter it again.".into(),
            ),
            _ => None,
        };
        if let Some(cause) = cause {
            let aloud = request.aloud.as_ref().filter(|_| !request.is_given_up);
            let step = aloud.map_or_else(
                || request.label.clone(),
                |aloud| format!("{}: {aloud}", request.label).into(),
            );
            Notice { step, cause }.add_to(&mut guest.notices);
        }
        answered.extend(is_first.then(|| request.clone()));
    }
    if guest.requests.len() > REQUESTS_AT_ONCE {
        guest.requests.retain(|request| request.reply.is_none());
    }
    answered
}

/// Does what a reply leaves to do on the sheet.
fn follow_reply(
    library: &mut Library,
    id: &DocumentId,
    sent: &SentRequest,
    stamp: &Stamp,
) -> Option<()> {
    let stamp = Stamp::for_cause(step_after_reply(&sent.id).to_string(), stamp.at);
    let record = &library.get(id)?.record;
    // Another of the player's devices may have heard the reply first.
    if record.history.knows_step(&stamp.step_id()) {
        return None;
    }
    let due = record.content.character()?.due_roll();
    let action = match (sent.request()?, sent.reply.as_ref()?) {
        (Request::Verdict { roll, .. }, Reply::Verdict(is_hit))
            if due.is_some_and(|(due, _)| due == roll) =>
        {
            Character::hearing_verdict(*is_hit)
        }
        // One that was given up never left the sheet.
        (Request::Give(goods, _), Reply::Refused(_) | Reply::Withdrawn) if !sent.is_given_up => {
            Upkeep::Receive(goods).into()
        }
        (Request::Undo(_), Reply::Refused(_)) => return redo_use(library, id, &sent.id, &stamp),
        _ => return None,
    };
    library.perform(id, &Command::Character(vec![action]), None, &stamp).ok()
}

/// The use that this `undo` was for stands at the table, so the sheet pays for it again if it still can.
fn redo_use(library: &mut Library, id: &DocumentId, undo: &StepId, stamp: &Stamp) -> Option<()> {
    let step = library.amend(id, |document| {
        let step = document.record.history.redo.last()?.id.clone();
        let is_it = |aiming: &mut Aiming| {
            aiming.undos.last() == Some(undo) && aiming.ended == Some((step.clone(), None))
        };
        document.guest_mut()?.aiming.take_if(is_it).map(|_| step)
    })?;
    library.perform(id, &Command::Redo, None, stamp).ok()?;
    library.lock_step(id, &step, Lock::Sent);
    Some(())
}

/// Lands those of the GM's steps that have their turn. `None` if none has.
pub(super) fn settle(library: &mut Library, id: &DocumentId, stamp: &Stamp) -> Option<()> {
    let next = |library: &Library| {
        let document = library.get(id)?;
        document.guest()?.inbox.next_ready(document.record.content.character()?).cloned()
    };
    next(library)?;
    library.as_one_write(|library| {
        library.sync(id);
        while let Some(step) = next(library) {
            library.amend_for(id, Cause::FromGm(&step), |document| {
                let mut record = document.record.clone();
                document.guest_mut()?.settle(&step, &mut record, stamp);
                (document.record, document.played_at) = (record, stamp.at);
                Some(())
            })?;
        }
        Some(())
    })
}
