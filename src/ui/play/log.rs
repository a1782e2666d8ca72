//! The log, newest first, by day and round, under a chart of health.

use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::older_lines::{Search, find_older_lines};
use super::use_game_views;
use crate::browser::{clock, page, visibility};
use crate::history::{Line, PAGE_LINES};
use crate::search::Query;
use crate::text::join;
use crate::ui::common::round_name;
use crate::ui::components::{
    Button, Card, Each, HealthChart, Label, LeakFreeMemo, LeakFreeSignal, Paragraph, SearchBox,
    Show,
};
use crate::ui::state::{LINES_CLEARED, Today, use_session, use_store};

/// How many lines are drawn until the player asks for earlier ones.
const FIRST: usize = 30;
/// How many more are drawn each time that the player reaches the end.
const MORE: usize = 200;
const UNAVAILABLE: &str = "Earlier lines are in this browser's database, which is not answering.";

#[derive(Clone, PartialEq)]
struct LogRow {
    /// It stays the same as lines are added, so that a step draws one row and not all of them.
    key: usize,
    /// The day and the round, where either differs from the row above.
    heading: Option<String>,
    text: String,
    math: String,
}

/// The rows for these lines, which come newest first. The first has the key `top`.
fn rows<'a>(lines: impl Iterator<Item = &'a Arc<Line>>, top: usize, today: Today) -> Vec<LogRow> {
    let (mut quarter, mut day, mut above) = (None, String::new(), None);
    let row = |(index, line): (usize, &Arc<Line>)| {
        // The browser is slow to put a time into words, and every zone's day starts on a quarter hour.
        let of_line = line.at.map(|at| at.div_euclid(15 * 60_000));
        if quarter.replace(of_line) != Some(of_line) {
            day = match line.at {
                Some(time) if today.includes(time) => "Today".into(),
                Some(time) => clock::day(time),
                None => "Earlier".into(),
            };
        }
        let day_and_round = (day.clone(), line.round);
        let heading = match above.replace(day_and_round.clone()) {
            Some(last) if last == day_and_round => None,
            Some((same, _)) if same == day && line.round > 0 => Some(round_name(line.round)),
            _ => Some(join([&day, &round_name(line.round)], " · ")),
        };
        LogRow {
            key: top.wrapping_sub(index),
            heading: heading.filter(|words| !words.is_empty()),
            text: line.text.clone(),
            math: line.math.clone().unwrap_or_default(),
        }
    };
    lines.enumerate().map(row).collect()
}

fn as_text(line: &Line) -> String {
    join([&round_name(line.round), &line.text].into_iter().chain(&line.math), " | ")
}

#[component]
pub fn Log(
    /// The words of a search box that stands outside the log. Without them it has its own.
    #[prop(optional)]
    query: Option<LeakFreeSignal<String>>,
) -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    // It follows a frame behind, so that a step's result is painted first.
    let log_view = LeakFreeSignal::new(session.log_view.get_untracked());
    Effect::new(move || {
        let latest = session.log_view.get();
        page::after_paint(move || _ = log_view.try_set(latest));
    });
    let has_own_search = query.is_none();
    let query = query.unwrap_or_else(|| LeakFreeSignal::new(String::new()));
    let (database_sync, today) = (use_store().database_sync, expect_context::<Today>());
    let words = LeakFreeMemo::new(move || Query::new(&query.read()));
    let limit = LeakFreeSignal::new(FIRST);
    Effect::new(move || {
        words.track();
        limit.set(FIRST);
    });
    let recent = LeakFreeMemo::new(move || {
        let found = |line: &&Arc<Line>| line.matches(&words.read());
        log_view.read().lines.iter().rev().filter(found).cloned().collect::<Vec<_>>()
    });
    let search_for = move |query: Query| {
        let (owner, foe) = untrack(|| session.log_owner())?;
        Some(Search { owner, foe, pages: log_view.read().archived, query })
    };
    // One more than is shown tells whether there is more to show.
    let wanted = LeakFreeMemo::new(move || (limit.get() + 1).saturating_sub(recent.read().len()));
    let older =
        find_older_lines(database_sync, LeakFreeMemo::new(move || search_for(words.get())), wanted);
    let found = move || recent.read().len() + older.read().lines.len();
    let shown = move || {
        let top = log_view.read().archived * PAGE_LINES + recent.read().len();
        rows(recent.read().iter().chain(&older.read().lines).take(limit.get()), top, today)
    };
    let has_earlier = move || found() > limit.get();
    let remark = move || match &*older.read() {
        older if older.is_unavailable => UNAVAILABLE,
        older if older.unread > 0 && found() <= limit.get() => "Looking through earlier lines…",
        older if older.has_gaps => LINES_CLEARED,
        _ if found() == 0 && !words.read().is_empty() => "No line has those words.",
        _ => "",
    };
    // An encounter's log is about everyone, so it has no one health to chart.
    let health = LeakFreeMemo::new(move || {
        if session.is_a_sheet() {
            log_view.read().health(session.character(|sheet| sheet.turn().in_battle))
        } else {
            Vec::new()
        }
    });
    let copy = move || {
        let Some(everything) = search_for(Query::default()) else { return };
        let (messages, recent) = (session.messages(), log_view.get().lines);
        spawn_local(async move {
            let Ok(older) = everything.read_all(database_sync).await else {
                return messages.say(UNAVAILABLE);
            };
            messages.copy("log", join(older.iter().chain(&recent).map(|line| as_text(line)), "\n"));
        });
    };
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
                    <Button class="outline" label="Copy as text" on_press=copy />
                </div>
            </Show>
        </Card>
    }
}

/// After one tap, scrolling to the end is enough.
#[component]
fn ShowEarlier(limit: LeakFreeSignal<usize>) -> impl IntoView {
    let show_more = move || limit.update(|limit| *limit += MORE);
    let element = NodeRef::<html::Div>::new();
    let on_change = move |is_seen| {
        if is_seen && limit.get_untracked() > FIRST {
            show_more();
        }
    };
    visibility::watch(move || Some((element.get()?.into(), None)), on_change);
    view! {
        <div node_ref=element class="row">
            <Button class="outline" label="Show earlier" on_press=show_more />
        </div>
    }
}
