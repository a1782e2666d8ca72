//! The foot of the screen, where a roll that is due takes the pad's place.

use std::sync::Arc;

use leptos::prelude::*;
use mettle::games::Character;
use mettle::play::pad::Pad;
use mettle::rules::{Answer, Ask, Choice, Field, Section, join};

use super::dice_entry::{Question, dice_entry};
use super::dispatch::{answer, due, edit_seat, open, preview_answer, roller};
use super::pad_state::pad;
use super::rules::explain;
use super::state::app;
use super::widgets::fields::{Fields, Kind};
use super::widgets::{
    Icon, Node, all, button, dialog, div, h2, keyed, ledger_line, live, nothing, p, region, span,
    when,
};
use crate::browser::dom;

fn ask() -> Option<Ask> {
    due().map(|(_, ask)| ask)
}

fn adjustments() -> Vec<Field> {
    roller(|character| character.page(Section::Roll).fields).unwrap_or_default()
}

fn adjust() {
    dialog::open("Adjust this roll", || {
        let write = |edit, visit| edit_seat(due().and_then(|(seat, _)| seat), edit, Some(visit));
        let odds = live(|| {
            let Some(ask) = ask() else { return nothing() };
            p("lead", &join([join(ask.formula, ""), join(ask.chance, "")], ": "))
        });
        vec![
            div("first", vec![Fields::new(Arc::new(write), Kind::Stored).live(adjustments)]),
            odds,
            div("row foot", vec![dialog::done()]),
        ]
    });
}

fn heal_first() {
    if let Some((Some(seat), _)) = due() {
        app().selection.set(vec![seat]);
    }
    pad().set(Pad::heal_first());
    // On a phone only the Play tab has the pad.
    if !app().wide.get() {
        open(&app().screen.get());
    }
    dom::keep_focus();
}

fn extras(ask: &Ask) -> Vec<Node> {
    let extra = |label, tap: fn()| button(label, tap).class("outline").view();
    vec![
        when(!adjustments().is_empty() && !ask.demand.dice().is_empty(), || {
            extra("Adjust", adjust)
        }),
        when(ask.demand.heal_first, || extra("Heal first", heal_first)),
        extra(if ask.demand.forced { "GM waives" } else { "Cancel" }, || answer(Answer::Waive)),
    ]
}

fn terms() -> Node {
    let Some((seat, ask)) = due() else { return nothing() };
    let whose =
        seat.and_then(|seat| Some(app().scene.get()?.name(seat).to_string())).unwrap_or_default();
    let sums = ask.ledgers.iter().map(ledger_line);
    let dice = when(!ask.ledgers.is_empty(), || {
        div(
            "term total",
            vec![span("", "Roll"), span("", ask.formula.as_deref().unwrap_or_default())],
        )
    });
    let outcome =
        |choice: &Choice| Some(format!("{} {}", choice.id.label(), choice.note.as_ref()?));
    let has_dice = !ask.demand.dice().is_empty();
    let outcomes = join(ask.choices.iter().filter(|_| has_dice).filter_map(outcome), " · ");
    let why = ask.why.clone().unwrap_or_default();
    let no_target = why.is_empty() && ask.chance.is_none();
    let body = all(vec![
        p("hint", if no_target { "With a TN, under Adjust, you see the chance." } else { &why }),
        div("ledger", sums.chain([dice]).collect()),
        p("math", &outcomes),
    ]);
    let (title, chance) =
        (h2(&join([&whose, &ask.title], ": ")), span("big chance", &join(ask.chance, "")));
    let help =
        button("", move || explain(&ask.title, why.clone(), ask.ledgers.clone(), &[ask.rule]));
    all(vec![
        div(
            "heading",
            vec![
                title,
                chance,
                help.icon(Icon::Help, "The terms and the rule").class("quiet").view(),
            ],
        ),
        body,
    ])
}

fn due_panel() -> Node {
    let question = Question {
        ask: Box::new(ask),
        preview: Box::new(preview_answer),
        doomed: || roller(Character::is_doomed) == Some(true),
        submit: Box::new(answer),
    };
    region("due", "Roll due", vec![live(terms), dice_entry(question, extras)])
}

/// Whether the roll that is due has the dock.
pub fn shows_roll() -> bool {
    due().is_some() && !pad().read().interrupting
}

/// Stands first in a column, and tells the stylesheet what the dock holds. Asking with `:has`
/// would restyle the whole screen on every step.
pub fn marker(usual: fn() -> &'static str) -> Node {
    live(move || {
        let class = match ask().filter(|_| shows_roll()) {
            Some(ask) if ask.demand.dice().contains(&20) => "marker rolling tall",
            Some(_) => "marker rolling",
            None => usual(),
        };
        div(class, Vec::new())
    })
}

/// The roll that is due, or else the `usual` view, which is made afresh when its `key` changes.
pub fn dock(key: fn() -> String, usual: fn() -> Node) -> Node {
    // Each roll gets a new panel: it starts empty, and ignores a tap that was meant for the last.
    let key = move || match due().filter(|_| shows_roll()) {
        Some((seat, ask)) => format!("{} {seat:?} {}", app().steps.get(), ask.title),
        None => key(),
    };
    div("dock", vec![keyed(key, move || if shows_roll() { due_panel() } else { usual() })])
}
