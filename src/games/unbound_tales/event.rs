//! The events that only this game has. Their words are in `wording`.

use super::rolls::Terms;
use super::{Action, Attribute, Hit, Rest, Title, UpgradeKind};
use crate::dice::Chance;
use crate::id::AttackId;
use crate::rules::abilities::{EvaluatedRoll, Payment};
use crate::rules::combat::{Badge, DamageRoll, DamageType, Ignore, Part};
use crate::rules::rolls::{Answer, RollResult};
use crate::rules::{self, GameEvent, Ledger};
use crate::text::Text;

/// Where this game's rules report what happens.
pub(super) type EventSink<'a> = dyn rules::EventSink<Event> + 'a;

/// Something that happened to an Unbound Tales character.
#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// A hit, with the ledger that takes it through every defence.
    Took { ledger: Ledger<Term>, non_lethal: bool, ignore: Ignore },
    /// A hit took temporary stamina.
    TempStaminaLost { old: i64, new: i64 },
    /// A hit or a cost took stamina.
    StaminaLost { old: i64, new: i64 },
    /// Non-lethal damage got past stamina (U6).
    Strained { old: i64, new: i64 },
    /// Damage got past stamina, and became hit points (U4).
    Injured { old: i64, new: i64 },
    /// A Capacity save failed (U10).
    Collapsed,

    /// Healing, of which `done` was needed (U17).
    Healed { done: i64, offered: i64 },
    /// Recover Health, of which `done` was needed (U18).
    RecoveredHealth { done: i64, offered: i64 },
    /// Healing or a rest gave stamina back.
    StaminaGained { old: i64, new: i64 },
    /// Hit points went down.
    Mended { old: i64, new: i64 },
    /// A gain of stamina cleared the strain (U6).
    StrainCleared,
    /// A gain of stamina ended being Incapacitated (U11).
    BackUp,
    /// A quick foe who had dropped has stamina again.
    Raised,
    /// A Recovery was spent (U19).
    RecoverySpent { left: i64 },
    /// A grant replaced the temporary stamina (U5).
    TempStaminaGranted { old: i64, new: i64 },
    /// A grant was no higher than what is held (U5).
    TempStaminaDeclined { held: i64, declined: i64 },
    /// The dead came back (U21).
    Revived,

    /// A rest began (U20).
    Rested(Rest),
    /// The rest came before a Survival save that was owed.
    SurvivalSkipped,
    /// The rest gave no stamina back, though some is missing.
    NoStaminaRegained,
    /// The rest gave Recoveries back.
    RecoveriesRegained { old: i64, new: i64 },

    /// A condition that was held already is now as the badge says.
    ConditionChanged(Badge),
    /// Ongoing damage lost some of its dice (U14).
    LostDice { condition: Text, lost: i64, left: DamageRoll },
    /// A condition's damage was rolled.
    Suffered { condition: Text, parts: Vec<Part>, answer: Answer },

    /// A 2d10 roll was made.
    Checked(Check),
    /// A 2d10 roll whose result was entered with no dice.
    Ruled { title: Title, success: bool },
    /// An attack turned out to have missed, once its damage was due.
    Missed,
    /// An attack's damage, for its target to take.
    Dealt { title: Title, hit: Hit, amount: EvaluatedRoll, answer: Answer },
    /// A Recover Health roll, for its patient to take.
    Treated { amount: i64, roll: DamageRoll, answer: Answer },
    /// An upgrade was bought (U24).
    Upgraded(UpgradeKind),
    /// The upgrade added the feature of this name.
    FeatureGained(Text),
    /// A Capacity save is due, with this chance.
    CapacityDue(Chance),
    /// Ongoing damage comes first. It holds the chance of staying up through both, if that is known.
    CapacityAfterHarm(Option<Chance>),
    /// A Survival save is due, with this chance.
    SurvivalDue(Chance),
    /// The battle ended, with this ongoing damage still held.
    BattleEnded { ongoing: Vec<Badge> },
}

/// A 2d10 roll that has been made.
#[derive(Debug, Clone, PartialEq)]
pub struct Check {
    pub title: Title,
    /// The attack that it is the roll to hit for, if any.
    pub attack: Option<AttackId>,
    /// The defence that it is made against, if it is an ability's.
    pub defence: Option<Attribute>,
    /// It has several targets, and its TN is the lowest of their defences.
    pub is_lowest: bool,
    pub answer: Answer,
    /// The two faces that count, or their sum.
    pub kept: Vec<i64>,
    pub terms: Terms,
}

impl Check {
    /// The dice and the bonus together.
    pub fn total(&self) -> i64 {
        self.kept.iter().sum::<i64>() + self.terms.bonus.total()
    }

    /// Whether it reached the TN, if that is known (U7).
    pub fn success(&self) -> Option<bool> {
        self.terms.target().map(|tn| self.total() >= tn)
    }
}

/// Where a term of one of this game's ledgers comes from.
#[derive(Debug, Clone, PartialEq)]
pub enum Term {
    /// A condition, or a piece of gear, by the name that the sheet gives it.
    Named(Text),
    Attribute(Attribute),
    Base,
    Level,
    Ranks,
    Extra,
    RanksAndExtra,
    HitPoints,
    Strain,
    Overload,
    Gnome,
    Dwarf,
    HouseRule,
    Gm,
    /// The most that this armour lets the Agility defence be.
    Cap(Text),
    Damage(Option<DamageType>),
    /// What comes off each die: by the named armour, or else by a resistance.
    Resisted {
        armour: Option<Text>,
        per_die: i64,
        dice: i64,
    },
    Vulnerable {
        per_die: i64,
        dice: i64,
    },
    /// Resistance cannot take a part under 0.
    Floor,
    Reduction,
}

impl GameEvent for Event {
    type Action = Action;
    type Term = Term;

    fn damage(&self) -> Option<&Ledger<Term>> {
        if let Self::Took { ledger, .. } = self { Some(ledger) } else { None }
    }
    fn is_roll_to_hit(&self) -> bool {
        matches!(
            self,
            Self::Checked(Check { title: Title::Attack(_), .. })
                | Self::Ruled { title: Title::Attack(_), .. }
        )
    }
    fn for_target(&self) -> Option<Action> {
        if let Self::Dealt { hit, .. } = self { Some(Action::Damage(hit.clone())) } else { None }
    }
    fn for_patient(&self, payment: Payment) -> Option<Action> {
        let Self::Treated { amount, .. } = *self else { return None };
        Some(Action::RecoverHealth { amount, payment })
    }

    fn predicts_turn_roll(&self) -> bool {
        matches!(self, Self::CapacityDue(_))
    }

    fn roll_result(&self) -> Option<RollResult> {
        self.as_drawn()
    }
}
