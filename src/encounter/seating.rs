//! Giving out seats, and rearranging them.

use strum::VariantArray;

use super::seats::check_name;
use super::{
    EncounterRefusal, EncounterState, Event, Notes, Occupant, Report, Result, Seat, Shift, Side,
};
use crate::games::Character;
use crate::id::{DocumentId, SeatId};
use crate::list::{MAX_ENTRIES, index_of, push};
use crate::text::{Text, suffixed, unnumbered};
use crate::util::require;

impl EncounterState {
    pub(super) fn seat_saved(
        &mut self,
        id: &DocumentId,
        character: &Character,
        report: &mut Report,
    ) -> Result<()> {
        require(character.game() == self.encounter.game, EncounterRefusal::CharacterOfOtherGame)?;
        require(self.encounter.seat_of(id).is_none(), EncounterRefusal::AlreadySeated)?;
        // A turn that they have opened on their own sheet will be their first one here.
        let turn = character.turn();
        let is_for_here =
            turn.open && !turn.counted && (turn.turns_started == 1 || self.encounter.round > 0);
        let turns_seen = (turn.turns_started - i64::from(is_for_here)).max(0);
        let seat = Seat::new(character.name(), Occupant::Saved(id.clone()), Side::Party);
        report.add(Event::Joined(seat.name.clone()));
        self.add(Seat { turns_seen: Some(turns_seen), ..seat }, report)
    }

    /// It keeps its place in the order, and whether it has had its turn.
    pub(super) fn take_seat(
        &mut self,
        seat: SeatId,
        id: &DocumentId,
        report: &mut Report,
    ) -> Result<()> {
        require(self.encounter.seat_of(id).is_none(), EncounterRefusal::AlreadySeated)?;
        let index = self.index(seat)?;
        let taken = &mut self.encounter.seats[index];
        (taken.occupant, taken.notes) = (Occupant::Saved(id.clone()), Notes::default());
        report.add(Event::Joined(self.name(seat)));
        self.note_turns_seen(|other| other.id == seat);
        let has_begun = self.has_begun();
        self.join_battle(|other| has_begun && other == seat, report)
    }

    pub(super) fn seat_name(&mut self, name: &str, report: &mut Report) -> Result<()> {
        let seat = Seat::new(name.trim(), Occupant::NameOnly, Side::Party);
        report.add(Event::Joined(seat.name.clone()));
        self.add(seat, report)
    }

    /// Several are numbered, going on from any that are already here.
    pub(crate) fn seat_foes(
        &mut self,
        foe: &Character,
        source: Option<&DocumentId>,
        number: i64,
        report: &mut Report,
    ) -> Result<()> {
        require(foe.game() == self.encounter.game, EncounterRefusal::FoeOfOtherGame)?;
        require((1..=MAX_ENTRIES as i64).contains(&number), EncounterRefusal::FoeCount)?;
        require(
            self.encounter.seats.len() + number as usize <= MAX_ENTRIES,
            EncounterRefusal::Full,
        )?;

        let taken: Vec<Text> =
            self.encounter.seats.iter().map(|seat| self.own_name(seat).clone()).collect();
        let is_free = |name: &str| taken.iter().all(|taken| **taken != *name);
        let foe = foe.with_bestiary_mark(false);
        let numbered = |index: u32| suffixed(foe.name(), &index.to_string());
        let twins: Vec<Character> = if number == 1 && is_free(foe.name()) && is_free(&numbered(1)) {
            vec![foe.clone()]
        } else {
            // One who came alone has no number, and counts as the first.
            let first = if is_free(foe.name()) { 1 } else { 2 };
            let names = (first..).map(numbered).filter(|name| is_free(name));
            names.take(number as usize).map(|name| foe.named(&name)).collect()
        };
        for twin in twins {
            let name = twin.profile().name.clone();
            let (source, stock) = (source.cloned(), twin.stock());
            self.add(
                Seat { source, stock, ..Seat::new(&name, Occupant::Foe(twin), Side::Foes) },
                report,
            )?;
        }
        report.add(Event::FoesAdded { name: foe.profile().name.clone(), number });
        Ok(())
    }

    /// How many foes here are copies of a stored foe. One of Mettle's own has only its name to go by.
    pub fn count_of(&self, source: Option<&DocumentId>, name: &str) -> usize {
        let is_named = |foe: &Character| foe.name() == name || unnumbered(foe.name()) == name;
        let is_copy = |seat: &&Seat| {
            seat.source.as_ref() == source && (source.is_some() || seat.foe().is_some_and(is_named))
        };
        self.encounter.seats.iter().filter(is_copy).count()
    }

    /// Whoever comes back in the round that they left in has still had their turn.
    fn add(&mut self, mut seat: Seat, report: &mut Report) -> Result<()> {
        check_name(&seat.name)?;
        let (departed, known) = (&mut self.encounter.departed, seat.as_departed());
        if let Some(index) = departed.iter().position(|left| Some(left) == known.as_ref()) {
            departed.remove(index);
            seat.acted = true;
        }
        let id = push(&mut self.encounter.seats, seat, &mut report.ids)?;
        if self.has_begun() {
            self.join_battle(|seat| seat == id, report)?;
        }
        Ok(())
    }

    fn index(&self, id: SeatId) -> Result<usize> {
        index_of(&self.encounter.seats, id).ok_or(EncounterRefusal::EmptySeat)
    }

    /// Whether each side is listed together, since it is the sides that take turns (T1).
    pub fn lists_sides_apart(&self) -> bool {
        self.initiative_die().is_some()
    }

    /// The seats, as they are listed.
    pub fn order(&self) -> Vec<&Seat> {
        if !self.lists_sides_apart() {
            return self.encounter.seats.iter().collect();
        }
        let members =
            |&side: &Side| self.encounter.seats.iter().filter(move |seat| seat.side == side);
        Side::VARIANTS.iter().flat_map(members).collect()
    }

    /// The seats that this one can change places with, and itself, in order.
    pub fn peers(&self, id: SeatId) -> Vec<SeatId> {
        let side = self.seat(id).ok().map(|seat| seat.side);
        let is_peer = |seat: &&Seat| !self.lists_sides_apart() || Some(seat.side) == side;
        self.encounter.seats.iter().filter(is_peer).map(|seat| seat.id).collect()
    }

    pub(super) fn shift(&mut self, seat: SeatId, shift: Shift, report: &mut Report) -> Result<()> {
        let peers = self.peers(seat);
        let from =
            peers.iter().position(|&peer| peer == seat).ok_or(EncounterRefusal::EmptySeat)?;
        let to = match shift {
            Shift::Earlier => from.checked_sub(1),
            Shift::Later => Some(from + 1),
        };
        let neighbour = to.and_then(|to| peers.get(to)).ok_or(EncounterRefusal::AtTheEnd)?;
        self.move_to(seat, *neighbour, report)
    }

    pub(super) fn move_to(
        &mut self,
        seat: SeatId,
        other: SeatId,
        report: &mut Report,
    ) -> Result<()> {
        let (from, to) = (self.index(seat)?, self.index(other)?);
        require(self.peers(seat).contains(&other), EncounterRefusal::AcrossSides)?;
        if from != to {
            let moved = self.encounter.seats.remove(from);
            self.encounter.seats.insert(to, moved);
            let shift = if to < from { Shift::Earlier } else { Shift::Later };
            report.add(Event::Moved(self.name(seat), shift));
        }
        Ok(())
    }

    pub(super) fn change_side(
        &mut self,
        seat: SeatId,
        side: Side,
        report: &mut Report,
    ) -> Result<()> {
        let index = self.index(seat)?;
        self.encounter.seats[index].side = side;
        report.add(Event::ChangedSide(self.name(seat), side));
        Ok(())
    }
}
