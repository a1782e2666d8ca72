//! Forms for what is not stored yet.

use leptos::prelude::*;

use super::Fields;
use crate::form::{CommonField, Edit, Form, Section};
use crate::id::{FieldId, IdSource};
use crate::ui::components::LeakFreeSignal;

/// Edits a value by the core's rule: wrong text puts back the value from before that edit group.
#[component]
pub fn DraftFields<T: Clone + PartialEq + Send + Sync + 'static>(
    value: LeakFreeSignal<T>,
    #[prop(default = Section::Start)] section: Section,
    describe: impl Fn(&mut T, &mut Form) + Copy + Send + Sync + 'static,
    /// The field that takes the focus.
    #[prop(optional)]
    focus: Option<FieldId>,
) -> impl IntoView {
    let fields = move || {
        let mut copy = value.get();
        Form::read(section, |form| describe(&mut copy, form)).fields
    };
    // The latest edit group, with the value before it and after it. A change from outside ends it.
    let latest = StoredValue::new(None::<(u32, T, T)>);
    let on_edit = Callback::new(move |(edit, edit_group): (Edit, u32)| {
        let now = value.get();
        let current_group =
            latest.get_value().filter(|(group, _, after)| *group == edit_group && *after == now);
        let base = current_group.map_or(now, |(_, before, _)| before);
        let mut next = base.clone();
        let result = Form::apply(&edit, &mut IdSource::default(), |form| describe(&mut next, form));
        let after = if result.is_ok() { next } else { base.clone() };
        value.set(after.clone());
        latest.set_value(Some((edit_group, base, after)));
        let edited = result.map_err(|error| error.to_string())?;
        Ok(edited.sum.map(|sum| sum.to_string()).unwrap_or_default())
    });
    view! { <Fields fields on_edit select_all=true focus /> }
}

/// The numbers that a dialog asks for. None can be under `min`.
#[component]
pub fn Numbers<const N: usize>(
    values: LeakFreeSignal<[i64; N]>,
    fields: [FieldId; N],
    min: i64,
) -> impl IntoView {
    let describe = move |values: &mut [i64; N], form: &mut Form| {
        for (field, value) in fields.into_iter().zip(values) {
            form.number(field, value, min);
        }
    };
    view! { <DraftFields value=values describe /> }
}

#[component]
pub fn HowMany(count: LeakFreeSignal<i64>) -> impl IntoView {
    let describe =
        |count: &mut i64, form: &mut Form| _ = form.number(CommonField::HowMany, count, 1);
    view! { <DraftFields value=count describe /> }
}
