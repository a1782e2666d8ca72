//! Things that are carried (C4).

use serde::{Deserialize, Serialize};

use crate::dice::MAX_TYPED;
use crate::form::{CommonField, Form, Menu};
use crate::id::{CoinId, FieldId, ItemId};
use crate::list::entry;
use crate::rules::Weight;
use crate::rules::abilities::{Glossary, Power};
use crate::text::Text;
use crate::util::is_default;

/// The name of an item that the player has yet to describe.
const NEW_ITEM: &str = "New item";

/// Some number of one thing.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: ItemId,
    pub name: Text,
    /// How many are carried.
    pub quantity: i64,
    /// What one of them weighs, in the game's own unit.
    #[serde(rename = "hundredths")]
    pub weight: Weight,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub note: Text,
    /// What one of them costs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub price: Option<(i64, CoinId)>,
    /// How many more are left at camp, where they weigh nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at_camp: i64,
    /// `None` for one that cannot be used.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub power: Option<Power>,
}
entry!(Item, ItemId);

impl Eq for Item {}

impl Item {
    /// A plain item that is in no list yet.
    pub fn new(name: &str, quantity: i64, weight: Weight) -> Self {
        Self { name: name.into(), quantity, weight, ..Self::default() }
    }

    /// What one of them is, without how many there are or what ties it to a sheet's lists.
    pub(crate) fn by_value(&self) -> Self {
        Self {
            note: self.note.clone(),
            power: self.power.clone(),
            ..Self::new(&self.name, 0, self.weight)
        }
    }

    /// Whether the two would make one stack.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.by_value() == other.by_value()
    }

    /// The preset that the player describes.
    pub(crate) fn blank() -> Self {
        Self::new(NEW_ITEM, 1, Weight(0))
    }

    /// Whether another of the preset with this name joins it, and needs no row of its own.
    pub(crate) fn is(&self, preset: &str) -> bool {
        preset != NEW_ITEM && *self.name == *preset
    }

    /// How many there are, carried or at camp.
    pub(crate) fn owned(&self) -> i64 {
        self.quantity.saturating_add(self.at_camp)
    }

    /// What all of them add to what is carried.
    pub(crate) fn total_weight(&self) -> Weight {
        Weight(self.quantity * self.weight.0)
    }

    /// `weight` is the game's own field for that.
    pub(super) fn form(
        &mut self,
        weight: FieldId,
        coins: &Menu<CoinId>,
        glossary: &Glossary,
        form: &mut Form,
    ) {
        form.name(&mut self.name);
        form.current(CommonField::Quantity, &mut self.quantity, 0, MAX_TYPED);
        self.camp_field(form);
        form.weight(weight, &mut self.weight);
        self.price_fields(coins, form);
        form.line(CommonField::Note, &mut self.note);

        form.state_summary(|| format!("× {}", self.quantity));
        if self.at_camp > 0 {
            form.summary(|| format!("{} at camp", self.at_camp));
        }
        if self.weight != Weight(0) {
            form.summary(|| format!("{} {}", weight.label(), self.weight));
        }
        if let Some((price, coin)) = self.price {
            form.listed_at(Some(price));
            form.summary_once_held(|| format!("{price} {} each", coins.label(&coin)));
        }
        Power::form(&mut self.power, glossary, form);
        form.summary(|| self.note.to_string());
    }

    /// It moves them between camp and what is carried, so it never changes how many are owned.
    fn camp_field(&mut self, form: &mut Form) {
        let owned = self.owned().max(0);
        let (min, max) = ((owned - MAX_TYPED).max(0), owned.min(MAX_TYPED));
        if form.current(CommonField::AtCamp, &mut self.at_camp, min, max) {
            self.quantity = owned - self.at_camp;
        }
        form.hint("These come out of the quantity, and weigh nothing.");
    }

    fn price_fields(&mut self, coins: &Menu<CoinId>, form: &mut Form) {
        let (mut price, coin) = self.price.unzip();
        let Some(mut coin) = coin.or(coins.first()) else { return };
        form.money(CommonField::Price, &mut price);
        form.placeholder("None");
        if price.is_some() {
            form.menu(CommonField::Coin, &mut coin, coins);
        }
        self.price = price.map(|price| (price, coin));
    }
}
