//! The page on which an entry of the journal, or a GM's note, is written, and their list.

use leptos::prelude::*;

use crate::form::{CommonField, Section};
use crate::history::Command;
use crate::id::FieldId;
use crate::list::find;
use crate::rules::sheet::{JournalEntry, Writing};
use crate::ui::common::DraftFields;
use crate::ui::components::{Button, EachByIndex, LeakFreeMemo, LeakFreeSignal, Marked};
use crate::ui::state::{Session, unique_id, use_session};

/// Where entries are kept.
#[derive(Clone, Copy)]
pub struct Notebook {
    /// What the page is called for a new entry, and for one that is there.
    pub titles: [&'static str; 2],
    pub entries: fn(Session) -> Vec<JournalEntry>,
    /// The command that adds or replaces one, or removes one that is blank.
    pub write: fn(Session, JournalEntry) -> Command,
}

/// Entries as excerpts that open.
#[component]
pub fn Writings(
    found: LeakFreeMemo<Vec<Writing>>,
    #[prop(into)] on_open: Callback<Writing>,
) -> impl IntoView {
    view! {
        <ul class="entries">
            <EachByIndex items=move || found.get() let:writing>
                <li>
                    <Button class="entry" on_press=move || on_open.run(writing.get())>
                        <Marked class="label" spans=move || writing.read().title.clone() />
                        <Marked class="count hint" spans=move || writing.read().date.clone() />
                        <Marked class="note" spans=move || writing.read().excerpt.clone() />
                    </Button>
                </li>
            </EachByIndex>
        </ul>
    }
}

/// Opens an entry, or a blank one.
pub fn open_editor(session: Session, notebook: Notebook, entry: JournalEntry) {
    let title = notebook.titles[usize::from(!entry.is_blank())];
    session
        .dialogs()
        .open_page(title, move || view! { <EntryEditor notebook entry=entry.clone() /> });
}

/// Every keystroke is saved, and all that is written before it closes is one step.
#[component]
fn EntryEditor(notebook: Notebook, entry: JournalEntry) -> impl IntoView {
    let (session, edit_group) = (use_session(), unique_id());
    let is_new = entry.is_blank();
    let (id, draft) = (LeakFreeSignal::new(entry.id), LeakFreeSignal::new(entry.to_draft()));
    let written = move || JournalEntry { id: id.get_untracked(), ..draft.get_untracked() };
    let stored = LeakFreeMemo::new(move || find(&(notebook.entries)(session), id.get()).cloned());

    let refusal = StoredValue::new(None::<String>);
    session.dialogs().set_loss_warning(move || refusal.try_get_value().flatten());
    let save = move || {
        let write = (notebook.write)(session, written());
        refusal.set_value(session.try_edit(&write, Some(edit_group)).err());
        if let Some(refusal) = refusal.get_value() {
            session.messages().say(refusal);
        } else if stored.read().is_none() && !written().is_blank() {
            // It has been added, under an id of the step's choosing.
            let newest = (notebook.entries)(session).last().map(|new| new.id);
            id.set(newest.unwrap_or_default());
        }
    };
    Effect::new(move |opened: Option<()>| {
        draft.track();
        if opened.is_some() {
            untrack(save);
        }
    });
    // Another tab may write in the same entry.
    Effect::new(move || {
        if let Some(theirs) = stored.get().filter(|stored| *stored != written().titled()) {
            draft.set(theirs.to_draft());
        }
    });

    let remove = move || {
        let emptied = JournalEntry { id: id.get_untracked(), ..JournalEntry::blank("") };
        session.dialogs().invalid_fields.clear();
        session.dispatch_and_close(&(notebook.write)(session, emptied));
    };
    let done = move || match refusal.get_value() {
        Some(refusal) => session.messages().say(refusal),
        None => session.dialogs().close_if_valid(),
    };
    let focus = is_new.then(|| FieldId::from(CommonField::Title));
    view! {
        <div class="entry-editor">
            <DraftFields
                value=draft
                section=Section::Journal
                describe=JournalEntry::draft_form
                nostrip:focus=focus
            />
        </div>
        <div class="row foot">
            {(!is_new).then(|| view! { <Button class="fatal" label="Remove" on_press=remove /> })}
            <Button class="primary" label="Done" on_press=done />
        </div>
    }
}
