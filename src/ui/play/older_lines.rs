//! The archived part of a log, which is read from the database only as far as it is wanted.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::database::Unavailable;
use crate::history::Line;
use crate::id::{DocumentId, SeatId};
use crate::search::Query;
use crate::ui::components::{LeakFreeMemo, LeakFreeSignal};
use crate::ui::state::{DatabaseSync, unique_id};

/// Few enough that a tap can come between two reads.
const PAGES_AT_A_TIME: usize = 20;

/// Which archived lines are wanted.
#[derive(Clone, PartialEq)]
pub struct Search {
    pub owner: DocumentId,
    pub foe: Option<SeatId>,
    /// How many pages the log has archived.
    pub pages: usize,
    pub query: Query,
}

impl Search {
    fn finds(&self, line: &Line) -> bool {
        line.is_about(self.foe) && line.matches(&self.query)
    }

    /// Every line that it finds, oldest first.
    pub async fn read_all(
        &self,
        database_sync: DatabaseSync,
    ) -> Result<Vec<Arc<Line>>, Unavailable> {
        let mut lines = database_sync.archive(&self.owner, 0..self.pages).await?.lines;
        lines.retain(|line| self.finds(line));
        Ok(lines)
    }
}

/// What a search has found so far.
#[derive(Default)]
pub struct OlderLines {
    /// Newest first.
    pub lines: Vec<Arc<Line>>,
    /// How many pages are still to be read.
    pub unread: usize,
    pub is_unavailable: bool,
    /// Some of the pages that it has looked for are gone.
    pub has_gaps: bool,
}

/// Follows a search, and reads on until it has found as many lines as are `wanted`.
pub fn find_older_lines(
    database_sync: DatabaseSync,
    search: LeakFreeMemo<Option<Search>>,
    wanted: LeakFreeMemo<usize>,
) -> LeakFreeSignal<OlderLines> {
    let found = LeakFreeSignal::new(OlderLines::default());
    // Only the newest task may go on.
    let newest = StoredValue::new(0);
    Effect::new(move |last: Option<Option<Search>>| {
        database_sync.status.track();
        let (search, wanted, task) = (search.get(), wanted.get(), unique_id());
        newest.set_value(task);
        if last.as_ref() != Some(&search) {
            let unread = search.as_ref().map_or(0, |search| search.pages);
            found.set(OlderLines { unread, ..OlderLines::default() });
        }
        let search = search?;
        let is_newest = move || newest.try_get_value() == Some(task);
        let next_end = move || {
            let found = found.try_read_untracked().filter(|_| is_newest())?;
            (found.lines.len() < wanted && found.unread > 0).then_some(found.unread)
        };
        let reading = search.clone();
        spawn_local(async move {
            while let Some(end) = next_end() {
                let start = end.saturating_sub(PAGES_AT_A_TIME);
                let read = database_sync.archive(&reading.owner, start..end).await;
                let Some(mut found) = is_newest().then(|| found.write()) else { return };
                found.is_unavailable = read.is_err();
                let Ok(archive) = read else { return };
                found.has_gaps |= archive.has_gaps();
                found
                    .lines
                    .extend(archive.lines.into_iter().rev().filter(|line| reading.finds(line)));
                found.unread = start;
            }
        });
        Some(search)
    });
    found
}
