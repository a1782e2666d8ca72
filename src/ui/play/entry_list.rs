//! A section's entries, which can be opened, added and moved.

use leptos::html;
use leptos::prelude::*;
use web_sys::ScrollLogicalPosition;

use super::editor::{IfEditable, add_entry, edit_selected, open_entry};
use crate::browser::page;
use crate::form::{CommonField, Edit, Row, Section};
use crate::games::Action;
use crate::id::EntryId;
use crate::ui::common::FieldControl;
use crate::ui::components::{
    Button, Destination, Each, Icon, Label, LeakFreeMemo, Reorder, ReorderHandle, Show,
};
use crate::ui::state::use_session;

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
