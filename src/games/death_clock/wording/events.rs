//! Each event in the log and on a button, and each term in a ledger.

use std::fmt;

use crate::games::death_clock::tick_cost::TickCost;
use crate::games::death_clock::{BuiltInSkill, Event, Hit, Outcome, Term, Title};
use crate::id::Labelled;
use crate::rules::combat::{DamageType, HitKind};
use crate::rules::{Ledger, Sentence, Wording};
use crate::text::{healing_in_words, join, join_some, pluralize};

impl Wording for Event {
    fn sentence(&self) -> Option<Sentence> {
        let text = match self {
            Self::Took { ledger, ignore } => {
                let took = format!("Took {} damage", ledger.total());
                let text = join_some([Some(took.as_str()), ignore.label()], ", ")?;
                return Some(Sentence::new(text).with_math(ledger.worded().to_string()));
            }
            Self::Moved { distance, this_turn, rate } => {
                let math = format!("{this_turn} of {rate} this turn");
                return Some(Sentence::new(format!("Moved {distance}")).with_math(math));
            }
            Self::Suffered { condition, parts, roll, answer } => {
                let text = format!("{condition}: {}", join(parts, " + "));
                return Some(Sentence::new(text).with_math(format!("{answer}. {roll}")));
            }
            Self::Rolled { title, outcome, terms, answer, .. } => {
                let mut math = vec![answer.to_string()];
                math.extend(terms.ledgers().iter().map(Ledger::titled));
                return Some(rolled(title, *outcome).with_math(join(math, ". ")));
            }
            Self::ScoreRolled { attribute, score, answer, .. } => {
                let name = attribute.label();
                let sentence = Sentence::new(format!("{name} {score}"));
                return Some(sentence.with_math(format!("{name}: {answer}")));
            }
            Self::Dealt { title, hit, amount, answer } => {
                let math = format!("{title}. {answer}. {}", amount.shown());
                return Some(Sentence::new(dealt(hit)).with_math(math).read_aloud());
            }
            Self::Regained { amount, roll, answer } => {
                let text = format!("{}: {amount}", Title::BullseyeHp);
                return Some(Sentence::new(text).with_math(format!("{answer}. {roll}")));
            }
            Self::AbilityWaits | Self::Ignoring(_) => return None,
            Self::HpLost { old, new } => format!("HP {old} → {new}"),
            Self::Wounded { ticks } => {
                format!("Wounded: the clock starts at {}", pluralize(*ticks, "tick"))
            }
            Self::WoundedAgain => "Wounded again".into(),
            Self::Ticked { cost, old, new } => {
                format!("{} costs {}: {old} → {new}", cost.cause(), pluralize(cost.ticks(), "tick"))
            }
            Self::TicksSpared => "No ticks outside your own turn (house rule)".into(),
            Self::Healed { done, offered } => healing_in_words("Healed", *done, *offered),
            Self::PoolChanged { pool, old, new } => format!("{} {old} → {new}", pool.label()),
            Self::BackUp => "Back up: the clock is discarded".into(),
            Self::Revived => "Revived with 1 HP".into(),
            Self::Rested => "Rest".into(),
            Self::NothingRegained => "Nothing regained".into(),
            Self::Acted => "Took an action".into(),
            Self::Spent { pool, price } => format!("Spent {price} {}", pool.label()),
            Self::HelmetPutOn(helmet) => format!("Put on {helmet}"),
            Self::HelmetDropped(helmet) => format!("Dropped {helmet}"),
            Self::RatingChanged { old, new } => format!("AR {old} → {new}"),
            Self::Renewed(badge) => format!("Still {badge}"),
            Self::Traded { condition, pool, price, turns } => {
                let (pool, turns) = (pool.label(), pluralize(*turns, "turn"));
                format!("Paid {price} {pool} to ignore {condition} for {turns}")
            }
            // What a Bullseye gives back is not known until its d6 is rolled.
            Self::Aided(outcome @ Outcome::Bullseye) => format!("An ally's {}", outcome.label()),
            Self::Aided(outcome) => {
                format!("An ally's {}: {}", outcome.label(), outcome.for_patient())
            }
            Self::BattleEnded { clock_runs: true } => {
                "The battle ends, but the clock still runs".into()
            }
            Self::BattleEnded { clock_runs: false } => "The battle ends".into(),
        };
        Some(Sentence::new(text))
    }

    fn brief(&self) -> Option<String> {
        Some(match self {
            Self::HpLost { new, .. } => format!("{new} HP left"),
            Self::Wounded { .. } => "Wounded".into(),
            Self::Ticked { cost, .. } => pluralize(cost.ticks(), "tick"),
            Self::TicksSpared => "no ticks".into(),
            Self::BackUp => "back up".into(),
            Self::Revived => "back up with 1 HP".into(),
            Self::NothingRegained => "nothing regained".into(),
            Self::AbilityWaits => "asks if it is your action".into(),
            Self::Ignoring(condition) => format!("ignores {condition}"),
            Self::Suffered { parts, .. } => join(parts, " + "),
            Self::Rolled { outcome, face: Some(face), .. } => {
                format!("{face}: {}", outcome.label())
            }
            Self::Rolled { outcome, face: None, .. } => outcome.label().into(),
            // The others have an event of their own, for the HP or the ticks.
            Self::Aided(outcome @ (Outcome::Bullseye | Outcome::Success | Outcome::Under)) => {
                outcome.for_patient().into()
            }
            Self::WoundedAgain
            | Self::PoolChanged { .. }
            | Self::RatingChanged { .. }
            | Self::Renewed(_)
            | Self::Dealt { .. } => self.sentence()?.text,
            Self::Took { .. }
            | Self::Healed { .. }
            | Self::Rested
            | Self::Acted
            | Self::Moved { .. }
            | Self::Spent { .. }
            | Self::HelmetPutOn(_)
            | Self::HelmetDropped(_)
            | Self::Traded { .. }
            | Self::Aided(_)
            | Self::Regained { .. }
            | Self::ScoreRolled { .. }
            | Self::BattleEnded { .. } => return None,
        })
    }
}

/// A healer's outcome is read out with what it does, since the patient must apply it.
fn rolled(title: &Title, outcome: Outcome) -> Sentence {
    if *title == Title::Aid {
        Sentence::new(format!(
            "{title}: {}. For the ally: {}",
            outcome.label(),
            outcome.for_patient()
        ))
        .read_aloud()
    } else {
        Sentence::new(format!("{title}: {}", outcome.label()))
    }
}

/// `6 Slashing, attack roll 7`, which is all that the target needs to hear.
fn dealt(hit: &Hit) -> String {
    format!("{}, {}", join(&hit.parts, " + "), how_it_hit(hit.hit_kind))
}

pub(super) fn how_it_hit(hit_kind: HitKind) -> String {
    match hit_kind {
        HitKind::AttackRoll(face) => format!("attack roll {face}"),
        HitKind::Half => "a half hit".into(),
        HitKind::Full => "a full hit".into(),
    }
}

impl TickCost {
    fn cause(self) -> &'static str {
        match self {
            Self::Turn => "The turn",
            Self::Action => "The action",
            Self::MovingFar => "Moving far",
            Self::Damage => "Damage",
            Self::Botch => "The Botch",
        }
    }
}

impl Outcome {
    /// What this outcome of stabilizing does to the patient (D13).
    pub fn for_patient(self) -> &'static str {
        match self {
            Self::Bullseye => "regain d6 HP",
            Self::Ace => "regain 1 HP",
            Self::Success | Self::Under => "Stabilized",
            Self::Failure => "no change",
            Self::Botch => "lose 2 ticks",
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Armor { rating: Some(rating) } => return write!(f, "for AR {rating} (half)"),
            Self::Armor { rating: None } => "armour (half)",
            Self::Named(name) => name,
            Self::Attribute(attribute) => attribute.label(),
            Self::Damage(damage_type) => DamageType::noun(damage_type.as_ref()),
            Self::Healing => BuiltInSkill::Healing.label(),
            Self::NoKit => "No healer's kit",
            Self::Base => "Base",
            Self::Gm => "GM",
            Self::TargetRating => "Target's AR",
            Self::Immunity => "Immunity",
            Self::Resistance => "Resistance (half)",
            Self::Vulnerability => "Vulnerability (double)",
        })
    }
}
