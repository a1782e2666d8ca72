//! Cutting what is large and seldom changes out of a document's JSON, so that it is sent only once.
//!
//! In its place goes `{"$part": checksum}`. A long list becomes `{"$runs": [checksum, …], "$rest": […]}`.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::text::Text;
use crate::util::checksum;

/// About how many bytes of a list's entries make one part.
const RUN_BYTES: usize = 8_000;
/// The most bytes that the parts of one document may come to, however often each is named.
const MAX_BYTES: usize = 100_000_000;
/// The parser stops at this depth, and so must what is put together from parts.
const MAX_DEPTH: usize = 128;

/// Texts of JSON by their checksums.
pub(super) type Parts = BTreeMap<u64, Text>;

pub(super) fn add(parts: &mut Parts, text: Text) -> u64 {
    let number = checksum(&text);
    parts.insert(number, text);
    number
}

/// The most bytes that a field's value can have and stay where it is.
fn limit_for(field: &str, value: &Value) -> usize {
    match field {
        "portrait" | "journal" | "notes" | "background" | "scenes" => 500,
        // The old values of a step that can be undone, and the steps that a device may lack.
        "changes" => 4_000,
        "steps" => RUN_BYTES,
        _ if value.is_array() => 100_000,
        _ => usize::MAX,
    }
}

/// Cuts the parts out of the value of this field, and returns about how many bytes are left of it.
pub(super) fn cut(field: &str, value: &mut Value, parts: &mut Parts) -> usize {
    const REFERENCE_BYTES: usize = 30;
    let limit = limit_for(field, value);
    let bytes = match value {
        Value::String(text) => text.len() + 2,
        Value::Object(fields) => {
            fields.iter_mut().map(|(key, inner)| key.len() + 4 + cut(key, inner, parts)).sum()
        }
        Value::Array(entries) => {
            let sizes: Vec<usize> =
                entries.iter_mut().map(|entry| cut("", entry, parts) + 1).collect();
            let bytes = sizes.iter().sum();
            if bytes > limit {
                *value = in_runs(std::mem::take(entries), &sizes, parts);
            }
            bytes
        }
        _ => 4,
    };
    // Each step adds to the last run of steps, so that run stays in the head.
    if bytes <= limit || field == "steps" {
        return bytes.min(limit);
    }
    *value = json!({ "$part": add(parts, value.to_string().into()) });
    REFERENCE_BYTES
}

fn in_runs(entries: Vec<Value>, sizes: &[usize], parts: &mut Parts) -> Value {
    let (mut runs, mut run, mut bytes) = (Vec::new(), Vec::new(), 0);
    for (entry, size) in entries.into_iter().zip(sizes) {
        run.push(entry);
        bytes += size;
        if bytes >= RUN_BYTES {
            runs.push(add(parts, Value::from(std::mem::take(&mut run)).to_string().into()));
            bytes = 0;
        }
    }
    json!({ "$runs": runs, "$rest": run })
}

/// Puts parts back in their places.
pub(super) struct Assembly<'a> {
    parts: &'a Parts,
    bytes_left: usize,
}

impl<'a> Assembly<'a> {
    pub fn from(parts: &'a Parts) -> Self {
        Self { parts, bytes_left: MAX_BYTES }
    }

    /// `None` if a part is missing, or the whole is too large.
    pub fn whole(&mut self, value: Value) -> Option<Value> {
        self.fill(value, 0)
    }

    pub fn part(&mut self, number: u64) -> Option<Value> {
        let text = self.parts.get(&number)?;
        self.bytes_left = self.bytes_left.checked_sub(text.len())?;
        serde_json::from_str(text).ok()
    }

    fn fill(&mut self, value: Value, depth: usize) -> Option<Value> {
        let deeper = Some(depth + 1).filter(|&depth| depth <= MAX_DEPTH)?;
        if let Some(number) = value.get("$part") {
            let part = self.part(number.as_u64()?)?;
            return self.fill(part, deeper);
        }
        if let Some(runs) = value.get("$runs") {
            let mut entries = Vec::new();
            for number in runs.as_array()? {
                entries.append(self.part(number.as_u64()?)?.as_array_mut()?);
            }
            entries.extend_from_slice(value.get("$rest")?.as_array()?);
            return self.fill(entries.into(), depth);
        }
        match value {
            Value::Array(entries) => {
                entries.into_iter().map(|entry| self.fill(entry, deeper)).collect()
            }
            Value::Object(fields) => fields
                .into_iter()
                .map(|(key, inner)| Some((key, self.fill(inner, deeper)?)))
                .collect(),
            plain => Some(plain),
        }
    }
}
