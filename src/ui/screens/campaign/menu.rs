//! The rarer things to do with a campaign, and its fields.

use leptos::prelude::*;

use crate::campaign::{Action, Subject};
use crate::history::Command;
use crate::id::FieldId;
use crate::route::Screen;
use crate::ui::common::{Fields, ManageButtons, MoveChoices, Moving};
use crate::ui::components::{Button, Icon, LinkButton};
use crate::ui::play::Log;
use crate::ui::state::{Session, use_session};

#[component]
pub fn CampaignFields(subject: Subject, #[prop(optional)] focus: Option<FieldId>) -> impl IntoView {
    let session = use_session();
    let on_edit = Callback::new(move |(edit, edit_group)| {
        session.try_edit(&Command::Campaign(Action::Edit(subject, edit)), Some(edit_group))
    });
    let fields = move || session.campaign(|campaign| campaign.fields(subject));
    view! { <Fields fields on_edit select_all=true focus /> }
}

pub fn open_menu(session: Session) {
    let open_log = move || session.dialogs().open("What has happened", || view! { <Log /> });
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
