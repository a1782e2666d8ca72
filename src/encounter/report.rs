//! What happened in an encounter, in one step.

use std::rc::Rc;

use super::{EncounterRefusal, Fought, Rematch, Secret, Shift, Side, Verdict};
use crate::form::Edited;
use crate::games::{self, Events, RestKind, RestPlan};
use crate::id::{IdSource, SeatId};
use crate::rules::abilities::Payload;
use crate::rules::rolls::Answer;
use crate::text::Text;

/// Something that happened to the encounter itself. Each [`Text`] is a combatant's name.
#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// A character or a player took a seat.
    Joined(Text),
    /// So many of one foe took seats.
    FoesAdded { name: Text, number: i64 },
    /// A seat was given up.
    Left(Text),
    /// A seat moved in the order.
    Moved(Text, Shift),
    /// Someone joined another side.
    ChangedSide(Text, Side),
    /// An edit of the encounter, or of what it keeps for someone.
    Edited(Option<Text>, Box<Edited>),
    /// The notes on a player were taken from a copy of their character.
    Noted { player: Text, from: Text },
    /// Something of a combatant's was hidden or revealed. If it is a `condition`, that is its name.
    SecretSet { name: Text, secret: Secret, condition: Option<Text>, is_hidden: bool },
    /// These targets were out of the fight, so the step left them alone.
    PassedOver(Vec<Text>),
    /// The sides with their faces, first to act first.
    Initiative { order: Vec<(Side, i64)>, answer: Answer },
    /// The round of this number began.
    RoundBegan(i64),
    /// It is the turn of someone who has no sheet here.
    TurnStarted(Text),
    /// The turn had been started on the combatant's own sheet, and is not started again.
    TurnWasStarted(Text),
    /// The dice have been thrown, but a target cannot take the result.
    NotTaken(EncounterRefusal),
    /// What a player must take on their own sheet.
    ToRead(Text, Rc<games::Event>),
    /// The same, for what the GM has entered for them among other targets.
    ToTake(Text, Payload),
    /// An attack on a player who keeps their own sheet has come to nothing.
    Missed { by: Text, of: Text },
    /// What the end of the battle leaves for a player to do on their own sheet.
    Reminder(Text, &'static str),
    /// The fighting stopped, or a scene that had none came to its end.
    FightOver(Option<Fought>),
    /// The GM went back to the turns.
    FoughtOn,
    /// The GM said how the fight went.
    VerdictSet(Verdict),
    /// Every sheet left the battle, with any save that this calls for.
    BattleEnded,
    /// The party earned a Victory.
    Victory,
    /// The party rested.
    Rested(RestKind),
    /// A player must take the rest on their own sheet.
    ToRest(Text, RestPlan),
    /// The party is done with what followed the fight.
    MovedOn,
    /// The party went on to another fight.
    NextEncounter(Rematch),
}

/// What happened to the encounter, or to one seat.
#[derive(Debug, Clone, PartialEq)]
pub enum ReportEntry {
    Encounter(Event),
    Seat { seat: SeatId, name: Text, events: Events },
}

/// What a step did to one sheet, such that a copy of that sheet alone could do the same.
#[derive(Debug, Clone, PartialEq)]
pub enum Given {
    Played(Vec<games::Action>),
    /// The effects of another's attack, ability or aid, which land together.
    Underwent(Vec<games::Action>),
    TurnCounted,
}

/// All that happened in one step, in order.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Report {
    pub entries: Vec<ReportEntry>,
    /// For whatever the step adds to the encounter, or to any sheet.
    pub(crate) ids: IdSource,
    /// What each seat was given, with the ids that it started from. `None` if nobody will read the
    /// report, as in a forecast, and then no work goes into its names.
    pub(crate) given: Option<Vec<(SeatId, IdSource, Given)>>,
    /// Emptied lists of events, kept for their room.
    spare: Vec<Vec<games::Event>>,
}

impl ReportEntry {
    /// The seat and its events, unless it happened to the encounter.
    pub fn at_seat(&self) -> Option<(SeatId, &Events)> {
        match self {
            Self::Encounter(_) => None,
            Self::Seat { seat, events, .. } => Some((*seat, events)),
        }
    }

    /// The name of whoever it happened to.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Encounter(_) => None,
            Self::Seat { name, .. } => Some(name),
        }
    }
}

impl Report {
    /// A step in which nothing has happened yet.
    pub(crate) fn new(ids: IdSource) -> Self {
        Self { ids, given: Some(Vec::new()), ..Self::default() }
    }

    pub(super) fn will_be_read(&self) -> bool {
        self.given.is_some()
    }

    /// An empty list, for what is about to happen to one seat.
    pub(super) fn new_events(&mut self) -> Events {
        Events { list: self.spare.pop().unwrap_or_default(), ids: self.ids }
    }

    /// Forgets all that has happened.
    pub(super) fn clear(&mut self) {
        while let Some(entry) = self.entries.pop() {
            if let ReportEntry::Seat { mut events, .. } = entry {
                events.list.clear();
                self.spare.push(events.list);
            }
        }
    }

    pub(super) fn note_given(&mut self, seat: SeatId, ids: IdSource, given: impl Fn() -> Given) {
        if let Some(all) = &mut self.given {
            all.push((seat, ids, given()));
        }
    }

    pub(super) fn add(&mut self, event: Event) {
        self.entries.push(ReportEntry::Encounter(event));
    }

    /// The events of each time that something happened to this seat.
    pub fn events_of(&self, wanted: SeatId) -> impl Iterator<Item = &Events> {
        let at_seats = self.entries.iter().filter_map(ReportEntry::at_seat);
        at_seats.filter(move |(seat, _)| *seat == wanted).map(|(_, events)| events)
    }

    pub(super) fn events_of_mut(&mut self, wanted: SeatId) -> impl Iterator<Item = &mut Events> {
        self.entries.iter_mut().filter_map(move |entry| match entry {
            ReportEntry::Seat { seat, events, .. } if *seat == wanted => Some(events),
            ReportEntry::Seat { .. } | ReportEntry::Encounter(_) => None,
        })
    }

    /// Whether it kills anyone, or drops a foe.
    pub fn fatal(&self) -> bool {
        self.entries.iter().filter_map(ReportEntry::at_seat).any(|(_, events)| events.fatal())
    }
}
