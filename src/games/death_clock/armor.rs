//! Suits, helmets and Encumbrance (D3 to D5).

use serde::{Deserialize, Serialize};

use super::event::EventSink;
use super::{Attribute, DeathClockRefusal, Event, Hindrance, Result, Sheet, Term};
use crate::id::ArmourId;
use crate::list::entry;
use crate::rules::{Ledger, Weight};
use crate::text::Text;

/// A suit or a helmet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armor {
    pub id: ArmourId,
    pub name: Text,
    pub rating: i64,
    /// Counts only while it is carried.
    pub encumbrance: i64,
}
entry!(Armor, ArmourId);

impl Armor {
    /// A piece that is in no list yet.
    pub fn new(name: &str, rating: i64, encumbrance: i64) -> Self {
        Self { id: ArmourId::default(), name: name.into(), rating, encumbrance }
    }

    pub(super) fn medium() -> Self {
        Self::new("Medium armour", 4, 2)
    }

    pub(super) fn open_helmet() -> Self {
        Self::new("Open helmet", 1, 1)
    }

    pub(crate) fn suits() -> Vec<Self> {
        vec![
            Self::new("Light armour", 2, 1),
            Self::medium(),
            Self::new("Heavy armour", 6, 3),
            Self::new("Custom armour", 1, 1),
        ]
    }

    pub(crate) fn helmets() -> Vec<Self> {
        vec![
            Self::open_helmet(),
            Self::new("Closed helmet", 2, 1),
            Self::new("Custom helmet", 1, 1),
        ]
    }
}

fn ratings(title: &'static str, pieces: [Option<&Armor>; 2]) -> Ledger<Term> {
    let mut ledger = Ledger::new(title);
    for piece in pieces.into_iter().flatten() {
        ledger.show(Term::Named(piece.name.clone()), piece.rating);
    }
    ledger
}

impl Sheet {
    /// The ratings of the suit and the helmet that are worn (D3).
    pub fn armor_rating(&self) -> Ledger<Term> {
        ratings("Armor Rating", [self.suits.worn(), self.helmets.worn()])
    }

    /// The Threshold that the character's own armour puts on a skill (D4).
    pub(super) fn base_threshold(&self, hindered: Option<Hindrance>) -> Ledger<Term> {
        let (suit, helmet) = (self.suits.worn(), self.helmets.worn());
        let pieces = match hindered {
            None => [None, None],
            Some(Hindrance::Armor) if self.house.suit_only => [suit, None],
            Some(Hindrance::Armor) => [suit, helmet],
            Some(Hindrance::Helmet) => [None, helmet],
        };
        ratings("Threshold", pieces)
    }

    /// The Encumbrance of what is carried. What is worn adds nothing (D3).
    pub(super) fn encumbrance(&self) -> Ledger<Term> {
        let mut ledger = Ledger::of_weights("Encumbrance");
        for piece in self.suits.spare().chain(self.helmets.spare()) {
            ledger.add(Term::Named(piece.name.clone()), Weight::whole(piece.encumbrance).0);
        }
        for item in &self.profile.items {
            ledger.add(Term::Named(item.name.clone()), item.total_weight().0);
        }
        ledger
    }

    pub(super) fn usual_limit(&self) -> i64 {
        (self.score(Attribute::Str) + 1) / 2
    }

    fn helmet_name(&self, id: ArmourId) -> Result<Text> {
        let helmet = self.helmets.worn_or_carried().find(|helmet| helmet.id == id);
        Ok(helmet.ok_or(DeathClockRefusal::NoSuchHelmet)?.name.clone())
    }

    /// Puts a helmet on, by an action (D5).
    pub(super) fn put_on_helmet(&mut self, id: ArmourId, events: &mut EventSink) -> Result<()> {
        let name = self.helmet_name(id)?;
        if let Some(worn) = self.helmets.worn() {
            return Err(DeathClockRefusal::HelmetOn(worn.name.clone()));
        }
        events.own(Event::HelmetPutOn(name));
        self.change_helmet(Some(id), events)
    }

    /// Drops the helmet that is worn, by an action (D5).
    pub(super) fn drop_helmet(&mut self, id: ArmourId, events: &mut EventSink) -> Result<()> {
        let name = self.helmet_name(id)?;
        if self.helmets.worn != Some(id) {
            return Err(DeathClockRefusal::HelmetOff(name));
        }
        events.own(Event::HelmetDropped(name));
        self.change_helmet(None, events)
    }

    fn change_helmet(&mut self, worn: Option<ArmourId>, events: &mut EventSink) -> Result<()> {
        let old = self.armor_rating().total();
        self.helmets.worn = worn;
        events.own(Event::RatingChanged { old, new: self.armor_rating().total() });
        self.spend_action(events)
    }
}
