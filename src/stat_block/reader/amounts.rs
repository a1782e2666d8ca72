//! Finds where an amount of damage or healing ends, and gives it as a field would take it.

use super::cursor::Cursor;
use super::words::{self, is_prose};
use crate::dice::Roll;
use crate::text::join;

const DAMAGE: [&str; 3] = ["damage", "dmg", "points of damage"];
/// These follow an amount, and are not its type.
const NOT_TYPES: &str = "against damage dmg half hp melee plus ranged reach range skill stamina \
    temp temporary vs";

/// The name of an attribute, of Level or of a skill, with any `2 x` before it.
fn operand(cursor: &mut Cursor) -> Option<String> {
    let times =
        cursor.attempt(|ahead| ahead.number().filter(|_| ahead.mark("×*") || ahead.phrase(&["x"])));
    let name = cursor.words(1, |next| {
        next.look(words::stat).is_some()
            || next.peek_word().is_some_and(|word| word == "victories" || words::is_skill(word))
    })?;
    Some(times.map_or_else(|| name.into(), |times| format!("{times} x {name}")))
}

fn term(cursor: &mut Cursor) -> Option<String> {
    let start = *cursor;
    cursor.attempt(operand).or_else(|| {
        (cursor.dice() || cursor.number().is_some()).then(|| cursor.since(start).to_lowercase())
    })
}

/// `2d10 + 5`, and whether it has dice.
fn sum(cursor: &mut Cursor) -> Option<(String, bool)> {
    let mut has_dice = cursor.look(Cursor::dice);
    cursor.peek_word().is_none().then_some(())?;
    let mut sum = term(cursor)?;
    let next = |ahead: &mut Cursor| {
        let sign = if ahead.mark("+") { '+' } else { ahead.mark("-").then_some('-')? };
        let (is_dice, term) = (ahead.look(Cursor::dice), term(ahead)?);
        // In `1d8 +4 to hit`, the 4 is no damage.
        (!ahead.look(|after| after.phrase(&["to hit"]))).then_some((sign, term, is_dice))
    };
    while let Some((sign, term, is_dice)) = cursor.attempt(next) {
        sum.extend([" ", sign.encode_utf8(&mut [0; 4]), " ", &term]);
        has_dice |= is_dice;
    }
    Some((sum, has_dice))
}

/// `16 (2d10 + 5)`: the number, and the dice.
fn number_and_dice(cursor: &mut Cursor) -> Option<(i64, String)> {
    let number = cursor.number().filter(|_| cursor.mark("("))?;
    let (dice, has_dice) = sum(cursor)?;
    (has_dice && cursor.mark(")")).then_some((number, dice))
}

/// The number that comes next, if it stands before bracketed dice and is not their average.
pub fn other_than_average(cursor: Cursor) -> Option<i64> {
    let (number, dice) = cursor.look(number_and_dice)?;
    // A half is rounded either way.
    let is_average = |roll: Roll| (roll.mean() - number as f64).abs() < 1.0;
    (!dice.parse().is_ok_and(is_average)).then_some(number)
}

/// A sum, or the dice that follow their average: `16 (2d10 + 5)`.
pub fn roll(cursor: &mut Cursor) -> Option<(String, bool)> {
    let after_average = cursor.attempt(number_and_dice).map(|(_, dice)| (dice, true));
    after_average.or_else(|| cursor.attempt(sum))
}

fn damage_type<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let is_type = |next: Cursor| {
        !is_prose(next) && !NOT_TYPES.split(' ').any(|word| next.peek_word() == Some(word))
    };
    let bracketed = |ahead: &mut Cursor<'a>| {
        let words = ahead.mark("([").then(|| ahead.words(2, is_type))??;
        (words::is_damage_type(words) && ahead.mark(")]")).then_some(words)
    };
    let whole = |ahead: &mut Cursor<'a>| {
        let words = ahead.words(2, is_type)?;
        let goes_on = |next: &mut Cursor| next.phrase(&DAMAGE) || next.mark("+(");
        (ahead.is_at_break() || ahead.look(goes_on) || !is_type(*ahead)).then_some(words)
    };
    let known =
        |ahead: &mut Cursor<'a>| ahead.words(1, is_type).filter(|w| words::is_damage_type(w));
    cursor.attempt(bracketed).or_else(|| cursor.attempt(whole)).or_else(|| cursor.attempt(known))
}

/// Whether `Damage:` and an amount come next, so that a number before them is no damage.
pub fn is_labelled(cursor: Cursor) -> bool {
    cursor.look(|next| {
        let has_word = next.phrase(&DAMAGE);
        let has_colon = next.mark(":");
        has_word && (next.dice() || has_colon && next.number().is_some())
    })
}

/// One roll and its type. A plain number must have a type that is known, or be called damage.
fn part(cursor: &mut Cursor, is_expected: bool) -> Option<String> {
    let (roll, has_dice) = roll(cursor)?;
    let damage_type = damage_type(cursor);
    let is_called_damage = (has_dice || !is_labelled(*cursor)) && cursor.phrase(&DAMAGE);
    (has_dice || is_expected || is_called_damage || damage_type.is_some_and(words::is_damage_type))
        .then(|| join([&roll, damage_type.unwrap_or_default()], " "))
}

/// `16 (2d10 + 5) bludgeoning damage plus 1d6 fire`. After `Damage:`, an amount `is_expected`.
pub fn damage(cursor: &mut Cursor, is_expected: bool) -> Option<String> {
    let mut parts = vec![cursor.attempt(|ahead| part(ahead, is_expected))?];
    let next = |ahead: &mut Cursor| {
        let has_comma = ahead.mark(",");
        let is_joined = ahead.mark("+") || ahead.phrase(&["plus", "and"]);
        (is_joined || has_comma && ahead.look(Cursor::dice)).then(|| part(ahead, false))?
    };
    parts.extend(std::iter::from_fn(|| cursor.attempt(next)));
    Some(parts.join(" + "))
}
