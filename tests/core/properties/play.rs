//! Every state that play reaches, and the sums on the way.

use mettle::encounter::forecast::Setup;
use mettle::form::{Control, Edit, FieldInput};
use mettle::games::death_clock::Pool;
use mettle::games::{Action, Character, Event, unbound_tales as ut};
use mettle::history::Content;
use mettle::rules::rolls::Answer;
use mettle::save::format::read_content;
use proptest::prelude::*;
use strum::VariantArray;

use super::{Tally, assert_saves, characters, crowded, encounter_of, for_all, games, play};
use crate::forecast::results;
use crate::monkey::taps;
use crate::support::*;

fn assert_in_bounds(character: &Character) {
    let within = |n, max| assert!((0..=max).contains(&n), "{n} of {max}");
    match character {
        Character::UnboundTales(sheet) => {
            within(sheet.stamina, sheet.max_stamina);
            within(sheet.recoveries, sheet.max_recoveries);
            assert!(sheet.temp_stamina.min(sheet.hit_points).min(sheet.strain) >= 0);
        }
        Character::DeathClock(sheet) => {
            for &pool in Pool::VARIANTS {
                within(sheet.current(pool), sheet.max(pool));
            }
            within(sheet.ticks().unwrap_or(1) - 1, sheet.clock_size() - 1);
            assert_eq!(sheet.hp() == 0, sheet.ticks().is_some() || character.is_dead());
        }
    }
    let chance = character.prompt().and_then(|prompt| prompt.chance);
    assert!(chance.is_none_or(|chance| (0.0..=1.0).contains(&chance.0)));
}

#[test]
fn every_state_that_play_reaches_is_in_bounds_and_valid() {
    let changes = Tally::default();
    for_all(100, (characters(), taps(100)), |(character, taps)| {
        let last = play(character, taps, |before, _, next, _| {
            assert_in_bounds(next);
            assert!(next.glance().health.current <= next.glance().health.max);
            assert_eq!(next.validate(), Ok(()));
            if next != before {
                changes.count();
            }
        });
        assert!(!last.figures().is_empty());
        assert_saves(&document(last));
    });
    changes.assert_at_least(2_500, "steps changed a character");
}

#[test]
fn a_hit_takes_exactly_what_its_ledger_sums_to() {
    let [on_hp, on_stamina] = <[Tally; 2]>::default();
    for_all(100, (characters(), taps(80)), |(character, taps)| {
        play(character, taps, |before, _, after, events| {
            let Some(ledger) = events.damage() else { return };
            let sum: i64 = ledger.terms.iter().map(|(_, value)| value).sum();
            assert!(sum >= 0 && said(events).contains(&format!("Took {sum} ")));
            if let Character::DeathClock(sheet) = before {
                assert_eq!(after.dc().hp(), (sheet.hp() - sum).max(0));
                on_hp.count();
            } else if sum < 100_000
                && before.ut().hit_points.max(before.ut().strain) < 100_000
                && !before.profile().is_quick_foe
            {
                let left = |c: &Character| {
                    c.ut().stamina + c.ut().temp_stamina - c.ut().hit_points - c.ut().strain
                };
                assert_eq!(left(before) - left(after), sum);
                on_stamina.count();
            }
        });
    });
    on_hp.assert_at_least(100, "hits in Death Clock");
    on_stamina.assert_at_least(50, "hits in Unbound Tales");
}

#[test]
fn a_check_comes_to_what_its_ledgers_showed_beforehand() {
    let checks = Tally::default();
    for_all(120, (Just(UT.ready_made()), taps(60)), |(character, taps)| {
        play(character, taps, |_, _, next, _| {
            let Some(prompt) = next.prompt().filter(|prompt| {
                !prompt.choices.is_empty()
                    && prompt.request.sum() == Some((2, 20))
                    && !prompt.ledgers.is_empty()
            }) else {
                return;
            };
            let sum = |title| {
                let ledger = prompt.ledgers.iter().find(|ledger| ledger.title == title)?;
                Some(ledger.terms.iter().map(|(_, value)| value).sum::<i64>())
            };
            let (total, tn) = (11 + sum("Bonus").unwrap(), sum("Target number"));
            let events = next.clone().take(Action::Answer(Answer::Sum(11)));
            let Event::UnboundTales(ut::Event::Checked(check)) = &events.list[0] else {
                panic!("no check: {events:?}")
            };
            assert_eq!((check.total(), check.success()), (total, tn.map(|tn| total >= tn)));
            assert_eq!(check.terms.tn.total(), tn.unwrap_or(0));
            checks.count();
        });
    });
    checks.assert_at_least(300, "checks");
}

#[test]
fn every_field_refuses_a_text_or_leaves_a_valid_sheet() {
    for character in [UT, DC].map(crowded) {
        for section in character.game().sections() {
            let page = character.page(section);
            let first_row = page.rows.iter().take(1).flat_map(|row| &row.fields);
            for field in page.fields.iter().chain(first_row) {
                let settings = match &field.control {
                    Control::Number { min, max, .. } => {
                        vec![min.to_string().into_input(), max.to_string().into_input()]
                    }
                    Control::Choice { options, .. } => {
                        (0..options.len()).map(FieldInput::Pick).collect()
                    }
                    Control::Switch(_) => vec![true.into_input(), false.into_input()],
                    Control::Line(_)
                    | Control::Notes(_)
                    | Control::Damage(_)
                    | Control::Picture(_) => {
                        vec!["100d1000".into_input(), "é".repeat(200).into_input()]
                    }
                };
                let mut accepted = 0;
                for setting in settings.into_iter().chain(["".into_input()]) {
                    if let Ok((next, _)) =
                        character.apply(&[Action::Edit(Edit::Set(field.key, setting))])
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

#[test]
fn every_encounter_that_play_reaches_saves_and_loads() {
    let changes = Tally::default();
    for_all(30, (games(), taps(80)), |(game, taps)| {
        let (tab, ids) = encounter_of(game);
        let mut state = tab.state(&ids[0]);
        for mut tap in taps {
            let Ok((next, _)) = state.apply(&tap.encounter_action(&state)) else { continue };
            let content = Content::Encounter(next.encounter.clone().into());
            assert_eq!(read_content(&content.to_value()), Ok(content));
            if next != state {
                changes.count();
            }
            state = next;
        }
        for (_, character) in state.saved_characters {
            assert_saves(&document(character));
        }
    });
    changes.assert_at_least(700, "steps changed an encounter");
}

#[test]
fn every_encounter_that_play_reaches_has_a_forecast_that_ends_and_adds_up() {
    let forecasts = Tally::default();
    for_all(30, (games(), taps(40)), |(game, taps)| {
        let (tab, ids) = encounter_of(game);
        let mut state = tab.state(&ids[0]);
        for mut tap in taps {
            let Ok((next, _)) = state.apply(&tap.encounter_action(&state)) else { continue };
            state = next;
            if Setup::from_here(&state).is_ok() {
                let results = results(&state, 3);
                let odds = results.odds;
                assert!(odds.party_wins.0 > 0.0 && odds.party_wins.0 < 1.0);
                assert!((odds.party_wins.0 + odds.beaten.0 + odds.undecided.0 - 1.0).abs() < 1e-9);
                assert!(results.party.iter().all(|member| member.dies <= odds.any_dies));
                // A step that the rules refused would leave it undecided before its time.
                assert!(odds.undecided.0 < 0.1 || results.usual_rounds.1 == 30, "{results:?}");
                forecasts.count();
            }
        }
    });
    forecasts.assert_at_least(200, "encounters had a forecast");
}
