//! Everything else that can be edited. Each keystroke is saved.

use leptos::prelude::*;
use mettle::rules::Section;

use crate::ui::characters::manage_buttons;
use crate::ui::editor::{Layout, entries, fields};
use crate::ui::game_views::GameViews;
use crate::ui::state::app;
use crate::ui::widgets::{Node, all, card, div, folded, nothing, p, when};
use mettle::route::Screen;

/// A foe can be made to drop at 0. Anyone who already does can be given the full rules.
fn can_drop() -> bool {
    let is_foe = |seat| app().scene.get().is_some_and(|scene| scene.is_foe(seat));
    matches!(app().screen.get(), Screen::Sheet { seat: Some(seat), .. } if is_foe(seat))
        || app().character(|character| character.profile().drops) == Some(true)
}

pub fn edit(views: &GameViews) -> Node {
    let (words, training) = (&views.words, (views.training)());
    let fold = |title, children| div("card fold", vec![folded(title, children)]);
    let manage = match app().screen.get() {
        Screen::Sheet { id, seat: None } => card("Share and keep", vec![manage_buttons(&id)]),
        _ => nothing(),
    };
    let own = "Make a poison, a disease or a climate here, and it joins the conditions that you can add in play.";
    all(vec![
        card("Character", vec![fields(Section::Identity)]),
        card(
            "Attributes",
            vec![fields(Section::Attributes), folded(training.label(), vec![fields(training)])],
        ),
        fold("Health", vec![fields(Section::Health)]),
        fold(
            "Skills",
            vec![entries(Section::Skills, "Add a skill", "No skills.", Layout::NameAndFirstField)],
        ),
        card(
            "Against damage",
            vec![
                fields(Section::Defences),
                entries(
                    Section::Defences,
                    "Add a damage type",
                    "No resistance or vulnerability.",
                    Layout::Name,
                ),
            ],
        ),
        card(
            "Counters",
            vec![entries(
                Section::Counters,
                "Add a counter",
                "For class resources, ammunition, or anything that counts.",
                Layout::NameAndFirstField,
            )],
        ),
        card(
            words.features,
            vec![entries(Section::Features, words.add_feature, "None yet.", Layout::Name)],
        ),
        card(
            "Your own conditions",
            vec![entries(Section::OwnConditions, "Make a condition", own, Layout::Name)],
        ),
        div("card", vec![fields(Section::Notes)]),
        card(
            "House rules",
            vec![
                p("hint", "A change applies to later steps only."),
                fields(Section::HouseRules),
                when(can_drop(), || fields(Section::Dying)),
            ],
        ),
        manage,
    ])
}
