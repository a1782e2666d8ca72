//! Hits by their dice, and three kinds of healing.

use leptos::prelude::*;
use mettle::games::unbound_tales::{Action, Hit};
use mettle::play::pad::{Kind, Pad};
use mettle::rules::{Part, count};

use super::sheet;
use crate::ui::pad::{Offer, PadRules};
use crate::ui::pad_state::{known_types, pad};
use crate::ui::rules::help;
use crate::ui::state::app;
use crate::ui::widgets::{Node, all, button};

pub const RULES: PadRules = PadRules {
    kinds: [
        (Kind::Hit, "Hit", true),
        (Kind::Other, "Non-lethal", true),
        (Kind::Heal, "Heal", false),
    ],
    offers,
    dice_rule,
    question: "How many dice?",
    instead_of_types: recovery_switch,
    follow_up: swap_switch,
    options: |pad, form| _ = form.optional("Dice rolled", &mut pad.entry.dice, 0, "Ask"),
    rules: "U1 U2 U3 U4 U6",
};

fn dice_rule(pad: &Pad, part: &Part) -> String {
    let targets = app().targets.get();
    let mut rules = targets
        .iter()
        .filter_map(|t| sheet(&t.character))
        .map(|s| s.dice_rule(&part.damage_type, pad.ignore));
    let rule = rules.find(|rule| !rule.is_empty()).unwrap_or_default();
    if targets.len() > 1 && !rule.is_empty() { "against each one's defences".into() } else { rule }
}

fn offers(pad: &Pad, parts: Vec<Part>) -> Vec<Offer> {
    let offer = |label: &str, action: Action| Offer {
        label: label.into(),
        case: String::new(),
        action: action.into(),
    };
    if pad.kind == Kind::Heal {
        let (amount, recovery) = (Part::sum(&parts), !pad.free);
        return vec![
            offer("Heal", Action::Heal { amount, recovery }),
            offer("Recover Health", Action::RecoverHealth { amount, recovery }),
            offer("Temporary", Action::TempStamina { amount, swap: pad.swap }),
        ];
    }
    let hit = |parts| {
        Action::Damage(Hit { parts, non_lethal: pad.kind == Kind::Other, ignore: pad.ignore })
    };
    match parts.split_last() {
        Some((last, earlier)) if pad.entry.dice.is_none() && !dice_rule(pad, last).is_empty() => {
            let with =
                |dice| earlier.iter().cloned().chain([Part { dice, ..last.clone() }]).collect();
            (1..=3).map(|dice| offer(&count(dice, "die"), hit(with(dice)))).collect()
        }
        _ => vec![offer("Take", hit(parts))],
    }
}

fn recovery_switch(now: &Pad) -> Node {
    let left =
        app().character(|character| sheet(character).map(|sheet| sheet.recoveries)).flatten();
    let left = left
        .filter(|_| app().targets.get().len() == 1)
        .map(|n| format!("{n} left"))
        .unwrap_or_default();
    let switch = button("Costs a Recovery", || pad().update(|pad| pad.free = !pad.free))
        .note(&left)
        .switch(!now.free);
    all(vec![switch.view(), help("Healing", "U17 U18 U19 U5").view()])
}

/// U5: the higher grant is kept, unless the player says otherwise.
fn swap_switch(now: &Pad) -> Option<Node> {
    let amount = Part::sum(&now.entry.parts(&known_types()).ok()?);
    let targets = app().targets.get();
    let mut sheets = targets.iter().filter_map(|target| sheet(&target.character));
    let flip = || pad().update(|pad| pad.swap = !pad.swap);
    (now.kind == Kind::Heal && sheets.any(|sheet| sheet.temp_stamina > amount))
        .then(|| button("Give up higher temporary stamina", flip).switch(now.swap).view())
}
