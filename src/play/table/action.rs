//! What a tap asks of a table.

use super::seats::check_name;
use super::{Aid, Occupant, Report, Scene, Seat, Side};
use crate::games::{self, Character};
use crate::rules::{
    Answer, Edit, Fact, Form, MAX_ENTRIES, Refusal, count, push, require, same_name,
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
    pub(crate) fn continues(&self) -> bool {
        match self {
            Self::Act(each) => each
                .iter()
                .any(|(_, actions)| actions.first().is_some_and(games::Action::continues)),
            Self::Initiative(_) => true,
            _ => false,
        }
    }
}

impl Scene {
    /// The scene after the action, and what happened. A preview is the same call.
    pub fn apply(&self, action: &Action) -> Result<(Self, Report), Refusal> {
        let (mut next, mut report) = (self.clone(), Report::default());
        next.take(action, &mut report)?;
        if let Some(aid) = self.pending_aid() {
            next.deliver_aid(aid, &mut report);
        }
        next.table.aid = next.pending_aid();
        Ok((next, report))
    }

    fn take(&mut self, action: &Action, report: &mut Report) -> Result<(), Refusal> {
        match action {
            Action::Act(each) => {
                each.iter().try_for_each(|(seat, actions)| self.act(*seat, actions, report))?;
                if each.len() > 1 {
                    let events = report.parts.iter().flat_map(|part| &part.events.0);
                    let first =
                        events.filter(|event| !event.aloud).find_map(|event| match event.fact {
                            Fact::Damage(_) => Some("Hit"),
                            _ => Some(event.text.as_str()).filter(|text| !text.is_empty()),
                        });
                    report.label = format!("{}: {} targets", first.unwrap_or("A step"), each.len());
                }
            }
            Action::SeatSaved { id, character } => {
                require(
                    character.game() == self.table.game,
                    "That character belongs to another game.",
                )?;
                require(self.table.seat_of(id).is_none(), "That character is already here.")?;
                self.add(character.name(), Occupant::Saved(id.clone()), Side::Party, report)?;
            }
            Action::SeatName(name) => {
                self.add(name.trim(), Occupant::NameOnly, Side::Party, report)?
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
                report.say(&Form::apply(edit, &mut |form| self.table.form(form))?);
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

    fn add(
        &mut self,
        name: &str,
        occupant: Occupant,
        side: Side,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        check_name(name)?;
        report.say(&format!("{name} joins"));
        push(&mut self.table.seats, Seat { id: 0, name: name.into(), occupant, side, acted: false })
            .map(drop)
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
            self.add(&name, Occupant::Foe(twin), Side::Foes, &mut Report::default())?;
        }
        report.say(&format!("Added {}: {}", count(n, "foe"), foe.name()));
        let bestiary = &mut self.table.bestiary;
        bestiary.retain(|known| !same_name(known.name(), foe.name()));
        bestiary.insert(0, foe.clone());
        bestiary.truncate(MAX_ENTRIES);
        Ok(())
    }
}
