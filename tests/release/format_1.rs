//! Plays at random on the code of release 84e0884, and records what it stored and what it showed.
//!
//! `record.sh` builds this inside a copy of that release, beside the release's own test helpers.
//! `tests/core/migration.rs` holds today's code to the recording.
#![allow(dead_code)]

#[path = "../core/monkey.rs"]
mod monkey;
#[path = "../core/support.rs"]
mod support;

use std::collections::BTreeSet;
use std::{env, fs};

use mettle::games::{Action, Character, Game};
use mettle::play::{Command, Content, table};
use mettle::rules::Section;
use mettle::save::{Document, MemoryStore, Store, export, share_code};
use monkey::{Monkey, taps};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use support::{DC, Tab, UT, dump, named, set_in};

/// Names that the release's rules look for, in the ways that players write them, and others.
const NAMES: [&str; 10] = [
    "Schleichen",
    "stealth",
    "SNEAKING",
    "Spellcasting",
    "medicine",
    "Healing",
    "spot hidden",
    "awareness; melee，STR",
    "Schleichen, Healing",
    "Ward",
];

/// Every figure that the character shows, one to a line.
fn figures(character: &Character) -> Vec<String> {
    let glance = character.glance();
    let mut lines = vec![
        format!("name = {}", character.name()),
        format!("health = {} / {}, {:?}", glance.current, glance.max, glance.clock),
        format!("status = {}; {}; {}", glance.status, glance.defences, glance.odds),
        format!("aid = {}", character.aid_rating().1),
    ];
    lines.extend(glance.conditions.iter().map(|chip| format!("holds {}", chip.label)));
    for figure in character.figures() {
        lines.push(format!("{}, {} = {} {}", figure.group, figure.name, figure.value, figure.note));
    }
    if let Some(ask) = character.ask() {
        let chance = ask.chance.map(|chance| chance.to_string());
        lines.push(format!("due = {}: {} {chance:?}", ask.title, ask.formula));
    }
    lines
}

/// All that the documents show, with each line under its owner's id.
fn readout(tab: &Tab, ids: &[String]) -> BTreeSet<String> {
    let mut all = BTreeSet::new();
    for id in ids {
        let lines = match &tab.doc(id).content {
            Content::Character(character) => figures(character),
            Content::Table(table) => {
                let mut lines = vec![format!("round {}, acting {:?}", table.round, table.acting)];
                for (place, seat) in table.seats.iter().enumerate() {
                    lines.push(format!("{place}: {} {} {:?}", seat.id, seat.name, seat.side));
                    if let table::Occupant::Foe(foe) = &seat.occupant {
                        lines
                            .extend(figures(foe).iter().map(|line| format!("{}: {line}", seat.id)));
                    }
                }
                lines
            }
        };
        let place = ids.iter().position(|other| other == id).unwrap();
        all.extend(lines.iter().map(|line| format!("{place}| {line}")));
    }
    all
}

/// Gives a skill, or a condition's list of skills, one of the names that matter.
fn naming(character: &Character, tap: &mut Monkey) -> Option<Action> {
    let (section, label) = tap.pick([
        (Section::Skills, "Name"),
        (Section::Skills, "Name"),
        (Section::Conditions, "Disfavor on skills"),
        (Section::OwnConditions, "Locks an ability"),
    ])?;
    let row = tap.pick(character.page(section).rows)?;
    Some(set_in(section, row.id, label, tap.pick(NAMES)?))
}

fn command(tab: &Tab, id: &str, tap: &mut Monkey) -> Command {
    match (tap.below(12), tab.doc(id).content.character()) {
        (0, _) => Command::Undo,
        (1, Some(character)) => Command::Act(naming(character, tap).into_iter().collect()),
        (_, Some(character)) => Command::Act(vec![tap.action(character)]),
        (_, None) => Command::Table(tap.table_action(&tab.scene(id))),
    }
}

/// One character, or a table and its two. The first id is the one that is mostly played.
fn start(game: Game, kind: usize) -> (Tab, Vec<String>) {
    let mut tab = Tab::new();
    let ids = match kind {
        0 => vec![tab.create(game.blank())],
        1 | 2 => vec![tab.create(game.ready_made())],
        _ => {
            let (table, [ann, bo]) = tab.party([game.ready_made(), named(game.blank(), "Bo")]);
            tab.run(&table, table::Action::SeatFoes(game.quick_foe(), 2));
            vec![table, ann, bo]
        }
    };
    (tab, ids)
}

/// Redoes all that it can and then undoes all that it can, noting how the readout changes.
fn retrace(tab: &mut Tab, ids: &[String]) -> Vec<Value> {
    let (mut moves, mut shown) = (Vec::new(), readout(tab, ids));
    for (name, command) in [("redo", Command::Redo), ("undo", Command::Undo)] {
        while tab.send(&ids[0], command.clone()).is_ok() {
            let next = readout(tab, ids);
            let (gone, new): (Vec<_>, Vec<_>) =
                (shown.difference(&next).collect(), next.difference(&shown).collect());
            moves.push(json!({ "command": name, "gone": gone, "new": new }));
            shown = next;
        }
    }
    moves
}

fn record(number: usize, runner: &mut TestRunner) -> Value {
    let (mut tab, ids) = start([UT, DC][number % 2], number / 2 % 4);
    let mut taps = taps(70).new_tree(runner).unwrap().current();
    for tap in &mut taps {
        let id = if tap.below(8) == 0 { tap.pick(&ids).unwrap() } else { &ids[0] };
        let command = command(&tab, id, tap);
        tab.send(id, command).ok();
    }
    for _ in 0..taps[0].below(4) {
        tab.send(&ids[0], Command::Undo).ok();
    }
    let documents: Vec<Document> = ids.iter().map(|id| tab.doc(id).clone()).collect();
    let file: Value = export(&documents.iter().collect::<Vec<_>>()).parse().unwrap();
    json!({
        "ids": ids,
        "stored": dump(&tab.store),
        "file": file,
        "link": share_code(documents.last().unwrap()).unwrap(),
        "readout": readout(&tab, &ids),
        "moves": retrace(&mut tab, &ids),
    })
}

#[test]
fn record_what_the_release_stores_and_shows() {
    let count: usize = env::var("METTLE_GAMES").unwrap().parse().unwrap();
    let mut runner = TestRunner::deterministic();
    let games: Vec<Value> = (0..count).map(|number| record(number, &mut runner)).collect();
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(json!(games).to_string().as_bytes(), 9);
    fs::write(env::var("METTLE_RECORDING").unwrap(), packed).unwrap();
}

/// Storage is full, so that the release also looks for history to drop.
#[test]
fn a_tab_of_the_release_never_writes_over_a_later_format() {
    let mut runner = TestRunner::deterministic();
    for number in 0..40 {
        let (mut tab, ids) = start([UT, DC][number % 2], number / 2 % 4);
        let store: MemoryStore = tab.store.clone();
        let mut taps = taps(30).new_tree(&mut runner).unwrap().current();
        let commands: Vec<_> = taps.iter_mut().map(|tap| command(&tab, &ids[0], tap)).collect();
        let key = support::key(&ids[number % ids.len()]);
        let later = store.read(&key).unwrap().replace(r#""version":1"#, r#""version":2"#);
        store.write(&key, &later).unwrap();
        store.quota.set((number % 3 == 0).then_some(later.len() * ids.len()));
        for command in commands {
            tab.send(&ids[0], command).ok();
            tab.library.flush();
            assert_eq!(store.read(&key).as_ref(), Some(&later));
        }
    }
}
