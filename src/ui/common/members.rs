//! A member of a campaign, on the GM's side.

use crate::browser::clock;
use crate::id::DocumentId;
use crate::live::hosting::{self, MemberStatus};
use crate::save::library::Library;
use crate::ui::state::Today;

/// The member whose sheet this document is the GM's copy of.
pub fn member_with(library: &Library, sheet: &DocumentId) -> Option<MemberStatus> {
    let campaign = &library.get(sheet)?.mirror()?.campaign;
    let mut members = hosting::members(library, campaign).into_iter();
    members.find(|member| member.sheet.as_ref() == Some(sheet))
}

pub fn last_heard(time: i64, today: Today) -> String {
    if today.includes(time) {
        format!("last heard at {}", clock::time_of_day(time))
    } else {
        format!("last heard on {}", clock::day(time))
    }
}
