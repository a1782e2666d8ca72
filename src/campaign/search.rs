//! Finding words in a campaign's scenes, notes and belongings.

use super::{Campaign, Scene};
use crate::form::Section;
use crate::games::Goods;
use crate::id::SceneId;
use crate::rules::sheet::{Span, Writing, excerpt, marked};
use crate::search::Query;
use crate::text::join;

/// A scene that a search has found, with its words marked.
#[derive(Debug, Clone, PartialEq)]
pub struct FoundScene {
    pub id: SceneId,
    pub name: Vec<Span>,
    pub excerpt: Vec<Span>,
}

impl Campaign {
    /// The scenes whose name, notes, foes and loot between them have the words, in order.
    pub fn find_scenes(&self, query: &Query) -> Vec<FoundScene> {
        let found = |scene: &Scene| {
            // A foe's plural need not contain its name.
            let foes = join(scene.foes.iter().map(|foe| &foe.name), ", ");
            let text = join([&*scene.notes, &foes, &join(&scene.loot, ", ")], " · ");
            query.matches([&*scene.name, &text, &scene.foes_in_words()]).then(|| FoundScene {
                id: scene.id,
                name: marked(&scene.name, query),
                excerpt: excerpt(&text, query),
            })
        };
        self.scenes.iter().filter_map(found).collect()
    }

    /// The GM's notes that have the words, newest first.
    pub fn find_notes(&self, query: &Query) -> Vec<Writing> {
        let notes = self.notes.iter().rev();
        notes.filter_map(|note| Writing::found(Section::Journal, note, query)).collect()
    }

    /// The party's coins and items that have the words.
    pub fn find_goods(&self, query: &Query) -> Vec<Goods> {
        let has_words = |goods: &&Goods| query.matches([&*goods.name, &goods.to_string()]);
        self.goods.iter().filter(has_words).cloned().collect()
    }
}
