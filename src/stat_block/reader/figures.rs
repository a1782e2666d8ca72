//! Reads figures, armour and skills: `HP 70`, `Armour: hide 2`, `Skills: Stealth +3`.

use super::cursor::Cursor;
use super::words::{self, LONGEST_NAME, is_prose};
use crate::stat_block::facts::{Fact, Piece, Stat, Statement, Value};

pub const FEET: [&str; 3] = ["ft", "feet", "foot"];
pub const OTHER_UNITS: [&str; 6] = ["m", "metres", "meters", "squares", "spaces", "hexes"];
const PIECES: [(Piece, &[&str]); 3] = [
    (Piece::Armour, &["armour rating", "armor rating", "armour", "armor", "ar"]),
    (Piece::Shield, &["shield"]),
    (Piece::Helmet, &["helmet", "helm"]),
];
const FOREIGN: [&str; 5] = ["damage bonus", "dmg bonus", "damage modifier", "ferocity", "size"];

/// `5`, `+5` or `18 (+4)`.
pub fn value(cursor: &mut Cursor) -> Option<Value> {
    if let Some(number) = cursor.signed() {
        return Some(Value { number, is_signed: true, ..Value::default() });
    }
    let number = cursor.number()?;
    let bonus = cursor.attempt(|ahead| {
        let bonus =
            ahead.mark("(").then(|| ahead.signed().or(ahead.number().filter(|&n| n == 0)))?;
        bonus.filter(|_| ahead.mark(")"))
    });
    Some(Value { number, bonus, ..Value::default() })
}

/// Takes whatever stands between a label and its value.
fn lead_in(cursor: &mut Cursor) -> bool {
    let start = *cursor;
    while cursor.mark(":=|") || cursor.dash() {}
    !cursor.since(start).is_empty()
}

/// `HP 70`, `Speed: 30 ft`, `HP 59 (7d10+21)`.
pub fn named_first(cursor: &mut Cursor) -> Option<Vec<Statement>> {
    let from = *cursor;
    let stat = words::stat(cursor)?;
    // `Str. 18`
    cursor.mark(".");
    lead_in(cursor);
    let is_bracketed = cursor.mark("(");
    let mut values = vec![value(cursor)?];
    if is_bracketed {
        cursor.mark(")").then_some(())?;
    }
    if stat == Stat::Speed {
        values[0].is_in_feet = cursor.phrase(&FEET) || cursor.mark("'");
        cursor.phrase(&OTHER_UNITS);
    } else if stat.is_health() || matches!(stat, Stat::Wp | Stat::Sp) {
        // `70/70`. If the two differ, the builder asks which is meant.
        values.extend(cursor.attempt(|ahead| {
            let most = (ahead.mark("/") || ahead.phrase(&["of"])).then(|| value(ahead))?;
            most.filter(|_| ahead.is_at_break() || ahead.look(named_first).is_some())
        }));
    }
    let has_remark = cursor.bracketed().is_some();
    let facts = values.into_iter().map(|value| Fact::Figure(stat, value));
    let facts = facts.chain(has_remark.then_some(Fact::Note));
    Some(facts.map(|fact| Statement::new(fact, cursor.since(from))).collect())
}

/// `70 hp`, `+5 Body`.
pub fn number_first(cursor: &mut Cursor) -> Option<Vec<Statement>> {
    let start = *cursor;
    let value = value(cursor)?;
    let fact = Fact::Figure(words::stat(cursor)?, value);
    Some(vec![Statement::new(fact, cursor.since(start))])
}

/// A figure that neither game's sheet has, such as `Damage Bonus: +D4`. It is kept as a note.
pub fn foreign(cursor: &mut Cursor) -> Option<Vec<Statement>> {
    let start = *cursor;
    cursor.phrase(&FOREIGN).then_some(())?;
    words::stat(cursor);
    let is_labelled = cursor.mark(":=");
    if !no_value(cursor, is_labelled) {
        cursor.mark("+");
        let is_amount = cursor.dice() || value(cursor).is_some();
        (is_amount || is_labelled && cursor.words(1, |next| !is_label(next)).is_some())
            .then_some(())?;
    }
    Some(vec![Statement::new(Fact::Note, cursor.since(start))])
}

/// Whether the next words start a figure or a piece of armour, and so are no name.
fn is_label(cursor: Cursor) -> bool {
    let is_named = |next: &mut Cursor| words::stat(next).is_some() && next.mark(":=");
    cursor.look(named_first).is_some()
        || cursor.look(is_named)
        || cursor.look(|next| next.phrase(&FOREIGN))
        || is_labelled_piece(cursor)
}

/// Takes the dash or the `none` that stands for a value. `Armour - hide 2` has a dash, and a value.
pub fn no_value(cursor: &mut Cursor, is_after_colon: bool) -> bool {
    let read = |ahead: &mut Cursor| {
        let has_dash = ahead.dash();
        while ahead.dash() {}
        let is_any_label = |next: &mut Cursor| next.words(3, |_| true).is_some() && next.mark(":");
        let is_figure = |next: &mut Cursor| number_first(next).is_some() && next.is_at_break();
        let is_over = ahead.is_at_break()
            || is_label(*ahead)
            || is_after_colon && (ahead.look(is_any_label) || ahead.look(is_figure));
        let not_applicable = |next: &mut Cursor| {
            (next.phrase(&["n"]) && next.mark("/") && next.phrase(&["a"])).then_some(())
        };
        let is_none = ahead.phrase(&["none", "nil"]) || ahead.attempt(not_applicable).is_some();
        (is_none || has_dash && is_over).then_some(())
    };
    cursor.attempt(read).is_some()
}

/// Whether `Armour:` or its like comes next.
pub fn is_labelled_piece(cursor: Cursor) -> bool {
    cursor.look(|next| piece(next).is_some() && next.mark(":="))
}

pub fn piece(cursor: &mut Cursor) -> Option<Piece> {
    PIECES.iter().find(|(_, spellings)| cursor.phrase(spellings)).map(|(piece, _)| *piece)
}

/// The number of a piece of armour: `2`, `(2)`, `, resist 2 a die`.
fn rating(cursor: &mut Cursor) -> Option<i64> {
    const LABELS: [&str; 6] = ["resists", "resist", "rating", "ar", "defence", "defense"];
    cursor.attempt(|ahead| {
        let (is_bracketed, has_comma) = (ahead.mark("("), ahead.mark(","));
        let is_labelled = ahead.phrase(&LABELS[..if has_comma { 4 } else { 6 }]);
        lead_in(ahead);
        let number = value(ahead)?.number;
        ahead.phrase(&["per die", "a die"]);
        let is_whole = if has_comma { is_labelled && ahead.is_at_break() } else { true };
        (is_whole && (!is_bracketed || ahead.mark(")"))).then_some(number)
    })
}

/// `Armour: hide 2`, `AR 4 (mail)`, `Hide armour 2`, `Armour: none`.
pub fn worn(cursor: &mut Cursor) -> Option<Vec<Statement>> {
    let start = *cursor;
    let is_name = |next: Cursor| {
        !is_label(next) && (!is_prose(next) || next.look(|next| next.phrase(&["and"])))
    };
    let leading = cursor.words(3, |next| !is_prose(next) && next.look(piece).is_none());
    let piece = piece(cursor)?;
    let mut name = leading.map(|_| cursor.since(start));
    let is_labelled = lead_in(cursor);
    if name.is_none() && (cursor.phrase(&["none", "no"]) || is_labelled && is_label(*cursor)) {
        return Some(Vec::new());
    }
    if name.is_none() {
        let is_unrated = |next: Cursor| next.look(rating).is_none();
        name = cursor.words(LONGEST_NAME, |next| is_name(next) && is_unrated(next));
    }
    let number = rating(cursor);
    if name.is_none() {
        name = cursor.bracketed().or_else(|| {
            cursor.attempt(|ahead| ahead.words(2, is_name).filter(|_| ahead.is_at_break()))
        });
    }
    // `Shield guardian` and `Animated armour` are foes, and `Shield bash +4` is an attack.
    let is_attack = piece == Piece::Shield && !is_labelled && leading.is_none() && name.is_some();
    let is_stated = number.is_some() || is_labelled && leading.is_none() && name.is_some();
    let fact = Fact::Worn { piece, name: name.map(String::from), number };
    (is_stated && !is_attack).then(|| vec![Statement::new(fact, cursor.since(start))])
}

/// `Stealth +3`, `Fighting +7 (Body)`. Outside a list of skills, it must be one that a game has.
pub fn skill(cursor: &mut Cursor, is_listed: bool) -> Option<Statement> {
    let start = *cursor;
    let name = cursor.words(4, |_| true).filter(|name| is_listed || words::is_skill(name))?;
    lead_in(cursor);
    let value = value(cursor)?;
    let attribute = cursor
        .attempt(|ahead| ahead.mark("(").then(|| words::stat(ahead))?.filter(|_| ahead.mark(")")));
    let fact = Fact::Skill { name: name.into(), value, attribute };
    cursor.is_at_break().then(|| Statement::new(fact, cursor.since(start)))
}
