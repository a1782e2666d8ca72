//! Adding foes to a bestiary that may have their names already.

use super::SaveRefusal;
use super::bestiary::{Foe, foe_named};
use super::library::Library;
use crate::games::Character;
use crate::history::{Command, Content, Stamp};
use crate::id::DocumentId;
use crate::stat_block::is_same_foe;
use crate::text::same_name;

/// Who in the bestiary has a new foe's name.
#[derive(Debug, Clone, PartialEq)]
pub enum Namesake {
    Nobody,
    /// One of Mettle's, whose place in the list the new foe takes.
    Stock,
    /// One of the GM's that is the same in every way, and serves in place of the new one.
    Same(Foe),
    /// One of the GM's that differs. To keep both, the new foe gets the `free_name`.
    Different {
        id: DocumentId,
        free_name: String,
    },
}

fn stored(library: &Library, id: &DocumentId) -> Option<Foe> {
    let character = library.get(id)?.record.content.foe()?.healed();
    Some(Foe { id: Some(id.clone()), character })
}

/// What adding this foe would meet.
pub fn namesake(library: &Library, foe: &Character) -> Namesake {
    let game = foe.game();
    let Some(id) = foe_named(library, game, foe.name()) else {
        let is_named = |stock: &Character| same_name(stock.name(), foe.name());
        return if game.stock_foes().iter().any(is_named) {
            Namesake::Stock
        } else {
            Namesake::Nobody
        };
    };
    // An earlier paste of the same block may have been given a number.
    let (mut holder, mut twin) = (id, foe.clone());
    for number in 2.. {
        if let Some(same) = stored(library, holder).filter(|own| is_same_foe(&own.character, &twin))
        {
            return Namesake::Same(same);
        }
        twin = foe.renamed(&format!("({number})"));
        match foe_named(library, game, twin.name()) {
            Some(next) if next != holder => holder = next,
            _ => break,
        }
    }
    Namesake::Different { id: id.clone(), free_name: twin.name().into() }
}

/// Stores a foe, and returns it as the bestiary has it. Another of its name is kept, unless this
/// one `replaces` it, which is a step that its sheet can undo.
pub fn add_foe(
    library: &mut Library,
    foe: &Character,
    replaces: bool,
    stamp: &Stamp,
) -> Result<Foe, SaveRefusal> {
    let mut character = foe.with_bestiary_mark(true);
    match namesake(library, foe) {
        Namesake::Same(same) => return Ok(same),
        Namesake::Different { id, .. } if replaces => {
            let old = stored(library, &id);
            character
                .set_portrait(old.and_then(|old| old.character.profile().look.portrait.clone()));
            library.perform(
                &id,
                &Command::Replace(Content::Character(character.clone())),
                None,
                stamp,
            )?;
            return Ok(Foe { id: Some(id), character });
        }
        Namesake::Different { free_name, .. } => character = character.named(&free_name),
        Namesake::Nobody | Namesake::Stock => {}
    }
    let id = library.create(Content::Character(character.clone()), stamp);
    Ok(Foe { id: Some(id), character })
}
