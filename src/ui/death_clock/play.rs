//! Vitals with the clock, conditions, and turn controls with their prices.

use mettle::games::death_clock::{self as game, Sheet};
use mettle::games::{Action, Character};
use mettle::reference::Rule;
use mettle::rules::{Gauge, join};

use super::{more, of_sheet, stabilize, trade};
use crate::ui::conditions::chips;
use crate::ui::editor::set_by_hand;
use crate::ui::rules::explain;
use crate::ui::steps::{choice, step};
use crate::ui::widgets::{Icon, Node, all, bar, button, clock, div, region, span, when};

fn vitals(character: &Character, sheet: &Sheet) -> Node {
    let glance = character.glance();
    let class = join(["vitals", glance.tone.into()], " ");
    let rating = sheet.armor_rating().worded();
    let lead = glance.defences.clone().unwrap_or_default();
    let defences = glance.defences.filter(|_| glance.countdown.is_none() && rating.total() > 0);
    let defences = defences.unwrap_or_else(|| format!("AR {}", rating.total()));

    let armor = move || {
        explain(
            "Armor Rating",
            lead.clone(),
            vec![rating.clone()],
            &[Rule::D3, Rule::D6, Rule::D7],
        );
    };
    let armor = button(&defences, armor).class("fact").view();
    let pools = format!("WP {} · SP {}", sheet.wp, sheet.sp);

    let Some(Gauge { current: ticks, max: size }) = glance.countdown else {
        let hp = button("", set_by_hand)
            .child(span("big", &glance.health.current.to_string()))
            .note(&format!("/ {} HP", glance.health.max));
        let right = match &glance.status {
            None => button(&pools, set_by_hand).class("vital"),
            Some(status) => {
                button(status, || explain("Death", String::new(), Vec::new(), &[Rule::D9]))
                    .class("fact status")
            }
        };
        let rate = sheet.movement_rate().worded();
        let label = format!("Movement {}", rate.total());
        let movement = button(&label, move || {
            explain("Movement", String::new(), vec![rate.clone()], &[Rule::D11]);
        })
        .class("fact");
        let numbers = div(
            "numbers",
            vec![
                hp.class(if glance.health.current > 0 { "vital well" } else { "vital" }).view(),
                right.view(),
            ],
        );
        return region(
            &class,
            "Vitals",
            vec![
                numbers,
                bar(glance.health.current, glance.health.max),
                div("facts", vec![armor, movement.view()]),
            ],
        );
    };
    let face = button("", set_by_hand)
        .child(clock(ticks, size))
        .name(&format!("{ticks} of {size} ticks"))
        .class("vital");
    let status = button(&glance.status.unwrap_or_default(), || {
        explain(
            "The Death Clock",
            String::new(),
            Vec::new(),
            &[Rule::D8, Rule::D9, Rule::D10, Rule::D11, Rule::D12, Rule::D14],
        );
    });
    let rescue = glance.odds.unwrap_or("Note an ally for the odds".into());
    let lines = vec![
        div(
            "facts",
            vec![
                status.class("fact status").view(),
                span("", &format!("0 / {} HP", glance.health.max)),
            ],
        ),
        div("facts", vec![span("", &format!("{ticks} of {size} ticks · {pools}")), armor]),
        when(sheet.is_wounded(), || button(&rescue, stabilize::open).class("fact odds").view()),
    ];
    region(&format!("{class} clocked"), "Vitals", vec![face.view(), div("lines", lines)])
}

fn conditions() -> Node {
    of_sheet(|character, sheet| {
        let stabilize = when(sheet.is_wounded(), || {
            button("Stabilize…", stabilize::open).class("good grow").view()
        });
        div("chips", chips(character, trade::ways).into_iter().chain([stabilize]).collect())
    })
}

/// The two costs that the character chooses to pay.
fn costs(sheet: &Sheet) -> Node {
    when(sheet.is_wounded(), || {
        let far = choice(
            "Move far",
            &format!("over {}", sheet.free_distance()),
            game::Action::Move(sheet.far_distance()),
        );
        all(vec![far.view(), choice("Act", "", game::Action::Act).view()])
    })
}

fn turn(character: &Character, sheet: &Sheet) -> Node {
    if character.is_dead() {
        return div("row turn", vec![step("Revive", Action::Revive).view()]);
    }
    let start = step("Start turn", Action::StartTurn)
        .class(if sheet.is_wounded() { "" } else { "grow" })
        .view();
    // While Wounded the row has room for one of the two.
    let (start, end) = (
        when(!(sheet.turn.open && sheet.is_wounded()), || start),
        when(sheet.turn.open, || step("End turn", Action::EndTurn).view()),
    );
    let more = if sheet.is_wounded() {
        button("", more::open).icon(Icon::More, "Helmet, rest…")
    } else {
        button("Helmet, rest…", more::open)
    };
    div("row turn", vec![start, end, costs(sheet), more.class("outline fit").view()])
}

pub fn play() -> Node {
    all(vec![of_sheet(vitals), conditions(), of_sheet(turn)])
}

pub fn at_table() -> Node {
    all(vec![conditions(), of_sheet(|_, sheet| div("row", vec![costs(sheet)]))])
}
