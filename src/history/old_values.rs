//! What a step changed in a character or an encounter, and putting that back.
//!
//! Both work on JSON. Most of an encounter's JSON is its foes, and a step touches few of them, so the
//! others are taken out of their seats first. The same goes for a campaign's scenes and notes.

use serde_json::Value;

use super::{Change, Content, diff, patch, sheet_values};
use crate::campaign::Scene;
use crate::encounter::{Occupant, Seat};
use crate::list::{Entry, find_mut};
use crate::rules::sheet::JournalEntry;
use crate::text::Text;

fn seats(content: &Content) -> &[Seat] {
    content.encounter().map_or(&[], |encounter| &encounter.seats)
}

/// The indices of the foes that pass the test.
fn foes_where(content: &Content, test: impl Fn(usize, &Seat) -> bool) -> Vec<usize> {
    let foes = seats(content).iter().enumerate().filter(|(_, seat)| seat.foe().is_some());
    foes.filter(|(index, seat)| test(*index, seat)).map(|(index, _)| index).collect()
}

fn json_without(content: &Content, foes: &[usize]) -> Value {
    let mut content = content.clone();
    if let Some(encounter) = content.encounter_mut() {
        for &index in foes {
            encounter.seats[index].occupant = Occupant::NameOnly;
        }
    }
    content.to_value()
}

/// Leaves of two lists only what a comparison needs. Entries that come or go are stored whole.
fn empty_if_same<T: Clone + PartialEq>(from: &mut Vec<T>, to: &mut Vec<T>, empty: &T) {
    if from.len() != to.len() {
        return;
    }
    while from.last().is_some() && from.last() == to.last() {
        from.pop();
        to.pop();
    }
    for (from, to) in from.iter_mut().zip(to).filter(|(from, to)| from == to) {
        (*from, *to) = (empty.clone(), empty.clone());
    }
}

/// The changes that turn `from` into `to`.
pub(super) fn changes(from: &Content, to: &Content) -> Vec<Change> {
    if let (Some(from), Some(to)) = (from.character(), to.character())
        && let Some(changes) = sheet_values::changes(from, to)
    {
        return changes;
    }
    let (mut from, mut to) = (from.clone(), to.clone());
    if let (Content::Campaign(from), Content::Campaign(to)) = (&mut from, &mut to) {
        empty_if_same(&mut from.scenes, &mut to.scenes, &Scene::default());
        empty_if_same(&mut from.notes, &mut to.notes, &JournalEntry::blank(""));
    }
    let (from, to) = (&from, &to);
    // Seats that come or go are stored whole, with their foes.
    let same = foes_where(from, |index, seat| {
        seats(from).len() == seats(to).len() && seat.occupant == seats(to)[index].occupant
    });
    let without = |foes| diff(&json_without(from, foes), &json_without(to, foes));
    let changes = without(&same);
    // So is a seat that gains or loses a field.
    let lacks_a_foe = |change| same.iter().any(|&index| reaches(from, change, index));
    if changes.iter().any(lacks_a_foe) { without(&[]) } else { changes }
}

/// Two contents as JSON, in which each foe, scene and note that is the same in both has only its id.
pub(crate) fn without_same_parts(from: &Content, to: &Content) -> [Value; 2] {
    fn blank_same<T: Entry + PartialEq>(from: &mut [T], to: &mut [T], blank: impl Fn(&mut T)) {
        for one in from {
            if let Some(other) = find_mut(to, one.id()).filter(|other| **other == *one) {
                blank(one);
                blank(other);
            }
        }
    }
    let (mut from, mut to) = (from.clone(), to.clone());
    if let (Content::Campaign(from), Content::Campaign(to)) = (&mut from, &mut to) {
        blank_same(&mut from.scenes, &mut to.scenes, |scene| {
            *scene = Scene { id: scene.id, ..Scene::default() };
        });
        blank_same(&mut from.notes, &mut to.notes, |note| note.text = Text::default());
    }
    if let (Some(from), Some(to)) = (from.encounter_mut(), to.encounter_mut()) {
        blank_same(&mut from.seats, &mut to.seats, |seat| seat.occupant = Occupant::NameOnly);
    }
    [from.to_value(), to.to_value()]
}

/// Whether a change could reach the occupant of the seat at this index.
fn reaches(content: &Content, change: &Change, index: usize) -> bool {
    let (Change::Set(at, _) | Change::Splice(at, ..)) = change;
    let root = if content.is_lone_encounter() { "/Table" } else { "/Campaign/encounter" };
    // A foe must be of the encounter's game, which is checked only for those who are there.
    *at == format!("{root}/game") || change.reaches(&format!("{root}/seats/{index}/occupant"))
}

/// The content with a step's old values put back. `None` if the changes are damaged.
pub(super) fn restore(content: &Content, changes: &[Change]) -> Option<Content> {
    if let Some(character) = content.character()
        && !changes.iter().any(|change| sheet_values::reaches_long_list(character, change))
    {
        return sheet_values::restore(character, changes);
    }
    let untouched = foes_where(content, |index, _| {
        !changes.iter().any(|change| reaches(content, change, index))
    });
    let patched = patch(json_without(content, &untouched), changes)?;
    let mut restored: Content = serde_json::from_value(patched).ok()?;
    restored.validate().ok()?;
    if let Some(encounter) = restored.encounter_mut() {
        for index in untouched {
            encounter.seats.get_mut(index)?.occupant = seats(content)[index].occupant.clone();
        }
    }
    Some(restored)
}
