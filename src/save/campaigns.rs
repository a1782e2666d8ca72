//! What a campaign needs of other documents: its scenes' foes, and its party.

use super::SaveRefusal;
use super::bestiary::foe_named;
use super::library::Library;
use crate::campaign::{self, Action, Campaign, CampaignRefusal, Scene, SceneFoe};
use crate::encounter::{self, Seat};
use crate::games::{Character, Game};
use crate::history::{Command, CommandRefusal, Content, Stamp};
use crate::id::{DocumentId, SceneId};
use crate::list::find;
use crate::text::same_name;

/// The foe as the bestiary has it now, in the bin or not. `None` if it has been erased.
///
/// One of Mettle's own gives way to the GM's of the same name, as it does in the bestiary.
pub fn sheet_of(library: &Library, game: Game, foe: &SceneFoe) -> Option<Character> {
    let stored = |id: &DocumentId| {
        library.get(id)?.record.content.foe().filter(|sheet| sheet.game() == game)
    };
    let own = foe.source.as_ref().and_then(stored);
    let own = own.or_else(|| stored(foe_named(library, game, &foe.name)?));
    let stock = || game.stock_foes().into_iter().find(|stock| same_name(stock.name(), &foe.name));
    own.map(Character::healed).or_else(stock)
}

/// Reads the documents of a scene's foes, unless they have been read already.
pub fn load_foes(library: &mut Library, scene: &Scene) {
    for id in scene.foes.iter().filter_map(|foe| foe.source.as_ref()) {
        library.load(id);
    }
}

/// Reads the documents of the members who are out of the running scene, unless they have been read.
pub fn load_away(library: &mut Library, away: &[Seat]) {
    for id in away.iter().filter_map(Seat::saved_id) {
        library.load(id);
    }
}

/// The sheets of those members, but for any who has been deleted.
pub fn sheets_away(library: &Library, game: Game, away: &[Seat]) -> Vec<(DocumentId, Character)> {
    let sheet = |id| library.get(id)?.record.as_member(game);
    away.iter().filter_map(Seat::saved_id).filter_map(sheet).collect()
}

fn campaign_at(library: &Library, id: &DocumentId) -> Result<Campaign, SaveRefusal> {
    let campaign = library.get(id).and_then(|document| document.record.content.campaign());
    Ok(campaign.cloned().ok_or(CommandRefusal::NotHere)?)
}

/// The action that runs a scene, with its foes as the bestiary has them.
pub fn run_action(library: &Library, game: Game, scene: &Scene) -> Result<Action, CampaignRefusal> {
    let sheet = |foe: &SceneFoe| {
        sheet_of(library, game, foe).ok_or_else(|| CampaignRefusal::NoSuchFoe(foe.name.clone()))
    };
    Ok(Action::Run(scene.id, scene.foes.iter().map(sheet).collect::<Result<_, _>>()?))
}

/// The command that runs a scene of the stored campaign that has this id.
pub fn run_command(
    library: &mut Library,
    id: &DocumentId,
    scene: SceneId,
) -> Result<Command, SaveRefusal> {
    let campaign = campaign_at(library, id)?;
    let action = find(&campaign.scenes, scene).ok_or(CampaignRefusal::Gone).and_then(|scene| {
        load_foes(library, scene);
        // Only a look at every document shows whether the GM has a foe of a name.
        if scene
            .foes
            .iter()
            .any(|foe| foe.source.as_ref().is_none_or(|id| library.get(id).is_none()))
        {
            library.load_rest();
        }
        run_action(library, campaign.encounter.game, scene)
    });
    Ok(Command::Campaign(action.map_err(CommandRefusal::Campaign)?))
}

/// Stores the game's ready-made campaign and its party, with the first scene running.
pub fn create_ready_made(
    library: &mut Library,
    game: Game,
    stamp: &Stamp,
) -> Result<DocumentId, SaveRefusal> {
    let mut campaign = campaign::ready_made(game);
    for character in game.ready_made_party() {
        let id = library.create(Content::Character(character.clone()), &stamp.with_suffix("p"));
        let state = encounter::EncounterState {
            encounter: campaign.encounter,
            saved_characters: Vec::new(),
        };
        let seated = state.apply(&encounter::Action::SeatSaved { id, character });
        campaign.encounter = seated.map_err(CommandRefusal::Encounter)?.0.encounter;
    }
    let first = campaign.scenes.first().map(|scene| scene.id).unwrap_or_default();
    let id = library.create(Content::Campaign(campaign.into()), stamp);
    let run = run_command(library, &id, first)?;
    library.perform(&id, &run, None, stamp)?;
    Ok(id)
}
