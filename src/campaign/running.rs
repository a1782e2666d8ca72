//! Starting and ending a scene, and making one of an encounter.

use super::{CampaignRefusal, Event, Played, Result, Running, Scene, SceneFoe};
use crate::encounter::{Encounter, Report, Seat, Secrets, Side};
use crate::games::Character;
use crate::id::{IdSource, SceneId};
use crate::list::push;
use crate::util::require;

/// Seats those who are not there already, as they are between fights.
fn seat_members(encounter: &mut Encounter, members: Vec<Seat>, ids: &mut IdSource) -> Result<()> {
    for seat in members {
        if !encounter.has_namesake_of(&seat) {
            push(&mut encounter.seats, Seat { acted: false, ..seat }, ids)?;
        }
    }
    Ok(())
}

impl Played {
    pub(super) fn run(&mut self, id: SceneId, sheets: &[Character], at: i64) -> Result<()> {
        let index = self.scene_index(id)?;
        let scene = self.campaign.scenes[index].clone();
        require(sheets.len() == scene.foes.len(), CampaignRefusal::Gone)?;
        self.clear_the_encounter()?;
        // The log has one line for the scene, and none for each kind of foe.
        let mut seating = Report::new(self.report.ids);
        for (foe, sheet) in scene.foes.iter().zip(sheets) {
            let first = self.state.encounter.seats.len();
            self.state.seat_foes(&sheet.healed(), foe.source.as_ref(), foe.count, &mut seating)?;
            for seat in &mut self.state.encounter.seats[first..] {
                (seat.side, seat.secrets) = (foe.side, foe.secrets.clone());
            }
        }
        self.report.ids = seating.ids;
        for (foe, sheet) in self.campaign.scenes[index].foes.iter_mut().zip(sheets) {
            foe.name = sheet.profile().name.clone();
        }
        self.begin(index, at);
        self.note_levels();
        Ok(())
    }

    fn begin(&mut self, index: usize, at: i64) {
        let party = self.state.encounter.seats.iter().filter(|seat| seat.side == Side::Party);
        self.campaign.starters = party.map(|seat| seat.id).collect();
        let scene = &mut self.campaign.scenes[index];
        scene.played = Some(at);
        self.campaign.running = Some(Running { scene: scene.id, is_looted: false });
        self.events.push(Event::SceneBegan(scene.id, scene.name.clone()));
    }

    pub(super) fn end_scene(&mut self) -> Result<()> {
        require(self.has_something_running(), CampaignRefusal::NothingRunning)?;
        if self.campaign.running.is_none() {
            self.events.push(Event::SceneEnded("The fight".into()));
        }
        self.clear_the_encounter()?;
        self.note_levels();
        Ok(())
    }

    /// A file can hold a fight that belongs to no scene.
    fn has_something_running(&self) -> bool {
        self.campaign.running.is_some()
            || self.state.has_begun()
            || self.state.encounter.aftermath.is_some()
            || !self.state.encounter.seats.iter().all(|seat| self.campaign.is_member(seat))
    }

    /// Ends whatever is running, and leaves the whole party and nobody else.
    fn clear_the_encounter(&mut self) -> Result<()> {
        self.state.nothing_due()?;
        if self.has_something_running() {
            self.state.wind_up(&mut self.report)?;
        }
        let ended = self.campaign.running_scene().map(|scene| scene.name.clone());
        self.events.extend(ended.map(Event::SceneEnded));
        self.campaign.running = None;
        let encounter = &mut self.state.encounter;
        encounter.seats.retain(|seat| {
            self.campaign.is_member(seat) && !seat.foe().is_some_and(Character::is_dead)
        });
        seat_members(encounter, std::mem::take(&mut self.campaign.away), &mut self.report.ids)?;
        for seat in encounter.seats.iter_mut().filter(|seat| seat.side != Side::Party) {
            (seat.side, seat.secrets) = (Side::Party, Secrets::default());
        }
        self.campaign.starters.clear();
        Ok(())
    }

    /// Members grow on their own sheets, where the campaign's log does not see it.
    fn note_levels(&mut self) {
        let earlier = std::mem::take(&mut self.campaign.levels);
        for (seat, sheet) in self.state.characters().filter(|(seat, _)| !self.state.is_foe(*seat)) {
            let Some((level, _)) = sheet.level_and_victories() else { continue };
            if earlier.iter().any(|&(known, was)| known == seat && was < level) {
                self.events.push(Event::Levelled { seat, name: self.state.name(seat), level });
            }
            self.campaign.levels.push((seat, level));
        }
    }

    /// Its party joins the campaign's. A battle that it has under way goes on from where it stands.
    pub(super) fn move_in(&mut self, theirs: &Encounter, foes: &[SceneFoe], at: i64) -> Result<()> {
        require(theirs.game == self.state.encounter.game, CampaignRefusal::OtherGame)?;
        let mut scene = Scene::named(&theirs.name);
        for foe in foes {
            scene.add_foes(foe, &mut self.report.ids)?;
        }
        self.add_scene(scene)?;
        self.events.push(Event::MovedIn(theirs.name.clone()));
        let mut joining: Vec<Seat> =
            theirs.seats.iter().filter(|seat| seat.side == Side::Party).cloned().collect();
        if theirs.is_under_way() {
            let name = self.state.encounter.name.clone();
            require(!self.has_something_running(), CampaignRefusal::BeingPlayed(name))?;
            let fight = Encounter { remembered: Vec::new(), ..theirs.clone() };
            joining = std::mem::replace(&mut self.state.encounter, fight).seats;
            // Those who were not in that fight wait for its end. An ally cannot, and joins it.
            self.campaign.away = joining.extract_if(.., |seat| seat.foe().is_none()).collect();
            self.campaign.away.retain(|seat| !theirs.has_namesake_of(seat));
            self.campaign.levels.clear();
            self.begin(self.campaign.scenes.len() - 1, at);
        }
        seat_members(&mut self.state.encounter, joining, &mut self.report.ids)
    }
}
