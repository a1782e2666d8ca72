//! The parts of a document that a step changed, found without knowing what they mean.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Each names its place with a JSON pointer.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Change {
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
            from.iter().zip(to.values()).for_each(|((key, from), to)| inside(key, from, to));
        }
        (Value::Array(from), Value::Array(to)) if from.len() == to.len() => {
            from.iter()
                .zip(to)
                .enumerate()
                .for_each(|(place, (from, to))| inside(&place, from, to));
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

/// `None` if the changes were not made for this value.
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
