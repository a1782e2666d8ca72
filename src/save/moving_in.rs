//! Moving a stored encounter into a campaign.

use std::rc::Rc;
use std::sync::Arc;

use super::SaveRefusal;
use super::bestiary::{self, Foe, gather_remembered_foes};
use super::library::Library;
use crate::campaign::{Action, SceneFoe};
use crate::encounter::{Encounter, Side};
use crate::games::Character;
use crate::history::{self, Archive, Command, CommandRefusal, Content, Line, Stamp};
use crate::id::DocumentId;
use crate::text::{same_name, unnumbered};

/// An encounter's foes as a scene has them, and those that the bestiary must first be given.
fn foes_for_scene(
    library: &Library,
    encounter: &Encounter,
    stamp: &Stamp,
) -> (Vec<SceneFoe>, Vec<(DocumentId, Character)>) {
    let mut listed = bestiary::foes(library, encounter.game);
    let (mut rows, mut new) = (Vec::new(), Vec::new());
    for seat in encounter.seats.iter().filter(|seat| seat.side != Side::Party) {
        let Some(fresh) = seat.fresh_foe() else { continue };
        let foe = fresh.named(unnumbered(fresh.name())).with_bestiary_mark(true);
        // Another foe of the same name gets the encounter's too, to tell the two apart.
        let apart = foe.renamed(&format!("({})", encounter.name));
        let known = listed.iter().find(|one| one.character == foe || one.character == apart);
        let Foe { id, character } = known.cloned().unwrap_or_else(|| {
            let is_taken = listed.iter().any(|one| same_name(one.character.name(), foe.name()));
            let id = library.free_id(&format!("{}f{}", stamp.id, new.len()));
            let character = if is_taken { apart } else { foe };
            new.push((id.clone(), character.clone()));
            let added = Foe { id: Some(id), character };
            listed.push(added.clone());
            added
        });
        let row = SceneFoe::new(id, character.name(), 1);
        rows.push(SceneFoe { side: seat.side, secrets: seat.secrets.clone(), ..row });
    }
    (rows, new)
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
        let marked =
            |line: &Arc<Line>| Line { from: Some(from.clone()), ..(**line).clone() }.into();
        history.merge_log(&theirs.record.history.log.iter().map(marked).collect::<Vec<_>>());
        library.stage(ours);
    }
    library.perform(id, &command, None, stamp)
}
