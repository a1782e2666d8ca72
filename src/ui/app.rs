//! The root component: it provides the state, and picks the screen.

use leptos::prelude::*;

use super::banners::Banners;
use super::components::{Keyed, Show, TapCover, TapGuard};
use super::route::Route;
use super::screens::{
    BestiaryScreen, BlankScreen, CampaignScreen, CreationScreen, DevicesScreen, DroppedFile,
    EncounterScreen, GoneScreen, HomeScreen, ImportScreen, InviteScreen, JoinScreen,
    NoEncounterScreen, PlayersViewScreen, RulesScreen, SettingsScreen, SheetScreen, WatchScreen,
};
use super::state::{
    Backups, Dialogs, FolderBackups, Forecasts, InvalidFields, Live, Messages, OpenInvitation,
    Settings, Store, Today, Victories, Viewport, use_dialogs,
};
use crate::browser::page;
use crate::games::Game;
use crate::route::Screen;

#[component]
pub fn App() -> impl IntoView {
    let (messages, store) = (Messages::new(), Store::open());
    let dialogs = Dialogs::new(messages);
    let route = Route::follow(dialogs, messages);
    provide_context(messages);
    provide_context(store);
    provide_context(dialogs);
    provide_context(route);
    let backups = Backups::new(store, messages);
    provide_context(backups);
    provide_context(FolderBackups::start(store, backups));
    let live = Live::start(store);
    provide_context(live);
    Effect::new(move || route.screen.read().id().into_iter().for_each(|id| live.note_in_use(id)));
    provide_context(Forecasts::new());
    provide_context(Today::watch());
    provide_context(Victories::default());
    provide_context(Settings::load());
    provide_context(OpenInvitation::load());
    provide_context(Viewport::watch());
    provide_context(DroppedFile::watch(route));
    TapGuard::provide();

    let screen_and_game = move || {
        let screen = route.screen.get();
        store.load_for(&screen);
        let game = game_at(&screen, store);
        (screen, game)
    };
    view! {
        <Show when=move || !route.is_players_view()>
            <Banners />
        </Show>
        <Keyed value=screen_and_game children=|(screen, game)| screen_view(screen, game) />
        <TapCover />
    }
}

/// The game of the sheet, encounter, campaign or bestiary at this address, if there is one there.
fn game_at(screen: &Screen, store: Store) -> Option<Game> {
    if let Screen::Bestiary(game) = screen {
        return Some(*game);
    }
    store.read(|library| {
        let record = &library.get(screen.id()?)?.record;
        let is_there = match screen {
            Screen::Sheet { id, seat: Some(seat) } => {
                library.encounter_state(id)?.character(*seat).is_some()
            }
            Screen::Sheet { seat: None, .. } => record.content.character().is_some(),
            Screen::Campaign(_) | Screen::Invite { .. } => record.content.campaign().is_some(),
            _ => record.content.encounter().is_some(),
        };
        (is_there && record.deleted.is_none()).then(|| record.content.game())
    })
}

fn screen_view(screen: Screen, game: Option<Game>) -> AnyView {
    // A dialog may need the context of the screen that opened it.
    use_dialogs().close();
    provide_context(InvalidFields::for_screen());
    page::set_root_attribute("data-game", game.map_or("", Game::name));
    match (screen, game) {
        (Screen::Characters, _) => view! { <HomeScreen /> }.into_any(),
        (Screen::New, _) => view! { <CreationScreen /> }.into_any(),
        (Screen::NewForTable, _) => view! { <CreationScreen is_for_table=true /> }.into_any(),
        (Screen::Join(code), _) => view! { <JoinScreen code /> }.into_any(),
        (Screen::Blank(game), _) => view! { <BlankScreen game /> }.into_any(),
        (Screen::Bestiary(game), _) => view! { <BestiaryScreen game /> }.into_any(),
        (Screen::Settings, _) => view! { <SettingsScreen /> }.into_any(),
        (Screen::Devices(code), _) => view! { <DevicesScreen code /> }.into_any(),
        (Screen::Import, _) => view! { <ImportScreen /> }.into_any(),
        (Screen::Share(code), _) => view! { <ImportScreen code /> }.into_any(),
        (Screen::Rules(book), _) => view! { <RulesScreen book /> }.into_any(),
        (Screen::Sheet { id, seat }, Some(game)) => {
            view! { <SheetScreen id seat game /> }.into_any()
        }
        (Screen::Encounter(id), Some(game)) => view! { <EncounterScreen id game /> }.into_any(),
        (Screen::Campaign(id), Some(game)) => view! { <CampaignScreen id game /> }.into_any(),
        (Screen::Invite { id, is_from_fight }, Some(game)) => {
            view! { <InviteScreen id game is_from_fight /> }.into_any()
        }
        (Screen::Watch, _) => view! { <WatchScreen /> }.into_any(),
        (Screen::PlayersView(id), Some(game)) => view! { <PlayersViewScreen id game /> }.into_any(),
        (Screen::PlayersView(_), None) => view! { <NoEncounterScreen /> }.into_any(),
        (
            Screen::Sheet { id, .. }
            | Screen::Encounter(id)
            | Screen::Campaign(id)
            | Screen::Invite { id, .. },
            None,
        ) => view! { <GoneScreen id /> }.into_any(),
    }
}
