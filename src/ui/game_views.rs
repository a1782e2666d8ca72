//! What a game gives the shared screens.

use mettle::rules::Section;

use super::pad::PadViews;
use super::widgets::Node;

/// Each view draws the first target.
pub struct GameViews {
    pub pad: PadViews,
    /// Vitals, conditions and turn controls.
    pub play: fn() -> Node,
    /// What a table offers for one combatant.
    pub at_table: fn() -> Node,
    /// More for the Gear tab, under the guards.
    pub gear: fn() -> Node,
    /// The boxes on a printed sheet.
    pub boxes: fn() -> Node,
    /// The section for what is held or worn beside armour, such as shields.
    pub guards: fn() -> Section,
    /// The section for what the character is trained in, beside skills.
    pub training: fn() -> Section,
    pub words: Words,
}

/// The game's own words for what both games have.
pub struct Words {
    pub blurb: &'static str,

    pub add_guard: &'static str,

    pub features: &'static str,
    pub add_feature: &'static str,
    /// As in "Tam stabilizes Ysolde".
    pub aids: &'static str,
}
