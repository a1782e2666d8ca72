//! The sections and fields that any game's sheet may have.

use strum::{IntoStaticStr, VariantArray};

use crate::id::{FieldId, SectionId, variants_are};

/// A group of fields. Each game declares the ones that it has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "title_case")]
pub enum Section {
    /// The name alone, which Identity has too.
    Name,
    /// What play needs of a character who is copied from paper. It repeats fields of other sections.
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
    Purse,
    Defences,
    Conditions,
    OwnConditions,
    Counters,
    Features,
    Background,
    Journal,
    Notes,
    HouseRules,
    /// Whether a foe drops at 0, or has the full dying rules.
    Dying,
    /// A section that only one game has.
    Own(SectionId),
}

impl<T: Into<SectionId>> From<T> for Section {
    fn from(own: T) -> Self {
        Self::Own(own.into())
    }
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
    #[strum(serialize = "Weapon")]
    AttackName,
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
    Title,
    Date,
    Background,
    Languages,
    Note,
    Price,
    Coin,
    Amount,
    Reason,
    #[strum(serialize = "In the purse")]
    InPurse,
    #[strum(serialize = "Left at camp")]
    AtCamp,
    #[strum(serialize = "Gain at each turn start")]
    Gain,
    #[strum(serialize = "At the start of a battle")]
    StartsBattle,
    Refills,
    Empties,
    #[strum(serialize = "Can be used from Play")]
    Usable,
    #[strum(serialize = "Paid from")]
    PaidFrom,
    Cost,
    #[strum(serialize = "Skill roll")]
    SkillRoll,
    #[strum(serialize = "Rolled against")]
    Against,
    #[strum(serialize = "Target number (TN)")]
    TargetNumber,
    #[strum(serialize = "Half damage on a miss")]
    HalfOnMiss,
    #[strum(serialize = "Most targets")]
    Targets,
    Effect,
    #[strum(serialize = "Second effect")]
    SecondEffect,
    #[strum(serialize = "Third effect")]
    ThirdEffect,
    #[strum(serialize = "Fourth effect")]
    FourthEffect,
    Roll,
    Condition,
    #[strum(serialize = "Costs a Recovery")]
    Recovery,
    #[strum(serialize = "Lands on")]
    LandsOn,
    Uses,
    #[strum(serialize = "Uses come back")]
    UsesReturn,
    #[strum(serialize = "Uses spent")]
    UsesSpent,
}
variants_are!(CommonField => FieldId);
