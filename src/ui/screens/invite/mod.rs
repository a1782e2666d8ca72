//! Inviting players to a campaign: its link, those who ask, and those who have joined.

mod members;
mod requests;

use leptos::prelude::*;

use self::members::Members;
use self::requests::Requests;
use crate::browser::history::{self, Navigation};
use crate::games::Game;
use crate::id::DocumentId;
use crate::live::{Invitation, Place, hosting};
use crate::route::Screen;
use crate::ui::common::{
    ABOUT_RELAYS, BackLink, Frame, LinkToHandOver, RelaySummary, StartWithRelays, confirm,
};
use crate::ui::components::{Button, LeakFreeMemo, Paragraph, Scroller, Show, ShowLet};
use crate::ui::state::{Session, use_live, use_session, use_store};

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
                                <LinkToHandOver noun="link" link />
                            </ShowLet>
                        </div>
                        <div class="stack">
                            <Requests />
                            <Members />
                            <RelaySummary place=Place::Document(session.id.get_value()) />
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

/// For a campaign that has no invitation: the site suggests no relay, or the GM has not asked.
#[component]
fn Start() -> impl IntoView {
    let session = use_session();
    view! {
        <p class="lead">
            "Players who join keep their sheets on their own phones. Your hits land there, and theirs land here."
        </p>
        <StartWithRelays
            label="Make an invitation"
            start=Callback::new(move |relays| session.start_hosting(relays))
        />
        <p class="hint">{ABOUT_RELAYS}</p>
    }
}
