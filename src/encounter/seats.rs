//! What an encounter stores.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{
    Aftermath, ClearedFoe, EncounterRefusal, EncounterSection, Notes, Result, Secrets, ShownTurn,
    Targeting,
};
use crate::dice::MAX_TOTAL;
use crate::form::{Form, FormError, MAX_LINE};
use crate::games::{Character, Game, Stock};
use crate::id::{AttackId, DocumentId, SeatId};
use crate::list::{ListError, MAX_ENTRIES, check_ids, entry};
use crate::rules::abilities::Usable;
use crate::rules::{Initiative, SheetRefusal};
use crate::text::{Text, name_key};
use crate::util::{is_default, require};

/// Those who fight together.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum Side {
    Party,
    Foes,
    Others,
}

/// How everyone picks a target.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum Tactic {
    #[strum(serialize = "Any enemy, at random")]
    Spread,
    #[strum(serialize = "The weakest enemy")]
    Focus,
}

/// What the GM has someone strike with in the forecast (T4). An attack is stored as its id alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Choice {
    Attack(AttackId),
    Power(Usable),
}

impl From<Usable> for Choice {
    fn from(usable: Usable) -> Self {
        if let Usable::Attack(id) = usable { Self::Attack(id) } else { Self::Power(usable) }
    }
}

/// Whoever has a seat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Occupant {
    /// A character who is stored on their own.
    Saved(DocumentId),
    /// A player on their own phone, who has a place in the order and the GM's notes.
    NameOnly,
    Foe(Character),
}

/// One place in the order of an encounter.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seat {
    pub id: SeatId,
    /// The name as seated. A character's own name takes its place.
    pub name: Text,
    pub occupant: Occupant,
    pub side: Side,
    /// Whether it has had its turn this round.
    pub acted: bool,
    /// How many turns its sheet had started when the encounter last looked. Any more were started on
    /// the sheet itself. `None` if the encounter has never looked.
    #[serde(rename = "turns")]
    pub turns_seen: Option<i64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Notes,
    /// `None` leaves it to the forecast.
    #[serde(rename = "attack", skip_serializing_if = "Option::is_none")]
    pub choice: Option<Choice>,
    /// The bestiary's foe that this one is a copy of, if it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<DocumentId>,
    /// What a foe has when fresh.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stock: Stock,
    /// What the players may not see of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secrets: Secrets,
    /// The GM's word or two that tells a foe from others of its kind. A twin with none is given one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub descriptor: Text,
}
entry!(Seat, SeatId);

/// An encounter, without the sheets of its saved characters.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    pub name: Text,
    pub game: Game,
    /// In the GM's order.
    pub seats: Vec<Seat>,
    /// The foes that it remembered in format 1, until the bestiary takes them. No step changes it.
    #[serde(default)]
    pub remembered: Vec<Character>,
    /// 0 until the battle begins.
    pub round: i64,
    pub acting: Option<SeatId>,
    /// Whoever is acting has attacked or helped someone, so a forecast goes on from the next turn.
    pub action_taken: bool,
    /// The sides, first to act first, in a game that has them.
    pub initiative: Vec<Side>,
    pub initiative_due: bool,
    pub targeting: Option<Targeting>,
    pub tactic: Tactic,
    /// Those who have had their turn this round and then left, should they be seated again.
    pub departed: Vec<Departed>,
    /// From the end of the fighting until the party moves on.
    #[serde(default)]
    pub aftermath: Option<Aftermath>,
    /// The fallen foes that were taken out of this fight. They still count in how it went.
    #[serde(default)]
    pub cleared: Vec<ClearedFoe>,
    /// What the players go on seeing while a hidden foe acts.
    #[serde(default)]
    pub shown_turn: Option<ShownTurn>,
}

/// Someone who has left the encounter, as they would be known again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Departed {
    /// A character who is stored on their own.
    Saved(DocumentId),
    /// A player on their own phone, by name.
    NameOnly(String),
}

impl Seat {
    pub(super) fn new(name: &str, occupant: Occupant, side: Side) -> Self {
        Self {
            id: SeatId::default(),
            name: name.into(),
            occupant,
            side,
            acted: false,
            turns_seen: Some(0),
            notes: Notes::default(),
            choice: None,
            source: None,
            stock: Stock::default(),
            secrets: Secrets::default(),
            descriptor: Text::default(),
        }
    }

    /// Its occupant's sheet, if that is the encounter's own.
    pub fn foe(&self) -> Option<&Character> {
        if let Occupant::Foe(foe) = &self.occupant { Some(foe) } else { None }
    }

    /// The id of its occupant, if that is a saved character.
    pub fn saved_id(&self) -> Option<&DocumentId> {
        if let Occupant::Saved(id) = &self.occupant { Some(id) } else { None }
    }

    /// That sheet as it was before any fight, with the edits that it has had since.
    pub fn fresh_foe(&self) -> Option<Character> {
        self.foe().map(|foe| foe.fresh(&self.stock))
    }

    /// What namesakes are numbered by: ids, so that they go as in the list of characters, and no
    /// move in the order swaps two.
    pub(super) fn rank(&self) -> (Option<&DocumentId>, SeatId) {
        match &self.occupant {
            Occupant::Saved(saved) => (Some(saved), self.id),
            Occupant::Foe(_) | Occupant::NameOnly => (None, self.id),
        }
    }

    /// How it would be known again. A foe who is added later is another foe.
    pub(super) fn as_departed(&self) -> Option<Departed> {
        match &self.occupant {
            Occupant::Saved(id) => Some(Departed::Saved(id.clone())),
            Occupant::NameOnly => Some(Departed::NameOnly(name_key(&self.name))),
            Occupant::Foe(_) => None,
        }
    }
}

impl Encounter {
    /// An encounter with nobody in it.
    pub fn new(game: Game) -> Self {
        Self {
            name: "New encounter".into(),
            game,
            seats: Vec::new(),
            remembered: Vec::new(),
            round: 0,
            acting: None,
            action_taken: false,
            initiative: Vec::new(),
            initiative_due: false,
            targeting: None,
            tactic: Tactic::Spread,
            departed: Vec::new(),
            aftermath: None,
            cleared: Vec::new(),
            shown_turn: None,
        }
    }

    pub(crate) fn saved_ids(&self) -> impl Iterator<Item = &DocumentId> {
        self.seats.iter().filter_map(Seat::saved_id)
    }

    /// The seat of the saved character with this id.
    pub fn seat_of(&self, id: &DocumentId) -> Option<SeatId> {
        let seat = self
            .seats
            .iter()
            .find(|seat| matches!(&seat.occupant, Occupant::Saved(saved) if saved == id));
        seat.map(|seat| seat.id)
    }

    /// Whether the player in that seat, which may be another encounter's, has a seat here.
    pub(crate) fn has_namesake_of(&self, seat: &Seat) -> bool {
        let player = seat.as_departed();
        player.is_some() && self.seats.iter().any(|own| own.as_departed() == player)
    }

    /// Whether a battle has begun, and the party has not yet moved on from it.
    pub fn is_under_way(&self) -> bool {
        self.round > 0 || !self.initiative.is_empty() || self.aftermath.is_some()
    }

    pub(crate) fn validate(&self) -> Result<()> {
        check_ids(&self.seats)?;
        for name in self.seats.iter().map(|seat| &seat.name).chain([&self.name]) {
            check_name(name)?;
        }
        let fought = self.aftermath.as_ref().and_then(|after| Some(after.fought?.rounds));
        let seen = self.seats.iter().filter_map(|seat| seat.turns_seen);
        let mut rounds = seen.chain([self.round]).chain(fought);
        require(rounds.all(|n| (0..=MAX_TOTAL).contains(&n)), SheetRefusal::RoundOutOfRange)?;
        let rolls_initiative = self.game.rulebook().initiative != Initiative::GmOrder;
        require(rolls_initiative || !self.initiative_due, EncounterRefusal::NoInitiativeNeeded)?;
        let targets = self.targeting.as_ref().map_or(0, |targeting| targeting.targets.len());
        require(
            self.remembered.len().max(self.initiative.len()).max(targets) <= MAX_ENTRIES,
            ListError::Full,
        )?;

        let mut foes: Vec<_> = self.remembered.iter().collect();
        for seat in &self.seats {
            match &seat.occupant {
                Occupant::Saved(id) => {
                    require(self.seat_of(id) == Some(seat.id), EncounterRefusal::TwoSeats)?;
                }
                Occupant::Foe(foe) => foes.push(foe),
                Occupant::NameOnly => {}
            }
            require(seat.secrets.conditions.len() <= MAX_ENTRIES, ListError::Full)?;
            require(
                seat.descriptor.chars().nth(MAX_LINE).is_none(),
                EncounterRefusal::NameTooLong,
            )?;
            if !is_default(&seat.notes) {
                let describe = |form: &mut Form| seat.notes.clone().form(self.game, form);
                Form::check(EncounterSection::Player.into(), describe)?;
            }
        }
        for foe in foes {
            require(foe.game() == self.game, EncounterRefusal::FoeOfOtherGame)?;
            foe.validate().map_err(|cause| EncounterRefusal::of(&foe.profile().name, cause))?;
        }
        Ok(())
    }
}

pub(crate) fn check_name(name: &str) -> Result<()> {
    require(!name.trim().is_empty(), FormError::NeedsName)?;
    require(name.chars().nth(MAX_LINE).is_none(), EncounterRefusal::NameTooLong)
}
