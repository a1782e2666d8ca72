//! Bringing a document of an earlier format up to date, in memory.
//!
//! A migration works on JSON, and names nothing from today's types: those will change, and it
//! must not. It leaves alone whatever has the wrong shape, for the reader to name.

mod campaign;
mod format_2;
mod format_3;
mod states;

use serde_json::Value;

use super::VERSION;

/// The first turns format 1 into format 2, and each later one goes on from there.
const MIGRATIONS: [fn(&mut Value); VERSION as usize - 1] = [format_2::migrate, format_3::migrate];

/// Rewrites a document of format `version` as today's.
pub(super) fn migrate(document: &mut Value, version: u64) {
    let version = if version == 2 && format_2::is_early(document) { 1 } else { version };
    for (from, migration) in (1..).zip(MIGRATIONS) {
        if from >= version {
            migration(document);
        }
    }
}
