//! Undo takes back exactly the last thing that the player did, and Cancel leaves no trace.

use mettle::encounter;
use mettle::games::{Action, unbound_tales as ut};
use mettle::history::{Command, Content, History};
use mettle::id::{DocumentId, SkillId};
use mettle::rules::abilities::{Subject, Usable};

use super::{Tally, any_command, assert_saves, characters, encounter_of, for_all, games};
use crate::monkey::{Monkey, taps};
use crate::support::*;

fn contents(tab: &Tab, ids: &[DocumentId]) -> Vec<Content> {
    ids.iter().map(|id| tab.doc(id).record.content.clone()).collect()
}

fn is_attacking(contents: &[Content]) -> bool {
    match &contents[0] {
        Content::Character(character) => character.using().is_some_and(Usable::is_power),
        other => {
            let targeting = other.encounter().unwrap().targeting.as_ref();
            targeting.is_some_and(|targeting| targeting.usable != Usable::Aid)
        }
    }
}

fn is_answer(command: &Command) -> bool {
    let first = match command {
        Command::Character(actions) => actions.first(),
        Command::Encounter(encounter::Action::ForSeats(each)) => each[0].1.first(),
        _ => None,
    };
    matches!(first, Some(Action::Answer(_)))
}

/// The player's own memory of what they did: the state before each act, and after each undone one.
#[derive(Default)]
struct Memory {
    past: Vec<Vec<Content>>,
    future: Vec<Vec<Content>>,
}

/// Plays the taps on the first id. Whatever changes the sheet or the log is one act, which the
/// next Undo must take back, no more and no less. In the end Undo revisits them all, and Redo too.
fn assert_reversible(mut tab: Tab, ids: &[DocumentId], taps: Vec<Monkey>, undone: &Tally) {
    let (id, mut memory) = (&ids[0], Memory::default());
    for mut tap in taps {
        let command = match tap.below(10) {
            0 | 1 if !memory.past.is_empty() => Command::Undo,
            2 if !memory.future.is_empty() => Command::Redo,
            _ => any_command(&tab, id, &mut tap),
        };
        let (before, history) = (contents(&tab, ids), tab.doc(id).record.history.clone());
        let result = tab.send(id, command.clone());
        let (now, History { log, undo, .. }) = (contents(&tab, ids), &tab.doc(id).record.history);
        match command {
            Command::Undo => {
                assert_eq!((result, Some(now)), (Ok(()), memory.past.pop()));
                memory.future.push(before);
                undone.count();
            }
            Command::Redo => {
                assert_eq!((result, Some(now)), (Ok(()), memory.future.pop()));
                memory.past.push(before);
            }
            _ if result.is_err() => {
                assert_eq!((now, &tab.doc(id).record.history), (before, &history));
            }
            // An ability, or an attack on a target, is one act, up to its last answer (T3, C3).
            _ if is_answer(&command)
                && is_attacking(&before)
                && !is_attacking(&now)
                && *log != history.log =>
            {
                memory.past.push(before);
                // Unless some other step has come between, and then each keeps its own.
                if undo.len() <= history.undo.len() {
                    while memory.past.pop_if(|state| is_attacking(state)).is_some() {}
                }
                memory.future.clear();
            }
            // A Cancel, which takes the player back to before they opened the roll.
            _ if undo.len() < history.undo.len() => {
                let kept = memory.past.len() - (history.undo.len() - undo.len());
                assert_eq!((&now, log), (&memory.past[kept], &history.log));
                memory.past.truncate(kept);
                memory.future.clear();
            }
            _ if now != before || *log != history.log => {
                memory.past.push(before);
                memory.future.clear();
            }
            _ => {}
        }
    }
    for id in ids {
        assert_saves(tab.doc(id));
    }
    let (mut tab, last) = (tab.reopen(), contents(&tab, ids));
    for state in memory.past.iter().rev() {
        tab.undo(id);
        assert_eq!(contents(&tab, ids), *state);
    }
    for state in memory.past.iter().chain([&last]).skip(1) {
        tab.send(id, Command::Redo).unwrap();
        assert_eq!(contents(&tab, ids), *state);
    }
}

#[test]
fn undo_reverts_exactly_a_characters_last_act() {
    let undone = Tally::default();
    for_all(60, (characters(), taps(30)), |(character, taps)| {
        let mut tab = Tab::new();
        let id = tab.create(character);
        assert_reversible(tab, &[id], taps, &undone);
    });
    undone.assert_at_least(150, "acts were undone");
}

#[test]
fn undo_reverts_exactly_the_last_act_in_an_encounter() {
    let undone = Tally::default();
    for_all(30, (games(), taps(27)), |(game, taps)| {
        let (tab, ids) = encounter_of(game);
        assert_reversible(tab, &ids, taps, &undone);
    });
    undone.assert_at_least(70, "acts were undone");
}

#[test]
fn a_roll_that_is_opened_and_cancelled_leaves_storage_as_it_was() {
    let [cancelled, with_redo] = <[Tally; 2]>::default();
    for_all(30, (characters(), taps(30)), |(character, taps)| {
        let mut tab = Tab::new();
        let id = tab.create(character);
        for mut tap in taps {
            let command =
                if tap.below(4) == 0 { Command::Undo } else { any_command(&tab, &id, &mut tap) };
            tab.send(&id, command).ok();
            let before = stored(&tab.store);
            let subject = tap
                .pick([
                    Subject::Attribute(ut::Attribute::Body.into()),
                    Subject::Skill(SkillId(1)),
                    Subject::Use(Usable::Aid),
                ])
                .unwrap();
            if tab.send(&id, Command::Character(vec![Action::Begin(subject)])).is_ok() {
                tab.act(&id, CANCEL);
                assert_eq!(stored(&tab.store), before);
                cancelled.count();
                if !tab.doc(&id).record.history.redo.is_empty() {
                    with_redo.count();
                }
            }
        }
    });
    cancelled.assert_at_least(400, "rolls were cancelled");
    with_redo.assert_at_least(80, "of them had something to redo");
}
