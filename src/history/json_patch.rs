//! The parts of a document that a step changed, found without knowing what they mean.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Play nests a history about 20 deep. The JSON parser stops at 128, and a file adds levels.
const MAX_DEPTH: usize = 64;

/// One change to a JSON document, at the value that its JSON pointer names.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// Replaces a value.
    Set(String, Value),
    /// Replaces the items of a list from one index up to another.
    Splice(String, usize, usize, Vec<Value>),
}

impl Change {
    /// Whether it is to the value at this pointer, to a part of it, or to something that holds it.
    pub(super) fn reaches(&self, pointer: &str) -> bool {
        let (Self::Set(at, _) | Self::Splice(at, ..)) = self;
        at.split('/').zip(pointer.split('/')).all(|(one, other)| one == other)
    }
}

/// The changes that turn `from` into `to`.
pub fn diff(from: &Value, to: &Value) -> Vec<Change> {
    diff_at("", from, to)
}

/// The same, for values that are `at` this pointer in their documents.
pub(super) fn diff_at(at: &str, from: &Value, to: &Value) -> Vec<Change> {
    let mut changes = Vec::new();
    walk(at, from, to, &mut changes);
    changes
}

fn walk(at: &str, from: &Value, to: &Value, changes: &mut Vec<Change>) {
    match (from, to) {
        (Value::Object(from), Value::Object(to)) if from.keys().eq(to.keys()) => {
            for ((key, from), to) in from.iter().zip(to.values()) {
                if from != to {
                    walk(&format!("{at}/{key}"), from, to, changes);
                }
            }
        }
        (Value::Array(from), Value::Array(to)) if from.len() == to.len() => {
            for (index, (from, to)) in from.iter().zip(to).enumerate() {
                if from != to {
                    walk(&format!("{at}/{index}"), from, to, changes);
                }
            }
        }
        (Value::Array(from), Value::Array(to)) => {
            let head = from.iter().zip(to).take_while(|(a, b)| a == b).count();
            let tails = from[head..].iter().rev().zip(to[head..].iter().rev());
            let tail = tails.take_while(|(a, b)| a == b).count();
            let items = to[head..to.len() - tail].to_vec();
            changes.push(Change::Splice(at.into(), head, from.len() - tail, items));
        }
        _ if from == to => {}
        _ => changes.push(Change::Set(at.into(), to.clone())),
    }
}

/// Makes the changes. `None` if they were not made for this value.
///
/// They may come from a damaged file, so it also refuses what `diff` never writes and what could
/// exhaust time or the stack: two changes to one value, or nesting without end.
pub fn patch(mut value: Value, changes: &[Change]) -> Option<Value> {
    let mut pointers = BTreeSet::new();
    for change in changes {
        let (at, depth) = match change {
            Change::Set(at, new) => (at, depth(new)),
            Change::Splice(at, _, _, items) => (at, depth_of_list(items)),
        };
        if !pointers.insert(at.clone()) || at.matches('/').count() + depth > MAX_DEPTH {
            return None;
        }
        let target = value.pointer_mut(at)?;
        match change {
            Change::Set(_, new) => *target = new.clone(),
            Change::Splice(_, start, end, items) => {
                let list =
                    target.as_array_mut().filter(|list| start <= end && *end <= list.len())?;
                list.splice(*start..*end, items.iter().cloned());
            }
        }
    }
    Some(value)
}

/// Whether the JSON is nested little enough to be parsed again, inside a file.
pub fn is_shallow(value: &Value) -> bool {
    depth(value) <= MAX_DEPTH
}

/// How many lists and objects deep the deepest part is.
fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => depth_of_list(items),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

fn depth_of_list(items: &[Value]) -> usize {
    1 + items.iter().map(depth).max().unwrap_or(0)
}
