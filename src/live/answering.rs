//! Carrying out a player's requests on the GM's device, each once, and only as their own character.

use super::hosting::{amend_host, host_of};
use super::message::Asked;
use crate::campaign;
use crate::encounter::{self, EncounterRefusal, EncounterState, Reported, Targeting};
use crate::games::Goods;
use crate::history::{Command, CommandRefusal, FROM_A_PHONE, Line, Lock, LogEntry, Stamp};
use crate::id::{DocumentId, SeatId, StepId};
use crate::linked::Cause;
use crate::list::find;
use crate::role::{Handle, Intent, Member, Reply, Request, TOO_OLD, Targets, UseRequest};
use crate::rules::abilities::Usable;
use crate::save::SaveRefusal;
use crate::save::library::Library;
use crate::text::Text;
use crate::util::require;

/// How many replies are remembered once their requests are no longer sent.
const REMEMBERED: usize = 40;

const NO_TARGET: &str = "Its target is no longer in the fight.";
const NOT_SEATED: &str = "You have no seat in this scene.";
const NO_LONGER: &str = "It no longer applies.";

/// A refusal for the player. It never has the GM's own words for it, which could name a secret.
type Answered = Result<Reply, Text>;

/// One request of one player's.
struct Asker<'a> {
    campaign: &'a DocumentId,
    member: &'a Member,
    /// For the step that comes of it.
    stamp: Stamp,
}

/// Replies to those of a member's requests that are new.
pub(super) fn answer_all(
    library: &mut Library,
    campaign: &DocumentId,
    member: &Member,
    requests: &[Asked],
    now: i64,
) {
    let mut member = member.clone();
    let (memory, count) = (member.memory, member.heard);
    let is_owed =
        |id: &StepId| member.replies.iter().rev().take(member.owed).any(|(other, _)| other == id);
    if requests.iter().all(|asked| is_owed(&asked.id)) {
        return;
    }
    for asked in requests {
        let earlier = member.replies.extract_if(.., |(id, _)| *id == asked.id).last();
        let reply = earlier.unwrap_or_else(|| {
            if memory.may_have_forgotten(asked.clock) {
                return (asked.id.clone(), Reply::Refused(TOO_OLD.into()));
            }
            let asker =
                Asker { campaign, member: &member, stamp: member.stamp_for(&asked.id, now) };
            (asked.id.clone(), asker.answer(library, asked).unwrap_or_else(Reply::Refused))
        });
        member.replies.push(reply);
    }
    let owed = member.replies.split_off(member.replies.len().saturating_sub(requests.len()));
    member.memory.trim(&mut member.replies, REMEMBERED, count);
    member.replies.extend(owed);
    // These take the place of any that an undo of their own has changed meanwhile.
    let Member { author, replies, memory, .. } = member;
    amend_host(library, campaign, |host| {
        let member = host.member_mut(author)?;
        (member.replies, member.owed, member.memory) = (replies, requests.len(), memory);
        Some(())
    })
    .ok();
}

/// Puts what a member has given, or could not take, among the party's things, beyond Undo.
pub(super) fn hand_to_party(
    library: &mut Library,
    campaign: &DocumentId,
    from: &str,
    goods: Vec<Goods>,
    stamp: &Stamp,
) -> Result<(), SaveRefusal> {
    let command = Command::Campaign(campaign::Action::TakeFrom(from.into(), goods));
    library.perform_then(campaign, &command, None, stamp, &|document| {
        document.record.history.lock(&stamp.step_id(), Lock::Gift);
    })
}

fn in_public_words(refusal: SaveRefusal) -> Text {
    use EncounterRefusal::{EmptySeat, NeedsAlly, NoAidNeeded, OutOfTheFight, TooManyTargets};
    match refusal {
        SaveRefusal::Play(CommandRefusal::Encounter(OutOfTheFight(_) | EmptySeat)) => {
            NO_TARGET.into()
        }
        SaveRefusal::Play(CommandRefusal::Encounter(
            nameless @ (NoAidNeeded | NeedsAlly | TooManyTargets(_)),
        )) => nameless.to_string().into(),
        _ => NO_LONGER.into(),
    }
}

impl Asker<'_> {
    fn answer(&self, library: &mut Library, asked: &Asked) -> Answered {
        let sheet = self.member.sheet.as_ref().ok_or("An onlooker only watches.")?;
        let state = library.encounter_state(self.campaign).ok_or(NO_LONGER)?;
        let seat = state.encounter.seat_of(sheet).ok_or(NOT_SEATED);
        match Request::read(&asked.body).ok_or("The GM's device could not read it.")? {
            Request::Use(_) | Request::Give(..) if asked.is_given_up => Ok(Reply::Withdrawn),
            Request::Use(request) => self.land(library, &state, seat?, *request),
            Request::Verdict { usable, targets, total, .. } => {
                let targeting = self.targeting(library, &state, (seat?, usable), &targets)?;
                Ok(self.judge(library, &state, &targeting, total))
            }
            Request::Undo(request) => self.undo(library, &request),
            Request::Give(goods, to) => {
                require(!goods.is_coin && goods.is_sound(state.encounter.game), NO_LONGER)?;
                let giver = library.get(sheet).ok_or(NO_LONGER)?.record.content.name().to_owned();
                let to = to.and_then(|to| self.seats_of(library, &state, &[to]).ok()?.pop());
                self.give(library, &giver, &goods, to.filter(|to| state.sharers().contains(to)))
            }
        }
    }

    fn seats_of(
        &self,
        library: &Library,
        state: &EncounterState,
        handles: &[Handle],
    ) -> Result<Vec<SeatId>, Text> {
        let host = host_of(library, self.campaign).ok_or(NO_LONGER)?;
        require(handles.len() <= state.encounter.seats.len(), NO_TARGET)?;
        let seats = handles.iter().map(|&handle| host.seat_of(&state.encounter, handle));
        Ok(seats.collect::<Option<_>>().ok_or(NO_TARGET)?)
    }

    fn targeting(
        &self,
        library: &Library,
        state: &EncounterState,
        (user, usable): (SeatId, Usable),
        targets: &Targets,
    ) -> Result<Targeting, Text> {
        match targets {
            Targets::Picked(handles, payment) => Ok(Targeting {
                user,
                usable,
                targets: self.seats_of(library, state, handles)?,
                payment: *payment,
            }),
            Targets::OfStep(step) => {
                let mirror =
                    self.member.sheet.as_ref().and_then(|sheet| library.get(sheet)?.mirror());
                let aimed = mirror.and_then(|mirror| mirror.aimed_by(step));
                let aimed = aimed.filter(|aimed| (aimed.user, aimed.usable) == (user, usable));
                Ok(aimed.ok_or("The GM had already made that roll, or put it away.")?.clone())
            }
        }
    }

    /// Each verdict tells something of a defence, so the GM's log has every one.
    fn judge(
        &self,
        library: &mut Library,
        state: &EncounterState,
        targeting: &Targeting,
        total: i64,
    ) -> Reply {
        let is_hit = state.reaches_any(targeting, total);
        let (names, verb) =
            (state.names(&targeting.targets), if is_hit { "reaches" } else { "misses" });
        let line = Line {
            source: Some(FROM_A_PHONE.into()),
            ..Line::plain(0, format!("{total} {verb} {names}"))
        };
        let stamp = self.stamp.with_suffix("v");
        library.amend_for(self.campaign, Cause::Named(&stamp.step_id()), |document| {
            document.record.log_for_player(targeting.user, [state; 2], &[line], &stamp);
            Some(())
        });
        Reply::Verdict(is_hit)
    }

    /// Takes a step in the campaign, which its log says came from their phone.
    fn perform(&self, library: &mut Library, command: &Command) -> Result<(), SaveRefusal> {
        library.perform_then(self.campaign, command, None, &self.stamp, &|document| {
            if document.record.id == *self.campaign {
                document.record.history.name_source_of_latest();
            }
        })
    }

    fn has_landed(&self, request: &StepId) -> bool {
        self.member
            .replies
            .iter()
            .any(|(id, reply)| id == request && matches!(reply, Reply::Done(_)))
    }

    fn land(
        &self,
        library: &mut Library,
        state: &EncounterState,
        user: SeatId,
        request: UseRequest,
    ) -> Answered {
        let (author, number) = (self.member.author, self.member.number_of(&request));
        let UseRequest { usable, targets, sheet, rolls, entered, undos, .. } = request;
        let host = host_of(library, self.campaign).ok_or(NO_LONGER)?;
        let is_again = host.member(author).is_some_and(|member| member.uses.contains(&number));
        if is_again || !undos.iter().all(|undo| self.has_landed(undo)) {
            return Ok(Reply::Done("Your first roll stands".into()));
        }
        let targeting = self.targeting(library, state, (user, usable), &targets)?;
        let intent = Intent::of_use(&sheet, usable);
        require(
            !targeting
                .targets
                .iter()
                .any(|&target| host.has_entered_since(target, intent, entered)),
            "The GM has since entered something for its target by hand. If that was not this, read it aloud.",
        )?;
        let sheet = sheet.for_the_gm();
        sheet.validate().map_err(|_| NO_LONGER)?;
        let reported = Reported { targeting, sheet, rolls };
        let command = Command::Encounter(encounter::Action::Reported(reported.into()));
        self.perform(library, &command).map_err(in_public_words)?;
        amend_host(library, self.campaign, |host| {
            host.member_mut(author).map(|member| member.note_uses(&[number]))
        })
        .ok();
        let latest = library.get(self.campaign).map(|document| document.record.history.latest());
        let deed = latest.and_then(|lines| LogEntry::all_of(lines).pop()?.deed().cloned());
        let words = deed.zip(library.encounter_state(self.campaign));
        let words = words.and_then(|(deed, state)| deed.public_words(&state));
        Ok(Reply::Done(words.as_deref().unwrap_or("The GM has it").into()))
    }

    /// Takes back their own use, if it is still the campaign's last step.
    fn undo(&self, library: &mut Library, request: &StepId) -> Answered {
        let undone = Reply::Done("Undone".into());
        if !self.has_landed(request) {
            return Ok(undone);
        }
        let step = StepId::from(self.member.stamp_for(request, 0).id.as_str());
        let history = &library.get(self.campaign).ok_or(NO_LONGER)?.record.history;
        if history.redo.iter().any(|redo| redo.id == step) {
            return Ok(undone);
        }
        let last = history.undo.last().map(|last| last.id.clone());
        if last.as_ref() != Some(&step) {
            let who = last.and_then(|last| self.author_of(library, &last));
            return Err(format!(
                "{} has acted since, so it stands.",
                who.as_deref().unwrap_or("The GM")
            )
            .into());
        }
        self.perform(library, &Command::Undo)
            .map_err(|_| "Its target has acted since, so it stands.")?;
        Ok(undone)
    }

    /// The name of the player whose request caused this step, if one did.
    fn author_of(&self, library: &Library, step: &StepId) -> Option<Text> {
        let has_caused = |member: &&Member| member.reply_for(step).is_some();
        let member = host_of(library, self.campaign)?.members.iter().find(has_caused)?;
        Some(library.get(member.sheet.as_ref()?)?.record.content.name().into())
    }

    /// It goes through the party's things, and stays there if its receiver cannot take it.
    fn give(
        &self,
        library: &mut Library,
        giver: &str,
        goods: &Goods,
        to: Option<SeatId>,
    ) -> Answered {
        let goods = goods.part(goods.amount);
        hand_to_party(library, self.campaign, giver, vec![goods.clone()], &self.stamp)
            .map_err(|_| "The party's own list has no room for it.")?;
        let campaign =
            library.get(self.campaign).and_then(|document| document.record.content.campaign());
        let stack =
            campaign.and_then(|campaign| campaign.goods.iter().find(|stack| stack.is_like(&goods)));
        let giving =
            stack.zip(to).map(|(stack, to)| campaign::Action::Give(stack.id, goods.amount, to));
        let stamp = self.stamp.with_suffix("g");
        let is_given = giving.is_some_and(|giving| {
            library.perform(self.campaign, &Command::Campaign(giving), None, &stamp).is_ok()
        });
        let receiver = to.zip(library.encounter_state(self.campaign));
        let copy =
            receiver.and_then(|(to, state)| find(&state.encounter.seats, to)?.saved_id().cloned());
        if let Some(copy) = copy {
            let (step, cause) = (stamp.id.as_str().into(), format!("A gift from {giver}"));
            library.amend(&copy, |copy| copy.mirror_mut()?.name_cause(&step, cause.into()));
        }
        Ok(Reply::Done(
            if is_given { "Handed over" } else { "It is with the party's things" }.into(),
        ))
    }
}
