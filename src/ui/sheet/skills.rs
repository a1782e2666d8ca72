//! Every figure as it stands, and one tap to roll it.

use mettle::games::{Action, Character};
use mettle::rules::{DamageRoll, Figure, Group};

use crate::ui::dice_entry::typed_roll;
use crate::ui::pad_state::known_types;
use crate::ui::rules::explain_figure;
use crate::ui::state::app;
use crate::ui::steps::{of_character, roll_now, take};
use crate::ui::widgets::{
    Icon, Node, all, button, dialog, div, h2, list, p, span, unhurried, when,
};

/// A figure that rolls opens its terms and real dice, and its die rolls at once.
fn row(figure: &Figure) -> Node {
    let (shown, name) = (figure.clone(), &figure.name);
    let open = move || match shown.subject() {
        Some(subject) => drop(take(&Action::Call(subject))),
        None => explain_figure(&shown),
    };
    let text = div(
        "who",
        vec![span("name", name), span("hint", figure.note.as_deref().unwrap_or_default())],
    );
    let open =
        button("", open).child(text).child(span("value", &figure.value)).class("figure").view();
    let die = figure.subject().map(|subject| {
        button("", move || roll_now(subject)).icon(Icon::Die, &format!("Roll {name}")).view()
    });
    all([open].into_iter().chain(die).collect())
}

/// The figures of one group, with no heading.
pub fn figure_rows(group: Group) -> Node {
    of_character(move |character| {
        list(
            "figures",
            character.figures().iter().filter(|figure| figure.group == group).map(row).collect(),
        )
    })
}

fn free_roller() {
    dialog::open("Roll any dice", || {
        let read = |text: &str| DamageRoll::read(text, &known_types());
        typed_roll(String::new(), read, |roll, answer| _ = take(&Action::Roll(roll, answer)))
    });
}

pub fn skills() -> Node {
    let groups = unhurried(|| {
        let figures = app().character(Character::figures).unwrap_or_default();
        let group = |figures: &[Figure]| {
            all(vec![
                h2(figures[0].group.into()),
                list("figures", figures.iter().map(row).collect()),
            ])
        };
        let unarmed = figures.iter().all(|figure| figure.group != Group::Attacks);
        let hint = when(unarmed, || p("empty", "No attacks yet. Add a weapon under Gear."));
        all(vec![hint, all(figures.chunk_by(|a, b| a.group == b.group).map(group).collect())])
    });
    let hint = p("hint grow", "A die rolls at once. A name shows the terms, and takes real dice.");
    all(vec![
        div("heading", vec![hint, button("Roll any dice", free_roller).class("outline").view()]),
        groups,
    ])
}
