//! The pad's rows. Each has a fixed height, so nothing moves under a finger.

use std::rc::Rc;

use leptos::prelude::*;
use mettle::games::{Events, Game, Offer};
use mettle::play::pad::Pad;
use mettle::rules::{DamageType, Purpose, join};

use super::dialogs;
use super::offers::{offered, sole_outcome};
use super::previews::{new_type_warning, previews, price};
use crate::browser::dom;
use crate::ui::dispatch::act;
use crate::ui::pad_state::{self, known_types, pad};
use crate::ui::state::{app, notify};
use crate::ui::steps::{deaths, voluntarily};
use crate::ui::widgets::{Icon, Input, Node, button, div, input, live, p, region, when};

/// The parts of the pad that each game draws for itself.
pub struct PadViews {
    pub game: Game,
    /// The row that stands in for the damage types.
    pub instead_of_types: fn(&Pad) -> Node,
    /// A question that the amount raises, to stand with the previews above the pad.
    pub follow_up: fn(&Pad) -> Option<Node>,
}

/// Everything after the line that names the step.
fn consequences(events: &Events) -> String {
    let sentences: Vec<_> = events.sentences().collect();
    let lines = sentences.iter().skip(usize::from(sentences.len() > 1));
    join(lines.map(|sentence| &sentence.text), ". ")
}

fn purposes(game: Game, now: &Pad) -> Node {
    if now.interrupting {
        return div(
            "row",
            vec![button("Back to the roll", pad_state::clear).class("outline").view()],
        );
    }
    let choose = |purpose: Purpose| {
        let pick = move || pad().update(|pad| pad.choose_purpose(purpose));
        button(purpose.label(), pick).pressed(now.purpose() == purpose).class("outline").view()
    };
    div("row", (game.rulebook().purposes)().into_iter().map(choose).collect())
}

/// The arithmetic, and then what it leads to.
fn working(game: Game, pad: &Pad) -> [(&'static str, String); 2] {
    let (earlier, typed) = (join(pad.earlier(), " + "), pad.purpose().takes_types());
    let entered = match app().characters(|targets| pad.parts(targets)) {
        Ok(entered) => entered,
        _ if pad.amount.text().is_empty() && earlier.is_empty() => {
            let next = if typed { "Digits, a type, then apply" } else { "Digits, then apply" };
            return [("math", next.into()), ("", String::new())];
        }
        _ if pad.amount.text().is_empty() => {
            return [("math", earlier + " + …"), ("", String::new())];
        }
        Err(refusal) => {
            let unrolled = pad.amount.unrolled(&known_types());
            let said =
                unrolled.map_or(("wrong", refusal.to_string()), |roll| ("", roll.explained()));
            return [("math", earlier), said];
        }
    };
    let offers = offered(pad).unwrap_or_default();
    let shown = if typed { offers.last() } else { offers.first() };
    let events = match shown.and_then(sole_outcome) {
        Some(Err(refusal)) => return [("math", earlier), ("wrong", refusal.to_string())],
        Some(Ok(events)) => events,
        None => Events::default(),
    };
    if !typed {
        return [("good-text", consequences(&events)), ("", String::new())];
    }
    let last = entered.last().cloned().unwrap_or_default();
    let dice_rule =
        app().characters(|targets| pad.dice_rule(targets, &last)).filter(|_| offers.len() > 1);
    let sum = match (dice_rule, events.damage()) {
        (None, Some(ledger)) if !ledger.terms.is_empty() => ledger.to_string(),
        (rule, _) => {
            join([join([earlier, join(&entered, " + ")], " + "), rule.unwrap_or_default()], " ")
        }
    };
    let remark = if last.damage_type.is_none() { "no type" } else { "" };
    let result = if offers.len() > 1 {
        ("ask", game.rulebook().hit_question.into())
    } else {
        ("harm-text", consequences(&events))
    };
    [("math", join([&sum, remark, pad.ignore.label().unwrap_or_default()], ", ")), result]
}

fn entry(game: Game, now: &Pad) -> Node {
    // With one button to apply it, Enter is that button. With several, the player picks.
    let enter = || _ = dom::invoke(".apply > .sole", "click") || dom::invoke(".apply > *", "focus");
    let amount = Input {
        keyboard: Some("none"),
        placeholder: "0".into(),
        on_enter: Some(Box::new(enter)),
        // Typing takes the place of a rolled amount, as the digit keys do.
        select_all: now.amount.roll().is_some(),
        ..input("Amount", Some(now.amount.text().into()))
    };
    let amount = amount.line(Rc::new(|text| pad().update(|pad| pad.amount.retype(text))));
    let working = working(game, now).map(|(class, text)| p(class, &text));
    let part = || button("+ part", dialogs::next_part).name("Add a part").class("outline").view();
    let class = match now.amount.text().len() {
        ..=3 => "amount keyed",
        4..=9 => "amount keyed long",
        _ => "amount keyed wordy",
    };
    div(
        class,
        vec![amount, div("working", working.into()), when(now.purpose().takes_types(), part)],
    )
}

fn types(views: &PadViews, now: &Pad) -> Node {
    if !now.purpose().takes_types() {
        return div("row", vec![(views.instead_of_types)(now)]);
    }
    let mut shown = known_types();
    let chosen = now.amount.types(&shown).pop().flatten();
    shown.truncate(4);
    if let Some(chosen) = &chosen
        && !shown.contains(chosen)
    {
        shown.pop();
        shown.push(chosen.clone());
    }
    let choose = |damage_type: DamageType| {
        let (label, on) = (damage_type.to_string(), chosen.as_ref() == Some(&damage_type));
        let next = (!on).then_some(damage_type);
        let pick = move || pad().update(|pad| pad.amount.choose_type(next.clone()));
        button(&label, pick).pressed(on).view()
    };
    let more = button("", dialogs::types).icon(Icon::More, "More types").view();
    div("row types", shown.into_iter().map(choose).chain([more]).collect())
}

fn keys() -> Node {
    let digit = |digit: char| {
        let press = move || pad().update(|pad| pad.amount.press(digit));
        button(&digit.to_string(), press).class("key").repeats().view()
    };
    let erase =
        button("", || pad().update(Pad::erase)).icon(Icon::Erase, "Backspace").repeats().view();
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
        (offer.label.clone(), offer.case.clone().unwrap_or_default(), class, false);
    match sole_outcome(offer) {
        Some(Ok(events)) => {
            label = join([label, join(events.damage().map(|ledger| ledger.total()), "")], ": ");
            note = join([note, price(now, &events)], " · ");
            asks = events.fatal() && events.damage().is_none();
        }
        Some(Err(refusal)) => (note, class) = (refusal.to_string(), "refused"),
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

fn apply(game: Game, now: &Pad) -> Node {
    let typed = now.purpose().takes_types();
    let colour = if typed {
        "harm"
    } else if now.purpose() == Purpose::Heal {
        "good"
    } else {
        ""
    };
    let buttons = match (offered(now), now.amount.unrolled(&known_types())) {
        (Ok(offers), _) => {
            // A new type may be a slip of the finger, so Enter stops at its button first.
            let sole = offers.len() == 1 && new_type_warning(now).is_none();
            let class = if sole { format!("{colour} sole") } else { colour.into() };
            offers.iter().map(|offer| apply_button(now, offer, &class)).collect()
        }
        (Err(_), Some(roll)) => {
            vec![button(&format!("Roll {roll}"), dialogs::roll).class("primary sole").view()]
        }
        (Err(refusal), None) => {
            vec![button("Apply", move || notify(&refusal.to_string())).class("refused sole").view()]
        }
    };
    let options =
        || button("", move || dialogs::options(game)).icon(Icon::More, "About this hit").view();
    div("row apply", buttons.into_iter().chain([when(typed, options)]).collect())
}

pub fn pad_view(views: &'static PadViews) -> Node {
    let rows = vec![
        live(move || previews(&pad().get(), views.follow_up)),
        live(move || purposes(views.game, &pad().get())),
        live(move || entry(views.game, &pad().get())),
        live(move || types(views, &pad().get())),
        keys(),
        live(move || apply(views.game, &pad().get())),
    ];
    region("pad", "Pad", rows)
}
