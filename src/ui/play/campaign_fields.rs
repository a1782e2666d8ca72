//! The fields of a campaign, or of one of its scenes.

use leptos::prelude::*;

use crate::campaign::{Action, Subject};
use crate::history::Command;
use crate::id::FieldId;
use crate::ui::common::Fields;
use crate::ui::state::use_session;

#[component]
pub fn CampaignFields(subject: Subject, #[prop(optional)] focus: Option<FieldId>) -> impl IntoView {
    let session = use_session();
    let on_edit = Callback::new(move |(edit, edit_group)| {
        session.try_edit(&Command::Campaign(Action::Edit(subject, edit)), Some(edit_group))
    });
    let fields = move || session.campaign(|campaign| campaign.fields(subject));
    view! { <Fields fields on_edit select_all=true focus /> }
}
