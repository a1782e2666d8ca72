//! What the GM's device sends, and what it makes of a member's message.

use std::collections::BTreeMap;

use super::answering::answer_all;
use super::copies;
use super::hosting::{self, amend_host, host_of};
use super::message::{self, Slot, ToGuest, ToHost, Unread};
use super::place::own_slot;
use crate::encounter::{Action, EncounterState};
use crate::form::check_picture;
use crate::games::Character;
use crate::history::{Command, Content, Line, Stamp};
use crate::id::{DocumentId, StepId};
use crate::linked::Cause;
use crate::nostr::{Letter, Mail, Post, PublicKey, Sender, Watch};
use crate::role::{Host, Member, Mirror, SharedView};
use crate::save::format::Document;
use crate::save::library::Library;
use crate::text::Text;

fn copy_of<'a>(library: &'a Library, member: &Member) -> Option<&'a Document> {
    library.get(member.sheet.as_ref()?).map(|copy| &**copy)
}

/// The number of a member's portrait, if the GM's copy has yet to get it.
fn missing_portrait(library: &Library, member: &Member) -> Option<u64> {
    let held =
        copy_of(library, member)?.record.content.character()?.profile().look.portrait.as_ref();
    member.portrait.filter(|&wanted| held.is_none_or(|held| member.key.number(held) != wanted))
}

/// The players' view, and then each portrait in it, which it names by number.
fn view_posts(host: &Host, campaign: &Document, state: &EncounterState, slot: usize) -> Vec<Post> {
    let mut view = campaign.record.history.public_view(state);
    let mut portraits = BTreeMap::<u64, Text>::new();
    let members = view.sides.iter_mut().flat_map(|side| &mut side.members);
    for portrait in members.filter_map(|member| member.identity.emblem.portrait.as_mut()) {
        let number = host.view_key.number(portrait);
        portraits.insert(number, std::mem::replace(portrait, number.to_string().into()));
    }
    let view =
        Slot::View(slot).post(&host.view_key, message::write(&SharedView::of(host, state, view)));
    let portrait = |(number, picture): (u64, Text)| {
        Slot::Portrait(number).post(&host.view_key, picture.to_string())
    };
    [view].into_iter().chain(portraits.into_iter().map(portrait)).collect()
}

/// While Invite is open, there are those whose letters `have_no_request`.
pub(super) fn mail(
    library: &Library,
    campaign: &DocumentId,
    have_no_request: Option<&[PublicKey]>,
) -> Option<Mail> {
    let (document, state) = (library.get(campaign)?, library.encounter_state(campaign)?);
    let (host, slot) = (document.host()?, own_slot(library));
    let (mut posts, mut watches) = (Vec::new(), Vec::new());
    for member in &host.members {
        let seat = member.sheet.as_ref().and_then(|sheet| state.encounter.seat_of(sheet));
        let mirror = copy_of(library, member).and_then(Document::mirror);
        let message = ToGuest {
            campaign: document.record.content.name().into(),
            relays: host.relays.clone(),
            view_key: host.view_key.clone(),
            seat: seat.map(|seat| host.handle_of(seat)),
            steps: mirror.map(Mirror::steps_to_send).unwrap_or_default(),
            replies: member.replies[member.replies.len().saturating_sub(member.owed)..].into(),
        };
        posts.push(Slot::ToGuest(slot).post(&member.key, message::write(&message)));
        let slots =
            Slot::each(Slot::ToHost).chain(missing_portrait(library, member).map(Slot::Portrait));
        watches.extend(slots.map(|slot| slot.watch(member.author, &member.key)));
    }
    if !host.members.is_empty() {
        posts.extend(view_posts(host, document, &state, slot));
    }
    posts.extend(
        host.former.iter().map(|former| Slot::ToGuest(slot).post(&former.key, String::new())),
    );
    if let Some(others) = have_no_request {
        let from = Sender::AnyoneBut([&host.known_authors(), others].concat());
        watches.push(Watch { address: Slot::Asking.address(&host.invitation), from });
    }
    let (identity, relays) = (host.identity.clone(), host.relays.clone());
    Some(Mail { identity, relays, first_count: host.first_count, posts, watches })
}

/// Takes in a letter from a member. One from anyone else is dropped.
pub(super) fn receive(
    library: &mut Library,
    campaign: &DocumentId,
    letter: &Letter,
    stamp: &Stamp,
) -> Option<()> {
    let member = host_of(library, campaign)?.member(letter.author)?.clone();
    if let Some(number) = missing_portrait(library, &member)
        && letter.address == Slot::Portrait(number).address(&member.key)
    {
        check_picture(&letter.text).ok().filter(|()| member.key.number(&letter.text) == number)?;
        return set_portrait(library, member.sheet.as_ref()?, Some(letter.text.as_str().into()));
    }
    if !Slot::is_any(Slot::ToHost, &member.key, &letter.address) {
        return None;
    }
    let message = message::read::<ToHost>(&letter.text);
    if letter.count <= member.heard {
        // Leaving is final, so it stands whatever another of their devices has sent.
        message.ok().filter(|message| message.is_leaving)?;
        return hosting::remove(library, campaign, member.author).ok();
    }
    let mut amend_member = |change: &dyn Fn(&mut Member)| {
        amend_host(library, campaign, |host| host.member_mut(member.author).map(change)).ok()?
    };
    let message = match message {
        Ok(message) => message,
        Err(Unread::Version(outdated)) => {
            return amend_member(&|member| member.version = Some(outdated));
        }
        Err(Unread::Invalid) => return None,
    };
    amend_member(&|member| {
        (member.heard, member.heard_at) = (letter.count, letter.sent_at.min(stamp.at));
        (member.version, member.portrait) = (None, message.portrait);
    });
    let member = Member { heard: letter.count, ..member };
    if let Some((copy, sheet)) = member.sheet.as_ref().zip(message.sheet.as_ref()) {
        let news = News { campaign, member: &member, copy, message: &message, stamp };
        news.take_in(library, sheet.for_the_gm());
    }
    if message.is_leaving {
        hosting::remove(library, campaign, member.author).ok()?;
    }
    Some(())
}

/// It is no step of the player's, so it must not bar the GM's Undo.
fn set_portrait(library: &mut Library, copy: &DocumentId, portrait: Option<Text>) -> Option<()> {
    library.amend(copy, |document| {
        let Content::Character(sheet) = &mut document.record.content else { return None };
        sheet.set_portrait(portrait);
        Some(())
    })
}

/// A player's message, which has been found sound.
struct News<'a> {
    campaign: &'a DocumentId,
    member: &'a Member,
    copy: &'a DocumentId,
    message: &'a ToHost,
    stamp: &'a Stamp,
}

impl News<'_> {
    fn take_in(&self, library: &mut Library, sheet: Character) -> Option<()> {
        let Self { campaign, member, copy, message, stamp } = *self;
        let before = library.encounter_state(campaign)?;
        let heard = library.amend(copy, |document| {
            let shown = document.record.content.character();
            let shown = shown.filter(|shown| shown.game() == sheet.game())?.clone();
            let base = (sheet, message.battles_ended);
            Some(document.mirror_mut()?.hear(
                member.heard,
                base,
                &message.outcomes,
                &message.told,
                &shown,
            ))
        })?;
        copies::follow(library, campaign, copy, &heard, stamp);
        if message.portrait.is_none() {
            set_portrait(library, copy, None);
        }
        let after = library.encounter_state(campaign)?;
        answer_all(library, campaign, member, &message.requests, stamp.at);
        self.follow_play(library, [&before, &after], &heard.steps);
        Some(())
    }

    /// Logs what the player has done, and if they have ended their turn, passes it on.
    fn follow_play(
        &self,
        library: &mut Library,
        [before, after]: [&EncounterState; 2],
        steps: &[(StepId, Vec<Line>)],
    ) -> Option<()> {
        let (seat, (last, _)) = (after.encounter.seat_of(self.copy)?, steps.last()?);
        let stamp = |step, suffix| self.member.stamp_for(step, self.stamp.at).with_suffix(suffix);
        // Between scenes it is no part of any session.
        let is_playing = library.get(self.campaign)?.record.content.campaign()?.running.is_some()
            || after.encounter.is_under_way();
        for (step, lines) in steps.iter().filter(|_| is_playing) {
            let (states, stamp) =
                ([if step == last { before } else { after }, after], stamp(step, "t"));
            library.amend_for(self.campaign, Cause::Named(&stamp.step_id()), |document| {
                document.record.log_for_player(seat, states, lines, &stamp);
                Some(())
            });
        }
        let has_ended = after.encounter.acting == Some(seat)
            && !before.has_ended_turn(seat)
            && after.has_ended_turn(seat)
            && after.character(seat).is_some_and(|sheet| sheet.turn().in_battle);
        // Where a side picks among its own, that is for the table to say.
        let [next] = library.encounter_state(self.campaign).filter(|_| has_ended)?.up_next()[..]
        else {
            return None;
        };
        library
            .perform(
                self.campaign,
                &Command::Encounter(Action::Next(next)),
                None,
                &stamp(last, "n"),
            )
            .ok()
    }
}
