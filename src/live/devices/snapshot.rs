//! One version of a document as it is sent: a small head, and the parts and pages that it names.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::pages::{Boundary, Pages};
use super::parts::{self, Assembly, Parts};
use crate::id::DocumentId;
use crate::linked::{Agreed, Mark, Outline};
use crate::save::format::{self, Document};
use crate::text::Text;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Head {
    outline: Value,
    /// As a file has it, with only the lines that follow its pages.
    document: Value,
    pages_end: Boundary,
    /// How many lines the latest step wrote.
    recent: usize,
}

#[derive(Debug)]
pub(super) struct Snapshot {
    pub tip: Mark,
    pub head: Text,
    /// Those of its sheet and its undo steps, which other devices keep.
    pub parts: Parts,
    /// Those of its outline, which other devices do not keep.
    pub outline_parts: Parts,
    /// The last is where its pages end.
    pub boundaries: Vec<Boundary>,
}

impl Snapshot {
    /// Also adds its recent lines to its `pages`. `None` unless it is linked.
    pub fn of(document: &Document, pages: &mut Pages) -> Option<Self> {
        let outline = document.outline()?;
        let (boundaries, rest) = pages.add_recent(&document.record.history);
        let mut shorter = document.clone();
        shorter.record.history.log = rest.into();
        shorter.record.history.detach_archive();
        let mut head = Head {
            outline: serde_json::to_value(&outline).ok()?,
            document: shorter.to_value(),
            pages_end: *boundaries.last()?,
            recent: document.record.history.recent,
        };
        let (mut parts, mut outline_parts) = Default::default();
        parts::cut("", &mut head.outline, &mut outline_parts);
        parts::cut("", &mut head.document, &mut parts);
        let head = serde_json::to_string(&head).ok()?.into();
        Some(Self { tip: outline.version.tip, head, parts, outline_parts, boundaries })
    }

    /// What to remember of it once every device has it.
    pub fn agreed(&self) -> Agreed {
        let pages = self.boundaries.iter().map(|boundary| boundary.1);
        Agreed {
            tip: self.tip,
            parts: self.parts.keys().copied().chain(pages).collect::<BTreeSet<_>>(),
        }
    }
}

/// Another device's copy, as far as it could be put together.
pub(super) struct Arrived {
    pub outline: Outline,
    /// With only the lines that follow its pages. `None` if a part is missing.
    pub document: Option<Document>,
    pub pages_end: Boundary,
    pub recent: usize,
}

impl Arrived {
    /// Checks it as a file is checked. `None` if not even its outline can be read.
    pub fn read(id: &DocumentId, head: u64, parts: &Parts) -> Option<Self> {
        let mut assembly = Assembly::from(parts);
        let Head { outline, document, pages_end, recent } =
            serde_json::from_value(assembly.part(head)?).ok()?;
        let outline = format::read(&assembly.whole(outline)?)
            .ok()
            .filter(|outline: &Outline| outline.version.is_sound())?;
        let document = assembly.whole(document).and_then(|value| Document::from_value(value).ok());
        let is_sound = |document: &Document| {
            document.record.id == *id
                && (document.record.deleted, document.played_at)
                    == (outline.deleted, outline.played_at)
        };
        Some(Self { document: document.filter(is_sound), outline, pages_end, recent })
    }
}
