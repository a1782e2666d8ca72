//! A character or a table in one row.

use mettle::play::Content;
use mettle::rules::{Glance, count, join};
use mettle::save::Document;

use super::history::round_name;
use super::widgets::{Node, all, bar, div, pips, span};
use crate::browser::clock;

/// A name over its details, and whatever stands at the right.
pub fn row(name: &str, mark: &str, details: &str, right: Node) -> Node {
    let title = div("title", vec![span("name", name), span("mark", mark)]);
    all(vec![div("who", vec![title, span("hint", details)]), right])
}

pub fn health(glance: &Glance) -> Node {
    let gauge = match &glance.countdown {
        Some(countdown) => pips(countdown.current, countdown.max),
        None => all(vec![
            span("amount", &format!("{} / {}", glance.health.current, glance.health.max)),
            bar(glance.health.current, glance.health.max),
        ]),
    };
    div(
        &join(["health", glance.tone.into()], " "),
        vec![
            div("gauge", vec![gauge]),
            span("state", glance.status.as_deref().unwrap_or_default()),
        ],
    )
}

pub fn conditions(glance: &Glance) -> String {
    join(glance.conditions.iter().map(|chip| &chip.label), ", ")
}

pub fn copy_date(copied: Option<i64>) -> String {
    copied.map(|time| format!("copy of {}", clock::day(time))).unwrap_or_default()
}

pub fn summary(document: &Document) -> Node {
    let (details, right) = match &document.record.content {
        Content::Character(character) => {
            let glance = character.glance();
            (conditions(&glance), health(&glance))
        }
        Content::Table(table) => {
            (count(table.seats.len() as i64, "combatant"), span("hint", &round_name(table.round)))
        }
    };
    let details =
        join([document.record.content.game().name(), &details, &copy_date(document.copied)], " · ");
    row(document.record.content.name(), "", &details, right)
}
