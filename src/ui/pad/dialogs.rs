//! What does not fit on the pad.

use leptos::prelude::*;
use mettle::rules::{DamageType, Part, Section, count, join};

use super::offers::PadRules;
use crate::browser::dom;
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
                pad().update(|pad| pad.entry.choose_type(damage_type.clone()));
                dialog::close();
            };
            button(&label, pick).view()
        };
        let types = known_types().into_iter().chain([DamageType::default()]).map(choose).collect();
        let own = draft(pad(), Section::Start, |pad, form| {
            form.know_types(&known_types);
            if form.damage_type(&mut pad.entry.damage_type) {
                pad.entry.choose_type(pad.entry.damage_type.clone());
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
    let entry = pad().get().entry;
    let typed = join(entry.roll().cloned().or_else(|| entry.unrolled(&known_types())), "");
    dialog::open("Roll the amount", move || {
        let read = |text: &str| pad().read_untracked().entry.read_roll(text, &known_types());
        typed_roll(typed.clone(), read, |roll, answer| {
            pad().update(|pad| pad.entry.take_roll(roll, answer));
            dialog::close();
            // Where the focus goes back to the amount, the next key must replace it, not extend it.
            dom::after_render(|| _ = dom::invoke(".amount input:focus", "select"));
        })
    });
}

/// Sets the part aside and starts another, asking for its dice if they matter.
pub fn next_part(rules: &PadRules) {
    let entered = pad().get();
    let mut parts = match rules.entered(&entered) {
        Ok(parts) => parts,
        Err(refusal) => return notify(&refusal.0),
    };
    let part = parts.pop().unwrap_or_default();
    let dice_rule = (rules.dice_rule)(&entered, &part);
    if entered.entry.dice.is_some() || dice_rule.is_empty() {
        return pad().update(|pad| pad.set_aside([parts, vec![part]].concat()));
    }
    dialog::open(&format!("How many dice made {part}?"), move || {
        let offer = |dice| {
            let parts = [parts.clone(), vec![Part { dice, ..part.clone() }]].concat();
            let push = move || {
                pad().update(|pad| {
                    pad.entry.dice = Some(dice);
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
