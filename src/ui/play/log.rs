//! A sheet's log, newest first, by day and round, under a chart of health.

use std::sync::Arc;

use leptos::prelude::*;

use super::log_parts::{
    CopyLog, Headings, ShowEarlier, follow_log, limit_for, remark_on, search_in,
};
use super::older_lines::find_older_lines;
use super::use_game_views;
use crate::history::{Line, PAGE_LINES};
use crate::search::Query;
use crate::text::join;
use crate::ui::components::{
    Card, Each, HealthChart, Label, LeakFreeMemo, LeakFreeSignal, Paragraph, SearchBox, Show,
};
use crate::ui::state::{Today, use_session, use_store};

#[derive(Clone, PartialEq)]
struct LogRow {
    /// It stays the same as lines are added, so that a step draws one row and not all of them.
    key: usize,
    /// The day and the round, where either differs from the row above.
    heading: Option<String>,
    source: String,
    text: String,
    math: String,
}

/// The rows for these lines, which come newest first. The first has the key `top`.
fn rows<'a>(lines: impl Iterator<Item = &'a Arc<Line>>, top: usize, today: Today) -> Vec<LogRow> {
    let mut headings = Headings::new(today);
    let row = |(index, line): (usize, &Arc<Line>)| LogRow {
        key: top.wrapping_sub(index),
        heading: headings.above(line),
        source: join(&line.source, ""),
        text: line.text.clone(),
        math: line.math.clone().unwrap_or_default(),
    };
    lines.enumerate().map(row).collect()
}

#[component]
pub fn Log(
    /// The words of a search box that stands outside the log. Without them it has its own.
    #[prop(optional)]
    query: Option<LeakFreeSignal<String>>,
) -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    let log_view = follow_log(session);
    let has_own_search = query.is_none();
    let query = query.unwrap_or_else(|| LeakFreeSignal::new(String::new()));
    let (database_sync, today) = (use_store().database_sync, expect_context::<Today>());
    let words = LeakFreeMemo::new(move || Query::new(&query.read()));
    let limit = limit_for(words);
    let recent = LeakFreeMemo::new(move || {
        let found = |line: &&Arc<Line>| line.matches(&words.read());
        log_view.read().lines.iter().rev().filter(found).cloned().collect::<Vec<_>>()
    });
    let search = LeakFreeMemo::new(move || search_in(session, log_view, words.get()));
    // One more than is shown tells whether there is more to show.
    let wanted = LeakFreeMemo::new(move || (limit.get() + 1).saturating_sub(recent.read().len()));
    let older = find_older_lines(database_sync, search, wanted);
    let found = move || recent.read().len() + older.read().lines.len();
    let shown = move || {
        let top = log_view.read().archived * PAGE_LINES + recent.read().len();
        rows(recent.read().iter().chain(&older.read().lines).take(limit.get()), top, today)
    };
    let has_earlier = move || found() > limit.get();
    let remark = move || remark_on(&older.read(), found(), limit.get(), &words.read());
    let health = LeakFreeMemo::new(move || {
        log_view.read().health(session.character(|sheet| sheet.turn().in_battle))
    });
    let has_lines = move || !log_view.read().lines.is_empty() || log_view.read().archived > 0;
    let empty = || {
        view! {
            <p class="empty">
                "Nothing yet. Every hit, roll and edit is written here, with its dice and arithmetic."
            </p>
        }
    };
    let search = move || {
        view! {
            <Show when=move || has_own_search && has_lines()>
                <SearchBox aria_label="Search the log" query />
            </Show>
        }
    };
    view! {
        <Card title="Log" tools=search>
            <Show when=has_lines fallback=empty>
                <Show when=move || !health.read().is_empty() && query.read().is_empty()>
                    <HealthChart points=move || health.get() unit=views.health />
                </Show>
                <ul class="log">
                    <Each items=shown key=|row| row.key let:row>
                        <li>
                            <Show when=move || row.read().heading.is_some()>
                                <h3>
                                    <Label text=move || row.get().heading.unwrap_or_default() />
                                </h3>
                            </Show>
                            <Paragraph class="source" text=move || row.read().source.clone() />
                            <Paragraph text=move || row.read().text.clone() />
                            <Paragraph class="math" text=move || row.read().math.clone() />
                        </li>
                    </Each>
                </ul>
                <Paragraph class="empty" text=remark />
                <div class="row">
                    <Show when=has_earlier>
                        <ShowEarlier limit />
                    </Show>
                    <CopyLog log_view />
                </div>
            </Show>
        </Card>
    }
}
