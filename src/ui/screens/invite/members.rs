//! Those who have joined, and how each stands.

use leptos::prelude::*;

use crate::live::Place;
use crate::live::hosting::{self, MemberStatus};
use crate::role::Outdated;
use crate::rules::sheet::Look;
use crate::text::join;
use crate::ui::common::{confirm, last_heard};
use crate::ui::components::{Button, Each, Glyph, Icon, Label, LeakFreeMemo, Portrait, Show};
use crate::ui::state::{Today, use_live, use_session, use_store};

#[component]
pub fn Members() -> impl IntoView {
    let (session, store, live) = (use_session(), use_store(), use_live());
    let members = LeakFreeMemo::new(move || {
        store.read(|library| hosting::members(library, &session.id.read_value()))
    });
    view! {
        <Show when=move || members.read().is_empty() && live.requests().is_empty()>
            <p class="card empty">
                "Each player scans the code or opens the link, and picks a character. Keep this open to let them in."
            </p>
        </Show>
        <ul class="stack joined-members" aria-label="Joined">
            <Each items=move || members.get() key=|member| member.key let:member>
                <Member member />
            </Each>
        </ul>
    }
}

#[component]
fn Member(member: LeakFreeMemo<MemberStatus>) -> impl IntoView {
    let (session, store, live) = (use_session(), use_store(), use_live());
    let today = expect_context::<Today>();
    let name = move || member.read().name.to_string();
    let emblem = move || {
        let own = store.read(|library| {
            let sheet = library.get(member.read().sheet.as_ref()?)?;
            Some(sheet.record.content.character()?.profile().emblem())
        });
        own.unwrap_or_else(|| Look::default().emblem(&name()))
    };
    // With no connection, their steps may be waiting on a relay.
    let is_up_to_date = LeakFreeMemo::new(move || {
        let member = member.read();
        member.version.is_none()
            && member.on_its_way.is_none()
            && live.is_up_to_date(&Place::Document(session.id.get_value()))
    });
    let standing = move || {
        let member = member.read();
        match member.version {
            Some(Outdated::Theirs) => "must update Mettle".into(),
            Some(Outdated::Ours) => "has a newer Mettle: update yours".into(),
            None if member.sheet.is_none() => "only watches".into(),
            None if is_up_to_date.get() => "up to date".into(),
            None => {
                let heard = last_heard(member.heard_at, today);
                join(member.on_its_way.iter().chain([&heard]), " · ")
            }
        }
    };
    let remove = move || {
        let MemberStatus { key, name, sheet, .. } = member.get();
        let warning = if sheet.is_some() {
            "Nothing more passes between you and their phone. They keep their sheet, and you keep a copy."
        } else {
            "They see nothing more of the campaign."
        };
        confirm(session.dialogs(), format!("Remove {name}?"), warning, "Remove", move || {
            let removed =
                store.change(|library| hosting::remove(library, &session.id.read_value(), key));
            if let Err(refusal) = removed {
                session.messages().say(refusal);
            }
        });
    };
    view! {
        <li class="card combatant" class:up-to-date=move || is_up_to_date.get()>
            <Portrait emblem />
            <span class="who">
                <Label class="name" verbatim=true text=name />
                <Label class="hint" text=standing />
            </span>
            <Glyph icon=move || if is_up_to_date.get() { Icon::Check } else { Icon::Phone } />
            <Button
                class="outline"
                label="Remove"
                aria_label=move || format!("Remove {}", name())
                on_press=remove
            />
        </li>
    }
}
