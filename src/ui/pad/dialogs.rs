//! What does not fit on the pad.

use leptos::prelude::*;
use mettle::games::Game;
use mettle::rules::{DamageType, Part, Section, count, join};

use crate::browser::dom;
use crate::ui::dice_entry::typed_roll;
use crate::ui::pad_state::{known_types, pad};
use crate::ui::rules::rule;
use crate::ui::state::{app, notify};
use crate::ui::widgets::{all, button, dialog, div, draft, folded, h3, p};

pub fn types() {
    dialog::open("Damage type", || {
        let choose = |damage_type: Option<DamageType>| {
            let label = damage_type.as_ref().map_or("No type", DamageType::as_str).to_owned();
            let pick = move || {
                pad().update(|pad| pad.amount.choose_type(damage_type.clone()));
                dialog::close();
            };
            button(&label, pick).view()
        };
        let types = known_types().into_iter().map(Some).chain([None]).map(choose).collect();
        let own = draft(pad(), Section::Start, |pad, form| {
            form.know_types(&known_types);
            if form.damage_type(&mut pad.amount.damage_type) {
                pad.amount.choose_type(pad.amount.damage_type.clone());
            }
        });
        vec![div("grid", types), h3("Or name one"), own, div("row foot", vec![dialog::done()])]
    });
}

pub fn options(game: Game) {
    dialog::open("About this hit", move || {
        let rules = game.rulebook().hit_rules.iter().copied().map(rule);
        vec![
            draft(pad(), Section::Start, move |pad, form| pad.hit_form(game, form)),
            folded("The rules for hits", vec![all(rules.collect())]),
            div("row foot", vec![dialog::done()]),
        ]
    });
}

pub fn roll() {
    let amount = pad().get().amount;
    let typed = join(amount.roll().cloned().or_else(|| amount.unrolled(&known_types())), "");
    dialog::open("Roll the amount", move || {
        let read = |text: &str| pad().read_untracked().amount.read_roll(text, &known_types());
        typed_roll(typed.clone(), read, |roll, answer| {
            pad().update(|pad| pad.amount.take_roll(roll, answer));
            dialog::close();
            // Where the focus goes back to the amount, the next key must replace it, not extend it.
            dom::after_render(|| _ = dom::invoke(".amount input:focus", "select"));
        })
    });
}

/// Sets the part aside and starts another, asking for its dice if they matter.
pub fn next_part() {
    let entered = pad().get();
    let mut parts = match app().characters(|targets| entered.parts(targets)) {
        Ok(parts) => parts,
        Err(refusal) => return notify(&refusal.to_string()),
    };
    let part = parts.pop().unwrap_or_default();
    let dice_rule = app().characters(|targets| entered.dice_rule(targets, &part));
    let Some(dice_rule) = dice_rule.filter(|_| entered.amount.dice.is_none()) else {
        return pad().update(|pad| pad.set_aside([parts, vec![part]].concat()));
    };
    dialog::open(&format!("How many dice made {part}?"), move || {
        let offer = |dice| {
            let parts = [parts.clone(), vec![Part { dice, ..part.clone() }]].concat();
            let push = move || {
                pad().update(|pad| {
                    pad.amount.dice = Some(dice);
                    pad.set_aside(parts.clone());
                });
                dialog::close();
            };
            button(&count(dice, "die"), push).view()
        };
        vec![
            p("lead", &dice_rule),
            div("grid", (0..9).map(offer).collect()),
            p("hint", "For more, set the dice under About this hit."),
        ]
    });
}
