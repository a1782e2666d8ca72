//! A sheet for paper.

use leptos::prelude::*;
use mettle::games::Character;
use mettle::rules::{Control, Field, Figure, Profile, Section, join};

use crate::browser::page;
use crate::ui::game::open_views;
use crate::ui::history::top_bar;
use crate::ui::state::app;
use crate::ui::steps::of_character;
use crate::ui::widgets::{Node, all, button, div, h2, h3, main, p, region, span, when};

fn line(name: &str, note: &str, value: &str) -> Node {
    div("line", vec![span("name", name), span("note", note), span("value", value)])
}

fn block(title: &str, lines: Vec<Node>) -> Node {
    when(!lines.is_empty(), || {
        div(if lines.len() < 12 { "block short" } else { "block" }, vec![h3(title), all(lines)])
    })
}

/// A field in words, or nothing if it is empty or off.
fn said(field: &Field) -> String {
    match field.value.as_str() {
        "" | "0" | "off" => String::new(),
        _ if field.control == Control::Switch => format!("✓ {}", field.key.label),
        value => format!("{} {value}", field.key.label),
    }
}

fn section(character: &Character, title: &str, sections: &[Section]) -> Node {
    let mut lines = Vec::new();
    for page in sections.iter().map(|&section| character.page(section)) {
        lines.extend(page.rows.iter().map(|row| line(&row.title, &row.summary, "")));
        let fields =
            page.fields.iter().filter(|field| field.key.label != Profile::DYING_RULES).map(said);
        lines.extend(fields.filter(|text| !text.is_empty()).map(|text| line(&text, "", "")));
    }
    block(title, lines)
}

fn blocks(character: &Character) -> Node {
    let (figures, words) = (character.figures(), &open_views().words);
    let group = |figures: &[Figure]| {
        block(figures[0].group, figures.iter().map(|f| line(&f.name, &f.note, &f.value)).collect())
    };
    let groups =
        figures.chunk_by(|a, b| a.group == b.group).filter(|figures| figures[0].group != "Health");
    let sections = [
        ("Gear", &[Section::Armour, Section::Guards, Section::Items, Section::Carrying][..]),
        ("Against damage", &[Section::Defences]),
        ("Conditions", &[Section::Conditions]),
        ("Counters", &[Section::Counters]),
        (words.features, &[Section::Features]),
        ("House rules", &[Section::HouseRules]),
    ];
    let sections = sections.map(|(title, sections)| section(character, title, sections));
    let notes = div("notes", vec![h3("Notes"), p("", &character.profile().notes)]);
    let note = p("note", "Each figure is as it stands now, after injury, armour and conditions.");
    all(vec![note, div("blocks", groups.map(group).chain(sections).collect()), notes])
}

pub fn print() -> Node {
    let head = of_character(|character| {
        let identity = character.page(Section::Identity).fields;
        let facts = identity.iter().skip(1).map(said);
        let facts = [character.game().name().into()]
            .into_iter()
            .chain(facts)
            .chain([character.glance().status]);
        all(vec![h2(character.name()), p("", &join(facts, " · "))])
    });
    let paper =
        div("paper", vec![head, div("boxes", vec![(open_views().boxes)()]), of_character(blocks)]);
    let print = button("Print or save as PDF", page::print).class("primary wide").view();
    main(
        "screen",
        vec![
            top_bar(&app().screen.get(), "Print"),
            region("scroll page wide-page", "Printed sheet", vec![print, paper]),
        ],
    )
}
