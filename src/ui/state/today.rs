//! The local date, for a page that stays open overnight.

use std::time::Duration;

use leptos::prelude::*;

use crate::browser::{clock, page};
use crate::ui::components::LeakFreeSignal;

const POLL_INTERVAL: Duration = Duration::from_secs(20);

#[derive(Clone, Copy)]
pub struct Today(LeakFreeSignal<String>);

impl Today {
    pub fn watch() -> Self {
        let today = LeakFreeSignal::new(clock::iso_day(clock::now()));
        let look = move || {
            let now = clock::iso_day(clock::now());
            if *today.read_untracked() != now {
                today.set(now);
            }
        };
        set_interval(look, POLL_INTERVAL);
        page::on_visible(look);
        Self(today)
    }

    /// Whether this time is today. A view that asks is drawn again when the day changes.
    pub fn includes(self, time: i64) -> bool {
        self.0.track();
        clock::iso_day(time) == clock::iso_day(clock::now())
    }
}
