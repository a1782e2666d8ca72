//! What a tap asks of a campaign.

use super::{Campaign, Event, Result, SceneFoe, Subject};
use crate::encounter::{Encounter, EncounterState, Report, Secrets, Shift};
use crate::form::Edit;
use crate::games::{Character, Goods};
use crate::id::{DocumentId, GoodsId, IdSource, SceneFoeId, SceneId, SeatId};
use crate::rules::sheet::JournalEntry;
use crate::text::Text;

/// One thing that the GM does to a campaign. Steps of a fight are its encounter's.
#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Edit(Subject, Edit),
    /// Adds an empty scene at the end.
    AddScene,
    /// Adds a copy of a scene, just after it.
    CopyScene(SceneId),
    RemoveScene(SceneId),
    /// Moves a scene one place in the order.
    ShiftScene(SceneId, Shift),
    /// Moves a scene to the place that the second has.
    MoveScene(SceneId, SceneId),
    AddFoes(SceneId, Vec<SceneFoe>),
    /// Adds to the count of a foe, or takes from it. At 0 it leaves the scene.
    CountFoe(SceneId, SceneFoeId, i64),
    SetSecrets(SceneId, SceneFoeId, Secrets),
    AddLoot(SceneId, Vec<Goods>),
    RemoveLoot(SceneId, GoodsId),
    /// Adds a note, or replaces the one with its id. A blank one is not kept.
    Write(JournalEntry),
    /// Makes a scene of the stored encounter that has this id, with these foes.
    MoveIn {
        id: DocumentId,
        encounter: Box<Encounter>,
        foes: Vec<SceneFoe>,
    },
    /// Starts a scene, after ending any that is running. There is a sheet for each of its kinds of foe.
    Run(SceneId, Vec<Character>),
    EndScene,
    /// Hands out the running scene's loot. An item that is not listed stays with the party.
    HandOut(Vec<(GoodsId, SeatId)>),
    Gain(Vec<Goods>),
    /// Puts among the party's what the member of this name has given, or could not take.
    TakeFrom(Text, Vec<Goods>),
    /// Gives so many of the party's coins or items to a member.
    Give(GoodsId, i64, SeatId),
    /// Takes so many from the party, for this reason.
    Pay(GoodsId, i64, Text),
}

impl Action {
    /// Whether it prepares the campaign, and is no part of a session.
    pub(crate) fn is_preparation(&self) -> bool {
        !matches!(
            self,
            Self::Run(..)
                | Self::EndScene
                | Self::HandOut(_)
                | Self::Gain(_)
                | Self::TakeFrom(..)
                | Self::Give(..)
                | Self::Pay(..)
        )
    }
}

/// A campaign as an action leaves it, and all that happened.
#[derive(Debug, Clone, PartialEq)]
pub struct Played {
    pub campaign: Campaign,
    /// Its encounter, with the party's sheets.
    pub state: EncounterState,
    pub events: Vec<Event>,
    /// What happened to those sheets.
    pub report: Report,
}

impl Campaign {
    /// Plays the action on a copy, at the time `at`. The `state` is that of its own encounter.
    pub fn apply(
        &self,
        state: &EncounterState,
        action: &Action,
        ids: IdSource,
        at: i64,
    ) -> Result<Played> {
        let (campaign, state) = (self.clone(), state.clone());
        let mut played = Played { campaign, state, events: Vec::new(), report: Report::new(ids) };
        played.play(action, at)?;
        played.campaign.encounter.clone_from(&played.state.encounter);
        played.campaign.name_the_encounter();
        played.state.encounter.name.clone_from(&played.campaign.encounter.name);
        Ok(played)
    }
}

impl Played {
    /// The index of the event that names the step: the start of a scene, or else the first.
    pub(crate) fn main_event(&self) -> usize {
        let is_move = matches!(self.events.first(), Some(Event::MovedIn(_)));
        let begins = |event: &Event| matches!(event, Event::SceneBegan(..)) && !is_move;
        self.events.iter().position(begins).unwrap_or(0)
    }

    /// Whether a scene has begun or ended, so that earlier deeds are another's.
    pub(crate) fn clears_encounter(&self) -> bool {
        self.events
            .iter()
            .any(|event| matches!(event, Event::SceneBegan(..) | Event::SceneEnded(_)))
    }

    fn play(&mut self, action: &Action, at: i64) -> Result<()> {
        match action {
            Action::Edit(subject, edit) => self.edit(*subject, edit),
            Action::AddScene => self.add_blank_scene(),
            Action::CopyScene(id) => self.copy_scene(*id),
            Action::RemoveScene(id) => self.remove_scene(*id),
            Action::ShiftScene(id, shift) => self.shift_scene(*id, *shift),
            Action::MoveScene(id, other) => self.move_scene(*id, self.scene_index(*other)?),
            Action::AddFoes(id, foes) => foes.iter().try_for_each(|foe| self.add_foes(*id, foe)),
            Action::CountFoe(id, foe, by) => self.count_foe(*id, *foe, *by),
            Action::SetSecrets(id, foe, secrets) => self.set_secrets(*id, *foe, secrets),
            Action::AddLoot(id, goods) => self.add_loot(*id, goods),
            Action::RemoveLoot(id, goods) => self.remove_loot(*id, *goods),
            Action::Write(note) => self.write(note),
            Action::MoveIn { encounter, foes, .. } => self.move_in(encounter, foes, at),
            Action::Run(id, foes) => self.run(*id, foes, at),
            Action::EndScene => self.end_scene(),
            Action::HandOut(items) => self.hand_out(items),
            Action::Gain(goods) => self.gain(goods),
            Action::TakeFrom(member, goods) => self.take_from(member, goods),
            Action::Give(goods, amount, to) => self.give(*goods, *amount, *to),
            Action::Pay(goods, amount, reason) => self.pay(*goods, *amount, reason),
        }
    }
}
