//! From text to statements. Nothing here depends on which game the block is for.

mod amounts;
mod chat;
mod counts;
mod cursor;
mod deeds;
mod figures;
mod lines;
mod lists;
mod parts;
mod statements;
mod tables;
mod words;
mod wraps;

use self::statements::{Topic, heading_kind};
use super::facts::Statement;

/// All that a text says, in order.
pub fn statements(text: &str) -> Vec<Statement> {
    let (mut all, mut topic) = (Vec::<Statement>::new(), Topic::Anything);
    let (mut is_after_gap, mut is_under_heading) = (false, false);
    for line in wraps::unwrapped(&tables::unfolded(lines::lines(text))) {
        if let Some(next) = heading_kind(&line.text) {
            (topic, is_under_heading) = (next, true);
            continue;
        }
        // Markdown puts a blank line under a heading, and between the abilities below it.
        let is_gap = line.is_after_gap && !std::mem::take(&mut is_under_heading);
        if line.is_heading || is_gap && topic != Topic::Abilities {
            topic = Topic::Anything;
        }
        (is_after_gap, is_under_heading) = (is_after_gap || is_gap, false);
        for statement in statements::statements(&line, topic) {
            if topic == Topic::Abilities && statement.stat().is_some() {
                topic = Topic::Anything;
            }
            let is_after_gap = std::mem::take(&mut is_after_gap);
            all.push(Statement { is_after_gap, place: all.len(), ..statement });
        }
    }
    all
}
