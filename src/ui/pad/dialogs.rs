//! What does not fit on the pad.

use leptos::prelude::*;
use mettle::rules::{DamageType, Part, Section, count};

use super::offers::PadRules;
use crate::ui::dice_entry::typed_roll;
use crate::ui::pad_state::{known_types, pad};
use crate::ui::rules::rule;
use crate::ui::state::notify;
use crate::ui::widgets::{all, button, dialog, div, draft, folded, h3, p};

pub fn types() {
    dialog::open("Damage type", || {
        let choose = |damage_type: DamageType| {
            let label = damage_type.label().to_owned();
            let pick = move || {
                pad().update(|pad| pad.choose_type(damage_type.clone()));
                dialog::close();
            };
            button(&label, pick).view()
        };
        let types = known_types().into_iter().chain([DamageType::default()]).map(choose).collect();
        let own = draft(pad(), Section::Start, |pad, form| {
            if form.damage_type(&mut pad.damage_type) {
                pad.choose_type(pad.damage_type.clone());
            }
        });
        vec![div("grid", types), h3("Or name one"), own, div("row foot", vec![dialog::done()])]
    });
}

pub fn options(rules: &'static PadRules) {
    dialog::open("About this hit", move || {
        let ignore = draft(pad(), Section::Start, |pad, form| {
            form.switch("Ignore armour", &mut pad.ignore.armour);
            form.switch("Ignore resistance", &mut pad.ignore.resistance);
        });
        let reference =
            folded("The rules for hits", vec![all(rules.rules.split(' ').map(rule).collect())]);
        vec![
            draft(pad(), Section::Start, rules.options),
            ignore,
            reference,
            div("row foot", vec![dialog::done()]),
        ]
    });
}

pub fn roll() {
    let typed = pad().get().typed_roll().map(|roll| roll.to_string()).unwrap_or_default();
    dialog::open("Roll the amount", move || {
        typed_roll(typed.clone(), |roll, answer| {
            pad().update(|pad| pad.take_roll(roll, answer));
            dialog::close();
        })
    });
}

/// Sets the part aside and starts another, asking for its dice if they matter.
pub fn next_part(rules: &PadRules) {
    let entered = pad().get();
    let part = match entered.part() {
        Ok(part) => part,
        Err(refusal) => return notify(&refusal.0),
    };
    let dice_rule = (rules.dice_rule)(&entered, &part);
    if entered.dice.is_some() || dice_rule.is_empty() {
        return pad().update(|pad| pad.push_part(part));
    }
    dialog::open(&format!("How many dice made {part}?"), move || {
        let offer = |dice| {
            let part = Part { dice, ..part.clone() };
            let push = move || {
                pad().update(|pad| pad.push_part(part.clone()));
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
