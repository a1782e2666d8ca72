//! Giving out seats, and rearranging them.

use std::collections::BTreeSet;

use super::seats::check_name;
use super::{Event, Occupant, Refusal, Report, Scene, Seat, Shift, Side};
use crate::games::Character;
use crate::play::DocumentId;
use crate::rules::{MAX_ENTRIES, SeatId, Text, place_of, push, require, same_name, suffixed};

impl Scene {
    pub(super) fn seat_saved(
        &mut self,
        id: &DocumentId,
        character: &Character,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        require(character.game() == self.table.game, Refusal::CharacterOfOtherGame)?;
        require(self.table.seat_of(id).is_none(), Refusal::AlreadySeated)?;
        // A first turn that is open on their sheet will be their first one here.
        let turn = character.turn();
        let turns = if turn.open && turn.round == 1 { 0 } else { turn.round };
        let seat = Seat::new(character.name(), Occupant::Saved(id.clone()), Side::Party);
        report.add(Event::Joined(seat.name.clone()));
        self.add(Seat { turns: Some(turns), ..seat })
    }

    pub(super) fn seat_name(&mut self, name: &str, report: &mut Report) -> Result<(), Refusal> {
        let seat = Seat::new(name.trim(), Occupant::NameOnly, Side::Party);
        report.add(Event::Joined(seat.name.clone()));
        self.add(seat)
    }

    /// Several are numbered, going on from any that are already here.
    pub(super) fn seat_foes(
        &mut self,
        foe: &Character,
        number: i64,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        require(foe.game() == self.table.game, Refusal::FoeOfOtherGame)?;
        require((1..=MAX_ENTRIES as i64).contains(&number), Refusal::FoeCount)?;
        require(self.table.seats.len() + number as usize <= MAX_ENTRIES, Refusal::Full)?;

        let mut taken = BTreeSet::<Text>::new();
        taken.extend(self.table.seats.iter().map(|seat| self.name(seat.id)));
        let is_free = |name: &str| !taken.contains(name);
        let numbered = |place: u32| suffixed(foe.name(), &place.to_string());
        let twins: Vec<Character> = if number == 1 && is_free(foe.name()) && is_free(&numbered(1)) {
            vec![foe.clone()]
        } else {
            let names = (1..).map(numbered).filter(|name| is_free(name));
            names.take(number as usize).map(|name| foe.named(&name)).collect()
        };
        for twin in twins {
            let name = twin.profile().name.clone();
            self.add(Seat::new(&name, Occupant::Foe(twin), Side::Foes))?;
        }
        report.add(Event::FoesAdded { name: foe.profile().name.clone(), number });

        let bestiary = &mut self.table.bestiary;
        bestiary.retain(|known| !same_name(known.name(), foe.name()));
        bestiary.insert(0, foe.clone());
        bestiary.truncate(MAX_ENTRIES);
        Ok(())
    }

    /// Whoever comes back in the round that they left in has still had their turn.
    fn add(&mut self, mut seat: Seat) -> Result<(), Refusal> {
        check_name(&seat.name)?;
        let (departed, known) = (&mut self.table.departed, seat.as_departed());
        if let Some(place) = departed.iter().position(|left| Some(left) == known.as_ref()) {
            departed.remove(place);
            seat.acted = true;
        }
        push(&mut self.table.seats, seat, &mut self.table.last_id)?;
        Ok(())
    }

    fn place(&self, id: SeatId) -> Result<usize, Refusal> {
        place_of(&self.table.seats, id).ok_or(Refusal::EmptySeat)
    }

    pub(super) fn shift(
        &mut self,
        seat: SeatId,
        shift: Shift,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        let from = self.place(seat)?;
        let to = match shift {
            Shift::Earlier => from.checked_sub(1),
            Shift::Later => Some(from + 1).filter(|&to| to < self.table.seats.len()),
        };
        self.table.seats.swap(from, to.ok_or(Refusal::AtTheEnd)?);
        report.add(Event::Moved(self.name(seat), shift));
        Ok(())
    }

    pub(super) fn change_side(
        &mut self,
        seat: SeatId,
        side: Side,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        let place = self.place(seat)?;
        self.table.seats[place].side = side;
        report.add(Event::ChangedSide(self.name(seat), side));
        Ok(())
    }
}
