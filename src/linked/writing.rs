//! Keeping both of two edits of one text.

use imara_diff::{Algorithm, Diff, InternedInput};

/// The fields that hold a player's own lines.
const NOTES: [&str; 3] = ["notes", "text", "background"];
/// The fields that hold one line of a player's own words.
const LINES: [&str; 14] = [
    "name",
    "title",
    "date",
    "note",
    "languages",
    "ancestry",
    "class",
    "profession",
    "money",
    "reminder",
    "descriptor",
    "conditions",
    "locks_ability",
    "reason",
];

pub(super) fn holds_notes(field: &str) -> bool {
    NOTES.contains(&field)
}

/// What one edit did at one line of the old text.
#[derive(Clone, Default)]
struct AtLine<'a> {
    inserted_before: &'a [&'a str],
    is_removed: bool,
}

/// One for each old line, and one for the end.
fn edit_by_line<'a>(old: &[&'a str], new: &'a [&'a str]) -> Vec<AtLine<'a>> {
    let mut input = InternedInput::default();
    input.update_before(old.iter().copied());
    input.update_after(new.iter().copied());
    let mut lines = vec![AtLine::default(); old.len() + 1];
    for hunk in Diff::compute(Algorithm::Myers, &input).hunks() {
        let (start, end) = (hunk.before.start as usize, hunk.before.end as usize);
        lines[start].inserted_before = &new[hunk.after.start as usize..hunk.after.end as usize];
        for line in &mut lines[start..end] {
            line.is_removed = true;
        }
    }
    lines
}

/// The text with both edits of the `old`. A line that both changed is there in both versions.
///
/// `None` unless the field holds a player's own words.
pub(super) fn keep_both(field: &str, [old, first, second]: [&str; 3]) -> Option<String> {
    let has_lines =
        holds_notes(field) || [old, first, second].iter().any(|text| text.contains('\n'));
    let between = if has_lines { "\n" } else { " / " };
    if !holds_notes(field) && !LINES.contains(&field) {
        return None;
    }
    Some(with_both_edits([old, first, second], between).trim().into())
}

/// A text that has arrived while its `earlier` self was being `typed`, with the spaces that storing had trimmed.
pub fn with_typing(earlier: &str, arrived: &str, typed: &str) -> String {
    let (is_tidied, last_line) =
        (typed.trim() == earlier, earlier.rsplit('\n').next().unwrap_or_default());
    // Otherwise the line would be there twice.
    let is_still_there = arrived.split('\n').any(|line| line == last_line);
    if is_tidied && is_still_there {
        with_both_edits([earlier, arrived, typed.trim_start()], "\n")
    } else {
        arrived.into()
    }
}

/// Where a caret belongs once its text has changed under it: in the same line, if that is still there.
/// Both places are in UTF-16 units, as a browser counts.
pub fn caret_after(old: &str, new: &str, caret: usize) -> usize {
    let length = |line: &&str| line.encode_utf16().count() + 1;
    let [old, new] = [old, new].map(|text| text.split('\n').collect::<Vec<_>>());
    let (mut column, mut start) = (caret, 0);
    for (line, edit) in old.iter().zip(edit_by_line(&old, &new)) {
        let inserted: usize = edit.inserted_before.iter().map(length).sum();
        if column < length(line) {
            return start
                + if edit.is_removed { inserted.saturating_sub(1) } else { inserted + column };
        }
        column -= length(line);
        start += inserted + if edit.is_removed { 0 } else { length(line) };
    }
    start
}

fn with_both_edits(texts: [&str; 3], between: &str) -> String {
    let [old, first, second] =
        texts.map(|text| if text.is_empty() { Vec::new() } else { text.split(between).collect() });
    let edits = edit_by_line(&old, &first).into_iter().zip(edit_by_line(&old, &second));
    let mut lines = Vec::new();
    for (index, (first, second)) in edits.enumerate() {
        lines.extend(first.inserted_before);
        if first.inserted_before != second.inserted_before {
            let is_new = |line: &&&str| line.is_empty() || !first.inserted_before.contains(line);
            lines.extend(second.inserted_before.iter().filter(is_new));
        }
        lines.extend(old.get(index).filter(|_| !first.is_removed && !second.is_removed));
    }
    lines.into_iter().copied().collect::<Vec<&str>>().join(between)
}
