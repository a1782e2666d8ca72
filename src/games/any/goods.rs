//! Coins and items that belong to no sheet yet, such as loot, and putting them on one (T5).

use serde::{Deserialize, Serialize};

use super::{Character, Event, Events, Game, Result};
use crate::dice::{MAX_TOTAL, MAX_TYPED};
use crate::form::{Edit, Section};
use crate::id::GoodsId;
use crate::list::{entry, push};
use crate::noun::{counted, same_noun};
use crate::rules::sheet::{Coin, Item, Transaction};
use crate::rules::{self, SheetRefusal, Weight};
use crate::text::Text;
use crate::util::{is_default, require};

/// So many of one coin or item. It refers to no sheet, so any sheet of the game can take it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goods {
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: GoodsId,
    pub name: Text,
    pub amount: i64,
    #[serde(rename = "coin", default, skip_serializing_if = "is_default")]
    pub is_coin: bool,
    /// All that its giver's sheet said of it, if it is a player's gift.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<Box<Item>>,
}
entry!(Goods, GoodsId);

impl Goods {
    /// Coins that are in no list yet.
    pub fn coins(amount: i64, name: &str) -> Self {
        Self { id: GoodsId::default(), name: name.into(), amount, is_coin: true, item: None }
    }

    /// Items that are in no list yet.
    pub fn items(amount: i64, name: &str) -> Self {
        Self { is_coin: false, ..Self::coins(amount, name) }
    }

    /// So many of the same thing, in no list.
    pub fn part(&self, amount: i64) -> Self {
        Self { id: GoodsId::default(), amount, ..self.clone() }
    }

    /// Whether the two would make one stack.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.is_coin, &self.item) == (other.is_coin, &other.item)
            && same_noun(&self.name, &other.name)
    }

    /// In words, with its count even if that is 1.
    pub fn with_count(&self) -> String {
        if self.amount == 1 { format!("1 {}", self.name) } else { self.to_string() }
    }

    /// Whether a sheet of this game that has room could take it. It checks one that came from outside.
    pub(crate) fn is_sound(&self, game: Game) -> bool {
        game.blank().receive(self, &mut Events::default()).is_ok()
    }

    /// The most that a stack of it holds.
    pub fn max(&self) -> i64 {
        if self.is_coin { MAX_TOTAL } else { MAX_TYPED }
    }
}

/// `42 sp`, `Iron key` or `2 Healing salves`.
impl std::fmt::Display for Goods {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if self.is_coin {
            write!(f, "{} {}", self.amount, self.name)
        } else {
            f.write_str(&counted(self.amount, &self.name))
        }
    }
}

impl Character {
    /// The section and the index of the preset that has this name, if the shop has one.
    pub fn preset_named(&self, name: &str) -> Option<(Section, usize, String)> {
        [Section::Items, Section::Attacks, Section::Armour].into_iter().find_map(|section| {
            let mut presets = self.page(section).presets.into_iter().enumerate();
            let (index, title) = presets.find(|(_, title)| same_noun(title, name))?;
            Some((section, index, title))
        })
    }

    /// Takes coins or items from the party. What the shop sells comes with its figures.
    pub(super) fn receive(&mut self, goods: &Goods, events: &mut Events) -> Result<()> {
        require(goods.amount > 0, SheetRefusal::NoAmount)?;
        require(goods.amount <= goods.max(), SheetRefusal::HugeAmount)?;
        if goods.is_coin {
            return self.receive_coins(goods, events);
        }
        // The log says what came, and not the edits that put it there.
        let told = events.list.len();
        self.receive_items(goods, events)?;
        events.list.truncate(told);
        let gift = goods.to_string().into();
        events.list.push(Event::Shared(rules::Event::Received { gift, from: "the party".into() }));
        Ok(())
    }

    /// A purse that lacks the coin gains it, as with the price of a gift (C4).
    fn receive_coins(&mut self, goods: &Goods, events: &mut Events) -> Result<()> {
        let profile = self.profile_mut();
        let coin = match profile.purse.iter().find(|coin| same_noun(&coin.name, &goods.name)) {
            Some(coin) => coin.id,
            None => push(&mut profile.purse, Coin::new(&goods.name, 0), &mut events.ids)
                .map_err(SheetRefusal::List)?,
        };
        let reason = "from the party".into();
        let gained =
            profile.gain(&Transaction { reason, ..Transaction::of(goods.amount, coin) })?;
        events.list.push(Event::Shared(gained));
        Ok(())
    }

    fn receive_items(&mut self, goods: &Goods, events: &mut Events) -> Result<()> {
        let has_room = |item: &&mut Item| {
            same_noun(&item.name, &goods.name)
                && goods.item.as_ref().is_none_or(|given| given.is_like(item))
                && item.quantity + goods.amount <= MAX_TYPED
        };
        if let Some(held) = self.profile_mut().items.iter_mut().find(has_room) {
            held.quantity += goods.amount;
            return Ok(());
        }
        if let Some(given) = &goods.item {
            let item = Item { quantity: goods.amount, ..given.by_value() };
            push(&mut self.profile_mut().items, item, &mut events.ids)
                .map_err(SheetRefusal::List)?;
            // No form has seen it since it left its giver.
            return self.validate();
        }
        match self.preset_named(&goods.name) {
            Some((Section::Items, preset, _)) => {
                self.acquire(Section::Items, preset, 0, goods.amount, events)
            }
            Some((section, preset, _)) if goods.amount == 1 => {
                self.edit(&Edit::Add(section, preset), events)
            }
            _ => {
                let item = Item::new(&goods.name, goods.amount, Weight(0));
                let added = push(&mut self.profile_mut().items, item, &mut events.ids);
                Ok(added.map(drop).map_err(SheetRefusal::List)?)
            }
        }
    }
}
