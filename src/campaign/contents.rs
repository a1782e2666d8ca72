//! What a campaign stores.

use serde::{Deserialize, Serialize};

use super::treasure::check_goods;
use super::{CampaignRefusal, Result, Scene};
use crate::encounter::{Encounter, Seat, Side, check_name};
use crate::games::{Game, Goods};
use crate::id::{DocumentId, SceneId, SeatId};
use crate::list::{check_ids, find};
use crate::rules::sheet::JournalEntry;
use crate::text::Text;

/// A campaign, without the sheets of its party or of its scenes' foes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    pub name: Text,
    /// The party, and the foes of the scene that is running.
    pub encounter: Encounter,
    /// The party's seats as that scene began.
    pub starters: Vec<SeatId>,
    /// Members who were taken out of that scene. They are back when it ends.
    pub away: Vec<Seat>,
    /// The party's own coins and items.
    pub goods: Vec<Goods>,
    pub scenes: Vec<Scene>,
    pub running: Option<Running>,
    /// The GM's, oldest first.
    pub notes: Vec<JournalEntry>,
    /// Each member's level when a scene last began or ended, so that a recap can tell of a new one.
    pub levels: Vec<(SeatId, i64)>,
}

/// The scene that is being played.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Running {
    pub scene: SceneId,
    pub is_looted: bool,
}

impl Campaign {
    /// A campaign with nothing in it.
    pub fn new(game: Game) -> Self {
        let name = Text::from("New campaign");
        Self {
            encounter: Encounter { name: name.clone(), ..Encounter::new(game) },
            name,
            starters: Vec::new(),
            away: Vec::new(),
            goods: Vec::new(),
            scenes: Vec::new(),
            running: None,
            notes: Vec::new(),
            levels: Vec::new(),
        }
    }

    /// Whether a seat stays from scene to scene: anyone on the party's side, and a player who began
    /// the scene there.
    pub(super) fn is_member(&self, seat: &Seat) -> bool {
        seat.side == Side::Party || (seat.foe().is_none() && self.starters.contains(&seat.id))
    }

    /// The party, with its allies.
    pub fn members(&self) -> impl Iterator<Item = &Seat> {
        self.encounter.seats.iter().filter(|seat| self.is_member(seat))
    }

    /// The scene that is being played.
    pub fn running_scene(&self) -> Option<&Scene> {
        find(&self.scenes, self.running?.scene)
    }

    /// The first scene that has not been played, looking on from the one that was played last.
    pub fn next_scene(&self) -> Option<&Scene> {
        let indexed = self.scenes.iter().enumerate();
        let latest = indexed.filter_map(|(index, scene)| Some((scene.played?, index))).max();
        let (earlier, later) = self.scenes.split_at(latest.map_or(0, |(_, index)| index));
        later.iter().chain(earlier).find(|scene| scene.played.is_none())
    }

    /// The running scene's loot, until it has been handed out.
    pub fn loot_left(&self) -> &[Goods] {
        let scene = self.running_scene().filter(|_| self.running.is_some_and(|now| !now.is_looted));
        scene.map_or(&[], |scene| &scene.loot)
    }

    /// The documents that it refers to outside its encounter: members who are away, and foes.
    pub(crate) fn other_ids(&self) -> impl Iterator<Item = &DocumentId> {
        let foes = self.scenes.iter().flat_map(|scene| &scene.foes);
        self.away
            .iter()
            .filter_map(Seat::saved_id)
            .chain(foes.filter_map(|foe| foe.source.as_ref()))
    }

    /// The campaign as a step at its encounter leaves it.
    pub(crate) fn with_encounter(&self, encounter: Encounter) -> Self {
        let mut next = Self { encounter, ..self.clone() };
        if self.running.is_some() {
            let players = self.members().filter(|seat| seat.foe().is_none());
            next.away.extend(players.cloned());
        }
        next.away.retain(|seat| {
            !next.encounter.has_namesake_of(seat) && find(&next.encounter.seats, seat.id).is_none()
        });
        next.name_the_encounter();
        next
    }

    /// The encounter goes by the running scene's name.
    pub(super) fn name_the_encounter(&mut self) {
        self.encounter.name = self.running_scene().map_or(&self.name, |scene| &scene.name).clone();
    }

    /// A twin with another name.
    pub(crate) fn named(&self, name: &str) -> Self {
        let mut twin = Self { name: name.into(), ..self.clone() };
        twin.name_the_encounter();
        twin
    }

    /// Takes out all that the GM has written for their own eyes.
    pub(crate) fn clear_notes(&mut self) {
        self.notes.clear();
        for scene in &mut self.scenes {
            scene.notes = Text::default();
        }
    }

    pub(crate) fn validate(&self) -> Result<()> {
        check_name(&self.name)?;
        self.encounter.validate()?;
        Encounter { seats: self.away.clone(), ..Encounter::new(self.encounter.game) }.validate()?;
        check_goods(&self.goods)?;
        check_ids(&self.scenes)?;
        self.scenes.iter().try_for_each(Scene::validate)?;
        check_ids(&self.notes)?;
        self.notes.iter().try_for_each(|note| note.clone().check())?;
        match self.running {
            Some(_) if self.running_scene().is_none() => Err(CampaignRefusal::Gone),
            _ => Ok(()),
        }
    }
}
