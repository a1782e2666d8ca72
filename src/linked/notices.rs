//! What a person is told of the merges of one document, until they dismiss it on any device.

use serde::{Deserialize, Serialize};

use super::mark::Mark;
use crate::role::Notice;
use crate::util::keep_latest;

const MAX_NOTICES: usize = 200;

/// Each with the mark of the step that it is about. One that is dismissed leaves that, so that no merge brings it back.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Notices(Vec<(Mark, Option<Notice>)>);

impl Notices {
    pub fn shown(&self) -> impl Iterator<Item = &Notice> {
        self.0.iter().filter_map(|(_, notice)| notice.as_ref())
    }

    pub fn add(&mut self, mark: Mark, notice: Notice) {
        self.absorb(&Self(vec![(mark, Some(notice))]));
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        for (mark, notice) in &other.0 {
            match self.0.iter_mut().find(|(own, _)| own == mark) {
                Some((_, own)) => _ = own.take_if(|_| notice.is_none()),
                None => self.0.push((*mark, notice.clone())),
            }
        }
        keep_latest(&mut self.0, MAX_NOTICES);
    }

    pub fn dismiss(&mut self) {
        for (_, notice) in &mut self.0 {
            *notice = None;
        }
    }

    /// For when every device has heard of the dismissals.
    pub fn forget_dismissed(&mut self) {
        self.0.retain(|(_, notice)| notice.is_some());
    }
}
