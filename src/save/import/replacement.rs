//! What an imported copy becomes as it replaces the player's own, whose writing it must not drop.

use super::differences;
use crate::encounter::Occupant;
use crate::games::Character;
use crate::history::Content;
use crate::id::IdSource;
use crate::list::find;

/// Each sheet of `theirs` that is also in `mine`, beside that one.
fn sheets_in_both<'a>(
    mine: &'a Content,
    theirs: &'a mut Content,
) -> Vec<(&'a Character, &'a mut Character)> {
    match (mine, theirs) {
        (Content::Character(mine), Content::Character(theirs)) => vec![(mine, theirs)],
        (Content::Encounter(mine), Content::Encounter(theirs)) => theirs
            .seats
            .iter_mut()
            .filter_map(|seat| match &mut seat.occupant {
                Occupant::Foe(foe) => Some((find(&mine.seats, seat.id)?.foe()?, foe)),
                _ => None,
            })
            .collect(),
        _ => Vec::new(),
    }
}

/// Their content with my writing. `None` if one journal cannot hold the entries of both.
pub(super) fn replacement(mine: &Content, theirs: &Content, ids: IdSource) -> Option<Content> {
    let mut merged = theirs.clone();
    for (own, sheet) in sheets_in_both(mine, &mut merged) {
        let displaced = sheet.keep_writing_of(own);
        sheet.add_entries(displaced, ids)?;
    }
    Some(merged)
}

/// One line for each change that replacing mine would make.
pub fn replacement_changes(mine: &Content, theirs: &Content) -> Vec<String> {
    let mut merged = theirs.clone();
    let displaced: Vec<_> = sheets_in_both(mine, &mut merged)
        .into_iter()
        .flat_map(|(own, sheet)| sheet.keep_writing_of(own))
        .map(|entry| format!("Your text is kept in the journal, as “{}”", entry.title))
        .collect();
    [differences(mine, &merged), displaced].concat()
}
