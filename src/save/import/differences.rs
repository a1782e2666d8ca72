//! What differs between two copies of a character or an encounter, in a player's words.

use crate::campaign::Campaign;
use crate::encounter::{Encounter, Occupant, Seat};
use crate::form::{Control, Field, Page, Row};
use crate::games::Character;
use crate::history::Content;
use crate::list::{Entry, find};
use crate::text::{join, join_some};

/// One line for each difference, from `mine` to `theirs`. Never empty if they differ.
pub fn differences(mine: &Content, theirs: &Content) -> Vec<String> {
    let mut lines = match (mine, theirs) {
        _ if mine == theirs => return Vec::new(),
        _ if mine.game() != theirs.game() => vec!["It is of another game".into()],
        (Content::Character(mine), Content::Character(theirs)) => of_characters(mine, theirs),
        (Content::Encounter(mine), Content::Encounter(theirs)) => of_encounters(mine, theirs),
        (Content::Campaign(mine), Content::Campaign(theirs)) => of_campaigns(mine, theirs),
        _ => vec!["It is another kind of thing".into()],
    };
    if lines.is_empty() {
        lines.push("The state of the battle, such as whose turn it is".into());
    }
    lines
}

fn of_characters(mine: &Character, theirs: &Character) -> Vec<String> {
    let mut lines = Vec::new();
    for section in mine.game().sections() {
        lines.extend(of_pages(&mine.page(section), &theirs.page(section)));
    }
    let due = |character: &Character| {
        character.due_roll_title().map_or_else(|| "none".into(), |title| title.to_string())
    };
    lines.extend(change("Roll due", &due(mine), &due(theirs)));
    lines.extend(change("Round", &mine.turn().turns_started, &theirs.turn().turns_started));
    lines
}

/// Two copies may have given one counted id to different entries, so those must share a title too.
fn same_row<'a>(page: &'a Page, row: &Row) -> Option<&'a Row> {
    page.rows
        .iter()
        .find(|other| other.id == row.id && (other.title == row.title || !row.id.is_counted()))
}

fn of_pages(mine: &Page, theirs: &Page) -> Vec<String> {
    let mut lines = of_fields(None, &mine.fields, &theirs.fields);
    for row in &mine.rows {
        match same_row(theirs, row) {
            Some(other) => lines.extend(of_fields(Some(&row.title), &row.fields, &other.fields)),
            None => lines.push(format!("Only mine has {}", row.title)),
        }
    }
    let added = theirs.rows.iter().filter(|row| same_row(mine, row).is_none());
    lines.extend(added.map(|row| format!("Only this copy has {}", row.title)));
    lines
}

/// The `owner` is the title of the entry that has the fields, if one does.
fn of_fields(owner: Option<&str>, mine: &[Field], theirs: &[Field]) -> Vec<String> {
    let line = |field: &Field| {
        let other = theirs.iter().find(|other| other.key == field.key)?;
        let name = join(owner.into_iter().chain([field.label()]), ", ");
        if let (Control::Notes(old), Control::Notes(new)) = (&field.control, &other.control) {
            let (was, is) = (old.chars().count(), new.chars().count());
            return (old != new)
                .then(|| format!("{name}: the text differs ({was} → {is} characters)"));
        }
        if let (Control::Picture(Some(old)), Control::Picture(Some(new))) =
            (&field.control, &other.control)
        {
            return (old != new).then(|| format!("{name}: another picture"));
        }
        let reading = |field: &Field| field.control.reading().unwrap_or_else(|| "unset".into());
        change(&name, &reading(field), &reading(other))
    };
    mine.iter().filter_map(line).collect()
}

fn of_encounters(mine: &Encounter, theirs: &Encounter) -> Vec<String> {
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

fn of_campaigns(mine: &Campaign, theirs: &Campaign) -> Vec<String> {
    let goods = |campaign: &Campaign| {
        join_some(campaign.goods.iter().map(Some), ", ").unwrap_or("nothing".into())
    };
    let running = |campaign: &Campaign| {
        campaign.running_scene().map_or("none".into(), |scene| scene.name.clone())
    };
    let changes = [
        change("Name", &mine.name, &theirs.name),
        change("The party has", &goods(mine), &goods(theirs)),
        change("Scene being played", &running(mine), &running(theirs)),
    ];
    let fight = Encounter { name: mine.encounter.name.clone(), ..theirs.encounter.clone() };
    let lists = [of_lists(&mine.scenes, &theirs.scenes), of_lists(&mine.notes, &theirs.notes)];
    changes
        .into_iter()
        .flatten()
        .chain(lists.concat())
        .chain(of_encounters(&mine.encounter, &fight))
        .collect()
}

fn of_lists<T: Entry + PartialEq>(mine: &[T], theirs: &[T]) -> Vec<String> {
    let own = mine.iter().filter_map(|own| match find(theirs, own.id()) {
        None => Some(format!("Only mine has {}", own.title())),
        Some(other) => (other != own).then(|| format!("{} has changed", own.title())),
    });
    let added = theirs.iter().filter(|other| find(mine, other.id()).is_none());
    own.chain(added.map(|other| format!("Only this copy has {}", other.title()))).collect()
}

fn change<T: PartialEq + std::fmt::Display>(name: &str, old: &T, new: &T) -> Option<String> {
    (old != new).then(|| format!("{name}: {old} → {new}"))
}
