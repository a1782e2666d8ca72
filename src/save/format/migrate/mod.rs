//! Bringing a document of an earlier format up to date, in memory.
//!
//! A migration rewrites JSON, and never reads it as a sheet or an encounter: those types will
//! change, and a migration must not. It leaves alone whatever has the wrong shape, so that the
//! reader can name the field.

mod campaign;
mod format_2;
mod format_3;
mod json;
mod states;

use serde_json::Value;

/// Rewrites a document of format `version` as today's.
///
/// A format that only adds fields with `#[serde(default)]` needs no step here.
pub(super) fn migrate(document: &mut Value, version: u64) {
    if version < 2 {
        format_2::migrate(document);
    }
    if version < 3 {
        format_3::migrate(document);
    }
}
