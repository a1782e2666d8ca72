//! Inviting players to a campaign: its link, those who ask, and those who have joined.

mod members;
mod relays;
mod requests;

use leptos::prelude::*;
use leptos::task::spawn_local;

use self::members::Members;
use self::relays::{ABOUT_RELAYS, RelayField, RelaySummary};
use self::requests::Requests;
use crate::browser::history::{self, Navigation};
use crate::browser::relays::default_relays;
use crate::browser::share_sheet::{self, ShareResult};
use crate::games::Game;
use crate::id::DocumentId;
use crate::live::{Invitation, hosting};
use crate::nostr::RelayUrl;
use crate::route::Screen;
use crate::ui::common::{BackLink, CopyButton, Frame, LinkAsQr, confirm};
use crate::ui::components::{
    Button, LeakFreeMemo, LeakFreeSignal, Paragraph, Scroller, Show, ShowLet, TextInput,
};
use crate::ui::state::{Session, use_live, use_messages, use_session, use_store};

#[component]
pub fn InviteScreen(id: DocumentId, game: Game, is_from_fight: bool) -> impl IntoView {
    let (session, store) = (Session::provide(id.clone(), None, game), use_store());
    use_live().read_requests(id.clone());
    let back_to = if is_from_fight { Screen::Encounter(id) } else { Screen::Campaign(id) };
    let link = LeakFreeMemo::new(move || {
        let invitation =
            store.read(|library| hosting::invitation(library, &session.id.read_value()));
        invitation.as_ref().filter(|_| session.is_hosted()).map(link_of)
    });
    let way_back = StoredValue::new(back_to.href());
    let stop = move || {
        let warning = "Everyone is removed, and the link stops working. You keep a copy of each sheet, and the players keep their own.";
        confirm(session.dialogs(), "Stop playing together?", warning, "Stop", move || match store
            .change(|library| hosting::stop(library, &session.id.read_value()))
        {
            Ok(()) => {
                session.messages().say_on_arrival("You no longer play together.".into());
                history::go(&way_back.read_value(), Navigation::Replace);
            }
            Err(refusal) => session.messages().say(refusal),
        });
    };
    view! {
        <Frame title="Invite players" class="plain invite">
            <header class="top">
                <BackLink to=back_to />
                <div class="title">
                    <h1>"Invite players"</h1>
                    <Paragraph
                        class="hint"
                        text=move || session.campaign(|campaign| campaign.name.to_string())
                    />
                </div>
            </header>
            <Scroller class="page" aria_label="Invitation">
                <Show when=move || link.read().is_some() fallback=|| view! { <Start /> }>
                    <div class="invitation">
                        <div class="stack">
                            <ShowLet some=move || link.get() let:link>
                                <Link link />
                            </ShowLet>
                        </div>
                        <div class="stack">
                            <Requests />
                            <Members />
                            <RelaySummary />
                            <p class="hint">{ABOUT_RELAYS}</p>
                            <Button class="outline" label="Stop playing together" on_press=stop />
                        </div>
                    </div>
                </Show>
            </Scroller>
        </Frame>
    }
}

fn link_of(invitation: &Invitation) -> String {
    format!("{}#/join/{}", history::address(), invitation.code())
}

#[component]
fn Link(link: String) -> impl IntoView {
    let (messages, shared) = (use_messages(), StoredValue::new(link.clone()));
    let share = move || {
        let link = shared.get_value();
        spawn_local(async move {
            if share_sheet::share_link(&link).await == ShareResult::Failed {
                messages.say("The link could not be shared. Copy it instead.");
            }
        });
    };
    view! {
        <LinkAsQr link=link.clone() />
        <TextInput aria_label="Link" value=link.clone() keyboard="none" select_all=true />
        <div class="row even">
            <CopyButton class="outline" noun="link" text=link />
            <Show when=share_sheet::takes_links()>
                <Button class="outline" label="Share" on_press=share />
            </Show>
        </div>
    }
}

/// For a campaign that has no invitation: the site suggests no relay, or the GM has not asked.
#[component]
fn Start() -> impl IntoView {
    let session = use_session();
    let (suggested, lack) = (LeakFreeSignal::new(Vec::new()), LeakFreeSignal::new(String::new()));
    spawn_local(async move {
        match default_relays().await {
            Ok(relays) if !relays.is_empty() => _ = suggested.try_set(relays),
            Ok(_) => _ = lack.try_set("This site suggests no relay.".into()),
            Err(error) => _ = lack.try_set(error.to_string()),
        }
    });
    let start = move || {
        if let Err(refusal) = session.start_hosting(suggested.get()) {
            session.messages().say(refusal);
        }
    };
    view! {
        <p class="lead">
            "Players who join keep their sheets on their own phones. Your hits land there, and theirs land here."
        </p>
        <Show when=move || !suggested.read().is_empty()>
            <Button class="primary" label="Make an invitation" on_press=start />
        </Show>
        <Show when=move || !lack.read().is_empty()>
            <Paragraph
                class="warning"
                text=move || format!("{} Enter the address of one to use.", lack.read())
            />
            <RelayField
                verb="Use it"
                on_add=Callback::new(move |relay: RelayUrl| session.start_hosting(vec![relay]))
            />
        </Show>
        <p class="hint">{ABOUT_RELAYS}</p>
    }
}
