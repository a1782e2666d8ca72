//! Things of which one is worn.

use serde::{Deserialize, Serialize};

use crate::form::{CommonField, Form};
use crate::id::{ArmourId, FieldId};
use crate::list::{Entry, find, numbered, push};

/// Pieces of one kind, such as suits of armour: any number are owned, and at most one is worn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wearables<T> {
    pub owned: Vec<T>,
    pub worn: Option<ArmourId>,
    /// Those that are left at camp, and so weigh nothing (C4).
    #[serde(default)]
    pub at_camp: Vec<ArmourId>,
}

impl<T> Default for Wearables<T> {
    fn default() -> Self {
        Self { owned: Vec::new(), worn: None, at_camp: Vec::new() }
    }
}

impl<T: Entry<Id = ArmourId>> Wearables<T> {
    /// The wearables of a new sheet, which has at most the piece that is worn.
    pub fn wearing(piece: Option<T>) -> Self {
        let owned = numbered(piece);
        Self { worn: owned.first().map(Entry::id), owned, at_camp: Vec::new() }
    }

    /// The piece that is worn.
    pub fn worn(&self) -> Option<&T> {
        find(&self.owned, self.worn?)
    }

    /// The pieces that are worn or carried.
    pub fn worn_or_carried(&self) -> impl Iterator<Item = &T> {
        self.owned.iter().filter(|piece| !self.at_camp.contains(&piece.id()))
    }

    /// The pieces that are only carried.
    pub(crate) fn spare(&self) -> impl Iterator<Item = &T> {
        self.worn_or_carried().filter(|piece| Some(piece.id()) != self.worn)
    }

    /// Describes the list of pieces. One that is added is put on, if nothing else is worn.
    pub(crate) fn form(
        &mut self,
        form: &mut Form,
        presets: fn() -> Vec<T>,
        describe: fn(&mut T, &mut Form),
    ) {
        let (worn, camp) = (&mut self.worn, std::mem::take(&mut self.at_camp));
        let at_camp = &mut self.at_camp;
        let added = form.list(&mut self.owned, presets, |piece, form| {
            let was_on = *worn == Some(piece.id());
            let mut on = was_on;
            if form.switch(CommonField::Worn, &mut on) && on != was_on {
                *worn = on.then_some(piece.id());
            }
            let mut left = !on && camp.contains(&piece.id());
            let state = if on { "Worn" } else { "Carried" };
            if left {
                form.summary(|| "At camp".into());
            } else {
                form.state_summary(|| state.into());
            }
            describe(piece, form);
            form.switch(CommonField::AtCamp, &mut left);
            if left {
                at_camp.push(piece.id());
                worn.take_if(|worn| *worn == piece.id());
            }
        });
        self.worn = self.worn().map(Entry::id).or(added);
    }

    /// One choice among the presets, for a character who owns nothing else yet.
    pub(crate) fn pick(&mut self, field: FieldId, form: &mut Form, mut presets: Vec<T>) {
        // The last preset is the blank one, which needs the full form.
        presets.pop();
        let names = || ["None"].into_iter().chain(presets.iter().map(Entry::title));
        let picked = || {
            let worn = self.worn()?.title();
            presets.iter().position(|preset| preset.title() == worn).map(|index| index + 1)
        };
        let Some(index) = form.pick(field, || names().map(String::from).collect(), picked) else {
            return;
        };
        *self = Self::default();
        if let Some(index) = index.checked_sub(1) {
            self.worn = push(&mut self.owned, presets.swap_remove(index), &mut form.ids).ok();
        }
    }
}
