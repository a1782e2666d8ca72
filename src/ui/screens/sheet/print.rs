//! A sheet for paper.

use leptos::prelude::*;
use mettle::games::Character;
use mettle::rules::{Field, Figure, Group, Row, Section, join};

use crate::browser::page;
use crate::ui::common::PlainScreen;
use crate::ui::components::{Button, Keyed};
use crate::ui::play::use_game_views;
use crate::ui::route::Route;
use crate::ui::state::Session;

#[derive(Default)]
struct Line {
    name: String,
    note: String,
    value: String,
}

impl From<Row> for Line {
    fn from(row: Row) -> Self {
        Self { name: row.title, note: row.summary.unwrap_or_default(), value: String::new() }
    }
}

impl From<&Figure> for Line {
    fn from(figure: &Figure) -> Self {
        Self {
            name: figure.name.clone(),
            note: figure.note.clone().unwrap_or_default(),
            value: figure.value.clone(),
        }
    }
}

/// The entries of these sections, and those of their fields that say anything.
fn lines_of(character: &Character, sections: &[Section]) -> Vec<Line> {
    let mut lines = Vec::new();
    for page in sections.iter().map(|&section| character.page(section)) {
        lines.extend(page.rows.into_iter().map(Line::from));
        lines.extend(
            page.fields
                .iter()
                .filter_map(Field::stated)
                .map(|name| Line { name, ..Line::default() }),
        );
    }
    lines
}

/// What is in force today, to be counted on top of the numbers.
fn passing(character: &Character) -> Vec<Line> {
    let injury =
        character.injury().map(|note| Line { name: "Injury".into(), note, ..Line::default() });
    let held =
        character.glance().conditions.into_iter().zip(character.page(Section::Conditions).rows);
    injury
        .into_iter()
        .chain(held.map(|(chip, row)| Line { name: chip.label, ..row.into() }))
        .collect()
}

#[component]
pub fn PrintScreen() -> impl IntoView {
    let up = expect_context::<Route>().screen.get_untracked();
    view! {
        <PlainScreen title="Print" class="printing" up>
            <Button class="primary" label="Print or save as PDF" on_press=page::print />
            <Paper />
        </PlainScreen>
    }
}

#[component]
pub fn Paper() -> impl IntoView {
    let session = expect_context::<Session>();
    let sheet =
        |character: Option<Character>| character.map(|character| view! { <Sheet character /> });
    view! {
        <Keyed
            value=move || session.character(|character| Some(character.clone()))
            children=sheet
        />
    }
}

#[component]
fn Sheet(character: Character) -> impl IntoView {
    let views = use_game_views();
    let identity = character.page(Section::Identity).fields;
    let facts = identity.iter().skip(1).filter_map(Field::stated);
    let facts = join(
        [character.game().name().into()].into_iter().chain(facts).chain(character.glance().status),
        " · ",
    );
    let portrait = character
        .profile()
        .look
        .portrait
        .as_deref()
        .map(|picture| view! { <img alt="" src=picture.to_owned() /> });

    let figures = character.unhindered().figures();
    let groups = figures
        .chunk_by(|one, next| one.group == next.group)
        .filter(|figures| figures[0].group != Group::Health);
    let group = |figures: &[Figure]| {
        view! {
            <Block
                title=figures[0].group.into()
                lines=figures.iter().map(Line::from).collect()
                abreast=true
            />
        }
    };
    let lines = |sections: &[Section]| lines_of(&character, sections);
    view! {
        <div class="paper">
            {portrait} <h2 translate="no">{character.name().to_owned()}</h2> <p>{facts}</p>
            <div class="boxes">{(views.boxes)()}</div>
            <Block title="Injury and conditions now" lines=passing(&character) />
            <p class="note">
                "The numbers below count armour and gear, but not injury or conditions."
            </p> {groups.map(group).collect_view()}
            <Block
                title="Gear"
                lines=lines(&[Section::Armour, (views.guards)(), Section::Items, Section::Carrying])
                abreast=true
            /> <Block title="Resistances" lines=lines(&[Section::Defences]) abreast=true />
            <Block title="Counters" lines=lines(&[Section::Counters]) abreast=true />
            <Block title=views.features lines=lines(&[Section::Features]) />
            <Block title="Your own conditions" lines=lines(&[Section::OwnConditions]) />
            <Block title="House rules" lines=lines(&[Section::HouseRules]) abreast=true />
            <div class="notes">
                <h3>"Notes"</h3>
                <p>{character.profile().notes.to_string()}</p>
            </div>
        </div>
    }
}

#[component]
fn Block(
    title: &'static str,
    lines: Vec<Line>,
    /// Short lines stand several abreast.
    #[prop(optional)]
    abreast: bool,
) -> impl IntoView {
    let line = |Line { name, note, value }| {
        view! {
            <div class="line">
                <span class="name">{name}</span>
                <span class="note">{note}</span>
                <span class="value">{value}</span>
            </div>
        }
    };
    (!lines.is_empty()).then(|| {
        view! {
            <div class="block" class:abreast=abreast>
                <h3>{title}</h3>
                {lines.into_iter().map(line).collect_view()}
            </div>
        }
    })
}
