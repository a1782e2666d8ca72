//! Editing a section of the open sheet: its fields, and its list. Every keystroke is saved.

use leptos::html;
use leptos::prelude::*;
use web_sys::ScrollLogicalPosition;

use super::stock::{BuyMore, GiveButton};
use crate::browser::page;
use crate::form::{CommonField, Edit, Row, Section};
use crate::games::Action;
use crate::id::{EntryId, FieldId};
use crate::ui::common::{DoneRow, FieldControl, Fields, OnEdit, WhileExists};
use crate::ui::components::{
    Button, Destination, Each, Icon, Keyed, Label, LeakFreeMemo, Reorder, ReorderHandle, Show,
};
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

/// A section's list. A tap on an entry opens it.
#[component]
pub fn EntryList(
    section: Section,
    /// The label of the button that adds one, if there is such a button.
    #[prop(optional)]
    add: Option<&'static str>,
    /// What it says while it has no entries.
    #[prop(optional)]
    empty: Option<&'static str>,
    /// A field that is changed in the list itself.
    #[prop(optional)]
    in_place: Option<CommonField>,
    /// Each entry has a handle that moves it.
    #[prop(optional)]
    movable: bool,
) -> impl IntoView {
    let session = use_session();
    let rows = LeakFreeMemo::new(move || session.page(section).rows);
    let add_button = move |label| {
        let on_press = move || add_entry(session, section, label, None);
        view! {
            <IfEditable>
                <Button class="outline add" icon=Icon::Plus label on_press />
            </IfEditable>
        }
    };
    let move_entry = move |id, destination| {
        let place = place_of(&rows.get_untracked(), id, destination);
        if let Some(place) = place {
            session.dispatch_to_selected(&[Action::Edit(Edit::Move(section, id, place))]);
        }
    };
    let reorder =
        movable.then(|| Reorder::new(move_entry, move |hint| session.messages().say(hint)));
    let can_move = Signal::derive(move || rows.read().len() > 1 && !session.is_read_only());
    view! {
        <Show
            when=move || !rows.read().is_empty()
            fallback=move || empty.map(|text| view! { <p class="empty">{text}</p> })
        >
            <ul class="entries">
                <Each items=move || rows.get() key=|row| row.id let:row>
                    <EntryRow section row in_place reorder can_move />
                </Each>
            </ul>
        </Show>
        {add.map(add_button)}
    }
}

/// The entry whose place this one would take. There is none past either end of the list.
fn place_of(rows: &[Row], id: EntryId, destination: Destination<EntryId>) -> Option<EntryId> {
    let index = rows.iter().position(|row| row.id == id)?;
    match destination {
        Destination::Up => Some(rows.get(index.checked_sub(1)?)?.id),
        Destination::Down => Some(rows.get(index + 1)?.id),
        Destination::PlaceOf(other) => Some(other),
    }
}

#[component]
fn EntryRow(
    section: Section,
    row: LeakFreeMemo<Row>,
    in_place: Option<CommonField>,
    reorder: Option<Reorder<EntryId>>,
    /// An entry that is alone in its list has nowhere to move, and a player's cannot be moved.
    can_move: Signal<bool>,
) -> impl IntoView {
    let session = use_session();
    let (id, on_edit) = (row.read_untracked().id, edit_selected(session));
    let title = move || row.read().title.clone();
    let in_place = move || in_place.filter(|_| !session.is_read_only());
    let note = move || {
        let row = row.read();
        if in_place().is_some() { &row.details } else { &row.summary }.clone().unwrap_or_default()
    };
    let element = NodeRef::<html::Li>::new();
    let drag_over = move |_| {
        let (Some(reorder), Some(element)) = (reorder, element.get_untracked()) else { return };
        reorder.enter(id);
        // This scrolls a list that is longer than the screen.
        if !untrack(|| reorder.part_of(id)).is_empty() {
            page::reveal(&element, ScrollLogicalPosition::Nearest);
        }
    };
    let handle = move |reorder| {
        view! {
            <Show when=can_move>
                <ReorderHandle reorder row=id name=title />
            </Show>
        }
    };
    view! {
        <li
            node_ref=element
            data-drag=move || reorder.map(|reorder| reorder.part_of(id))
            on:pointerenter=drag_over
        >
            {reorder.map(handle)}
            <Button class="entry" on_press=move || open_entry(session, section, id)>
                <Label class="label" verbatim=true text=title />
                <Label class="note" text=note />
            </Button>
            <Each
                items=move || row.read().field(in_place()?).cloned()
                key=|field| field.key
                let:field
            >
                <FieldControl field on_edit entry_name=title />
            </Each>
        </li>
    }
}
