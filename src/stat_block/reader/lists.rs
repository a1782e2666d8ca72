//! Reads the lists of a block: defences, skills, items, counters and conditions.

use super::cursor::Cursor;
use super::words::{self, LONGEST_NAME, is_prose};
use super::{counts, deeds, figures};
use crate::stat_block::facts::{Deed, DeedKind, Fact, Guard, Statement};

const GUARDS: [(Guard, &[&str]); 3] = [
    (Guard::Resistant, &["resistant", "resistances", "resistance", "resists", "resist", "res"]),
    (
        Guard::Vulnerable,
        &[
            "vulnerable",
            "vulnerabilities",
            "vulnerability",
            "vuln",
            "weaknesses",
            "weakness",
            "weak",
        ],
    ),
    (Guard::Immune, &["immune", "immunities", "immunity", "imm"]),
];

/// One or more entries, with commas or `and` between them. `entry` is told if it reads the first.
fn list<T>(cursor: &mut Cursor, entry: impl Fn(&mut Cursor, bool) -> Option<T>) -> Option<Vec<T>> {
    let mut entries = vec![entry(cursor, true)?];
    let next = |ahead: &mut Cursor| {
        let (has_mark, has_word) = (ahead.mark(",/&"), ahead.phrase(&["and", "or"]));
        // A block on one line goes straight on to its next statement.
        let is_other = ahead.look(figures::named_first).is_some()
            || ahead.look(figures::number_first).is_some()
            || ahead.look(figures::worn).is_some()
            || ahead.look(guard).is_some();
        ((has_mark || has_word) && !is_other).then(|| entry(ahead, false))?
    };
    entries.extend(std::iter::from_fn(|| cursor.attempt(next)));
    Some(entries)
}

fn ends_entry(cursor: Cursor) -> bool {
    cursor.is_at_break() || cursor.look(|next| next.phrase(&["and", "or"]) || next.mark("&"))
}

pub fn guard(cursor: &mut Cursor) -> Option<Guard> {
    cursor.phrase(&["damage"]);
    GUARDS.iter().find(|(_, spellings)| cursor.phrase(spellings)).map(|(guard, _)| *guard)
}

/// `2`, `(2)` or `2 per die`.
fn amount(cursor: &mut Cursor) -> Option<i64> {
    cursor.attempt(|ahead| {
        let is_bracketed = ahead.mark("(");
        ahead.mark(":");
        let amount = ahead.signed().or_else(|| ahead.number())?;
        ahead.phrase(&["per die", "a die"]);
        (!is_bracketed || ahead.mark(")")).then_some(amount)
    })
}

fn defence(guard: Guard, damage_type: &str, amount: Option<i64>, text: &str) -> Statement {
    Statement::new(Fact::Defence { guard, damage_type: damage_type.into(), amount }, text)
}

/// `Vulnerable to fire`, `Resist: cold 2, acid 1`, `Resist 2 cold`.
pub fn defences(cursor: &mut Cursor) -> Option<Vec<Statement>> {
    let start = *cursor;
    let guard = guard(cursor)?;
    let is_labelled = cursor.phrase(&["to", "against", "vs"]) | cursor.mark(":=|");
    let label = cursor.since(start);
    if cursor.phrase(&["none"]) {
        return Some(Vec::new());
    }
    list(cursor, |ahead, is_first| {
        let start = *ahead;
        let before = amount(ahead);
        ahead.phrase(&["to", "against", "vs"]);
        let is_type =
            |next: Cursor| !is_prose(next) && !matches!(next.peek_word(), Some("damage" | "x"));
        let words = ahead.words(2, is_type)?;
        ahead.phrase(&["damage"]);
        // `x2` says only what being vulnerable means elsewhere.
        counts::quantity(ahead);
        let is_signed = ahead.look(Cursor::signed).is_some();
        let amount = before.or_else(|| amount(ahead));
        // `Resistance fighter` is a name, and `Club +4` is an attack that follows the list.
        let fits = words::is_damage_type(words) || is_labelled && (is_first || !is_signed);
        let text = format!("{label} {}", ahead.since(start));
        (fits && ends_entry(*ahead)).then(|| defence(guard, words, amount, &text))
    })
}

/// `Fire resistance 2`.
pub fn defence_after_type(cursor: &mut Cursor) -> Option<Vec<Statement>> {
    let start = *cursor;
    let words = cursor.words(1, |_| true)?;
    let guard = guard(cursor).filter(|_| words::is_damage_type(words))?;
    let amount = amount(cursor);
    Some(vec![defence(guard, words, amount, cursor.since(start))])
}

pub fn skills(cursor: &mut Cursor) -> Option<Vec<Statement>> {
    let is_listed = cursor.phrase(&["skills", "skill"]);
    cursor.mark(":");
    list(cursor, |ahead, _| {
        let start = *ahead;
        figures::skill(ahead, is_listed).filter(|_| !deeds::has_damage(start))
    })
}

/// `Items: rope, 2 torches, salve x3`.
pub fn items(cursor: &mut Cursor) -> Option<Vec<Statement>> {
    cursor.label(&["items", "gear", "equipment", "carries", "inventory"]).then_some(())?;
    list(cursor, |ahead, _| {
        let start = *ahead;
        let before = ahead.number().inspect(|_| _ = ahead.phrase(&["x"]) || ahead.mark("×"));
        ahead.phrase(&["a", "an"]);
        let name = ahead
            .words(LONGEST_NAME, |next| !is_prose(next) && next.look(counts::quantity).is_none())?;
        let quantity = before.or_else(|| counts::quantity(ahead));
        let item =
            Deed { kind: Some(DeedKind::Item), name: name.into(), quantity, ..Deed::default() };
        ends_entry(*ahead).then(|| Statement::new(Fact::Deed(item.into()), ahead.since(start)))
    })
}

/// `Counter: Rage 2/5`.
pub fn counters(cursor: &mut Cursor) -> Option<Vec<Statement>> {
    cursor.label(&["counters", "counter", "resources", "resource"]).then_some(())?;
    list(cursor, |ahead, _| {
        let start = *ahead;
        let name = ahead.words(LONGEST_NAME, |_| true)?.into();
        let value = figures::value(ahead)?.number;
        let max =
            ahead.attempt(|max| (max.mark("/") || max.phrase(&["of"])).then(|| max.number())?);
        let fact = Fact::Counter { name, value, max };
        ends_entry(*ahead).then(|| Statement::new(fact, ahead.since(start)))
    })
}

/// `Conditions: Prone, Burning`.
pub fn conditions(cursor: &mut Cursor) -> Option<Vec<Statement>> {
    cursor.label(&["conditions", "condition"]).then_some(())?;
    list(cursor, |ahead, _| {
        let name = ahead.words(3, |next| !is_prose(next))?;
        ends_entry(*ahead).then(|| Statement::new(Fact::Condition(name.into()), name))
    })
}
