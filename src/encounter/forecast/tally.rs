//! How many fights have had each result. Tallies of the same setup add up, in any order.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::fight::Ending;
use crate::encounter::{Seat, Side};
use crate::rules::abilities::Usable;
use crate::text::{Text, unnumbered};

/// What a verdict is read from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Counts {
    pub fights: u32,
    pub won: u32,
    pub beaten: u32,
    pub any_down: u32,
    pub any_dies: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct MemberCounts {
    pub name: Text,
    pub down: u32,
    pub dies: u32,
}

/// An ability or an item that someone used, in at least one fight.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Use {
    pub is_foe: bool,
    /// A foe goes without its number.
    pub user: Text,
    pub heals: bool,
    pub name: Text,
}

/// What some fights have come to. Several in a row count as one.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub(super) whole: Counts,
    /// For each fight in the row, of the times that the party got so far.
    pub(super) each: Vec<Counts>,
    pub(super) party: Vec<MemberCounts>,
    /// How many fights lasted each number of rounds.
    pub(super) lengths: BTreeMap<usize, u32>,
    pub(super) uses: BTreeSet<Use>,
}

impl Counts {
    pub fn count(&mut self, ending: Ending, any_down: bool, any_dies: bool) {
        self.add(Self {
            fights: 1,
            won: (ending == Ending::Won).into(),
            beaten: (ending == Ending::Beaten).into(),
            any_down: any_down.into(),
            any_dies: any_dies.into(),
        });
    }

    fn add(&mut self, more: Self) {
        self.fights += more.fights;
        self.won += more.won;
        self.beaten += more.beaten;
        self.any_down += more.any_down;
        self.any_dies += more.any_dies;
    }

    pub fn undecided(self) -> u32 {
        self.fights - self.won - self.beaten
    }
}

impl Tally {
    /// Counts one fight, in which each of the party went down or not, and died or not.
    pub(super) fn count(&mut self, ending: Ending, rounds: usize, fates: &[(bool, bool)]) {
        self.whole.count(ending, fates.iter().any(|fate| fate.0), fates.iter().any(|fate| fate.1));
        *self.lengths.entry(rounds).or_default() += 1;
        for (member, &(went_down, died)) in self.party.iter_mut().zip(fates) {
            member.down += u32::from(went_down);
            member.dies += u32::from(died);
        }
    }

    /// Each of the `powers` comes with whether it heals.
    pub(super) fn note_uses(&mut self, seat: &Seat, powers: Vec<(Usable, bool)>) {
        let Some(sheet) = seat.foe() else { return };
        let is_foe = seat.side != Side::Party;
        let user = if is_foe { unnumbered(sheet.name()).into() } else { seat.name.clone() };
        for (usable, heals) in powers {
            if let Some(name) = sheet.profile().name_of(usable) {
                self.uses.insert(Use { is_foe, user: user.clone(), heals, name: name.clone() });
            }
        }
    }

    /// Takes in more fights of the same setup.
    pub fn add(&mut self, more: Self) {
        if self.whole.fights == 0 {
            *self = more;
            return;
        }
        self.whole.add(more.whole);
        self.each.iter_mut().zip(more.each).for_each(|(counts, more)| counts.add(more));
        for (member, more) in self.party.iter_mut().zip(more.party) {
            member.down += more.down;
            member.dies += more.dies;
        }
        for (rounds, fights) in more.lengths {
            *self.lengths.entry(rounds).or_default() += fights;
        }
        self.uses.extend(more.uses);
    }
}
