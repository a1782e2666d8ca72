//! What a table stores.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::Aid;
use crate::games::{Character, Game};
use crate::rules::{Form, MAX_ENTRIES, MAX_TOTAL, Refusal, Section, check_ids, entry, require};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
pub enum Side {
    Party,
    Foes,
    Others,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Occupant {
    /// A saved character, by id.
    Saved(String),
    /// A player on their own phone, who only keeps a place in the order.
    NameOnly,
    Foe(Character),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seat {
    pub id: u32,
    /// The name as seated. A character's own name takes its place.
    pub name: String,
    pub occupant: Occupant,
    pub side: Side,
    /// Whether it has had its turn this round.
    pub acted: bool,
    /// How many turns its sheet had started when the table last looked. Any more were started on
    /// the sheet itself. Format 1 did not keep this.
    #[serde(default)]
    pub turns: Option<i64>,
}
entry!(Seat, name);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub name: String,
    pub game: Game,
    /// In the GM's order.
    pub seats: Vec<Seat>,
    /// Foes as they were made, to be seated again.
    pub bestiary: Vec<Character>,
    /// 0 until the battle begins.
    pub round: i64,
    pub acting: Option<u32>,
    /// The sides, first to act first, in a game that has them.
    pub initiative: Vec<Side>,
    pub initiative_due: bool,
    pub aid: Option<Aid>,
    /// Those who have had their turn this round and then left, should they be seated again.
    #[serde(default)]
    pub departed: Vec<Departed>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Departed {
    /// A saved character, by id.
    Saved(String),
    /// A player on their own phone, by name.
    NameOnly(String),
}

impl Seat {
    pub(super) fn new(name: &str, occupant: Occupant, side: Side) -> Self {
        Self { id: 0, name: name.into(), occupant, side, acted: false, turns: Some(0) }
    }

    /// How it would be known again. A foe who is added later is another foe.
    pub(super) fn as_departed(&self) -> Option<Departed> {
        match &self.occupant {
            Occupant::Saved(id) => Some(Departed::Saved(id.clone())),
            Occupant::NameOnly => Some(Departed::NameOnly(self.name.to_lowercase())),
            Occupant::Foe(_) => None,
        }
    }
}

impl Table {
    pub fn new(game: Game) -> Self {
        Self {
            name: "New encounter".into(),
            game,
            seats: Vec::new(),
            bestiary: Vec::new(),
            round: 0,
            acting: None,
            initiative: Vec::new(),
            initiative_due: false,
            aid: None,
            departed: Vec::new(),
        }
    }

    pub(crate) fn saved_ids(&self) -> impl Iterator<Item = &str> {
        self.seats.iter().filter_map(|seat| match &seat.occupant {
            Occupant::Saved(id) => Some(id.as_str()),
            Occupant::NameOnly | Occupant::Foe(_) => None,
        })
    }

    /// The seat of the saved character with this id.
    pub fn seat_of(&self, id: &str) -> Option<u32> {
        let seat = self
            .seats
            .iter()
            .find(|seat| matches!(&seat.occupant, Occupant::Saved(saved) if saved == id));
        seat.map(|seat| seat.id)
    }

    pub fn form(&mut self, form: &mut Form) {
        if form.section == Section::Identity {
            form.name(&mut self.name);
        }
    }

    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        check_ids(&self.seats.iter().map(|seat| seat.id).collect::<Vec<_>>())?;
        for name in self.seats.iter().map(|seat| &seat.name).chain([&self.name]) {
            check_name(name)?;
        }
        let mut rounds = self.seats.iter().filter_map(|seat| seat.turns).chain([self.round]);
        require(rounds.all(|n| (0..=MAX_TOTAL).contains(&n)), "The round is out of range.")?;
        require(
            self.bestiary.len().max(self.initiative.len()) <= MAX_ENTRIES,
            "A list holds 500 entries at most.",
        )?;
        let mut foes: Vec<_> = self.bestiary.iter().collect();
        for seat in &self.seats {
            match &seat.occupant {
                Occupant::Saved(id) => {
                    require(self.seat_of(id) == Some(seat.id), "A character has two seats.")?
                }
                Occupant::Foe(foe) => foes.push(foe),
                Occupant::NameOnly => {}
            }
        }
        foes.into_iter().try_for_each(|foe| {
            require(foe.game() == self.game, "A foe belongs to another game.")?;
            foe.validate().map_err(|refusal| Refusal(format!("{}: {refusal}", foe.name())))
        })
    }
}

pub(super) fn check_name(name: &str) -> Result<(), Refusal> {
    require(!name.trim().is_empty(), "It needs a name.")?;
    require(name.chars().nth(200).is_none(), "A name holds 200 characters at most.")
}
