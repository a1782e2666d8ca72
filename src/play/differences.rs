//! What differs between two copies of a character or a table, in a player's words.

use strum::IntoEnumIterator;

use super::Content;
use super::table::{Occupant, Seat, Table};
use crate::games::Character;
use crate::rules::{Control, Field, Section, join};

/// One line for each difference, from `mine` to `theirs`. Never empty if they differ.
pub fn differences(mine: &Content, theirs: &Content) -> Vec<String> {
    let mut lines = match (mine, theirs) {
        _ if mine == theirs => return Vec::new(),
        _ if mine.game() != theirs.game() => vec!["It is of another game".into()],
        (Content::Character(mine), Content::Character(theirs)) => of_characters(mine, theirs),
        (Content::Table(mine), Content::Table(theirs)) => of_tables(mine, theirs),
        _ => vec!["One is a character, and the other a table".into()],
    };
    if lines.is_empty() {
        lines.push("The state of the battle, such as whose turn it is".into());
    }
    lines
}

fn of_characters(mine: &Character, theirs: &Character) -> Vec<String> {
    // The first two repeat the fields of others, and the third goes with the roll that is due.
    let repeats = |s: &Section| matches!(s, Section::Start | Section::Foe | Section::Roll);
    let mut lines = Vec::new();
    for section in Section::iter().filter(|section| !repeats(section)) {
        let (mine, theirs) = (mine.page(section), theirs.page(section));
        lines.extend(of_fields("", &mine.fields, &theirs.fields));
        for row in &mine.rows {
            match theirs.rows.iter().find(|other| other.id == row.id) {
                Some(other) => lines.extend(of_fields(&row.title, &row.fields, &other.fields)),
                None => lines.push(format!("Only mine has {}", row.title)),
            }
        }
        let added = theirs.rows.iter().filter(|row| mine.rows.iter().all(|own| own.id != row.id));
        lines.extend(added.map(|row| format!("Only this copy has {}", row.title)));
    }
    let due = [mine, theirs].map(|c| c.ask().map_or("none".into(), |ask| ask.title));
    lines.extend(change("Roll due", &due[0], &due[1]));
    lines.extend(change("Round", &mine.turn().round, &theirs.turn().round));
    lines
}

fn of_fields(owner: &str, mine: &[Field], theirs: &[Field]) -> Vec<String> {
    let line = |field: &Field| {
        let other = theirs.iter().find(|other| other.key == field.key)?;
        let name = join([owner, field.key.label], ", ");
        let [old, new] = [field, other].map(|f| match f.read(&f.value) {
            "" => "unset",
            value => value,
        });
        if field.control == Control::Notes {
            let [old, new] = [field, other].map(|f| f.value.chars().count());
            let lengths = format!("{name}: the text differs ({old} → {new} characters)");
            return (field.value != other.value).then_some(lengths);
        }
        change(&name, &old, &new)
    };
    mine.iter().filter_map(line).collect()
}

fn of_tables(mine: &Table, theirs: &Table) -> Vec<String> {
    let mut lines = Vec::from_iter(change("Name", &mine.name, &theirs.name));
    lines.extend(change("Round", &mine.round, &theirs.round));
    let same = |one: &Seat, other: &Seat| one.id == other.id && one.name == other.name;
    for seat in &mine.seats {
        let other = theirs.seats.iter().find(|other| same(seat, other));
        match (&seat.occupant, other.map(|other| &other.occupant)) {
            (_, None) => lines.push(format!("Only mine has {}", seat.name)),
            (Occupant::Foe(foe), Some(Occupant::Foe(other))) if foe != other => {
                let of_foe = of_characters(foe, other).into_iter();
                lines.extend(of_foe.map(|line| format!("{}, {line}", seat.name)));
            }
            _ => {}
        }
    }
    let added = theirs.seats.iter().filter(|seat| !mine.seats.iter().any(|own| same(own, seat)));
    lines.extend(added.map(|seat| format!("Only this copy has {}", seat.name)));
    lines
}

fn change<T: PartialEq + std::fmt::Display>(name: &str, old: &T, new: &T) -> Option<String> {
    (old != new).then(|| format!("{name}: {old} → {new}"))
}
