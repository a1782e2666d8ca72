//! What a sheet's log and an encounter's share.

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::older_lines::{OlderLines, Search};
use crate::browser::{clock, page, visibility};
use crate::history::{Line, LogView};
use crate::search::Query;
use crate::text::join;
use crate::ui::common::round_name;
use crate::ui::components::{Button, LeakFreeMemo, LeakFreeSignal};
use crate::ui::state::{LINES_CLEARED, Session, Today, use_session, use_store};

/// How many rows are drawn until the player asks for earlier ones.
pub const FIRST: usize = 30;
/// How many more are drawn each time that the player reaches the end.
const MORE: usize = 200;
const UNAVAILABLE: &str = "Earlier lines are in this browser's database, which is not answering.";

/// Gives each row its day and round, where either differs from the row above.
pub struct Headings {
    today: Today,
    /// The quarter of an hour that `day` was worded for.
    quarter: Option<i64>,
    day: String,
    last: Option<(String, i64)>,
}

impl Headings {
    pub fn new(today: Today) -> Self {
        Self { today, quarter: None, day: "Earlier".into(), last: None }
    }

    /// The heading above the next row, which starts with this line.
    pub fn above(&mut self, line: &Line) -> Option<String> {
        // The browser is slow to put a time into words, and every zone's day starts on a quarter hour.
        let quarter = line.at.map(|at| at.div_euclid(15 * 60_000));
        if std::mem::replace(&mut self.quarter, quarter) != quarter {
            self.day = match line.at {
                Some(time) if self.today.includes(time) => "Today".into(),
                Some(time) => clock::day(time),
                None => "Earlier".into(),
            };
        }
        let day_and_round = (self.day.clone(), line.round);
        match self.last.replace(day_and_round.clone()) {
            Some(last) if last == day_and_round => None,
            Some((same, _)) if same == self.day && line.round > 0 => Some(round_name(line.round)),
            _ => Some(join([&self.day, &round_name(line.round)], " · ")),
        }
    }
}

/// The session's log, a frame behind, so that a step's result is painted first.
pub fn follow_log(session: Session) -> LeakFreeSignal<LogView> {
    let log_view = LeakFreeSignal::new(session.log_view.get_untracked());
    Effect::new(move || {
        let latest = session.log_view.get();
        page::after_paint(move || _ = log_view.try_set(latest));
    });
    log_view
}

/// How many rows to draw. Each new search starts again from the first few.
pub fn limit_for(words: LeakFreeMemo<Query>) -> LeakFreeSignal<usize> {
    let limit = LeakFreeSignal::new(FIRST);
    Effect::new(move || {
        words.track();
        limit.set(FIRST);
    });
    limit
}

/// A search of the log's archived pages.
pub fn search_in(
    session: Session,
    log_view: LeakFreeSignal<LogView>,
    query: Query,
) -> Option<Search> {
    let (owner, foe) = untrack(|| session.log_owner())?;
    Some(Search { owner, foe, pages: log_view.read().archived, query })
}

/// What stands under the rows, when so many are `found` and at most `limit` are drawn.
pub fn remark_on(older: &OlderLines, found: usize, limit: usize, words: &Query) -> &'static str {
    if older.is_unavailable {
        UNAVAILABLE
    } else if older.unread > 0 && found <= limit {
        "Looking through earlier lines…"
    } else if older.has_gaps {
        LINES_CLEARED
    } else if found == 0 && !words.is_empty() {
        "No line has those words."
    } else {
        ""
    }
}

fn as_text(line: &Line) -> String {
    join(
        [&round_name(line.round), &join(&line.source, ""), &line.text]
            .into_iter()
            .chain(&line.math),
        " | ",
    )
}

/// Copies every line, with the archived ones.
#[component]
pub fn CopyLog(log_view: LeakFreeSignal<LogView>) -> impl IntoView {
    let (session, database_sync) = (use_session(), use_store().database_sync);
    let copy = move || {
        let Some(everything) = search_in(session, log_view, Query::default()) else { return };
        let (messages, recent) = (session.messages(), log_view.get().lines);
        spawn_local(async move {
            let Ok(older) = everything.read_all(database_sync).await else {
                return messages.say(UNAVAILABLE);
            };
            messages.copy("log", join(older.iter().chain(&recent).map(|line| as_text(line)), "\n"));
        });
    };
    view! { <Button class="outline" label="Copy as text" on_press=copy /> }
}

/// After one tap, scrolling to the end is enough.
#[component]
pub fn ShowEarlier(
    limit: LeakFreeSignal<usize>,
    #[prop(default = "Show earlier")] label: &'static str,
) -> impl IntoView {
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
            <Button class="outline" label on_press=show_more />
        </div>
    }
}
