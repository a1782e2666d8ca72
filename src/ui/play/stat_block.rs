//! All that a GM needs of a sheet in a fight, in one box.

use leptos::prelude::*;

use super::tile::{TileFace, TileWords};
use super::{AttributeTile, use_game_views};
use crate::encounter::Identity;
use crate::games::{Character, Tile};
use crate::id::Labelled;
use crate::rules::abilities::Subject;
use crate::rules::sheet::FigureId;
use crate::text::join;
use crate::ui::components::{
    Button, EachByIndex, Glyph, Icon, Label, LeakFreeMemo, Paragraph, Portrait,
};

/// How a sheet is shown as one combatant of an encounter.
#[derive(Clone, PartialEq)]
pub struct Seated {
    pub identity: Identity,
    /// What stands over the name, such as that they are acting.
    pub role: String,
    /// Their conditions, with those that are hidden marked so.
    pub conditions: String,
}

/// The inside of an attack's, an ability's or an item's tile.
#[component]
pub fn StatBlockTile(tile: LeakFreeMemo<Tile>) -> impl IntoView {
    let views = use_game_views();
    let face = LeakFreeMemo::new(move || TileFace::of(&tile.read(), views));
    view! {
        <TileWords face />
        <Label class="value" text=move || tile.read().value.clone() />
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
    #[prop(optional)] seated: Signal<Option<Seated>>,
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
        let descriptor = seated.get().map(|one| one.identity.descriptor.to_string());
        join(
            [
                descriptor.unwrap_or_default(),
                glance.get().defences.unwrap_or_default(),
                speed.unwrap_or_default(),
            ],
            " · ",
        )
    };
    let state = move || {
        let glance = glance.read();
        let held = || join(glance.conditions.iter().map(|chip| &chip.label), " · ");
        let conditions = seated.get().map_or_else(held, |one| one.conditions);
        join(glance.status.iter().chain([&conditions]), " · ")
    };
    let name = move || {
        seated.get().map_or_else(|| sheet.read().profile().name.clone(), |one| one.identity.name)
    };
    let emblem = move || {
        seated.get().map_or_else(|| sheet.read().profile().emblem(), |one| one.identity.emblem)
    };
    view! {
        <div class="stat-block" data-tone=move || glance.read().tone.label()>
            <div class="heading">
                <Portrait emblem />
                <div class="who">
                    <Paragraph
                        class="caption role"
                        text=move || seated.get().map(|one| one.role).unwrap_or_default()
                    />
                    <h2>
                        <Label verbatim=true text=move || name().to_string() />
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
            <EachByIndex items=move || tile.get().defence let:defence>
                <span class="defence">
                    <Glyph icon=Icon::Shield />
                    <Label class="unseen" text="defence" />
                    <Label text=move || defence.get().value />
                </span>
            </EachByIndex>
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
