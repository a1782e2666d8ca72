//! The helmet, abilities, helping an ally, and resting.

use leptos::prelude::*;
use mettle::games::Action;
use mettle::games::death_clock::{self as game, Field, Pool, Rest};
use mettle::reference::Rule;
use mettle::rules::{Chip, Usable, join};

use super::of_sheet;
use crate::ui::editor::set_by_hand;
use crate::ui::rules::rule;
use crate::ui::state::app;
use crate::ui::steps::{choice, step, take, voluntarily};
use crate::ui::widgets::{Node, Number, all, button, dialog, div, folded, numbers, when};

/// In a fight a helmet goes on or off by an action (D5).
pub fn helmets() -> Node {
    of_sheet(|_, sheet| {
        let helmet = |helmet: &game::Armor| {
            let (verb, action) = match sheet.helmets.worn {
                None => ("Put on", game::Action::PutOnHelmet(helmet.id)),
                Some(_) => ("Drop", game::Action::DropHelmet(helmet.id)),
            };
            choice(&format!("{verb} {}", helmet.name), "an action", action).class("wide").view()
        };
        let offered = sheet
            .helmets
            .owned
            .iter()
            .filter(|helmet| sheet.helmets.worn.is_none_or(|worn| worn == helmet.id));
        all(offered.map(helmet).collect())
    })
}

fn actions() -> Node {
    of_sheet(|character, sheet| {
        let cost = character.aid_cost();
        let (note, fatal) = (
            join([character.aid_rating().1, cost.price().unwrap_or_default()], ", "),
            cost.fatal(),
        );
        let aid = button("Stabilize an ally", move || {
            voluntarily(fatal, || _ = take(&Usable::Aid.into()));
        });
        let abilities = sheet.abilities.iter().map(|ability| {
            step(&format!("Use {}", ability.name), Usable::Ability(ability.id)).class("wide").view()
        });
        let end = when(sheet.turn.in_battle, || step("End battle", Action::EndBattle).view());
        all(vec![
            aid.note(&note).class(if fatal { "wide fatal" } else { "wide" }).view(),
            all(abilities.collect()),
            div(
                "row",
                vec![end, button("Rest…", rest).view(), button("Set by hand", set_by_hand).view()],
            ),
        ])
    })
}

fn rest() {
    dialog::open("Rest", || {
        let regained = numbers(
            &[Field::HpRegained, Field::WpRegained, Field::SpRegained]
                .map(|field| Number::at_least(field, 0)),
        );
        let ends = RwSignal::new(Vec::new());
        let everything = move || {
            let maxima = app().character(|character| {
                character
                    .death_clock()
                    .map(|sheet| [Pool::Hp, Pool::Wp, Pool::Sp].map(|pool| sheet.max(pool)))
            });
            regained.set(&maxima.flatten().unwrap_or_default());
        };
        let choices = of_sheet(move |character, _| {
            let switch = |Chip { id, label, .. }| {
                let on = ends.get().contains(&id);
                let flip = move || {
                    ends.update(
                        |ends| if on { ends.retain(|&other| other != id) } else { ends.push(id) },
                    );
                };
                button(&format!("{label} ends"), flip).switch(on).view()
            };
            let rest = Rest {
                hp: regained.get(0),
                wp: regained.get(1),
                sp: regained.get(2),
                ends: ends.get(),
            };
            let rest = div(
                "row foot",
                vec![step("Rest", game::Action::Rest(rest)).class("primary").view()],
            );
            all(character.glance().conditions.into_iter().map(switch).chain([rest]).collect())
        });
        vec![
            regained.view(),
            button("All of each", everything).class("outline wide").view(),
            choices,
        ]
    });
}

pub fn open() {
    dialog::open("Other steps", || {
        vec![
            helmets(),
            actions(),
            folded("The rules", [Rule::D5, Rule::D13, Rule::D19].map(rule).into()),
        ]
    });
}
