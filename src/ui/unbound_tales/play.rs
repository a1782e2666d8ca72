//! Vitals, conditions and turn controls.

use mettle::games::unbound_tales::{self as game, Sheet, Stat, Status, Timing};
use mettle::games::{Action, Character};
use mettle::reference::Rule;
use mettle::rules::{ConditionId, FigureId, count, find, join};

use super::{battle, of_sheet};
use crate::ui::conditions::chips;
use crate::ui::editor::set_by_hand;
use crate::ui::rules::{explain, explain_figure, rule};
use crate::ui::steps::step;
use crate::ui::widgets::{Node, all, bar, button, div, folded, nothing, region, span, when};

fn odds(character: &Character, save: Stat, label: &str) -> Node {
    let character = character.clone();
    let open = move || {
        character
            .figures()
            .iter()
            .filter(|figure| figure.id == FigureId::Stat(save.into()))
            .for_each(explain_figure);
    };
    button(label, open).class("fact").view()
}

fn vitals(character: &Character, sheet: &Sheet) -> Node {
    let glance = character.glance();
    let number = |class: &str, n: i64, unit: &str| {
        button("", set_by_hand)
            .child(span("big", &n.to_string()))
            .note(unit)
            .class("vital")
            .class(class)
            .view()
    };
    let temp = if sheet.temp_stamina > 0 {
        format!(" + {} temp", sheet.temp_stamina)
    } else {
        String::new()
    };
    let numbers = vec![
        number(
            if sheet.has_stamina() { "well" } else { "" },
            sheet.stamina,
            &format!("/ {} stamina{temp}", sheet.max_stamina),
        ),
        number(
            if sheet.hit_points > 0 { "ill" } else { "" },
            sheet.hit_points,
            if sheet.hit_points == 1 { "hit point" } else { "hit points" },
        ),
    ];
    let fact = |text: String, title: &'static str, rules: &'static [Rule]| {
        let lead = text.clone();
        button(&text, move || explain(title, lead.clone(), Vec::new(), rules)).class("fact")
    };
    let (hurt, alive) = (sheet.hit_points, sheet.status != Status::Dead);
    let facts = match sheet.status {
        Status::Dead => vec![
            fact(glance.status.unwrap_or_default(), "Death", &[Rule::U21]).class("status").view(),
        ],
        Status::Incapacitated => {
            vec![fact("Incapacitated".into(), "Incapacitated", &[Rule::U11]).class("status").view()]
        }
        Status::Up if hurt > 0 => {
            vec![
                fact(format!("−{hurt} checks, +{hurt} TNs"), "Injury", &[Rule::U8])
                    .class("ill")
                    .view(),
            ]
        }
        Status::Up if sheet.has_stamina() => {
            let defences = sheet.defence_summary();
            vec![
                fact(
                    defences.unwrap_or("No armour".into()),
                    "Defences",
                    &[Rule::U1, Rule::U2, Rule::U3],
                )
                .view(),
            ]
        }
        Status::Up => Vec::new(),
    };
    let calm = hurt == 0 && sheet.has_stamina();
    let more = vec![
        when(alive && sheet.strain > 0, || {
            fact(format!("Strain {}", sheet.strain), "Strain", &[Rule::U6]).class("ill").view()
        }),
        when(sheet.status == Status::Up && !calm, || {
            odds(character, Stat::CapacitySave, &format!("Capacity {}", sheet.capacity_odds()))
        }),
        when(alive && hurt > 0, || {
            odds(character, Stat::SurvivalSave, &format!("Survival {}", sheet.survival_odds()))
        }),
        when(alive && calm, || {
            fact(
                format!("{} of {}", sheet.recoveries, count(sheet.max_recoveries, "Recovery")),
                "Recoveries",
                &[Rule::U19],
            )
            .view()
        }),
    ];
    let body = vec![
        div("numbers", numbers),
        bar(sheet.stamina, sheet.max_stamina),
        div("facts", vec![all(facts), all(more)]),
    ];
    region(&join(["vitals", glance.tone.into()], " "), "Vitals", body)
}

/// The ways to be rid of a condition, or to suffer it.
fn ways(id: ConditionId) -> Node {
    of_sheet(move |_, sheet| {
        let Some(held) = find(&sheet.conditions, id) else { return nothing() };
        let on_demand = held.harm.as_ref().is_some_and(|harm| harm.timing != Timing::Ongoing);
        all(vec![
            when(held.save.is_some(), || {
                step("Shake it off, and end the turn", game::Action::ShakeOff(id))
                    .class("wide")
                    .view()
            }),
            when(on_demand, || {
                step("Roll its damage now", game::Action::Suffer(id)).class("wide").view()
            }),
            folded("The rules", [Rule::U14, Rule::U15, Rule::U16].map(rule).into()),
        ])
    })
}

fn turn(_: &Character, sheet: &Sheet) -> Node {
    let first = match sheet.status {
        Status::Dead => step("Revive", Action::Revive),
        _ => step("Start turn", Action::StartTurn).class("grow"),
    };
    let end = when(sheet.turn.open, || step("End turn", Action::EndTurn).view());
    let battle = when(sheet.status != Status::Dead, || {
        button("Battle, rest…", battle::open).class("outline fit").view()
    });
    div("row turn", vec![first.view(), end, battle])
}

fn conditions() -> Node {
    of_sheet(|character, _| div("chips", chips(character, ways)))
}

pub fn play() -> Node {
    all(vec![of_sheet(vitals), conditions(), of_sheet(turn)])
}

pub fn at_table() -> Node {
    conditions()
}
