//! The log, newest first, by day and round, under a chart of health.

use std::sync::Arc;

use leptos::prelude::*;
use mettle::play::{Line, MAX_LINES, MAX_STEPS};
use mettle::rules::{LineId, join};

use super::use_game_views;
use crate::browser::{clock, page};
use crate::ui::common::round_name;
use crate::ui::components::{
    Button, Card, Each, HealthChart, Label, Paragraph, SearchBox, SharedMemo, SharedSignal, When,
};
use crate::ui::state::use_session;

/// How many lines are drawn until the player asks for the rest.
const FIRST: usize = 30;

#[derive(Clone, PartialEq)]
struct LogRow {
    id: LineId,
    /// The day and the round, where either differs from the row above.
    heading: Option<String>,
    text: String,
    math: String,
}

/// The rows for these lines, each of which comes with its time.
fn rows(lines: &[(&Arc<Line>, Option<i64>)]) -> Vec<LogRow> {
    let (mut at, mut day, mut above) = (None, String::new(), None);
    let row = |&(line, time): &(&Arc<Line>, _)| {
        // Many lines share a time, and the browser is slow to put one into words.
        if time != at {
            at = time;
            day = match at {
                Some(time) if clock::is_today(time) => "Today".into(),
                Some(time) => clock::day(time),
                None => "Earlier".into(),
            };
        }
        let place = (day.clone(), line.round);
        let heading = match above.replace(place.clone()) {
            Some(last) if last == place => None,
            Some((same, _)) if same == day && line.round > 0 => Some(round_name(line.round)),
            _ => Some(join([&day, &round_name(line.round)], " · ")),
        };
        LogRow {
            id: line.id,
            heading: heading.filter(|words| !words.is_empty()),
            text: line.text.clone(),
            math: line.math.clone().unwrap_or_default(),
        }
    };
    lines.iter().rev().map(row).collect()
}

#[component]
pub fn Log(
    /// The words of a search box that stands outside the log. Without them it has its own.
    #[prop(optional)]
    query: Option<SharedSignal<String>>,
) -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    // It follows a frame behind, so that a step's result is painted first.
    let story = SharedSignal::new(session.story.get_untracked());
    Effect::new(move || {
        let latest = session.story.get();
        page::after_paint(move || _ = story.try_set(latest));
    });
    let has_own_search = query.is_none();
    let query = query.unwrap_or_else(|| SharedSignal::new(String::new()));
    let whole = SharedSignal::new(false);
    let found = SharedMemo::of(move || story.read().search(&query.read()).len());
    let hidden = move || if whole.get() { 0 } else { found.get().saturating_sub(FIRST) };
    let shown =
        move || rows(story.read().search(&query.read()).get(hidden()..).unwrap_or_default());
    // An encounter's log is about everyone, so it has no one health to chart.
    let health =
        SharedMemo::of(
            move || if session.is_a_sheet() { story.read().health() } else { Vec::new() },
        );
    let copy = move || {
        let text = |line: &Arc<Line>| {
            join([&round_name(line.round), &line.text].into_iter().chain(&line.math), " | ")
        };
        session.messages().copy("log", join(story.read().lines.iter().map(text), "\n"));
    };
    let empty = || {
        view! {
            <p class="empty">
                "Nothing yet. Every hit, roll and edit is written here, with its dice and arithmetic."
            </p>
        }
    };
    let search = move || {
        view! {
            <When test=move || has_own_search && !story.read().lines.is_empty()>
                <SearchBox name="Search the log" query />
            </When>
        }
    };
    view! {
        <Card title="Log" tools=search>
            <When test=move || !story.read().lines.is_empty() fallback=empty>
                <When test=move || !health.read().is_empty() && query.read().is_empty()>
                    <HealthChart points=move || health.get() unit=views.health />
                </When>
                <ul class="log">
                    <Each items=shown key=|row| row.id.0.to_string() let:row>
                        <li>
                            <When test=move || row.read().heading.is_some()>
                                <h3>
                                    <Label text=move || row.get().heading.unwrap_or_default() />
                                </h3>
                            </When>
                            <Paragraph text=move || row.read().text.clone() />
                            <Paragraph class="math" text=move || row.read().math.clone() />
                        </li>
                    </Each>
                </ul>
                <When test=move || found.get() == 0>
                    <p class="empty">"No line has those words."</p>
                </When>
                <div class="row">
                    <When test=move || hidden() != 0>
                        <Button
                            class="outline"
                            label=move || format!("Show {} earlier", hidden())
                            on_press=move || whole.set(true)
                        />
                    </When>
                    <Button class="outline" label="Copy as text" on_press=copy />
                </div>
                <When test=move || story.read().lines.len() == MAX_LINES>
                    <Paragraph
                        class="hint"
                        text=format!(
                            "The log keeps its latest {MAX_LINES} lines, and Undo its latest {MAX_STEPS} steps.",
                        )
                    />
                </When>
            </When>
        </Card>
    }
}
