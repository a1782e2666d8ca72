//! Coins, and gaining and spending them (C5).

use serde::{Deserialize, Serialize};

use super::Profile;
use crate::dice::MAX_TOTAL;
use crate::form::{CommonField, Form, MAX_LINE};
use crate::id::CoinId;
use crate::list::{entry, find, find_mut};
use crate::rules::{Event, SheetRefusal, check_amount};
use crate::text::{Text, same_name};
use crate::util::require;

/// So many of one kind of coin.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Coin {
    pub id: CoinId,
    pub name: Text,
    pub amount: i64,
}
entry!(Coin, CoinId);

impl Coin {
    /// A kind of coin that is in no purse yet.
    pub fn new(name: &str, amount: i64) -> Self {
        Self { id: CoinId::default(), name: name.into(), amount }
    }

    pub(super) fn form(&mut self, form: &mut Form) {
        form.name(&mut self.name);
        form.coins(CommonField::InPurse, &mut self.amount);
        form.summary(|| self.amount.to_string());
    }
}

/// An amount of one coin that changes hands, and why.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Transaction {
    pub coin: CoinId,
    /// `None` until the player has typed one.
    pub amount: Option<i64>,
    pub reason: Text,
}

impl Transaction {
    /// A transaction that needs no reason.
    pub fn of(amount: i64, coin: CoinId) -> Self {
        Self { coin, amount: Some(amount), reason: Text::default() }
    }

    /// Describes what the player says of it.
    pub fn form(&mut self, form: &mut Form) {
        form.money(CommonField::Amount, &mut self.amount);
        form.line(CommonField::Reason, &mut self.reason);
        form.placeholder("Optional");
    }
}

impl Profile {
    /// The coin that the shop takes: the one that the game's prices are listed in, or else the first.
    ///
    /// A sheet starts with the listed coin as its first entry, which may since have been renamed.
    pub(crate) fn shop_coin(&self, list_coin: Option<&str>) -> Option<&Coin> {
        let Some(listed) = list_coin else { return self.purse.first() };
        find(&self.purse, CoinId(1))
            .or_else(|| self.purse.iter().find(|coin| same_name(&coin.name, listed)))
    }

    /// Puts coins in the purse.
    pub(crate) fn gain(&mut self, transaction: &Transaction) -> Result<Event, SheetRefusal> {
        self.exchange(transaction, 1)
    }

    /// Takes coins from the purse, if it has them.
    pub(crate) fn spend(&mut self, transaction: &Transaction) -> Result<Event, SheetRefusal> {
        self.exchange(transaction, -1)
    }

    fn exchange(&mut self, transaction: &Transaction, sign: i64) -> Result<Event, SheetRefusal> {
        let coin = find_mut(&mut self.purse, transaction.coin).ok_or(SheetRefusal::NotOnSheet)?;
        let by = check_amount(
            transaction.amount.filter(|&amount| amount != 0).ok_or(SheetRefusal::NoAmount)?,
        )?;
        let (name, old, new) = (coin.name.clone(), coin.amount, coin.amount + sign * by);
        require(new >= 0, SheetRefusal::TooLittle { name: name.clone(), left: old })?;
        require(new <= MAX_TOTAL, SheetRefusal::PurseFull)?;
        coin.amount = new;
        let reason = transaction.reason.chars().take(MAX_LINE).collect::<String>().into();
        Ok(Event::Exchanged { coin: name, old, new, reason })
    }
}
