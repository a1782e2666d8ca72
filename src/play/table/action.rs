//! What a tap asks of a table.

use super::seats::check_name;
use super::{Aid, Occupant, Report, Scene, Seat, Side};
use crate::games::{self, Character};
use crate::rules::{
    Answer, Edit, Fact, Form, MAX_ENTRIES, Refusal, count, join, push, require, same_name,
};

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// Actions for each of several seats, as one step.
    Act(Vec<(u32, Vec<games::Action>)>),
    SeatSaved {
        id: String,
        character: Character,
    },
    SeatName(String),
    SeatFoes(Character, i64),
    Unseat(u32),
    /// Moves a seat one place earlier in the order, or later.
    Move {
        seat: u32,
        earlier: bool,
    },
    Side(u32, Side),
    Edit(Edit),
    CallInitiative,
    Initiative(Answer),
    /// Ends one turn and starts this seat's.
    Next(u32),
    Aid(Aid),
    EndBattle,
}

impl Action {
    /// Whether it answers or adjusts the roll that is due.
    pub(crate) fn concerns_the_roll(&self) -> bool {
        match self {
            Self::Act(each) => each
                .iter()
                .any(|(_, actions)| actions.first().is_some_and(games::Action::concerns_the_roll)),
            Self::Initiative(_) => true,
            _ => false,
        }
    }

    /// Whether it passes up the roll that is due.
    pub(crate) fn waives(&self) -> bool {
        match self {
            Self::Act(each) => {
                matches!(&each[..], [(_, actions)] if *actions == [games::Action::Answer(Answer::Waive)])
            }
            _ => *self == Self::Initiative(Answer::Waive),
        }
    }
}

impl Scene {
    /// The scene after the action, and what happened.
    pub fn apply(&self, action: &Action) -> Result<(Self, Report), Refusal> {
        let (mut next, mut report) = (self.clone(), Report::default());
        next.take(action, &mut report)?;
        if let Some(aid) = self.pending_aid() {
            next.deliver_aid(aid, &mut report);
        }
        next.table.aid = next.pending_aid();
        next.queue_late_sides();
        Ok((next, report))
    }

    /// What the action would do, with each death that no fall of the dice could then prevent.
    pub fn preview(&self, action: &Action) -> Result<Report, Refusal> {
        let (next, mut report) = self.apply(action)?;
        for (seat, character) in next.characters() {
            let last = report.parts.iter_mut().rfind(|part| part.seat == Some(seat));
            if let Some(part) = last
                && character.is_doomed()
                && !self.character(seat).is_some_and(Character::is_doomed)
            {
                part.events.foretell_death(character.profile().drops);
            }
        }
        Ok(report)
    }

    /// Gives each seat its actions. Among several, the fallen are passed over.
    fn act_on_each(
        &mut self,
        each: &[(u32, Vec<games::Action>)],
        report: &mut Report,
    ) -> Result<(), Refusal> {
        let is_fallen = |seat: u32| self.character(seat).is_some_and(|c| c.is_dead());
        let (fallen, standing): (Vec<_>, Vec<_>) =
            each.iter().partition(|(seat, _)| is_fallen(*seat));
        if standing.is_empty() {
            return each.iter().try_for_each(|(seat, actions)| self.act(*seat, actions, report));
        }
        for (seat, actions) in &standing {
            self.act(*seat, actions, report)?;
        }
        if standing.len() > 1 {
            let events = report.parts.iter().flat_map(|part| &part.events.0);
            let first = events.filter(|event| !event.aloud).find_map(|event| match event.fact {
                Fact::Damage(_) => Some("Hit"),
                _ => Some(event.text.as_str()).filter(|text| !text.is_empty()),
            });
            report.label = format!("{}: {} targets", first.unwrap_or("A step"), standing.len());
        }
        if !fallen.is_empty() {
            let names = join(fallen.iter().map(|(seat, _)| self.name(*seat)), ", ");
            report.say(&format!("Passed over, as out of the fight: {names}"));
        }
        Ok(())
    }

    fn take(&mut self, action: &Action, report: &mut Report) -> Result<(), Refusal> {
        match action {
            Action::Act(each) => self.act_on_each(each, report)?,
            Action::SeatSaved { id, character } => {
                require(
                    character.game() == self.table.game,
                    "That character belongs to another game.",
                )?;
                require(self.table.seat_of(id).is_none(), "That character is already here.")?;
                // A first turn that is open on their sheet will be their first one here.
                let turn = character.turn();
                let turns = if turn.open && turn.round == 1 { 0 } else { turn.round };
                let seat = Seat::new(character.name(), Occupant::Saved(id.clone()), Side::Party);
                self.add(Seat { turns: Some(turns), ..seat }, report)?;
            }
            Action::SeatName(name) => {
                self.add(Seat::new(name.trim(), Occupant::NameOnly, Side::Party), report)?
            }
            Action::SeatFoes(foe, n) => self.add_foes(foe, *n, report)?,
            Action::Unseat(seat) => self.unseat(*seat, report)?,
            Action::Move { seat, earlier } => {
                let from = self.place(*seat)?;
                let to = if *earlier { from.wrapping_sub(1) } else { from + 1 };
                require(to < self.table.seats.len(), "They are at that end already.")?;
                self.table.seats.swap(from, to);
                report.say(&format!(
                    "{} moves {}",
                    self.name(*seat),
                    if *earlier { "earlier" } else { "later" }
                ));
            }
            Action::Side(seat, side) => {
                let place = self.place(*seat)?;
                self.table.seats[place].side = *side;
                report.say(&format!("{} joins the {}", self.name(*seat), <&str>::from(side)));
            }
            Action::Edit(edit) => {
                let old = self.table.name.clone();
                let edited = Form::apply(edit, &mut |form| self.table.form(form))?;
                if self.table.name != old {
                    report.say(&edited.line);
                }
            }
            Action::CallInitiative => {
                self.nothing_due()?;
                require(self.needs_initiative(), "No initiative is needed.")?;
                self.table.initiative_due = true;
                report.label = "Initiative".into();
            }
            Action::Initiative(answer) => self.settle_initiative(answer, report)?,
            Action::Next(seat) => self.pass_turn(*seat, report)?,
            Action::Aid(aid) => self.begin_aid(*aid, report)?,
            Action::EndBattle => self.end_battle(report)?,
        }
        Ok(())
    }

    fn place(&self, id: u32) -> Result<usize, Refusal> {
        self.table.seats.iter().position(|seat| seat.id == id).ok_or("That seat is empty.".into())
    }

    fn add(&mut self, mut seat: Seat, report: &mut Report) -> Result<(), Refusal> {
        check_name(&seat.name)?;
        report.say(&format!("{} joins", seat.name));
        let departed = &mut self.table.departed;
        let known = seat.as_departed();
        if let Some(place) = departed.iter().position(|left| Some(left) == known.as_ref()) {
            departed.remove(place);
            seat.acted = true;
        }
        push(&mut self.table.seats, seat).map(drop)
    }

    /// Several are numbered, going on from any that are already here.
    fn add_foes(&mut self, foe: &Character, n: i64, report: &mut Report) -> Result<(), Refusal> {
        require(foe.game() == self.table.game, "That foe belongs to another game.")?;
        require((1..=MAX_ENTRIES as i64).contains(&n), "Add from 1 to 500 foes.")?;
        let room = MAX_ENTRIES - self.table.seats.len();
        require(n <= room as i64, "A table seats 500 at most.")?;
        let mut numbers = 1..;
        let taken =
            |scene: &Self, name: &str| scene.table.seats.iter().any(|s| scene.name(s.id) == name);
        let alone = n == 1 && !taken(self, foe.name()) && !taken(self, foe.renamed("1").name());
        for _ in 0..n {
            let mut twins = numbers.by_ref().map(|number: u32| foe.renamed(&number.to_string()));
            let twin = if alone { None } else { twins.find(|twin| !taken(self, twin.name())) };
            let twin = twin.unwrap_or_else(|| foe.clone());
            let name = twin.name().to_owned();
            self.add(Seat::new(&name, Occupant::Foe(twin), Side::Foes), &mut Report::default())?;
        }
        report.say(&format!("Added {}: {}", count(n, "foe"), foe.name()));
        let bestiary = &mut self.table.bestiary;
        bestiary.retain(|known| !same_name(known.name(), foe.name()));
        bestiary.insert(0, foe.clone());
        bestiary.truncate(MAX_ENTRIES);
        Ok(())
    }
}
