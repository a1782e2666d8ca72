//! The patient's side of stabilizing.

use mettle::games::death_clock::{Action, Outcome, OwnSection};
use mettle::reference::Rule;
use mettle::rules::{Labelled, join};

use super::of_sheet;
use crate::ui::editor::fields;
use crate::ui::rules::rule;
use crate::ui::steps::{preview, step, take};
use crate::ui::widgets::{Node, all, button, dialog, div, folded, h3, p};

fn outcome(outcome: Outcome) -> Node {
    let action = Action::Aided(outcome).into();
    let fatal = preview(&action).is_ok_and(|events| events.fatal());
    let note = join([outcome.for_patient(), if fatal { "fatal" } else { "" }], ": ");
    button(outcome.label(), move || _ = take(&action))
        .note(&note)
        .class(if fatal { "fatal" } else { "" })
        .view()
}

pub fn open() {
    dialog::open("Stabilize", || {
        let outcomes =
            [Outcome::Success, Outcome::Ace, Outcome::Bullseye, Outcome::Failure, Outcome::Botch];
        let odds = of_sheet(|_, sheet| {
            let line = p("lead", &sheet.rescue_line().unwrap_or_default());
            let assumes = p(
                "hint",
                "The odds assume one try before each of your turns, and that you do nothing and take no damage.",
            );
            all(vec![
                line,
                assumes,
                step("Roll their Healing here", Action::Rescue).class("wide").view(),
            ])
        });
        vec![
            h3("What did your ally roll?"),
            div("grid", outcomes.map(outcome).into()),
            h3("Your ally, for the odds"),
            fields(OwnSection::Ally.into()),
            odds,
            folded("The rules", [Rule::D13, Rule::D20].map(rule).into()),
        ]
    });
}
