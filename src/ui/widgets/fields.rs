//! Draws any of the core's forms.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;

use super::Node;
use mettle::rules::{Control, Edit, Field, Key, Refusal, join};

use super::{Input, all, button, dialog, div, live, p, spoken, when};
use crate::ui::state::{lasting, notify, token};

/// Takes an edit and the visit that it is part of. Returns its sum, and the other figures
/// that it changed.
pub type Write = Arc<dyn Fn(Edit, u32) -> Result<String, Refusal> + Send + Sync>;

/// What is said beside a field after an edit.
#[derive(Clone)]
struct Remark {
    key: Key,
    /// The number of the form that it came from.
    form: u32,
    text: String,
    wrong: bool,
    /// Typed text that was not taken, or not whole. It stays in its field until it is put right.
    refused: Option<String>,
    draft: bool,
    in_dialog: bool,
}

/// A run of edits to one field, which make one step.
#[derive(Clone, Copy)]
struct Visit {
    key: Key,
    token: u32,
    by: Means,
}

#[derive(Clone, Copy, PartialEq)]
enum Means {
    Typing,
    Stepping,
    /// A switch or a list, where each tap is a step of its own.
    Choosing,
}

#[derive(Clone, Default)]
struct Editing {
    visit: Option<Visit>,
    /// They stay, because one that vanished would move the next field from under a finger.
    remarks: Vec<Remark>,
}

thread_local! {
    static EDITING: RwSignal<Editing> = lasting(RwSignal::default);
}

fn editing() -> RwSignal<Editing> {
    EDITING.with(|editing| *editing)
}

/// Ends the visit, and forgets all remarks but those to `keep`.
fn forget_but(keep: fn(&Remark) -> bool) {
    editing().update(|state| {
        state.visit = None;
        state.remarks.retain(keep);
    });
}

/// Forgets everything, once the fields are for something else.
pub fn reset() {
    forget_but(|_| false);
}

/// Forgets all but the refused text on the screen itself, which the player may come back to.
pub fn reset_dialog() {
    forget_but(|remark| remark.refused.is_some() && !remark.in_dialog);
}

/// The first refused value in the open dialog, or else in a draft on the screen.
pub fn complaint() -> Option<String> {
    let in_dialog = untrack(dialog::is_open);
    let in_front = |remark: &&Remark| if in_dialog { remark.in_dialog } else { remark.draft };
    editing().with_untracked(|state| {
        let wrong =
            state.remarks.iter().filter(in_front).find(|remark| remark.refused.is_some())?;
        Some(format!("{}: {}", wrong.key.label, wrong.text))
    })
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
        live(move || {
            let fields = read();
            // A field that has gone cannot be put right, so it must not hold its dialog open.
            let shown = |key: Key| fields.iter().any(|field| field.key == key);
            let applies = |remark: &Remark| remark.form != self.number || shown(remark.key);
            editing().update_untracked(|state| state.remarks.retain(applies));
            div("fields", fields.iter().map(|field| self.field(field, "")).collect())
        })
    }

    fn set(&self, field: &Field, text: String, by: Means) {
        let (mut state, key) = (editing().get_untracked(), field.key);
        let going_on = |last: &Visit| last.key == key && last.by == by && by != Means::Choosing;
        let visit =
            state.visit.filter(going_on).unwrap_or_else(|| Visit { key, token: token(), by });
        let write = |text| (self.write)(Edit::Set(key, text), visit.token);
        let result = match field.fit(&text) {
            Some((fitted, excess)) => write(fitted).and(Err(excess)),
            None => write(text.clone()),
        };
        let (wrong, in_dialog) = (result.is_err(), untrack(dialog::is_open));
        let was_wrong = complaint().is_some();
        state.remarks.retain(|remark| remark.key != key);
        state.remarks.push(Remark {
            key,
            form: self.number,
            text: result.unwrap_or_else(|refusal| refusal.0),
            wrong,
            refused: (wrong && by == Means::Typing).then_some(text),
            draft: self.draft,
            in_dialog,
        });
        editing().set(Editing { visit: Some(visit), ..state });
        if was_wrong && complaint().is_none() {
            notify("");
        }
    }

    /// Steppers give a phone with no minus key its negative numbers.
    fn stepper(&self, field: &Field, name: &str, by: i64) -> Node {
        let Some(next) = field.stepped(by) else { return super::nothing() };
        let (form, field) = (self.clone(), field.clone());
        let (shape, verb) = if by < 0 { ("minus", "Lower") } else { ("plus", "Raise") };
        button("", move || form.set(&field, next.clone(), Means::Stepping))
            .icon(shape, &format!("{verb} {name}"))
            .repeats()
            .view()
    }

    /// `owner` names the entry, where its field stands among those of others.
    pub fn field(&self, field: &Field, owner: &str) -> Node {
        let (state, key) = (editing().get(), field.key);
        let name = join([owner, key.label], " ");
        let id = format!("f{}-{}-{}", self.number, key.entry, key.label.replace(' ', "-"));
        let remark =
            state.remarks.iter().find(|remark| remark.key == key && remark.draft == self.draft);
        let refused = remark.and_then(|remark| remark.refused.clone());
        let typing = state.visit.is_some_and(|visit| visit.key == key && visit.by == Means::Typing);
        let leave = move || editing().update(|state| _ = state.visit.take_if(|v| v.key == key));
        let input = Input {
            id: id.clone(),
            label: name.clone(),
            invalid: refused.is_some(),
            value: (!typing).then(|| refused.unwrap_or_else(|| field.value.clone())),
            placeholder: field.blank.clone(),
            described_by: Some(format!("{id}-said")),
            on_enter: Some(Box::new(leave)),
            // Not at once: a redraw that removes the input also makes it lose the focus.
            on_leave: Some(Box::new(move || queue_microtask(leave))),
            ..Input::default()
        };
        let (form, edited) = (self.clone(), field.clone());
        let by = match field.control {
            Control::Choice(_) | Control::Switch => Means::Choosing,
            _ => Means::Typing,
        };
        let set: Rc<dyn Fn(String)> = Rc::new(move |text| form.set(&edited, text, by));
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
            Control::Text | Control::Damage => {
                ("field", Input { select_all: self.draft || key.entry != 0, ..input }.line(set))
            }
            Control::Notes => ("field tall", input.area(set)),
            Control::Choice(options) => ("field", input.select(options, set)),
        };
        let label = || view! { <label for=id.clone()>{key.label}</label> }.into_any().into();
        let said = remark
            .map_or_else(super::nothing, |r| p(if r.wrong { "wrong" } else { "changes" }, &r.text));
        let said = all(vec![p("changes", &field.warning), said]);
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
