//! Reading a step's facts from its events, and from the sheets before and after it.

use super::{Fact, Known, Who};
use crate::campaign;
use crate::encounter::{self, EncounterState, Report, ReportEntry, Seat, Side};
use crate::games::{self, Character, Goods};
use crate::id::SeatId;
use crate::rules;

/// What became of a character, as anyone at the table would tell it.
fn fate(
    before: &Character,
    after: &Character,
    who: impl Fn() -> Option<Who>,
    round: i64,
) -> Option<Fact> {
    let is_dead = |sheet: &Character| sheet.is_dead() && !sheet.profile().is_quick_foe;
    match (is_dead(before), is_dead(after)) {
        (false, true) => Some(Fact::Died(who(), round)),
        (true, false) => Some(Fact::Revived(who())),
        _ => (before.is_standing() && !after.is_standing()).then(|| Fact::Fell(who(), round)),
    }
}

fn of_event(event: &games::Event) -> Option<Fact> {
    match event {
        games::Event::Shared(rules::Event::Exchanged { coin, old, new, reason }) => {
            let coins = Goods::coins((new - old).abs(), coin);
            Some(if new > old {
                Fact::Found(vec![coins])
            } else {
                Fact::Paid(coins, reason.clone())
            })
        }
        games::Event::Shared(rules::Event::Received { gift, .. }) => Some(Fact::Got(gift.clone())),
        _ => (event.damage().filter(|&damage| damage > 0).map(Fact::Took))
            .or_else(|| event.rest().map(Fact::Rested))
            .or_else(|| event.upgrade().map(|name| Fact::Upgraded(name.into()))),
    }
}

/// The facts for a character's own log. The `fight` is what their encounter knows of the battle.
pub(super) fn of_sheet<'a>(
    before: &Character,
    after: &Character,
    events: impl Iterator<Item = &'a games::Event>,
    fight: Option<&Fact>,
) -> Vec<Fact> {
    if before.is_being_made() {
        return Vec::new();
    }
    let mut facts = Vec::new();
    let rounds = before.turn().turns_started;
    if before.turn().in_battle && !after.turn().in_battle {
        let alone = || Fact::Fight { name: "".into(), verdict: None, rounds, foes: Vec::new() };
        facts.push(fight.cloned().unwrap_or_else(alone));
    }
    facts.extend(events.filter_map(of_event));
    facts.extend(fate(before, after, || None, after.turn().turns_started));
    if let Some((was, is)) = before.level_and_victories().zip(after.level_and_victories()) {
        facts.extend((is.1 > was.1).then_some(Fact::Victory));
        facts.extend((is.0 > was.0).then_some(Fact::Level(None, is.0)));
    }
    facts
}

/// A step at an encounter, or at a campaign's.
#[derive(Clone, Copy)]
pub(super) struct EncounterStep<'a> {
    pub before: &'a EncounterState,
    pub after: &'a EncounterState,
    pub report: &'a Report,
    /// Whoever's attack, ability or word it was, if anyone's.
    pub doer: Option<SeatId>,
}

/// Those of these seats, as they are known in this state.
fn all_who<'a>(state: &EncounterState, seats: impl Iterator<Item = &'a Seat>) -> Vec<Who> {
    let public = state.public_identities();
    let who = |seat: &Seat| {
        let identity = public.iter().find(|(id, _)| *id == seat.id);
        Who::new(seat.id, state.name(seat.id), identity.map(|(_, identity)| &identity.name))
    };
    seats.map(who).collect()
}

impl EncounterStep<'_> {
    fn who(self, id: SeatId) -> Option<Who> {
        all_who(self.before, self.before.encounter.seats.iter().filter(|seat| seat.id == id)).pop()
    }

    fn own_events(&self) -> impl Iterator<Item = &encounter::Event> {
        self.report.entries.iter().filter_map(|entry| match entry {
            ReportEntry::Encounter(event) => Some(event),
            ReportEntry::Seat { .. } => None,
        })
    }

    /// The fight that this step ends, or that it comes after.
    pub fn fight(self) -> Option<Fact> {
        let ended = self.own_events().find_map(|event| match event {
            encounter::Event::FightOver(fought) => *fought,
            _ => None,
        });
        let encounter = &self.before.encounter;
        let fought = ended.or_else(|| encounter.aftermath.as_ref()?.fought)?;
        let foes =
            all_who(self.before, encounter.seats.iter().filter(|seat| seat.side == Side::Foes));
        let cleared = encounter.cleared.iter();
        let cleared =
            cleared.map(|foe| Who::new(foe.seat, foe.name.clone(), foe.public_name.as_ref()));
        Some(Fact::of_fight(&encounter.name, fought, cleared.chain(foes).collect()))
    }

    /// The hits that one of the party has dealt to foes.
    fn hits(self) -> Vec<Fact> {
        let seats = &self.before.encounter.seats;
        let is_of_party =
            |id: &SeatId| seats.iter().any(|seat| seat.id == *id && seat.side == Side::Party);
        let Some(doer) = self.doer.filter(is_of_party) else { return Vec::new() };
        let hit = |seat: &Seat| {
            let events = self.report.events_of(seat.id).flat_map(|events| &events.list);
            let damage = events.filter_map(games::Event::damage).reduce(i64::saturating_add);
            let (damage, was) =
                (damage.filter(|&damage| damage > 0)?, self.before.character(seat.id)?);
            let felled = was.is_standing() && !self.after.character(seat.id)?.is_standing();
            Some(Fact::Dealt { by: self.who(doer), to: self.who(seat.id)?, damage, felled })
        };
        seats.iter().filter(|seat| seat.side != Side::Party).filter_map(hit).collect()
    }

    /// The same for their own log, in which they go unnamed.
    pub fn own_hits(self) -> Vec<Fact> {
        let mut hits = self.hits();
        for hit in &mut hits {
            if let Fact::Dealt { by, .. } = hit {
                *by = None;
            }
        }
        hits
    }

    /// What became of a player who keeps their own sheet, by the GM's notes.
    fn noted_fate(self, before: &Seat, after: &Seat) -> Option<Fact> {
        let round = self.after.encounter.round;
        match (self.before.in_play(before), self.after.in_play(after)) {
            (true, false) => Some(Fact::Died(self.who(before.id), round)),
            (false, true) => Some(Fact::Revived(self.who(before.id))),
            _ => (self.before.is_standing(before) && !self.after.is_standing(after))
                .then(|| Fact::Fell(self.who(before.id), round)),
        }
    }

    /// The facts for the encounter's own log.
    pub fn facts(self) -> Vec<Fact> {
        let mut facts = self.hits();
        let seats = self.before.encounter.seats.iter().zip(&self.after.encounter.seats);
        let seats: Vec<_> = seats.filter(|(before, after)| before.id == after.id).collect();
        for &(before, after) in seats.iter().filter(|(seat, _)| seat.side == Side::Party) {
            facts.extend(
                match self.before.character(before.id).zip(self.after.character(after.id)) {
                    Some((was, is)) => {
                        fate(was, is, || self.who(before.id), self.after.encounter.round)
                    }
                    None => self.noted_fate(before, after),
                },
            );
        }
        let concealed = |seat: &Seat| (seat.secrets.hidden, seat.secrets.name_hidden);
        if seats.iter().any(|(before, after)| concealed(before) != concealed(after)) {
            // Hiding one can change the number that the players know its twins by.
            let was = all_who(self.before, self.before.encounter.seats.iter());
            let is = all_who(self.after, self.after.encounter.seats.iter());
            facts.extend(is.into_iter().filter(|who| !was.contains(who)).map(Fact::Known));
        }
        facts.extend(self.own_events().filter_map(|event| match event {
            encounter::Event::FightOver(Some(_)) => self.fight(),
            encounter::Event::VerdictSet(verdict) => Some(Fact::Verdict(*verdict)),
            _ => None,
        }));
        facts.extend(self.own_events().filter_map(|event| match event {
            encounter::Event::Victory => Some(Fact::Victory),
            encounter::Event::Rested(kind) => Some(Fact::Rested(*kind)),
            _ => None,
        }));
        facts
    }
}

/// The fact in something that happened to a campaign, if there is one.
pub(super) fn of_campaign(event: &campaign::Event) -> Option<Fact> {
    use campaign::Event;
    Some(match event.clone() {
        Event::SceneBegan(id, name) => Fact::Scene(id, name),
        Event::Looted { goods, .. } | Event::Gained(goods) => Fact::Found(goods),
        Event::Gave { goods, to } => Fact::Gave(goods, to),
        Event::Paid { goods, reason, .. } => Fact::Paid(goods, reason),
        Event::Levelled { seat, name, level } => {
            Fact::Level(Some(Who { seat, name, known: Known::Openly }), level)
        }
        _ => return None,
    })
}
