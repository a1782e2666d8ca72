//! One foe as it was read: its figures, what is asked, what is assumed and what stays a note.

use leptos::prelude::*;

use super::{Pasted, QuestionField};
use crate::games::{Character, Tile};
use crate::rules::abilities::{EffectKind, Usable};
use crate::save::new_foes::{Namesake, namesake};
use crate::stat_block::{Outline, ReadFoe};
use crate::text::{join, name_key};
use crate::ui::common::{Summary, SummaryView};
use crate::ui::components::{
    Each, EachByIndex, Glyph, Icon, Label, LeakFreeMemo, LeakFreeSignal, Paragraph, Show, Switch,
};
use crate::ui::state::use_store;

fn summary(foe: &ReadFoe, outline: &Outline) -> Summary {
    let summary = Summary::of_foe(&foe.character);
    Summary {
        details: outline.traits.clone(),
        health: summary.health.filter(|_| foe.has_health),
        ..summary
    }
}

#[component]
pub fn FoePreview(foe: LeakFreeMemo<ReadFoe>, pasted: LeakFreeSignal<Pasted>) -> impl IntoView {
    let sheet = LeakFreeMemo::new(move || foe.read().character.clone());
    let is_wanted = move || !foe.read().is_left_out;
    let tiles = move || sheet.with(|sheet| sheet.usable_tiles(&sheet.figures()));
    let outline = LeakFreeMemo::new(move || sheet.with(Outline::of));
    view! {
        <div class="read-foe" role="group" aria-label=move || sheet.read().name().to_owned()>
            <div class="combatant">
                <SummaryView summary=move || summary(&foe.read(), &outline.read()) />
            </div>
            <Show when=is_wanted>
                <ul class="deeds">
                    <EachByIndex items=tiles let:tile>
                        <DeedRow tile />
                    </EachByIndex>
                </ul>
            </Show>
            <Each
                items=move || foe.get().questions
                key=|question| question.key.clone()
                let:question
            >
                <QuestionField question pasted />
            </Each>
            <Show when=is_wanted>
                <Paragraph class="wrong" text=move || foe.get().problem.unwrap_or_default() />
                <Remarks
                    title="Kept as a note"
                    text=move || sheet.read().profile().notes.to_string()
                />
                <Remarks title="Also understood" text=move || outline.read().lines.join("\n") />
                <Remarks title="Assumed" text=move || foe.read().assumptions.join("\n") />
                <NamesakeNote sheet pasted />
            </Show>
        </div>
    }
}

#[component]
fn DeedRow(tile: LeakFreeMemo<Tile>) -> impl IntoView {
    let icon = move || match (tile.read().usable(), tile.read().effect) {
        (Some(Usable::Attack(_)), _) => Icon::Sword,
        (Some(Usable::Item(..)), _) => Icon::Flask,
        (_, Some(EffectKind::Healing)) => Icon::Heart,
        _ => Icon::Star,
    };
    let figures = move || tile.with(|tile| join([&tile.price, &tile.figures], " · "));
    view! {
        <li class="tile">
            <Glyph icon />
            <span class="words">
                <Label class="label" verbatim=true text=move || tile.read().name.clone() />
                <Label class="note" text=figures />
            </span>
            <Label class="value" text=move || tile.read().value.clone() />
        </li>
    }
}

#[component]
fn Remarks(title: &'static str, #[prop(into)] text: Signal<String>) -> impl IntoView {
    view! {
        <Show when=move || !text.read().is_empty()>
            <div class="remarks" role="group" aria-label=title>
                <p>{title}</p>
                <Paragraph class="lore hint" text />
            </div>
        </Show>
    }
}

/// What happens if the bestiary has the foe's name already.
#[component]
fn NamesakeNote(sheet: LeakFreeMemo<Character>, pasted: LeakFreeSignal<Pasted>) -> impl IntoView {
    let store = use_store();
    let found = LeakFreeMemo::new(move || store.read(|library| namesake(library, &sheet.read())));
    let replaces = move || pasted.read().replaces(&sheet.read());
    let outcome = move || {
        let name = sheet.read().name().to_owned();
        match found.get() {
            Namesake::Nobody => String::new(),
            Namesake::Stock => format!("It takes the place of Mettle's {name} in the bestiary."),
            Namesake::Same(own) => {
                format!("You have this very foe, as {}. No second is made.", own.character.name())
            }
            Namesake::Different { .. } if replaces() => {
                format!("It replaces your {name}. Undo on its sheet brings that one back.")
            }
            Namesake::Different { free_name, .. } => {
                format!("You have another {name}, so this one is added as {free_name}.")
            }
        }
    };
    let toggle = move || {
        let (key, replaces) = (name_key(sheet.read().name()), replaces());
        pasted.update(|pasted| {
            pasted.replaced.retain(|other| *other != key);
            pasted.replaced.extend((!replaces).then_some(key));
        });
    };
    view! {
        <Paragraph class="warning" text=outcome />
        <Show when=move || matches!(*found.read(), Namesake::Different { .. })>
            <Switch label="Replace mine" checked=replaces on_toggle=toggle />
        </Show>
    }
}
