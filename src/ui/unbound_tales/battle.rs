//! Ending a battle, helping an ally, and resting.

use mettle::games::Action;
use mettle::games::unbound_tales::{self as game, Rest};
use mettle::rules::Subject;

use super::{of_sheet, sheet};
use crate::ui::editor::set_by_hand;
use crate::ui::rules::rule;
use crate::ui::state::app;
use crate::ui::steps::{choice, step};
use crate::ui::widgets::{Node, all, button, dialog, folded, h3, numbers, p, when};

fn battle() -> Node {
    of_sheet(|character, sheet| {
        let ongoing = sheet.ongoing_held();
        let warning = || {
            p(
                "warning",
                &format!(
                    "Still held: {ongoing}. Ending the battle does not roll it, so play it out first."
                ),
            )
        };
        let end = || step("End battle", Action::EndBattle).class("primary wide").view();
        let survival =
            || step("Call for a Survival save", game::Action::Survival).class("wide").view();
        let treat = choice(
            "Recover Health for an ally",
            &character.aid_rating().1,
            Action::Call(Subject::Aid),
        );
        all(vec![
            when(sheet.turn.in_battle && !ongoing.is_empty(), warning),
            when(sheet.turn.in_battle, end),
            when(!sheet.turn.in_battle, || {
                p("hint", "No battle is under way. A hit or a turn starts one.")
            }),
            when(!sheet.turn.in_battle && sheet.hit_points > 0, survival),
            treat.class("wide").view(),
            button("Set by hand", set_by_hand).class("wide").view(),
        ])
    })
}

fn rest() -> Node {
    let stamina = numbers(&[("Stamina regained", 0, 0)]);
    let everything = move || {
        stamina.set(app().character(|c| sheet(c).map(|s| s.max_stamina)).flatten().as_slice())
    };
    let warning = of_sheet(|_, sheet| {
        when(sheet.owes_survival(), || {
            p(
                "warning",
                "A rest now skips this battle's Survival save. End the battle first to make it.",
            )
        })
    });
    let rests = of_sheet(move |_, _| {
        let rests = [
            ("Short rest", Rest::Short(stamina.get(0))),
            ("Long Rest", Rest::Long(stamina.get(0))),
            ("Down Time", Rest::DownTime),
        ];
        all(rests
            .map(|(name, rest)| step(name, game::Action::Rest(rest)).class("wide").view())
            .into())
    });
    all(vec![
        h3("Rest"),
        warning,
        stamina.view(),
        button("All stamina", everything).class("outline wide").view(),
        rests,
    ])
}

pub fn open() {
    dialog::open("Battle and rest", || {
        vec![battle(), rest(), folded("The rules", ["U12", "U13", "U20"].map(rule).into())]
    });
}
