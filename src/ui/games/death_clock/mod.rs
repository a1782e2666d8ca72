//! The views that only Death Clock has.

mod actions;
mod rest;
mod stabilize;
mod turn;
mod vitals;

use leptos::prelude::*;
use strum::VariantArray;

use self::actions::{PadHint, RarerSteps, Resources, RunTile, has_rarer_steps};
use self::rest::Rest;
use self::turn::{ConditionWays, WayOut, WhileWounded};
use self::vitals::Vitals;
use crate::games::Character;
use crate::games::death_clock::{BuiltInType, Field, OwnSection, Pool, Sheet, Stat};
use crate::id::Labelled;
use crate::rules::combat::DamageType;
use crate::rules::sheet::{Figure, Group};
use crate::ui::components::Icon;
use crate::ui::play::{AttributeTile, GameViews, PaperBox};
use crate::ui::state::Session;

pub static VIEWS: GameViews = GameViews {
    blurb: "Roll under your skill and over armour. At 0 HP a clock ticks until an ally saves you.",
    health: "HP",
    aids: "stabilizes",
    features: "Abilities",
    add_feature: "Add an ability",
    accessories: || OwnSection::Helmets.into(),
    add_accessory: "Add a helmet",
    training: || OwnSection::Talents.into(),
    skill_level: || Field::Level.into(),
    favour: || (Field::Favor.into(), "Disfavor"),
    miss: None,
    speed: || Stat::Movement.into(),
    damage_icon,
    attribute_tiles,
    vitals: || view! { <Vitals /> }.into_any(),
    way_out: || view! { <WayOut /> }.into_any(),
    rests: || view! { <Rest /> }.into_any(),
    rarer_steps: || view! { <RarerSteps /> }.into_any(),
    has_rarer_steps,
    tiles: || view! { <RunTile /> }.into_any(),
    resources: || view! { <Resources /> }.into_any(),
    condition_ways: |id| view! { <ConditionWays id /> }.into_any(),
    pad_extras: || view! { <PadHint /> }.into_any(),
    in_encounter: || view! { <WhileWounded /> }.into_any(),
    growth: || ().into_any(),
    victory: None,
    after_battle: "Running clocks",
    boxes,
    printed_growth: |_| Vec::new(),
};

/// Reads the first target's sheet. With none, it gives `T::default()`.
fn sheet<T: Default>(session: Session, read: impl FnOnce(&Sheet) -> T) -> T {
    session.character(|character| character.death_clock().map(read).unwrap_or_default())
}

fn damage_icon(damage_type: &DamageType) -> Icon {
    match BuiltInType::named(damage_type.as_str()) {
        Some(BuiltInType::Slashing) => Icon::Slash,
        Some(BuiltInType::Piercing) => Icon::Arrow,
        Some(BuiltInType::Bludgeoning) => Icon::Hammer,
        Some(BuiltInType::Fire) => Icon::Flame,
        None => Icon::Star,
    }
}

fn attribute_tiles(figures: &[Figure]) -> Vec<AttributeTile> {
    let tile = |score: &Figure| AttributeTile { score: score.clone(), save: None, defence: None };
    figures.iter().filter(|figure| figure.group == Group::Attributes).map(tile).collect()
}

fn boxes(character: &Character) -> (Vec<PaperBox>, Vec<String>) {
    let Some(sheet) = character.death_clock() else { return Default::default() };
    let pool = |&pool: &Pool| {
        PaperBox::new(pool.label(), format!("{} / {}", sheet.current(pool), sheet.max(pool)))
    };
    let clock = PaperBox::ticked("Death Clock", sheet.ticks_remaining(), sheet.clock_size());
    (Pool::VARIANTS.iter().map(pool).chain([clock]).collect(), vec![Sheet::costs_in_words()])
}
