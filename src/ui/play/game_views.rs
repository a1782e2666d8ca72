//! What a game gives the shared screens.

use leptos::prelude::*;

use crate::form::Section;
use crate::games::{Action, Character};
use crate::id::{AttackId, ConditionId, FieldId, StatId};
use crate::rules::combat::{DamageType, Gauge};
use crate::rules::sheet::Figure;
use crate::ui::components::Icon;

/// Each view draws the first target. A screen provides the views of its game through context.
pub struct GameViews {
    /// One sentence for someone who does not know the game.
    pub blurb: &'static str,
    /// What health is counted in.
    pub health: &'static str,
    /// As in "Tam stabilizes Ysolde".
    pub aids: &'static str,
    pub features: &'static str,
    pub add_feature: &'static str,
    /// The section for what is held or worn beside armour, such as shields.
    pub accessories: fn() -> Section,
    pub add_accessory: &'static str,
    /// The section for what the character is trained in, beside skills.
    pub training: fn() -> Section,
    /// The field that says how good a skill is.
    pub skill_level: fn() -> FieldId,
    /// The field of a roll that adds dice, and the game's word for its opposite.
    pub favour: fn() -> (FieldId, &'static str),
    /// The action for an attack that turns out to have missed, in a game where only the GM can tell.
    pub miss: Option<fn(AttackId) -> Action>,
    /// The figure for how far a character can move.
    pub speed: fn() -> StatId,
    pub damage_icon: fn(&DamageType) -> Icon,
    pub attribute_tiles: fn(&[Figure]) -> Vec<AttributeTile>,

    pub vitals: fn() -> AnyView,
    /// The button that gets a character up again, while they are down.
    pub way_out: fn() -> AnyView,
    /// What the Rest dialog holds.
    pub rests: fn() -> AnyView,
    /// The game's own buttons behind the turn's, and whether it has any outside a battle.
    pub rarer_steps: fn() -> AnyView,
    pub has_rarer_steps: fn(&Character) -> bool,
    /// Tiles for the game's own actions.
    pub tiles: fn() -> AnyView,
    /// Chips for what the game has its characters spend.
    pub resources: fn() -> AnyView,
    /// The ways to be rid of a condition, or to suffer it.
    pub condition_ways: fn(ConditionId) -> AnyView,
    /// What the pad says or asks when the amount is not damage.
    pub pad_extras: fn() -> AnyView,
    /// What an encounter offers for one combatant, beside conditions and attacks.
    pub in_encounter: fn() -> AnyView,
    /// The card for growth, in a game that has rules for it.
    pub growth: fn() -> AnyView,
    /// What a won battle earns, in a game where it earns anything.
    pub victory: Option<&'static str>,
    /// What is owed once a battle is over, by anyone who came near to death.
    pub after_battle: &'static str,
    /// The boxes on a printed sheet, and the notes under them.
    pub boxes: fn(&Character) -> (Vec<PaperBox>, Vec<String>),
    /// The lines for growth on a printed sheet, each a name and a value.
    pub printed_growth: fn(&Character) -> Vec<(String, String)>,
}

/// One attribute, as its tile shows it.
#[derive(Clone, PartialEq)]
pub struct AttributeTile {
    pub score: Figure,
    /// What a tap rolls, where that is not the score itself.
    pub save: Option<Figure>,
    pub defence: Option<Figure>,
}

/// A box to write in, with the number as it stands beside its name.
pub struct PaperBox {
    pub name: &'static str,
    pub now: String,
    /// Circles to cross off, if it has them.
    pub ticks: Option<Gauge>,
}

impl PaperBox {
    pub fn new(name: &'static str, now: String) -> Self {
        Self { name, now, ticks: None }
    }

    pub fn ticked(name: &'static str, current: i64, max: i64) -> Self {
        Self { name, now: format!("{current} of {max} left"), ticks: Some(Gauge { current, max }) }
    }
}

pub fn use_game_views() -> &'static GameViews {
    expect_context()
}
