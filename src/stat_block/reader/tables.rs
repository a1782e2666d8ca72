//! Turns each row of a table into a line that names its values.

use super::cursor::{Cursor, tokens};
use super::lines::Line;
use super::{figures, words};
use crate::text::join;

const NAME_COLUMNS: [&str; 5] = ["name", "foe", "monster", "creature", "enemy"];
const OTHER_COLUMNS: [&str; 8] =
    ["armour", "armor", "ar", "attack", "weapon", "bonus", "to hit", "damage"];

fn cells(text: &str) -> Vec<&str> {
    let divider = if text.contains('|') { '|' } else { '\t' };
    text.trim_matches('|').split(divider).map(str::trim).collect()
}

/// The pieces that `take` finds one after another, if they make up the whole text.
fn all_of(text: &str, take: fn(&mut Cursor) -> bool) -> Option<Vec<String>> {
    let tokens = tokens(text);
    let (mut cursor, mut found) = (Cursor::new(text, &tokens), Vec::new());
    while !cursor.is_done() {
        let start = cursor;
        take(&mut cursor).then(|| found.push(cursor.since(start).to_owned()))?;
        cursor.mark(",/|");
    }
    Some(found)
}

fn stats(text: &str) -> Option<Vec<String>> {
    all_of(text.trim_matches('|'), |cursor| words::stat(cursor).is_some())
}

fn values(text: &str) -> Option<Vec<String>> {
    all_of(text.trim_matches('|'), |cursor| figures::value(cursor).is_some())
}

/// The label of each column, if the line is the header of a table.
fn header(text: &str) -> Option<Vec<String>> {
    if let Some(stats) = stats(text) {
        return Some(stats);
    }
    let cells = cells(text);
    let is_among = |cell: &str, list: &[&str]| list.contains(&cell.to_lowercase().as_str());
    let is_stat = |cell: &str| !cell.is_empty() && stats(cell).is_some();
    let is_known = |cell: &str| {
        is_stat(cell) || is_among(cell, &NAME_COLUMNS) || is_among(cell, &OTHER_COLUMNS)
    };
    let known = cells.iter().filter(|cell| is_known(cell)).count();
    let lists_foes = cells.iter().any(|cell| is_stat(cell));
    let label = |cell: &&str| match *cell {
        cell if is_among(cell, &NAME_COLUMNS) => {
            if lists_foes { "Monster" } else { "Attack" }.into()
        }
        cell => cell.to_owned(),
    };
    (known >= 2 && !text.contains(char::is_numeric)).then(|| cells.iter().map(label).collect())
}

/// The row with each value after its label, if it has a value for each.
fn labelled(labels: &[String], row: &str) -> Option<String> {
    let fits = |cells: &Vec<String>| cells.len() == labels.len();
    let divided = || cells(row).into_iter().map(String::from).collect();
    let is_row = labels.len() > 1 && row.contains(char::is_numeric);
    let cells = values(row).filter(fits).or(is_row.then(divided).filter(fits))?;
    let is_filled = |(_, cell): &(&String, String)| !["", "-", "–", "—"].contains(&cell.as_str());
    let pairs = labels.iter().zip(cells).filter(is_filled);
    Some(join(pairs.map(|(label, cell)| join([label, &cell], ": ")), "; "))
}

pub fn unfolded(lines: Vec<Line>) -> Vec<Line> {
    let mut unfolded = Vec::new();
    let mut lines = lines.into_iter().peekable();
    while let Some(line) = lines.next() {
        if line.is_verbatim() || line.is_byline {
            unfolded.push(line);
            continue;
        }
        let (labels, before) = (header(&line.text).unwrap_or_default(), unfolded.len());
        let row = |next: &Line| labelled(&labels, &next.text).filter(|_| !next.is_verbatim());
        while let Some(text) = lines.peek().and_then(row) {
            let is_after_gap = line.is_after_gap && unfolded.len() == before;
            unfolded.push(Line { text, is_listed: true, is_after_gap, ..Line::default() });
            // Only a table of foes or of attacks has more than one row.
            if lines.next().is_some_and(|row| values(&row.text).is_some()) {
                break;
            }
        }
        if unfolded.len() == before {
            let text = line.text.trim_matches(['|', ' ']).replace('\t', " ");
            unfolded.push(Line {
                is_listed: line.is_listed || line.text.contains('|'),
                text,
                ..line
            });
        }
    }
    unfolded
}
