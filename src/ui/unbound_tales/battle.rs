//! Ending a battle, helping an ally, and resting.

use mettle::games::Action;
use mettle::games::unbound_tales::{self as game, Field, Rest};
use mettle::reference::Rule;
use mettle::rules::Usable;

use super::of_sheet;
use crate::ui::editor::set_by_hand;
use crate::ui::rules::rule;
use crate::ui::steps::{choice, step};
use crate::ui::widgets::{Node, Number, all, button, dialog, folded, h3, numbers, p, when};

fn battle() -> Node {
    of_sheet(|character, sheet| {
        let ongoing = character.unplayed_damage().unwrap_or_default();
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
        let treat = choice("Recover Health for an ally", &character.aid_rating().1, Usable::Aid);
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

fn take_rest(label: &str, rest: Rest) -> Node {
    step(label, game::Action::Rest(rest)).class("wide").view()
}

/// The rules do not say how much stamina these rests give back (U20).
fn ask_for_stamina(name: &'static str, rest: fn(i64) -> Rest) {
    dialog::open(name, move || {
        let stamina = numbers(&[Number::at_least(Field::StaminaRegained, 0)]);
        vec![
            p("lead", "How much stamina comes back? The rules do not say, so ask your GM."),
            of_sheet(move |_, sheet| take_rest("All stamina", rest(sheet.max_stamina))),
            h3("Or only some"),
            stamina.view(),
            of_sheet(move |_, _| take_rest(name, rest(stamina.get(0)))),
        ]
    });
}

fn rests() -> Node {
    of_sheet(|_, sheet| {
        let shorter = |name: &'static str, rest: fn(i64) -> Rest| {
            if sheet.stamina == sheet.max_stamina {
                return take_rest(name, rest(0));
            }
            let ask = move || ask_for_stamina(name, rest);
            button(name, ask).note("asks how much stamina comes back").class("wide").view()
        };
        let skips =
            "A rest now skips this battle's Survival save. End the battle first to make it.";
        all(vec![
            h3("Rest"),
            when(sheet.owes_survival(), || p("warning", skips)),
            shorter("Short rest", Rest::Short),
            shorter("Long Rest", Rest::Long),
            take_rest("Down Time", Rest::DownTime),
        ])
    })
}

pub fn open() {
    dialog::open("Battle and rest", || {
        vec![
            battle(),
            rests(),
            folded("The rules", [Rule::U12, Rule::U13, Rule::U20].map(rule).into()),
        ]
    });
}
