//! Bringing the GM's copy of a sheet up to date with what its player has said.

use super::answering::hand_to_party;
use crate::games::Character;
use crate::history::{Line, Stamp};
use crate::id::DocumentId;
use crate::linked::Cause;
use crate::role::Heard;
use crate::save::library::Library;

/// Writes what has been heard into the copy, and tells the GM of each step that did not land.
pub(super) fn follow(
    library: &mut Library,
    campaign: &DocumentId,
    copy: &DocumentId,
    heard: &Heard,
    stamp: &Stamp,
) {
    follow_sheet(library, copy, heard, stamp);
    for (step, notice, goods) in &heard.failed {
        let words = format!("Did not land: {}. {}", notice.step, notice.cause);
        library.amend_for(
            campaign,
            Cause::Named(&format!("{step}f").as_str().into()),
            |document| {
                document.record.log_failure(step, words, stamp.at);
                notice.clone().add_to(&mut document.host_mut()?.notices);
                Some(())
            },
        );
        if !goods.is_empty() {
            let stamp = Stamp::for_cause(format!("{step}g"), stamp.at);
            hand_to_party(library, campaign, heard.sheet.name(), goods.clone(), &stamp).ok();
        }
    }
}

/// Each step of the player's is logged by itself, since two of the GM's devices may hear of different ones.
fn follow_sheet(library: &mut Library, copy: &DocumentId, heard: &Heard, stamp: &Stamp) {
    let mut follow = |cause, sheet: Option<&Character>, lines: &[Line]| {
        library.amend_for(copy, cause, |document| {
            let shown = document.record.content.character()?;
            let sheet = sheet.unwrap_or(shown).clone();
            if sheet != *shown {
                document.played_at = stamp.at;
            }
            document.record.follow_player(sheet, lines.into(), stamp);
            Some(())
        });
    };
    let Some(((last, lines), earlier)) = heard.steps.split_last() else {
        return follow(Cause::Other, Some(&heard.sheet), &[]);
    };
    for (step, lines) in earlier {
        follow(Cause::Named(step), None, lines);
    }
    follow(Cause::Named(last), Some(&heard.sheet), lines);
}

/// Settles the steps that the player had told of before the copy had them. `None` if there are none.
pub(super) fn hear_outcomes(
    library: &mut Library,
    campaign: &DocumentId,
    copy: &DocumentId,
    stamp: &Stamp,
) -> Option<()> {
    library.get(copy)?.mirror().filter(|mirror| mirror.has_outcomes_to_hear())?;
    library.as_one_write(|library| {
        let heard = library.amend(copy, |document| {
            let shown = document.record.content.character()?.clone();
            Some(document.mirror_mut()?.hear_outcomes(&shown))
        })?;
        follow(library, campaign, copy, &heard, stamp);
        Some(())
    })
}
