//! The page on which an entry of the journal is written.

use leptos::prelude::*;

use crate::form::{CommonField, Section};
use crate::games::Upkeep;
use crate::id::FieldId;
use crate::list::find;
use crate::rules::sheet::JournalEntry;
use crate::ui::common::DraftFields;
use crate::ui::components::{Button, LeakFreeMemo, LeakFreeSignal};
use crate::ui::state::{Session, unique_id, use_session};

/// Opens an entry of the journal, or a blank one.
pub fn open_editor(session: Session, entry: JournalEntry) {
    let title = if entry.is_blank() { "New entry" } else { "Journal entry" };
    session.dialogs().open_page(title, move || view! { <EntryEditor entry=entry.clone() /> });
}

/// Every keystroke is saved, and all that is written before it closes is one step.
#[component]
fn EntryEditor(entry: JournalEntry) -> impl IntoView {
    let (session, edit_group) = (use_session(), unique_id());
    let is_new = entry.is_blank();
    let (id, draft) = (LeakFreeSignal::new(entry.id), LeakFreeSignal::new(entry.to_draft()));
    let written = move || JournalEntry { id: id.get_untracked(), ..draft.get_untracked() };
    let stored = LeakFreeMemo::new(move || {
        session.character(|character| find(&character.profile().journal, id.get()).cloned())
    });

    let refusal = StoredValue::new(None::<String>);
    session.dialogs().set_loss_warning(move || refusal.try_get_value().flatten());
    let save = move || {
        let write = session.command_for_selected(&[Upkeep::Write(written()).into()]);
        refusal.set_value(session.try_edit(&write, Some(edit_group)).err());
        if let Some(refusal) = refusal.get_value() {
            session.messages().say(refusal);
        } else if stored.read().is_none() && !written().is_blank() {
            // It has been added, under an id of the step's choosing.
            let newest =
                session.character(|sheet| sheet.profile().journal.last().map(|new| new.id));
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
        session.dispatch_to_selected(&[Upkeep::Write(emptied).into()]);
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
