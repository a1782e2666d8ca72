//! Skills under their attributes. They are rolled, ranked, pinned and added here.

use leptos::prelude::*;

use super::editable::{EditToggle, editing};
use crate::form::{CommonField, Control, Edit, FieldInput, Row, Section};
use crate::id::{AttributeId, EntryId};
use crate::rules::abilities::Subject;
use crate::rules::sheet::Figure;
use crate::search::Query;
use crate::ui::common::FieldControl;
use crate::ui::components::{
    Button, Card, Each, Icon, Label, LeakFreeMemo, LeakFreeSignal, SearchBox, Show,
};
use crate::ui::play::{Rollable, add_entry, edit_selected, open_entry, use_game_views};
use crate::ui::state::{Session, use_session};

/// The skills of one attribute.
#[derive(Clone, PartialEq)]
struct SkillGroup {
    attribute: &'static str,
    skills: Vec<Figure>,
}

/// The skills that the query finds, by their own name or their attribute's.
fn groups(session: Session, query: &Query) -> Vec<SkillGroup> {
    let figures = session.figures.read();
    let attributes = figures.iter().filter_map(|figure| match figure.subject() {
        Some(Subject::Attribute(attribute)) => Some(attribute),
        _ => None,
    });
    let group = |attribute: AttributeId| {
        let is_wanted = |figure: &&Figure| {
            figure.training.is_some_and(|training| training.attribute == attribute)
                && query.matches([&figure.name, attribute.label()])
        };
        SkillGroup {
            attribute: attribute.label(),
            skills: figures.iter().filter(is_wanted).cloned().collect(),
        }
    };
    attributes.map(group).filter(|group| !group.skills.is_empty()).collect()
}

#[component]
pub fn Skills(
    /// For a character who is being made, and so has nothing to roll yet.
    #[prop(optional)]
    only_editing: bool,
) -> impl IntoView {
    let session = use_session();
    let (query, editing) = (LeakFreeSignal::new(String::new()), editing(&[Section::Skills]));
    if only_editing {
        editing.set(true);
    }
    let groups = LeakFreeMemo::new(move || groups(session, &Query::new(&query.read())));
    let rows = LeakFreeMemo::new(move || {
        if editing.get() { session.page(Section::Skills).rows } else { Vec::new() }
    });
    let add = move || {
        query.set(String::new());
        add_entry(session, Section::Skills, "Add a skill", None);
    };
    let tools = move || {
        view! {
            <SearchBox aria_label="Find a skill" query />
            <Show when=!only_editing>
                <EditToggle what="Skills" editing sections=vec![Section::Skills] />
            </Show>
        }
    };
    let skill = move |figure: LeakFreeMemo<Figure>| {
        let row = move || {
            let Some(Subject::Skill(id)) = figure.read().subject() else { return None };
            rows.read().iter().find(|row| row.id == EntryId::from(id)).cloned()
        };
        view! {
            <Show when=move || editing.get() fallback=move || view! { <Rollable figure /> }>
                <Each items=row key=|row| row.id let:row>
                    <SkillEditor row />
                </Each>
            </Show>
        }
    };
    view! {
        <Card title="Skills" tools>
            <div class="skills" class:editing=move || editing.get()>
                <Each items=move || groups.get() key=|group| group.attribute let:group>
                    <div>
                        <h3>
                            <Label text=move || group.read().attribute />
                        </h3>
                        <ul>
                            <Each
                                items=move || group.get().skills
                                key=|figure| figure.id
                                children=skill
                            />
                        </ul>
                    </div>
                </Each>
            </div>
            <Show when=move || groups.read().is_empty()>
                <p class="empty">"No skill has that name."</p>
            </Show>
            <Show when=move || {
                (editing.get() || groups.read().is_empty()) && !session.is_read_only()
            }>
                <Button class="outline add" icon=Icon::Plus label="Add a skill" on_press=add />
            </Show>
        </Card>
    }
}

#[component]
fn SkillEditor(row: LeakFreeMemo<Row>) -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    let on_edit = edit_selected(session);
    let name = move || row.read().title.clone();
    let is_pinned = move || {
        row.read()
            .field(CommonField::Pinned)
            .is_some_and(|field| field.control == Control::Switch(true))
    };
    let pin = move || {
        let (id, input) = (row.read().id, FieldInput::Switch(!is_pinned()));
        session.edit_or_report(Edit::set_in(Section::Skills, id, CommonField::Pinned, input));
    };
    view! {
        <li class="skill-editor">
            <Button
                class="entry"
                label=name
                on_press=move || open_entry(session, Section::Skills, row.read().id)
            />
            <Each
                items=move || row.read().field((views.skill_level)()).cloned()
                key=|field| field.key
                let:field
            >
                <FieldControl field on_edit entry_name=name />
            </Each>
            <Button
                class="quiet"
                icon=Icon::Pin
                aria_label=move || format!("Pin {} to Play", name())
                pressed=is_pinned
                on_press=pin
            />
        </li>
    }
}
