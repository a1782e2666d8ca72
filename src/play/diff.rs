//! The parts of a document that a step changed, found without knowing what they mean.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// One change to a JSON document, at the place that its JSON pointer names.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// Replaces a value.
    Set(String, Value),
    /// Replaces the items of a list from one place up to another.
    Splice(String, usize, usize, Vec<Value>),
}

/// The changes that turn `from` into `to`.
pub fn diff(from: &Value, to: &Value) -> Vec<Change> {
    let mut changes = Vec::new();
    walk("", from, to, &mut changes);
    changes
}

fn walk(at: &str, from: &Value, to: &Value, changes: &mut Vec<Change>) {
    let mut inside = |key: &dyn std::fmt::Display, from: &Value, to: &Value| {
        if from != to {
            walk(&format!("{at}/{key}"), from, to, changes);
        }
    };
    match (from, to) {
        (Value::Object(from), Value::Object(to)) if from.keys().eq(to.keys()) => {
            for ((key, from), to) in from.iter().zip(to.values()) {
                inside(key, from, to);
            }
        }
        (Value::Array(from), Value::Array(to)) if from.len() == to.len() => {
            for (place, (from, to)) in from.iter().zip(to).enumerate() {
                inside(&place, from, to);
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
pub fn patch(mut value: Value, changes: &[Change]) -> Option<Value> {
    for change in changes {
        match change {
            Change::Set(at, new) => *value.pointer_mut(at)? = new.clone(),
            Change::Splice(at, start, end, items) => {
                let list = value.pointer_mut(at)?.as_array_mut()?;
                *list = [list.get(..*start)?, items, list.get(*end..)?].concat();
            }
        }
    }
    Some(value)
}
