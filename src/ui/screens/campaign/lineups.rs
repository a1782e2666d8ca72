//! What the forecast of a scene starts from.

use crate::campaign::Lineup;
use crate::encounter::forecast::{NoForecast, Setup};
use crate::id::SceneId;
use crate::list::find;
use crate::save::campaigns::{load_away, load_foes, sheet_of, sheets_away};
use crate::ui::state::{Session, Store};

/// The scene's foes, as the bestiary has them now.
pub fn lineup_of(session: Session, store: Store, id: SceneId) -> Lineup {
    let Some(scene) = session.campaign(|campaign| find(&campaign.scenes, id).cloned()) else {
        return Lineup::default();
    };
    store.load_with(|library| load_foes(library, &scene));
    store.read(|library| Lineup::of(&scene, |foe| sheet_of(library, session.game, foe)))
}

/// These scenes in a row, from the party as it is now.
pub fn setup_of(session: Session, store: Store, scenes: &[Lineup]) -> Result<Setup, NoForecast> {
    let away = session.campaign(|campaign| campaign.away.clone());
    store.load_with(|library| load_away(library, &away));
    let sheets = store.read(|library| sheets_away(library, session.game, &away));
    let setup = session.encounter(|state| {
        session.campaign(|campaign| Some(campaign.forecast(state, sheets, scenes)))
    });
    setup.unwrap_or(Err(NoForecast::NoParty))
}
