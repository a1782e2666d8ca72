//! Editing a section of the open sheet: its fields, and each entry. Every keystroke is saved.

use leptos::prelude::*;

use super::stock::{BuyMore, GiveButton};
use crate::form::{CommonField, Edit, Row, Section};
use crate::games::Action;
use crate::id::{EntryId, FieldId};
use crate::ui::common::{DoneRow, Fields, OnEdit, WhileExists};
use crate::ui::components::{Button, Keyed, LeakFreeMemo, Show};
use crate::ui::state::{Session, use_session};

/// What the Done button of a new entry does with it, beside closing the dialog.
type Finish = fn(Session, EntryId);

/// Saves a form's edits to the target.
pub fn edit_selected(session: Session) -> OnEdit {
    Callback::new(move |(edit, edit_group)| {
        // The same field may be on the screen behind a dialog, with text that this edit outdates.
        if let Edit::Set(edited, _) = edit {
            session.screen_invalid_fields().forget(|key| key == edited);
        }
        session.try_edit(&session.command_for_selected(&[Action::Edit(edit)]), Some(edit_group))
    })
}

/// The fields of a section that belong to no entry.
#[component]
pub fn SectionFields(section: Section) -> impl IntoView {
    let session = use_session();
    view! {
        <ReadOnlyIfJoined>
            <Fields fields=move || session.page(section).fields on_edit=edit_selected(session) />
        </ReadOnlyIfJoined>
    }
}

/// Fields that the GM can only read, if they are on a player's own sheet.
#[component]
fn ReadOnlyIfJoined(children: ChildrenFn) -> impl IntoView {
    let session = use_session();
    let fields = move |is_read_only| {
        if is_read_only {
            view! {
                <fieldset class="read-only" disabled>
                    {children()}
                </fieldset>
            }
            .into_any()
        } else {
            children()
        }
    };
    view! { <Keyed value=move || session.is_read_only() children=fields /> }
}

/// Controls that edit, which the GM is not offered on a player's own sheet.
#[component]
pub fn IfEditable(children: ChildrenFn) -> impl IntoView {
    let session = use_session();
    view! { <Show when=move || !session.is_read_only() children /> }
}

/// The GM is always right.
pub fn set_by_hand(session: Session) {
    if session.is_read_only() {
        return session
            .messages()
            .say("Only their player can set this by hand. You can hit or heal them.");
    }
    session.dialogs().open("Set by hand", || {
        view! {
            <SectionFields section=Section::Health />
            <DoneRow />
        }
    });
}

/// Opens one entry of a list, if it is still there.
pub fn open_entry(session: Session, section: Section, id: EntryId) {
    if let Some(entry) = session.row(section, id) {
        open(session, section, &entry, None, None);
    }
}

/// Opens the entry that has just been added, to be named.
pub fn open_newest(session: Session, section: Section) {
    open_added(session, section, None);
}

fn open_added(session: Session, section: Section, finish: Option<Finish>) {
    if let Some(entry) = session.page(section).rows.last() {
        let naming =
            [CommonField::Name, CommonField::Title].into_iter().find_map(|id| entry.field(id));
        open(session, section, entry, naming.map(|field| field.key.field), finish);
    }
}

fn open(
    session: Session,
    section: Section,
    entry: &Row,
    focus: Option<FieldId>,
    finish: Option<Finish>,
) {
    let (id, gone) = (entry.id, format!("{} is no longer on the sheet.", entry.title));
    let remove = move || {
        if session.edit_or_report(Edit::Remove(section, id)) {
            session.screen_invalid_fields().forget(|key| key.entry == Some(id));
            session.dialogs().close();
        }
    };
    let done = move || {
        finish.map_or_else(|| session.dialogs().close_if_valid(), |finish| finish(session, id));
    };
    session.dialogs().open(&entry.title, move || {
        let row = LeakFreeMemo::new(move || session.row(section, id));
        let fields = move || row.get().map(|row| row.fields).unwrap_or_default();
        // Asked once, so that typing a price does not move the fields.
        let is_for_sale =
            section == Section::Items && row.get_untracked().is_some_and(|row| row.price.is_some());
        view! {
            <WhileExists exists=move || row.read().is_some() gone=gone.clone()>
                <Show when=move || is_for_sale && !session.is_read_only()>
                    <BuyMore id=id.into() />
                </Show>
                <ReadOnlyIfJoined>
                    <Fields fields on_edit=edit_selected(session) select_all=true focus />
                </ReadOnlyIfJoined>
                <div class="row foot">
                    <IfEditable>
                        <Button class="fatal" label="Remove" on_press=remove />
                        <GiveButton section id />
                    </IfEditable>
                    <Button class="primary" label="Done" on_press=done />
                </div>
            </WhileExists>
        }
    });
}

/// Adds an entry and opens it. If there are presets, it first asks which, under this `title`.
pub fn add_entry(session: Session, section: Section, title: &'static str, finish: Option<Finish>) {
    let presets = session.page(section).presets;
    let has_presets = presets.len() > 1;
    let add = move |preset| {
        if session.edit_or_report(Edit::Add(section, preset)) {
            open_added(session, section, finish);
            if !has_presets {
                remove_if_left_blank(session, section);
            }
        }
    };
    if !has_presets {
        return add(0);
    }
    session.dialogs().open(title, move || {
        let preset = |(index, name): (usize, &String)| view! { <Button label=name.clone() on_press=move || add(index) /> };
        view! { <div class="grid">{presets.iter().enumerate().map(preset).collect_view()}</div> }
    });
}

/// Adds a blank preset and opens it. Closing it untouched takes it away again.
pub fn add_blank_entry(session: Session, section: Section, preset: usize) {
    if session.edit_or_report(Edit::Add(section, preset)) {
        open_newest(session, section);
        remove_if_left_blank(session, section);
    }
}

/// Takes the newest entry away again if its dialog is dismissed with nothing entered.
fn remove_if_left_blank(session: Session, section: Section) {
    let newest = move || untrack(|| session.page(section).rows.pop());
    let Some(blank) = newest() else { return };
    session.dialogs().on_dismiss(move || {
        if newest().as_ref() == Some(&blank) {
            session.edit_or_report(Edit::Remove(section, blank.id));
        }
    });
}
