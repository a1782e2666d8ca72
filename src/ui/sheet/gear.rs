//! What is worn, wielded and carried.

use mettle::rules::{Group, Section};

use super::skills::figure_rows;
use crate::ui::editor::{Layout, entries, fields};
use crate::ui::game_views::GameViews;
use crate::ui::widgets::{Node, all, card};

pub fn gear(views: &GameViews) -> Node {
    let (words, guards) = (&views.words, (views.guards)());
    all(vec![
        figure_rows(Group::Carrying),
        card(
            "Armour",
            vec![entries(
                Section::Armour,
                "Add armour",
                "None. One suit can be worn at a time.",
                Layout::Name,
            )],
        ),
        card(
            guards.label(),
            vec![
                (views.gear)(),
                entries(guards, words.add_guard, "None. One can be worn at a time.", Layout::Name),
            ],
        ),
        card(
            "Weapons",
            vec![entries(
                Section::Attacks,
                "Add a weapon",
                "None. A weapon rolls to hit and then for damage.",
                Layout::Name,
            )],
        ),
        card(
            "Items",
            vec![
                entries(Section::Items, "Add an item", "Nothing carried yet.", Layout::Name),
                fields(Section::Carrying),
            ],
        ),
    ])
}
