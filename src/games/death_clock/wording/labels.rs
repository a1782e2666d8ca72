//! This game's own sections, fields and figures, each with its label.

use strum::{IntoStaticStr, VariantArray};

use crate::games::death_clock::Attribute;
use crate::id::{FieldId, SectionId, StatId, variants_are};

/// The sections that only this game has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum OwnSection {
    #[strum(serialize = "Base Talents")]
    Talents,
    Helmets,
    Ally,
    /// What creation asks first. It repeats fields of other sections.
    Origins,
}
variants_are!(OwnSection => SectionId);

/// The figures that are not rolled by a tap. A pool's goes by the pool.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Stat {
    #[strum(serialize = "Clock size")]
    ClockSize,
    #[strum(serialize = "Armor Rating")]
    ArmorRating,
    Encumbrance,
    Movement,
}
variants_are!(Stat => StatId);

/// The fields that only this game has. A score goes by its [`Attribute`], and a pool by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Field {
    #[strum(serialize = "Movement rate")]
    MovementRate,
    #[strum(serialize = "Ticks left")]
    TicksLeft,
    #[strum(serialize = "Maximum HP")]
    MaxHp,
    #[strum(serialize = "Maximum WP")]
    MaxWp,
    #[strum(serialize = "Maximum SP")]
    MaxSp,

    #[strum(serialize = "STR talent")]
    StrTalent,
    #[strum(serialize = "CON talent")]
    ConTalent,
    #[strum(serialize = "AGL talent")]
    AglTalent,
    #[strum(serialize = "INT talent")]
    IntTalent,
    #[strum(serialize = "WIL talent")]
    WilTalent,
    #[strum(serialize = "CHA talent")]
    ChaTalent,

    Level,
    #[strum(serialize = "Hindered by armour")]
    Hindered,
    #[strum(serialize = "Attack skill")]
    AttackSkill,
    #[strum(serialize = "Armor Rating")]
    ArmorRating,
    Ancestry,
    Profession,

    Helmet,
    Rating,
    Encumbrance,
    #[strum(serialize = "Encumbrance when carried")]
    CarriedEncumbrance,
    #[strum(serialize = "Encumbrance limit")]
    EncumbranceLimit,
    #[strum(serialize = "Healer's kit")]
    Kit,
    Defence,
    #[strum(serialize = "Immune to")]
    ImmuneTo,

    Category,
    #[strum(serialize = "Only time or magic ends it")]
    Stubborn,
    #[strum(serialize = "Disfavor on every roll")]
    DisfavorAll,
    #[strum(serialize = "Disfavor on skills")]
    DisfavorOn,
    Movement,
    #[strum(serialize = "No actions")]
    NoActions,
    #[strum(serialize = "Damage over time")]
    DamageOverTime,
    #[strum(serialize = "Falls every … turns")]
    FallsEvery,
    #[strum(serialize = "Locks a pool")]
    LocksPool,
    #[strum(serialize = "Locks an ability")]
    LocksAbility,
    Reminder,
    Turns,

    #[strum(serialize = "Ally's name")]
    AllyName,
    #[strum(serialize = "Ally's Healing")]
    AllyHealing,
    #[strum(serialize = "Ally has a healer's kit")]
    AllyKit,

    #[strum(serialize = "Only the suit sets Thresholds")]
    SuitOnly,
    #[strum(serialize = "Halving rounds up")]
    RoundUp,
    #[strum(serialize = "Damage costs ticks only on your turn")]
    OwnTurnOnly,
    #[strum(serialize = "A fresh clock when hurt again")]
    FreshClock,

    #[strum(serialize = "Target's AR")]
    TargetRating,
    #[strum(serialize = "Added Threshold")]
    AddedThreshold,
    Favor,
    #[strum(serialize = "Skill modifier")]
    SkillModifier,

    #[strum(serialize = "Attack roll")]
    AttackRoll,
    #[strum(serialize = "Half damage, whatever the roll")]
    AlwaysHalf,
    Price,
    #[strum(serialize = "Ignored for turns")]
    IgnoredFor,
    #[strum(serialize = "HP regained")]
    HpRegained,
    #[strum(serialize = "WP regained")]
    WpRegained,
    #[strum(serialize = "SP regained")]
    SpRegained,
}
variants_are!(Field => FieldId);

impl Field {
    /// The field that overrides this attribute's Base Talent.
    pub fn talent(attribute: Attribute) -> Self {
        match attribute {
            Attribute::Str => Self::StrTalent,
            Attribute::Con => Self::ConTalent,
            Attribute::Agl => Self::AglTalent,
            Attribute::Int => Self::IntTalent,
            Attribute::Wil => Self::WilTalent,
            Attribute::Cha => Self::ChaTalent,
        }
    }
}
