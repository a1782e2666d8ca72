//! Hits against Armor Rating, healing, spending and moving.

use leptos::prelude::*;
use mettle::games::death_clock::{Action, Blow, Hit, Pool, attack_bands, blows_for_roll};
use mettle::play::pad::{Kind, Pad};
use mettle::rules::Part;

use super::sheet;
use crate::ui::pad::{Offer, PadRules};
use crate::ui::rules::help;
use crate::ui::state::app;
use crate::ui::widgets::{all, p};

pub const RULES: PadRules = PadRules {
    kinds: [
        (Kind::Hit, "Hit", true),
        (Kind::Heal, "Heal", false),
        (Kind::Other, "Spend, move", false),
    ],
    offers,
    dice_rule: |_, _| String::new(),
    question: "Attack roll? If none, Full",
    instead_of_types: |pad| {
        let (hint, help) = match pad.kind {
            Kind::Heal => ("Regaining any HP discards the clock.", help("Healing", "D13")),
            _ => ("Distance adds up until your next turn.", help("Moving", "D11")),
        };
        all(vec![p("hint grow", hint), help.view()])
    },
    follow_up: |_| None,
    options: |pad, form| {
        form.optional("Attack roll", &mut pad.attack_roll, 1, "Ask");
        if let Some(Err(refusal)) = pad.attack_roll.map(Blow::of_attack_roll) {
            form.fail("Attack roll", refusal);
        }
        form.switch("Half damage, whatever the roll", &mut pad.half);
    },
    rules: "D6 D7 D8 D12 D14",
};

fn offers(pad: &Pad, parts: Vec<Part>) -> Vec<Offer> {
    let offer = |label: &str, case: &str, action: Action| Offer {
        label: label.into(),
        case: case.into(),
        action: action.into(),
    };
    let amount = Part::sum(&parts);
    let hit = |blow| Action::Damage(Hit { parts: parts.clone(), blow, ignore: pad.ignore });
    match pad.kind {
        Kind::Heal => vec![offer("Heal", "", Action::Heal(amount))],
        Kind::Other => vec![
            offer("Move", "", Action::Move(amount)),
            offer("Spend WP", "", Action::Spend(Pool::Wp, amount)),
            offer("Spend SP", "", Action::Spend(Pool::Sp, amount)),
        ],
        Kind::Hit if pad.ignore.armour => vec![offer("Full", "", hit(Blow::Full))],
        Kind::Hit if pad.half => vec![offer("Half", "", hit(Blow::Half))],
        Kind::Hit => {
            let targets = app().targets.get();
            let sheets: Vec<_> = targets.iter().filter_map(|t| sheet(&t.character)).collect();
            let blows = match pad.attack_roll {
                Some(roll) => blows_for_roll(&sheets, roll),
                None => attack_bands(&sheets),
            };
            let band = |(case, blow): (String, Blow)| match blow {
                Blow::Full => offer("Full", &case, hit(blow)),
                Blow::Half => offer("Half", &case, hit(blow)),
                Blow::AttackRoll(_) if pad.attack_roll.is_some() => offer(&case, "", hit(blow)),
                Blow::AttackRoll(_) => offer(&case, "half for some", hit(blow)),
            };
            blows.into_iter().map(band).collect()
        }
    }
}
