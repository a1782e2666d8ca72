//! Play in storage that is full: no history goes without a message, and all that is written loads.

use std::collections::BTreeSet;

use mettle::play::{Command, History};
use mettle::save::{Resolution, Store, read_file};

use super::{Tally, any_command, encounter, for_all, games};
use crate::monkey::taps;
use crate::support::*;

fn step_ids(history: &History) -> BTreeSet<&str> {
    history.steps().map(|step| step.id.as_str()).collect()
}

/// A shared step is held by everyone who shares it, or by nobody.
fn assert_shared_steps_are_whole(tab: &Tab) {
    for document in tab.library.documents() {
        for step in &document.record.history.undo {
            for id in &step.with {
                assert!(
                    step_ids(&tab.doc(id).record.history).contains(step.id.as_str()),
                    "{}",
                    step.label
                );
            }
        }
    }
}

#[test]
fn f37_no_history_goes_without_a_message_and_never_the_newest_step() {
    let [shortened, unsaved] = <[Tally; 2]>::default();
    for_all(30, (games(), taps(26)), |(game, taps)| {
        let (mut tab, ids) = encounter(game);
        for (place, mut tap) in taps.into_iter().enumerate() {
            if place == 6 {
                tab.fill(tap.below(3_000));
            }
            let id = &ids[tap.below(5).saturating_sub(2)];
            let command = any_command(&tab, id, &mut tap);
            // What the same step leaves where there is room for it.
            let (mut roomy, stamp) = (Tab::new(), stamp());
            for id in &ids {
                roomy.store.write(&key(id), &tab.doc(id).to_text()).unwrap();
            }
            roomy = roomy.reopen();
            let result = tab.library.perform(id, &command, None, &stamp);
            assert_eq!(result, roomy.library.perform(id, &command, None, &stamp));

            let told = tab.library.take_shortened();
            for id in &ids {
                let (kept, whole) = (tab.doc(id), roomy.doc(id));
                assert_eq!(kept.record.content, whole.record.content);
                assert_eq!(kept.record.history.undo.last(), whole.record.history.undo.last());
                assert_eq!(kept.record.history.latest(), whole.record.history.latest());
                if kept.record.history != whole.record.history {
                    assert!(told.iter().any(|name| name == kept.record.content.name()));
                    shortened.count();
                }
            }
            assert_shared_steps_are_whole(&tab);
            let stored = tab.reopen();
            assert_shared_steps_are_whole(&stored);
            match tab.library.fault() {
                Some(_) => unsaved.count(),
                None => ids.iter().for_each(|id| assert_eq!(stored.doc(id), tab.doc(id))),
            }
        }
    });
    shortened.assert_at_least(80, "histories were shortened");
    unsaved.assert_at_least(10, "steps could not be saved");
}

#[test]
fn f40_whatever_is_stored_or_backed_up_is_read_back_the_same() {
    let steps = Tally::default();
    for_all(16, (games(), taps(50)), |(game, taps)| {
        let (mut tab, ids) = encounter(game);
        for mut tap in taps {
            let id = tap.pick(&ids).unwrap();
            let command = match tap.below(8) {
                0 => Command::Undo,
                1 => Command::Redo,
                _ => any_command(&tab, id, &mut tap),
            };
            if tab.send(id, command).is_ok() {
                assert_eq!(tab.reopen().doc(id), tab.doc(id));
                steps.count();
            }
        }
        let backup = tab.library.backup().unwrap();
        assert!(read_file(backup.as_bytes()).unwrap().problems.is_empty());
        let mut restored = Tab::new();
        restored.import_text(&backup, Resolution::KeepMine).unwrap();
        assert_eq!(dump(&restored.store), dump(&tab.store));
    });
    steps.assert_at_least(300, "steps");
}

#[test]
fn a_step_stores_the_same_whether_or_not_everything_has_been_read() {
    let with_some_unread = Tally::default();
    for_all(24, (games(), taps(40)), |(game, taps)| {
        let ((mut whole, ids), copy) = (encounter(game), Tab::new());
        for id in &ids {
            copy.store.write(&key(id), &whole.doc(id).to_text()).unwrap();
        }
        for mut tap in taps {
            let id = tap.pick(&ids).unwrap();
            let command = match tap.below(8) {
                0 => Command::Undo,
                1 => Command::Redo,
                _ => any_command(&whole, id, &mut tap),
            };
            let (mut fresh, stamp) = (copy.reopen_at(id), stamp());
            if fresh.names().len() < ids.len() {
                with_some_unread.count();
            }
            let result = whole.library.perform(id, &command, None, &stamp);
            assert_eq!(fresh.library.perform(id, &command, None, &stamp), result);
            assert_eq!(dump(&fresh.store), dump(&whole.store));
        }
    });
    with_some_unread.assert_at_least(200, "steps with documents unread");
}
