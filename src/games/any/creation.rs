//! Guided creation in any game: its stages, what is left to do, and the example spells.

use super::character::with_sheet;
use super::editing::SideEffects;
use super::{Character, Event, Events, Result};
use crate::form::{Edit, Form, Row, Section};
use crate::rules::SheetRefusal;
use crate::rules::abilities::Ability;
use crate::rules::sheet::{LooseEnd, Stage};

/// Each game has a preset of this name among its abilities.
const BLANK_SPELL: &str = "New spell";

impl Character {
    /// The stages that this character goes through, in order.
    pub fn stages(&self) -> Vec<Stage> {
        let stages = self.game().rulebook().stages.iter().copied();
        stages.filter(|&stage| stage != Stage::Spells || !self.examples().is_empty()).collect()
    }

    /// The stage to show: the one that is `wanted`, or else the one that was open last.
    ///
    /// A stage that this character does not have gives way to the next.
    pub fn stage_to_show(&self, wanted: Option<Stage>) -> Option<Stage> {
        let wanted = wanted.unwrap_or(self.profile().creation.as_ref()?.stage);
        self.stages().into_iter().find(|&stage| stage >= wanted)
    }

    /// A twin who was left at this stage. `None` if that changes nothing.
    pub(crate) fn at_stage(&self, stage: Stage) -> Option<Self> {
        let mut twin = self.clone();
        let creation = twin.profile_mut().creation.as_mut().filter(|old| old.stage != stage)?;
        creation.stage = stage;
        Some(twin)
    }

    /// What finishing now would leave unspent or unchosen, in the order of the stages.
    pub fn loose_ends(&self) -> Vec<LooseEnd> {
        with_sheet!(self, sheet => sheet.loose_ends())
    }

    fn examples(&self) -> Vec<Ability> {
        with_sheet!(self, sheet => sheet.example_spells())
    }

    /// Mettle's example spells, as this character would cast them. One who cannot cast has none.
    pub fn example_spells(&self) -> Vec<Row> {
        let (examples, glossary) = (self.examples(), self.glossary());
        let mut profile = self.profile().clone();
        Form::presets(Section::Features, |form| profile.abilities_form(&examples, &glossary, form))
    }

    /// The index, among the presets of abilities, of the spell that the player writes.
    pub fn blank_spell(&self) -> Option<usize> {
        self.page(Section::Features).presets.iter().position(|title| title == BLANK_SPELL)
    }

    pub(super) fn add_example_spell(&mut self, index: usize, events: &mut Events) -> Result<()> {
        let (examples, glossary) = (self.examples(), self.glossary());
        let edit = Edit::Add(Section::Features, index);
        let describe =
            |form: &mut Form| self.profile_mut().abilities_form(&examples, &glossary, form);
        let edited = Form::apply(&edit, &mut events.ids, describe).map_err(SheetRefusal::Form)?;
        let side_effects = SideEffects(Vec::new());
        events.list.push(Event::Edited { edited: edited.into(), side_effects });
        Ok(())
    }
}
