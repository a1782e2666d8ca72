//! What a file or a link holds, how it differs from what is here, and the choice between them.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::database::Unavailable;
use crate::browser::history::{self, Navigation};
use crate::browser::storage::Persistence;
use crate::browser::{clock, entropy};
use crate::history::Record;
use crate::id::{DocumentId, Labelled};
use crate::route::Screen;
use crate::save::format::{Document, Incoming};
use crate::save::import::{
    self, ImportMatch, Imported, Outcome, Resolution, find_match, import_report, outcome,
    replacement_changes,
};
use crate::save::library::Library;
use crate::text::join;
use crate::ui::common::{Summary, SummaryView};
use crate::ui::components::{Button, Fold, Keyed, LeakFreeSignal, Paragraph, Show, Switch};
use crate::ui::state::{Backups, Messages, Store};

/// More than this many are folded away.
const MAX_DIFFERENCES: usize = 8;
const MAX_PROBLEMS: usize = 20;
const LINES_SKIPPED: &str = "This browser's database is not answering, so the older lines of the log were left out. Import the file again once it does.";
/// For a document that is here in another state.
const CHOICES: [Resolution; 3] = [Resolution::KeepMine, Resolution::Replace, Resolution::KeepBoth];

/// One copy of a document, with a line about when it was played.
#[derive(Clone, PartialEq)]
struct Version {
    when: String,
    summary: Summary,
}

/// How one incoming document stands to what is here.
#[derive(Clone, PartialEq)]
struct Comparison {
    theirs: Version,
    /// The copy that is here and its differences, if there are any.
    mine: Option<(Version, Vec<String>)>,
    /// What each of the [`CHOICES`] would do.
    choice_notes: [&'static str; 3],
}

fn version(whose: &str, document: &Document) -> Version {
    let deleted = if document.record.deleted.is_some() { ", and deleted" } else { "" };
    Version {
        when: format!("{whose} played {}{deleted}", clock::moment(document.played_at)),
        summary: Summary::of_document(document),
    }
}

fn compare(library: &Library, theirs: &Document) -> Comparison {
    let choice_notes = CHOICES.map(|choice| outcome(library, theirs, choice).promise());
    let ImportMatch::Differs(mine) = find_match(library, theirs) else {
        return Comparison {
            theirs: version(&format!("{}. Last", choice_notes[0]), theirs),
            mine: None,
            choice_notes,
        };
    };
    let (my_age, their_age) = match theirs.played_at.cmp(&mine.played_at) {
        Ordering::Less => ("Mine, newer:", "This copy, older:"),
        Ordering::Equal => ("Mine:", "This copy:"),
        Ordering::Greater => ("Mine, older:", "This copy, newer:"),
    };
    let lines = replacement_changes(&mine.record.content, &theirs.record.content);
    Comparison {
        theirs: version(their_age, theirs),
        mine: Some((version(my_age, &mine), lines)),
        choice_notes,
    }
}

#[derive(Clone, Copy)]
struct Import {
    incoming: StoredValue<Arc<Incoming>>,
    /// For each document, once the player has said.
    choices: LeakFreeSignal<Vec<Option<Resolution>>>,
    store: Store,
    /// An import waits for the database, and a second tap must not start another.
    is_running: StoredValue<bool>,
    messages: Messages,
    backups: Backups,
}

impl Import {
    /// Makes one choice for all that differ, and imports.
    fn resolve_all(self, resolution: Resolution) {
        for choice in
            self.choices.write().iter_mut().filter(|one| **one != Some(Resolution::LeaveOut))
        {
            *choice = Some(resolution);
        }
        self.start();
    }

    /// Imports with the choices that have been made, unless one is still needed.
    fn start(self) {
        if std::mem::replace(&mut *self.is_running.write_value(), true) {
            return;
        }
        let (incoming, choices) = (self.incoming.get_value(), self.choices.get_untracked());
        spawn_local(async move {
            if let Err(why) = self.run(&incoming, choices).await {
                self.messages.say(why);
            }
            self.is_running.try_set_value(false);
        });
    }

    async fn run(
        self,
        incoming: &Incoming,
        choices: Vec<Option<Resolution>>,
    ) -> Result<(), String> {
        let store = self.store;
        store.database_sync.opened().await;
        store.reload(None);
        let (mut chosen, mut archives, mut skips_lines) = (Vec::new(), BTreeMap::new(), false);
        for (document, choice) in incoming.documents.iter().zip(choices) {
            let found = untrack(|| store.read(|library| find_match(library, document)));
            if choice.is_none() && matches!(found, ImportMatch::Differs(_)) {
                return Err(format!("Choose what to do with {}.", document.record.content.name()));
            }
            let choice = choice.unwrap_or(Resolution::KeepMine);
            chosen.push(choice);
            let Outcome { verdict, .. } =
                untrack(|| store.read(|library| outcome(library, document, choice)));
            if let ImportMatch::Same(mine) | ImportMatch::Differs(mine) = found
                && verdict.joins_logs()
            {
                let Record { id, history, .. } = &mine.record;
                match store.database_sync.archive(id, 0..history.archived).await {
                    Ok(archive) => _ = archives.insert(id.clone(), archive),
                    Err(Unavailable) => skips_lines |= !document.record.history.log.is_empty(),
                }
            }
        }
        let done = store.change(|library| {
            import::apply(library, incoming, &chosen, &archives, &entropy::stamp())
        });
        let done = done.map_err(|refusal| format!("Nothing was imported. {refusal}"))?;
        self.report(incoming, &done, skips_lines.then_some(LINES_SKIPPED));
        Ok(())
    }

    /// Goes to what was imported, and says what became of it.
    fn report(self, incoming: &Incoming, done: &[(DocumentId, Outcome)], warning: Option<&str>) {
        let here =
            |id: &DocumentId| untrack(|| self.store.read(|library| library.get(id).cloned()));
        let imported = |(theirs, (id, outcome)): (&Document, &(DocumentId, Outcome))| {
            let mine = here(id);
            let content = &mine.as_deref().unwrap_or(theirs).record.content;
            let in_bestiary = mine.is_some() && content.foe().is_some();
            Imported { name: content.name().into(), outcome: *outcome, in_bestiary }
        };
        let imported: Vec<_> = incoming.documents.iter().zip(done).map(imported).collect();
        let only = match done {
            [(id, outcome)] if !outcome.in_bin => here(id).map(|mine| Screen::of(&mine.record)),
            // A campaign's file also holds its party and its foes.
            [(id, outcome), ..] if !outcome.in_bin && is_one_campaign(&incoming.documents) => {
                Some(Screen::Campaign(id.clone())).filter(|_| here(id).is_some())
            }
            _ => None,
        };
        let message = join([&import_report(&imported), warning.unwrap_or_default()], " ");
        // The player may have left this screen while the import waited for the database.
        if self.incoming.is_disposed() {
            self.messages.say(message);
        } else {
            self.messages.say_on_arrival(message);
            history::go(&only.unwrap_or(Screen::Characters).href(), Navigation::Replace);
        }
        self.backups.check_persistence(Persistence::Request);
    }
}

#[component]
pub fn Preview(incoming: Arc<Incoming>) -> impl IntoView {
    let import = Import {
        choices: LeakFreeSignal::new(vec![None; incoming.documents.len()]),
        incoming: StoredValue::new(incoming.clone()),
        is_running: StoredValue::new(false),
        store: expect_context(),
        messages: expect_context(),
        backups: expect_context(),
    };
    let problem =
        |problem| view! { <Paragraph class="wrong" text=format!("Left out. {problem}") /> };
    let problems = incoming.problems.iter().take(MAX_PROBLEMS).map(problem).collect_view();
    let unlisted = incoming.problems.len().saturating_sub(MAX_PROBLEMS);
    let rest = (unlisted > 0).then(|| format!("Left out: {unlisted} more."));
    let comparisons = move || {
        import.store.read(|library| {
            incoming.documents.iter().map(|theirs| compare(library, theirs)).collect()
        })
    };
    view! {
        <h2>"Preview"</h2>
        {problems}
        <Paragraph class="wrong" text=rest.unwrap_or_default() />
        <Keyed
            value=comparisons
            children=move |comparisons| view! { <Comparisons import comparisons /> }
        />
    }
}

#[component]
fn Comparisons(import: Import, comparisons: Vec<Comparison>) -> impl IntoView {
    let differing = comparisons.iter().filter(|comparison| comparison.mine.is_some()).count();
    let is_alone = comparisons.len() == 1;
    let (any_differs, several_differ) = (differing > 0, differing > 1);
    let advice = move || {
        format!(
            "{differing} are already here, in another state. Choose for all, or one by one below."
        )
    };
    let for_all = move |(label, resolution): (&'static str, Resolution)| {
        let on_press = move || import.resolve_all(resolution);
        view! { <Button class="outline" label on_press /> }
    };
    let choices_for_all = [
        ("Keep all of mine", Resolution::KeepMine),
        ("Replace all of mine", Resolution::Replace),
        ("Keep both of each", Resolution::KeepBoth),
    ];
    let card = |(index, comparison)| {
        view! {
            <li class="card">
                <ComparisonCard import index comparison is_alone />
            </li>
        }
    };
    view! {
        <Show when=several_differ>
            <div class="card">
                <Paragraph text=advice />
                <div class="row">{choices_for_all.map(for_all)}</div>
            </div>
        </Show>
        <ul class="stack">{comparisons.into_iter().enumerate().map(card).collect_view()}</ul>
        <Show when=any_differs>
            <p class="hint">
                "Replacing keeps all that you wrote, and joins the two logs. One Undo brings your sheet back."
            </p>
        </Show>
        <Show when=!any_differs || !is_alone>
            <Button class="primary" label="Import" on_press=move || import.start() />
        </Show>
    }
}

#[component]
fn ComparisonCard(
    import: Import,
    index: usize,
    comparison: Comparison,
    /// With only one document, a choice for it is the whole import.
    is_alone: bool,
) -> impl IntoView {
    let copy = |Version { when, summary }| {
        view! {
            <Paragraph class="hint" text=when />
            <div class="combatant">
                <SummaryView summary=move || Summary::clone(&summary) />
            </div>
        }
    };
    let Some((mine, mut lines)) = comparison.mine else {
        let is_taken = move || import.choices.read()[index] != Some(Resolution::LeaveOut);
        let flip = move || {
            let choice = is_taken().then_some(Resolution::LeaveOut);
            import.choices.write()[index] = choice;
        };
        let name = format!("Import {}", comparison.theirs.summary.name);
        return view! {
            {copy(comparison.theirs)}
            {(!is_alone)
                .then(|| {
                    view! {
                        <Switch label="Import" aria_label=name checked=is_taken on_toggle=flip />
                    }
                })}
        }
        .into_any();
    };
    let more = lines.split_off(lines.len().min(MAX_DIFFERENCES));
    let list = |lines: Vec<String>| {
        view! {
            <ul class="differences">
                {lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}
            </ul>
        }
    };
    let choice = move |(resolution, note): (Resolution, &'static str)| {
        let choose = move || {
            import.choices.write()[index] = Some(resolution);
            if is_alone {
                import.start();
            }
        };
        view! {
            <Button
                class="outline"
                label=resolution.label()
                note
                pressed=move || import.choices.read()[index] == Some(resolution)
                on_press=choose
            />
        }
    };
    view! {
        <Paragraph
            class="warning"
            text=format!("{} is already here, in another state.", mine.summary.name)
        />
        {copy(mine)}
        {copy(comparison.theirs)}
        <h3>"From mine to this copy"</h3>
        {list(lines)}
        {(!more.is_empty())
            .then(|| view! { <Fold title=format!("{} more", more.len())>{list(more)}</Fold> })}
        <div class="row even">
            {CHOICES.into_iter().zip(comparison.choice_notes).map(choice).collect_view()}
        </div>
    }
    .into_any()
}

/// Whether the first is a campaign, and the others are only what it needs.
fn is_one_campaign(documents: &[Document]) -> bool {
    let [first, others @ ..] = documents else { return false };
    let needed = first.record.content.needed();
    first.record.content.campaign().is_some()
        && others.iter().all(|other| needed.contains(&&other.record.id))
}
