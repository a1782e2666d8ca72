//! The foes that are kept outside any encounter. Each is a character's document with a mark.

use std::rc::Rc;

use super::{Document, Library, Refusal};
use crate::games::{Character, Game};
use crate::play::{Command, Content, DocumentId, Stamp};
use crate::rules::{folded, same_name, unnumbered};
use crate::search::Query;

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

impl Library {
    fn own_foes(&self, game: Game) -> impl Iterator<Item = (&DocumentId, &Character)> {
        let records = self.documents().map(|document| &document.record);
        let kept = records.filter(|record| record.deleted.is_none());
        let foes = kept.filter_map(|record| Some((&record.id, record.content.foe()?)));
        foes.filter(move |(_, foe)| foe.game() == game)
    }

    /// The GM's own foe of this name, if there is one.
    pub fn foe_named(&self, game: Game, name: &str) -> Option<&DocumentId> {
        self.own_foes(game).find(|(_, foe)| same_name(foe.name(), name)).map(|(id, _)| id)
    }

    /// The GM's own foes by name, and then those of Mettle's whose names the GM has not taken.
    pub fn bestiary(&self, game: Game) -> Vec<Foe> {
        let mut foes: Vec<Foe> = Vec::new();
        for (id, character) in self.own_foes(game) {
            let name = folded(character.name());
            let place = foes.partition_point(|foe| folded(foe.character.name()) <= name);
            foes.insert(place, Foe { id: Some(id.clone()), character: character.healed() });
        }
        for character in game.stock_foes() {
            if self.foe_named(game, character.name()).is_none() {
                foes.push(Foe { id: None, character: character.with_bestiary_mark(true) });
            }
        }
        foes
    }

    /// The name that a seated foe has in the bestiary, or would have.
    pub fn name_in_bestiary<'a>(&self, seated: &'a Character) -> &'a str {
        let is_known = self.foe_named(seated.game(), seated.name()).is_some();
        if is_known { seated.name() } else { unnumbered(seated.name()) }
    }

    /// Keeps a seated foe, without its wounds, in the place of any that has its name.
    pub fn save_foe(&mut self, seated: &Character, stamp: &Stamp) -> Result<(), Refusal> {
        self.read_rest();
        let mut foe = seated.fresh().named(self.name_in_bestiary(seated)).with_bestiary_mark(true);
        if let Some(id) = self.foe_named(foe.game(), foe.name()).cloned() {
            if let Some(original) = self.get(&id).and_then(|kept| kept.record.content.foe()) {
                foe.restock_from(original);
            }
            return self.perform(&id, &Command::SaveBack(foe), None, stamp);
        }
        self.create(Content::Character(foe), stamp);
        Ok(())
    }

    /// Moves the foes that encounters of format 1 remember into the bestiary, each once.
    pub fn gather_remembered_foes(&mut self) {
        self.read_rest();
        let remembers = |document: &&Rc<Document>| {
            document.record.content.table().is_some_and(|table| !table.remembered.is_empty())
        };
        if self.documents().any(|document| remembers(&document)) {
            self.sync_all();
        }
        let encounters: Vec<Rc<Document>> = self.documents().filter(remembers).cloned().collect();
        for mut encounter in encounters {
            let Document { record, saved, .. } = Rc::make_mut(&mut encounter);
            let Content::Table(table) = &mut record.content else { continue };
            for foe in std::mem::take(&mut table.remembered) {
                // Saving back goes by name, so another foe of the same name gets the encounter's too.
                let foe = foe.with_bestiary_mark(true);
                let apart = foe.renamed(&format!("({})", table.name));
                if self.own_foes(foe.game()).all(|(_, known)| *known != foe && *known != apart) {
                    let is_taken = self.foe_named(foe.game(), foe.name()).is_some();
                    let stamp = Stamp { id: format!("{}f", record.id), at: *saved };
                    self.create(Content::Character(if is_taken { apart } else { foe }), &stamp);
                }
            }
            // The encounter forgets them only once they are safe elsewhere.
            if self.fault().is_none() {
                self.hold(encounter);
                self.flush();
            }
        }
    }
}
