//! A session, as far as it is shown.

use std::sync::Arc;

use crate::browser::clock;
use crate::search::Query;
use crate::sessions::{self, Reader, Told};

#[derive(Clone, PartialEq)]
pub(super) struct Shown {
    pub session: Arc<sessions::Session>,
    /// Its parts that have anything to tell, each with its index.
    pub told: Vec<(usize, Told)>,
    /// Whether there is a session before it.
    pub has_earlier: bool,
}

impl Shown {
    pub fn of(session: sessions::Session, reader: Reader) -> Self {
        let told = session.parts.iter().map(|part| part.tell(reader)).enumerate();
        let told = told.filter(|(_, told)| !told.is_empty()).collect();
        Self { session: session.into(), told, has_earlier: true }
    }

    pub fn day(&self) -> String {
        self.session.start.map_or("Earlier".into(), clock::day)
    }

    /// Its name, or else its day.
    pub fn title(&self) -> String {
        if self.session.name.is_empty() { self.day() } else { self.session.name.to_string() }
    }

    pub fn matches(&self, query: &Query) -> bool {
        let told = self
            .told
            .iter()
            .flat_map(|(_, told)| [&told.title, &told.outcome].into_iter().chain(&told.lines));
        query.matches(told.map(String::as_str).chain([&*self.session.name]))
    }
}
