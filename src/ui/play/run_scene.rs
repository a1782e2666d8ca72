//! The button that runs a scene.

use leptos::prelude::*;

use crate::browser::history::{self, Navigation};
use crate::id::SceneId;
use crate::route::Screen;
use crate::save::campaigns::run_command;
use crate::text::join;
use crate::ui::components::Button;
use crate::ui::state::{use_session, use_store};

/// It says what it would cut short, if another scene is being played.
#[component]
pub fn RunScene(
    #[prop(into)] scene: Signal<SceneId>,
    #[prop(into)] label: Signal<String>,
    #[prop(default = "primary grow")] class: &'static str,
    /// That screen says itself what moving on would skip.
    #[prop(optional)]
    is_after_fight: bool,
) -> impl IntoView {
    let (session, store) = (use_session(), use_store());
    let run = move || {
        let id = session.id.get_value();
        match store.load_with(|library| run_command(library, &id, scene.get())) {
            Ok(command) if session.dispatch_and_close(&command) => {
                history::go(&Screen::Encounter(id).href(), Navigation::Push);
            }
            Ok(_) => {}
            Err(refusal) => session.messages().say(refusal),
        }
    };
    let cut_short = move || {
        let ends =
            session.campaign(|campaign| Some(format!("ends {}", campaign.running_scene()?.name)));
        let skips = ends
            .as_ref()
            .and_then(|_| session.skipped_by_moving_on())
            .map(|parts| format!("skips {parts}"));
        join(ends.into_iter().chain(skips).filter(|_| !is_after_fight), ", and ")
    };
    view! { <Button class label note=cut_short on_press=run /> }
}
