//! Forms for what is not stored yet.

use std::sync::Arc;

use leptos::prelude::*;

use super::Node;
use mettle::rules::{Form, Section};

use super::fields::Fields;

/// Edits a value by the core's rule: wrong text puts back the value from before the visit.
pub fn draft<T: Clone + Send + Sync + 'static>(
    value: RwSignal<T>,
    section: Section,
    describe: fn(&mut T, &mut Form),
) -> Node {
    let before = std::sync::Mutex::new(None);
    let write = move |edit, visit| {
        let Ok(mut before) = before.lock() else { return Ok(String::new()) };
        before.take_if(|(token, _)| *token != visit);
        let (_, base) = before.get_or_insert_with(|| (visit, value.get_untracked()));
        let mut next = base.clone();
        let result = Form::apply(&edit, &mut |form| describe(&mut next, form));
        value.set(if result.is_ok() { next } else { base.clone() });
        result.map(|edited| edited.working)
    };
    Fields::new(Arc::new(write), true).live(move || {
        let mut shown = value.get();
        Form::read(section, &mut |form| describe(&mut shown, form)).fields
    })
}

/// Some numbers that a dialog asks for: each has a label, a first value and a least one.
#[derive(Clone, Copy)]
pub struct Numbers(RwSignal<Vec<(&'static str, i64, i64)>>);

pub fn numbers(fields: &[(&'static str, i64, i64)]) -> Numbers {
    Numbers(RwSignal::new(fields.into()))
}

impl Numbers {
    pub fn view(self) -> Node {
        draft(self.0, Section::Start, |fields, form| {
            for (label, n, min) in fields {
                form.number(label, n, *min);
            }
        })
    }

    pub fn get(self, place: usize) -> i64 {
        self.0.get().get(place).map_or(0, |&(_, n, _)| n)
    }

    pub fn set(self, values: &[i64]) {
        super::fields::reset_dialog();
        self.0.update(|fields| fields.iter_mut().zip(values).for_each(|(field, &n)| field.1 = n));
    }
}
