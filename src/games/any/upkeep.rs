//! What is done between fights, in any game: money, buying, the journal, and ending creation.

use super::character::with_sheet;
use super::{Character, Event, Events, Goods, Result};
use crate::dice::MAX_TYPED;
use crate::form::{CommonField, Edit, Form, Key, Row, Section};
use crate::games::{death_clock, unbound_tales};
use crate::id::{CoinId, EntryId, ItemId};
use crate::list::{find, find_mut};
use crate::rules::rolls::Answer;
use crate::rules::sheet::{Coin, Item, JournalEntry, Transaction};
use crate::rules::{self, GameSheet, SheetRefusal};
use crate::util::require;

/// What the shop asks for a blank preset, until the player says otherwise.
const CUSTOM_PRICE: i64 = 10;

/// Something that changes the sheet as an edit does, and so can be done at any time.
#[derive(Debug, Clone, PartialEq)]
pub enum Upkeep {
    /// Puts coins in the purse.
    Gain(Transaction),
    /// Takes coins from the purse.
    Spend(Transaction),
    /// Adds the `preset` at that index in the section, and pays the `price` of each in the shop's coin.
    ///
    /// The price is `None` until the player has given one. Only items come in a `count` above 1.
    Acquire { section: Section, preset: usize, price: Option<i64>, count: i64 },
    /// Takes coins or items from the party.
    Receive(Goods),
    /// Buys so many more of an item, at its own price. They are carried.
    Restock(ItemId, i64),
    /// Adds an entry to the journal, or replaces the one with its id. A blank one is not kept.
    Write(JournalEntry),
    /// Adds the spell at this index in [`Character::example_spells`].
    AddExampleSpell(usize),
    /// Takes the dice that a [`rules::sheet::Guide`] offers, in place of typed attributes.
    RollAttributes(Answer),
    /// Gives the character all that their choices bring.
    FinishCreation,
}

impl Upkeep {
    /// What so many cost, at this price each.
    pub fn total_price(price: i64, count: i64) -> i64 {
        price.saturating_mul(count)
    }
}

impl Character {
    /// The coin that presets are paid for in, if the purse has it.
    pub fn shop_coin(&self) -> Option<&Coin> {
        self.profile().shop_coin(self.game().rulebook().list_coin)
    }

    /// What can be added to a section's list, with its figures and its price.
    ///
    /// An item that is held already goes for the price that it has on the sheet.
    pub fn presets(&self, section: Section) -> Vec<Row> {
        let coin = self.shop_coin().map(|coin| coin.id);
        let own_price = |title: &str| {
            let held = self.profile().items.iter().find(|held| held.is(title))?;
            let (price, priced_in) = held.price?;
            (section == Section::Items && Some(priced_in) == coin).then_some(price)
        };
        let mut presets = Form::presets(section, |form| self.describe(form));
        for preset in &mut presets {
            preset.price = own_price(&preset.title).or(preset.price).or(Some(CUSTOM_PRICE));
        }
        presets
    }

    /// Says which of a section's prices are Mettle's stand-ins, if any are.
    pub fn provisional_prices(&self, section: Section) -> Option<&'static str> {
        match self {
            Self::UnboundTales(_) => unbound_tales::provisional_prices(section),
            Self::DeathClock(_) => Some(death_clock::PROVISIONAL_PRICES),
        }
    }

    pub(super) fn do_upkeep(&mut self, upkeep: &Upkeep, events: &mut Events) -> Result<()> {
        match *upkeep {
            Upkeep::Gain(ref transaction) => {
                events.list.push(Event::Shared(self.profile_mut().gain(transaction)?));
            }
            Upkeep::Spend(ref transaction) => self.spend(transaction, events)?,
            Upkeep::Acquire { section, preset, price, count } => {
                let price = price.ok_or(SheetRefusal::NoAmount)?;
                self.acquire(section, preset, price, count, events)?;
            }
            Upkeep::Receive(ref goods) => self.receive(goods, events)?,
            Upkeep::Restock(id, count) => {
                let item = find(&self.profile().items, id).ok_or(SheetRefusal::NotOnSheet)?;
                let (price, coin) = item.price.ok_or(SheetRefusal::NoPrice)?;
                self.add_to_stack(id, count, events)?;
                self.pay(id.into(), Upkeep::total_price(price, count), coin, events)?;
            }
            Upkeep::Write(ref entry) if entry.is_blank() => {
                if find(&self.profile().journal, entry.id).is_some() {
                    self.edit(&Edit::Remove(Section::Journal, entry.id.into()), events)?;
                }
            }
            Upkeep::Write(ref entry) => {
                let written = entry.write_in(&mut self.profile_mut().journal, &mut events.ids)?;
                events.list.extend(written.map(Event::Shared));
            }
            Upkeep::AddExampleSpell(index) => self.add_example_spell(index, events)?,
            Upkeep::RollAttributes(ref answer) => {
                with_sheet!(self, sheet => sheet.roll_attributes(answer, events)?);
            }
            Upkeep::FinishCreation => {
                self.profile_mut().creation.take().ok_or(SheetRefusal::AlreadyMade)?;
                with_sheet!(self, sheet => sheet.finish_creation(&mut events.ids)?);
                events.list.push(Event::Shared(rules::Event::Made));
            }
        }
        Ok(())
    }

    fn spend(&mut self, transaction: &Transaction, events: &mut Events) -> Result<()> {
        events.list.push(Event::Shared(self.profile_mut().spend(transaction)?));
        Ok(())
    }

    /// Adds a preset, and returns the id that it was given.
    fn add(&mut self, section: Section, preset: usize, events: &mut Events) -> Result<EntryId> {
        self.edit(&Edit::Add(section, preset), events)?;
        Ok(events.ids.last_id())
    }

    fn add_to_stack(&mut self, id: ItemId, count: i64, events: &mut Events) -> Result<()> {
        require(count > 0, SheetRefusal::NoAmount)?;
        let more = format!("+{count}");
        self.edit(
            &Edit::set_in(Section::Items, id, CommonField::Quantity, more.as_str().into()),
            events,
        )
    }

    pub(super) fn acquire(
        &mut self,
        section: Section,
        preset: usize,
        price: i64,
        count: i64,
        events: &mut Events,
    ) -> Result<()> {
        let (presets, count) = if section == Section::Items {
            (self.presets(section), count)
        } else {
            (Vec::new(), 1)
        };
        require(count > 0, SheetRefusal::NoAmount)?;
        let joins = |held: &&Item| {
            held.quantity < MAX_TYPED && presets.get(preset).is_some_and(|new| held.is(&new.title))
        };
        let (entry, rest) = match self.profile().items.iter().find(joins) {
            Some(held) => (held.id.into(), count),
            None => (self.add(section, preset, events)?, count - 1),
        };
        if rest > 0 {
            self.add_to_stack(entry.into(), rest, events)?;
        }
        if price == 0 {
            return Ok(());
        }
        let listed = self.game().rulebook().list_coin;
        let coin = self.shop_coin().ok_or(SheetRefusal::NoCoin(listed))?.id;
        self.pay(entry, Upkeep::total_price(price, count), coin, events)?;
        // The next one then costs the same. A price in another coin is the player's own, and stays.
        let item = find_mut(&mut self.profile_mut().items, entry.into());
        if let Some(item) = item.filter(|_| section == Section::Items)
            && item.price.is_none_or(|(_, priced_in)| priced_in == coin)
        {
            item.price = Some((price, coin));
        }
        Ok(())
    }

    /// Makes an edit that the player asked for. During creation, the purse follows the gear.
    pub(super) fn edit_by_hand(&mut self, edit: &Edit, events: &mut Events) -> Result<()> {
        let owned = |sheet: &Self, id: EntryId| {
            find(&sheet.profile().items, id.into()).map(|item| (item.owned(), item.price))
        };
        let item = match edit {
            Edit::Set(Key { section: Section::Items, entry, .. }, _) => *entry,
            _ => None,
        };
        let before = item.filter(|_| self.is_being_made()).and_then(|id| owned(self, id));
        self.edit(edit, events)?;
        if let Edit::Remove(_, removed) = edit {
            self.refund(*removed, i64::MAX, events);
        }
        if let (Some(id), Some((before, Some((price, coin))))) = (item, before)
            && let Some((after, _)) = owned(self, id)
        {
            match after - before {
                more @ 1.. => self.pay(id, Upkeep::total_price(price, more), coin, events)?,
                0 => {}
                fewer => self.refund(id, Upkeep::total_price(price, -fewer), events),
            }
        }
        Ok(())
    }

    /// Pays for an entry. During creation the receipt is kept.
    fn pay(&mut self, entry: EntryId, price: i64, coin: CoinId, events: &mut Events) -> Result<()> {
        if price != 0 {
            self.spend(&Transaction::of(price, coin), events)?;
            if let Some(creation) = &mut self.profile_mut().creation {
                require(creation.receipts.len() < MAX_TYPED as usize, SheetRefusal::HugeAmount)?;
                creation.receipts.push((entry, price, coin));
            }
        }
        Ok(())
    }

    /// Gives back up to `max` of what was paid for an entry during creation, the last payment first.
    fn refund(&mut self, entry: EntryId, mut max: i64, events: &mut Events) {
        let profile = self.profile_mut();
        let Some(creation) = &mut profile.creation else { return };
        let mut refunds = Vec::new();
        for (_, paid, coin) in creation.receipts.iter_mut().rev().filter(|(id, ..)| *id == entry) {
            let back = max.min(*paid).max(0);
            (max, *paid) = (max - back, *paid - back);
            refunds.push(Transaction::of(back, *coin));
        }
        creation.receipts.retain(|(_, paid, _)| *paid != 0);
        for refund in refunds {
            events.list.extend(profile.gain(&refund).ok().map(Event::Shared));
        }
    }
}
