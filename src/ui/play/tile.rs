//! How a tile looks. Every tile on Play is two buttons: one opens it, and one does it at once.

use leptos::prelude::*;

use super::GameViews;
use crate::games::Tile;
use crate::rules::abilities::{EffectKind, Subject, Usable};
use crate::text::join;
use crate::ui::components::{Button, Glyph, Icon, Label, LeakFreeMemo};

/// All that a tile shows.
#[derive(Clone, PartialEq)]
pub struct TileFace {
    pub icon: Icon,
    pub name: String,
    /// The bonus or the skill that it rolls, if it rolls one.
    pub value: String,
    pub figures: String,
    /// What it costs to act at all, as it does the Wounded.
    pub action_price: String,
    pub is_fatal: bool,
    pub refusal: Option<String>,
    pub has_dice: bool,
}

impl TileFace {
    pub fn of(tile: &Tile, views: &GameViews) -> Self {
        let icon = match (tile.subject, tile.effect, &tile.damage_type) {
            (Subject::Skill(_) | Subject::Attribute(_), ..) => Icon::Eye,
            (Subject::Use(Usable::Item(..)), ..) => Icon::Flask,
            (Subject::Use(Usable::Aid), ..) | (_, Some(EffectKind::Healing), _) => Icon::Heart,
            (_, _, Some(damage_type)) => (views.damage_icon)(damage_type),
            (Subject::Use(Usable::Attack(_)), ..) => Icon::Sword,
            _ => Icon::Star,
        };
        Self {
            icon,
            name: tile.name.clone(),
            value: tile.value.clone(),
            figures: join([&tile.price, &tile.gist, &tile.figures], " · "),
            action_price: tile.action_price.clone(),
            is_fatal: tile.is_fatal,
            refusal: tile.refusal.as_ref().map(ToString::to_string),
            has_dice: tile.has_dice,
        }
    }

    /// The class that marks it as refused or as fatal.
    pub fn class(&self) -> &'static str {
        match self.refusal {
            Some(_) => "refused",
            None if self.is_fatal => "fatal",
            None => "",
        }
    }
}

/// A tile's icon and words. It keeps its figures when it is refused, and adds why.
#[component]
pub fn TileWords(face: LeakFreeMemo<TileFace>) -> impl IntoView {
    view! {
        <Glyph icon=move || face.read().icon />
        <span class="words">
            <Label class="label" verbatim=true text=move || face.read().name.clone() />
            <Label class="note" text=move || face.read().figures.clone() />
            <Label class="note action-price" text=move || face.read().action_price.clone() />
            <Label class="note refusal" text=move || face.get().refusal.unwrap_or_default() />
        </span>
    }
}

/// One tile on Play, as a list item.
#[component]
pub fn TileButtons(
    #[prop(into)] face: LeakFreeMemo<TileFace>,
    #[prop(into)] on_open: Callback<()>,
    #[prop(into)] on_use_now: Callback<()>,
) -> impl IntoView {
    let use_now = move || {
        let face = face.read();
        join([if face.has_dice { "Roll" } else { "Use" }, &face.name, &face.value], " ")
    };
    view! {
        <li class=move || format!("tile paired {}", face.read().class())>
            <Button class="open" on_press=move || on_open.run(())>
                <TileWords face />
            </Button>
            <Button class="throw" aria_label=use_now on_press=move || on_use_now.run(())>
                <Glyph icon=move || if face.read().has_dice { Icon::Die } else { Icon::Check } />
                <Label class="label" text=move || face.read().value.clone() />
            </Button>
        </li>
    }
}
