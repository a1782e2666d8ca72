//! An encounter's log: one line for each deed, which opens to its full lines and their arithmetic.

use std::sync::Arc;

use leptos::prelude::*;

use super::log_parts::{
    CopyLog, FIRST, Headings, ShowEarlier, follow_log, limit_for, remark_on, search_in,
};
use super::older_lines::find_older_lines;
use crate::history::{Line, LogEntry, PAGE_LINES};
use crate::search::Query;
use crate::text::join;
use crate::ui::components::{
    Card, Each, EachByIndex, Label, LeakFreeMemo, LeakFreeSignal, Paragraph, SearchBox, Show,
    Switch,
};
use crate::ui::state::{Today, use_session, use_store};

#[derive(Clone, PartialEq)]
struct DeedRow {
    /// Its first line's place in the whole log, so that a step draws one row and not all of them.
    key: usize,
    heading: Option<String>,
    words: String,
    is_deed: bool,
    is_undone: bool,
    /// What it opens to. Empty if that would say nothing more.
    lines: Vec<Arc<Line>>,
}

#[component]
pub fn DeedLog() -> impl IntoView {
    let (session, today) = (use_session(), expect_context::<Today>());
    let (game, log_view) = (session.game, follow_log(session));
    let (query, shows_turns) = (LeakFreeSignal::new(String::new()), LeakFreeSignal::new(false));
    let words = LeakFreeMemo::new(move || Query::new(&query.read()));
    let limit = limit_for(words);

    // A deed is found by any of its lines, so all are read, and searched once they are grouped.
    let everything = LeakFreeMemo::new(move || search_in(session, log_view, Query::default()));
    let wanted = LeakFreeSignal::new(0);
    let older = find_older_lines(
        use_store().database_sync,
        everything,
        LeakFreeMemo::new(move || wanted.get()),
    );
    let found = LeakFreeMemo::new(move || {
        let (older, recent, words) = (older.read(), log_view.read(), words.read());
        let lines: Vec<_> = older.lines.iter().rev().chain(&recent.lines).cloned().collect();
        let first_key = (recent.archived * PAGE_LINES).saturating_sub(older.lines.len());
        let is_wanted = |entry: &LogEntry| {
            if words.is_empty() {
                shows_turns.get() || !entry.only_passes_turn()
            } else {
                entry.matches(&words, game)
            }
        };
        let entries = LogEntry::all_of(&lines).into_iter().rev().filter(is_wanted);
        // One more than is shown tells whether there is more to show.
        entries.take(limit.get() + 1).map(|one| (first_key + one.index, one)).collect::<Vec<_>>()
    });
    let has_earlier = move || found.read().len() > limit.get();
    Effect::new(move || {
        if !has_earlier() && older.read().unread > 0 {
            wanted.set(older.read().lines.len() + FIRST);
        }
    });
    let rows = move || {
        let mut headings = Headings::new(today);
        let row = |(key, entry): &(usize, LogEntry)| {
            let words = entry.words(game);
            let says_more = |line: &Arc<Line>| {
                line.text != words || line.math.is_some() || line.source.is_some()
            };
            let opens = entry.lines.iter().any(says_more);
            DeedRow {
                key: *key,
                heading: entry.lines.first().and_then(|line| headings.above(line)),
                is_deed: entry.deed().is_some(),
                is_undone: entry.is_undone,
                lines: if opens { entry.lines.clone() } else { Vec::new() },
                words,
            }
        };
        found.read().iter().take(limit.get()).map(row).collect::<Vec<_>>()
    };
    let remark = move || remark_on(&older.read(), found.read().len(), limit.get(), &words.read());
    let has_lines = move || !log_view.read().lines.is_empty() || log_view.read().archived > 0;
    let empty = || {
        view! { <p class="empty">"Nothing yet. Each deed gets one line here, which opens to its dice."</p> }
    };
    let search = move || {
        view! {
            <Show when=has_lines>
                <SearchBox aria_label="Search the log" query />
            </Show>
        }
    };
    view! {
        <Card title="Log" tools=search>
            <Show when=has_lines fallback=empty>
                <ul class="deed-log">
                    <Each items=rows key=|row| row.key let:row>
                        <Row row />
                    </Each>
                </ul>
                <Paragraph class="empty" text=remark />
                <Switch
                    label="Show every turn"
                    checked=move || shows_turns.get()
                    on_toggle=move || shows_turns.set(!shows_turns.get())
                />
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

#[component]
fn Row(row: LeakFreeMemo<DeedRow>) -> impl IntoView {
    let words = move || {
        view! {
            <Label class="deed" text=move || row.read().words.clone() />
            <Label class="mark" text=move || if row.read().is_undone { "undone" } else { "" } />
        }
    };
    let alone = move || view! { <p class="alone">{words()}</p> };
    view! {
        <li class:minor=move || !row.read().is_deed class:undone=move || row.read().is_undone>
            <Show when=move || row.read().heading.is_some()>
                <h3>
                    <Label text=move || row.read().heading.clone().unwrap_or_default() />
                </h3>
            </Show>
            <Show when=move || !row.read().lines.is_empty() fallback=alone>
                <details>
                    <summary>{words()}</summary>
                    <div class="workings">
                        <EachByIndex items=move || row.read().lines.clone() let:line>
                            <Paragraph class="source" text=move || join(&line.read().source, "") />
                            <Paragraph text=move || line.read().text.clone() />
                            <Paragraph
                                class="math"
                                text=move || line.read().math.clone().unwrap_or_default()
                            />
                        </EachByIndex>
                    </div>
                </details>
            </Show>
        </li>
    }
}
