//! A scene, as it is prepared. Playing it changes nothing here but its date.

use serde::{Deserialize, Serialize};

use super::treasure::check_goods;
use super::{CampaignRefusal, Result};
use crate::encounter::{Secrets, Side, check_name};
use crate::form::{CommonField, Form, Section};
use crate::games::Goods;
use crate::id::{DocumentId, IdSource, SceneFoeId, SceneId};
use crate::list::{MAX_ENTRIES, check_ids, entry, push};
use crate::noun::counted;
use crate::text::{Text, join};
use crate::util::{is_default, require};

/// One part of an evening: notes, and perhaps foes and loot.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub id: SceneId,
    pub name: Text,
    pub notes: Text,
    pub foes: Vec<SceneFoe>,
    pub loot: Vec<Goods>,
    /// When it was last run. Milliseconds since 1970.
    pub played: Option<i64>,
}
entry!(Scene, SceneId);

/// So many of one of the bestiary's foes. They are copied from there as the scene is run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SceneFoe {
    pub id: SceneFoeId,
    /// `None` for one that comes with Mettle, which has only its name to go by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<DocumentId>,
    /// As it was when it was added. The bestiary's name takes its place.
    pub name: Text,
    pub count: i64,
    pub side: Side,
    /// What is hidden as the scene starts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secrets: Secrets,
}
entry!(SceneFoe, SceneFoeId);

impl SceneFoe {
    /// So many foes that are in no scene yet, with nothing hidden.
    pub fn new(source: Option<DocumentId>, name: &str, count: i64) -> Self {
        let (id, secrets) = Default::default();
        Self { id, source, name: name.into(), count, side: Side::Foes, secrets }
    }

    fn is_of(&self, source: Option<&DocumentId>, name: &str) -> bool {
        self.source.as_ref() == source && (source.is_some() || *self.name == *name)
    }
}

impl Scene {
    /// An empty scene that is in no campaign yet.
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// `Hill ogre, 4 Mire goblins`. Empty if it has none.
    pub fn foes_in_words(&self) -> String {
        join(self.foes.iter().map(|foe| counted(foe.count, &foe.name)), ", ")
    }

    /// How many copies it has of a foe.
    pub fn count_of(&self, source: Option<&DocumentId>, name: &str) -> i64 {
        self.foes.iter().filter(|row| row.is_of(source, name)).map(|row| row.count).sum()
    }

    /// Adds foes, to the row of any that are alike.
    pub(super) fn add_foes(&mut self, new: &SceneFoe, ids: &mut IdSource) -> Result<()> {
        let is_alike = |row: &&mut SceneFoe| {
            row.is_of(new.source.as_ref(), &new.name)
                && (row.side, &row.secrets) == (new.side, &new.secrets)
        };
        match self.foes.iter_mut().find(is_alike) {
            Some(row) => row.count = row.count.saturating_add(new.count),
            None => _ = push(&mut self.foes, new.clone(), ids)?,
        }
        self.check_foes()
    }

    pub(super) fn form(&mut self, form: &mut Form) {
        form.name(&mut self.name);
        form.notes(CommonField::Notes, &mut self.notes);
        form.placeholder("What they see, and what you must not forget.");
    }

    pub(super) fn check_foes(&self) -> Result<()> {
        check_ids(&self.foes)?;
        for foe in &self.foes {
            check_name(&foe.name)?;
            require((1..=MAX_ENTRIES as i64).contains(&foe.count), CampaignRefusal::FoeCount)?;
        }
        Ok(())
    }

    pub(super) fn validate(&self) -> Result<()> {
        Form::check(Section::Identity, |form| self.clone().form(form))?;
        self.check_foes()?;
        check_goods(&self.loot)
    }
}
