//! The bar that a sheet has while it is at a GM's table, or on its way to or from one.

mod joined;
mod nudge;
mod status;

use leptos::prelude::*;

use self::joined::JoinedBar;
pub use self::nudge::is_own_turn;
use self::status::{trouble, version_words};
use crate::live::{self, joining};
use crate::role::{Guest, Standing};
use crate::ui::common::Notices;
use crate::ui::components::{Button, Keyed, Label, LeakFreeMemo, Show, TapGuard};
use crate::ui::state::{Session, use_live, use_session, use_store};

#[component]
pub fn TableBar() -> impl IntoView {
    let session = use_session();
    let standing = LeakFreeMemo::new(move || session.guest(|guest| Some(guest.standing)));
    let (store, guard) = (use_store(), expect_context::<TapGuard>());
    let notices = LeakFreeMemo::new(move || {
        store.read(|library| live::notices(library, &session.id.read_value()).len())
    });
    // These come and go on the GM's word, and move all that is under them.
    Effect::watch(
        move || (standing.get(), notices.get()),
        move |_, _, _| guard.cover_page(),
        false,
    );
    let tell = move |now: &Option<Standing>, _: Option<&_>, _| {
        session.messages().announce(now.map(|now| headline(session, now)).unwrap_or_default());
    };
    Effect::watch(move || standing.get(), tell, false);
    let bar = |standing| match standing {
        None => ().into_any(),
        Some(Standing::Joined) => view! { <JoinedBar /> }.into_any(),
        Some(standing) => view! { <NotSeated standing /> }.into_any(),
    };
    view! {
        <Keyed value=move || standing.get() children=bar />
        <Show when=move || standing.read().is_some()>
            <Notices id=session.id.get_value() />
        </Show>
    }
}

fn headline(session: Session, standing: Standing) -> String {
    let campaign = session.guest(|guest| guest.campaign.to_string());
    let name = session.character(|character| character.name().to_owned());
    match standing {
        Standing::Asking => format!("Waiting to be let in to {campaign}"),
        Standing::Joined => format!("{name} has joined {campaign}"),
        Standing::Declined => format!("The GM did not let {name} in to {campaign}"),
        Standing::Leaving => format!("{name} has left {campaign}"),
        Standing::Removed => format!("{name} is no longer at {campaign}"),
    }
}

/// The bar of a character who is not, or not yet, at the table.
#[component]
fn NotSeated(standing: Standing) -> impl IntoView {
    let (session, store, live) = (use_session(), use_store(), use_live());
    let problem = move || version_words(session).or_else(|| trouble(session, live));
    let note = move || match standing {
        Standing::Asking => {
            problem().unwrap_or("Your GM sees the same code, while Invite is open.".into())
        }
        Standing::Leaving => problem().unwrap_or("Telling the GM…".into()),
        Standing::Declined => "To ask again, open their link.".into(),
        Standing::Removed | Standing::Joined => {
            "The GM removed them, or stopped the table. This sheet is still yours.".into()
        }
    };
    let clear = move || {
        store.change(|library| joining::leave(library, &session.place()));
        session.messages().restore_focus();
    };
    let is_asking = standing == Standing::Asking;
    view! {
        <section class="table-bar not-seated" aria-label="Table">
            <div class="words">
                <Label class="headline" text=move || headline(session, standing) />
                {is_asking
                    .then(|| {
                        view! {
                            <Label
                                class="big code"
                                verbatim=true
                                text=move || session.guest(Guest::code)
                            />
                        }
                    })}
                <Label class="note" text=note />
            </div>
            <Show when=standing != Standing::Leaving>
                <Button
                    class="outline"
                    label=if is_asking { "Stop waiting" } else { "Dismiss" }
                    on_press=clear
                />
            </Show>
        </section>
    }
}
