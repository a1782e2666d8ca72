//! Random games that each release played, opened and retraced by today's code.
//!
//! `tests/release/record.sh` makes a recording. `METTLE_RECORDING` names a larger one.

use std::collections::BTreeSet;
use std::{env, fs};

use mettle::encounter::{Encounter, Occupant};
use mettle::games::Character;
use mettle::history::{Command, Content};
use mettle::id::DocumentId;
use mettle::rules::sheet::Group;
use mettle::save::format::{VERSION, read_link};
use mettle::save::import::Resolution;
use mettle::save::library::{MemoryStore, TextStore};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::*;

/// All that some documents show, one fact to a line.
type Readout = BTreeSet<String>;

#[derive(Deserialize)]
struct Recorded {
    /// The first is the one that was mostly played.
    ids: Vec<DocumentId>,
    /// The release's storage, as keys and their texts.
    stored: Vec<(String, String)>,
    file: Value,
    /// The share code of the last document.
    link: String,
    readout: Readout,
    /// Every redo and then every undo that the release would make.
    moves: Vec<Move>,
}

#[derive(Deserialize)]
struct Move {
    command: String,
    gone: Readout,
    new: Readout,
}

fn recording() -> Vec<Recorded> {
    match env::var("METTLE_RECORDING") {
        Ok(path) => read_recording(&path),
        Err(_) => (1..VERSION)
            .flat_map(|n| read_recording(&format!("tests/release/format_{n}.zlib")))
            .collect(),
    }
}

fn read_recording(path: &str) -> Vec<Recorded> {
    let json = miniz_oxide::inflate::decompress_to_vec_zlib(&fs::read(path).unwrap()).unwrap();
    let games: Vec<Recorded> = serde_json::from_slice(&json).unwrap();
    assert!(games.iter().map(|game| game.moves.len()).sum::<usize>() > 1_000);
    games
}

impl Recorded {
    fn storage(&self) -> MemoryStore {
        let store = MemoryStore::default();
        for (key, text) in &self.stored {
            store.write(key, text).unwrap();
        }
        store
    }

    /// Makes the release's moves. After each, `between` may reload the tab.
    fn retrace(&self, mut tab: Tab, between: fn(Tab) -> Tab) {
        let mut shown = readout(&tab, &self.ids);
        assert_eq!(&shown ^ &self.readout, Readout::new());
        for Move { command, gone, new } in &self.moves {
            let command = if command == "undo" { Command::Undo } else { Command::Redo };
            tab.send(&self.ids[0], command).unwrap();
            tab = between(tab);
            let next = readout(&tab, &self.ids);
            assert_eq!((&(&shown - &next), &(&next - &shown)), (gone, new));
            shown = next;
        }
        assert!(tab.send(&self.ids[0], Command::Undo).is_err());
    }
}

/// A figure's note, without the everyday words that now stand beside the game's.
fn as_released(note: Option<String>) -> String {
    let plain = |part: &str| match part.split_once(" odds (") {
        Some((_, games_words)) => games_words.trim_end_matches(')').to_owned(),
        None => match part.strip_prefix("injury: ") {
            Some(raise) => format!("injury: TN +{}", raise.trim_end_matches(" harder")),
            None => part.into(),
        },
    };
    note.unwrap_or_default().split(" · ").map(plain).collect::<Vec<_>>().join(" · ")
}

/// The lines of `figures` in `tests/release/format_1.rs`.
fn figures(character: &Character) -> Vec<String> {
    let glance = character.glance();
    // Two things are meant to differ from the releases: they left a gnome's damage to the player,
    // and did not say what armour does against Blunt.
    let mut no_gnome = character.clone();
    if let Character::UnboundTales(sheet) = &mut no_gnome {
        sheet.gnome = false;
    }
    let defences = glance.defences.map(|words| words.replace(" (2 against Blunt)", ""));
    let words = [glance.status, defences, glance.odds].map(Option::unwrap_or_default);
    let mut lines = vec![
        format!("name = {}", character.name()),
        format!(
            "health = {} / {}, {:?}",
            glance.health.current,
            glance.health.max,
            character.clock()
        ),
        format!("status = {}", words.join("; ")),
        format!("aid = {}", character.aid_rating().1),
    ];
    lines.extend(glance.conditions.iter().map(|chip| format!("holds {}", chip.label)));
    for (figure, plain) in character.figures().into_iter().zip(no_gnome.figures()) {
        let figure = if figure.group == Group::Attacks { plain } else { figure };
        let (group, note) = (<&str>::from(figure.group), as_released(figure.note));
        // The release wrote a defence under 0 with a hyphen.
        let value =
            if group == "Defences" { figure.value.replace('−', "-") } else { figure.value };
        lines.push(format!("{group}, {} = {value} {note}", figure.name));
    }
    if let Some(prompt) = character.prompt() {
        let chance = prompt.chance.map(|chance| chance.to_string());
        let formula = no_gnome.prompt().unwrap().formula.unwrap_or_default();
        lines.push(format!("due = {}: {formula} {chance:?}", prompt.title));
    }
    lines
}

fn seats(encounter: &Encounter) -> Vec<String> {
    let mut lines = vec![format!(
        "round {}, acting {:?}",
        encounter.round,
        encounter.acting.map(|seat| seat.0)
    )];
    for (index, seat) in encounter.seats.iter().enumerate() {
        lines.push(format!("{index}: {} {} {:?}", seat.id, seat.name, seat.side));
        if let Occupant::Foe(foe) = &seat.occupant {
            lines.extend(figures(foe).iter().map(|line| format!("{}: {line}", seat.id)));
        }
    }
    lines
}

fn lines_at(index: usize, content: &Content) -> Readout {
    let lines = match content {
        Content::Character(character) => figures(character),
        other => seats(other.encounter().unwrap()),
    };
    lines.iter().map(|line| format!("{index}| {line}")).collect()
}

fn readout(tab: &Tab, ids: &[DocumentId]) -> Readout {
    let lines = |(index, id)| lines_at(index, &tab.doc(id).record.content);
    ids.iter().enumerate().flat_map(lines).collect()
}

#[test]
fn what_the_release_stored_opens_with_its_log_and_without_a_write() {
    for game in recording() {
        let store = game.storage();
        let before = dump(&store);
        let mut tab = Tab::on(&store);
        tab.library.sync_all();
        tab.library.flush();
        assert_eq!((dump(&store), tab.library.broken().len()), (before, 0));

        for id in &game.ids {
            let stored: Value = store.read(&key(id)).unwrap().parse().unwrap();
            let texts = stored["history"]["log"]
                .as_array()
                .into_iter()
                .flatten()
                .map(|line| line["text"].as_str().unwrap());
            assert_eq!(tab.log(id), texts.collect::<Vec<_>>());
        }
    }
}

#[test]
fn undo_and_redo_show_what_they_showed_in_the_release() {
    for game in recording() {
        game.retrace(Tab::on(&game.storage()), |tab| tab);
    }
}

/// A step writes only the documents that it touches, so an encounter's are in both formats for a time.
#[test]
fn they_do_so_across_reloads() {
    for game in recording().iter().step_by(3) {
        game.retrace(Tab::on(&game.storage()), |tab| tab.reopen());
    }
}

#[test]
fn the_release_s_files_open_whole() {
    for game in recording() {
        let mut tab = Tab::new();
        assert_eq!(
            tab.import_text(&game.file.to_string(), Resolution::KeepMine).unwrap(),
            game.ids
        );
        game.retrace(tab.reopen(), |tab| tab);
    }
}

#[test]
fn the_release_s_links_open_whole() {
    for game in recording() {
        let index = game.ids.len() - 1;
        let mut expected = game.readout;
        expected.retain(|line| line.starts_with(&format!("{index}|")));
        assert_eq!(lines_at(index, &read_link(&game.link).unwrap().record.content), expected);
    }
}

/// The release leaves a later version alone, as `tests/release/format_1.rs` shows on its own code.
#[test]
fn the_first_step_stores_a_version_that_the_release_will_not_touch() {
    for game in recording() {
        let (mut tab, id) = (Tab::on(&game.storage()), game.ids.last().unwrap());
        tab.act(id, rename("Renamed"));
        let stored: Value = tab.store.read(&key(id)).unwrap().parse().unwrap();
        assert_eq!((stored["version"].as_i64(), VERSION), (Some(3), 3));
    }
}

/// Each would take minutes or the whole stack, were it made.
#[test]
fn a_step_that_play_could_not_have_written_is_not_made_on_loading() {
    const SKILLS: &str = "/Character/UnboundTales/skills";
    let nested = (0..50).fold(json!(0), |inner, _| json!([inner]));
    let deeper =
        (0..200).map(|n| json!({ "Set": [format!("{SKILLS}{}", "/0".repeat(50 * n)), nested] }));
    let again = (0..20_000).map(|_| json!({ "Splice": [SKILLS, 0, 0, [[0, 0, 0]]] }));
    for changes in [deeper.collect::<Vec<_>>(), again.collect()] {
        let mut file: Value = crate::frozen::FILES[0].parse().unwrap();
        let steps = file["documents"][0]["history"]["undo"].as_array_mut().unwrap();
        steps.last_mut().unwrap()["changes"] = changes.into();
        let mut tab = Tab::new();
        let id = tab.import_text(&file.to_string(), Resolution::KeepMine).unwrap().remove(0);
        assert!(tab.send(&id, Command::Undo).is_err());
        assert_eq!(tab.character(&id).ut().hit_points, 6);
    }
}
