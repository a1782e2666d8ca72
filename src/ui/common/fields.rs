//! Draws any of the core's forms.

use leptos::prelude::*;
use mettle::dice::MAX_TYPED;
use mettle::rules::{Control, Edit, Field, Key, Setting, join};

use crate::ui::components::{
    Button, Each, EachByIndex, HoldStill, Icon, Paragraph, SharedMemo, SharedSignal, Switch,
    TextArea, TextInput,
};
use crate::ui::state::{Messages, Refusals, Refused, token};

/// Takes an edit and the visit that it is part of. Returns what else it changed, or why it was refused.
pub type Writer = Callback<(Edit, u32), Result<String, String>>;

#[derive(Clone, Copy, PartialEq)]
enum Means {
    Typing,
    Stepping,
    /// A switch or a list. Going back to the first choice brings back all that went with it.
    Choosing,
}

/// One field on screen, and what is going on in it.
#[derive(Clone, Copy)]
struct Editor {
    field: SharedMemo<Field>,
    key: Key,
    write: Writer,
    /// A run of edits that make one step.
    visit: StoredValue<Option<(u32, Means)>>,
    /// What is being typed, which must not be tidied until the player has finished.
    typed: SharedSignal<Option<String>>,
    /// What the last edit led to.
    remark: SharedSignal<String>,
    refusals: Refusals,
    messages: Messages,
}

impl Editor {
    fn set(self, setting: Setting, by: Means) {
        let going_on = self.visit.get_value().filter(|&(_, last)| last == by);
        let visit = going_on.map_or_else(token, |(visit, _)| visit);
        self.visit.set_value(Some((visit, by)));
        let was_wrong = self.refusals.complaint().is_some();
        let write = |setting| self.write.run((Edit::Set(self.key, setting), visit));

        let typed = match &setting {
            Setting::Typed(text) if by == Means::Typing => Some(text.clone()),
            _ => None,
        };
        let result = match typed.as_deref().and_then(|text| self.field.get_untracked().fit(text)) {
            Some((fitted, overflow)) => {
                write(Setting::Typed(fitted)).and(Err(overflow.to_string()))
            }
            None => write(setting),
        };
        let (remark, refused) = match (result, typed.clone()) {
            (Err(reason), Some(text)) => {
                (String::new(), Some(Refused { key: self.key, text, reason }))
            }
            (Ok(remark) | Err(remark), _) => (remark, None),
        };
        self.refusals.set(self.key, refused);
        self.refusals.latest.set(Some(self.key));
        self.typed.set(typed);
        self.remark.set(remark);
        if was_wrong && self.refusals.complaint().is_none() {
            self.messages.clear();
        }
    }

    /// The next key starts another step, and the field shows its value as the sheet has it.
    fn finish_typing(self) {
        self.visit.try_update_value(|visit| visit.take_if(|(_, by)| *by == Means::Typing));
        self.typed.try_set(None);
    }

    fn text(self) -> String {
        let refused = self.refusals.of(self.key).map(|refused| refused.text);
        self.typed
            .get()
            .or(refused)
            .or_else(|| self.field.read().control.reading())
            .unwrap_or_default()
    }
}

/// Several fields, one under another.
#[component]
pub fn Fields(
    #[prop(into)] fields: SharedMemo<Vec<Field>>,
    write: Writer,
    /// Typing replaces what a line of text holds.
    #[prop(optional)]
    select_all: bool,
    /// The field that takes the focus.
    #[prop(optional_no_strip)]
    focus: Option<mettle::rules::FieldId>,
) -> impl IntoView {
    view! {
        <div class="fields">
            <Each items=move || fields.get() key=|field| field.key let:field>
                <FieldControl
                    field
                    write
                    select_all
                    autofocus=Some(field.read_untracked().key.field) == focus
                />
            </Each>
        </div>
    }
}

/// One field, with its label and whatever is said about it. What is said never moves a control.
#[component]
pub fn FieldControl(
    field: SharedMemo<Field>,
    write: Writer,
    /// The entry that has the field, where it stands among those of others and has no label.
    #[prop(into, optional)]
    owner: Option<Signal<String>>,
    #[prop(optional)] select_all: bool,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let Field { key, control, hint, .. } = field.get_untracked();
    let refusals = expect_context::<Refusals>();
    let editor = Editor {
        field,
        key,
        write,
        visit: StoredValue::new(None),
        typed: SharedSignal::new(None),
        remark: SharedSignal::new(String::new()),
        refusals,
        messages: expect_context(),
    };
    if refusals.ends_with_field {
        on_cleanup(move || {
            if refusals.complaint_about(|other| other == key).is_some() {
                refusals.set(key, None);
            }
        });
    }

    let (id, label) = (format!("field-{}", token()), key.field.label());
    let name = Signal::derive(move || {
        join([&*owner.map(|owner| owner.get()).unwrap_or_default(), label], " ")
    });
    let is_labelled = owner.is_none() && !matches!(control, Control::Switch(_));
    // A hint that the field starts with has its place kept. One that comes later floats, as a remark does.
    let has_hint = hint.is_some() && owner.is_none();
    let hint = move || field.read().hint.clone().unwrap_or_default();
    let remark = move || {
        let said = [
            editor.remark.get(),
            field.read().warning.clone().unwrap_or_default(),
            if has_hint { String::new() } else { hint() },
        ];
        let is_current = refusals.latest.get() == Some(key) && refusals.of(key).is_none();
        if is_current { join(said, " ") } else { String::new() }
    };
    view! {
        <div
            class="field"
            class:in-a-row=matches!(control, Control::Number { .. })
            on:focusin=move |_| {
                if refusals.latest.get_untracked() != Some(key) {
                    editor.remark.set(String::new());
                    refusals.latest.set(Some(key));
                }
            }
            on:focusout=move |_| {
                editor.finish_typing();
                if refusals.latest.get_untracked() == Some(key) {
                    refusals.latest.set(None);
                }
            }
        >
            {is_labelled.then(|| view! { <label for=id.clone()>{label}</label> })}
            <Input editor id=id.clone() name select_all autofocus />
            <div class="said" id=format!("{id}-said")>
                {has_hint.then(|| view! { <Paragraph class="hint" text=hint /> })}
                <div class="floating" role="status">
                    <Paragraph
                        class="wrong"
                        text=move || {
                            refusals.of(key).map(|refused| refused.reason).unwrap_or_default()
                        }
                    />
                    <Paragraph class="changes" text=remark />
                </div>
            </div>
        </div>
    }
}

/// The control that suits the field's kind.
#[component]
fn Input(
    editor: Editor,
    id: String,
    name: Signal<String>,
    select_all: bool,
    autofocus: bool,
) -> impl IntoView {
    let field = editor.field;
    let value = move || editor.text();
    let on_input = move |text: String| editor.set(Setting::Typed(text), Means::Typing);
    let on_enter = move || editor.finish_typing();
    let invalid = move || editor.refusals.of(editor.key).is_some();
    let placeholder = move || field.read().blank.clone().unwrap_or_default();
    match field.get_untracked().control {
        Control::Switch(_) => {
            let on = move || field.read().control == Control::Switch(true);
            let label = editor.key.field.label();
            view! {
                <Switch
                    label
                    name
                    on
                    on_flip=move || editor.set(Setting::Switch(!on()), Means::Choosing)
                />
            }.into_any()
        }
        Control::Number { max, .. } => view! {
            <div class=if is_long(max) { "stepper wide" } else { "stepper" }>
                <Stepper editor name by=-1 />
                <TextInput
                    id
                    name
                    value
                    on_input
                    on_enter
                    invalid
                    placeholder
                    autofocus
                    keyboard="numeric"
                    select_all=true
                />
                <Stepper editor name by=1 />
            </div>
        }.into_any(),
        Control::Line(_) | Control::Damage(_) => {
            view! { <TextInput id name value on_input on_enter invalid placeholder autofocus select_all /> }.into_any()
        }
        Control::Notes(_) => view! { <TextArea id name value on_input invalid placeholder /> }.into_any(),
        Control::Choice { .. } => view! { <Choice editor id name /> }.into_any(),
        // The portrait's own dialog draws it.
        Control::Picture(_) => ().into_any(),
    }
}

/// Whether a field that goes up to this, as one for money does, needs room for more digits.
fn is_long(max: i64) -> bool {
    max > MAX_TYPED
}

/// Steppers give a phone with no minus key its negative numbers.
#[component]
fn Stepper(editor: Editor, name: Signal<String>, by: i64) -> impl IntoView {
    let (icon, verb) = if by < 0 { (Icon::Minus, "Lower") } else { (Icon::Plus, "Raise") };
    let dialog = use_context::<HoldStill>();
    let step = move || {
        if let Some(HoldStill(hold)) = dialog {
            hold.run(());
        }
        if let Some(next) = editor.field.get_untracked().stepped(by) {
            editor.set(next, Means::Stepping);
        }
    };
    view! { <Button icon name=move || format!("{verb} {}", name.read()) repeats=true on_press=step /> }
}

#[component]
fn Choice(editor: Editor, id: String, name: Signal<String>) -> impl IntoView {
    let options = move || match &editor.field.read().control {
        Control::Choice { options, picked } => options
            .iter()
            .enumerate()
            .map(|(place, text)| (text.clone(), place == *picked))
            .collect(),
        _ => Vec::new(),
    };
    let element = NodeRef::<leptos::html::Select>::new();
    let pick = move |_| {
        let Some(select) = element.get_untracked() else { return };
        editor.set(Setting::Pick(select.selected_index() as usize), Means::Choosing);
        // If the pick was refused, the list goes back to what the sheet has.
        if let Control::Choice { picked, .. } = editor.field.read_untracked().control {
            select.set_selected_index(picked as i32);
        }
    };
    view! {
        <select node_ref=element id=id aria-label=move || name.get() on:change=pick>
            <EachByIndex items=options let:option>
                <option
                    prop:selected=move || option.read().1
                    prop:textContent=move || option.read().0.clone()
                />
            </EachByIndex>
        </select>
    }
}
