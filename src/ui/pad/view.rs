//! The pad's rows. Each has a fixed height, so nothing moves under a finger.

use std::rc::Rc;

use leptos::prelude::*;
use mettle::play::pad::{Kind, Pad};
use mettle::rules::{DamageType, Events, join};

use super::dialogs;
use super::offers::{Offer, PadRules};
use super::previews::{new_type_warning, previews, price};
use crate::browser::dom;
use crate::ui::dispatch::act;
use crate::ui::pad_state::{self, known_types, pad};
use crate::ui::state::notify;
use crate::ui::steps::{deaths, voluntarily};
use crate::ui::widgets::{Input, Node, button, div, input, live, p, region, when};

/// Everything after the line that names the step.
fn consequences(events: &Events) -> String {
    let lines = events.0.iter().skip(usize::from(events.0.len() > 1));
    join(lines.map(|event| &event.text), ". ")
}

fn kinds(rules: &'static PadRules, now: &Pad) -> Node {
    if now.interrupting {
        return div(
            "row",
            vec![button("Back to the roll", pad_state::clear).class("outline").view()],
        );
    }
    let choose = |(kind, name, typed): (Kind, &str, bool)| {
        let pick = move |pad: &mut Pad| {
            pad.kind = kind;
            if !typed {
                pad.keep_one_amount();
            }
        };
        button(name, move || pad().update(pick)).pressed(now.kind == kind).class("outline").view()
    };
    div("row", rules.kinds.map(choose).into())
}

/// The arithmetic, and then what it leads to.
fn working(rules: &PadRules, pad: &Pad) -> [(&'static str, String); 2] {
    let (earlier, typed) = (join(pad.earlier(), " + "), rules.takes_types(pad));
    let entered = match rules.entered(pad) {
        Ok(entered) => entered,
        _ if pad.entry.text().is_empty() && earlier.is_empty() => {
            let next = if typed { "Digits, a type, then apply" } else { "Digits, then apply" };
            return [("math", next.into()), ("", String::new())];
        }
        _ if pad.entry.text().is_empty() => {
            return [("math", earlier + " + …"), ("", String::new())];
        }
        Err(refusal) => {
            let unrolled = pad.entry.unrolled(&known_types());
            let said = unrolled.map_or(("wrong", refusal.0), |roll| ("", roll.ask("", "").why));
            return [("math", earlier), said];
        }
    };
    let offers = rules.offers_for(pad, &entered);
    let shown = if typed { offers.last() } else { offers.first() };
    let events = match shown.and_then(Offer::sole_outcome) {
        Some(Err(refusal)) => return [("math", earlier), ("wrong", refusal.0)],
        Some(Ok(events)) => events,
        None => Events::default(),
    };
    if !typed {
        return [("good-text", consequences(&events)), ("", String::new())];
    }
    let last = entered.last().cloned().unwrap_or_default();
    let dice_rule =
        Some((rules.dice_rule)(pad, &last)).filter(|rule| !rule.is_empty() && offers.len() > 1);
    let sum = match (dice_rule, events.damage()) {
        (None, Some(ledger)) if !ledger.terms.is_empty() => ledger.to_string(),
        (rule, _) => {
            join([join([earlier, join(&entered, " + ")], " + "), rule.unwrap_or_default()], " ")
        }
    };
    let remark = if last.damage_type.is_empty() { "no type" } else { "" };
    let result = if offers.len() > 1 {
        ("ask", rules.question.into())
    } else {
        ("harm-text", consequences(&events))
    };
    [("math", join([&sum, remark, pad.ignore.label()], ", ")), result]
}

fn entry(rules: &'static PadRules, now: &Pad) -> Node {
    // With one button to apply it, Enter is that button. With several, the player picks.
    let enter = || _ = dom::invoke(".apply > .sole", "click") || dom::invoke(".apply > *", "focus");
    let amount = Input {
        keyboard: Some("none"),
        placeholder: "0".into(),
        on_enter: Some(Box::new(enter)),
        // Typing takes the place of a rolled amount, as the digit keys do.
        select_all: now.entry.roll().is_some(),
        ..input("Amount", Some(now.entry.text().into()))
    };
    let amount = amount.line(Rc::new(|text| pad().update(|pad| pad.entry.retype(text))));
    let working = working(rules, now).map(|(class, text)| p(class, &text));
    let part = || {
        button("+ part", move || dialogs::next_part(rules))
            .name("Add a part")
            .class("outline")
            .view()
    };
    let class = match now.entry.text().len() {
        ..=3 => "amount keyed",
        4..=9 => "amount keyed long",
        _ => "amount keyed wordy",
    };
    div(class, vec![amount, div("working", working.into()), when(rules.takes_types(now), part)])
}

fn types(rules: &'static PadRules, now: &Pad) -> Node {
    if !rules.takes_types(now) {
        return div("row", vec![(rules.instead_of_types)(now)]);
    }
    let mut shown = known_types();
    let chosen = now.entry.types(&shown).pop().unwrap_or_default();
    shown.truncate(4);
    if !chosen.is_empty() && !shown.contains(&chosen) {
        shown.pop();
        shown.push(chosen.clone());
    }
    let choose = |damage_type: DamageType| {
        let (label, on) = (damage_type.to_string(), damage_type == chosen);
        let next = if on { DamageType::default() } else { damage_type };
        let pick = move || pad().update(|pad| pad.entry.choose_type(next.clone()));
        button(&label, pick).pressed(on).view()
    };
    let more = button("", dialogs::types).icon("more", "More types").view();
    div("row types", shown.into_iter().map(choose).chain([more]).collect())
}

fn keys() -> Node {
    let digit = |digit: char| {
        let press = move || pad().update(|pad| pad.entry.press(digit));
        button(&digit.to_string(), press).class("key").repeats().view()
    };
    let erase = button("", || pad().update(Pad::erase)).icon("erase", "Backspace").repeats().view();
    let roll = button("Roll…", dialogs::roll).view();
    div(
        "keys",
        "12345"
            .chars()
            .map(digit)
            .chain([erase])
            .chain("67890".chars().map(digit))
            .chain([roll])
            .collect(),
    )
}

fn apply_button(now: &Pad, offer: &Offer, class: &str) -> Node {
    let (mut label, mut note, mut class, mut asks) =
        (offer.label.clone(), offer.case.clone(), class, false);
    match offer.sole_outcome() {
        Some(Ok(events)) => {
            label = join([label, join(events.damage().map(|ledger| ledger.total()), "")], ": ");
            note = join([note, price(now, &events)], " · ");
            asks = events.fatal() && events.damage().is_none();
        }
        Some(Err(refusal)) => (note, class) = (refusal.0, "refused"),
        None => note = join([deaths(&offer.action), note], " · "),
    }
    let actions = now.actions(&offer.action);
    let apply = move || {
        let actions = actions.clone();
        voluntarily(asks, move || {
            if act(&actions) {
                pad_state::clear();
            }
        });
    };
    button(&label, apply).note(&note).class(class).view()
}

fn apply(rules: &'static PadRules, now: &Pad) -> Node {
    let typed = rules.takes_types(now);
    let colour = if typed {
        "harm"
    } else if now.kind == Kind::Heal {
        "good"
    } else {
        ""
    };
    let buttons = match (rules.offered(now), now.entry.unrolled(&known_types())) {
        (Ok(offers), _) => {
            // A new type may be a slip of the finger, so Enter stops at its button first.
            let sole = offers.len() == 1 && new_type_warning(rules, now).is_empty();
            let class = if sole { format!("{colour} sole") } else { colour.into() };
            offers.iter().map(|offer| apply_button(now, offer, &class)).collect()
        }
        (Err(_), Some(roll)) => {
            vec![button(&format!("Roll {roll}"), dialogs::roll).class("primary sole").view()]
        }
        (Err(refusal), None) => {
            vec![button("Apply", move || notify(&refusal.0)).class("refused sole").view()]
        }
    };
    let options =
        || button("", move || dialogs::options(rules)).icon("more", "About this hit").view();
    div("row apply", buttons.into_iter().chain([when(typed, options)]).collect())
}

pub fn pad_view(rules: &'static PadRules) -> Node {
    let row =
        move |view: fn(&'static PadRules, &Pad) -> Node| live(move || view(rules, &pad().get()));
    let rows = vec![row(previews), row(kinds), row(entry), row(types), keys(), row(apply)];
    region("pad", "Pad", rows)
}
