//! One device's copy of a document, whole or in outline.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Version;
use crate::history::Record;
use crate::role::Role;

/// All of a copy but its sheet and its log. It is enough for replaying its steps on another.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Outline {
    pub version: Version,
    pub role: Option<Arc<Role>>,
    pub deleted: Option<i64>,
    pub played_at: i64,
}

#[derive(Clone)]
pub(crate) struct Replica {
    pub outline: Outline,
    pub record: Record,
}
