//! Cards that are read first, and edited in place.

use leptos::prelude::*;

use crate::form::{CommonField, Control, Field, Key, Section};
use crate::rules::sheet::Group;
use crate::ui::common::explain_figure;
use crate::ui::components::{Button, Card, EachByIndex, Label, LeakFreeSignal, Show};
use crate::ui::play::{IfEditable, SectionFields};
use crate::ui::state::{InvalidFields, use_session};

/// Whether these sections are being edited. They start so if one still holds text that was refused.
pub fn editing(sections: &[Section]) -> LeakFreeSignal<bool> {
    LeakFreeSignal::new(
        expect_context::<InvalidFields>()
            .first_error_in(|key| sections.contains(&key.section))
            .is_some(),
    )
}

/// Enters and leaves editing. Over a value that was refused, the first try says so.
#[component]
pub fn EditToggle(
    what: &'static str,
    editing: LeakFreeSignal<bool>,
    sections: Vec<Section>,
) -> impl IntoView {
    let (session, invalid_fields) = (use_session(), expect_context::<InvalidFields>());
    let flip = Callback::new(move |()| {
        let is_ours = |key: Key| sections.contains(&key.section);
        if let Some(first_error) = invalid_fields.first_error_in(is_ours).filter(|_| editing.get())
        {
            if !session
                .messages()
                .confirm_by_repeating(&format!("{first_error} To give it up, tap Done again."))
            {
                return;
            }
            invalid_fields.forget(is_ours);
        }
        editing.update(|editing| *editing = !*editing);
    });
    let verb = move || if editing.get() { "Done" } else { "Edit" };
    let name = move || format!("{} {what}", if editing.get() { "Done editing" } else { "Edit" });
    view! {
        <IfEditable>
            <Button class="link" label=verb aria_label=name on_press=flip />
        </IfEditable>
    }
}

/// A card whose Edit button swaps what it says for the fields of these sections.
#[component]
pub fn EditableCard(
    title: &'static str,
    sections: Vec<Section>,
    children: ChildrenFn,
) -> impl IntoView {
    let editing = editing(&sections);
    let toggle = {
        let sections = sections.clone();
        move || (!sections.is_empty()).then(|| view! { <EditToggle what=title editing sections /> })
    };
    let fields =
        move || sections.iter().map(|&section| view! { <SectionFields section /> }).collect_view();
    view! {
        <Card title tools=toggle>
            <Show when=move || !editing.get() fallback=fields children />
        </Card>
    }
}

/// The fields of a section that say anything, in words.
#[component]
pub fn FieldSummary(section: Section) -> impl IntoView {
    let session = use_session();
    // The name is the page's title.
    let says_something = |field: &Field| {
        field.summary_line().is_some() && field.key.field != CommonField::Name.into()
    };
    let value = |field: &Field| match field.control {
        Control::Switch(_) => "✓".into(),
        _ => field.reading().unwrap_or_default(),
    };
    view! {
        <div class="stated">
            <EachByIndex
                items=move || { session.page(section).fields.into_iter().filter(says_something) }
                let:field
            >
                <span>
                    <Label text=move || field.read().label() />
                    <Label class="label" text=move || value(&field.read()) />
                </span>
            </EachByIndex>
        </div>
    }
}

/// The numbers of one group. A tap on one explains it.
#[component]
pub fn FigureRows(group: Group) -> impl IntoView {
    let session = use_session();
    let figures = move || session.figures_where(|figure| figure.group == group);
    view! {
        <ul class="entries">
            <EachByIndex items=figures let:figure>
                <li>
                    <Button
                        class="entry"
                        on_press=move || explain_figure(session.dialogs(), &figure.get())
                    >
                        <Label class="label" text=move || figure.get().name />
                        <Label class="note" text=move || figure.get().note.unwrap_or_default() />
                        <Label class="count" text=move || figure.get().value />
                    </Button>
                </li>
            </EachByIndex>
        </ul>
    }
}
