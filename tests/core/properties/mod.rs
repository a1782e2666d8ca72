//! What holds whatever is tapped, typed or imported.

use std::fmt::Debug;

use mettle::games::{Action, Character, death_clock::Pool};
use mettle::play::{Command, Content};
use mettle::rules::{Control, DamageRoll, Edit, Fact, Part, Section};
use mettle::save::{Document, export, read_file, read_link, share_code};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use crate::monkey::{Monkey, taps};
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
    let all = [UT, DC].into_iter().flat_map(|g| [g.blank(), g.ready_made(), g.quick_foe()]);
    prop::sample::select(all.collect::<Vec<_>>())
}

#[track_caller]
fn assert_saves(document: &Document) {
    assert_eq!(Document::from_text(&document.to_text()).as_ref(), Ok(document));
}

fn assert_in_bounds(character: &Character) {
    let within = |n, max| assert!((0..=max).contains(&n), "{n} of {max}");
    match character {
        Character::UnboundTales(sheet) => {
            within(sheet.stamina, sheet.max_stamina);
            within(sheet.recoveries, sheet.max_recoveries);
            assert!(sheet.temp_stamina.min(sheet.hit_points).min(sheet.strain) >= 0);
        }
        Character::DeathClock(sheet) => {
            Pool::iter().for_each(|pool| within(sheet.current(pool), sheet.max(pool)));
            within(sheet.ticks().unwrap_or(1) - 1, sheet.clock_size() - 1);
            assert_eq!(sheet.hp() == 0, sheet.ticks().is_some() || character.is_dead());
        }
    }
    let chance = character.ask().and_then(|ask| ask.chance);
    assert!(chance.is_none_or(|chance| (0.0..=1.0).contains(&chance.0)));
}

/// Plays the taps, and hands over each step that is accepted.
fn play(
    mut character: Character,
    taps: Vec<Monkey>,
    check: impl Fn(&Character, &Action, &Character, &mettle::rules::Events),
) -> Character {
    for mut tap in taps {
        let action = tap.action(&character);
        match character.apply(std::slice::from_ref(&action)) {
            Ok((next, events)) => {
                check(&character, &action, &next, &events);
                character = next;
            }
            Err(refusal) => assert!(!refusal.0.is_empty()),
        }
    }
    character
}

fn play_soundly(character: Character, taps: Vec<Monkey>) {
    let last = play(character, taps, |_, _, next, _| {
        assert_in_bounds(next);
        assert!(next.glance().current <= next.glance().max);
        assert_eq!(next.validate(), Ok(()));
    });
    assert!(!last.figures().is_empty());
    assert_saves(&document(last));
}

#[test]
fn every_state_that_play_reaches_is_in_bounds_and_valid() {
    for_all(100, (characters(), taps(100)), |(character, taps)| play_soundly(character, taps));
}

#[test]
fn a_hit_takes_exactly_what_its_ledger_sums_to() {
    for_all(100, (characters(), taps(80)), |(character, taps)| {
        play(character, taps, |before, _, after, events| {
            let Some(ledger) = events.damage() else { return };
            let sum: i64 = ledger.terms.iter().map(|(_, value)| value).sum();
            assert!(sum >= 0 && said(events).contains(&format!("Took {sum} ")));
            if let Character::DeathClock(sheet) = before {
                assert_eq!(after.dc().hp(), (sheet.hp() - sum).max(0));
            } else if sum < 100_000
                && before.ut().hit_points.max(before.ut().strain) < 100_000
                && !before.profile().drops
            {
                let left = |c: &Character| {
                    c.ut().stamina + c.ut().temp_stamina - c.ut().hit_points - c.ut().strain
                };
                assert_eq!(left(before) - left(after), sum);
            }
        });
    });
}

#[test]
fn a_check_comes_to_what_its_ledgers_showed_beforehand() {
    use mettle::rules::Answer;
    for_all(100, (Just(UT.ready_made()), taps(60)), |(character, taps)| {
        play(character, taps, |_, _, next, _| {
            let Some(ask) = next.ask().filter(|ask| {
                !ask.choices.is_empty() && ask.sum == Some((2, 20)) && !ask.ledgers.is_empty()
            }) else {
                return;
            };
            let sum = |title| {
                let ledger = ask.ledgers.iter().find(|ledger| ledger.title == title)?;
                Some(ledger.terms.iter().map(|(_, value)| value).sum::<i64>())
            };
            let (total, tn) = (11 + sum("Bonus").unwrap(), sum("TN"));
            let events = next.clone().take(Action::Answer(Answer::Sum(11)));
            assert_eq!(
                events.0[0].fact,
                Fact::Check { total, tn, success: tn.map(|tn| total >= tn) }
            );
        });
    });
}

/// A ready-made character with an entry in every list, and a roll due.
fn crowded(game: mettle::games::Game) -> Character {
    let mut character = game.ready_made();
    character.take(hit(game, 41));
    character.gain("Burning");
    if character.ask().is_some() {
        character.take(faces(&[3]));
    }
    character.take(Action::Call(mettle::rules::Subject::Skill(1)));
    character
}

#[test]
fn every_field_refuses_a_text_or_leaves_a_valid_sheet() {
    for character in [UT, DC].map(crowded) {
        for section in Section::iter() {
            let page = character.page(section);
            let first_row = page.rows.iter().take(1).flat_map(|row| &row.fields);
            for field in page.fields.iter().chain(first_row) {
                let texts = match &field.control {
                    Control::Number { min, max } => vec![min.to_string(), max.to_string()],
                    Control::Choice(options) => (0..options.len()).map(|n| n.to_string()).collect(),
                    Control::Switch => vec!["on".into(), "off".into()],
                    Control::Text | Control::Notes => vec!["100d1000".into(), "é".repeat(200)],
                };
                let mut accepted = 0;
                for text in texts.into_iter().chain([String::new()]) {
                    if let Ok((next, _)) =
                        character.apply(&[Action::Edit(Edit::Set(field.key, text))])
                    {
                        assert_in_bounds(&next);
                        assert_saves(&document(next));
                        accepted += 1;
                    }
                }
                assert!(accepted > 0, "{:?} accepts nothing", field.key);
            }
        }
    }
}

fn contents(tab: &Tab, ids: &[String]) -> Vec<Content> {
    ids.iter().map(|id| tab.doc(id).content.clone()).collect()
}

/// Plays the taps on the first id. Undo must then revisit every step, and redo too.
fn assert_reversible(
    mut tab: Tab,
    ids: &[String],
    taps: Vec<Monkey>,
    command: fn(&Tab, &str, &mut Monkey) -> Command,
) {
    let id = &ids[0];
    let depth = |tab: &Tab| tab.doc(id).history.undo.len();
    let floor = depth(&tab);
    let mut states = vec![contents(&tab, ids)];
    for mut tap in taps {
        let command = match tap.below(12) {
            0 if depth(&tab) > floor => Command::Undo,
            1 => Command::Redo,
            _ => command(&tab, id, &mut tap),
        };
        let (before, accepted) = (contents(&tab, ids), tab.send(id, command.clone()).is_ok());
        let (now, place) = (contents(&tab, ids), depth(&tab) - floor);
        if !accepted {
            assert_eq!(now, before);
        } else if matches!(command, Command::Undo | Command::Redo) {
            assert_eq!(now, states[place]);
        } else if now != before || place == states.len() {
            states.truncate(place);
            states.push(now);
        }
    }
    ids.iter().for_each(|id| assert_saves(tab.doc(id)));
    let mut tab = tab.reopen();
    states.truncate(depth(&tab) - floor + 1);
    for state in states.iter().rev().skip(1) {
        tab.send(id, Command::Undo).unwrap();
        assert_eq!(contents(&tab, ids), *state);
    }
    for state in &states[1..] {
        tab.send(id, Command::Redo).unwrap();
        assert_eq!(contents(&tab, ids), *state);
    }
}

#[test]
fn undo_and_redo_restore_a_character_exactly() {
    for_all(40, (characters(), taps(30)), |(character, taps)| {
        let mut tab = Tab::new();
        let id = tab.create(character);
        assert_reversible(tab, &[id], taps, |tab, id, tap| {
            Command::Act(vec![tap.action(&tab.character(id))])
        });
    });
}

#[test]
fn undo_and_redo_restore_a_table_and_its_characters_exactly() {
    for_all(24, (prop::sample::select(vec![UT, DC]), taps(27)), |(game, taps)| {
        let mut tab = Tab::new();
        let (table, [a, b]) = tab.party([game.ready_made(), game.blank()]);
        tab.run(&table, mettle::play::table::Action::SeatFoes(game.quick_foe(), 1));
        assert_reversible(tab, &[table, a, b], taps, |tab, id, tap| {
            Command::Table(tap.table_action(&tab.scene(id)))
        });
    });
}

#[test]
fn every_table_that_play_reaches_saves_and_loads() {
    for_all(30, (prop::sample::select(vec![UT, DC]), taps(80)), |(game, taps)| {
        let mut tab = Tab::new();
        let (table, _) = tab.party([game.ready_made(), game.blank()]);
        let mut scene = tab.scene(&table);
        for mut tap in taps {
            let Ok((next, _)) = scene.apply(&tap.table_action(&scene)) else { continue };
            let content = Content::Table(next.table.clone().into());
            assert_eq!(Content::from_value(&content.to_value()), Ok(content));
            scene = next;
        }
        scene.cast.into_iter().for_each(|(_, character)| assert_saves(&document(character)));
    });
}

#[test]
fn any_text_is_refused_or_understood_in_a_form_that_reads_back() {
    let pieces =
        ["d", "W", "kh", "dl", "%", "+", "−", " ", "0", "2", "6", "99", "fire", "İ", "ß", "３"];
    let piece = prop_oneof![
        9 => prop::sample::select(pieces.to_vec()).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    for_all(10_000, prop::collection::vec(piece, 0..7), |pieces| {
        let text = pieces.concat();
        if let Ok(roll) = text.parse::<DamageRoll>() {
            assert!(roll.range().contains("mean"));
            assert_eq!(DamageRoll::try_from(roll.to_string()), Ok(roll));
        }
        assert!(Part::parse(&text, &[]).map_or(true, |part| (0..=9_999).contains(&part.amount)));
        assert!(read_file(text.as_bytes()).is_err() && read_link(&format!("1.{text}")).is_err());
    });
}

fn pointers(value: &Value, at: &str, all: &mut Vec<String>) {
    all.push(at.into());
    match value {
        Value::Object(map) => {
            map.iter().for_each(|(key, v)| pointers(v, &format!("{at}/{key}"), all))
        }
        // Long lists would crowd out the fields that differ.
        Value::Array(list) => list
            .iter()
            .take(2)
            .enumerate()
            .for_each(|(n, v)| pointers(v, &format!("{at}/{n}"), all)),
        _ => {}
    }
}

/// Whatever was read can be played, undone and saved again.
fn assert_playable(document: Document, taps: &[Monkey]) {
    let mut tab = Tab::new();
    let id =
        tab.library.import(&[(document, mettle::save::Resolution::Replace)], &stamp()).remove(0);
    for tap in &mut taps.to_vec() {
        let command = match &tab.doc(&id).content {
            _ if tap.below(4) == 0 => Command::Undo,
            Content::Character(character) => Command::Act(vec![tap.action(character)]),
            Content::Table(_) => Command::Table(tap.table_action(&tab.scene(&id))),
        };
        assert_ne!(tab.send(&id, command), Err("".into()));
    }
    assert_saves(tab.doc(&id));
}

fn samples() -> Vec<Document> {
    crate::frozen::FILES
        .iter()
        .flat_map(|file| read_file(file.as_bytes()).unwrap().documents)
        .collect()
}

#[test]
fn a_file_with_any_value_changed_is_playable_or_refused_with_a_cause() {
    let odd = json!([
        null,
        true,
        false,
        0,
        1,
        -1,
        21,
        9_999,
        10_000,
        999_999_999,
        u32::MAX,
        i64::MAX,
        i64::MIN,
        0.5,
        "",
        "Dead",
        "1d6",
        [],
        {}
    ]);
    let sample = |document: Document| {
        let (value, mut all) = (document.to_text().parse().unwrap(), Vec::new());
        pointers(&value, "", &mut all);
        (value, all)
    };
    let samples: Vec<(Value, Vec<String>)> = samples().into_iter().map(sample).collect();
    for_all(1_200, taps(6), |mut taps| {
        let tap = &mut taps[0];
        let (original, pointers) = tap.pick(&samples).unwrap();
        let mut value = original.clone();
        let place = value.pointer_mut(tap.pick(pointers).unwrap()).unwrap();
        let numbers_only = place.is_number();
        let fitting = odd.as_array().unwrap().iter().filter(|new| !numbers_only || new.is_number());
        *place = tap.pick(fitting).unwrap().clone();
        match read_file(value.to_string().as_bytes()) {
            Ok(mut incoming) => assert_playable(incoming.documents.remove(0), &taps),
            Err(error) => assert!(error.to_string().len() > 9),
        }
    });
}

#[test]
fn a_file_or_link_with_any_byte_changed_is_playable_or_refused_with_a_cause() {
    let forms = |d: &Document| [export(&[d]), format!("#/share/{}", share_code(d).unwrap())];
    let texts: Vec<String> = samples().iter().flat_map(forms).collect();
    for_all(600, taps(4), |mut taps| {
        let tap = &mut taps[0];
        let mut bytes = tap.pick(&texts).unwrap().clone().into_bytes();
        let place = tap.below(bytes.len());
        match tap.below(3) {
            0 => bytes[place] ^= 1 << tap.below(8),
            1 => _ = bytes.remove(place),
            _ => bytes.insert(place, bytes[place]),
        }
        match read_file(&bytes) {
            Ok(mut incoming) => assert_playable(incoming.documents.remove(0), &taps),
            Err(error) => assert!(error.to_string().len() > 9),
        }
    });
}

#[test]
fn no_number_in_a_sheet_escapes_validation() {
    let frozen = samples().into_iter().map(|document| document.record.content);
    for content in frozen.chain([UT, DC].map(crowded).map(Content::Character)) {
        let (original, mut all) = (content.to_value(), Vec::new());
        pointers(&original, "", &mut all);
        // A null may be a number that is not set.
        all.retain(|at| matches!(original.pointer(at), Some(Value::Number(_) | Value::Null)));
        for pointer in &all {
            for extreme in [i64::MIN, i64::MAX] {
                let mut value = original.clone();
                *value.pointer_mut(pointer).unwrap() = extreme.into();
                assert!(Content::from_value(&value).is_err(), "{pointer} can be {extreme}");
            }
        }
    }
}
