//! What an imported copy becomes as it replaces the player's own, whose writing it must not drop.

use super::differences;
use crate::encounter::{Occupant, Seat};
use crate::games::Character;
use crate::history::Content;
use crate::id::IdSource;
use crate::list::find;

/// Each sheet of `theirs` that is also in `mine`, beside that one.
fn sheets_in_both<'a>(
    mine: &'a Content,
    theirs: &'a mut Content,
) -> Vec<(&'a Character, &'a mut Character)> {
    if let Content::Character(theirs) = theirs {
        return Vec::from_iter(mine.character().zip(Some(theirs)));
    }
    let Some((mine, theirs)) = mine.encounter().zip(theirs.encounter_mut()) else {
        return Vec::new();
    };
    let in_both = |seat: &'a mut Seat| match &mut seat.occupant {
        Occupant::Foe(foe) => Some((find(&mine.seats, seat.id)?.foe()?, foe)),
        _ => None,
    };
    theirs.seats.iter_mut().filter_map(in_both).collect()
}

/// Their content with my writing. `None` if one journal cannot hold the entries of both.
pub(crate) fn replacement(mine: &Content, theirs: &Content, ids: IdSource) -> Option<Content> {
    let mut merged = theirs.clone();
    for (own, sheet) in sheets_in_both(mine, &mut merged) {
        let displaced = sheet.keep_writing_of(own);
        sheet.add_entries(displaced, ids)?;
    }
    if let (Some(own), Content::Campaign(campaign)) = (mine.campaign(), &mut merged) {
        let displaced = campaign.keep_writing_of(own);
        campaign.add_notes(displaced, ids).ok()?;
    }
    Some(merged)
}

/// One line for each change that replacing mine would make.
pub fn replacement_changes(mine: &Content, theirs: &Content) -> Vec<String> {
    let mut merged = theirs.clone();
    let mut displaced: Vec<_> = sheets_in_both(mine, &mut merged)
        .into_iter()
        .flat_map(|(own, sheet)| sheet.keep_writing_of(own))
        .map(|entry| format!("Your text is kept in the journal, as “{}”", entry.title))
        .collect();
    if let (Some(own), Content::Campaign(campaign)) = (mine.campaign(), &mut merged) {
        let notes = campaign.keep_writing_of(own).into_iter();
        displaced
            .extend(notes.map(|note| format!("Your text is kept as the note “{}”", note.title)));
    }
    [differences(mine, &merged), displaced].concat()
}
