//! Draws any of the core's forms.

use leptos::prelude::*;

use crate::dice::MAX_TYPED;
use crate::form::{Control, Edit, Field, FieldInput, Key};
use crate::linked::with_typing;
use crate::text::join;
use crate::ui::components::{
    Button, Each, EachByIndex, FreezeHeight, Icon, LeakFreeMemo, LeakFreeSignal, Paragraph, Switch,
    TextArea, TextInput,
};
use crate::ui::state::{InvalidField, InvalidFields, Messages, unique_id};

/// Takes an edit and the edit group that it is part of. Returns what else it changed, or why it was refused.
pub type OnEdit = Callback<(Edit, u32), Result<String, String>>;

#[derive(Clone, Copy, PartialEq)]
enum InputMethod {
    Typing,
    Stepping,
    /// A switch or a list. A run of choices is one step, so going back restores what one cleared.
    Choosing,
}

/// One field on screen, and what is going on in it.
#[derive(Clone, Copy)]
struct Editor {
    field: LeakFreeMemo<Field>,
    key: Key,
    on_edit: OnEdit,
    /// A run of edits that make one step.
    edit_group: StoredValue<Option<(u32, InputMethod)>>,
    /// What is being typed, which must not be tidied until the player has finished.
    typed: LeakFreeSignal<Option<String>>,
    /// What the field held after the last edit that was made in it.
    left_as: StoredValue<Option<String>>,
    /// What the last edit led to.
    remark: LeakFreeSignal<String>,
    invalid_fields: InvalidFields,
    messages: Messages,
}

impl Editor {
    fn set(self, input: FieldInput, by: InputMethod) {
        let current_group = self.edit_group.get_value().filter(|&(_, last)| last == by);
        let edit_group = current_group.map_or_else(unique_id, |(edit_group, _)| edit_group);
        self.edit_group.set_value(Some((edit_group, by)));
        let had_error = self.invalid_fields.first_error().is_some();
        let on_edit = |input| self.on_edit.run((Edit::Set(self.key, input), edit_group));

        let typed = match &input {
            FieldInput::Typed(text) if by == InputMethod::Typing => Some(text.clone()),
            _ => None,
        };
        let result = match typed.as_deref().and_then(|text| self.field.get_untracked().fit(text)) {
            Some((fitted, overflow)) => {
                on_edit(FieldInput::Typed(fitted)).and(Err(overflow.to_string()))
            }
            None => on_edit(input),
        };
        let (remark, invalid) = match (result, typed.clone()) {
            (Err(reason), Some(text)) => {
                (String::new(), Some(InvalidField { key: self.key, text, reason }))
            }
            (Ok(remark) | Err(remark), _) => (remark, None),
        };
        self.invalid_fields.set(self.key, invalid);
        self.invalid_fields.active_field.set(Some(self.key));
        self.typed.set(typed);
        self.left_as.try_set_value(
            self.field.try_get_untracked().and_then(|field| field.control.reading()),
        );
        self.remark.set(remark);
        if had_error && self.invalid_fields.first_error().is_none() {
            self.messages.clear();
        }
    }

    /// The next key starts another step, and the field shows its value as the sheet has it.
    fn finish_typing(self) {
        self.edit_group.try_update_value(|edit_group| {
            edit_group.take_if(|(_, by)| *by == InputMethod::Typing)
        });
        self.typed.try_set(None);
    }

    fn text(self) -> String {
        let invalid = self.invalid_fields.of(self.key).map(|invalid| invalid.text);
        let entered = self.typed.get().or(invalid);
        entered.or_else(|| self.field.read().control.reading()).unwrap_or_default()
    }
}

/// Several fields, one under another.
#[component]
pub fn Fields(
    #[prop(into)] fields: LeakFreeMemo<Vec<Field>>,
    on_edit: OnEdit,
    /// Typing replaces what a line of text holds.
    #[prop(optional)]
    select_all: bool,
    /// The field that takes the focus.
    #[prop(optional_no_strip)]
    focus: Option<crate::id::FieldId>,
) -> impl IntoView {
    view! {
        <div class="fields">
            <Each items=move || fields.get() key=|field| field.key let:field>
                <FieldControl
                    field
                    on_edit
                    select_all
                    autofocus=Some(field.read_untracked().key.field) == focus
                />
            </Each>
        </div>
    }
}

/// One field, with its label, hint and errors. A message that appears never moves a control.
#[component]
pub fn FieldControl(
    field: LeakFreeMemo<Field>,
    on_edit: OnEdit,
    /// For a field in a row of a list: the row's name, which takes the place of a visible label.
    #[prop(into, optional)]
    entry_name: Option<Signal<String>>,
    #[prop(optional)] select_all: bool,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let Field { key, control, hint, .. } = field.get_untracked();
    let invalid_fields = expect_context::<InvalidFields>();
    let editor = Editor {
        field,
        key,
        on_edit,
        edit_group: StoredValue::new(None),
        typed: LeakFreeSignal::new(None),
        left_as: StoredValue::new(None),
        remark: LeakFreeSignal::new(String::new()),
        invalid_fields,
        messages: expect_context(),
    };
    if matches!(control, Control::Line(_) | Control::Notes(_)) {
        // Another device may write in it while the cursor rests here. The next key must not undo that.
        Effect::new(move || {
            let arrived = field.read().control.reading();
            let earlier = std::mem::replace(&mut *editor.left_as.write_value(), arrived.clone());
            if let Some(typed) = editor.typed.get_untracked().filter(|_| arrived != earlier) {
                let [earlier, arrived] = [earlier, arrived].map(Option::unwrap_or_default);
                editor.typed.set(Some(with_typing(&earlier, &arrived, &typed)));
            }
        });
    }
    if invalid_fields.forgets_removed_fields {
        on_cleanup(move || {
            if invalid_fields.first_error_in(|other| other == key).is_some() {
                invalid_fields.set(key, None);
            }
        });
    }

    let (id, label) = (format!("field-{}", unique_id()), key.field.label());
    let name = Signal::derive(move || {
        join([&*entry_name.map(|entry_name| entry_name.get()).unwrap_or_default(), label], " ")
    });
    let is_labelled = entry_name.is_none() && !matches!(control, Control::Switch(_));
    // A hint that the field starts with has its place kept. One that comes later floats, as a remark does.
    let has_hint = hint.is_some() && entry_name.is_none();
    let hint = move || field.read().hint.clone().unwrap_or_default();
    let remark = move || {
        let remarks = [
            editor.remark.get(),
            field.read().warning.clone().unwrap_or_default(),
            if has_hint { String::new() } else { hint() },
        ];
        let is_current =
            invalid_fields.active_field.get() == Some(key) && invalid_fields.of(key).is_none();
        if is_current { join(remarks, " ") } else { String::new() }
    };
    let error = move || invalid_fields.of(key).map(|invalid| invalid.reason).unwrap_or_default();
    view! {
        <div
            class="field"
            class:in-a-row=matches!(control, Control::Number { .. })
            on:focusin=move |_| {
                if invalid_fields.active_field.get_untracked() != Some(key) {
                    editor.remark.set(String::new());
                    invalid_fields.active_field.set(Some(key));
                }
            }
            on:focusout=move |_| {
                editor.finish_typing();
                if invalid_fields.active_field.get_untracked() == Some(key) {
                    invalid_fields.active_field.set(None);
                }
            }
        >
            {is_labelled.then(|| view! { <label for=id.clone()>{label}</label> })}
            <Input editor id=id.clone() name select_all autofocus />
            <div class="said" id=format!("{id}-said")>
                {has_hint.then(|| view! { <Paragraph class="hint" text=hint /> })}
                <div class="floating" role="status">
                    <Paragraph class="wrong" text=error />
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
    let on_input = move |text: String| editor.set(FieldInput::Typed(text), InputMethod::Typing);
    let on_enter = move || editor.finish_typing();
    let invalid = move || editor.invalid_fields.of(editor.key).is_some();
    let placeholder = move || field.read().placeholder.clone().unwrap_or_default();
    match field.get_untracked().control {
        Control::Switch(_) => {
            let checked = move || field.read().control == Control::Switch(true);
            let label = editor.key.field.label();
            let on_toggle =
                move || editor.set(FieldInput::Switch(!checked()), InputMethod::Choosing);
            view! { <Switch label aria_label=name checked on_toggle /> }.into_any()
        }
        Control::Number { max, .. } => view! {
            <div class=if is_long(max) { "stepper wide" } else { "stepper" }>
                <Stepper editor name by=-1 />
                <TextInput
                    id
                    aria_label=name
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
        }
        .into_any(),
        Control::Line(_) | Control::Damage(_) => view! {
            <TextInput
                id
                aria_label=name
                value
                on_input
                on_enter
                invalid
                placeholder
                autofocus
                select_all
            />
        }
        .into_any(),
        Control::Notes(_) => {
            view! { <TextArea id aria_label=name value on_input invalid placeholder /> }.into_any()
        }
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
    let freeze_height = use_context::<FreezeHeight>();
    let step = move || {
        if let Some(FreezeHeight(freeze)) = freeze_height {
            freeze.run(());
        }
        if let Some(next) = editor.field.get_untracked().stepped(by) {
            editor.set(next, InputMethod::Stepping);
        }
    };
    view! {
        <Button
            icon
            aria_label=move || format!("{verb} {}", name.read())
            allows_rapid_taps=true
            on_press=step
        />
    }
}

#[component]
fn Choice(editor: Editor, id: String, name: Signal<String>) -> impl IntoView {
    let options = move || match &editor.field.read().control {
        Control::Choice { options, picked } => options
            .iter()
            .enumerate()
            .map(|(index, text)| (text.clone(), index == *picked))
            .collect(),
        _ => Vec::new(),
    };
    let element = NodeRef::<leptos::html::Select>::new();
    let pick = move |_| {
        let Some(select) = element.get_untracked() else { return };
        editor.set(FieldInput::Pick(select.selected_index() as usize), InputMethod::Choosing);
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
