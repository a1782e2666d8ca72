//! Boxes to write in, on a printed sheet.

use super::widgets::{Node, div, span};

/// An empty box, with the figure as it stands beside its name.
pub fn pool_box(name: &str, now: &str) -> Node {
    div("box", vec![span("label", name), span("note", now)])
}

/// A circle for each of `count`, with all but those `left` crossed off. Too many get none.
pub fn tick_boxes(name: &str, left: i64, count: i64) -> Node {
    let circle = |place| div(if place < left { "tick" } else { "tick crossed" }, Vec::new());
    let circles = (0..count).take_while(|_| count <= 24).map(circle).collect();
    let note = format!("{left} of {count} left");
    div("box ticked", vec![span("label", name), span("note", &note), div("ticks", circles)])
}
