//! All that a GM needs of a sheet in a fight, in one box.

use leptos::prelude::*;

use super::powers::power_icon;
use super::{AttributeTile, GameViews, use_game_views};
use crate::games::Character;
use crate::id::Labelled;
use crate::rules::abilities::{Subject, Usable};
use crate::rules::sheet::{Figure, FigureId};
use crate::text::join;
use crate::ui::components::{
    Button, EachByIndex, Glyph, Icon, Label, LeakFreeMemo, Paragraph, Portrait, ShowLet,
};

/// An attack, an ability or an item, as a stat block shows it.
#[derive(Clone, PartialEq)]
pub struct UsableTile {
    pub usable: Usable,
    pub icon: Icon,
    pub name: String,
    pub note: String,
    /// What it rolls, for an attack.
    pub value: String,
    pub takes_targets: bool,
}

impl UsableTile {
    /// The attacks among the sheet's `figures`, and then its abilities and items.
    pub fn all(sheet: &Character, figures: &[Figure], views: &GameViews) -> Vec<Self> {
        let mut tiles = Vec::new();
        for figure in figures {
            let Some(Subject::Use(usable)) = figure.subject() else { continue };
            tiles.push(Self {
                usable,
                icon: figure.damage_type.as_ref().map_or(Icon::Sword, views.damage_icon),
                name: figure.name.clone(),
                note: figure.note.clone().unwrap_or_default(),
                value: figure.value.clone(),
                takes_targets: true,
            });
        }
        for power in sheet.powers() {
            tiles.push(Self {
                usable: power.usable,
                icon: power_icon(&power),
                takes_targets: power.effect.is_some(),
                name: power.name,
                note: power.note,
                value: "Use".into(),
            });
        }
        tiles
    }
}

/// The inside of a tile.
#[component]
pub fn UsableTileContent(tile: LeakFreeMemo<UsableTile>) -> impl IntoView {
    view! {
        <Glyph icon=move || tile.read().icon />
        <span class="words">
            <Label class="label" verbatim=true text=move || tile.get().name />
            <Label class="note" text=move || tile.get().note />
        </span>
        <Label class="value" text=move || tile.get().value />
    }
}

/// What the sheet says in words: each ability's text, and its notes.
fn notes_of(sheet: &Character) -> String {
    let profile = sheet.profile();
    let abilities =
        profile.abilities.iter().filter(|one| !one.text.is_empty() || one.power.is_none());
    let lines = abilities.map(|ability| join([&ability.name, &ability.text], ": "));
    join(lines.chain([profile.notes.to_string()]), "\n")
}

#[component]
pub fn StatBlock(
    sheet: LeakFreeMemo<Character>,
    /// What a tap on an attribute does.
    #[prop(optional)]
    on_roll: Option<Callback<Subject>>,
    /// What stands under the attributes: the attacks and abilities.
    children: Children,
) -> impl IntoView {
    let views = use_game_views();
    let figures = LeakFreeMemo::new(move || sheet.read().figures());
    let glance = LeakFreeMemo::new(move || sheet.read().glance());
    let traits = move || {
        let figures = figures.read();
        let speed = figures.iter().find(|figure| figure.id == FigureId::Stat((views.speed)()));
        let speed = speed.map(|speed| format!("{} {}", speed.name, speed.value));
        join([glance.get().defences.unwrap_or_default(), speed.unwrap_or_default()], " · ")
    };
    let state = move || {
        let glance = glance.read();
        join(glance.status.iter().chain(glance.conditions.iter().map(|chip| &chip.label)), " · ")
    };
    view! {
        <div class="stat-block" data-tone=move || glance.read().tone.label()>
            <div class="heading">
                <Portrait emblem=move || sheet.read().profile().emblem() />
                <div class="who">
                    <h2>
                        <Label verbatim=true text=move || sheet.read().name().to_owned() />
                    </h2>
                    <Paragraph class="hint" text=traits />
                </div>
                <p class="left">
                    <Label class="big" text=move || glance.read().health.current.to_string() />
                    <Label text=move || {
                        format!(" / {} {}", glance.read().health.max, views.health)
                    } />
                </p>
            </div>
            <Paragraph class="state" text=state />
            <ul class="stats" aria-label="Attributes">
                <EachByIndex items=move || (views.attribute_tiles)(&figures.read()) let:tile>
                    <li>{attribute(tile, on_roll)}</li>
                </EachByIndex>
            </ul>
            {children()}
            <Paragraph class="lore hint" text=move || notes_of(&sheet.read()) />
        </div>
    }
}

fn attribute(tile: LeakFreeMemo<AttributeTile>, on_roll: Option<Callback<Subject>>) -> AnyView {
    let figures = view! {
        <Label class="caption" text=move || tile.get().score.name />
        <span>
            <Label class="label" text=move || tile.get().score.value />
            <ShowLet some=move || tile.get().defence let:defence>
                <span class="defence">
                    <Glyph icon=Icon::Shield />
                    <Label class="unseen" text="defence" />
                    <Label text=defence.value />
                </span>
            </ShowLet>
        </span>
    };
    let Some(on_roll) = on_roll else { return figures.into_any() };
    let roll = move || {
        let tile = tile.read();
        if let Some(subject) = tile.save.as_ref().unwrap_or(&tile.score).subject() {
            on_roll.run(subject);
        }
    };
    view! {
        <Button class="quiet" on_press=roll>
            {figures}
        </Button>
    }
    .into_any()
}
