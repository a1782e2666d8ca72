//! Forms for what is not stored yet.

use std::sync::Arc;

use leptos::prelude::*;

use super::Node;
use mettle::rules::{FieldId, Form, Section};

use super::fields::{Fields, Kind};

/// Edits a value by the core's rule: wrong text puts back the value from before the visit.
pub fn draft<T: Clone + Send + Sync + 'static>(
    value: RwSignal<T>,
    section: Section,
    describe: impl Fn(&mut T, &mut Form) + Copy + Send + Sync + 'static,
) -> Node {
    let before = std::sync::Mutex::new(None);
    let write = move |edit, visit| {
        let Ok(mut before) = before.lock() else { return Ok(String::new()) };
        before.take_if(|(token, _)| *token != visit);
        let (_, base) = before.get_or_insert_with(|| (visit, value.get_untracked()));
        let mut next = base.clone();
        let result = Form::apply(&edit, &mut |form| describe(&mut next, form));
        value.set(if result.is_ok() { next } else { base.clone() });
        let edited = result.map_err(|error| error.to_string())?;
        Ok(edited.sum.map(|sum| sum.to_string()).unwrap_or_default())
    };
    Fields::new(Arc::new(write), Kind::Draft).live(move || {
        let mut shown = value.get();
        Form::read(section, &mut |form| describe(&mut shown, form)).fields
    })
}

/// A number that a dialog asks for.
#[derive(Clone, Copy)]
pub struct Number {
    pub field: FieldId,
    pub value: i64,
    pub min: i64,
}

impl Number {
    /// A number that starts at the least it may be.
    pub fn at_least(field: impl Into<FieldId>, min: i64) -> Self {
        Self { field: field.into(), value: min, min }
    }
}

/// The numbers of one dialog.
#[derive(Clone, Copy)]
pub struct Numbers(RwSignal<Vec<Number>>);

pub fn numbers(fields: &[Number]) -> Numbers {
    Numbers(RwSignal::new(fields.into()))
}

impl Numbers {
    pub fn view(self) -> Node {
        draft(self.0, Section::Start, |fields, form| {
            for Number { field, value, min } in fields {
                form.number(*field, value, *min);
            }
        })
    }

    pub fn get(self, place: usize) -> i64 {
        self.0.get().get(place).map_or(0, |number| number.value)
    }

    pub fn set(self, values: &[i64]) {
        super::fields::reset_dialog();
        self.0.update(|fields| {
            for (number, &value) in fields.iter_mut().zip(values) {
                number.value = value;
            }
        });
    }
}
