//! What an onlooker sees: the players' view of a campaign that is run on another device.

use leptos::prelude::*;

use crate::browser::history::{self, Navigation};
use crate::live::{Place, joining};
use crate::role::{Guest, Outdated, Standing};
use crate::route::Screen;
use crate::ui::common::{ConnectionLine, Frame, PlayersView, confirm};
use crate::ui::components::{Button, Keyed, Label, LeakFreeMemo, LinkButton, Paragraph, Show};
use crate::ui::state::{Settings, Store, use_dialogs, use_live, use_store};

#[derive(Clone, PartialEq)]
enum Stage {
    NotWatching,
    /// With the short code.
    Asking(String),
    /// Nothing more will come, for this reason.
    Ended(&'static str),
    /// It is let in, and has nothing to show yet, for this reason.
    Waiting(&'static str),
    Watching,
}

impl Stage {
    fn of(guest: &Guest) -> Self {
        match (&guest.standing, guest.version) {
            (Standing::Leaving, _) => Self::NotWatching,
            (Standing::Declined, _) => Self::Ended("The GM did not let this screen in."),
            (Standing::Removed, _) => Self::Ended("The GM has removed this screen."),
            (_, Some(Outdated::Ours)) => {
                Self::Waiting("The GM has a newer Mettle. Update it here, from the home screen.")
            }
            (_, Some(Outdated::Theirs)) => Self::Waiting("The GM must update Mettle."),
            (Standing::Asking, None) => Self::Asking(guest.code()),
            (Standing::Joined, None) if guest.awaits_view() => {
                Self::Waiting("This screen is let in. The players' view is on its way.")
            }
            (Standing::Joined, None) => Self::Watching,
        }
    }
}

fn read_guest<T>(store: Store, read: impl FnOnce(&Guest) -> T) -> Option<T> {
    store.read(|library| joining::guest(library, &Place::Onlooker).map(read))
}

#[component]
pub fn WatchScreen() -> impl IntoView {
    let (store, live, dialogs) = (use_store(), use_live(), use_dialogs());
    let stage =
        LeakFreeMemo::new(move || read_guest(store, Stage::of).unwrap_or(Stage::NotWatching));
    let campaign =
        move || read_guest(store, |guest| guest.campaign.to_string()).unwrap_or_default();
    let is_connected = move || !matches!(*stage.read(), Stage::NotWatching | Stage::Ended(_));
    let view = move || {
        let view = read_guest(store, |guest| Some(live.with_portraits(&guest.view.as_ref()?.view)));
        view.flatten().unwrap_or_default()
    };
    let leave = move || {
        store.change(|library| joining::leave(library, &Place::Onlooker));
        history::go(&Screen::Characters.href(), Navigation::Replace);
    };
    let ask_to_leave = move || {
        let warning = "To watch again, this screen will need the link, and to be let in.";
        match stage.get() {
            Stage::Asking(_) => leave(),
            _ => confirm(dialogs, format!("Leave {}?", campaign()), warning, "Leave", leave),
        }
    };
    let shown = move |stage| match stage {
        Stage::Watching => view! { <PlayersView view /> }.into_any(),
        Stage::NotWatching => view! {
            <Message title="This screen is not watching a campaign">
                <p>"To watch one, open its GM's invitation here."</p>
                <LinkButton class="primary" label="Home" href=Screen::Characters.href() />
            </Message>
        }
        .into_any(),
        Stage::Asking(code) => view! {
            <Message title=move || format!("Asking to watch {}", campaign())>
                <Label class="big" verbatim=true text=code />
                <p>"The GM sees this code under Invite players, and lets you in there."</p>
            </Message>
        }
        .into_any(),
        Stage::Waiting(text) => view! {
            <Message title=campaign>
                <Paragraph text />
            </Message>
        }
        .into_any(),
        Stage::Ended(text) => view! {
            <Message title=campaign>
                <Paragraph text />
                <Button class="primary" label="Done" on_press=leave />
            </Message>
        }
        .into_any(),
    };
    view! {
        <Frame title="Players' view" class="watch">
            <Keyed value=move || stage.get() children=shown />
            <Show when=is_connected>
                <KeepAwake />
                <div class="watching">
                    <ConnectionLine place=Place::Onlooker />
                    <LinkButton class="quiet" label="Home" href=Screen::Characters.href() />
                    <Button class="quiet" label="Leave" on_press=ask_to_leave />
                </div>
            </Show>
        </Frame>
    }
}

#[component]
fn Message(#[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <div class="watch-message">
            <h1>
                <Label text=title />
            </h1>
            {children()}
        </div>
    }
}

/// Nobody touches a television.
#[component]
fn KeepAwake() -> impl IntoView {
    expect_context::<Settings>().keep_awake_while_shown();
}
