//! What happens to a campaign itself, and the words for it.

use crate::form::Edited;
use crate::games::Goods;
use crate::id::{SceneId, SeatId};
use crate::noun::counted;
use crate::rules::{Sentence, Wording};
use crate::text::{Text, join, listed};

/// Something that happened to the campaign, and to no sheet.
#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// An edit of the campaign, or of the scene that has this name.
    Edited(Option<Text>, Box<Edited>),
    SceneAdded(Text),
    SceneRemoved(Text),
    SceneMoved(Text),
    /// A scene now has so many of a foe.
    FoesCounted {
        scene: Text,
        foe: Text,
        count: i64,
    },
    /// What is hidden of a foe as its scene starts has changed.
    SecretsSet {
        scene: Text,
        foe: Text,
    },
    LootAdded {
        scene: Text,
        goods: Vec<Goods>,
    },
    LootRemoved {
        scene: Text,
        goods: Goods,
    },
    NoteWritten(Text),
    NoteRemoved(Text),
    /// The encounter of this name became a scene.
    MovedIn(Text),
    SceneBegan(SceneId, Text),
    SceneEnded(Text),
    /// A scene's loot was handed out, and this much of it is the party's.
    Looted {
        goods: Vec<Goods>,
        kept: Vec<Goods>,
    },
    /// The party came by these, outside any scene's loot.
    Gained(Vec<Goods>),
    /// These came to the party from the member of this name.
    CameFrom(Text, Vec<Goods>),
    Gave {
        goods: Goods,
        to: Text,
    },
    /// The reason may be empty.
    Paid {
        goods: Goods,
        left: i64,
        reason: Text,
    },
    /// What a player must add to their own sheet.
    ToTake(Text, Vec<Goods>),
    /// A member has gone up a level since the campaign last looked.
    Levelled {
        seat: SeatId,
        name: Text,
        level: i64,
    },
}

impl Wording for Event {
    fn sentence(&self) -> Option<Sentence> {
        Some(Sentence::new(match self {
            Self::Edited(scene, edited) => {
                join([scene.as_deref().unwrap_or(""), &edited.to_string()], ", ")
            }
            Self::SceneAdded(name) => format!("Added {name}"),
            Self::SceneRemoved(name) | Self::NoteRemoved(name) => format!("Removed {name}"),
            Self::SceneMoved(name) => format!("Moved {name}"),
            Self::FoesCounted { scene, foe, count: 0 } => format!("No {foe} in {scene}"),
            Self::FoesCounted { scene, foe, count: 1 } => format!("1 {foe} in {scene}"),
            Self::FoesCounted { scene, foe, count } => {
                format!("{} in {scene}", counted(*count, foe))
            }
            Self::SecretsSet { scene, foe } => format!("What is hidden of {foe} in {scene}"),
            Self::LootAdded { scene, goods } => format!("{} in {scene}", listed(goods)),
            Self::LootRemoved { scene, goods } => format!("Removed {goods} from {scene}"),
            Self::NoteWritten(title) => format!("Wrote {title}"),
            Self::MovedIn(name) => format!("Moved in {name}"),
            Self::SceneBegan(_, name) => format!("{name} begins"),
            Self::SceneEnded(name) => format!("{name} ends"),
            Self::Looted { goods, kept } => {
                let found = Sentence::new(format!("Found {}", listed(goods)));
                let kept = (!kept.is_empty()).then(|| format!("The party keeps {}", listed(kept)));
                return Some(Sentence { math: kept, ..found });
            }
            Self::Gained(goods) => format!("The party gains {}", listed(goods)),
            Self::CameFrom(member, goods) => {
                format!("The party takes {} from {member}", listed(goods))
            }
            Self::Gave { goods, to } => format!("Gave {goods} to {to}"),
            Self::Paid { goods, left, reason } => {
                let verb = if goods.is_coin { "pays" } else { "uses up" };
                let paid = join([&format!("The party {verb} {goods}"), &**reason], ": ");
                let math = format!("{} {} → {left}", goods.name, left + goods.amount);
                return Some(Sentence::new(paid).with_math(math));
            }
            Self::ToTake(name, goods) => {
                return Some(Sentence::new(format!("{name}: take {}", listed(goods))).read_aloud());
            }
            Self::Levelled { name, level, .. } => format!("{name} is now level {level}"),
        }))
    }

    fn brief(&self) -> Option<String> {
        if let Self::Paid { .. } = self { self.sentence()?.math } else { None }
    }
}
