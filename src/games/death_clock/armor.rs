//! Suits, helmets and Encumbrance: D3 to D5.

use serde::{Deserialize, Serialize};

use super::sheet::{Attribute, Sheet};
use crate::rules::{Events, Form, Ledger, Refusal, entry, find, refuse, same_name};

/// A suit or a helmet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armor {
    pub id: u32,
    pub name: String,
    pub rating: i64,
    /// Counts only while it is carried.
    pub encumbrance: i64,
}
entry!(Armor, name);

impl Armor {
    pub fn new(name: &str, rating: i64, encumbrance: i64) -> Self {
        Self { id: 0, name: name.into(), rating, encumbrance }
    }

    pub(super) fn suits() -> Vec<Self> {
        vec![
            Self::new("Light armour", 2, 1),
            Self::new("Medium armour", 4, 2),
            Self::new("Heavy armour", 6, 3),
            Self::new("Custom armour", 1, 1),
        ]
    }

    pub(super) fn helmets() -> Vec<Self> {
        vec![
            Self::new("Open helmet", 1, 1),
            Self::new("Closed helmet", 2, 1),
            Self::new("Custom helmet", 1, 1),
        ]
    }

    pub(super) fn form(&mut self, form: &mut Form) {
        form.name(&mut self.name);
        form.number("Rating", &mut self.rating, 0);
        form.number("Encumbrance when carried", &mut self.encumbrance, 0);
        form.summary(&|| format!("Rating {}", self.rating));
    }
}

impl Sheet {
    fn ratings(&self, title: &'static str, suit: bool, helmet: bool) -> Ledger {
        let mut ledger = Ledger::new(title);
        let worn = [self.suits.worn().filter(|_| suit), self.helmets.worn().filter(|_| helmet)];
        worn.into_iter().flatten().for_each(|piece| ledger.show(&piece.name, piece.rating));
        ledger
    }

    /// D3.
    pub fn armor_rating(&self) -> Ledger {
        self.ratings("Armor Rating", true, true)
    }

    /// D4.
    pub(super) fn base_threshold(&self, skill: &str) -> Ledger {
        let among = |names: &[&str]| names.iter().any(|name| same_name(name, skill));
        let body = among(&["Athletics", "Evade", "Sneaking", "Spellcasting"]);
        let head = among(&["Awareness", "Spot Hidden"]) || (body && !self.house.suit_only);
        self.ratings("Threshold", body, head)
    }

    /// D3: what is worn adds nothing.
    pub(crate) fn encumbrance(&self) -> Ledger {
        let mut ledger = Ledger::new("Encumbrance");
        for piece in self.suits.spare().chain(self.helmets.spare()) {
            ledger.add(&piece.name, piece.encumbrance);
        }
        self.items.iter().for_each(|item| ledger.add(&item.name, item.total_weight()));
        ledger
    }

    pub(super) fn usual_limit(&self) -> i64 {
        (self.score(Attribute::Str) + 1) / 2
    }

    /// D5.
    pub(super) fn helmet(
        &mut self,
        id: u32,
        wear: bool,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        let name = &find(&self.helmets.owned, id).ok_or("There is no such helmet.")?.name;
        match (wear, self.helmets.worn()) {
            (true, None) => events.say(&format!("Put on {name}")),
            (true, Some(worn)) => return refuse(format!("{} is already on.", worn.name)),
            (false, Some(worn)) if worn.id == id => events.say(&format!("Dropped {name}")),
            (false, _) => return refuse(format!("{name} is already off.")),
        };
        let old = self.armor_rating().total();
        self.helmets.worn = wear.then_some(id);
        events.change(&format!("AR {old} → {}", self.armor_rating().total()));
        self.take_action(events)
    }
}
