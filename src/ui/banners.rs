//! Above every screen: what has gone wrong with storage, and what is on offer. One of each at most.

use leptos::prelude::*;

use super::common::{MergeNotices, fullness_in_words, open_space, watch_behind};
use super::components::{Button, Keyed, LeakFreeSignal, Paragraph, Show};
use super::route::Route;
use super::state::{
    Backups, ExportMethod, FolderBackups, FolderStatus, Store, use_dialogs, use_store,
};
use crate::browser::service_worker;
use crate::history::awaits_roll;
use crate::linked::Ending;
use crate::live::devices;
use crate::route::Screen;
use crate::save::library::Library;
use crate::text::first_few;

/// A warning that was put off comes back once storage is this many points fuller.
const WARN_AGAIN_AFTER: usize = 5;

#[derive(Clone, PartialEq)]
enum Problem {
    /// Neither store can be used.
    Blocked,
    NotSaved(String),
    BothKept(String),
    /// Something did not land as linked devices' copies were merged.
    Merged(String),
    /// This device, or one that had the keys of its tables, was unlinked.
    Unlinked(String),
}

#[derive(Clone, PartialEq)]
enum Offer {
    /// Whether the backup that was handed over at this time has arrived.
    ConfirmBackup(i64),
    Update,
    /// Automatic backups have stopped, for this reason.
    Resume(String),
    /// The database is out of reach, and localStorage is this many percent full.
    MakeRoom(usize),
    /// The open document is behind a linked device's copy, or may be.
    Behind(String),
    BackUp,
}

/// While either store has everything, nothing is at risk.
fn problem(store: Store, route: Route) -> Option<Problem> {
    if store.database_sync.is_unavailable() {
        if store.blocked {
            return Some(Problem::Blocked);
        }
        if let Some(problem) = store.read(Library::save_error) {
            let names: Vec<String> = store.read(|library| {
                library.failed_saves().map(|d| d.record.content.name().into()).collect()
            });
            return Some(Problem::NotSaved(format!("Not saved: {}. {problem}", first_few(&names))));
        }
    }
    // The list of devices says so itself.
    if let Some(ending) =
        store.read(|library| library.this_device().ending.clone()).filter(Ending::is_unexpected)
        && !matches!(*route.screen.read(), Screen::Devices(_))
    {
        return Some(Problem::Unlinked(ending.to_string()));
    }
    store.conflict_copy_name.get().map(Problem::BothKept).or_else(|| {
        Some(Problem::Merged(match &store.read(devices::notices)[..] {
            [] => return None,
            [(name, notice)] => format!("{name} · {}", notice.step),
            several => {
                let mut names: Vec<_> = several.iter().map(|(name, _)| name).collect();
                names.dedup();
                format!(
                    "{} · {} steps did not land as they were taken",
                    first_few(&names),
                    several.len()
                )
            }
        }))
    })
}

#[component]
pub fn Banners() -> impl IntoView {
    view! {
        <aside class="banners" aria-label="Storage and updates">
            <div role="alert">
                <ProblemBanner />
            </div>
            <div role="status">
                <OfferBanner />
            </div>
        </aside>
    }
}

#[component]
fn Banner(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] bad: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="banner" class:bad=bad>
            <Paragraph text />
            {children()}
        </div>
    }
}

#[component]
fn ProblemBanner() -> impl IntoView {
    let (store, backups) = (use_store(), expect_context::<Backups>());
    let (dialogs, route) = (use_dialogs(), expect_context::<Route>());
    let see_notices = move || dialogs.open("Played on two devices", || view! { <MergeNotices /> });
    let export = move || view! { <Button label="Export" on_press=move || backups.back_up(ExportMethod::usual()) /> };
    let retry = move || {
        store.change(Library::flush);
        store.database_sync.reload();
    };
    let banner = move |problem| match problem {
        Problem::Blocked => view! {
            <Banner
                bad=true
                text="Storage is blocked, so nothing will be kept when this page closes."
            >
                {export()}
            </Banner>
        }
        .into_any(),
        Problem::NotSaved(text) => view! {
            <Banner bad=true text>
                <Button label="Retry" on_press=retry />
                {export()}
            </Banner>
        }
        .into_any(),
        Problem::Unlinked(text) => view! {
            <Banner text>
                <Button
                    label="OK"
                    on_press=move || store.change(devices::linking::dismiss_ending)
                />
            </Banner>
        }
        .into_any(),
        Problem::Merged(text) => view! {
            <Banner text>
                <Button label="See why" on_press=see_notices />
            </Banner>
        }
        .into_any(),
        Problem::BothKept(name) => view! {
            <Banner text=format!(
                "Two versions differed, so both were kept. The other is called {name}.",
            )>
                <Button label="OK" on_press=move || store.conflict_copy_name.set(None) />
            </Banner>
        }
        .into_any(),
    };
    view! {
        <Keyed value=move || problem(store, route) let:problem>
            {problem.map(banner)}
        </Keyed>
    }
}

#[component]
fn OfferBanner() -> impl IntoView {
    let (store, backups, dialogs) = (use_store(), expect_context::<Backups>(), use_dialogs());
    let route = expect_context::<Route>();
    let folder = expect_context::<FolderBackups>();
    let update_ready = LeakFreeSignal::new(false);
    service_worker::on_update_ready(move || update_ready.set(true));
    let resume_dismissed = LeakFreeSignal::new(false);
    // How full storage was, in percent, when the player put off the warning.
    let dismissed_at = LeakFreeSignal::new(0);

    let behind = watch_behind(move || route.screen.read().id().cloned());
    let behind_dismissed = LeakFreeSignal::new(false);

    let is_rolling = move || {
        store.read(|library| {
            route.screen.read().id().is_some_and(|id| awaits_roll(&library.records(id)))
        })
    };
    let offer = move || {
        // An update reloads the page, which would lose whatever is only in memory.
        let safe = !store.has_unsaved();
        let usage = store.usage.get();
        if let Some(started) = backups.unconfirmed.get() {
            Some(Offer::ConfirmBackup(started))
        } else if update_ready.get() && safe {
            Some(Offer::Update)
        } else if let (FolderStatus::Paused(why), false) =
            (folder.status.get(), resume_dismissed.get())
        {
            Some(Offer::Resume(why))
        } else if usage.is_nearly_full()
            && store.database_sync.is_unavailable()
            && safe
            && usage.percent() >= dismissed_at.get() + WARN_AGAIN_AFTER
        {
            Some(Offer::MakeRoom(usage.percent()))
        } else if let (Some(words), false) = (behind.get(), behind_dismissed.get()) {
            Some(Offer::Behind(words))
        } else {
            (backups.battle_ended.get() && backups.is_due() && !is_rolling())
                .then_some(Offer::BackUp)
        }
    };
    let banner = move |offer| {
        match offer {
        Offer::ConfirmBackup(started) => view! {
            <Banner text="Did the backup reach your files?">
                <Button label="Yes, it is saved" on_press=move || backups.count(started) />
                <Show when=ExportMethod::can_share_instead()>
                    <Button
                        label="Share it instead"
                        on_press=move || backups.back_up(ExportMethod::ShareSheet)
                    />
                </Show>
                <Button class="quiet" label="No" on_press=move || backups.unconfirmed.set(None) />
            </Banner>
        }.into_any(),
        Offer::Update => view! {
            <Banner text="A new version is ready.">
                <Button label="Update" on_press=service_worker::accept_update />
                <Button class="quiet" label="Later" on_press=move || update_ready.set(false) />
            </Banner>
        }.into_any(),
        Offer::Resume(why) => view! {
            <Banner text=format!("Automatic backups are paused. {why}")>
                <Button label="Resume" on_press=move || folder.resume() />
                <Button class="quiet" label="Later" on_press=move || resume_dismissed.set(true) />
            </Banner>
        }.into_any(),
        Offer::MakeRoom(percent) => view! {
            <Banner text=format!(
                "{} The browser's database is not answering, so anything that only it holds is out of reach.",
                fullness_in_words(percent),
            )>
                <Button label="See space" on_press=move || open_space(dialogs) />
                <Button class="quiet" label="Later" on_press=move || dismissed_at.set(percent) />
            </Banner>
        }.into_any(),
        Offer::Behind(words) => view! {
            <Banner text=format!("{words}.")>
                <Button class="quiet" label="OK" on_press=move || behind_dismissed.set(true) />
            </Banner>
        }.into_any(),
        Offer::BackUp => view! {
            <Banner text=move || backups.last_in_words()>
                <Button label="Back up" on_press=move || backups.back_up(ExportMethod::usual()) />
                <Button
                    class="quiet"
                    label="Later"
                    on_press=move || backups.battle_ended.set(false)
                />
            </Banner>
        }.into_any(),
    }
    };
    view! {
        <Keyed value=offer let:offer>
            {offer.map(banner)}
        </Keyed>
    }
}
