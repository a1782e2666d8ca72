//! The views that only Death Clock has.

mod more;
mod pad;
mod play;
mod stabilize;
mod trade;

use mettle::games::Character;
use mettle::games::death_clock::{OwnSection, Pool, Sheet};
use mettle::rules::Labelled;
use strum::VariantArray;

use super::game_views::{GameViews, Words};
use super::paper::{pool_box, tick_boxes};
use super::steps::of_character;
use super::widgets::{Node, all, nothing, p};

pub const VIEWS: GameViews = GameViews {
    pad: pad::VIEWS,
    play: play::play,
    at_table: play::at_table,
    gear: more::helmets,
    boxes,
    guards: || OwnSection::Helmets.into(),
    training: || OwnSection::Talents.into(),
    words: Words {
        blurb: "Roll under your skill and over armour. At 0 HP a clock ticks until an ally saves you.",

        add_guard: "Add a helmet",

        features: "Abilities",
        add_feature: "Add an ability",
        aids: "stabilizes",
    },
};

/// A live region that draws the first target.
fn of_sheet(view: impl Fn(&Character, &Sheet) -> Node + Send + 'static) -> Node {
    of_character(move |character| {
        character.death_clock().map_or_else(nothing, |sheet| view(character, sheet))
    })
}

fn boxes() -> Node {
    of_sheet(|_, sheet| {
        let pools = Pool::VARIANTS.iter().map(|&pool| {
            pool_box(pool.label(), &format!("{} / {}", sheet.current(pool), sheet.max(pool)))
        });
        let costs = p("note", &Sheet::costs_in_words());
        let clock = tick_boxes("Death Clock", sheet.ticks_in_hand(), sheet.clock_size());
        all(pools.chain([clock, costs]).collect())
    })
}
