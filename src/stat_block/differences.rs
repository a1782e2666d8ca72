//! How one foe's sheet differs from another's, as the details that would make it the same.

use std::collections::BTreeSet;

use super::details::{self, ADD, BETWEEN, REMOVE, entry_name, labelled, quoted, value_of};
use crate::form::{CommonField, Control, Field, Page, Section};
use crate::games::Character;

/// An entry can need one of a later section, as an item can need a counter, so one pass is too few.
const MOST_PASSES: usize = 4;

/// A detail for each field that differs.
fn of_fields(path: &str, have: &[Field], want: &[Field]) -> Vec<String> {
    let have: Vec<_> = labelled(have).collect();
    let mut want: Vec<_> = labelled(want).collect();
    // What is left at camp comes out of the quantity, which is right only afterwards.
    want.sort_by_key(|(_, field)| field.key.field != CommonField::AtCamp.into());
    let mut details = Vec::new();
    for (label, field) in want {
        let held = have.iter().find(|(own, _)| *own == label).and_then(|(_, held)| value_of(held));
        let Some(value) = value_of(field).filter(|value| held.as_ref() != Some(value)) else {
            continue;
        };
        details.push(format!("{path}{BETWEEN}{label}: {}", quoted(&value)));
        // Dice that are retyped with no type keep the one that they had.
        if matches!(field.control, Control::Damage(_)) {
            details.push(format!("{path}{BETWEEN}{label}: {value} untyped"));
        }
    }
    details
}

/// The details that could each bring a page nearer to the one that is wanted.
fn of_page(section: Section, have: &Page, want: &Page) -> Vec<String> {
    let label = section.label();
    let mut details = of_fields(label, &have.fields, &want.fields);
    for (index, (held, wanted)) in have.rows.iter().zip(&want.rows).enumerate() {
        let path = format!("{label}{BETWEEN}{}", entry_name(have, index));
        details.extend(of_fields(&path, &held.fields, &wanted.fields));
    }
    if let Some(missing) = want.rows.get(have.rows.len()) {
        let preset = have.presets.iter().find(|one| **one == missing.title).or(have.presets.last());
        details
            .push(format!("{label}{BETWEEN}{ADD}: {}", quoted(preset.unwrap_or(&missing.title))));
    }
    if have.rows.len() > want.rows.len() {
        details
            .push(format!("{label}{BETWEEN}{REMOVE}: {}", entry_name(have, have.rows.len() - 1)));
    }
    details
}

/// The sections in which two foes of one game differ.
pub fn sections_that_differ(one: &Character, other: &Character) -> Vec<Section> {
    let differs =
        |&section: &Section| !of_page(section, &one.page(section), &other.page(section)).is_empty();
    one.game().sections().into_iter().filter(differs).collect()
}

/// Whether two foes have the same in every field but the portrait, once both are in full health.
pub fn is_same_foe(one: &Character, other: &Character) -> bool {
    one.game() == other.game() && sections_that_differ(&one.healed(), &other.healed()).is_empty()
}

/// Edits `have` towards `want` in one section, and returns the details that did it.
fn mend(have: &mut Character, want: &Page, section: Section) -> Vec<String> {
    let (mut made, mut tried) = (Vec::new(), BTreeSet::new());
    loop {
        let page = have.page(section);
        // Adding an entry is the same detail each time, so the count of entries tells them apart.
        let mut untried = of_page(section, &page, want)
            .into_iter()
            .filter(|detail| tried.insert((page.rows.len(), detail.clone())));
        let changed = untried.find_map(|detail| {
            Some((details::apply(have, &detail).filter(|edited| edited != have)?, detail))
        });
        let Some((edited, detail)) = changed else { return made };
        *have = edited;
        made.push(detail);
    }
}

/// Edits `have` to be as near to `want` as edits can, and returns the details that did it.
pub fn make_same(have: &mut Character, want: &Character) -> Vec<String> {
    let mut details = Vec::new();
    for _ in 0..MOST_PASSES {
        let before = details.len();
        for section in want.game().sections() {
            details.extend(mend(have, &want.page(section), section));
        }
        if details.len() == before {
            break;
        }
    }
    details
}
