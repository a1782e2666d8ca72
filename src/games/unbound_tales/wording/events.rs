//! Each event in the log and on a button, and each term in a ledger.

use std::fmt;

use crate::games::unbound_tales::{Check, Event, Hit, Rest, Term, Title, Verdict};
use crate::id::Labelled;
use crate::rules::combat::{DamageType, Part};
use crate::rules::{Ledger, Sentence, Wording};
use crate::text::{healing_in_words, join, join_some, pluralize};

impl Wording for Event {
    fn sentence(&self) -> Option<Sentence> {
        let text = match self {
            Self::Took { ledger, non_lethal, ignore } => {
                let kind = if *non_lethal { "non-lethal" } else { "damage" };
                let took = format!("Took {} {kind}", ledger.total());
                let text = join_some([Some(took.as_str()), ignore.label()], ", ")?;
                return Some(Sentence::new(text).with_math(ledger.worded().to_string()));
            }
            Self::Suffered { condition, parts, answer } => {
                let text = format!("{condition}: {}", join(parts, " + "));
                return Some(Sentence::new(text).with_math(answer.to_string()));
            }
            Self::Checked(check) => return Some(check.sentence()),
            Self::Ruled { title, success } => {
                let verdict = if *success { title.success() } else { title.failure() };
                let sentence = Sentence::new(format!("{title}: {verdict}"));
                return Some(sentence.with_math("Entered with no die".into()));
            }
            Self::Dealt { title, hit, amount, answer } => {
                let math = format!("{title}. {answer}. {}", amount.shown());
                return Some(Sentence::new(dealt(hit)).with_math(math).read_aloud());
            }
            Self::Treated { amount, roll, answer } => {
                let sentence = Sentence::new(format!(
                    "Gave treatment. For the patient: {} {amount}",
                    Title::RecoverHealth
                ));
                return Some(sentence.with_math(format!("{answer}. {roll}")).read_aloud());
            }
            Self::CapacityDue(_) | Self::CapacityAfterHarm(_) | Self::SurvivalDue(_) => {
                return None;
            }
            Self::TempStaminaLost { old, new } | Self::TempStaminaGranted { old, new } => {
                format!("Temporary stamina {old} → {new}")
            }
            Self::StaminaLost { old, new } | Self::StaminaGained { old, new } => {
                format!("Stamina {old} → {new}")
            }
            Self::Strained { old, new } => format!("Strain {old} → {new}"),
            Self::Injured { old, new } | Self::Mended { old, new } => {
                format!("Hit points {old} → {new}")
            }
            Self::Collapsed => "Incapacitated".into(),
            Self::Healed { done, offered } => healing_in_words("Healed", *done, *offered),
            Self::RecoveredHealth { done, offered } => {
                healing_in_words("Recover Health", *done, *offered)
            }
            Self::StrainCleared => "Strain clears".into(),
            Self::BackUp => "No longer Incapacitated".into(),
            Self::Raised => "Back up".into(),
            Self::RecoverySpent { left } => format!("{} left", pluralize(*left, "Recovery")),
            Self::TempStaminaDeclined { held, declined } => {
                format!("Kept {held} temporary stamina, and declined {declined}")
            }
            Self::Revived => "Revived with 1 stamina".into(),
            Self::Rested(Rest::Short(_)) => "Short rest".into(),
            Self::Rested(Rest::Long(_)) => "Long Rest".into(),
            Self::Rested(Rest::DownTime) => "Down Time".into(),
            Self::SurvivalSkipped => "No Survival save was made for the last battle".into(),
            Self::NoStaminaRegained => "No stamina regained".into(),
            Self::RecoveriesRegained { old, new } => format!("Recoveries {old} → {new}"),
            Self::ConditionChanged(badge) => format!("Now {badge}"),
            Self::LostDice { condition, lost, left } => {
                format!("{condition} loses {}: now {left}", pluralize(*lost, "die"))
            }
            Self::Upgraded(kind) => format!("Upgrade: {}", kind.label()),
            Self::FeatureGained(name) => format!("Added {name}"),
            Self::Missed => Verdict::Missed.label().into(),
            Self::BattleEnded { ongoing } if ongoing.is_empty() => "The battle ends".into(),
            Self::BattleEnded { ongoing } => {
                format!("The battle ends. Still held: {}", join(ongoing, ", "))
            }
        };
        Some(Sentence::new(text))
    }

    fn brief(&self) -> Option<String> {
        Some(match self {
            Self::TempStaminaLost { new, .. } => format!("temp {new}"),
            Self::StaminaLost { new, .. } | Self::StaminaGained { new, .. } => {
                format!("stamina {new}")
            }
            Self::Strained { new, .. } => format!("{new} strain"),
            Self::Injured { new, .. } => pluralize(*new, "hit point"),
            Self::Mended { old, new } => format!("hit points {old} → {new}"),
            Self::StrainCleared => "strain clears".into(),
            Self::BackUp | Self::Raised => "back up".into(),
            Self::TempStaminaGranted { old, new } => format!("temp {old} → {new}"),
            Self::TempStaminaDeclined { held, .. } => format!("keeps temp {held}"),
            Self::Revived => "back up with 1 stamina".into(),
            Self::NoStaminaRegained => "no stamina regained".into(),
            Self::LostDice { condition, lost, .. } => {
                format!("{condition} loses {}", pluralize(*lost, "die"))
            }
            Self::Suffered { parts, .. } => join(parts, " + "),
            Self::Checked(check) => join_some([Some(check.working()), check.result()], ": ")?,
            Self::CapacityDue(chance) => format!("{} {chance}", Title::Capacity),
            Self::CapacityAfterHarm(Some(chance)) if chance.0 < 1.0 => {
                format!("then a {}: {chance} to stay up", Title::Capacity)
            }
            Self::CapacityAfterHarm(None) => {
                format!("then a {}, if no stamina is left", Title::Capacity)
            }
            Self::SurvivalDue(chance) => format!("{} {chance}", Title::Survival),
            Self::Collapsed
            | Self::RecoverySpent { .. }
            | Self::RecoveriesRegained { .. }
            | Self::ConditionChanged(_)
            | Self::Dealt { .. }
            | Self::FeatureGained(_) => self.sentence()?.text,
            Self::Treated { amount, .. } => format!("{}: {amount}", Title::RecoverHealth),
            Self::Took { .. }
            | Self::CapacityAfterHarm(Some(_))
            | Self::Healed { .. }
            | Self::RecoveredHealth { .. }
            | Self::Rested(_)
            | Self::SurvivalSkipped
            | Self::Ruled { .. }
            | Self::Missed
            | Self::Upgraded(_)
            | Self::BattleEnded { .. } => return None,
        })
    }
}

/// `12 Blunt, 2 dice`, which is all that the target needs to hear.
fn dealt(hit: &Hit) -> String {
    let parts = join(hit.parts.iter().map(Part::with_dice), " + ");
    if hit.non_lethal { parts + ", non-lethal" } else { parts }
}

impl Title {
    fn success(&self) -> &'static str {
        match self {
            Self::Capacity => "you stay up",
            Self::Survival => "you live",
            Self::Attack(_) => "a hit",
            _ => "success",
        }
    }

    fn failure(&self) -> &'static str {
        match self {
            Self::Capacity => "you collapse",
            Self::Attack(_) => "a miss",
            _ => "failure",
        }
    }
}

impl Check {
    /// `7 + 8 + 3 = 18`
    fn working(&self) -> String {
        let bonus = self.terms.bonus.total();
        let sign = if bonus < 0 { '−' } else { '+' };
        format!("{} {sign} {} = {}", join(&self.kept, " + "), bonus.abs(), self.total())
    }

    /// What it had to reach, as far as that is known: `against 12`, `against Agility 11`.
    pub(super) fn against(&self) -> Option<String> {
        let and_up = if self.is_lowest { " and up" } else { "" };
        let number = self.terms.target().map(|tn| format!("{tn}{and_up}"));
        let defence = self.defence.map(|defence| defence.label().into());
        join_some([defence, number], " ").map(|what| format!("against {what}"))
    }

    /// How it went. Where the TN is not known, whoever knows it must hear of any injury (U8).
    pub(super) fn result(&self) -> Option<String> {
        match self.success() {
            Some(true) if self.is_lowest => None,
            Some(true) => Some(self.title.success().into()),
            Some(false) => Some(self.title.failure().into()),
            None => (self.terms.tn_raise > 0)
                .then(|| format!("injury makes it {} harder", self.terms.tn_raise)),
        }
    }

    fn sentence(&self) -> Sentence {
        let aloud = self.terms.target().is_none();
        // With no number, the line for the targets names the defence.
        let against = self.against().filter(|_| !aloud);
        let rolled =
            join([format!("{}: {}", self.title, self.total())].into_iter().chain(against), " ");
        let mut math = vec![self.answer.to_string(), self.working()];
        math.extend(self.terms.ledgers().iter().map(Ledger::titled));
        let text = join([rolled].into_iter().chain(self.result()), ", ");
        Sentence { aloud, ..Sentence::new(text).with_math(join(math, ". ")) }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Cap(armour) => return write!(f, "{armour} cap"),
            Self::Resisted { armour, per_die, dice } => {
                let source = armour.as_deref().unwrap_or("Resistance");
                return write!(f, "{source} ({per_die} × {})", pluralize(*dice, "die"));
            }
            Self::Vulnerable { per_die, dice } => {
                return write!(f, "Vulnerability ({per_die} × {})", pluralize(*dice, "die"));
            }
            Self::Named(name) => name,
            Self::Attribute(attribute) => attribute.label(),
            Self::Damage(damage_type) => DamageType::noun(damage_type.as_ref()),
            Self::Base => "Base",
            Self::Level => "Level",
            Self::Ranks => "Ranks",
            Self::Extra => "Extra",
            Self::RanksAndExtra => "Ranks and extra",
            Self::HitPoints => "Hit points",
            Self::Strain => "Strain",
            Self::Overload => "Load over Body",
            Self::Gnome => "Gnome",
            Self::Dwarf => "Dwarf",
            Self::HouseRule => "House rule",
            Self::Gm => "GM",
            Self::Floor => "to stop at 0",
            Self::Reduction => "Damage Reduction",
        })
    }
}
