//! Gaining a condition, and the frame of the dialog for one that is held.

use leptos::prelude::*;
use mettle::games::{Action, Character, Condition};
use mettle::rules::{Chip, ConditionId, Section, join};

use super::editor::{self, Focus};
use super::pad_state::known_types;
use super::state::app;
use super::steps::{choice, deaths, take};
use super::widgets::{Node, all, button, dialog, div, draft, h3, live, nothing, p, when};

fn prepare(condition: Condition) {
    let name = condition.name().to_owned();
    dialog::open(&name, move || {
        let chosen = RwSignal::new(condition.clone());
        let gain = live(move || {
            let (label, gain) = (format!("Add {}", chosen.get().name()), chosen.get().gain());
            let deaths = deaths(&gain);
            let class = if deaths.is_empty() { "primary" } else { "fatal" };
            button(&label, move || _ = take(&gain)).note(&deaths).class(class).view()
        });
        let effects = live(move || {
            let effects = app().character(|character| chosen.get().effects_on(character));
            p("lead", &effects.flatten().unwrap_or_default())
        });
        vec![
            effects,
            draft(chosen, Section::Conditions, |condition, form| {
                condition.form(&known_types(), form);
            }),
            div("row foot", vec![gain]),
        ]
    });
}

pub fn open_catalogue() {
    let targets = app().targets.get();
    let names = join(
        targets.iter().filter(|target| target.seat.is_some()).map(|target| target.character.name()),
        ", ",
    );
    dialog::open("Add a condition", move || {
        let catalogue = app().character(Character::catalogue).unwrap_or_default();
        let entry = |(_, condition): &(&str, Condition)| {
            let chosen = condition.clone();
            button(condition.name(), move || prepare(chosen.clone())).view()
        };
        let group = |entries: &[(&str, Condition)]| {
            all(vec![h3(entries[0].0), div("grid", entries.iter().map(entry).collect())])
        };
        let own = || {
            button("Make your own", || editor::begin_adding(Section::OwnConditions, "Start from"))
                .class("outline wide")
                .view()
        };
        let groups = all(catalogue.chunk_by(|a, b| a.0 == b.0).map(group).collect());
        vec![p("lead", &names), groups, when(app().targets.get().len() == 1, own)]
    });
}

/// A chip for each condition held, and one to add another. `ways` are the game's ways to be rid of one.
pub fn chips(character: &Character, ways: fn(ConditionId) -> Node) -> Vec<Node> {
    let held = |chip: Chip| {
        button(&chip.label.clone(), move || open_held(&chip, ways)).class("chip held").view()
    };
    let conditions = character.glance().conditions;
    // Short once there are chips to share the row with.
    let label = if conditions.is_empty() { "+ Condition" } else { "+" };
    let add = button(label, open_catalogue).name("Add a condition").class("chip outline").view();
    conditions.into_iter().map(held).chain((!character.is_dead()).then_some(add)).collect()
}

fn open_held(chip: &Chip, ways: fn(ConditionId) -> Node) {
    let id = chip.id;
    let row = move || editor::row(Section::Conditions, id.into());
    let gone = format!("{} is no longer on the sheet.", chip.name);
    dialog::open_about(
        &chip.label,
        move || row().is_some(),
        &gone,
        move || {
            let edit = move || {
                if let Some(row) = row() {
                    editor::open_entry(Section::Conditions, &row, Focus::Heading);
                }
            };
            let effects = live(move || {
                row()
                    .and_then(|row| row.summary)
                    .map_or_else(nothing, |summary| p("lead", &summary))
            });
            let remove = choice("Remove", "on the GM's word", Action::Dismiss(id));
            vec![
                effects,
                div("row", vec![remove.view(), button("Edit effects", edit).view()]),
                ways(id),
            ]
        },
    );
}
