//! Fields of text, switches and choices: what each accepts as it is typed, and in a file.

use std::sync::Arc;

use super::field::{MAX_LINE, MAX_NOTES};
use super::{CommonField, Control, FieldInput, Form, FormError};
use crate::id::{FieldId, Labelled};
use crate::text::Text;
use crate::util::require;

fn check_length(text: &str, limit: usize) -> Result<(), FormError> {
    require(text.chars().nth(limit).is_none(), FormError::TooLong { limit })
}

fn check_line(text: &str) -> Result<(), FormError> {
    check_length(text, MAX_LINE)
}

fn check_name(name: &str) -> Result<(), FormError> {
    check_line(name)?;
    require(!name.trim().is_empty(), FormError::NeedsName)
}

impl Form<'_> {
    fn words(
        &mut self,
        field: FieldId,
        text: &mut Text,
        control: fn(String) -> Control,
        check: fn(&str) -> Result<(), FormError>,
    ) -> bool {
        self.check_stored(field, || check(text));
        let read = |setting: &FieldInput| {
            let typed = setting.typed()?.trim();
            check(typed)?;
            Ok(Text::from(typed))
        };
        let new = self.field(field, text, |text| control(text.to_string()), read);
        replace(text, new)
    }

    /// A name, which cannot be left empty.
    pub fn name(&mut self, name: &mut Text) -> bool {
        self.named(CommonField::Name, name)
    }

    /// The same, under another label.
    pub(crate) fn named(&mut self, field: CommonField, name: &mut Text) -> bool {
        self.words(field.into(), name, Control::Line, check_name)
    }

    /// Checks a name in a file, for a field that only picks names.
    pub(crate) fn check_name(&mut self, field: CommonField, name: &str) {
        self.check_stored(field.into(), || check_name(name));
    }

    /// One line of text, which means nothing to the rules.
    pub fn line(&mut self, field: impl Into<FieldId>, text: &mut Text) -> bool {
        self.words(field.into(), text, Control::Line, check_line)
    }

    /// One line of text that is `None` while the field is empty.
    pub fn optional_line(&mut self, field: impl Into<FieldId>, text: &mut Option<Text>) -> bool {
        let mut shown = text.clone().unwrap_or_default();
        let edited = self.line(field, &mut shown);
        *text = Some(shown).filter(|shown| !shown.is_empty());
        edited
    }

    /// One line that stands for a `value`: the game says how it is written, and how it is read.
    pub(crate) fn parsed_line<T>(
        &mut self,
        field: impl Into<FieldId>,
        value: &mut T,
        write: impl Fn(&T) -> String,
        parse: impl Fn(&str) -> T,
    ) -> bool {
        let read = |setting: &FieldInput| {
            let typed = setting.typed()?.trim();
            check_line(typed)?;
            Ok(parse(typed))
        };
        let new = self.field(field.into(), value, |value| Control::Line(write(value)), read);
        replace(value, new)
    }

    /// Text of many lines.
    pub fn notes(&mut self, field: impl Into<FieldId>, text: &mut Text) -> bool {
        self.words(field.into(), text, Control::Notes, |text| check_length(text, MAX_NOTES))
    }

    /// Something that is on or off.
    pub fn switch(&mut self, field: impl Into<FieldId>, on: &mut bool) -> bool {
        let read = |setting: &FieldInput| match setting {
            FieldInput::Switch(on) => Ok(*on),
            FieldInput::Typed(_) | FieldInput::Pick(_) => Err(FormError::WrongKind),
        };
        let new = self.field(field.into(), on, |&on| Control::Switch(on), read);
        replace(on, new)
    }

    /// Offers the `options`, and returns the index of one that an edit has just picked.
    pub fn pick(
        &mut self,
        field: FieldId,
        options: impl Fn() -> Arc<[String]>,
        picked: impl Fn() -> Option<usize>,
    ) -> Option<usize> {
        let control = |index: &Option<usize>| Control::Choice {
            options: options(),
            picked: index.or_else(&picked).unwrap_or(0),
        };
        let read = |setting: &FieldInput| match setting {
            FieldInput::Pick(index) if *index < options().len() => Ok(Some(*index)),
            FieldInput::Pick(_) => Err(FormError::NotAnOption),
            FieldInput::Typed(_) | FieldInput::Switch(_) => Err(FormError::WrongKind),
        };
        self.field(field, &None, control, read)?
    }

    /// One of these values, each with its label.
    pub fn among<T: Copy + PartialEq>(
        &mut self,
        field: impl Into<FieldId>,
        value: &mut T,
        options: &[(&str, T)],
    ) -> bool {
        let field = field.into();
        let labels = || options.iter().map(|&(label, _)| label.into()).collect();
        let picked = || options.iter().position(|(_, option)| option == value);
        self.check_stored(field, || require(picked().is_some(), FormError::NotAnOption));
        let new = self.pick(field, labels, picked).map(|index| options[index].1);
        replace(value, new)
    }

    /// One of an enum's variants.
    pub fn choice<T: Labelled>(&mut self, field: impl Into<FieldId>, value: &mut T) -> bool {
        let options: Vec<_> = T::VARIANTS.iter().map(|&option| (option.label(), option)).collect();
        self.among(field, value, &options)
    }

    /// One of an enum's variants, or "No".
    pub(crate) fn optional_choice<T: Labelled>(
        &mut self,
        field: impl Into<FieldId>,
        value: &mut Option<T>,
    ) -> bool {
        let variants = T::VARIANTS.iter().map(|&option| (option.label(), Some(option)));
        let options: Vec<_> = [("No", None)].into_iter().chain(variants).collect();
        self.among(field, value, &options)
    }
}

/// Stores the value that an edit gave, if it gave one, and says whether it did.
pub(crate) fn replace<T>(value: &mut T, new: Option<T>) -> bool {
    let Some(new) = new else { return false };
    *value = new;
    true
}
