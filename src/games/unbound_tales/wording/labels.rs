//! This game's own sections, fields and figures, each with its label.

use strum::{IntoStaticStr, VariantArray};

use crate::games::unbound_tales::Attribute;
use crate::id::{FieldId, SectionId, StatId, variants_are};

/// The sections that only this game has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum OwnSection {
    #[strum(serialize = "Trained defences and save extras")]
    Training,
    Shields,
    Growth,
    /// These three have fields only while the character is being made.
    Choices,
    Ancestry,
    Class,
}
variants_are!(OwnSection => SectionId);

/// The figures that are not rolled by a tap.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Stat {
    Score,
    Defence,
    Stamina,
    #[strum(serialize = "Hit points")]
    HitPoints,
    Recoveries,
    #[strum(serialize = "Capacity save")]
    CapacitySave,
    #[strum(serialize = "Survival save")]
    SurvivalSave,
    Load,
    Speed,
}
variants_are!(Stat => StatId);

/// The fields that only this game has. An attribute's score goes by the [`Attribute`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Field {
    Ancestry,
    Class,
    Level,
    Speed,
    #[strum(serialize = "Dwarf's health rule")]
    Dwarf,
    #[strum(serialize = "Gnome's health rule")]
    Gnome,
    #[strum(serialize = "Other wealth")]
    Money,
    Victories,
    Milestones,
    #[strum(serialize = "Ancestry's stamina")]
    AncestryStamina,
    #[strum(serialize = "Class's stamina")]
    ClassStamina,
    #[strum(serialize = "Class's Recoveries")]
    ClassRecoveries,
    #[strum(serialize = "First trained defence")]
    FirstTrained,
    #[strum(serialize = "Second trained defence")]
    SecondTrained,
    #[strum(serialize = "Spellcasting's attribute")]
    CastsWith,
    #[strum(serialize = "Agility defence extra")]
    AgilityExtra,
    #[strum(serialize = "In two hands")]
    TwoHands,
    #[strum(serialize = "Injury counts twice on Survival saves")]
    SurvivalTwice,

    Stamina,
    #[strum(serialize = "Maximum stamina")]
    MaxStamina,
    #[strum(serialize = "Temporary stamina")]
    TempStamina,
    #[strum(serialize = "Hit points")]
    HitPoints,
    Strain,
    Recoveries,
    #[strum(serialize = "Maximum Recoveries")]
    MaxRecoveries,

    #[strum(serialize = "Agility defence trained")]
    AgilityTrained,
    #[strum(serialize = "Body defence trained")]
    BodyTrained,
    #[strum(serialize = "Charisma defence trained")]
    CharismaTrained,
    #[strum(serialize = "Dexterity defence trained")]
    DexterityTrained,
    #[strum(serialize = "Education defence trained")]
    EducationTrained,
    #[strum(serialize = "Foresight defence trained")]
    ForesightTrained,
    #[strum(serialize = "Agility save extra")]
    AgilitySaveExtra,
    #[strum(serialize = "Body save extra")]
    BodySaveExtra,
    #[strum(serialize = "Charisma save extra")]
    CharismaSaveExtra,
    #[strum(serialize = "Dexterity save extra")]
    DexteritySaveExtra,
    #[strum(serialize = "Education save extra")]
    EducationSaveExtra,
    #[strum(serialize = "Foresight save extra")]
    ForesightSaveExtra,

    Ranks,
    Extra,
    #[strum(serialize = "Hindered by armour")]
    Hindered,
    #[strum(serialize = "Skill with the weapon (ranks)")]
    AttackRanks,
    #[strum(serialize = "Against the defence of")]
    Against,
    #[strum(serialize = "Agility defence")]
    AgilityDefence,
    #[strum(serialize = "Close combat (basic melee)")]
    BasicMelee,

    Resist,
    #[strum(serialize = "Resist against Blunt")]
    ResistBlunt,
    Load,
    #[strum(serialize = "Agility cap")]
    AgilityCap,
    #[strum(serialize = "Skill modifier")]
    SkillModifier,
    #[strum(serialize = "Agility defence")]
    ShieldDefence,
    #[strum(serialize = "Damage Reduction")]
    DamageReduction,
    #[strum(serialize = "Resist, per die")]
    ResistPerDie,
    #[strum(serialize = "Vulnerable, per die")]
    VulnerablePerDie,

    #[strum(serialize = "Deals damage")]
    DealsDamage,
    #[strum(serialize = "Save to shake off")]
    ShakeOffSave,
    #[strum(serialize = "Penalty on checks and saves")]
    Penalty,
    Levels,
    #[strum(serialize = "Speed at most")]
    SpeedAtMost,
    #[strum(serialize = "Worse odds on attacks (a slight)")]
    SlightsAttacks,
    #[strum(serialize = "Worse odds on checks (a slight)")]
    SlightsChecks,
    #[strum(serialize = "Worse odds on Body saves (a slight)")]
    SlightsBodySaves,
    #[strum(serialize = "No action but breaking free")]
    Pinned,

    Favour,
    Modifier,
    #[strum(serialize = "Dice rolled")]
    DiceRolled,
    #[strum(serialize = "Stamina regained")]
    StaminaRegained,
}
variants_are!(Field => FieldId);

impl Field {
    /// The switch for whether this attribute's defence adds the level.
    pub fn trained(attribute: Attribute) -> Self {
        match attribute {
            Attribute::Agility => Self::AgilityTrained,
            Attribute::Body => Self::BodyTrained,
            Attribute::Charisma => Self::CharismaTrained,
            Attribute::Dexterity => Self::DexterityTrained,
            Attribute::Education => Self::EducationTrained,
            Attribute::Foresight => Self::ForesightTrained,
        }
    }

    /// The field for what is added to this attribute's saves.
    pub fn save_extra(attribute: Attribute) -> Self {
        match attribute {
            Attribute::Agility => Self::AgilitySaveExtra,
            Attribute::Body => Self::BodySaveExtra,
            Attribute::Charisma => Self::CharismaSaveExtra,
            Attribute::Dexterity => Self::DexteritySaveExtra,
            Attribute::Education => Self::EducationSaveExtra,
            Attribute::Foresight => Self::ForesightSaveExtra,
        }
    }
}
