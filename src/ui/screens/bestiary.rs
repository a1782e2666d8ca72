//! The foes of one game, outside any encounter.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::browser::history::{self, Navigation};
use crate::browser::storage::Persistence;
use crate::form::Section;
use crate::games::{Character, Game};
use crate::history::Content;
use crate::route::{Screen, Tab};
use crate::save::bestiary::{self, Foe};
use crate::stat_block::{self, Written};
use crate::text::join;
use crate::ui::common::{
    DraftFields, FoeList, ManageButtons, PasteFoes, PlainScreen, added_in_words,
    use_create_and_open,
};
use crate::ui::components::{
    Button, EachByIndex, Icon, LeakFreeMemo, LeakFreeSignal, LinkButton, Paragraph, ShowLet,
};
use crate::ui::games::views;
use crate::ui::play::{StatBlock, StatBlockTile};
use crate::ui::state::{Backups, Dialogs, use_dialogs, use_messages, use_store};

fn open(dialogs: Dialogs, foe: Foe) {
    dialogs.open("Stat block", move || view! { <Entry foe=foe.clone() /> });
}

#[component]
pub fn BestiaryScreen(game: Game) -> impl IntoView {
    let dialogs = use_dialogs();
    provide_context(views(game));
    let tab = move |other: Game| {
        let turn_to = move || history::go(&Screen::Bestiary(other).href(), Navigation::Replace);
        view! { <Button class="outline" label=other.name() pressed=other == game on_press=turn_to /> }
    };
    let paste = move || dialogs.open("Paste a stat block", move || view! { <Paste game /> });
    let mark = |foe: Foe| if foe.id.is_some() { "yours" } else { "" }.to_owned();
    view! {
        <PlainScreen title="Bestiary">
            <div class="row even">{Game::iter().map(tab).collect_view()}</div>
            <div class="row start">
                <Button
                    class="primary"
                    icon=Icon::Plus
                    label="New foe"
                    on_press=move || dialogs.open("New foe", move || view! { <NewFoe game /> })
                />
                <Button
                    class="outline"
                    label="Paste"
                    aria_label="Paste a stat block"
                    on_press=paste
                />
                <LinkButton class="outline" label="Import" href=Screen::Import.href() />
            </div>
            <FoeList game on_pick=move |foe: Foe| open(dialogs, foe) mark=Callback::new(mark) />
        </PlainScreen>
    }
}

#[component]
fn NewFoe(game: Game) -> impl IntoView {
    let (store, dialogs) = (use_store(), use_dialogs());
    let (messages, backups) = (use_messages(), expect_context::<Backups>());
    let draft = dialogs.draft(game.name().into(), game.quick_foe());
    let keep = move || {
        let character = draft.read().with_bestiary_mark(true);
        if store.read(|library| bestiary::foe_named(library, game, character.name()).is_some()) {
            messages.say(format!(
                "{} is in the bestiary already. Choose another name.",
                character.name()
            ));
        } else if !dialogs.report_invalid_field() {
            let id = store.create(Content::Character(character.clone())).id().cloned();
            backups.check_persistence(Persistence::Request);
            open(dialogs, Foe { id, character });
        }
    };
    view! {
        <DraftFields value=draft section=Section::Foe describe=Character::form />
        <div class="row foot">
            <Button class="primary" label="Add to the bestiary" on_press=keep />
        </div>
    }
}

#[component]
fn Paste(game: Game) -> impl IntoView {
    let (dialogs, messages) = (use_dialogs(), use_messages());
    let done = move |foes: Vec<Foe>| {
        dialogs.close();
        messages.say(added_in_words(&foes));
    };
    view! { <PasteFoes game on_add=done /> }
}

/// The text is shown as well, since a page may not be allowed to copy.
#[component]
fn CopyAsText(sheet: LeakFreeMemo<Character>) -> impl IntoView {
    let messages = use_messages();
    let written = LeakFreeSignal::new(None);
    let copy = move || {
        let block = sheet.with(stat_block::write);
        messages.copy("stat block", block.text.clone());
        written.set(Some(block));
    };
    let shown = |Written { text, left_out }| {
        let missing = (!left_out.is_empty())
            .then(|| format!("The text does not hold all of: {}.", join(left_out, ", ")));
        view! {
            <Paragraph class="hint" text=missing.unwrap_or_default() />
            <div class="pasted-text">
                <textarea aria-label="Stat block as text" readonly prop:value=text />
            </div>
        }
    };
    view! {
        <Button label="Copy as text" note="With its notes and journal" on_press=copy />
        <ShowLet some=move || written.get() children=shown />
    }
}

/// One foe's stat block, and what can be done with it.
#[component]
fn Entry(foe: Foe) -> impl IntoView {
    let create_and_open = use_create_and_open();
    let Foe { id, character } = foe;
    let sheet = LeakFreeMemo::new(move || character.clone());
    let tiles = move || sheet.with(|sheet| sheet.usable_tiles(&sheet.figures()));
    let make_own = move || create_and_open(Content::Character(sheet.get()), Navigation::Push);
    let ways = match id {
        Some(id) => view! {
            <LinkButton
                class="primary"
                label="Edit its sheet"
                href=Screen::character(&id).at(Tab::Sheet)
            />
            <ManageButtons id />
        }
        .into_any(),
        None => view! {
            <Button
                class="primary"
                label="Make it yours"
                note="A copy to edit, export or share takes its place"
                on_press=make_own
            />
        }
        .into_any(),
    };
    view! {
        <StatBlock sheet>
            <ul class="tiles deeds">
                <EachByIndex items=tiles let:tile>
                    <li class="tile">
                        <StatBlockTile tile />
                    </li>
                </EachByIndex>
            </ul>
        </StatBlock>
        {ways}
        <CopyAsText sheet />
    }
}
