//! Armour, shields, weapons and Load.

use serde::{Deserialize, Serialize};

use super::{Ancestry, Attribute, BuiltInType, Sheet, Term};
use crate::dice::Roll;
use crate::id::{ArmourId, AttackId, Labelled, SkillId};
use crate::list::entry;
use crate::rules::abilities::{EvaluatedRoll, Formula};
use crate::rules::combat::{DamageRoll, DamageType};
use crate::rules::{Ledger, Weight};
use crate::text::Text;
use crate::util::is_default;

/// A suit of armour (U2).
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armour {
    pub id: ArmourId,
    pub name: Text,
    pub resist: i64,
    /// Where it differs against Blunt.
    pub resist_blunt: Option<i64>,
    pub load: i64,
    pub agility_cap: Option<i64>,
    /// What it adds to each skill that armour hinders.
    pub skill: i64,
}
entry!(Armour, ArmourId);

impl Armour {
    /// What it takes off each die of this type (U2).
    pub(super) fn resists(&self, damage_type: Option<&DamageType>) -> i64 {
        match BuiltInType::of(damage_type) {
            Some(BuiltInType::Blunt) => self.resist_blunt.unwrap_or(self.resist),
            Some(BuiltInType::Impaling | BuiltInType::Slashing) => self.resist,
            _ => 0,
        }
    }
}

/// A shield, which adds to the Agility defence.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shield {
    pub id: ArmourId,
    pub name: Text,
    pub defence: i64,
    pub load: i64,
}
entry!(Shield, ArmourId);

/// A weapon, with the skill that it rolls.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub id: AttackId,
    pub name: Text,
    pub skill: SkillId,
    pub damage: Formula,
    /// A basic melee attack adds Body, and deals something even on a miss.
    pub melee: bool,
    /// In two hands, a basic melee hit has one more die (U25).
    #[serde(default, skip_serializing_if = "is_default")]
    pub two_hands: bool,
    /// The defence that it is made against, where that is not Agility (T3).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<Attribute>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub at_camp: bool,
}
entry!(Attack, AttackId);

impl Attack {
    /// A basic melee attack, which deals two dice of this many sides.
    pub(super) fn melee(name: &str, skill: SkillId, sides: i64, damage_type: BuiltInType) -> Self {
        let (name, damage) = (name.into(), damage_type.dealt_by(Roll::of(2, sides)).into());
        let id = AttackId::default();
        Self {
            id,
            name,
            skill,
            damage,
            melee: true,
            two_hands: false,
            against: None,
            at_camp: false,
        }
    }
}

impl Sheet {
    /// What an attack deals when it hits.
    pub(super) fn hit_damage(&self, attack: &Attack) -> EvaluatedRoll {
        let mut damage = attack.damage.evaluated(self);
        if attack.melee {
            let body = self.score(Attribute::Body);
            let change =
                |roll: Roll| if attack.two_hands { roll.with_extra_die() } else { roll }.plus(body);
            damage.roll = damage.roll.changing(0, change);
        }
        self.with_gnome_penalty(damage)
    }

    /// Any damage, as this character deals it. A gnome takes 1 off each die (U23).
    pub(super) fn with_gnome_penalty(&self, mut damage: EvaluatedRoll) -> EvaluatedRoll {
        if self.gnome {
            let dice: Vec<i64> =
                damage.roll.parts().iter().map(|(roll, _)| roll.dice_added()).collect();
            damage.terms.add(Ancestry::Gnome.label().into(), -dice.iter().sum::<i64>());
            for (part, dice) in dice.into_iter().enumerate() {
                damage.roll = damage.roll.plus_on(part, -dice);
            }
        }
        damage
    }

    /// What an attack deals when it misses, if anything.
    pub(super) fn miss_damage(&self, attack: &Attack) -> Option<EvaluatedRoll> {
        let dice = attack.damage.dice();
        let sides = *dice.first_roll().dice().first().filter(|_| attack.melee)?;
        let roll = Roll::of(1, sides).plus(self.score(Attribute::Body));
        Some(self.with_gnome_penalty(DamageRoll::new(roll, dice.first_type().cloned()).into()))
    }

    /// Gives the name and the weight of everything that is worn or carried.
    fn each_weight(&self, mut take: impl FnMut(&Text, Weight)) {
        self.armour.worn_or_carried().for_each(|one| take(&one.name, Weight::whole(one.load)));
        self.shields.worn_or_carried().for_each(|one| take(&one.name, Weight::whole(one.load)));
        self.profile.items.iter().for_each(|item| take(&item.name, item.total_weight()));
    }

    /// The Load of everything that is worn or carried (U9).
    pub fn load(&self) -> Ledger<Term> {
        let mut load = Ledger::of_weights("Load");
        self.each_weight(|name, weight| load.add(Term::Named(name.clone()), weight.0));
        load
    }

    /// How far the Load is over Body, in whole points, which is the penalty on checks (U9).
    pub fn overload(&self) -> i64 {
        let mut load = Weight(0);
        self.each_weight(|_, weight| load.0 = load.0.saturating_add(weight.0));
        (load.units() - self.score(Attribute::Body).max(0)).max(0)
    }
}
