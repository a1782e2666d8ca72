//! The older part of a log, which is kept in pages apart from its document.
//!
//! So a document stays small however long it has been played, and a step rewrites no old line.

use std::sync::Arc;

use super::{History, Line};
use crate::util::checksum;

/// A document always holds at least this many of its newest lines.
pub const RECENT_LINES: usize = 200;
/// How many lines make a page.
pub const PAGE_LINES: usize = 50;

/// The archived lines of one log, as they were read back.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Archive {
    /// How many pages were asked for. Some may have been missing.
    pub pages: usize,
    pub lines: Vec<Arc<Line>>,
}

impl Archive {
    /// Whether any page is missing, as they are once a browser has cleared its database.
    pub fn has_gaps(&self) -> bool {
        self.lines.len() < self.pages * PAGE_LINES
    }
}

/// What the page of this number adds to its log's checksum, by exclusive or.
pub(crate) fn page_checksum(number: usize, lines: &[Arc<Line>]) -> u64 {
    // Cannot fail: every key is a field's name.
    checksum(&serde_json::to_string(&(number, lines)).unwrap_or_default())
}

impl History {
    /// The oldest lines, as far as they fill whole pages and can be spared.
    pub(crate) fn lines_to_archive(&self) -> &[Arc<Line>] {
        let spare = self.log.len().saturating_sub(RECENT_LINES.max(self.recent));
        &self.log[..spare - spare % PAGE_LINES]
    }

    /// Lets go of these lines, which are now in the pages from `first_page` on.
    ///
    /// Does nothing unless the log still begins with them, as it may not after an import.
    pub(crate) fn forget_archived(&mut self, first_page: usize, lines: &[Arc<Line>]) {
        if self.archived == first_page && self.lines_to_archive().starts_with(lines) {
            self.log.drain(..lines.len());
            for (number, page) in (first_page..).zip(lines.chunks(PAGE_LINES)) {
                self.archive_checksum ^= page_checksum(number, page);
            }
            self.archived = first_page.saturating_add(lines.len() / PAGE_LINES);
        }
    }

    /// Takes its archived lines back, unless it has archived more since they were read.
    pub fn restore_archived(&mut self, archive: &Archive) {
        if self.archived == archive.pages {
            self.log.splice(..0, archive.lines.iter().cloned());
            self.detach_archive();
        }
    }

    /// Makes the lines that are here the whole log.
    pub(crate) fn detach_archive(&mut self) {
        (self.archived, self.archive_checksum) = (0, 0);
    }
}
