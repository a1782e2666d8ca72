//! The players who have joined, as the GM's screens show them.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::history::{self, Navigation};
use crate::browser::relays::default_relays;
use crate::id::{DocumentId, SeatId};
use crate::live::Place;
use crate::role::Outdated;
use crate::route::Screen;
use crate::text::join;
use crate::ui::common::{ConnectionLine, Notices, last_heard, member_with, watch_wait};
use crate::ui::components::{Button, Glyph, Icon, Label, LeakFreeMemo, Show, ShowLet};
use crate::ui::state::{Today, use_session, use_store};

/// The first tap makes the invitation, and only then is any relay contacted.
#[component]
pub fn InviteButton(#[prop(optional)] is_from_fight: bool) -> impl IntoView {
    let session = use_session();
    let invite = move || {
        let invite = Screen::Invite { id: session.id.get_value(), is_from_fight }.href();
        if session.is_hosted() {
            return history::go(&invite, Navigation::Push);
        }
        spawn_local(async move {
            let relays = default_relays().await.unwrap_or_default();
            // The GM may have left while the list was on its way.
            if session.id.is_disposed() {
                return;
            }
            // Invite asks for a relay if there is none, and explains a start that is refused.
            if !relays.is_empty() {
                untrack(|| session.start_hosting(relays)).ok();
            }
            history::go(&invite, Navigation::Push);
        });
    };
    view! {
        <Button
            class="outline"
            icon=Icon::Phone
            label="Invite players"
            note="Each on their own phone"
            on_press=invite
        />
    }
}

/// The campaign's connection, and the GM's steps that did not land.
#[component]
pub fn TableStatus() -> impl IntoView {
    let session = use_session();
    view! {
        <Show when=move || session.is_hosted()>
            <ConnectionLine place=Place::Document(session.id.get_value()) />
        </Show>
        <Show when=move || session.is_campaign()>
            <Notices id=session.id.get_value() />
        </Show>
    }
}

/// Stands over the GM's copy of a joined sheet.
#[component]
pub fn MirrorNote() -> impl IntoView {
    let session = use_session();
    view! {
        <Show when=move || session.is_read_only()>
            <p class="mirror-note">
                "This is the player's sheet. You can play on it, but not edit it. "
                <PhoneMark seat=session.seat />
            </p>
        </Show>
    }
}

/// Marks a joined sheet, with what is still on its way there. With no seat, it is for the open sheet.
#[component]
pub fn PhoneMark(seat: Option<SeatId>) -> impl IntoView {
    let session = use_session();
    view! {
        <ShowLet some=move || session.mirror_at(seat) let:mirror>
            <Waiting mirror />
        </ShowLet>
    }
}

#[component]
fn Waiting(mirror: DocumentId) -> impl IntoView {
    let (store, today) = (use_store(), expect_context::<Today>());
    let standing = LeakFreeMemo::new(move || {
        store.read(|library| {
            let member = member_with(library, &mirror)?;
            Some((member.on_its_way, member.heard_at, member.version))
        })
    });
    let is_waiting = LeakFreeMemo::new(move || matches!(*standing.read(), Some((Some(_), ..))));
    let has_waited_long = watch_wait(is_waiting);
    let words = move || match standing.get() {
        Some((.., Some(Outdated::Theirs))) => "must update Mettle".into(),
        Some((.., Some(Outdated::Ours))) => "has a newer Mettle".into(),
        Some((Some(on_its_way), heard_at, None)) => {
            let heard = has_waited_long.get().then(|| last_heard(heard_at, today));
            join([on_its_way].into_iter().chain(heard), ", ")
        }
        _ => String::new(),
    };
    view! {
        <span class="phone-mark" class:is-waiting=move || !words().is_empty()>
            <Glyph icon=Icon::Phone />
            <span class="unseen">"on their phone"</span>
            <Label text=words />
        </span>
    }
}
