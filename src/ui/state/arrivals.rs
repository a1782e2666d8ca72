//! Steps that another device takes on the open sheet or encounter.

use std::sync::Arc;

use leptos::prelude::*;

use super::Session;
use crate::history::{Line, PAGE_LINES};
use crate::text::join;

impl Session {
    /// Keeps [`Self::arrived`] up to date, and tells screen readers of each arrival.
    pub fn watch_arrivals(self) {
        Effect::new(move |seen: Option<usize>| {
            let log = self.log_view.read();
            let count = log.archived * PAGE_LINES + log.lines.len();
            let new = count.saturating_sub(seen.unwrap_or(count));
            let new = &log.lines[log.lines.len().saturating_sub(new)..];
            if new.iter().any(|line| line.source.is_some()) {
                self.arrived.set(new.to_vec());
                let due = self.due.get_untracked();
                let due = due.map(|due| format!("Roll due: {}", due.prompt.title));
                self.messages().announce(join(new.iter().map(with_source).chain(due), ". "));
                self.messages().restore_focus();
            }
            count
        });
    }

    /// The lines that last arrived together, if nothing has been logged since.
    pub fn just_arrived(self) -> Vec<Arc<Line>> {
        let arrived = self.arrived.get();
        if arrived.last() == self.log_view.read().lines.last() { arrived } else { Vec::new() }
    }
}

fn with_source(line: &Arc<Line>) -> String {
    join([&join(&line.source, ""), &line.text], ". ")
}
