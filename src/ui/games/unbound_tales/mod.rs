//! The views that only Unbound Tales has.

mod growth;
mod pad;
mod rest;
mod turn;
mod vitals;

use leptos::prelude::*;
use strum::VariantArray;

use self::growth::Growth;
use self::pad::HealingSwitches;
use self::rest::Rests;
use self::turn::{ConditionWays, SurvivalSave, WayOut, is_injured_at_peace};
use self::vitals::Vitals;
use crate::games::Character;
use crate::games::unbound_tales::{Action, Attribute, BuiltInType, Field, OwnSection, Sheet, Stat};
use crate::id::Labelled;
use crate::rules::abilities::Subject;
use crate::rules::combat::DamageType;
use crate::rules::sheet::{Figure, FigureId};
use crate::ui::components::{Card, Icon};
use crate::ui::play::{AttributeTile, GameViews, PaperBox};
use crate::ui::state::Session;

pub static VIEWS: GameViews = GameViews {
    blurb: "Stamina counts down, hit points count up, and 2d10 saves stand between you and death.",
    health: "Stamina",
    aids: "treats",
    features: "Spells and features",
    add_feature: "Add a spell or feature",
    accessories: || OwnSection::Shields.into(),
    add_accessory: "Add a shield",
    training: || OwnSection::Training.into(),
    skill_level: || Field::Ranks.into(),
    favour: || (Field::Favour.into(), "Slight"),
    miss: Some(|attack| Action::Missed(attack).into()),
    speed: || Stat::Speed.into(),
    damage_icon,
    attribute_tiles,
    vitals: || view! { <Vitals /> }.into_any(),
    way_out: || view! { <WayOut /> }.into_any(),
    rests: || view! { <Rests /> }.into_any(),
    rarer_steps: || view! { <SurvivalSave /> }.into_any(),
    has_rarer_steps: is_injured_at_peace,
    tiles: || ().into_any(),
    resources: || ().into_any(),
    condition_ways: |id| view! { <ConditionWays id /> }.into_any(),
    pad_extras: || view! { <HealingSwitches /> }.into_any(),
    in_encounter: || ().into_any(),
    growth: || {
        view! {
            <Card title="Growth">
                <Growth />
            </Card>
        }
        .into_any()
    },
    victory: Some("Victory"),
    after_battle: "Survival saves",
    boxes,
    printed_growth,
};

/// Reads the first target's sheet. With none, it gives `T::default()`.
fn sheet<T: Default>(session: Session, read: impl FnOnce(&Sheet) -> T) -> T {
    session.character(|character| character.unbound_tales().map(read).unwrap_or_default())
}

fn damage_icon(damage_type: &DamageType) -> Icon {
    match BuiltInType::named(damage_type.as_str()) {
        Some(BuiltInType::Blunt | BuiltInType::Kinetic) => Icon::Hammer,
        Some(BuiltInType::Impaling) => Icon::Arrow,
        Some(BuiltInType::Slashing) => Icon::Slash,
        Some(BuiltInType::Heat) => Icon::Flame,
        Some(BuiltInType::Cold) => Icon::Snow,
        Some(BuiltInType::Acid) => Icon::Drop,
        Some(BuiltInType::Entropic | BuiltInType::Vital) => Icon::Skull,
        Some(BuiltInType::Lightning) => Icon::Bolt,
        Some(BuiltInType::Mental) => Icon::Eye,
        Some(BuiltInType::Poison) => Icon::Flask,
        Some(BuiltInType::Thunder) => Icon::Waves,
        None => Icon::Star,
    }
}

fn attribute_tiles(figures: &[Figure]) -> Vec<AttributeTile> {
    let figure = |id| figures.iter().find(|figure| figure.id == id).cloned();
    let tile = |&attribute: &Attribute| {
        Some(AttributeTile {
            score: figure(FigureId::StatOf(Stat::Score.into(), attribute.into()))?,
            save: figure(FigureId::Roll(Subject::Attribute(attribute.into()))),
            defence: figure(FigureId::StatOf(Stat::Defence.into(), attribute.into())),
        })
    };
    Attribute::VARIANTS.iter().filter_map(tile).collect()
}

fn boxes(character: &Character) -> (Vec<PaperBox>, Vec<String>) {
    let Some(sheet) = character.unbound_tales() else { return Default::default() };
    let boxes = vec![
        PaperBox::new("Stamina", format!("{} / {}", sheet.stamina, sheet.max_stamina)),
        PaperBox::new("Hit points", sheet.hit_points.to_string()),
        PaperBox::new("Temporary", sheet.temp_stamina.to_string()),
        PaperBox::new("Strain", sheet.strain.to_string()),
        PaperBox::ticked("Recoveries", sheet.recoveries, sheet.max_recoveries),
    ];
    (boxes, vec![sheet.saves_in_words()])
}

fn printed_growth(character: &Character) -> Vec<(String, String)> {
    let Some(sheet) = character.unbound_tales() else { return Vec::new() };
    let mut lines = vec![
        ("Victories".into(), sheet.growth.victories.to_string()),
        ("Milestones".into(), sheet.growth.milestones.to_string()),
    ];
    for upgrade in sheet.checklist() {
        let tick = if upgrade.bought { '☑' } else { '☐' };
        lines.push((format!("{tick} {}", upgrade.kind.label()), String::new()));
    }
    lines
}
