//! The top bar with undo and redo, the latest result, and the log.

use leptos::prelude::*;
use mettle::play::{Command, History, Line, MAX_LINES, MAX_STEPS, Step};
use mettle::rules::join;

use super::dispatch::send;
use super::state::{app, notify};
use super::widgets::{
    Icon, Node, all, button, div, fields, h1, h2, h3, icon, link, list, live, p, region, span,
    unhurried, when,
};
use crate::browser::{clipboard, clock, page};
use mettle::route::Screen;

fn of_history<T: Default>(read: impl FnOnce(&History) -> T) -> T {
    app().document(|open| read(&open.record.history)).unwrap_or_default()
}

fn back(to: &Screen) -> Node {
    let name = if *to == Screen::Characters { "Characters" } else { "Back" };
    link("button icon quiet", &to.href(), false, vec![icon(Icon::Back), span("unseen", name)])
}

fn heading(title: &str) -> Node {
    page::set_title(&format!("{title} · Mettle"));
    h1(title)
}

pub fn top_bar(up: &Screen, title: &str) -> Node {
    div("top plain", vec![back(up), heading(title)])
}

pub fn revert(command: &Command) {
    fields::reset();
    send(command);
}

/// What a step was, and when, if that was another day.
fn describe(step: Option<&Step>) -> String {
    let when = |step: &Step| (!clock::is_today(step.at)).then(|| clock::day(step.at));
    step.map(|step| join(when(step).iter().chain([&step.label]), ": ")).unwrap_or_default()
}

/// The bar of something in play. `titles` gives its name and its round.
pub fn play_bar(up: &Screen, titles: fn() -> (String, String)) -> Node {
    let title = live(move || {
        let (name, round) = titles();
        div("title", vec![heading(&name), span("round", &round)])
    });
    let buttons = live(|| {
        let (undo, redo) =
            of_history(|history| (describe(history.undo.last()), describe(history.redo.last())));
        let dim = |step: &str| if step.is_empty() { "quiet refused" } else { "quiet" };
        let undo_button =
            button("Undo", || revert(&Command::Undo)).note(&undo).child(icon(Icon::Undo));
        let redo_button =
            button("", || revert(&Command::Redo)).icon(Icon::Redo, &join(["Redo", &redo], " "));
        all(vec![
            undo_button.class("undo").class(dim(&undo)).view(),
            redo_button.class(dim(&redo)).view(),
        ])
    });
    div("top", vec![back(up), title, buttons])
}

fn line(line: &Line) -> Node {
    all(vec![p("", &line.text), math(line)])
}

fn math(line: &Line) -> Node {
    p("math", line.math.as_deref().unwrap_or_default())
}

/// The result of the last step, with any line to read aloud in large type.
pub fn latest(empty: &'static str) -> Node {
    let lines = live(move || {
        let view = |latest: &Line| match &latest.aloud {
            None => line(latest),
            Some(aloud) if *aloud == latest.text => all(vec![p("aloud", aloud), math(latest)]),
            Some(aloud) => all(vec![p("aloud", aloud), line(latest)]),
        };
        let lines: Vec<_> = of_history(|history| history.latest().iter().map(view).collect());
        if lines.is_empty() { p("math", empty) } else { all(lines) }
    });
    region("latest scroll", "Last step", vec![lines])
}

pub fn round_name(round: i64) -> String {
    if round > 0 { format!("Round {round}") } else { String::new() }
}

/// Copies a text, and says how that went.
pub fn copy(noun: &'static str, text: &str) {
    clipboard::copy(text, move |copied| {
        notify(&if copied {
            format!("The {noun} is copied.")
        } else {
            format!("This page may not copy. Select the {noun} and copy it.")
        });
    });
}

fn copy_log() {
    let text = |line: &Line| {
        join([&round_name(line.round), &line.text].into_iter().chain(&line.math), " | ")
    };
    let log = of_history(|history| join(history.log.iter().map(text), "\n"));
    copy("log", &log);
}

/// Newest first, by round.
pub fn log() -> Node {
    // A new line moves all the others, so drawing the whole log would slow every step.
    const FIRST: usize = 30;
    let whole = RwSignal::new(false);
    let show_all = move || {
        whole.set(true);
        app().painted.notify();
    };
    unhurried(move || {
        // With no rounds to tell apart, a heading would only puzzle.
        let in_rounds = of_history(|history| history.log.iter().any(|line| line.round > 0));
        let round = |lines: &[Line]| {
            let title = Some(round_name(lines[0].round)).filter(|name| !name.is_empty());
            all(vec![
                when(in_rounds, || h3(title.as_deref().unwrap_or("Outside any round"))),
                list("log", lines.iter().rev().map(line).collect()),
            ])
        };
        let (rounds, hidden): (Vec<_>, _) = of_history(|history| {
            let hidden = if whole.get() { 0 } else { history.log.len().saturating_sub(FIRST) };
            (
                history.log[hidden..]
                    .chunk_by(|a, b| a.round == b.round)
                    .rev()
                    .map(round)
                    .collect(),
                hidden,
            )
        });
        if rounds.is_empty() {
            return p(
                "empty",
                "Nothing yet. Every hit, roll and edit is written here, with its dice and arithmetic.",
            );
        }
        let head = div(
            "heading",
            vec![h2("Log"), button("Copy as text", copy_log).class("outline").view()],
        );
        let more = when(hidden > 0, || {
            button(&format!("Show {hidden} earlier"), show_all).class("outline wide").view()
        });
        let full = of_history(|history| history.log.len() == MAX_LINES);
        let limit = when(full, || {
            p(
                "hint",
                &format!(
                    "The log keeps its latest {MAX_LINES} lines, and Undo its latest {MAX_STEPS} steps."
                ),
            )
        });
        all(vec![head, all(rounds), more, limit])
    })
}
