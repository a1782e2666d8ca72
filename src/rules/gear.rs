//! Things that are carried, and things of which one is worn.

use serde::{Deserialize, Serialize};

use super::{Entry, Form, entry, find};
use crate::dice::MAX_TYPED;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: u32,
    pub name: String,
    pub quantity: i64,
    /// The Load or Encumbrance of one.
    pub weight: i64,
}
entry!(Item, name);

impl Item {
    pub fn new(name: &str, quantity: i64, weight: i64) -> Self {
        Self { id: 0, name: name.into(), quantity, weight }
    }

    pub(crate) fn total_weight(&self) -> i64 {
        self.quantity * self.weight
    }

    /// `weight` is the game's word for it.
    pub(crate) fn list(items: &mut Vec<Self>, weight: &'static str, form: &mut Form) {
        form.list(items, &|| vec![Self::new("New item", 1, 0)], &mut |item, form| {
            form.name(&mut item.name);
            form.current("Quantity", &mut item.quantity, 0, MAX_TYPED);
            form.number(weight, &mut item.weight, 0);
            form.summary(&|| format!("× {} · {weight} {}", item.quantity, item.weight));
        });
    }
}

/// Suits, helmets or shields: any number owned, and at most one worn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wardrobe<T> {
    pub owned: Vec<T>,
    pub worn: Option<u32>,
}

impl<T> Default for Wardrobe<T> {
    fn default() -> Self {
        Self { owned: Vec::new(), worn: None }
    }
}

impl<T: Entry> Wardrobe<T> {
    pub fn wearing(mut piece: T) -> Self {
        piece.set_id(1);
        Self { owned: vec![piece], worn: Some(1) }
    }

    pub fn worn(&self) -> Option<&T> {
        find(&self.owned, self.worn?)
    }

    pub(crate) fn spare(&self) -> impl Iterator<Item = &T> {
        self.owned.iter().filter(|piece| Some(piece.id()) != self.worn)
    }

    pub(crate) fn form(
        &mut self,
        form: &mut Form,
        presets: fn() -> Vec<T>,
        describe: fn(&mut T, &mut Form),
    ) {
        let worn = &mut self.worn;
        let added = form.list(&mut self.owned, &presets, &mut |piece, form| {
            let mut on = *worn == Some(piece.id());
            if form.switch("Worn", &mut on) && (on || *worn == Some(piece.id())) {
                *worn = on.then_some(piece.id());
            }
            form.summary(&|| if on { "Worn" } else { "Carried" }.into());
            describe(piece, form);
        });
        self.worn = self.worn().map(Entry::id).or(added);
    }

    /// One choice among the presets, for a character who owns nothing else yet.
    pub(crate) fn pick(&mut self, label: &'static str, form: &mut Form, mut presets: Vec<T>) {
        // The last preset is the blank one, which needs the full form.
        presets.pop();
        let names = || std::iter::once("None").chain(presets.iter().map(Entry::title));
        let worn = self.worn().map_or("None", Entry::title);
        let place = names().position(|name| name == worn);
        match form.pick(label, names().map(String::from).collect(), place) {
            Some(0) => *self = Self::default(),
            Some(place) => *self = Self::wearing(presets.swap_remove(place - 1)),
            None => {}
        }
    }
}
