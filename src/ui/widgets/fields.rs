//! Draws any of the core's forms.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;

use super::Node;
use mettle::rules::{Control, Edit, Field, Key, Setting, join};

use super::{Icon, Input, all, button, dialog, div, live, p, spoken, when};
use crate::ui::state::{lasting, notify, token};

/// Takes an edit and the visit that it is part of. Returns its sum, and the other figures
/// that it changed, or else why it was refused.
pub type Write = Arc<dyn Fn(Edit, u32) -> Result<String, String> + Send + Sync>;

/// Where a form's edits go.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// To the open character or table, each as it is made.
    Stored,
    /// To a value that a later tap will use.
    Draft,
}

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
    kind: Kind,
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
    let in_front =
        |remark: &&Remark| if in_dialog { remark.in_dialog } else { remark.kind == Kind::Draft };
    editing().with_untracked(|state| {
        let wrong =
            state.remarks.iter().filter(in_front).find(|remark| remark.refused.is_some())?;
        Some(format!("{}: {}", wrong.key.field.label(), wrong.text))
    })
}

/// The value of a control's element. That of a list is the place of its option.
fn held(control: &Control) -> String {
    match control {
        Control::Choice { picked, .. } => picked.to_string(),
        _ => control.reading().unwrap_or_default(),
    }
}

/// A form on screen: where its edits go.
#[derive(Clone)]
pub struct Fields {
    write: Write,
    kind: Kind,
    /// Keeps ids apart when a section is on screen twice.
    number: u32,
}

impl Fields {
    pub fn new(write: Write, kind: Kind) -> Self {
        Self { write, kind, number: token() }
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

    fn set(&self, field: &Field, setting: Setting, by: Means) {
        let (mut state, key) = (editing().get_untracked(), field.key);
        let going_on = |last: &Visit| last.key == key && last.by == by && by != Means::Choosing;
        let visit =
            state.visit.filter(going_on).unwrap_or_else(|| Visit { key, token: token(), by });
        let write = |setting| (self.write)(Edit::Set(key, setting), visit.token);
        let typed = match &setting {
            Setting::Typed(text) => Some(text.clone()),
            Setting::Switch(_) | Setting::Pick(_) => None,
        };
        let result = match typed.as_deref().and_then(|text| field.fit(text)) {
            Some((fitted, overflow)) => {
                write(Setting::Typed(fitted)).and(Err(overflow.to_string()))
            }
            None => write(setting),
        };
        let (wrong, in_dialog) = (result.is_err(), untrack(dialog::is_open));
        let was_wrong = complaint().is_some();
        state.remarks.retain(|remark| remark.key != key);
        state.remarks.push(Remark {
            key,
            form: self.number,
            text: result.unwrap_or_else(|refusal| refusal),
            wrong,
            refused: typed.filter(|_| wrong && by == Means::Typing),
            kind: self.kind,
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
        let (shape, verb) = if by < 0 { (Icon::Minus, "Lower") } else { (Icon::Plus, "Raise") };
        button("", move || form.set(&field, next.clone(), Means::Stepping))
            .icon(shape, &format!("{verb} {name}"))
            .repeats()
            .view()
    }

    /// The field's control, and the class of the field around it.
    fn control(&self, field: &Field, input: Input, name: &str) -> (&'static str, Node) {
        let (form, edited) = (self.clone(), field.clone());
        let set = move |setting, by| form.set(&edited, setting, by);
        let typed = {
            let set = set.clone();
            Rc::new(move |text| set(Setting::Typed(text), Means::Typing))
        };
        match &field.control {
            &Control::Switch(on) => {
                let toggle = move || set(Setting::Switch(!on), Means::Choosing);
                ("field", button(field.label(), toggle).switch(on).view())
            }
            Control::Number { .. } => {
                let input =
                    Input { keyboard: Some("numeric"), select_all: true, ..input }.line(typed);
                (
                    "field",
                    div(
                        "stepper",
                        vec![self.stepper(field, name, -1), input, self.stepper(field, name, 1)],
                    ),
                )
            }
            Control::Line(_) | Control::Damage(_) => {
                let select_all = self.kind == Kind::Draft || field.key.entry.is_some();
                ("field", Input { select_all, ..input }.line(typed))
            }
            Control::Picture(_) => ("field", super::nothing()),
            Control::Notes(_) => ("field tall", input.area(typed)),
            Control::Choice { options, .. } => {
                let pick = move |place: String| {
                    if let Ok(place) = place.parse() {
                        set(Setting::Pick(place), Means::Choosing);
                    }
                };
                ("field", input.select(options, Rc::new(pick)))
            }
        }
    }

    /// `owner` names the entry, where its field stands among those of others.
    pub fn field(&self, field: &Field, owner: &str) -> Node {
        let (state, key) = (editing().get(), field.key);
        let label = field.label();
        let name = join([owner, label], " ");
        let entry = key.entry.map_or(0, |entry| entry.0);
        let id = format!("f{}-{entry}-{}", self.number, label.replace(' ', "-"));
        let remark =
            state.remarks.iter().find(|remark| remark.key == key && remark.kind == self.kind);
        let refused = remark.and_then(|remark| remark.refused.clone());
        let typing = state.visit.is_some_and(|visit| visit.key == key && visit.by == Means::Typing);
        let leave = move || editing().update(|state| _ = state.visit.take_if(|v| v.key == key));
        let input = Input {
            id: id.clone(),
            label: name.clone(),
            invalid: refused.is_some(),
            value: (!typing).then(|| refused.unwrap_or_else(|| held(&field.control))),
            placeholder: field.blank.as_deref().unwrap_or_default().into(),
            described_by: Some(format!("{id}-said")),
            on_enter: Some(Box::new(leave)),
            // Not at once: a redraw that removes the input also makes it lose the focus.
            on_leave: Some(Box::new(move || queue_microtask(leave))),
            ..Input::default()
        };
        let (class, control) = self.control(field, input, &name);
        let caption = || view! { <label for=id.clone()>{label}</label> }.into_any().into();
        let said = remark
            .map_or_else(super::nothing, |r| p(if r.wrong { "wrong" } else { "changes" }, &r.text));
        let said = all(vec![p("changes", field.warning.as_deref().unwrap_or_default()), said]);
        let hint = field.hint.as_deref().unwrap_or_default();
        let said = view! { <div class="said" id=format!("{id}-said")>{Node::many(vec![p("hint", hint), spoken("", "status", said)])}</div> };
        div(
            class,
            vec![
                when(!matches!(field.control, Control::Switch(_)) && owner.is_empty(), caption),
                control,
                said.into_any().into(),
            ],
        )
    }
}
