//! What is done between fights, in any game: money, buying, the journal, and ending creation.

use super::character::with_sheet;
use super::{Character, Event, Events, Refusal};
use crate::dice::MAX_TYPED;
use crate::rules::{
    self, Answer, CoinId, CommonField, Deal, Edit, EntryId, Form, Item, ItemId, Playable, Row,
    Section, find, require,
};

/// Something that changes the sheet as an edit does, and so can be done at any time.
#[derive(Debug, Clone, PartialEq)]
pub enum Upkeep {
    Gain(Deal),
    Spend(Deal),
    /// Adds the `preset` at that place in the section, and pays the `price` in the first coin.
    ///
    /// The price is `None` until the player has given one.
    Acquire {
        section: Section,
        preset: usize,
        price: Option<i64>,
    },
    /// Buys one more of an item, at its own price.
    Restock(ItemId),
    /// Starts an entry of the journal, with this date.
    Write(String),
    /// Takes the dice that a [`rules::Guide`] offers, in place of typed attributes.
    RollAttributes(Answer),
    FinishCreation,
}

impl Character {
    /// What can be added to a section's list, with its figures and its price.
    pub fn presets(&self, section: Section) -> Vec<Row> {
        let mut copy = self.clone();
        Form::presets(section, &mut |form| copy.form(form))
    }

    pub(super) fn keep_up(&mut self, upkeep: &Upkeep, events: &mut Events) -> Result<(), Refusal> {
        match *upkeep {
            Upkeep::Gain(ref deal) => events.0.push(Event::Shared(self.profile_mut().gain(deal)?)),
            Upkeep::Spend(ref deal) => self.spend(deal, events)?,
            Upkeep::Acquire { section, preset, price } => {
                let price = price.ok_or(rules::Refusal::NoAmount)?;
                self.acquire(section, preset, price, events)?;
            }
            Upkeep::Restock(id) => {
                let item = find(&self.profile().items, id).ok_or(rules::Refusal::NotOnSheet)?;
                let (price, coin) = item.price.ok_or(rules::Refusal::NoPrice)?;
                self.one_more(id, events)?;
                self.pay(id.into(), price, coin, events)?;
            }
            Upkeep::Write(ref date) => {
                let id = self.add(Section::Journal, 0, events)?;
                let dated = Edit::set_in(Section::Journal, id, CommonField::Date, (&**date).into());
                self.edit(&dated, &mut Events::default())?;
            }
            Upkeep::RollAttributes(ref answer) => match self {
                Self::DeathClock(sheet) => sheet.roll_attributes(answer, events)?,
                Self::UnboundTales(_) => return Err(Refusal::OtherGame),
            },
            Upkeep::FinishCreation => {
                self.profile_mut().creation.take().ok_or(rules::Refusal::AlreadyMade)?;
                with_sheet!(self, sheet => sheet.finish_creation()?);
                events.0.push(Event::Shared(rules::Event::Made));
            }
        }
        Ok(())
    }

    fn spend(&mut self, deal: &Deal, events: &mut Events) -> Result<(), Refusal> {
        events.0.push(Event::Shared(self.profile_mut().spend(deal)?));
        Ok(())
    }

    /// Adds a preset, and returns the id that it was given.
    fn add(
        &mut self,
        section: Section,
        preset: usize,
        events: &mut Events,
    ) -> Result<EntryId, Refusal> {
        self.edit(&Edit::Add(section, preset), events)?;
        Ok(EntryId(self.profile().last_id.0))
    }

    fn one_more(&mut self, id: ItemId, events: &mut Events) -> Result<(), Refusal> {
        self.edit(&Edit::set_in(Section::Items, id, CommonField::Quantity, "+1".into()), events)
    }

    fn acquire(
        &mut self,
        section: Section,
        preset: usize,
        price: i64,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        let presets = if section == Section::Items { self.presets(section) } else { Vec::new() };
        let joins = |held: &&Item| {
            held.quantity < MAX_TYPED && presets.get(preset).is_some_and(|new| held.is(&new.title))
        };
        let entry = match self.profile().items.iter().find(joins).map(|held| held.id) {
            Some(held) => self.one_more(held, events).map(|()| held.into())?,
            None => self.add(section, preset, events)?,
        };
        if price == 0 {
            return Ok(());
        }
        let coin = self.profile().purse.first().ok_or(rules::Refusal::NoCoin)?.id;
        self.pay(entry, price, coin, events)?;
        // The next one can then be bought without asking again.
        let item = rules::find_mut(&mut self.profile_mut().items, entry.into());
        if let Some(item) = item.filter(|_| section == Section::Items) {
            item.price.get_or_insert((price, coin));
        }
        Ok(())
    }

    /// Pays for an entry. During creation the receipt is kept.
    fn pay(
        &mut self,
        entry: EntryId,
        price: i64,
        coin: CoinId,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        if price != 0 {
            self.spend(&Deal::of(price, coin), events)?;
            if let Some(creation) = &mut self.profile_mut().creation {
                require(creation.receipts.len() < MAX_TYPED as usize, rules::Refusal::HugeAmount)?;
                creation.receipts.push((entry, price, coin));
            }
        }
        Ok(())
    }

    /// Gives back what was paid for an entry that is removed during creation.
    pub(super) fn refund(&mut self, removed: EntryId, events: &mut Events) {
        let profile = self.profile_mut();
        let Some(creation) = &mut profile.creation else { return };
        let paid: Vec<_> = creation.receipts.extract_if(.., |(id, ..)| *id == removed).collect();
        for (_, price, coin) in paid {
            events.0.extend(profile.gain(&Deal::of(price, coin)).ok().map(Event::Shared));
        }
    }
}
