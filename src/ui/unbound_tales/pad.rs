//! The pad's switches for healing.

use leptos::prelude::*;
use mettle::games::Game;
use mettle::play::pad::Pad;
use mettle::reference::Rule;
use mettle::rules::{Part, Payment, Purpose};

use crate::ui::pad::PadViews;
use crate::ui::pad_state::{known_types, pad};
use crate::ui::rules::help;
use crate::ui::state::app;
use crate::ui::widgets::{Node, all, button};

pub const VIEWS: PadViews = PadViews {
    game: Game::UnboundTales,
    instead_of_types: recovery_switch,
    follow_up: swap_switch,
};

fn recovery_switch(now: &Pad) -> Node {
    let left = app()
        .character(|character| character.unbound_tales().map(|sheet| sheet.recoveries))
        .flatten();
    let left = left
        .filter(|_| app().targets.get().len() == 1)
        .map(|n| format!("{n} left"))
        .unwrap_or_default();
    let toggle = || {
        pad().update(|pad| {
            let choices = &mut pad.choices.unbound_tales;
            choices.payment = choices.payment.toggled();
        });
    };
    let is_paid = now.choices.unbound_tales.payment == Payment::Paid;
    let switch = button("Costs a Recovery", toggle).note(&left).switch(is_paid);
    all(vec![switch.view(), help("Healing", &[Rule::U17, Rule::U18, Rule::U19, Rule::U5]).view()])
}

/// The higher grant is kept, unless the player says otherwise (U5).
fn swap_switch(now: &Pad) -> Option<Node> {
    let amount = Part::sum(&now.amount.parts(&known_types()).ok()?);
    let targets = app().targets.get();
    let mut sheets = targets.iter().filter_map(|target| target.character.unbound_tales());
    let flip = || {
        pad().update(|pad| {
            let choices = &mut pad.choices.unbound_tales;
            choices.swap = !choices.swap;
        });
    };
    (now.purpose() == Purpose::Heal && sheets.any(|sheet| sheet.temp_stamina > amount)).then(|| {
        button("Give up higher temporary stamina", flip)
            .switch(now.choices.unbound_tales.swap)
            .view()
    })
}
