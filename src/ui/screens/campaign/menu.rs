//! The rarer things to do with a campaign.

use leptos::prelude::*;

use crate::campaign::Subject;
use crate::route::Screen;
use crate::ui::common::{ManageButtons, MoveChoices, Moving};
use crate::ui::components::{Button, Icon, LinkButton};
use crate::ui::play::{CampaignFields, DeedLog};
use crate::ui::state::Session;

pub fn open_menu(session: Session) {
    let open_log = move || session.dialogs().open("What has happened", || view! { <DeedLog /> });
    let move_in = move || {
        session.dialogs().open("Move an encounter in", move || {
            view! { <MoveChoices moving=Moving::Into(session.id.get_value()) game=session.game /> }
        });
    };
    session.dialogs().open("Campaign", move || {
        let players = Screen::PlayersView(session.id.get_value()).href();
        view! {
            <CampaignFields subject=Subject::Campaign />
            <div class="row even">
                <Button class="outline" label="Log" on_press=open_log />
                <LinkButton
                    class="outline"
                    icon=Icon::Eye
                    label="Players' view"
                    href=players
                    window="players"
                />
            </div>
            <Button class="outline" label="Move an encounter in" on_press=move_in />
            <ManageButtons id=session.id.get_value() />
        }
    });
}
