//! What an edit changed in a document's JSON, with what it replaced, so that it can be made on a copy
//! that has changed meanwhile. The entries of a list go by their ids.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::writing::{holds_notes, keep_both};
use crate::util::{is_default, require};

/// The fields that count things. Two changes to one add up.
const AMOUNTS: [&str; 5] = ["quantity", "amount", "value", "count", "spent"];
/// The fields that play wears down. An edit moves one by as much as it did where it was made.
const POOLS: [&str; 8] =
    ["stamina", "temp_stamina", "hit_points", "strain", "recoveries", "hp", "wp", "sp"];

/// Null stands for a field that is left out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Delta {
    /// The old value, and the new.
    Set(Value, Value),
    /// For a list without ids, each key is an index.
    Fields(BTreeMap<String, Delta>),
    Entries(Entries),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Entries {
    #[serde(skip_serializing_if = "is_default")]
    removed: Vec<Value>,
    /// Each with the id of the entry that it follows.
    #[serde(skip_serializing_if = "is_default")]
    added: Vec<(Option<u64>, Value)>,
    #[serde(skip_serializing_if = "is_default")]
    changed: Vec<(u64, Delta)>,
    /// Every id, if any entry was moved.
    #[serde(skip_serializing_if = "is_default")]
    order: Vec<u64>,
}

/// Why an edit cannot be made on another copy. Displayed, it is a sentence for the player.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub(super) enum Clash {
    #[error("Another of your devices had changed the same thing.")]
    Changed,
    #[error("Another of your devices had removed it.")]
    Removed,
    #[error("Another of your devices had spent it, and too little was left.")]
    Spent,
    #[error("Another of your devices had set the same number, so it counts once.")]
    Same,
}

/// What made an edit, which says how it meets another change to the same number.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Origin {
    #[default]
    Step,
    /// Two that set one amount to the same number may have meant it once, or twice.
    Field,
    /// Taking back a hit that others have followed could give a wrong sheet, as hits do not commute.
    Undo,
}

fn id_of(entry: &Value) -> Option<u64> {
    entry.get("id")?.as_u64()
}

fn ids_of(list: &[Value]) -> Option<Vec<u64>> {
    list.iter().map(id_of).collect()
}

fn position(list: &[Value], id: Option<u64>) -> Option<usize> {
    list.iter().position(|entry| id.is_some() && id_of(entry) == id)
}

/// The notes that an entry has and its `old` self lacks.
fn new_notes<'a>(old: &'a Value, new: &'a Value) -> impl Iterator<Item = &'a str> {
    let fields = new.as_object().into_iter().flatten();
    let changed = fields.filter(move |(field, text)| holds_notes(field) && old[*field] != **text);
    changed.filter_map(|(_, text)| text.as_str()).filter(|text| !text.is_empty())
}

impl Delta {
    /// `None` if the two are the same.
    pub fn between(old: &Value, new: &Value) -> Option<Self> {
        let by_key = |key: String, old, new| Some((key, Self::between(old, new)?));
        Some(match (old, new) {
            _ if old == new => return None,
            (Value::Object(before), Value::Object(after)) => {
                let keys: BTreeSet<&String> = before.keys().chain(after.keys()).collect();
                let changed = |key: &String| by_key(key.clone(), &old[key], &new[key]);
                Self::Fields(keys.into_iter().filter_map(changed).collect())
            }
            (Value::Array(before), Value::Array(after)) => match (ids_of(before), ids_of(after)) {
                (Some(old_ids), Some(new_ids)) => {
                    Self::Entries(Entries::between(before, after, &old_ids, &new_ids))
                }
                _ if before.len() == after.len() => {
                    let changed =
                        |index: usize| by_key(index.to_string(), &old[index], &new[index]);
                    Self::Fields((0..before.len()).filter_map(changed).collect())
                }
                _ => Self::Set(old.clone(), new.clone()),
            },
            _ => Self::Set(old.clone(), new.clone()),
        })
    }

    /// Makes the edit on the value of this field. A clash can leave it half made.
    pub fn apply(&self, field: &str, value: &mut Value, origin: Origin) -> Result<(), Clash> {
        match (self, value) {
            (Self::Set(old, new), value) => set(field, value, [old, new], origin),
            (Self::Fields(deltas), Value::Object(fields)) => {
                for (key, delta) in deltas {
                    let mut inner = fields.remove(key).unwrap_or_default();
                    delta.apply(key, &mut inner, origin)?;
                    fields.extend((!inner.is_null()).then(|| (key.clone(), inner)));
                }
                Ok(())
            }
            (Self::Fields(deltas), Value::Array(list)) => {
                deltas.iter().try_for_each(|(key, delta)| {
                    let item = key.parse().ok().and_then(|index: usize| list.get_mut(index));
                    delta.apply("", item.ok_or(Clash::Changed)?, origin)
                })
            }
            (Self::Entries(entries), Value::Array(list)) => entries.apply(list, origin),
            _ => Err(Clash::Changed),
        }
    }

    /// The notes that it writes in this field.
    pub fn notes(&self, field: &str) -> Vec<&str> {
        match self {
            Self::Set(_, Value::String(text)) if holds_notes(field) => vec![text],
            Self::Set(old, new) => new_notes(old, new).collect(),
            Self::Fields(deltas) => {
                deltas.iter().flat_map(|(key, delta)| delta.notes(key)).collect()
            }
            Self::Entries(Entries { added, changed, .. }) => {
                let added = added.iter().flat_map(|(_, entry)| new_notes(&Value::Null, entry));
                added.chain(changed.iter().flat_map(|(_, delta)| delta.notes(""))).collect()
            }
        }
    }
}

fn set(
    field: &str,
    value: &mut Value,
    [old, new]: [&Value; 2],
    origin: Origin,
) -> Result<(), Clash> {
    let moved = || value.as_i64()?.checked_add(new.as_i64()?.checked_sub(old.as_i64()?)?);
    let merged = || {
        let texts = [old, value, new].map(|text| text.as_str().or(text.is_null().then_some("")));
        keep_both(field, [texts[0]?, texts[1]?, texts[2]?])
    };
    *value = if value == old {
        new.clone()
    } else if let Some(sum) = moved().filter(|_| AMOUNTS.contains(&field)) {
        require(sum >= 0 || new.as_i64() < Some(0), Clash::Spent)?;
        require(origin != Origin::Field || value != new, Clash::Same)?;
        sum.into()
    } else if value == new {
        return Ok(());
    } else if let Some(sum) = moved().filter(|_| origin != Origin::Undo && POOLS.contains(&field)) {
        sum.max(0).into()
    } else if let Some(text) = merged() {
        text.into()
    } else if let Some(inner @ Delta::Fields(_)) = Delta::between(old, new) {
        return inner.apply(field, value, origin);
    } else {
        return Err(Clash::Changed);
    };
    Ok(())
}

impl Entries {
    fn between(old: &[Value], new: &[Value], old_ids: &[u64], new_ids: &[u64]) -> Self {
        let earlier: BTreeMap<u64, &Value> = old_ids.iter().copied().zip(old).collect();
        let later: BTreeSet<u64> = new_ids.iter().copied().collect();
        let mut entries = Self::default();
        for (index, (&id, entry)) in new_ids.iter().zip(new).enumerate() {
            match earlier.get(&id) {
                None => entries.added.push((new_ids[..index].last().copied(), entry.clone())),
                // It is kept whole, to be put back if the other copy has lost it.
                Some(&was) if new_notes(was, entry).next().is_some() => {
                    entries.changed.push((id, Delta::Set(was.clone(), entry.clone())));
                }
                Some(was) => {
                    entries.changed.extend(Delta::between(was, entry).map(|one| (id, one)));
                }
            }
        }
        let removed = old_ids.iter().zip(old).filter(|(id, _)| !later.contains(id));
        entries.removed = removed.map(|(_, entry)| entry.clone()).collect();
        let stayed = old_ids.iter().filter(|id| later.contains(id));
        if !stayed.eq(new_ids.iter().filter(|id| earlier.contains_key(id))) {
            entries.order = new_ids.into();
        }
        entries
    }

    fn apply(&self, list: &mut Vec<Value>, origin: Origin) -> Result<(), Clash> {
        for entry in &self.removed {
            if let Some(index) = position(list, id_of(entry)) {
                require(list.remove(index) == *entry, Clash::Changed)?;
            } else {
                // Both may have handed it to someone.
                let is_some = |field| entry[field].as_i64() > Some(0);
                require(!is_some("quantity") && !is_some("amount"), Clash::Removed)?;
            }
        }
        for (id, delta) in &self.changed {
            match (position(list, Some(*id)), delta) {
                (Some(index), _) => delta.apply("", &mut list[index], origin)?,
                (None, Delta::Set(_, entry)) => list.push(entry.clone()),
                (None, _) => return Err(Clash::Removed),
            }
        }
        for (follows, entry) in &self.added {
            if position(list, id_of(entry)).is_none() {
                let place = position(list, *follows).map_or(list.len(), |index| index + 1);
                list.insert(if follows.is_some() { place } else { 0 }, entry.clone());
            }
        }
        if !self.order.is_empty() {
            let place = |entry: &Value| self.order.iter().position(|&id| id_of(entry) == Some(id));
            list.sort_by_cached_key(|entry| place(entry).unwrap_or(usize::MAX));
        }
        Ok(())
    }
}
