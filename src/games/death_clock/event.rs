//! The events that only this game has. Their words are in `wording`.

use super::rolls::Terms;
use super::tick_cost::TickCost;
use super::{Action, Attribute, Hit, Outcome, Pool, Title};
use crate::rules::abilities::{EvaluatedRoll, Payment};
use crate::rules::combat::{Badge, DamageRoll, DamageType, Ignore, Part};
use crate::rules::rolls::{Answer, RollResult};
use crate::rules::{self, GameEvent, Ledger};
use crate::text::Text;

/// Where this game's rules report what happens.
pub(super) type EventSink<'a> = dyn rules::EventSink<Event> + 'a;

/// Something that happened to a Death Clock character.
#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// A hit, with the ledger that takes it through every defence.
    Took { ledger: Ledger<Term>, ignore: Ignore },
    /// A hit or a cost took HP.
    HpLost { old: i64, new: i64 },
    /// The clock starts, with this many ticks.
    Wounded { ticks: i64 },
    /// A Stabilized character was hurt (D14).
    WoundedAgain,
    /// The clock lost ticks.
    Ticked { cost: TickCost, old: i64, new: i64 },
    /// The house rule spared a hit's ticks.
    TicksSpared,

    /// Healing, of which `done` was needed.
    Healed { done: i64, offered: i64 },
    /// HP was regained, or WP or SP went up or down.
    PoolChanged { pool: Pool, old: i64, new: i64 },
    /// Regaining HP discarded the clock (D13).
    BackUp,
    /// The dead came back.
    Revived,
    /// A rest began (D19).
    Rested,
    /// The rest gave nothing back.
    NothingRegained,

    /// An action that needs no roll was taken (D10).
    Acted,
    /// A move, with the distance so far this turn (D11).
    Moved { distance: i64, this_turn: i64, rate: i64 },
    /// A cost was paid from a pool.
    Spent { pool: Pool, price: i64 },
    /// The helmet of this name was put on (D5).
    HelmetPutOn(Text),
    /// The helmet of this name was dropped (D5).
    HelmetDropped(Text),
    /// A helmet changed the Armor Rating.
    RatingChanged { old: i64, new: i64 },
    /// An ability waits to hear whether it is the action.
    AbilityWaits,
    /// One attribute of a character who is being made.
    ScoreRolled { attribute: Attribute, score: i64, roll: DamageRoll, answer: Answer },
    /// A condition that was held already was gained again.
    Renewed(Badge),
    /// A condition was paid off for some turns (D18).
    Traded { condition: Text, pool: Pool, price: i64, turns: i64 },
    /// A trade has taken effect.
    Ignoring(Text),
    /// A condition's damage was rolled.
    Suffered { condition: Text, parts: Vec<Part>, roll: DamageRoll, answer: Answer },

    /// A d20 roll. `face` is the die that counts, where dice were entered.
    Rolled { title: Title, outcome: Outcome, face: Option<i64>, terms: Terms, answer: Answer },
    /// An attack's damage, for its target to take.
    Dealt { title: Title, hit: Hit, amount: EvaluatedRoll, answer: Answer },
    /// An ally tried to stabilize this character.
    Aided(Outcome),
    /// The d6 that an ally's Bullseye gives.
    Regained { amount: i64, roll: DamageRoll, answer: Answer },
    /// The battle ended.
    BattleEnded { clock_runs: bool },
}

/// Where a term of one of this game's ledgers comes from.
#[derive(Debug, Clone, PartialEq)]
pub enum Term {
    /// A skill, a condition or a piece of gear, by the name that the sheet gives it.
    Named(Text),
    Attribute(Attribute),
    /// The Healing of an ally, or of a sheet that has no such skill.
    Healing,
    NoKit,
    Base,
    Gm,
    TargetRating,
    Damage(Option<DamageType>),
    Immunity,
    /// Armour halves the part: by the GM's word, or since the roll was within this rating.
    Armor {
        rating: Option<i64>,
    },
    Resistance,
    Vulnerability,
}

impl GameEvent for Event {
    type Action = Action;
    type Term = Term;

    fn damage(&self) -> Option<&Ledger<Term>> {
        if let Self::Took { ledger, .. } = self { Some(ledger) } else { None }
    }
    fn is_roll_to_hit(&self) -> bool {
        matches!(self, Self::Rolled { title: Title::Attack(_), .. })
    }
    fn for_target(&self) -> Option<Action> {
        if let Self::Dealt { hit, .. } = self { Some(Action::Damage(hit.clone())) } else { None }
    }
    fn for_patient(&self, _: Payment) -> Option<Action> {
        let Self::Rolled { title: Title::Aid, outcome, .. } = *self else { return None };
        Some(Action::Aided(outcome))
    }

    fn predicts_turn_roll(&self) -> bool {
        false
    }

    fn roll_result(&self) -> Option<RollResult> {
        self.as_drawn()
    }
}
