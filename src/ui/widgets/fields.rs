//! Draws any of the core's forms.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;

use super::Node;
use mettle::rules::{Control, Edit, Field, Key, Refusal, join};

use super::{Input, button, div, live, p, spoken, when};
use crate::ui::state::{lasting, token};

/// Takes an edit and the visit that it is part of. Returns the other figures that it changed.
pub type Write = Arc<dyn Fn(Edit, u32) -> Result<String, Refusal> + Send + Sync>;

/// What is said beside a field after an edit.
#[derive(Clone)]
struct Remark {
    key: Key,
    text: String,
    wrong: bool,
    /// A draft keeps wrong text in view, and cannot be submitted until it is put right.
    draft: bool,
}

#[derive(Clone, Default)]
struct Editing {
    /// The field last edited, and the token of that visit to it.
    visit: Option<(Key, u32)>,
    typing: bool,
    /// They stay, because one that vanished would move the next field from under a finger.
    remarks: Vec<Remark>,
}

thread_local! {
    static EDITING: RwSignal<Editing> = lasting(RwSignal::default);
}

fn editing() -> RwSignal<Editing> {
    EDITING.with(|editing| *editing)
}

/// Forgets visits and remarks, once something else has happened.
pub fn reset() {
    editing().set(Editing::default());
}

/// The first thing that is wrong in a draft on screen.
pub fn complaint() -> Option<String> {
    let wrong = editing()
        .get_untracked()
        .remarks
        .into_iter()
        .find(|remark| remark.wrong && remark.draft)?;
    Some(format!("{}: {}", wrong.key.label, wrong.text))
}

/// A form on screen: where its edits go.
#[derive(Clone)]
pub struct Fields {
    write: Write,
    draft: bool,
    /// Keeps ids apart when a section is on screen twice.
    number: u32,
}

impl Fields {
    pub fn new(write: Write, draft: bool) -> Self {
        Self { write, draft, number: token() }
    }

    pub fn live(self, read: impl Fn() -> Vec<Field> + Send + 'static) -> Node {
        live(move || div("fields", read().iter().map(|field| self.field(field, "")).collect()))
    }

    fn set(&self, key: Key, text: String, typing: bool) {
        let mut state = editing().get_untracked();
        let visit =
            state.visit.filter(|&(last, _)| last == key).map_or_else(token, |(_, visit)| visit);
        let (text, wrong) = match (self.write)(Edit::Set(key, text), visit) {
            Ok(changes) => (changes, false),
            Err(refusal) => (refusal.0, true),
        };
        state.remarks.retain(|remark| remark.key != key);
        state.remarks.push(Remark { key, text, wrong, draft: self.draft });
        editing().set(Editing { visit: Some((key, visit)), typing, ..state });
    }

    /// Steppers give a phone with no minus key its negative numbers.
    fn stepper(&self, field: &Field, name: &str, by: i64) -> Node {
        let Control::Number { min, max } = field.control else { return super::nothing() };
        let shown = field.read(&field.value).parse::<i64>();
        let (form, key) = (self.clone(), field.key);
        let next = shown.map_or(min.max(0), |n| n + by).min(max).max(min);
        let (shape, verb) = if by < 0 { ("minus", "Lower") } else { ("plus", "Raise") };
        button("", move || form.set(key, next.to_string(), false))
            .icon(shape, &format!("{verb} {name}"))
            .view()
    }

    /// `owner` names the entry, where its field stands among those of others.
    pub fn field(&self, field: &Field, owner: &str) -> Node {
        let (state, key) = (editing().get(), field.key);
        let name = join([owner, key.label], " ");
        let id = format!("f{}-{}-{}", self.number, key.entry, key.label.replace(' ', "-"));
        let remark =
            state.remarks.iter().find(|remark| remark.key == key && remark.draft == self.draft);
        let wrong = remark.is_some_and(|remark| remark.wrong);
        let typing = state.typing && state.visit.is_some_and(|(last, _)| last == key);
        let leave = || editing().update(|state| (state.visit, state.typing) = (None, false));
        let input = Input {
            id: id.clone(),
            label: name.clone(),
            value: (!(typing || wrong && self.draft)).then(|| field.value.clone()),
            placeholder: field.blank.clone(),
            described_by: Some(format!("{id}-said")),
            invalid: wrong && (typing || self.draft),
            // Not at once: a redraw that removes the input also makes it lose the focus.
            on_leave: Some(Box::new(move || queue_microtask(leave))),
            ..Input::default()
        };
        let form = self.clone();
        let typed = !matches!(field.control, Control::Choice(_) | Control::Switch);
        let set: Rc<dyn Fn(String)> = Rc::new(move |text| form.set(key, text, typed));
        let (class, control) = match &field.control {
            Control::Switch => {
                let on = field.value == "on";
                (
                    "field",
                    button(key.label, move || set(if on { "off" } else { "on" }.into()))
                        .switch(on)
                        .view(),
                )
            }
            Control::Number { .. } => {
                let input =
                    Input { keyboard: Some("numeric"), select_all: true, ..input }.line(set);
                (
                    "field",
                    div(
                        "stepper",
                        vec![self.stepper(field, &name, -1), input, self.stepper(field, &name, 1)],
                    ),
                )
            }
            Control::Text => {
                ("field", Input { select_all: self.draft || key.entry != 0, ..input }.line(set))
            }
            Control::Notes => ("field tall", input.area(set)),
            Control::Choice(options) => ("field", input.select(options, set)),
        };
        let label = || view! { <label for=id.clone()>{key.label}</label> }.into_any().into();
        let said = remark
            .map_or_else(super::nothing, |r| p(if r.wrong { "wrong" } else { "changes" }, &r.text));
        let said = view! { <div class="said" id=format!("{id}-said")>{Node::many(vec![p("hint", &field.hint), spoken("", "status", said)])}</div> };
        div(
            class,
            vec![
                when(field.control != Control::Switch && owner.is_empty(), label),
                control,
                said.into_any().into(),
            ],
        )
    }
}
