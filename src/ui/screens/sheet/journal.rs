//! The Journal tab: sessions, the log, and the player's own writing. One search looks through all.

use leptos::prelude::*;

use crate::browser::clock;
use crate::form::Section;
use crate::games::Upkeep;
use crate::route::Tab;
use crate::rules::sheet::{JournalEntry, Writing};
use crate::search::Query;
use crate::ui::common::DoneButton;
use crate::ui::components::{
    Button, Card, Icon, Label, LeakFreeMemo, LeakFreeSignal, SearchBox, Show,
};
use crate::ui::play::{
    IfEditable, Log, Notebook, SectionFields, Sessions, ShowEarlier, Writings, limit_for,
    open_editor,
};
use crate::ui::route::Route;
use crate::ui::state::use_session;

const JOURNAL: Notebook = Notebook {
    titles: ["New entry", "Journal entry"],
    entries: |session| session.character(|character| character.profile().journal.clone()),
    write: |session, entry| session.command_for_selected(&[Upkeep::Write(entry).into()]),
};

/// The words that are searched for. The sheet provides them, so that they outlast a change of tab.
#[derive(Clone, Copy)]
pub struct JournalSearch(pub LeakFreeSignal<String>);

/// For a screen on which the log has no column of its own.
#[component]
pub fn Journal(tab: Tab) -> impl IntoView {
    let (JournalSearch(query), route) = (expect_context(), expect_context::<Route>());
    let link = move |to: Tab, label: &'static str| {
        view! {
            <a
                class="button outline"
                href=route.screen.get_untracked().at(to)
                aria-current=(to == tab).then_some("page")
            >
                <span class="label">{label}</span>
            </a>
        }
    };
    let is_searching = move || !query.read().trim().is_empty();
    view! {
        <nav class="row even" aria-label="Journal">
            {link(Tab::Journal, "Sessions")}
            {link(Tab::Log, "Log")}
            <IfEditable>{link(Tab::Entries, "My entries")}</IfEditable>
        </nav>
        <SearchBox aria_label="Search the journal" query />
        <Show when=move || tab == Tab::Entries || is_searching()>
            <Entries />
        </Show>
        <Show when=move || tab == Tab::Journal && !is_searching()>
            <Sessions />
        </Show>
        <Show when=move || tab == Tab::Log || is_searching()>
            <Log query />
        </Show>
        {(tab == Tab::Entries).then(|| view! { <NotesCards /> })}
    }
}

/// The dated entries, newest first. A search lists whatever else the player wrote, too.
#[component]
pub fn Entries() -> impl IntoView {
    let (session, JournalSearch(query)) = (use_session(), expect_context());
    let words = LeakFreeMemo::new(move || Query::new(&query.read()));
    let limit = limit_for(words);
    // One more than is shown tells whether there is more to show.
    let found = LeakFreeMemo::new(move || -> Vec<Writing> {
        session.character(|sheet| {
            sheet.profile().writings(&words.read()).take(limit.get() + 1).collect()
        })
    });
    let shown = LeakFreeMemo::new(move || found.read().iter().take(limit.get()).cloned().collect());
    let write = move || {
        query.set(String::new());
        open_editor(session, JOURNAL, JournalEntry::blank(&clock::day(clock::now())));
    };
    let open = move |Writing { section, entry, .. }: Writing| match section {
        Section::Journal => open_editor(session, JOURNAL, entry),
        _ => session.dialogs().open(&*entry.title, move || {
            view! {
                <SectionFields section />
                <DoneButton />
            }
        }),
    };
    let tools = move || view! { <Button class="link" icon=Icon::Plus label="Write an entry" on_press=write /> };
    let empty = move || match query.read().trim() {
        "" => "What happened, who you met and what you owe.",
        _ => "No entry has those words.",
    };
    view! {
        <IfEditable>
            <Card title="Entries" class="prose" tools>
                <Show when=move || found.read().is_empty()>
                    <Label class="empty" text=empty />
                </Show>
                <Writings found=shown on_open=open />
                <Show when=move || { found.read().len() > limit.get() }>
                    <ShowEarlier limit label="Show earlier entries" />
                </Show>
            </Card>
        </IfEditable>
    }
}

/// What the player writes that has no date.
#[component]
pub fn NotesCards() -> impl IntoView {
    view! {
        <IfEditable>
            <Card title="Notes" class="notes">
                <SectionFields section=Section::Notes />
            </Card>
            <Card title="Your past">
                <SectionFields section=Section::Background />
            </Card>
        </IfEditable>
    }
}
