//! Boxes to write in, on a printed sheet.

use super::widgets::{Node, div, span};

/// An empty box, with the figure as it stands beside its name.
pub fn pool_box(name: &str, now: &str) -> Node {
    div("box", vec![span("label", name), span("note", now)])
}

/// A box to cross off for each of `count`, or one to write in if there are too many.
pub fn tick_boxes(name: &str, count: i64) -> Node {
    let boxes = (0..count).take_while(|_| count <= 24).map(|_| div("tick", Vec::new())).collect();
    div(
        "box ticked",
        vec![span("label", name), span("note", &count.to_string()), div("ticks", boxes)],
    )
}
