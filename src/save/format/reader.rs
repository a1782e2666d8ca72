//! Reads a stored type from JSON, and says which field is wrong in words that name no Rust type.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::text::join;

/// A field that cannot be read: `Character.UnboundTales.stamina: it must be a whole number.`
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}.", join([path, cause], ": "))]
pub struct ReadError {
    path: String,
    cause: String,
}

/// Reads any type that derives `Deserialize`.
pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, ReadError> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let keys = error.path().iter().map(|key| key.to_string().replace(['[', ']'], ""));
        ReadError { path: join(keys, "."), cause: reworded(&error.inner().to_string()) }
    })
}

/// Serde's messages have the form "invalid type: what was found, expected what was wanted".
fn reworded(message: &str) -> String {
    let Some((problem, wanted)) = message.rsplit_once(", expected ") else { return message.into() };
    if problem.starts_with("invalid value: integer") {
        "it is out of range".into()
    } else if problem.starts_with("invalid ") {
        format!("it must be {}", kind_of(wanted))
    } else if problem.starts_with("unknown field") {
        problem.into()
    } else {
        message.into()
    }
}

/// The kind of JSON value that serde means by these words.
fn kind_of(wanted: &str) -> String {
    let words: Vec<&str> = wanted.split(' ').collect();
    match words[..] {
        ["i64" | "u64" | "usize"] => "a whole number",
        ["a", "boolean"] => "true or false",
        ["a", "string"] => "text",
        ["a" | "an", "tuple" | "array", "of", _, length] | ["tuple", .., "with", length, _] => {
            return format!("a list of {length}");
        }
        ["a", "sequence"] | ["tuple", "variant", ..] => "a list",
        ["fewer", ..] => "a shorter list",
        ["a", "map"] | ["struct", ..] => "an object",
        ["string", "or", "map"] | ["map", ..] => "a name, or an object with one field",
        [_, "variant"] => "more than a name",
        ["unit"] => "only a name",
        _ => wanted,
    }
    .into()
}
