//! What holds whatever is tapped, typed or imported.

mod campaign;
mod casting;
mod evenings;
mod files;
mod play;
mod prices;
mod read_aloud;
mod reader;
mod secrets;
mod stat_blocks;
mod storage;
mod undo;

use std::cell::Cell;
use std::fmt::Debug;

use mettle::games::{Action, Character, Events, Game};
use mettle::history::Command;
use mettle::id::{DocumentId, SkillId};
use mettle::save::format::Document;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::Value;

use crate::monkey::Monkey;
use crate::support::*;

/// The same cases on every run, and no file left behind.
fn for_all<T: Debug>(cases: u32, strategy: impl Strategy<Value = T>, test: impl Fn(T)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    };
    let result = TestRunner::new(config).run(&strategy, |value| {
        test(value);
        Ok(())
    });
    result.unwrap();
}

fn characters() -> impl Strategy<Value = Character> {
    let all = [UT, DC].into_iter().flat_map(|game| {
        [game.blank(), game.ready_made(), game.quick_foe(), game.start_creation()]
    });
    prop::sample::select(all.collect::<Vec<_>>())
}

#[track_caller]
fn assert_saves(document: &Document) {
    assert_eq!(Document::from_text(&document.to_text()).as_ref(), Ok(document));
}

fn games() -> impl Strategy<Value = Game> {
    prop::sample::select(vec![UT, DC])
}

/// The JSON pointer of the value and of all that is in it, as far as the first `items` of a list.
fn pointers(value: &Value, items: usize) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(list) => list
            .iter()
            .take(items)
            .enumerate()
            .map(|(index, item)| (index.to_string(), item))
            .collect(),
        Value::Object(fields) => fields.iter().map(|(name, field)| (name.clone(), field)).collect(),
        _ => Vec::new(),
    };
    let mut all = vec![String::new()];
    for (name, child) in children {
        all.extend(pointers(child, items).iter().map(|rest| format!("/{name}{rest}")));
    }
    all
}

/// How often a property reached its assertion. One that seldom does has shown nothing.
#[derive(Default)]
struct Tally(Cell<usize>);

impl Tally {
    fn count(&self) {
        self.0.set(self.0.get() + 1);
    }

    #[track_caller]
    fn assert_at_least(&self, min: usize, what: &str) {
        assert!(self.0.get() >= min, "only {} {what}", self.0.get());
    }
}

/// A refusal is a sentence.
#[track_caller]
fn assert_worded(refusal: &str) {
    assert!(refusal.ends_with('.') && refusal.split(' ').count() >= 3, "{refusal:?}");
}

/// Plays the taps, and hands over each step that is accepted.
fn play(
    mut character: Character,
    taps: Vec<Monkey>,
    check: impl Fn(&Character, &Action, &Character, &Events),
) -> Character {
    for mut tap in taps {
        let action = tap.action(&character);
        match character.apply(std::slice::from_ref(&action)) {
            Ok((next, events)) => {
                check(&character, &action, &next, &events);
                character = next;
            }
            Err(refusal) => assert_worded(&refusal.to_string()),
        }
    }
    character
}

/// A ready-made character with an entry in every list, and a roll due.
fn crowded(game: Game) -> Character {
    let mut character = game.ready_made();
    character.take(hit(game, 41));
    character.gain("Burning");
    if character.prompt().is_some() {
        character.take(faces(&[3]));
    }
    character.take(Action::Begin(mettle::rules::abilities::Subject::Skill(SkillId(1))));
    character
}

/// A tab with an encounter, its two saved characters and a foe, and the ids of the three documents.
fn encounter_of(game: Game) -> (Tab, Vec<DocumentId>) {
    let mut tab = Tab::new();
    let (encounter, [a, b]) = tab.party([game.ready_made(), named(game.blank(), "Bo")]);
    tab.run(&encounter, mettle::encounter::Action::SeatFoes(game.quick_foe(), 1));
    // One with several attacks to choose from.
    tab.run(&encounter, mettle::encounter::Action::SeatFoes(named(game.ready_made(), "Chief"), 1));
    (tab, vec![encounter, a, b])
}

/// Anything that could be tapped on this character or encounter.
fn any_command(tab: &Tab, id: &DocumentId, tap: &mut Monkey) -> Command {
    match tab.doc(id).record.content.character() {
        Some(character) => Command::Character(vec![tap.action(character)]),
        None => Command::Encounter(tap.encounter_action(&tab.state(id))),
    }
}
