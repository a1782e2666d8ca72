//! The foes that are kept outside any encounter. Each is a character's document with a mark.

use std::rc::Rc;

use super::SaveRefusal;
use super::format::Document;
use super::library::Library;
use crate::encounter::Seat;
use crate::games::{Character, Game};
use crate::history::{Command, CommandRefusal, Content, Stamp};
use crate::id::{DocumentId, IdSource};
use crate::search::Query;
use crate::text::{name_key, same_name, unnumbered};

/// One foe of the bestiary.
#[derive(Debug, Clone, PartialEq)]
pub struct Foe {
    /// `None` for one that comes with Mettle, and is not stored.
    pub id: Option<DocumentId>,
    /// In full health, whatever its own sheet says, since that is how it is seated.
    pub character: Character,
}

impl Foe {
    /// Whether its name, attacks, abilities and notes between them have every word of the query.
    pub fn matches(&self, query: &Query) -> bool {
        let profile = self.character.profile();
        let attacks = self.character.attacks();
        let abilities = profile.abilities.iter().map(|ability| &ability.name);
        let texts = attacks.iter().map(|(_, name)| name).chain(abilities);
        query.matches(texts.chain([&profile.name, &profile.notes]))
    }
}

/// What saving a seated foe does to the bestiary.
#[derive(Debug, Clone, PartialEq)]
pub enum SaveFoe {
    Update { id: DocumentId, name: String },
    Add { name: String },
}

/// The id of the foe that is added from a seat, by which a later save finds it again.
fn id_for_seat(encounter: &DocumentId, seat: &Seat) -> DocumentId {
    let encounter: String = encounter.as_str().chars().take(24).collect();
    format!("{encounter}s{}", seat.id).as_str().into()
}

fn own_foes(library: &Library, game: Game) -> impl Iterator<Item = (&DocumentId, &Character)> {
    let records = library.documents().map(|document| &document.record);
    let kept = records.filter(|record| record.deleted.is_none());
    let foes = kept.filter_map(|record| Some((&record.id, record.content.foe()?)));
    foes.filter(move |(_, foe)| foe.game() == game)
}

/// The GM's own foe of this name, if there is one.
pub fn foe_named<'a>(library: &'a Library, game: Game, name: &str) -> Option<&'a DocumentId> {
    own_foes(library, game).find(|(_, foe)| same_name(foe.name(), name)).map(|(id, _)| id)
}

/// The GM's own foes by name, and then those of Mettle's whose names the GM has not taken.
pub fn foes(library: &Library, game: Game) -> Vec<Foe> {
    let own = |(id, foe): (&DocumentId, &Character)| Foe {
        id: Some(id.clone()),
        character: foe.healed(),
    };
    let mut foes: Vec<Foe> = own_foes(library, game).map(own).collect();
    foes.sort_by_cached_key(|foe| name_key(foe.character.name()));
    for character in game.stock_foes() {
        if foe_named(library, game, character.name()).is_none() {
            foes.push(Foe { id: None, character: character.with_bestiary_mark(true) });
        }
    }
    foes
}

fn own_foe<'a>(library: &'a Library, id: &DocumentId) -> Option<&'a Character> {
    library.get(id).filter(|document| document.record.deleted.is_none())?.record.content.foe()
}

/// The ways in which the foe in a seat can be saved. The likelier is first.
pub fn ways_to_save(library: &Library, encounter: &DocumentId, seat: &Seat) -> Vec<SaveFoe> {
    let Some(foe) = seat.foe() else { return Vec::new() };
    let update = |id: &DocumentId| {
        Some(SaveFoe::Update { id: id.clone(), name: own_foe(library, id)?.name().into() })
    };
    if let Some(added_before) = update(&id_for_seat(encounter, seat)) {
        return vec![added_before];
    }
    let add = SaveFoe::Add { name: unnumbered(foe.name()).into() };
    seat.source.as_ref().and_then(update).into_iter().chain([add]).collect()
}

/// Keeps the foe in a seat, with all its edits and nothing of the fight.
pub fn save_foe(
    library: &mut Library,
    encounter: &DocumentId,
    seat: &Seat,
    way: &SaveFoe,
    stamp: &Stamp,
) -> Result<(), SaveRefusal> {
    let foe = seat.fresh_foe().ok_or(CommandRefusal::NotHere)?.with_bestiary_mark(true);
    match way {
        SaveFoe::Add { name } => {
            let stamp = Stamp { id: id_for_seat(encounter, seat).to_string(), ..stamp.clone() };
            library.create(Content::Character(foe.named(name)), &stamp);
            Ok(())
        }
        SaveFoe::Update { id, name } => {
            // The number that it got as it was seated is no change of name.
            let foe = if unnumbered(foe.name()) == name { foe.named(name) } else { foe };
            library.perform(id, &Command::SaveToBestiary(foe), None, stamp)
        }
    }
}

/// Moves the foes that encounters of format 1 remember into the bestiary, each once.
pub fn gather_remembered_foes(library: &mut Library) {
    library.load_rest();
    let remembers = |document: &&Rc<Document>| {
        let encounter = document.record.content.encounter();
        encounter.is_some_and(|encounter| !encounter.remembered.is_empty())
    };
    if library.documents().any(|document| remembers(&document)) {
        library.sync_all();
    }
    let documents: Vec<Rc<Document>> = library.documents().filter(remembers).cloned().collect();
    for mut document in documents {
        let Document { record, played_at, .. } = Rc::make_mut(&mut document);
        let Content::Encounter(encounter) = &mut record.content else { continue };
        for foe in std::mem::take(&mut encounter.remembered) {
            // Another foe of the same name gets the encounter's too, to tell the two apart.
            let foe = foe.with_bestiary_mark(true);
            let apart = foe.renamed(&format!("({})", encounter.name));
            if own_foes(library, foe.game()).all(|(_, known)| *known != foe && *known != apart) {
                let is_taken = foe_named(library, foe.game(), foe.name()).is_some();
                let stamp = Stamp {
                    id: format!("{}f", record.id),
                    ids: IdSource::default(),
                    at: *played_at,
                };
                library.create(Content::Character(if is_taken { apart } else { foe }), &stamp);
            }
        }
        // The encounter forgets them only once they are safe elsewhere.
        if library.save_error().is_none() {
            library.stage(document);
            library.save();
        }
    }
}
