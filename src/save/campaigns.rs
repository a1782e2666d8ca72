//! What a campaign needs of other documents: its scenes' foes, its party, and an encounter to take in.

use std::rc::Rc;

use super::SaveRefusal;
use super::bestiary::{foe_named, gather_remembered_foes};
use super::library::Library;
use crate::campaign::{self, Action, Campaign, CampaignRefusal, Scene, SceneFoe};
use crate::encounter::{self, Side};
use crate::games::{Character, Game};
use crate::history::{self, Archive, Command, CommandRefusal, Content, Stamp};
use crate::id::{DocumentId, SceneId};
use crate::list::find;
use crate::text::{same_name, unnumbered};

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
        let id = library.create(
            Content::Character(character.clone()),
            &Stamp { id: format!("{}p", stamp.id), ..stamp.clone() },
        );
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

/// Where the bestiary has this very foe, if it does. `Some(None)` is one of Mettle's own.
fn listed_as(library: &Library, foe: &Character) -> Option<Option<DocumentId>> {
    let mut listed = super::bestiary::foes(library, foe.game()).into_iter();
    listed.find(|listed| listed.character == *foe).map(|listed| listed.id)
}

/// An encounter's foes as a scene has them, and those that the bestiary must first be given.
fn foes_for_scene(
    library: &Library,
    encounter: &encounter::Encounter,
    stamp: &Stamp,
) -> (Vec<SceneFoe>, Vec<(DocumentId, Character)>) {
    let (mut rows, mut new) = (Vec::new(), Vec::<(Character, DocumentId, Character)>::new());
    for seat in encounter.seats.iter().filter(|seat| seat.side != Side::Party) {
        let Some(fresh) = seat.fresh_foe() else { continue };
        let foe = fresh.named(unnumbered(fresh.name())).with_bestiary_mark(true);
        let known = new
            .iter()
            .find(|(was, ..)| *was == foe)
            .map(|(_, id, kept)| (Some(id.clone()), kept.clone()));
        let (source, kept) =
            known.or_else(|| Some((listed_as(library, &foe)?, foe.clone()))).unwrap_or_else(|| {
                // Another foe of the same name gets the encounter's too, to tell the two apart.
                let is_named = |other: &Character| same_name(other.name(), foe.name());
                let is_taken = foe_named(library, foe.game(), foe.name()).is_some()
                    || foe.game().stock_foes().iter().any(is_named)
                    || new.iter().any(|(was, ..)| is_named(was));
                let kept = if is_taken {
                    foe.renamed(&format!("({})", encounter.name))
                } else {
                    foe.clone()
                };
                let id = library.free_id(&format!("{}f{}", stamp.id, new.len()));
                new.push((foe.clone(), id.clone(), kept.clone()));
                (Some(id), kept)
            });
        let secrets = seat.secrets.clone();
        rows.push(SceneFoe { side: seat.side, secrets, ..SceneFoe::new(source, kept.name(), 1) });
    }
    (rows, new.into_iter().map(|(_, id, kept)| (id, kept)).collect())
}

/// Makes a scene of a stored encounter, whose log joins the campaign's and which goes to the bin.
///
/// The `archives` are the older lines of the two logs: the campaign's, and then the encounter's.
pub fn move_in(
    library: &mut Library,
    id: &DocumentId,
    from: &DocumentId,
    archives: [&Archive; 2],
    stamp: &Stamp,
) -> Result<(), SaveRefusal> {
    library.sync_all();
    gather_remembered_foes(library);
    let theirs = library.get(from).ok_or(CommandRefusal::Deleted)?.with_archive(archives[1]);
    let Content::Encounter(encounter) = theirs.record.content else {
        return Err(CommandRefusal::NotHere.into());
    };
    let (foes, new) = foes_for_scene(library, &encounter, stamp);
    let command = Command::Campaign(Action::MoveIn { id: from.clone(), encounter, foes });
    // Tried first, so that a refusal leaves nothing behind.
    let mut records = library.records(id);
    records.extend(library.get(from).map(|document| &document.record));
    history::perform(&records, &command, stamp)?;
    for (id, foe) in new {
        library.create(Content::Character(foe), &Stamp { id: id.to_string(), ..stamp.clone() });
    }
    if let Some(mut ours) = library.get(id).cloned() {
        let history = &mut Rc::make_mut(&mut ours).record.history;
        history.restore_archived(archives[0]);
        history.merge_log(&theirs.record.history.log);
        library.stage(ours);
    }
    library.perform(id, &command, None, stamp)
}
