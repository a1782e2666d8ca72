//! Things that a character uses, and the one path from their cost to their roll to their effect.

use serde::{Deserialize, Serialize};

use super::{
    AttackId, AttributeId, DamageRoll, Event, FeatureId, Playable, Refusal, Sink, SkillId, Text,
};

/// Something that a character can use on a target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Usable {
    Attack(AttackId),
    Ability(FeatureId),
    /// The game's way of helping an ally who is in danger.
    Aid,
}

/// Something on a sheet that a tap can roll or use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Attribute(AttributeId),
    Skill(SkillId),
    Use(Usable),
}

/// What using something takes and does. Each part that it has follows the one before.
#[derive(Debug, Clone, PartialEq)]
pub struct Use<Cost> {
    /// Its name on the sheet. Aid has none.
    pub name: Option<Text>,
    /// What it costs, in the game's own currency.
    pub cost: Option<Cost>,
    pub attempt: Option<Attempt>,
    pub effect: Option<Effect>,
}

/// The roll that decides whether a use works.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    /// A roll of this skill, against the target's defences.
    Attack(SkillId),
    /// The game's roll for aid, whose outcome is what the patient takes.
    Aid,
}

/// The amount that a use rolls for its target.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    Damage(DamageRoll),
    Healing(DamageRoll),
}

impl Effect {
    /// The dice of the amount.
    pub fn into_roll(self) -> DamageRoll {
        match self {
            Self::Damage(roll) | Self::Healing(roll) => roll,
        }
    }
}

/// Whether the patient pays the price that their game puts on being healed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Payment {
    #[default]
    Paid,
    Free,
}

impl Payment {
    /// The other of the two.
    pub fn toggled(self) -> Self {
        match self {
            Self::Paid => Self::Free,
            Self::Free => Self::Paid,
        }
    }
}

/// Pays for a use, and makes its first roll due. Each roll's answer then calls for the next.
pub(crate) fn begin_use<S: Playable>(
    sheet: &mut S,
    usable: Usable,
    events: &mut dyn Sink<S::Event>,
) -> Result<(), S::Refusal> {
    sheet.may_use(usable)?;
    let Use { name, cost, attempt, effect } = sheet.use_of(usable).ok_or(Refusal::NotOnSheet)?;
    // An attempt is logged once it is rolled.
    if let (Some(name), None) = (name, attempt) {
        events.shared(Event::Used(name));
    }
    if let Some(cost) = cost {
        sheet.pay(cost, events)?;
    }
    let first_roll = match (attempt, effect) {
        (Some(_), _) => S::attempt_call(usable),
        (None, Some(_)) => S::effect_call(usable),
        (None, None) => return Ok(()),
    };
    sheet.due_mut().push_first(first_roll);
    Ok(())
}
