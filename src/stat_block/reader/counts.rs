//! How many there are of a foe or of a thing, where that is written beside its name.

use super::cursor::{Cursor, tokens};
use crate::stat_block::facts::Counted;
use crate::text::join;

const MOST: i64 = 999;
/// A number before one of these describes the foe, as in `2 Headed Troll`.
const MEASURES: [&str; 9] =
    ["headed", "eyed", "legged", "tailed", "foot", "feet", "ft", "year", "ton"];

/// `x2`, `× 2`.
pub fn quantity(cursor: &mut Cursor) -> Option<i64> {
    cursor.attempt(|ahead| (ahead.phrase(&["x"]) || ahead.mark("×")).then(|| ahead.number())?)
}

/// `x3`, `3x`.
pub fn times(cursor: &mut Cursor) -> Option<i64> {
    let number_first =
        |ahead: &mut Cursor| ahead.number().filter(|_| ahead.phrase(&["x"]) || ahead.mark("×"));
    quantity(cursor).or_else(|| cursor.attempt(number_first))
}

/// The count of `4x Goblin` or of `3 Skeletons`.
pub fn leading(cursor: &mut Cursor) -> Option<i64> {
    cursor.attempt(|ahead| {
        let count = times(ahead).or_else(|| ahead.number())?;
        ahead.peek_word().is_some_and(|word| !MEASURES.contains(&word)).then_some(count)
    })
}

/// The count of `Goblin x3` or of `Goblin (x3)`.
pub fn trailing(cursor: &mut Cursor) -> Option<i64> {
    cursor.attempt(|ahead| {
        let is_bracketed = ahead.mark("([");
        times(ahead).filter(|_| !is_bracketed || ahead.mark(")]"))
    })
}

/// The `(3)` of `Goblins (3)`. After `Goblin`, it only tells one from another.
fn after_plural(cursor: &mut Cursor, name: &str) -> Option<i64> {
    cursor.attempt(|ahead| {
        (name.ends_with(['s', 'S']) && ahead.mark("(")).then_some(())?;
        ahead.number().filter(|_| ahead.mark(")"))
    })
}

/// A name and its count, if these words have both.
pub fn counted(text: &str) -> Option<Counted> {
    let tokens = tokens(text);
    let mut cursor = Cursor::new(text, &tokens);
    let (start, mut count, mut before) = (cursor, leading(&mut cursor), "");
    while count.is_none() && !cursor.is_done() {
        cursor.skip();
        before = cursor.since(start);
        count = trailing(&mut cursor).or_else(|| after_plural(&mut cursor, before));
    }
    let count = count.filter(|count| (1..=MOST).contains(count))?;
    let name = join([before.trim_end_matches([' ', ',', '-', '–', '—']), cursor.rest()], " ");
    name.contains(char::is_alphabetic).then_some(Counted { name, count })
}
