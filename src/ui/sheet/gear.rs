//! What is worn, wielded and carried.

use mettle::rules::Section;

use super::skills::figure_rows;
use crate::ui::editor::{entries, fields};
use crate::ui::game::open_views;
use crate::ui::widgets::{Node, all, card};

pub fn gear() -> Node {
    let views = open_views();
    let words = &views.words;
    all(vec![
        figure_rows("Carrying"),
        card(
            "Armour",
            vec![entries(
                Section::Armour,
                "Add armour",
                "None. One suit can be worn at a time.",
                false,
            )],
        ),
        card(
            words.guards,
            vec![
                (views.gear)(),
                entries(
                    Section::Guards,
                    words.add_guard,
                    "None. One can be worn at a time.",
                    false,
                ),
            ],
        ),
        card(
            "Weapons",
            vec![entries(
                Section::Attacks,
                "Add a weapon",
                "None. A weapon rolls to hit and then for damage.",
                false,
            )],
        ),
        card(
            "Items",
            vec![
                entries(Section::Items, "Add an item", "Nothing carried yet.", false),
                fields(Section::Carrying),
            ],
        ),
    ])
}
