//! A section's entries, which can be opened, added and moved.

use leptos::html;
use leptos::prelude::*;
use web_sys::ScrollLogicalPosition;

use super::editor::{IfEditable, add_entry, edit_selected, open_entry};
use crate::browser::page;
use crate::form::{CommonField, Edit, Row, Section};
use crate::games::Action;
use crate::id::EntryId;
use crate::list::MAX_ENTRIES;
use crate::ui::common::FieldControl;
use crate::ui::components::{
    Button, Destination, Each, Icon, Label, LeakFreeMemo, LeakFreeSignal, Reorder, ReorderHandle,
    Show,
};
use crate::ui::state::use_session;

/// A row, with all else that it shows, so that a step which leaves it alone does not wake it.
#[derive(Clone, PartialEq)]
struct Listed {
    row: Row,
    /// The field that is changed in the list itself, if the sheet can be edited.
    in_place: Option<CommonField>,
    /// An entry that is alone in its list has nowhere to move, and a player's cannot be moved.
    can_move: bool,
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
    /// How many are drawn until the player asks for all.
    #[prop(default = MAX_ENTRIES)]
    first: usize,
) -> impl IntoView {
    let session = use_session();
    let limit = LeakFreeSignal::new(first);
    let list = LeakFreeMemo::new(move || {
        let (rows, is_editable) = (session.page(section).rows, !session.is_read_only());
        let (count, in_place) = (rows.len(), in_place.filter(|_| is_editable));
        let listed = |row| Listed { row, in_place, can_move: is_editable && count > 1 };
        (rows.into_iter().take(limit.get()).map(listed).collect::<Vec<_>>(), count)
    });
    let count = move || list.read().1;
    let show_all = move || {
        limit.set(MAX_ENTRIES);
        session.messages().restore_focus();
    };
    let add_button = move |label| {
        let on_press = move || add_entry(session, section, label, None);
        view! {
            <IfEditable>
                <Button class="outline add" icon=Icon::Plus label on_press />
            </IfEditable>
        }
    };
    let move_entry = move |id, destination| {
        let place = place_of(&untrack(|| session.page(section)).rows, id, destination);
        if let Some(place) = place {
            session.dispatch_to_selected(&[Action::Edit(Edit::Move(section, id, place))]);
        }
    };
    let reorder =
        movable.then(|| Reorder::new(move_entry, move |hint| session.messages().say(hint)));
    view! {
        <Show
            when=move || count() != 0
            fallback=move || empty.map(|text| view! { <p class="empty">{text}</p> })
        >
            <ul class="entries">
                <Each items=move || list.get().0 key=|listed| listed.row.id let:listed>
                    <EntryRow section listed reorder />
                </Each>
            </ul>
        </Show>
        <Show when=move || { count() > limit.get() }>
            <Button
                class="outline add"
                label=move || format!("Show all {}", count())
                on_press=show_all
            />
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
    listed: LeakFreeMemo<Listed>,
    reorder: Option<Reorder<EntryId>>,
) -> impl IntoView {
    let session = use_session();
    let (id, on_edit) = (listed.read_untracked().row.id, edit_selected(session));
    let title = move || listed.read().row.title.clone();
    let note = move || {
        let Listed { row, in_place, .. } = &*listed.read();
        if in_place.is_some() { &row.details } else { &row.summary }.clone().unwrap_or_default()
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
            <Show when=move || listed.read().can_move>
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
                items=move || listed.read().row.field(listed.read().in_place?).cloned()
                key=|field| field.key
                let:field
            >
                <FieldControl field on_edit entry_name=title />
            </Each>
        </li>
    }
}
