//! A log as a chain of pages, so that two devices can tell where their logs part without sending them.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::history::{Archive, History, Line, PAGE_LINES, page_checksum};
use crate::id::DocumentId;

/// A later step can still change this many of the newest lines, so they are in no page.
const UNSETTLED_LINES: usize = 10;

/// A place between two pages: how many come before it, and their checksums combined.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Boundary(pub usize, pub u64);

impl Boundary {
    /// Where the lines that are in a document begin.
    pub fn of_archive(history: &History) -> Self {
        Self(history.archived, history.archive_checksum)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Page {
    end: Boundary,
    /// It has none if the browser has cleared it, and all before it.
    pub lines: Vec<Arc<Line>>,
}

/// The older lines of a log that the database is to be asked for.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct ArchiveRequest {
    pub id: DocumentId,
    pub(super) end: Boundary,
}

impl ArchiveRequest {
    /// How many pages, from the first.
    pub fn pages(&self) -> usize {
        self.end.0
    }
}

/// The pages that are known of one document's log, on this device or another, each with its start.
#[derive(Debug, Default)]
pub(super) struct Pages(BTreeMap<Boundary, (Option<Boundary>, Page)>);

impl Pages {
    /// Returns where it starts, unless it is a gap or unsound.
    pub fn add(&mut self, page: Page) -> Option<Boundary> {
        let Boundary(count, sum) = page.end;
        let number = count.checked_sub(1)?;
        if page.lines.len() != PAGE_LINES {
            self.0.entry(page.end).or_insert((None, Page { lines: Vec::new(), ..page }));
            return None;
        }
        let start = Boundary(number, sum ^ page_checksum(number, &page.lines));
        self.0.insert(page.end, (Some(start), page));
        Some(start)
    }

    /// Adds the pages that a document holds. Returns each boundary in it, and the lines after the last.
    pub fn add_recent<'a>(&mut self, history: &'a History) -> (Vec<Boundary>, &'a [Arc<Line>]) {
        let settled = history.log.len().saturating_sub(UNSETTLED_LINES);
        let (paged, rest) = history.log.split_at(settled - settled % PAGE_LINES);
        let mut start = Boundary::of_archive(history);
        let mut boundaries = vec![start];
        for lines in paged.chunks(PAGE_LINES) {
            let end = Boundary(start.0 + 1, start.1 ^ page_checksum(start.0, lines));
            self.0.insert(end, (Some(start), Page { end, lines: lines.into() }));
            boundaries.push(end);
            start = end;
        }
        (boundaries, rest)
    }

    /// Adds the pages that come before this boundary. Any that the database lacks are the oldest.
    pub fn add_archive(&mut self, mut end: Boundary, archive: &Archive) {
        let mut pages = archive.lines.rchunks_exact(PAGE_LINES);
        while let Some(start) =
            self.add(Page { end, lines: pages.next().unwrap_or_default().into() })
        {
            end = start;
        }
    }

    /// The pages before `end`, oldest first, back to the log's start, a gap, or a boundary that `is_known`.
    ///
    /// Also returns where their lines start. `None` if a page on the way is not here.
    pub fn back_from(
        &self,
        mut end: Boundary,
        is_known: impl Fn(Boundary) -> bool,
    ) -> Option<(Boundary, Vec<&Page>)> {
        let mut pages = Vec::new();
        while end.0 > 0 && !is_known(end) {
            let (start, page) = self.0.get(&end)?;
            pages.push(page);
            let Some(start) = start else { break };
            end = *start;
        }
        pages.reverse();
        Some((if end.0 == 0 { Boundary::default() } else { end }, pages))
    }

    /// This boundary and each before it, as far as they are known.
    pub fn chain(&self, end: Boundary) -> impl Iterator<Item = Boundary> {
        std::iter::successors(Some(end), |end| self.0.get(end)?.0)
    }

    /// Puts before a history's lines those that end at `end`, as far as [`Self::back_from`] goes.
    pub fn restore(
        &self,
        history: &mut History,
        end: Boundary,
        is_known: impl Fn(Boundary) -> bool,
    ) -> Option<()> {
        let (start, pages) = self.back_from(end, is_known)?;
        history.log.splice(..0, pages.iter().flat_map(|page| page.lines.iter().cloned()));
        Boundary(history.archived, history.archive_checksum) = start;
        Some(())
    }
}
