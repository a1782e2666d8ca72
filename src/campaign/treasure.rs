//! Loot, and the party's own coins and items (T5).

use super::{CampaignRefusal, Event, Played, Result};
use crate::encounter::{EncounterRefusal, EncounterState, check_name};
use crate::form::MAX_LINE;
use crate::games::{Action, Goods, Upkeep};
use crate::id::{GoodsId, IdSource, SeatId};
use crate::list::{check_ids, find_mut, push};
use crate::rules::SheetRefusal;
use crate::text::Text;
use crate::util::require;

/// How some coins are shared out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CoinSplit {
    pub each: i64,
    /// The remainder, which stays with the party.
    pub left: i64,
}

/// Splits coins evenly among so many members.
pub fn split_coins(amount: i64, members: usize) -> CoinSplit {
    let each = amount.checked_div(members as i64).unwrap_or(0);
    CoinSplit { each, left: amount - each * members as i64 }
}

pub(super) fn check_goods(list: &[Goods]) -> Result<()> {
    check_ids(list)?;
    list.iter().try_for_each(check_stack)
}

fn check_stack(goods: &Goods) -> Result<()> {
    check_name(&goods.name)?;
    require(goods.amount > 0, SheetRefusal::NoAmount)?;
    require(goods.amount <= goods.max(), CampaignRefusal::TooMuch(goods.name.clone(), goods.max()))
}

/// Adds each to the stack that is like it, or else as a new one.
pub(super) fn add_goods(list: &mut Vec<Goods>, new: &[Goods], ids: &mut IdSource) -> Result<()> {
    require(!new.is_empty(), CampaignRefusal::NothingTyped)?;
    for goods in new {
        check_stack(goods)?;
        match list.iter_mut().find(|stack| stack.is_like(goods)) {
            Some(stack) => stack.amount += goods.amount,
            None => _ = push(list, goods.clone(), ids)?,
        }
    }
    check_goods(list)
}

impl EncounterState {
    /// Those who get a share of loot: the living players, and not their allies.
    pub fn sharers(&self) -> Vec<SeatId> {
        let players = self.encounter.seats.iter().filter(|seat| seat.is_player());
        players.filter(|seat| self.in_play(seat)).map(|seat| seat.id).collect()
    }
}

impl Played {
    pub(super) fn hand_out(&mut self, items: &[(GoodsId, SeatId)]) -> Result<()> {
        let (loot, sharers) = (self.campaign.loot_left().to_vec(), self.state.sharers());
        require(!loot.is_empty(), CampaignRefusal::NoLoot)?;
        require(items.iter().all(|(_, to)| sharers.contains(to)), EncounterRefusal::EmptySeat)?;
        let owner = |item: &Goods| items.iter().find(|(id, _)| *id == item.id).map(|&(_, to)| to);
        // What goes to one member, or with none, what stays with the party.
        let share_of = |member: Option<SeatId>| -> Vec<Goods> {
            let share = |goods: &Goods| {
                let CoinSplit { each, left } = split_coins(goods.amount, sharers.len());
                goods.part(match member {
                    Some(_) if goods.is_coin => each,
                    None if goods.is_coin => left,
                    _ if owner(goods) == member => goods.amount,
                    _ => 0,
                })
            };
            loot.iter().map(share).filter(|share| share.amount > 0).collect()
        };
        let kept = share_of(None);
        if !kept.is_empty() {
            add_goods(&mut self.campaign.goods, &kept, &mut self.report.ids)?;
        }
        let goods = loot.iter().map(|goods| goods.part(goods.amount)).collect();
        self.events.push(Event::Looted { goods, kept });
        for &member in &sharers {
            self.deliver(member, share_of(Some(member)))?;
        }
        self.campaign.running.iter_mut().for_each(|running| running.is_looted = true);
        Ok(())
    }

    /// Puts goods on a member's sheet. One who keeps their own is told to.
    fn deliver(&mut self, member: SeatId, goods: Vec<Goods>) -> Result<()> {
        if goods.is_empty() {
            return Ok(());
        }
        if self.state.is_name_only(member) {
            self.events.push(Event::ToTake(self.state.name(member), goods));
            return Ok(());
        }
        let actions: Vec<Action> =
            goods.into_iter().map(|one| Upkeep::Receive(one).into()).collect();
        Ok(self.state.play_at(member, &actions, &mut self.report)?)
    }

    pub(super) fn gain(&mut self, goods: &[Goods]) -> Result<()> {
        add_goods(&mut self.campaign.goods, goods, &mut self.report.ids)?;
        self.events.push(Event::Gained(goods.into()));
        Ok(())
    }

    pub(super) fn take_from(&mut self, member: &Text, goods: &[Goods]) -> Result<()> {
        add_goods(&mut self.campaign.goods, goods, &mut self.report.ids)?;
        self.events.push(Event::CameFrom(member.clone(), goods.into()));
        Ok(())
    }

    /// Takes so many from one of the party's stacks. Returns them, and how many are left.
    fn take(&mut self, id: GoodsId, amount: i64) -> Result<(Goods, i64)> {
        let stack = find_mut(&mut self.campaign.goods, id).ok_or(CampaignRefusal::Gone)?;
        require(amount > 0, SheetRefusal::NoAmount)?;
        require(amount <= stack.amount, CampaignRefusal::TooLittle(stack.with_count()))?;
        stack.amount -= amount;
        let taken = (stack.part(amount), stack.amount);
        self.campaign.goods.retain(|stack| stack.amount > 0);
        Ok(taken)
    }

    pub(super) fn give(&mut self, id: GoodsId, amount: i64, to: SeatId) -> Result<()> {
        let (goods, _) = self.take(id, amount)?;
        self.events.push(Event::Gave { goods: goods.clone(), to: self.state.name(to) });
        self.deliver(to, vec![goods])
    }

    pub(super) fn pay(&mut self, id: GoodsId, amount: i64, reason: &str) -> Result<()> {
        let (goods, left) = self.take(id, amount)?;
        let reason = reason.trim().chars().take(MAX_LINE).collect::<String>().into();
        self.events.push(Event::Paid { goods, left, reason });
        Ok(())
    }
}
