//! A preview names all that its step changes, and is marked fatal exactly when the step must kill.

use mettle::encounter::Action as EncounterAction;
use mettle::form::Section;
use mettle::games::{Action, Character, death_clock as dc};
use mettle::id::SeatId;
use mettle::rules::rolls::{Answer, Source};
use proptest::prelude::*;

use super::{Tally, characters, encounter_of, for_all, games, play};
use crate::monkey::{Monkey, taps};
use crate::support::*;

/// More falls of the dice than this are not tried one by one.
const MAX_FALLS: i64 = 1_000;

/// Whether every fall of the dice that are due ends in death, by trying them all.
///
/// `None` if there are too many to try.
fn must_die(character: &Character, falls_so_far: i64) -> Option<bool> {
    let Some(prompt) = character.prompt() else { return Some(character.is_dead()) };
    if prompt.formula.is_none() {
        return Some(false);
    }
    let falls =
        prompt.request.dice().iter().try_fold(1_i64, |falls, &sides| falls.checked_mul(sides))?;
    let in_all = falls.checked_mul(falls_so_far).filter(|&in_all| in_all <= MAX_FALLS)?;
    for mut fall in 0..falls {
        let face = |&sides: &i64| {
            let face = fall % sides + 1;
            fall /= sides;
            face
        };
        let answer = Answer::Faces(prompt.request.dice().iter().map(face).collect(), Source::App);
        if !must_die(&character.apply(&[Action::Answer(answer)]).unwrap().0, in_all)? {
            return Some(false);
        }
    }
    Some(true)
}

/// A character close to death, with damage over time, since random play seldom gets there.
fn at_the_brink(mut character: Character, tap: &mut Monkey) -> Character {
    let (game, left) = (character.game(), character.glance().health.current);
    let past_zero = match game {
        _ if character.profile().is_quick_foe => -1 - tap.below(2) as i64,
        UT => 16 + tap.below(12) as i64,
        DC => 0,
    };
    character.take(hit(game, left + past_zero));
    if character.clock().is_some() {
        character.take(set(Section::Health, dc::Field::TicksLeft, &(1 + tap.below(5)).to_string()));
    }
    if game == DC {
        (0..tap.below(3)).for_each(|_| _ = character.gain("Bleeding"));
    }
    character
}

/// Tallies the steps that kill at once, that must kill by a roll, and that leave a chance.
fn assert_marked(marked: bool, before: &Character, after: &Character, tallies: &[Tally; 3]) {
    let (Some(false), Some(dies)) = (must_die(before, 1), must_die(after, 1)) else { return };
    assert_eq!(marked, dies, "{before:?} became {after:?}");
    match (after.is_dead(), dies) {
        (true, _) => tallies[0].count(),
        (false, true) => tallies[1].count(),
        (false, false) => after.prompt().iter().for_each(|_| tallies[2].count()),
    }
}

#[test]
fn a_step_is_marked_fatal_exactly_when_every_fall_of_the_dice_kills() {
    let tallies = <[Tally; 3]>::default();
    for_all(150, (characters(), taps(10)), |(character, mut taps)| {
        let character = at_the_brink(character, &mut taps[0]);
        play(character, taps, |before, action, _, _| {
            for action in [action.clone(), Action::StartTurn, Action::EndBattle] {
                // An edit has no button to mark: its field shows what it sets.
                let actions = [action];
                if let (Ok((after, _)), false) =
                    (before.apply(&actions), matches!(actions[0], Action::Edit(_)))
                {
                    assert_marked(
                        before.preview(&actions).unwrap().fatal(),
                        before,
                        &after,
                        &tallies,
                    );
                }
            }
        });
    });
    tallies[0].assert_at_least(25, "steps killed at once");
    tallies[1].assert_at_least(80, "steps killed by a roll");
    tallies[2].assert_at_least(200, "rolls left a chance");
}

#[test]
fn a_step_in_an_encounter_is_marked_fatal_exactly_when_every_fall_of_the_dice_kills() {
    let [fatal, safe] = <[Tally; 2]>::default();
    for_all(60, (games(), taps(16)), |(game, mut taps)| {
        let (tab, ids) = encounter_of(game);
        let mut state = tab.state(&ids[0]);
        for ((_, character), tap) in state.saved_characters.iter_mut().zip(&mut taps) {
            *character = at_the_brink(character.clone(), tap);
        }
        for mut tap in taps {
            let action = tap.encounter_action(&state);
            let Ok((next, _)) = state.apply(&action) else { continue };
            let newly_dies = |(seat, before): (SeatId, &Character)| {
                let after = next.character(seat).map_or(Some(false), |after| must_die(after, 1))?;
                let killed =
                    !before.is_dead() && next.character(seat).is_some_and(Character::is_dead);
                Some(killed || (after && !must_die(before, 1)?))
            };
            let is_edit = matches!(&action, EncounterAction::ForSeats(each) if matches!(each[0].1[0], Action::Edit(_)));
            if let (Some(deaths), false) =
                (state.characters().map(newly_dies).collect::<Option<Vec<_>>>(), is_edit)
            {
                let dies = deaths.contains(&true);
                assert_eq!(state.preview(&action).unwrap().fatal(), dies, "{action:?}");
                (if dies { &fatal } else { &safe }).count();
            }
            state = next;
        }
    });
    fatal.assert_at_least(30, "fatal steps");
    safe.assert_at_least(300, "safe steps");
}

/// Each thing that a player tracks, with its value, and the words of which a price must have one.
fn tracked(character: &Character) -> Vec<(String, String, Vec<String>)> {
    let mut all = Vec::new();
    let mut track = |value: &dyn std::fmt::Debug, words: &[&str]| {
        let words: Vec<String> = words.iter().map(|word| word.to_lowercase()).collect();
        all.push((words[0].clone(), format!("{value:?}"), words));
    };
    match character {
        Character::UnboundTales(sheet) => {
            track(&sheet.stamina, &["stamina"]);
            track(&sheet.temp_stamina, &["temp"]);
            track(&sheet.hit_points, &["hit point"]);
            track(&sheet.strain, &["strain"]);
            track(&sheet.recoveries, &["Recover"]);
            track(&sheet.status, &["Incapacitated", "back up", "fatal", "drops"]);
        }
        Character::DeathClock(sheet) => {
            track(&sheet.hp(), &["HP"]);
            track(&sheet.wp, &["WP"]);
            track(&sheet.sp, &["SP"]);
            track(&sheet.armor_rating().total(), &["AR "]);
            track(&sheet.ticks(), &["tick", "Wounded", "back up", "drops"]);
            track(&sheet.health.name(), &["Wounded", "Stabilized", "back up", "fatal", "drops"]);
        }
    }
    let held = character.glance().conditions;
    for chip in &held {
        let labels: Vec<_> =
            held.iter().filter(|c| c.name == chip.name).map(|c| &c.label).collect();
        track(&labels, &[&chip.name, "counts down"]);
    }
    all
}

#[test]
fn a_preview_names_all_that_its_step_changes() {
    let named = Tally::default();
    for_all(200, (characters(), any::<bool>(), taps(60)), |(character, dying, mut taps)| {
        let character = if dying { at_the_brink(character, &mut taps[0]) } else { character };
        play(character, taps, |before, action, after, _| {
            // Like an edit, upkeep is not priced first: the log lists what it changed.
            if matches!(action, Action::Edit(_) | Action::Upkeep(_)) {
                return;
            }
            let price = before.cost(action.clone()).to_lowercase();
            let (old, new) = (tracked(before), tracked(after));
            let gone = old.iter().filter(|thing| !new.contains(thing));
            for (name, _, words) in gone.chain(new.iter().filter(|thing| !old.contains(thing))) {
                assert!(
                    words.iter().any(|word| price.contains(word)),
                    "{action:?} changes {name}: {price:?}"
                );
                named.count();
            }
        });
    });
    named.assert_at_least(2_500, "changes");
}
