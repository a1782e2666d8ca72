//! The old values of a character, found without making JSON of items and entries that are the same.
//!
//! The changes are exactly those that a comparison of the whole JSON would find.

use serde::Serialize;
use serde_json::Value;

use super::json_patch::diff_at;
use super::{Change, Content, patch};
use crate::games::Character;

const ITEMS: &str = "/profile/items";
const JOURNAL: &str = "/profile/journal";

/// The pointer to a character's sheet, in the JSON of its content.
fn root(character: &Character) -> String {
    format!("/Character/{}", character.json_key())
}

/// Two lists as JSON, with `null` for the entries that a comparison would pass over.
fn without_same_entries<T: PartialEq + Serialize>(from: &[T], to: &[T]) -> [Value; 2] {
    let head = from.iter().zip(to).take_while(|(from, to)| from == to).count();
    let tails = from[head..].iter().rev().zip(to[head..].iter().rev());
    let tail = tails.take_while(|(from, to)| from == to).count();
    [from, to].map(|list| {
        let differing = head..list.len() - tail;
        let json = |(index, entry)| {
            // Cannot fail: every key is a field's name, and every number is whole.
            let json = differing.contains(&index).then(|| serde_json::to_value(entry).ok());
            json.flatten().unwrap_or_default()
        };
        list.iter().enumerate().map(json).collect()
    })
}

/// The changes that turn `from` into `to`. `None` if they are of different games.
pub(super) fn changes(from: &Character, to: &Character) -> Option<Vec<Change>> {
    if from.game() != to.game() {
        return None;
    }
    let (one, other) = (from.profile(), to.profile());
    let mut lists = Vec::new();
    if one.items != other.items {
        lists.push((ITEMS, without_same_entries(&one.items, &other.items)));
    }
    if one.journal != other.journal {
        lists.push((JOURNAL, without_same_entries(&one.journal, &other.journal)));
    }
    if lists.is_empty() {
        return Some(diff_at(&root(from), from.short_json(), to.short_json()));
    }
    let (mut one, mut other) = (from.short_json().clone(), to.short_json().clone());
    for (at, lists) in lists {
        [*one.pointer_mut(at)?, *other.pointer_mut(at)?] = lists;
    }
    Some(diff_at(&root(from), &one, &other))
}

/// Whether a change could reach the items or the journal.
pub(super) fn reaches_long_list(character: &Character, change: &Change) -> bool {
    let root = root(character);
    [ITEMS, JOURNAL].iter().any(|list| change.reaches(&format!("{root}{list}")))
}

/// The character with changes made that reach neither list. `None` if they are damaged.
pub(super) fn restore(character: &Character, changes: &[Change]) -> Option<Content> {
    let under = |key, json| Value::from_iter([(key, json)]);
    let json = under("Character", under(character.json_key(), character.short_json().clone()));
    let mut restored: Content = serde_json::from_value(patch(json, changes)?).ok()?;
    if let Content::Character(restored) = &mut restored {
        restored.copy_long_lists(character);
    }
    restored.validate().ok()?;
    Some(restored)
}
