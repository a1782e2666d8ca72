//! The edits that prepare a campaign: its scenes, their foes and loot, and its notes.

use super::treasure::add_goods;
use super::{Campaign, CampaignRefusal, Event, Played, Result, Scene, SceneFoe};
use crate::encounter::{Secrets, Shift};
use crate::form::{Edit, Field, Form, Section};
use crate::games::Goods;
use crate::id::{GoodsId, IdSource, SceneFoeId, SceneId};
use crate::list::{find, find_mut, index_of, push};
use crate::rules::sheet::JournalEntry;
use crate::text::{Text, same_name, suffixed};
use crate::util::require;

/// What a form is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Campaign,
    Scene(SceneId),
}

impl Campaign {
    /// The fields of the campaign, or of one of its scenes.
    pub fn fields(&self, subject: Subject) -> Vec<Field> {
        let describe = |form: &mut Form| match subject {
            Subject::Campaign => _ = form.name(&mut self.name.clone()),
            Subject::Scene(id) => {
                if let Some(scene) = find(&self.scenes, id) {
                    scene.clone().form(form);
                }
            }
        };
        Form::read(Section::Identity, describe).fields
    }
}

impl Played {
    pub(super) fn scene_index(&self, id: SceneId) -> Result<usize> {
        index_of(&self.campaign.scenes, id).ok_or(CampaignRefusal::Gone)
    }

    fn scene_mut(&mut self, id: SceneId) -> Result<(&mut Scene, &mut IdSource)> {
        let scene = find_mut(&mut self.campaign.scenes, id).ok_or(CampaignRefusal::Gone)?;
        Ok((scene, &mut self.report.ids))
    }

    pub(super) fn edit(&mut self, subject: Subject, edit: &Edit) -> Result<()> {
        let event = if let Subject::Scene(id) = subject {
            let (scene, ids) = self.scene_mut(id)?;
            let before = scene.clone();
            let edited = Form::apply(edit, ids, |form| scene.form(form))?;
            (*scene != before).then(|| Event::Edited(Some(before.name), edited.into()))
        } else {
            let (name, ids) = (&mut self.campaign.name, &mut self.report.ids);
            let before = name.clone();
            let edited = Form::apply(edit, ids, |form| _ = form.name(name))?;
            (*name != before).then(|| Event::Edited(None, edited.into()))
        };
        self.events.extend(event);
        Ok(())
    }

    pub(super) fn add_scene(&mut self, scene: Scene) -> Result<SceneId> {
        Ok(push(&mut self.campaign.scenes, scene, &mut self.report.ids)?)
    }

    pub(super) fn add_blank_scene(&mut self) -> Result<()> {
        let scenes = &self.campaign.scenes;
        let is_free = |name: &String| scenes.iter().all(|scene| !same_name(&scene.name, name));
        let mut names = (scenes.len() + 1..=2 * scenes.len() + 1).map(|n| format!("Scene {n}"));
        let scene = Scene::named(&names.find(is_free).unwrap_or_default());
        self.events.push(Event::SceneAdded(scene.name.clone()));
        self.add_scene(scene).map(drop)
    }

    pub(super) fn copy_scene(&mut self, id: SceneId) -> Result<()> {
        let index = self.scene_index(id)?;
        let original = self.campaign.scenes[index].clone();
        let name = Text::from(suffixed(&original.name, "(copy)"));
        self.events.push(Event::SceneAdded(name.clone()));
        self.add_scene(Scene { name, played: None, ..original })?;
        self.campaign.scenes[index + 1..].rotate_right(1);
        Ok(())
    }

    pub(super) fn remove_scene(&mut self, id: SceneId) -> Result<()> {
        let scene = self.campaign.scenes.remove(self.scene_index(id)?);
        let is_running = self.campaign.running.is_some_and(|running| running.scene == id);
        require(!is_running, CampaignRefusal::BeingPlayed(scene.name.clone()))?;
        self.events.push(Event::SceneRemoved(scene.name));
        Ok(())
    }

    pub(super) fn shift_scene(&mut self, id: SceneId, shift: Shift) -> Result<()> {
        let from = self.scene_index(id)?;
        let to = match shift {
            Shift::Earlier => from.saturating_sub(1),
            Shift::Later => (from + 1).min(self.campaign.scenes.len() - 1),
        };
        self.move_scene(id, to)
    }

    pub(super) fn move_scene(&mut self, id: SceneId, to: usize) -> Result<()> {
        let from = self.scene_index(id)?;
        if from != to {
            let scene = self.campaign.scenes.remove(from);
            self.events.push(Event::SceneMoved(scene.name.clone()));
            self.campaign.scenes.insert(to, scene);
        }
        Ok(())
    }

    pub(super) fn add_foes(&mut self, id: SceneId, new: &SceneFoe) -> Result<()> {
        let (scene, ids) = self.scene_mut(id)?;
        require(new.count > 0, CampaignRefusal::FoeCount)?;
        scene.add_foes(new, ids)?;
        let count = scene.count_of(new.source.as_ref(), &new.name);
        let event = Event::FoesCounted { scene: scene.name.clone(), foe: new.name.clone(), count };
        self.events.push(event);
        Ok(())
    }

    pub(super) fn count_foe(&mut self, id: SceneId, foe: SceneFoeId, by: i64) -> Result<()> {
        let (scene, _) = self.scene_mut(id)?;
        let row = find_mut(&mut scene.foes, foe).ok_or(CampaignRefusal::Gone)?;
        row.count = row.count.saturating_add(by).max(0);
        let (foe, count) = (row.name.clone(), row.count);
        scene.foes.retain(|row| row.count > 0);
        scene.check_foes()?;
        let event = Event::FoesCounted { scene: scene.name.clone(), foe, count };
        self.events.push(event);
        Ok(())
    }

    pub(super) fn set_secrets(
        &mut self,
        id: SceneId,
        foe: SceneFoeId,
        secrets: &Secrets,
    ) -> Result<()> {
        let (scene, _) = self.scene_mut(id)?;
        let row = find_mut(&mut scene.foes, foe).ok_or(CampaignRefusal::Gone)?;
        row.secrets.clone_from(secrets);
        let event = Event::SecretsSet { scene: scene.name.clone(), foe: row.name.clone() };
        self.events.push(event);
        Ok(())
    }

    pub(super) fn add_loot(&mut self, id: SceneId, goods: &[Goods]) -> Result<()> {
        let (scene, ids) = self.scene_mut(id)?;
        add_goods(&mut scene.loot, goods, ids)?;
        let event = Event::LootAdded { scene: scene.name.clone(), goods: goods.into() };
        self.events.push(event);
        Ok(())
    }

    pub(super) fn remove_loot(&mut self, id: SceneId, goods: GoodsId) -> Result<()> {
        let (scene, _) = self.scene_mut(id)?;
        let goods = scene.loot.remove(index_of(&scene.loot, goods).ok_or(CampaignRefusal::Gone)?);
        let event = Event::LootRemoved { scene: scene.name.clone(), goods };
        self.events.push(event);
        Ok(())
    }

    pub(super) fn write(&mut self, note: &JournalEntry) -> Result<()> {
        let notes = &mut self.campaign.notes;
        let event = if note.is_blank() {
            index_of(notes, note.id).map(|index| Event::NoteRemoved(notes.remove(index).title))
        } else {
            let written = note.write_in(notes, &mut self.report.ids)?;
            written.map(|_| Event::NoteWritten(note.titled().title))
        };
        self.events.extend(event);
        Ok(())
    }
}
