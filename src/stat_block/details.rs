//! Lines that set any field of a sheet by its path: `Armour > Hide > Load: 2`.
//!
//! They go through the sheet's own forms, so they reach whatever an edit can, and nothing else.

use super::LINE_ENDS;
use crate::form::{Control, Edit, Field, FieldInput, Page, Section};
use crate::games::{Action, Character};

pub const BETWEEN: &str = " > ";
pub const ADD: &str = "add";
pub const REMOVE: &str = "remove";

/// The labels, with a number on each that has come before: `Damage`, `Damage #2`.
fn told_apart<'a>(labels: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let labels: Vec<&str> = labels.into_iter().collect();
    let numbered = |(at, label): (usize, &&str)| match labels[..at]
        .iter()
        .filter(|earlier| *earlier == label)
        .count()
    {
        0 => (*label).to_owned(),
        earlier => format!("{label} #{}", earlier + 1),
    };
    labels.iter().enumerate().map(numbered).collect()
}

/// Each field, with what a path calls it.
pub fn labelled(fields: &[Field]) -> impl Iterator<Item = (String, &Field)> {
    told_apart(fields.iter().map(Field::label)).into_iter().zip(fields)
}

/// What a path calls the entry at this index: its title, or its number if that is unclear.
pub fn entry_name(page: &Page, index: usize) -> String {
    let title = page.rows.get(index).map_or("", |row| &row.title);
    let is_plain = title.chars().all(|letter| letter.is_alphanumeric() || " -'".contains(letter));
    let is_only = page.rows.iter().filter(|row| row.title == title).count() == 1;
    if is_plain && is_only && !title.is_empty() { title.into() } else { format!("#{}", index + 1) }
}

/// What a field holds, as text. A picture has none.
pub fn value_of(field: &Field) -> Option<String> {
    Some(match &field.control {
        Control::Picture(_) => return None,
        Control::Switch(is_on) => if *is_on { "yes" } else { "no" }.into(),
        Control::Choice { options, picked } => {
            told_apart(options.iter().map(String::as_str)).into_iter().nth(*picked)?
        }
        control => control.reading().unwrap_or_default(),
    })
}

/// A value as it stands in a line. One that a line cannot hold is quoted, as in JSON.
pub fn quoted(value: &str) -> String {
    let is_odd = |letter: char| letter.is_control() || LINE_ENDS.contains(&letter);
    if !(value.is_empty()
        || value.starts_with('"')
        || value.contains(is_odd)
        || value.trim() != value)
    {
        return value.into();
    }
    let escaped = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        '\n' => "\\n".into(),
        _ if is_odd(letter) => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.into(),
    };
    format!("\"{}\"", value.chars().map(escaped).collect::<String>())
}

fn input(field: &Field, value: &str) -> Option<FieldInput> {
    Some(match &field.control {
        Control::Picture(_) => return None,
        Control::Switch(_) => {
            FieldInput::Switch(["no", "yes"].iter().position(|word| *word == value)? == 1)
        }
        Control::Choice { options, .. } => {
            let options = told_apart(options.iter().map(String::as_str));
            FieldInput::Pick(options.iter().position(|option| option == value)?)
        }
        // A leading sign would change the number, and not set it.
        Control::Number { .. } if value.starts_with(['+', '-']) => {
            FieldInput::Typed(format!("0{value}"))
        }
        _ => value.into(),
    })
}

fn edit(character: &Character, detail: &str) -> Option<Edit> {
    let (path, value) = detail.split_once(": ")?;
    let value = serde_json::from_str::<String>(value).unwrap_or_else(|_| value.trim().into());
    let mut steps = path.split(BETWEEN);
    let label = steps.next()?;
    let section: Section =
        character.game().sections().into_iter().find(|one| one.label() == label)?;
    let page = character.page(section);
    let row = |name: &str| match name.strip_prefix('#') {
        Some(number) => page.rows.get(number.parse::<usize>().ok()?.checked_sub(1)?),
        None => page.rows.iter().find(|row| row.title == name),
    };
    let (fields, label) = match steps.collect::<Vec<_>>()[..] {
        [ADD] => {
            return Some(Edit::Add(section, page.presets.iter().position(|one| *one == value)?));
        }
        [REMOVE] => return Some(Edit::Remove(section, row(&value)?.id)),
        [label] => (&page.fields, label),
        [entry, label] => (&row(entry)?.fields, label),
        _ => return None,
    };
    let (_, field) = labelled(fields).find(|(own, _)| own == label)?;
    Some(Edit::Set(field.key, input(field, &value)?))
}

/// The foe with this detail set, unless its path or its value is refused.
pub fn apply(character: &Character, detail: &str) -> Option<Character> {
    let (edited, _) = character.apply(&[Action::Edit(edit(character, detail)?)]).ok()?;
    Some(edited.healed())
}
