//! A sheet for paper.

use leptos::prelude::*;
use mettle::games::Character;
use mettle::rules::{Control, Field, Figure, Group, Section, join};

use crate::browser::page;
use crate::ui::game::{views, with_open_views};
use crate::ui::history::top_bar;
use crate::ui::state::app;
use crate::ui::steps::of_character;
use crate::ui::widgets::{Node, all, button, div, h2, h3, main, p, region, span, when};

fn line(name: &str, note: &str, value: &str) -> Node {
    div("line", vec![span("name", name), span("note", note), span("value", value)])
}

/// Short lines stand several abreast.
fn block(title: &str, class: &str, lines: Vec<Node>) -> Node {
    when(!lines.is_empty(), || div(&format!("block {class}"), vec![h3(title), all(lines)]))
}

/// A field in words, or nothing if it is empty or off.
fn said(field: &Field) -> Option<String> {
    match &field.control {
        Control::Switch(on) => on.then(|| format!("✓ {}", field.label())),
        Control::Number { value: Some(0), .. } | Control::Choice { picked: 0, .. } => None,
        control => Some(format!("{} {}", field.label(), control.reading()?)),
    }
}

fn section(character: &Character, title: &str, sections: &[Section]) -> Node {
    let mut lines = Vec::new();
    for page in sections.iter().map(|&section| character.page(section)) {
        lines.extend(
            page.rows
                .iter()
                .map(|row| line(&row.title, row.summary.as_deref().unwrap_or_default(), "")),
        );
        let fields = page.fields.iter().filter_map(said);
        lines.extend(fields.map(|text| line(&text, "", "")));
    }
    let in_prose = matches!(sections, [Section::Features | Section::OwnConditions]);
    block(title, if in_prose { "" } else { "abreast" }, lines)
}

/// What is in force today, to be counted on top of the figures.
fn passing(character: &Character) -> Node {
    let injury = character.injury();
    let rows = character.page(Section::Conditions).rows;
    let held = character.glance().conditions.into_iter().zip(rows);
    let held =
        held.map(|(chip, row)| line(&chip.label, row.summary.as_deref().unwrap_or_default(), ""));
    let lines = injury.map(|injury| line("Injury", &injury, "")).into_iter().chain(held);
    block("Injury and conditions now", "", lines.collect())
}

fn blocks(character: &Character) -> Node {
    let (figures, views) = (character.unhindered().figures(), views(character.game()));
    let group = |figures: &[Figure]| {
        let lines = figures
            .iter()
            .map(|figure| {
                line(&figure.name, figure.note.as_deref().unwrap_or_default(), &figure.value)
            })
            .collect();
        block(figures[0].group.into(), "abreast", lines)
    };
    let groups = figures
        .chunk_by(|a, b| a.group == b.group)
        .filter(|figures| figures[0].group != Group::Health);
    let sections = [
        ("Gear", &[Section::Armour, (views.guards)(), Section::Items, Section::Carrying][..]),
        ("Against damage", &[Section::Defences]),
        ("Counters", &[Section::Counters]),
        (views.words.features, &[Section::Features]),
        ("Your own conditions", &[Section::OwnConditions]),
        ("House rules", &[Section::HouseRules]),
    ];
    let sections = sections.map(|(title, sections)| section(character, title, sections));
    let notes = div("notes", vec![h3("Notes"), p("", &character.profile().notes)]);
    let note = p("note", "The figures below count armour and gear, but not injury or conditions.");
    all(vec![passing(character), note, all(groups.map(group).chain(sections).collect()), notes])
}

pub fn paper() -> Node {
    let head = of_character(|character| {
        let identity = character.page(Section::Identity).fields;
        let facts = identity.iter().skip(1).filter_map(said);
        let facts = [character.game().name().into()]
            .into_iter()
            .chain(facts)
            .chain(character.glance().status);
        all(vec![h2(character.name()), p("", &join(facts, " · "))])
    });
    div(
        "paper",
        vec![
            head,
            div("boxes", vec![with_open_views(|views| (views.boxes)())]),
            of_character(blocks),
        ],
    )
}

pub fn print() -> Node {
    let print = button("Print or save as PDF", page::print).class("primary wide").view();
    main(
        "screen",
        vec![
            top_bar(&app().screen.get(), "Print"),
            region("scroll page wide-page", "Printed sheet", vec![print, paper()]),
        ],
    )
}
