//! Things that are carried, and things of which one is worn.

use serde::{Deserialize, Serialize};

use super::{
    ArmourId, CommonField, Entry, FieldId, Form, ItemId, LastId, Text, entry, find, numbered, push,
};
use crate::dice::MAX_TYPED;

/// Some number of one thing that is carried.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: ItemId,
    pub name: Text,
    pub quantity: i64,
    /// What one of them weighs, in the game's own unit.
    pub weight: i64,
}
entry!(Item, ItemId);

impl Item {
    /// An item that is in no list yet.
    pub fn new(name: &str, quantity: i64, weight: i64) -> Self {
        Self { id: ItemId::default(), name: name.into(), quantity, weight }
    }

    pub(crate) fn total_weight(&self) -> i64 {
        self.quantity * self.weight
    }

    /// Describes the list of items. `weight` is the game's own field for that.
    pub(crate) fn list(
        items: &mut Vec<Self>,
        last_id: &mut LastId,
        weight: FieldId,
        form: &mut Form,
    ) {
        form.list(items, last_id, &|| vec![Self::new("New item", 1, 0)], &mut |item, form| {
            form.name(&mut item.name);
            form.current(CommonField::Quantity, &mut item.quantity, 0, MAX_TYPED);
            form.number(weight, &mut item.weight, 0);
            form.state_summary(&|| format!("× {}", item.quantity));
            if item.weight != 0 {
                form.summary(&|| format!("{} {}", weight.label(), item.weight));
            }
        });
    }
}

/// Pieces of one kind, such as suits of armour: any number are owned, and at most one is worn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wardrobe<T> {
    pub owned: Vec<T>,
    pub worn: Option<ArmourId>,
}

impl<T> Default for Wardrobe<T> {
    fn default() -> Self {
        Self { owned: Vec::new(), worn: None }
    }
}

impl<T: Entry<Id = ArmourId>> Wardrobe<T> {
    /// The wardrobe of a new sheet, which has only the piece that is worn.
    pub fn wearing(piece: T, last_id: &mut LastId) -> Self {
        let owned = numbered([piece], last_id);
        Self { worn: owned.first().map(Entry::id), owned }
    }

    /// The piece that is worn.
    pub fn worn(&self) -> Option<&T> {
        find(&self.owned, self.worn?)
    }

    /// The pieces that are only carried.
    pub(crate) fn spare(&self) -> impl Iterator<Item = &T> {
        self.owned.iter().filter(|piece| Some(piece.id()) != self.worn)
    }

    /// Describes the list of pieces. One that is added is put on, if nothing else is worn.
    pub(crate) fn form(
        &mut self,
        last_id: &mut LastId,
        form: &mut Form,
        presets: fn() -> Vec<T>,
        describe: fn(&mut T, &mut Form),
    ) {
        let worn = &mut self.worn;
        let added = form.list(&mut self.owned, last_id, &presets, &mut |piece, form| {
            let was_on = *worn == Some(piece.id());
            let mut on = was_on;
            if form.switch(CommonField::Worn, &mut on) && on != was_on {
                *worn = on.then_some(piece.id());
            }
            form.state_summary(&|| if on { "Worn" } else { "Carried" }.into());
            describe(piece, form);
        });
        self.worn = self.worn().map(Entry::id).or(added);
    }

    /// One choice among the presets, for a character who owns nothing else yet.
    pub(crate) fn pick(
        &mut self,
        field: FieldId,
        last_id: &mut LastId,
        form: &mut Form,
        mut presets: Vec<T>,
    ) {
        // The last preset is the blank one, which needs the full form.
        presets.pop();
        let names = || ["None"].into_iter().chain(presets.iter().map(Entry::title));
        let picked = || {
            let worn = self.worn()?.title();
            presets.iter().position(|preset| preset.title() == worn).map(|place| place + 1)
        };
        let Some(place) = form.pick(field, &|| names().map(String::from).collect(), &picked) else {
            return;
        };
        *self = Self::default();
        if let Some(place) = place.checked_sub(1) {
            self.worn = push(&mut self.owned, presets.swap_remove(place), last_id).ok();
        }
    }
}
