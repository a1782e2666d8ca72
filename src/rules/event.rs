//! What can happen in any game, and where the rules report it.

use super::abilities::Delivery;
use super::combat::{Badge, DamageRoll};
use crate::id::IdSource;
use crate::text::Text;

/// How a character leaves the fight for good.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Fate {
    Dead,
    /// A quick foe drops, and has no dying rules (T2).
    Down,
}

/// Something that happened, of a kind that every game has.
#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// The character's turn began.
    TurnStarted,
    /// The character's turn ended.
    TurnEnded,
    /// A condition was gained.
    Gained(Badge),
    /// The condition of this name is over.
    Ended(Text),
    /// The condition of this name is no longer ignored.
    Returned(Text),
    /// These conditions are a turn nearer their end.
    CountedDown(Vec<Badge>),
    /// A condition's reminder, as a turn starts.
    Reminder { condition: Text, reminder: Text },
    /// A condition's damage must now be rolled.
    HarmDue { condition: Text, roll: DamageRoll },
    /// The ability or the item of this name was used.
    Used(Text),
    /// An ability's effect reached whoever it was for.
    Delivered(Box<Delivery>),
    /// A counter, a quantity or a number of uses changed.
    Counted { name: Text, old: i64, new: i64 },
    /// The ability or the item of this name has all its uses again.
    Recharged(Text),
    /// Coins were gained or spent. The reason may be empty.
    Exchanged { coin: Text, old: i64, new: i64, reason: Text },
    /// An entry with this title was added to the journal.
    Wrote(Text),
    /// Something changed hands. It is `Torches × 3`, or a weapon's name.
    Gave { gift: Text, to: Text },
    /// The other side of [`Self::Gave`].
    Received { gift: Text, from: Text },
    /// Creation is over.
    Made,
    /// The character is out of the fight for good.
    Fell(Fate),
}

/// Takes the events of a game whose own are of type `Own`.
pub trait EventSink<Own> {
    /// Reports something that only this game has.
    fn own(&mut self, event: Own);
    /// Reports something that every game has.
    fn shared(&mut self, event: Event);
    /// Gives out the ids of whatever the step adds to the sheet.
    fn ids(&mut self) -> &mut IdSource;
}

/// A sink for a trial whose events nobody will read.
#[derive(Debug, Clone, Copy, Default)]
pub struct DiscardEvents(IdSource);

impl<Own> EventSink<Own> for DiscardEvents {
    fn own(&mut self, _: Own) {}

    fn shared(&mut self, _: Event) {}

    fn ids(&mut self) -> &mut IdSource {
        &mut self.0
    }
}
