//! The views that only Unbound Tales has.

mod battle;
mod pad;
mod play;

use mettle::games::Character;
use mettle::games::unbound_tales::{OwnSection, Sheet};

use super::game_views::{GameViews, Words};
use super::paper::{pool_box, tick_boxes};
use super::steps::of_character;
use super::widgets::{Node, all, nothing, p};

pub const VIEWS: GameViews = GameViews {
    pad: pad::VIEWS,
    play: play::play,
    at_table: play::at_table,
    gear: nothing,
    boxes,
    guards: || OwnSection::Shields.into(),
    training: || OwnSection::Training.into(),
    words: Words {
        blurb: "Stamina counts down, hit points count up, and 2d10 saves stand between you and death.",

        add_guard: "Add a shield",

        features: "Features",
        add_feature: "Add a feature",
        aids: "treats",
    },
};

/// A live region that draws the first target.
fn of_sheet(view: impl Fn(&Character, &Sheet) -> Node + Send + 'static) -> Node {
    of_character(move |character| {
        character.unbound_tales().map_or_else(nothing, |sheet| view(character, sheet))
    })
}

fn boxes() -> Node {
    of_sheet(|_, sheet| {
        all(vec![
            pool_box("Stamina", &format!("{} / {}", sheet.stamina, sheet.max_stamina)),
            pool_box("Hit points", &sheet.hit_points.to_string()),
            pool_box("Temporary", &sheet.temp_stamina.to_string()),
            pool_box("Strain", &sheet.strain.to_string()),
            tick_boxes("Recoveries", sheet.recoveries, sheet.max_recoveries),
            p("note", &sheet.saves_in_words()),
        ])
    })
}
