//! Handing part of a stack, or a weapon, to another character (C4).

use super::{ActionRefusal, Character, Events, Goods, Result};
use crate::dice::MAX_TYPED;
use crate::id::{AttackId, CoinId, IdSource, ItemId, SkillId};
use crate::list::{find, find_mut, index_of, push};
use crate::rules::abilities::{CostSource, Counter, Lookup, Operand};
use crate::rules::sheet::{Coin, Item, Profile};
use crate::rules::{Event, SheetRefusal};
use crate::text::{Text, same_name};
use crate::util::require;

/// Something that a character gives away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gift {
    /// So many of those that are carried.
    Items(ItemId, i64),
    Weapon(AttackId),
}

/// Finds on the receiver's sheet what a gift refers to on the giver's. The two share names, not ids.
struct Counterparts<'a> {
    giver: &'a Character,
    receiver: &'a Character,
}

impl Counterparts<'_> {
    fn lacks(&self, needed: &Text) -> SheetRefusal {
        SheetRefusal::ReceiverLacks {
            receiver: self.receiver.profile().name.clone(),
            needed: needed.clone(),
        }
    }

    fn skill(&self, id: SkillId) -> Result<SkillId, SheetRefusal> {
        let (name, _) = self.giver.glossary().look_up(&Operand::Skill(id)).unwrap_or_default();
        let same = |(operand, own, _): &(Operand, Text, i64)| match operand {
            Operand::Skill(id) if same_name(own, &name) => Some(*id),
            _ => None,
        };
        self.receiver.glossary().operands.iter().find_map(same).ok_or_else(|| self.lacks(&name))
    }

    fn cost_source(&self, cost_source: &mut CostSource) -> Result<(), SheetRefusal> {
        let CostSource::Counter(id) = cost_source else { return Ok(()) };
        let name = &find(&self.giver.profile().counters, *id).ok_or(SheetRefusal::NotOnSheet)?.name;
        let is_same = |counter: &&Counter| same_name(&counter.name, name);
        let counterpart = self.receiver.profile().counters.iter().find(is_same);
        *id = counterpart.ok_or_else(|| self.lacks(name))?.id;
        Ok(())
    }

    fn item(&self, mut item: Item) -> Result<Item, SheetRefusal> {
        if let Some(power) = &mut item.power {
            power.cost.iter_mut().try_for_each(|(_, cost_source)| self.cost_source(cost_source))?;
            for skill in power.skills_mut() {
                *skill = self.skill(*skill)?;
            }
        }
        Ok(item)
    }
}

/// A price in the receiver's coin of the same name. A purse that lacks the coin gains it, at 0.
fn price_in(
    purse: &mut Vec<Coin>,
    price: Option<(i64, &Coin)>,
    ids: &mut IdSource,
) -> Result<Option<(i64, CoinId)>, SheetRefusal> {
    let Some((amount, coin)) = price else { return Ok(None) };
    let id = match purse.iter().find(|own| same_name(&own.name, &coin.name)) {
        Some(own) => own.id,
        None => push(purse, Coin::new(&coin.name, 0), ids)?,
    };
    Ok(Some((amount, id)))
}

impl Character {
    /// The giver and then the receiver as the gift leaves them, each with what happened to them.
    pub fn give(
        &self,
        gift: Gift,
        receiver: &Self,
        ids: IdSource,
    ) -> Result<[(Self, Events); 2], ActionRefusal> {
        require(self.game() == receiver.game(), ActionRefusal::OtherGame)?;
        let counterparts = Counterparts { giver: self, receiver };
        let (mut from, mut to) = (self.clone(), receiver.clone());
        let gift = match gift {
            Gift::Items(id, count) => {
                give_items(&mut from, &mut to, (id, count), &counterparts, ids)?
            }
            Gift::Weapon(id) => give_weapon(&mut from, &mut to, id, &counterparts, ids)?,
        };
        from.normalize();
        to.normalize();
        let name = |character: &Self| character.profile().name.clone();
        let gave = Event::Gave { gift: gift.clone(), to: name(receiver) };
        let got = Event::Received { gift, from: name(self) };
        Ok([(from, gave), (to, got)].map(|(who, event)| (who, super::Event::Shared(event).into())))
    }

    /// The giver as a gift to another device leaves them, and the gift, which refers to no sheet.
    pub(crate) fn part_with(
        &self,
        id: ItemId,
        count: i64,
        to: Text,
    ) -> Result<(Self, Events, Goods)> {
        let mut from = self.clone();
        let mut item = take_items(&mut from, id, count)?.by_value();
        let needs_this_sheet = item.power.as_mut().is_some_and(|power| {
            matches!(power.cost, Some((_, CostSource::Counter(_))))
                || power.skills_mut().next().is_some()
        });
        require(!needs_this_sheet, ActionRefusal::TiedToSheet(item.name.clone()))?;
        from.normalize();
        let gave = Event::Gave { gift: format!("{} × {count}", item.name).into(), to };
        let goods = Goods { item: Some(item.clone().into()), ..Goods::items(count, &item.name) };
        Ok((from, super::Event::Shared(gave).into(), goods))
    }
}

/// Takes so many from a stack, and returns them.
fn take_items(from: &mut Character, id: ItemId, count: i64) -> Result<Item, SheetRefusal> {
    let stack = find_mut(&mut from.profile_mut().items, id).ok_or(SheetRefusal::NotOnSheet)?;
    require(count > 0, SheetRefusal::NoAmount)?;
    require(
        count <= stack.quantity,
        SheetRefusal::TooLittle { name: stack.name.clone(), left: stack.quantity },
    )?;
    stack.quantity -= count;
    let taken = Item { quantity: count, at_camp: 0, ..stack.clone() };
    from.profile_mut().items.retain(|item| item.id != id || item.owned() > 0);
    Ok(taken)
}

/// Returns the gift in words.
fn give_items(
    from: &mut Character,
    to: &mut Character,
    (id, count): (ItemId, i64),
    counterparts: &Counterparts,
    mut ids: IdSource,
) -> Result<Text, SheetRefusal> {
    let given = counterparts.item(take_items(from, id, count)?)?;
    let words = format!("{} × {count}", given.name).into();
    let coins = &from.profile().purse;
    let price = given.price.and_then(|(amount, coin)| Some((amount, find(coins, coin)?)));
    let is_alike = |own: &&mut Item| own.is_like(&given) && own.quantity + count <= MAX_TYPED;
    let Profile { items, purse, .. } = to.profile_mut();
    if let Some(own) = items.iter_mut().find(is_alike) {
        own.quantity += count;
        if own.price.is_none() {
            own.price = price_in(purse, price, &mut ids)?;
        }
    } else {
        let price = price_in(purse, price, &mut ids)?;
        push(items, Item { price, ..given }, &mut ids)?;
    }
    Ok(words)
}

/// Returns the weapon's name.
fn give_weapon(
    from: &mut Character,
    to: &mut Character,
    id: AttackId,
    counterparts: &Counterparts,
    mut ids: IdSource,
) -> Result<Text> {
    /// Each game has its own type of attack, with the same fields for this.
    macro_rules! move_weapon {
        ($from:expr, $to:expr) => {{
            let index = index_of(&$from.attacks, id).ok_or(SheetRefusal::NotOnSheet)?;
            let mut weapon = $from.attacks.remove(index);
            for skill in weapon.damage.skills_mut().chain([&mut weapon.skill]) {
                *skill = counterparts.skill(*skill)?;
            }
            let name = weapon.name.clone();
            push(&mut $to.attacks, weapon, &mut ids).map_err(SheetRefusal::List)?;
            Ok(name)
        }};
    }
    match (from, to) {
        (Character::UnboundTales(from), Character::UnboundTales(to)) => move_weapon!(from, to),
        (Character::DeathClock(from), Character::DeathClock(to)) => move_weapon!(from, to),
        (Character::UnboundTales(_), Character::DeathClock(_))
        | (Character::DeathClock(_), Character::UnboundTales(_)) => Err(ActionRefusal::OtherGame),
    }
}
