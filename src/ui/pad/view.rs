//! The pad's rows. Each has a fixed height, so nothing moves under a finger.

use std::rc::Rc;

use leptos::prelude::*;
use mettle::games::Character;
use mettle::rules::{DamageType, Events, Glance, Refusal, count, join};

use super::dialogs;
use super::offers::{Offer, PadRules};
use crate::browser::dom;
use crate::ui::dispatch::act;
use crate::ui::pad_state::{Kind, Pad, known_types, pad};
use crate::ui::state::{app, notify};
use crate::ui::steps::voluntarily;
use crate::ui::widgets::{
    Input, Node, all, button, div, input, list, live, nothing, p, region, span, when,
};

fn offers(rules: &PadRules, pad: &Pad) -> Result<Vec<Offer>, Refusal> {
    Ok((rules.offers)(pad, pad.parts()?))
}

fn takes_types(rules: &PadRules, pad: &Pad) -> bool {
    rules.kinds.iter().any(|&(kind, _, typed)| kind == pad.kind && typed)
}

fn outcome(character: &Character, offer: &Offer) -> Result<Events, Refusal> {
    Ok(character.apply(std::slice::from_ref(&offer.action))?.1)
}

/// The outcome for the target, if there is only one.
fn sole_outcome(offer: &Offer) -> Option<Result<Events, Refusal>> {
    let targets = app().targets.get();
    if let [target] = &targets[..] { Some(outcome(&target.character, offer)) } else { None }
}

/// Everything after the line that names the step.
fn consequences(events: &Events) -> String {
    let lines = events.0.iter().skip(usize::from(events.0.len() > 1));
    join(lines.map(|event| &event.text), ". ")
}

fn kinds(rules: &'static PadRules, now: &Pad) -> Node {
    if now.interrupting {
        return div("row", vec![button("Back to the roll", Pad::clear).class("outline").view()]);
    }
    let choose = |(kind, name, typed): (Kind, &str, bool)| {
        button(name, move || pad().update(|pad| pad.choose_kind(kind, typed)))
            .pressed(now.kind == kind)
            .class("outline")
            .view()
    };
    div("row", rules.kinds.map(choose).into())
}

/// The arithmetic, and then what it leads to.
fn working(rules: &PadRules, pad: &Pad) -> [(&'static str, String); 2] {
    let earlier = join(&pad.earlier, " + ");
    let (offers, part) = match (offers(rules, pad), pad.part()) {
        (Ok(offers), Ok(part)) => (offers, part),
        _ if pad.text.is_empty() && earlier.is_empty() => {
            let next = if takes_types(rules, pad) {
                "Digits, a type, then apply"
            } else {
                "Digits, then apply"
            };
            return [("math", next.into()), ("", String::new())];
        }
        _ if pad.text.is_empty() => return [("math", earlier + " + …"), ("", String::new())],
        (Err(refusal), _) | (_, Err(refusal)) => {
            return [
                ("math", earlier),
                pad.typed_roll().map_or(("wrong", refusal.0), |roll| ("", roll.ask("", "").why)),
            ];
        }
    };
    let typed = takes_types(rules, pad);
    let shown = if typed { offers.last() } else { offers.first() };
    let events = match shown.and_then(sole_outcome) {
        Some(Err(refusal)) => return [("math", earlier), ("wrong", refusal.0)],
        Some(Ok(events)) => events,
        None => Events::default(),
    };
    if !typed {
        return [("good-text", consequences(&events)), ("", String::new())];
    }
    let dice_rule =
        Some((rules.dice_rule)(pad, &part)).filter(|rule| !rule.is_empty() && offers.len() > 1);
    let sum = match (dice_rule, events.damage()) {
        (None, Some(ledger)) if !ledger.terms.is_empty() => ledger.to_string(),
        (rule, _) => {
            join([join([earlier, part.to_string()], " + "), rule.unwrap_or_default()], " ")
        }
    };
    let remark = match &part.damage_type {
        untyped if untyped.is_empty() => "no type",
        new if !known_types().contains(new) => "a new type",
        _ => "",
    };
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
        ..input("Amount", Some(now.text.clone()))
    };
    let amount = amount.line(Rc::new(|text| pad().update(|pad| pad.retype(text))));
    let working = working(rules, now).map(|(class, text)| p(class, &text));
    let part = || {
        button("+ part", move || dialogs::next_part(rules))
            .name("Add a part")
            .class("outline")
            .view()
    };
    let class = if now.text.len() > 3 { "amount keyed long" } else { "amount keyed" };
    div(class, vec![amount, div("working", working.into()), when(takes_types(rules, now), part)])
}

fn types(rules: &'static PadRules, now: &Pad) -> Node {
    if !takes_types(rules, now) {
        return div("row", vec![(rules.instead_of_types)(now)]);
    }
    let chosen = now.part().map_or(now.damage_type.clone(), |part| part.damage_type);
    let mut shown = known_types();
    shown.truncate(4);
    if !chosen.is_empty() && !shown.contains(&chosen) {
        shown.pop();
        shown.push(chosen.clone());
    }
    let choose = |damage_type: DamageType| {
        let (label, on) = (damage_type.to_string(), damage_type == chosen);
        let next = if on { DamageType::default() } else { damage_type };
        let pick = move || pad().update(|pad| pad.choose_type(next.clone()));
        button(&label, pick).pressed(on).view()
    };
    let more = button("", dialogs::types).icon("more", "More types").view();
    div("row types", shown.into_iter().map(choose).chain([more]).collect())
}

fn keys() -> Node {
    let digit = |digit: char| {
        let press = move || pad().update(|pad| pad.retype(format!("{}{digit}", pad.text)));
        button(&digit.to_string(), press).class("key").view()
    };
    let erase = button("", || pad().update(Pad::erase)).icon("erase", "Backspace").view();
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
    match sole_outcome(offer) {
        Some(Ok(events)) => {
            label = join([label, join(events.damage().map(|ledger| ledger.total()), "")], ": ");
            let upshot =
                Some(events.upshot()).filter(|upshot| !upshot.is_empty() || now.kind != Kind::Heal);
            note = join([note, upshot.unwrap_or("nothing to heal".into())], " · ");
            asks = events.fatal() && events.damage().is_none();
        }
        Some(Err(refusal)) => (note, class) = (refusal.0, "refused"),
        None => {}
    }
    let actions = now.actions(&offer.action);
    let apply = move || {
        let actions = actions.clone();
        voluntarily(asks, move || {
            if act(&actions) {
                Pad::clear();
            }
        });
    };
    button(&label, apply).note(&note).class(class).view()
}

fn apply(rules: &'static PadRules, now: &Pad) -> Node {
    let typed = takes_types(rules, now);
    let colour = if typed {
        "harm"
    } else if now.kind == Kind::Heal {
        "good"
    } else {
        ""
    };
    let buttons = match (offers(rules, now), now.typed_roll()) {
        (Ok(offers), _) => {
            let class = if offers.len() == 1 { format!("{colour} sole") } else { colour.into() };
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

/// For several targets: what each button would do to each of them.
fn each_target(rules: &PadRules, now: &Pad) -> Node {
    let targets = app().targets.get();
    let Some(offers) = offers(rules, now).ok().filter(|_| targets.len() > 1) else {
        return nothing();
    };
    let result = |character: &Character, offer: &Offer| match character
        .apply(std::slice::from_ref(&offer.action))
    {
        Ok((after, events)) => {
            let Glance { status, current, clock, .. } = after.glance();
            let left = clock.map_or(current.to_string(), |(ticks, _)| count(ticks, "tick"));
            let before = || character.glance().current.to_string();
            let lead = events.damage().map_or_else(before, |ledger| format!("−{}", ledger.total()));
            span("", &format!("{lead} → {}", join([left, status], ", ")))
        }
        Err(refusal) => span("wrong", &refusal.0),
    };
    let row = |name: &str, cells: Vec<Node>| all(vec![span("who", name), all(cells)]);
    let head = row("Target", offers.iter().map(|offer| span("", &offer.label)).collect());
    let rows = targets.iter().map(|t| {
        row(t.character.name(), offers.iter().map(|offer| result(&t.character, offer)).collect())
    });
    region("each scroll", "Each target", vec![list("", [head].into_iter().chain(rows).collect())])
}

pub fn pad_view(rules: &'static PadRules) -> Node {
    let row =
        move |view: fn(&'static PadRules, &Pad) -> Node| live(move || view(rules, &pad().get()));
    let rows = vec![row(each_target), row(kinds), row(entry), row(types), keys(), row(apply)];
    region("pad", "Pad", rows)
}
