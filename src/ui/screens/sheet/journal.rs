//! The Journal tab: the log, and the player's own writing. One search looks through both.

use leptos::prelude::*;

use super::entry_editor::open_editor;
use crate::browser::clock;
use crate::form::Section;
use crate::route::Tab;
use crate::rules::sheet::{JournalEntry, Span, Writing};
use crate::search::Query;
use crate::ui::common::DoneButton;
use crate::ui::components::{
    Button, Card, EachByIndex, Icon, Keyed, Label, LeakFreeMemo, LeakFreeSignal, SearchBox, Show,
};
use crate::ui::play::{Log, SectionFields};
use crate::ui::route::Route;
use crate::ui::state::use_session;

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
            {link(Tab::Log, "Log")}
            {link(Tab::Entries, "My entries")}
        </nav>
        <SearchBox aria_label="Search the journal" query />
        <Show when=move || tab == Tab::Entries || is_searching()>
            <Entries />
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
    let found = LeakFreeMemo::new(move || {
        session.character(|character| character.profile().writings(&Query::new(&query.read())))
    });
    let write = move || {
        query.set(String::new());
        open_editor(session, JournalEntry::blank(&clock::day(clock::now())));
    };
    let open = move |Writing { section, entry, .. }: Writing| match section {
        Section::Journal => open_editor(session, entry),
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
        <Card title="Entries" class="prose" tools>
            <Show when=move || found.read().is_empty()>
                <Label class="empty" text=empty />
            </Show>
            <ul class="entries">
                <EachByIndex items=move || found.get() let:writing>
                    <li>
                        <Button class="entry" on_press=move || open(writing.get())>
                            <Marked class="label" spans=move || writing.read().title.clone() />
                            <Marked class="count hint" spans=move || writing.read().date.clone() />
                            <Marked class="note" spans=move || writing.read().excerpt.clone() />
                        </Button>
                    </li>
                </EachByIndex>
            </ul>
        </Card>
    }
}

/// The player's words, with those that a search found highlighted.
#[component]
fn Marked(
    class: &'static str,
    spans: impl Fn() -> Vec<Span> + Send + Sync + 'static,
) -> impl IntoView {
    let span = |Span { text, is_match }| {
        if is_match { view! { <mark>{text}</mark> }.into_any() } else { text.into_any() }
    };
    let draw = move |spans: Vec<Span>| {
        view! {
            <span class=class translate="no">
                {spans.into_iter().map(span).collect_view()}
            </span>
        }
    };
    view! { <Keyed value=spans children=draw /> }
}

/// What the player writes that has no date.
#[component]
pub fn NotesCards() -> impl IntoView {
    view! {
        <Card title="Notes" class="notes">
            <SectionFields section=Section::Notes />
        </Card>
        <Card title="Your past">
            <SectionFields section=Section::Background />
        </Card>
    }
}
