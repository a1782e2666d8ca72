//! Numbers as pictures. Each stands beside its number, so screen readers skip it.

use leptos::prelude::*;

use super::Node;
use mettle::dice::signed;
use mettle::rules::{Ledger, join};

use super::{div, span};

/// More ticks than this are drawn as one arc, and not at all as pips.
const MOST_SEGMENTS: i64 = 24;

pub fn bar(current: i64, max: i64) -> Node {
    let width = format!("{}%", current * 100 / max.max(1));
    view! { <svg class="bar" aria-hidden="true"><rect width=width height="100%" rx="4" /></svg> }
        .into_any()
        .into()
}

pub fn clock(ticks: i64, size: i64) -> Node {
    // A path of length 1,000, cut into a dash and a gap for each tick.
    let dashes = |lit: i64| match size {
        ..=MOST_SEGMENTS => format!("{} 22 ", 1_000 / size - 22).repeat(lit as usize) + "0 1000",
        _ => format!("{} 1000", lit * 1_000 / size),
    };
    let ring = |class: &'static str, lit| {
        view! { <circle class=class cx="50" cy="50" r="42" pathLength="1000" stroke-dasharray=dashes(lit) /> }
    };
    let face = view! { <svg viewBox="0 0 100 100" aria-hidden="true">{ring("spent", size)}{ring("left", ticks)}</svg> };
    div("clock", vec![face.into_any().into(), span("big", &ticks.to_string())])
}

/// A small clock for a row, with its words for screen readers.
pub fn pips(ticks: i64, size: i64) -> Node {
    let words = format!("{ticks} of {size} ticks");
    if size > MOST_SEGMENTS / 2 {
        return span("", &words);
    }
    let pips = (0..size).map(|tick| div(if tick < ticks { "pip left" } else { "pip" }, Vec::new()));
    div("pips", pips.chain([span("unseen", &words)]).collect())
}

/// Each term's label and figure. Only those after the first have a sign.
fn terms(ledger: &Ledger) -> impl Iterator<Item = (&str, String)> {
    ledger.terms.iter().enumerate().map(|(place, (label, value))| {
        (label.as_str(), if place == 0 && *value >= 0 { value.to_string() } else { signed(*value) })
    })
}

fn total(ledger: &Ledger) -> Node {
    span("sum", &ledger.total().to_string().replace('-', "−"))
}

pub fn ledger(ledger: &Ledger) -> Node {
    let lines =
        terms(ledger).map(|(label, value)| div("term", vec![span("", label), span("", &value)]));
    div(
        "ledger",
        lines.chain([div("term total", vec![span("", ledger.title), total(ledger)])]).collect(),
    )
}

/// A whole ledger in one line.
pub fn ledger_line(ledger: &Ledger) -> Node {
    let terms = join(terms(ledger).map(|(label, value)| format!("{label} {value}")), ", ");
    div("term", vec![span("", ledger.title), span("terms", &terms), total(ledger)])
}
