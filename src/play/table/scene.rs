//! A table together with the saved characters who sit at it.

use super::{Occupant, Seat, Table};
use crate::games::{Action, Character};
use crate::play::label::label;
use crate::rules::{Ask, Event, Events, Refusal, find, join, require};

#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    pub table: Table,
    /// By id. A character who was deleted is not here.
    pub cast: Vec<(String, Character)>,
}

/// What happened to one seat, or to the table itself.
#[derive(Debug, Clone, PartialEq)]
pub struct Part {
    pub seat: Option<u32>,
    pub name: String,
    pub events: Events,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Report {
    pub label: String,
    pub parts: Vec<Part>,
}

impl Report {
    /// A line of the table's own. The first also names the step.
    pub(super) fn say(&mut self, text: &str) -> &mut Event {
        if self.label.is_empty() {
            self.label = text.into();
        }
        let place = self.parts.len();
        self.parts.push(Part { seat: None, name: String::new(), events: Events::default() });
        self.parts[place].events.say(text)
    }

    /// Everything that the step costs or sets off, in a few words.
    ///
    /// Each price has its owner's name, unless all are those of the seat that the button is `about`.
    pub fn price(&self, about: Option<u32>) -> String {
        let priced = || self.parts.iter().filter(|part| !part.events.price().is_empty());
        if priced().all(|part| part.seat.is_none() || part.seat == about) {
            return join(priced().map(|part| part.events.price()), ", ");
        }
        join(priced().map(|part| join([&part.name, &part.events.price()], ": ")), "; ")
    }

    /// Whether it kills anyone, or drops a foe.
    pub fn fatal(&self) -> bool {
        self.parts.iter().any(|part| part.events.fatal())
    }
}

impl Scene {
    pub(super) fn seat(&self, id: u32) -> Result<&Seat, Refusal> {
        find(&self.table.seats, id).ok_or("That seat is empty.".into())
    }

    pub fn character(&self, seat: u32) -> Option<&Character> {
        match &find(&self.table.seats, seat)?.occupant {
            Occupant::Saved(id) => {
                self.cast.iter().find(|(saved, _)| saved == id).map(|(_, character)| character)
            }
            Occupant::Foe(foe) => Some(foe),
            Occupant::NameOnly => None,
        }
    }

    fn character_mut(&mut self, seat: u32) -> Option<&mut Character> {
        match &mut self.table.seats.iter_mut().find(|s| s.id == seat)?.occupant {
            Occupant::Saved(id) => {
                self.cast.iter_mut().find(|(saved, _)| saved == id).map(|(_, character)| character)
            }
            Occupant::Foe(foe) => Some(foe),
            Occupant::NameOnly => None,
        }
    }

    /// Whether the seat's sheet is the table's own, and not a saved character's.
    pub fn is_foe(&self, seat: u32) -> bool {
        self.seat(seat).is_ok_and(|seat| matches!(seat.occupant, Occupant::Foe(_)))
    }

    /// Every seat that has a sheet, in order.
    pub fn characters(&self) -> impl Iterator<Item = (u32, &Character)> {
        self.table.seats.iter().filter_map(|seat| Some((seat.id, self.character(seat.id)?)))
    }

    pub fn name(&self, seat: u32) -> &str {
        let seated = || find(&self.table.seats, seat).map_or("", |seat| &seat.name);
        self.character(seat).map_or_else(seated, Character::name)
    }

    /// The first roll that is due, and whose it is. Initiative is nobody's.
    pub fn due(&self) -> Option<(Option<u32>, Ask)> {
        let helping = || {
            let aid = self.pending_aid()?;
            let mut ask = self.character(aid.healer)?.ask()?;
            ask.why = join([format!("For {}.", self.name(aid.patient)), ask.why], " ");
            Some((Some(aid.healer), ask))
        };
        let first = || self.characters().find_map(|(seat, c)| Some((Some(seat), c.ask()?)));
        if self.table.initiative_due {
            Some((None, self.initiative_ask()))
        } else {
            helping().or_else(first)
        }
    }

    pub(super) fn nothing_due(&self) -> Result<(), Refusal> {
        let Some((seat, ask)) = self.due() else { return Ok(()) };
        let whose = join([seat.map_or("", |seat| self.name(seat)), &ask.title], ", ");
        Err(Refusal(format!("First settle the roll that is due: {whose}.")))
    }

    pub(super) fn act(
        &mut self,
        seat: u32,
        actions: &[Action],
        report: &mut Report,
    ) -> Result<(), Refusal> {
        let name = self.name(seat).to_owned();
        let is_foe = self.is_foe(seat);
        let character =
            self.character_mut(seat).ok_or(Refusal(format!("{name} has no sheet here.")))?;
        let (next, events) =
            character.apply(actions).map_err(|refusal| match refusal.0.starts_with(&name) {
                true => refusal,
                false => Refusal(format!("{name}: {refusal}")),
            })?;
        if !is_foe {
            keeps_dying_rules(character, &next)?;
        }
        if report.label.is_empty() {
            report.label = format!("{name}: {}", label(actions, character, &next, &events));
        }
        *character = next;
        report.parts.push(Part { seat: Some(seat), name, events });
        Ok(())
    }
}

/// T2: only a foe can be made to drop at 0.
pub(in crate::play) fn keeps_dying_rules(
    before: &Character,
    after: &Character,
) -> Result<(), Refusal> {
    let switched_off = after.profile().drops && !before.profile().drops;
    require(!switched_off, "Only a foe at a table can do without the dying rules.")
}
