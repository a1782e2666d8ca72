//! The log as sessions, each told in a few lines, with every roll one tap below.

mod dialogs;
mod shown;

use std::sync::Arc;

use leptos::prelude::*;

use self::dialogs::{open_recap, open_rolls, open_session_menu};
use self::shown::Shown;
use super::older_lines::{Search, find_older_lines};
use crate::history::Line;
use crate::list::find;
use crate::rules::sheet::{excerpt, marked};
use crate::search::Query;
use crate::sessions::{self, Reader, Told};
use crate::text::pluralize;
use crate::ui::components::{
    Button, Each, EachByIndex, Icon, IconButton, LeakFreeMemo, LeakFreeSignal, Marked, Paragraph,
    Show,
};
use crate::ui::state::{LINES_CLEARED, use_session, use_store};

/// How many more are shown each time that earlier ones are asked for.
const MORE: usize = 10;

#[component]
pub fn Sessions(
    #[prop(into, optional)] query: Signal<String>,
    /// How many are shown until more are asked for.
    #[prop(default = 5)]
    first: usize,
) -> impl IntoView {
    let (session, database_sync) = (use_session(), use_store().database_sync);
    let is_campaign = untrack(|| session.is_campaign());
    let reader = if is_campaign { Reader::Gm } else { Reader::Players };
    let (words, limit) =
        (LeakFreeMemo::new(move || Query::new(&query.read())), LeakFreeSignal::new(first));
    let search = LeakFreeMemo::new(move || {
        let (owner, foe) = untrack(|| session.log_owner())?;
        Some(Search {
            owner,
            foe,
            pages: session.log_view.read().archived,
            query: Query::default(),
        })
    });
    let wanted = LeakFreeSignal::new(0);
    let older = find_older_lines(database_sync, search, LeakFreeMemo::new(move || wanted.get()));
    let all = LeakFreeMemo::new(move || {
        let (older, recent) = (older.read(), session.log_view.read());
        let lines: Vec<Arc<Line>> =
            older.lines.iter().rev().chain(&recent.lines).cloned().collect();
        let mut all: Vec<_> =
            sessions::sessions(&lines).into_iter().map(|one| Shown::of(one, reader)).collect();
        match all.last_mut() {
            // The oldest may begin in pages that have not been read.
            Some(_) if older.unread > 0 && !older.is_unavailable => _ = all.pop(),
            Some(oldest) => oldest.has_earlier = false,
            None => {}
        }
        all.retain(|shown| !is_campaign || !shown.told.is_empty());
        all
    });
    let found = LeakFreeMemo::new(move || {
        let matching = |shown: &&Shown| shown.matches(&words.read());
        all.read().iter().filter(matching).take(limit.get() + 1).cloned().collect::<Vec<_>>()
    });
    // One more than is shown tells whether there is more to show.
    let is_reading = move || found.read().len() <= limit.get() && older.read().unread > 0;
    Effect::new(move || {
        if is_reading() && !older.read().is_unavailable {
            wanted.set(older.read().lines.len() + 1);
        }
    });
    let remark = move || match &*older.read() {
        older if older.is_unavailable => {
            "Earlier sessions are in this browser's database, which is not answering."
        }
        _ if is_reading() => "Looking through earlier sessions…",
        older if older.has_gaps => LINES_CLEARED,
        _ if !found.read().is_empty() => "",
        _ if !words.read().is_empty() => "No session has those words.",
        _ => "No session yet. Each evening of play is told here, in a few lines.",
    };
    let shown = move || found.read().iter().take(limit.get()).cloned().collect::<Vec<_>>();
    view! {
        <div class="stack sessions" role="group" aria-label="Sessions">
            <EachByIndex items=shown let:shown>
                <SessionCard shown words is_campaign />
            </EachByIndex>
            <Paragraph class="empty" text=remark />
            <Show when=move || { found.read().len() > limit.get() }>
                <Button
                    class="outline"
                    label="Earlier sessions"
                    on_press=move || *limit.write() += MORE
                />
            </Show>
        </div>
    }
}

#[component]
fn SessionCard(
    shown: LeakFreeMemo<Shown>,
    words: LeakFreeMemo<Query>,
    is_campaign: bool,
) -> impl IntoView {
    let session = use_session();
    let title = LeakFreeMemo::new(move || shown.read().title());
    let day = move || {
        if shown.read().session.name.is_empty() { String::new() } else { shown.read().day() }
    };
    let quiet = move || {
        let steps = pluralize(shown.read().session.lines().count() as i64, "step");
        if shown.read().told.is_empty() {
            format!("No fight, and nothing gained: {steps}.")
        } else {
            String::new()
        }
    };
    let recap = move || {
        view! {
            <Button
                class="outline"
                label="Recap for the players"
                on_press=move || open_recap(session, &shown.read())
            />
        }
    };
    view! {
        <article class="card session" aria-label=move || title.get()>
            <div class="heading">
                <h2>
                    <Marked class="" spans=move || marked(&title.read(), &words.read()) />
                </h2>
                <Paragraph class="hint" text=day />
                <IconButton
                    icon=Icon::More
                    aria_label=move || format!("Name, join or split {}", title.read())
                    on_press=move || open_session_menu(session, shown.get())
                />
            </div>
            <Each items=move || shown.get().told key=|(index, _)| *index let:part>
                <ToldPart told=move || part.get().1 words />
            </Each>
            <Paragraph class="hint" text=quiet />
            <div class="row">
                <Button
                    class="outline"
                    label="Every roll"
                    on_press=move || open_rolls(session, &shown.read())
                />
                {is_campaign.then(recap)}
            </div>
        </article>
    }
}

#[component]
fn ToldPart(#[prop(into)] told: LeakFreeMemo<Told>, words: LeakFreeMemo<Query>) -> impl IntoView {
    let session = use_session();
    let note = LeakFreeMemo::new(move || {
        let scene = told.read().scene;
        session
            .campaign(|campaign| Some(find(&campaign.scenes, scene?)?.notes.clone()))
            .unwrap_or_default()
    });
    view! {
        <section class="part">
            <Show when=move || !told.read().title.is_empty()>
                <h3>
                    <Marked class="" spans=move || marked(&told.read().title, &words.read()) />
                </h3>
            </Show>
            <Marked class="hint" spans=move || marked(&told.read().outcome, &words.read()) />
            <ul>
                <EachByIndex items=move || told.get().lines let:line>
                    <li>
                        <Marked class="" spans=move || marked(&line.read(), &words.read()) />
                    </li>
                </EachByIndex>
                <Show when=move || told.read().lines.is_empty() && !note.read().is_empty()>
                    <li>
                        <Marked class="" spans=move || excerpt(&note.read(), &Query::default()) />
                        <p class="hint">"Your note. The players do not see it"</p>
                    </li>
                </Show>
            </ul>
        </section>
    }
}
