//! The players who have joined, as the GM's screens show them.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::history::{self, Navigation};
use crate::browser::relays::default_relays;
use crate::id::{DocumentId, SeatId};
use crate::live::{Place, hosting};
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
            <TableConnection />
        </Show>
        <Show when=move || session.is_campaign()>
            <Notices id=session.id.get_value() />
        </Show>
    }
}

#[component]
fn TableConnection() -> impl IntoView {
    let (session, store, today) = (use_session(), use_store(), expect_context::<Today>());
    let behind = LeakFreeMemo::new(move || {
        let members = store.read(|library| hosting::members(library, &session.id.read_value()));
        let behind = members.into_iter().filter(|member| member.on_its_way.is_some());
        behind.map(|member| (member.name, member.heard_at)).collect::<Vec<_>>()
    });
    let has_waited_long = watch_wait(LeakFreeMemo::new(move || !behind.read().is_empty()));
    let waiting = move || match &behind.read()[..] {
        _ if !has_waited_long.get() => None,
        [] => None,
        [(name, heard_at)] => Some(format!("Waiting for {name}, {}", last_heard(*heard_at, today))),
        several => Some(format!("Waiting for {} phones", several.len())),
    };
    view! { <ConnectionLine place=Place::Document(session.id.get_value()) waiting /> }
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
pub fn PhoneMark(
    seat: Option<SeatId>,
    /// There is no room to say when they were last heard.
    #[prop(optional)]
    is_brief: bool,
) -> impl IntoView {
    let session = use_session();
    view! {
        <ShowLet some=move || session.mirror_at(seat) let:mirror>
            <Waiting mirror is_brief />
        </ShowLet>
    }
}

#[component]
fn Waiting(mirror: DocumentId, is_brief: bool) -> impl IntoView {
    let (store, today) = (use_store(), expect_context::<Today>());
    let member = LeakFreeMemo::new(move || store.read(|library| member_with(library, &mirror)));
    let has_waited_long = watch_wait(LeakFreeMemo::new(move || {
        member.get().is_some_and(|member| member.on_its_way.is_some())
    }));
    let words = LeakFreeMemo::new(move || {
        let Some(member) = member.get() else { return String::new() };
        match member.version {
            Some(Outdated::Theirs) => "must update Mettle".into(),
            Some(Outdated::Ours) => "has a newer Mettle".into(),
            None if is_brief || !has_waited_long.get() => member.on_its_way.unwrap_or_default(),
            None => join(
                member.on_its_way.into_iter().chain([last_heard(member.heard_at, today)]),
                ", ",
            ),
        }
    });
    view! {
        <span class="phone-mark" class:is-waiting=move || !words.read().is_empty()>
            <Glyph icon=Icon::Phone />
            <span class="unseen">"on their phone"</span>
            <Label text=move || words.get() />
        </span>
    }
}
