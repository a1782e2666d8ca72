//! What happened at a table, in one step.

use super::{Refusal, Shift, Side};
use crate::games::Events;
use crate::rules::{Answer, Edited, SeatId, Text};

/// Something that happened to the table itself. Each [`Text`] is a combatant's name.
#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Joined(Text),
    FoesAdded {
        name: Text,
        number: i64,
    },
    Left(Text),
    Moved(Text, Shift),
    ChangedSide(Text, Side),
    Renamed(Box<Edited>),
    /// These targets were out of the fight, so the step left them alone.
    PassedOver(Vec<Text>),
    /// The sides with their faces, first to act first.
    Initiative {
        order: Vec<(Side, i64)>,
        answer: Answer,
    },
    RoundBegan(i64),
    /// It is the turn of someone who has no sheet here.
    TurnStarted(Text),
    /// The turn had been started on the combatant's own sheet, and is not started again.
    TurnWasStarted(Text),
    /// The healer has rolled, but the patient cannot take the result.
    AidRefused(Refusal),
    BattleEnded,
}

/// What happened to the table, or to one seat.
#[derive(Debug, Clone, PartialEq)]
pub enum Happening {
    Table(Event),
    Seat { seat: SeatId, name: Text, events: Events },
}

/// All that happened in one step, in order.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Report {
    pub happenings: Vec<Happening>,
}

impl Happening {
    /// The seat and its events, unless it happened to the table.
    pub fn at_seat(&self) -> Option<(SeatId, &Events)> {
        match self {
            Self::Table(_) => None,
            Self::Seat { seat, events, .. } => Some((*seat, events)),
        }
    }

    /// The name of whoever it happened to.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Table(_) => None,
            Self::Seat { name, .. } => Some(name),
        }
    }
}

impl Report {
    pub(super) fn add(&mut self, event: Event) {
        self.happenings.push(Happening::Table(event));
    }

    /// The events of each time that something happened to this seat.
    pub fn events_of(&self, wanted: SeatId) -> impl Iterator<Item = &Events> {
        let at_seats = self.happenings.iter().filter_map(Happening::at_seat);
        at_seats.filter(move |(seat, _)| *seat == wanted).map(|(_, events)| events)
    }

    pub(super) fn events_of_mut(&mut self, wanted: SeatId) -> impl Iterator<Item = &mut Events> {
        self.happenings.iter_mut().filter_map(move |happening| match happening {
            Happening::Seat { seat, events, .. } if *seat == wanted => Some(events),
            Happening::Seat { .. } | Happening::Table(_) => None,
        })
    }

    /// Whether it kills anyone, or drops a foe.
    pub fn fatal(&self) -> bool {
        self.happenings.iter().filter_map(Happening::at_seat).any(|(_, events)| events.fatal())
    }
}
