//! The sections and fields that any game's sheet may have.

use strum::{IntoStaticStr, VariantArray};

use super::{FieldId, SectionId, variants_are};

/// A group of fields. Each game declares the ones that it has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "title_case")]
pub enum Section {
    /// What a new character needs before play. It repeats fields of other sections.
    Start,
    /// What a quick foe needs. It repeats fields of other sections.
    Foe,
    /// The GM's changes to the roll that is due.
    Roll,
    Identity,
    /// The portrait and the colour.
    Look,
    Health,
    Attributes,
    Skills,
    Attacks,
    Armour,
    Carrying,
    Items,
    Defences,
    Conditions,
    OwnConditions,
    Counters,
    Features,
    Notes,
    HouseRules,
    /// Whether a foe drops at 0, or has the full dying rules.
    Dying,
    /// A section that only one game has.
    Own(SectionId),
}

impl Section {
    /// What the screen calls it.
    pub fn label(self) -> &'static str {
        if let Self::Own(id) = self { id.label() } else { self.into() }
    }
}

/// The fields that shared code describes, or that mean the same in every game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum CommonField {
    Name,
    Notes,
    Text,
    Value,
    Maximum,
    Quantity,
    Worn,
    Portrait,
    Colour,
    #[strum(serialize = "Pinned to Play")]
    Pinned,
    Status,
    Armour,
    Attribute,
    Skill,
    Damage,
    #[strum(serialize = "Damage type")]
    DamageType,
    #[strum(serialize = "Attack damage")]
    AttackDamage,
    #[strum(serialize = "Resistant to")]
    ResistantTo,
    #[strum(serialize = "Vulnerable to")]
    VulnerableTo,
    #[strum(serialize = "Lasts for turns")]
    Turns,
    #[strum(serialize = "Reminder at turn start")]
    Reminder,
    #[strum(serialize = "Full dying rules")]
    DyingRules,
    #[strum(serialize = "Ignore armour")]
    IgnoreArmour,
    #[strum(serialize = "Ignore resistance")]
    IgnoreResistance,
    #[strum(serialize = "How many")]
    HowMany,
}
variants_are!(CommonField => FieldId);
