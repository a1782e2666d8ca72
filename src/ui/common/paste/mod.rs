//! Pasting stat blocks: the text, what it is read as, and the button that adds the foes.

mod preview;
mod question;

use leptos::prelude::*;

use self::preview::FoePreview;
use self::question::QuestionField;
use crate::browser::entropy;
use crate::browser::storage::Persistence;
use crate::games::{Character, Game};
use crate::save::bestiary::Foe;
use crate::save::new_foes::add_foe;
use crate::stat_block::{self, Answers, Reading, StatBlockRefusal};
use crate::text::{first_few, name_key, pluralize};
use crate::ui::components::{
    Button, Each, EachByIndex, LeakFreeMemo, LeakFreeSignal, Paragraph, Show, TextArea,
};
use crate::ui::state::{Backups, use_dialogs, use_fully_loaded_store, use_messages};

const ADD: &str = "Add to the bestiary";

/// All that has been entered.
#[derive(Clone, Default, PartialEq)]
pub struct Pasted {
    pub text: String,
    answers: Answers,
    /// The names, as keys, of the GM's foes that are to be replaced.
    replaced: Vec<String>,
}

impl Pasted {
    fn replaces(&self, foe: &Character) -> bool {
        self.replaced.contains(&name_key(foe.name()))
    }
}

/// What to say once these foes are stored.
pub fn added_in_words(foes: &[Foe]) -> String {
    let names: Vec<_> = foes.iter().map(|foe| foe.character.name()).collect();
    format!("In the bestiary: {}.", first_few(&names))
}

fn example(game: Game) -> &'static str {
    match game {
        Game::UnboundTales => {
            "Hill ogre\nStamina 70, Body +5\nArmour: hide 2\nClub +7, 2d10+5 blunt"
        }
        Game::DeathClock => "Gate guard\nHP 12, STR 13\nArmour: mail 5\nAxe 12, 1d10 slashing",
    }
}

/// The body of a dialog that turns stat blocks into foes. It keeps its text if it is dismissed.
#[component]
pub fn PasteFoes(
    game: Game,
    /// It gets the foes once they are in the bestiary, and should close the dialog.
    #[prop(into)]
    on_add: Callback<Vec<Foe>>,
    #[prop(default = ADD)] label: &'static str,
) -> impl IntoView {
    let pasted = use_dialogs().draft(format!("stat block for {}", game.name()), Pasted::default());
    view! {
        <div class="pasted-text">
            <TextArea
                aria_label="Stat block"
                placeholder=example(game)
                value=move || pasted.read().text.clone()
                on_input=move |text: String| pasted.write().text = text
            />
        </div>
        <Show when=move || pasted.read().text.trim().is_empty()>
            <p class="hint">
                "Paste or type one foe, or several. You see what Mettle makes of it before anything is added."
            </p>
        </Show>
        <PastedFoes game pasted on_add label />
    }
}

/// All of [`PasteFoes`] but its text area, for a screen that has its own.
#[component]
pub fn PastedFoes(
    game: Game,
    pasted: LeakFreeSignal<Pasted>,
    #[prop(into)] on_add: Callback<Vec<Foe>>,
    #[prop(default = ADD)] label: &'static str,
) -> impl IntoView {
    let (store, messages) = (use_fully_loaded_store(), use_messages());
    let backups = expect_context::<Backups>();
    let reading = LeakFreeMemo::new(move || {
        pasted.with(|pasted| stat_block::read(&pasted.text, game, &pasted.answers))
    });
    let has_added = StoredValue::new(false);
    let add = move || {
        // Adding empties the text, so a second tap finds nothing, and has nothing to say.
        if has_added.get_value() && pasted.read().text.is_empty() {
            return;
        }
        let finished = reading.get().map_err(|refusal| refusal.to_string());
        let foes = match finished.and_then(|reading| reading.finished()) {
            Ok(foes) => foes,
            Err(obstacle) => return messages.say(obstacle),
        };
        let (entered, mut added) = (pasted.get(), Vec::<Foe>::new());
        for foe in &foes {
            // A second foe of the same name must not replace the first.
            let is_first =
                added.iter().all(|one| name_key(one.character.name()) != name_key(foe.name()));
            let replaces = is_first && entered.replaces(foe);
            match store.change(|library| add_foe(library, foe, replaces, &entropy::stamp())) {
                Ok(stored) => added.push(stored),
                Err(refusal) => return messages.say(refusal),
            }
        }
        has_added.set_value(true);
        pasted.set(Pasted::default());
        backups.check_persistence(Persistence::Request);
        on_add.run(added);
    };
    let refusal = move || match *reading.read() {
        Err(StatBlockRefusal::Empty) | Ok(_) => String::new(),
        Err(refusal) => refusal.to_string(),
    };
    let foes = move || reading.get().map(|reading| reading.foes).unwrap_or_default();
    let questions = move || reading.get().map(|reading| reading.questions).unwrap_or_default();
    let state = move || reading.with(|read| read.as_ref().map(state_in_words).unwrap_or_default());
    view! {
        <div class="pasted-foes">
            <div role="alert">
                <Paragraph class="wrong" text=refusal />
            </div>
            <Show when=move || reading.read().is_ok()>
                <h3>"Read as"</h3>
            </Show>
            <Each items=questions key=|question| question.key.clone() let:question>
                <QuestionField question pasted />
            </Each>
            <EachByIndex items=foes let:foe>
                <FoePreview foe pasted />
            </EachByIndex>
        </div>
        <div class="row foot pasted-foot">
            <Button class="primary" label note=state on_press=add />
        </div>
    }
}

/// The line under the button: what it waits for, or how many it adds.
fn state_in_words(reading: &Reading) -> String {
    match (reading.pending().count(), reading.wanted().count()) {
        (0, 1) => String::new(),
        (0, foes) => pluralize(foes as i64, "foe"),
        (pending, _) => format!("{} to answer first", pluralize(pending as i64, "question")),
    }
}
