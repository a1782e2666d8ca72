//! The bar of a sheet that is at a table: whose turn it is, and whether all has arrived.

use leptos::prelude::*;

use super::nudge::{Nudge, is_own_turn, table_turn};
use super::status::{Status, watch_status};
use crate::role::Guest;
use crate::route::Tab;
use crate::text::join;
use crate::ui::common::{PlayersView, watch_wait};
use crate::ui::components::{Button, Glyph, Icon, Label, LeakFreeMemo, Paragraph};
use crate::ui::route::Route;
use crate::ui::state::{Session, Viewport, use_live, use_session};

/// What the GM's last step did, until a tab that has the last result is shown. On a phone only two have.
fn watch_unseen_step(session: Session) -> LeakFreeMemo<Option<String>> {
    let (route, viewport) = (expect_context::<Route>(), expect_context::<Viewport>());
    let seen = StoredValue::new(None);
    LeakFreeMemo::new(move || {
        let last = session.just_arrived().pop();
        if !viewport.is_phone() || matches!(route.tab.get(), Tab::Play | Tab::Skills) {
            seen.set_value(last.clone());
        }
        let last = last.filter(|last| seen.read_value().as_ref() != Some(last))?;
        Some(join([&join(&last.source, ""), &last.text], " · "))
    })
}

#[component]
pub fn JoinedBar() -> impl IntoView {
    let session = use_session();
    let is_waiting = LeakFreeMemo::new(move || session.guest(Guest::on_its_way).is_some());
    let has_waited_long = watch_wait(is_waiting);
    let status = watch_status(session, move || has_waited_long.get());
    let campaign = move || session.guest(|guest| guest.campaign.to_string());
    let turn = LeakFreeMemo::new(move || table_turn(session).map(|turn| turn.words));
    let unseen_step = watch_unseen_step(session);
    let last_deed = move || {
        let deed = session.guest(|guest| guest.view.as_ref()?.view.last_deed.clone());
        deed.filter(|_| turn.read().is_some())
    };
    // The mark beside it also says that all is well, so news may crowd out the words for that.
    let note = move || match status.get() {
        Status { is_current: true, words } => {
            join(unseen_step.get().or_else(last_deed).into_iter().chain([words]), " · ")
        }
        Status { words, .. } => words,
    };
    let label = move || if turn.read().is_some() { "The fight" } else { "The table" };
    let open = move || session.dialogs().open_page(label(), || view! { <Table /> });
    view! {
        <section
            class="table-bar"
            class:current=move || status.read().is_current
            class:own-turn=move || is_own_turn(session)
            aria-label="Table"
        >
            <Glyph icon=Icon::Signal />
            <div class="words">
                <Label class="headline" text=move || turn.get().unwrap_or_else(campaign) />
                <Label class="note" text=note />
            </div>
            <Button class="quiet" label on_press=open />
            <Nudge />
        </section>
    }
}

/// The players' view, under all that the bar may have had no room for.
#[component]
fn Table() -> impl IntoView {
    let (session, live) = (use_session(), use_live());
    let status = watch_status(session, move || session.guest(Guest::on_its_way).is_some());
    let view = move || session.guest(|guest| Some(live.with_portraits(&guest.view.as_ref()?.view)));
    view! {
        <Paragraph class="hint" text=move || status.get().words />
        <PlayersView view=move || view().unwrap_or_default() />
    }
}
