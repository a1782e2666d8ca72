//! What a game gives the shared screens.

use super::pad::PadRules;
use super::widgets::Node;

/// Each view draws the first target.
pub struct GameViews {
    pub pad: PadRules,
    /// Vitals, conditions and turn controls.
    pub play: fn() -> Node,
    /// What a table offers for one combatant.
    pub at_table: fn() -> Node,
    /// More for the Gear tab, under the guards.
    pub gear: fn() -> Node,
    /// The boxes on a printed sheet.
    pub boxes: fn() -> Node,
    pub words: Words,
}

/// The game's own words for what both games have.
pub struct Words {
    pub blurb: &'static str,
    pub guards: &'static str,
    pub add_guard: &'static str,
    pub training: &'static str,
    pub features: &'static str,
    pub add_feature: &'static str,
    /// As in "Tam stabilizes Ysolde".
    pub aids: &'static str,
}
