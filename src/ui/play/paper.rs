//! A character on paper, or a blank sheet to fill in.

use leptos::prelude::*;

use super::{PaperBox, use_game_views};
use crate::form::{Control, Field, Row, Section};
use crate::games::Character;
use crate::id::EntryId;
use crate::rules::combat::Gauge;
use crate::rules::sheet::{Figure, Group};
use crate::text::join;

/// More than this many get no circles.
const MAX_CIRCLES: i64 = 24;
/// A blank sheet has this many, which is more than a new character needs.
const BLANK_CIRCLES: i64 = 9;

impl PaperBox {
    fn emptied(self) -> Self {
        let ticks = self.ticks.map(|_| Gauge { current: BLANK_CIRCLES, max: BLANK_CIRCLES });
        Self { now: String::new(), ticks, ..self }
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Line {
    pub name: String,
    pub note: String,
    pub value: String,
}

impl Line {
    fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

impl From<Row> for Line {
    fn from(row: Row) -> Self {
        Self { note: row.summary.unwrap_or_default(), ..Self::named(row.title) }
    }
}

impl From<&Figure> for Line {
    fn from(figure: &Figure) -> Self {
        let note = figure.note.clone().unwrap_or_default();
        Self { name: figure.name.clone(), note, value: figure.value.clone() }
    }
}

/// How the lines of a block are set. As text, it is a class in the stylesheet.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Arrangement {
    /// Short lines, several to a row.
    Abreast,
    Stacked,
    /// Paragraphs, which can run over a page.
    Prose,
}

struct Block {
    title: &'static str,
    arrangement: Arrangement,
    lines: Vec<Line>,
    /// How many empty lines a blank sheet has here.
    spare: usize,
}

/// The entries of these sections, and those of their fields that say anything.
pub(super) fn lines_of(character: &Character, sections: &[Section]) -> Vec<Line> {
    let mut lines = Vec::new();
    for page in sections.iter().map(|&section| character.page(section)) {
        lines.extend(page.rows.into_iter().map(Line::from));
        lines.extend(page.fields.iter().filter_map(Field::summary_line).map(Line::named));
    }
    lines
}

/// What is said of the character's identity, other than their name.
pub(super) fn identity_of(character: &Character) -> Vec<String> {
    let fields = character.page(Section::Identity).fields;
    fields.iter().skip(1).filter_map(Field::summary_line).collect()
}

/// What is in force today, to be counted on top of the numbers.
fn temporary_effects(character: &Character) -> Vec<Line> {
    let injury = character.injury().map(|note| Line { note, ..Line::named("Injury") });
    let held =
        character.glance().conditions.into_iter().zip(character.page(Section::Conditions).rows);
    let held = held.map(|(chip, row)| Line { name: chip.label, ..row.into() });
    injury.into_iter().chain(held).collect()
}

fn figure_blocks(character: &Character) -> Vec<Block> {
    let figures = character.unhindered().figures();
    let groups = figures.chunk_by(|one, next| one.group == next.group);
    let block = |figures: &[Figure]| Block {
        title: figures[0].group.into(),
        arrangement: Arrangement::Abreast,
        lines: figures.iter().map(Line::from).collect(),
        spare: if figures[0].group == Group::Skills { 3 } else { 0 },
    };
    groups.filter(|figures| figures[0].group != Group::Health).map(block).collect()
}

fn list_blocks<'a>(character: &'a Character) -> Vec<Block> {
    use Arrangement::{Abreast, Prose, Stacked};
    let (views, profile) = (use_game_views(), character.profile());
    let of = |title, arrangement, sections: &[Section], spare| Block {
        title,
        arrangement,
        lines: lines_of(character, sections),
        spare,
    };
    let prose = |title, texts: Vec<[&str; 3]>, spare| {
        let line = |[name, date, text]: [&str; 3]| Line {
            name: name.into(),
            value: date.into(),
            note: text.into(),
        };
        Block { title, arrangement: Prose, lines: texts.into_iter().map(line).collect(), spare }
    };
    let written = |texts: &[[&'a str; 3]]| {
        texts.iter().copied().filter(|[.., text]| !text.is_empty()).collect()
    };
    let past = written(&[["", "", &profile.background], ["Languages", "", &profile.languages]]);
    let journal = profile.journal.iter().map(|one| [&*one.title, &*one.date, &*one.text]);
    let growth = (views.printed_growth)(character).into_iter();
    let growth = growth.map(|(name, value)| Line { value, ..Line::named(name) }).collect();
    // The weapons that are carried are printed as attacks.
    let carried = character.attacks();
    let mut at_camp = character.page(Section::Attacks).rows;
    at_camp.retain(|row| carried.iter().all(|(id, _)| EntryId::from(*id) != row.id));
    let owned = [Section::Armour, (views.accessories)(), Section::Items, Section::Carrying];
    let mut gear = of("Gear", Abreast, &owned, 12);
    gear.lines.splice(..0, at_camp.into_iter().map(Line::from));
    vec![
        Block { title: "Growth", arrangement: Abreast, lines: growth, spare: 0 },
        of("Purse", Abreast, &[Section::Purse], 1),
        gear,
        of("Resistances", Abreast, &[Section::Defences], 3),
        of("Counters", Abreast, &[Section::Counters], 3),
        of(views.features, Stacked, &[Section::Features], 8),
        of("Your own conditions", Stacked, &[Section::OwnConditions], 0),
        of("House rules", Abreast, &[Section::HouseRules], 0),
        prose("Background", past, 3),
        prose("Notes", written(&[["", "", &profile.notes]]), 4),
        prose("Journal", journal.collect(), 8),
    ]
}

/// What a blank sheet asks first.
fn blank_identity(character: &Character) -> Block {
    let fields = character.page(Section::Identity).fields;
    let written = fields.iter().filter(|field| !matches!(field.control, Control::Switch(_)));
    let lines = written.map(|field| Line::named(field.label())).collect();
    Block { title: "Identity", arrangement: Arrangement::Abreast, lines, spare: 0 }
}

/// The blocks of a blank sheet: the names that every character has, and room to write.
fn blank_blocks(character: &Character) -> Vec<Block> {
    let mut blocks = vec![Block {
        title: "Attacks",
        arrangement: Arrangement::Stacked,
        lines: Vec::new(),
        spare: 3,
    }];
    blocks.extend(figure_blocks(character).into_iter().chain(list_blocks(character)));
    for Block { lines, spare, .. } in &mut blocks {
        let names = lines.drain(..).map(|line| Line::named(line.name));
        *lines = names.chain(vec![Line::default(); *spare]).collect();
    }
    blocks
}

#[component]
pub fn Paper(
    character: Character,
    /// Only the names of the character's figures are printed.
    #[prop(optional)]
    blank: bool,
) -> impl IntoView {
    let (mut boxes, mut notes) = (use_game_views().boxes)(&character);
    let (mut title, mut facts) = (character.game().name().to_owned(), String::new());
    let mut blocks = Vec::new();
    if blank {
        boxes = boxes.into_iter().map(PaperBox::emptied).collect();
        blocks = blank_blocks(&character);
    } else {
        let summary_line = identity_of(&character);
        facts =
            join([title].into_iter().chain(summary_line).chain(character.glance().status), " · ");
        title = character.name().into();
        notes.push("The numbers below count armour and gear, but not injury or conditions.".into());
        let (title, lines) = ("Injury and conditions now", temporary_effects(&character));
        blocks.push(Block { title, arrangement: Arrangement::Stacked, lines, spare: 0 });
        blocks.extend(figure_blocks(&character).into_iter().chain(list_blocks(&character)));
    }
    blocks.retain(|block| !block.lines.is_empty());
    let portrait = character.profile().look.portrait.as_deref().map(String::from);
    view! {
        <div class="paper" class:blank=blank>
            {portrait.map(|picture| view! { <img alt="" src=picture /> })}
            <h2 translate="no">{title}</h2>
            <p>{facts}</p>
            {blank.then(|| block_view(blank_identity(&character)))}
            <div class="boxes">
                {boxes.into_iter().map(box_view).collect_view()}
                {notes.into_iter().map(|note| view! { <p class="note">{note}</p> }).collect_view()}
            </div>
            {blocks.into_iter().map(block_view).collect_view()}
        </div>
    }
}

fn box_view(PaperBox { name, now, ticks }: PaperBox) -> impl IntoView {
    let Gauge { current, max } = ticks.filter(|ticks| ticks.max <= MAX_CIRCLES).unwrap_or_default();
    let circle = |index| {
        let is_crossed = index >= current;
        view! { <div class="tick" class:crossed=is_crossed /> }
    };
    view! {
        <div class="box" class:ticked=ticks.is_some()>
            <span class="label">{name}</span>
            <span class="note">{now}</span>
            <div class="ticks">{(0..max).map(circle).collect_view()}</div>
        </div>
    }
}

fn block_view(Block { title, arrangement, lines, .. }: Block) -> impl IntoView {
    lines_view(title.into(), arrangement, lines)
}

pub(super) fn lines_view(
    title: String,
    arrangement: Arrangement,
    lines: Vec<Line>,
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
    view! {
        <div class=format!("block {}", <&str>::from(arrangement))>
            <h3>{title}</h3>
            {lines.into_iter().map(line).collect_view()}
        </div>
    }
}
