//! Play in storage that is full, or in a browser that is killed: all that is written loads, whole.

use std::collections::BTreeSet;

use mettle::history::{Command, History};
use mettle::save::format::read_file;
use mettle::save::import::Resolution;
use mettle::save::library::{MemoryStore, TextStore};

use super::{Tally, any_command, encounter_of, for_all, games};
use crate::database::Database;
use crate::monkey::taps;
use crate::support::*;

fn step_ids(history: &History) -> BTreeSet<&str> {
    history.steps().map(|step| step.id.as_str()).collect()
}

/// A shared step is held by everyone who shares it, or by nobody.
fn assert_shared_steps_are_whole(tab: &Tab) {
    for document in tab.library.documents() {
        for step in &document.record.history.undo {
            for id in &step.shared_with {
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
fn full_storage_costs_no_step_and_no_line() {
    let refused = Tally::default();
    for_all(24, (games(), taps(26)), |(game, taps)| {
        let ((mut tab, ids), mut database) = (encounter_of(game), Database::default());
        for (index, mut tap) in taps.into_iter().enumerate() {
            if index == 6 {
                tab.leave_room(tap.below(6_000));
            }
            let id = &ids[tap.below(5).saturating_sub(2)];
            let command = any_command(&tab, id, &mut tap);
            tab.send(id, command).ok();
            if tab.library.save_error().is_some() {
                refused.count();
            }
            database.normalize(&mut tab);
            assert_eq!(tab.library.save_error(), None);
            let reopened = database.open(&tab.store);
            for id in &ids {
                assert_eq!(reopened.doc(id), tab.doc(id));
            }
        }
    });
    refused.assert_at_least(50, "steps did not fit in the store");
}

/// The store reaches the disk late and write by write. The database does so commit by commit.
#[test]
fn a_kill_at_any_moment_leaves_the_documents_as_some_step_left_them_all() {
    let [from_the_database, from_the_store, torn] = <[Tally; 3]>::default();
    for_all(60, (games(), taps(12)), |(game, mut taps)| {
        let ((mut tab, ids), mut database) = (encounter_of(game), Database::default());
        database.normalize(&mut tab);
        let state = |tab: &Tab| ids.iter().map(|id| tab.doc(id).clone()).collect::<Vec<_>>();
        let mut moments = vec![(state(&tab), dump(&tab.store), database.clone())];
        // The database hangs from this step on.
        let hangs = taps[0].below(20);
        for (step, tap) in taps.iter_mut().enumerate() {
            let hits = Command::Encounter(for_seats(&[1, 2, 3], hit(game, 1)));
            let command = if tap.below(2) == 0 { hits } else { any_command(&tab, &ids[0], tap) };
            tab.send(&ids[0], command).ok();
            if step < hangs {
                database.normalize(&mut tab);
            }
            moments.push((state(&tab), dump(&tab.store), database.clone()));
        }
        for tap in &mut taps {
            let written = tap.below(moments.len() - 1);
            let committed = hangs.min(written + tap.below(2) * tap.below(moments.len() - written));
            // Some of the next step's writes are there too.
            let store = MemoryStore::default();
            let mut changed = Vec::new();
            for (old, new) in moments[written].1.iter().zip(&moments[written + 1].1) {
                let (key, text) = if tap.below(2) == 0 { old } else { new };
                store.write(key, text.as_ref().unwrap()).unwrap();
                changed.extend((old != new).then_some(*text == new.1));
            }
            let is_torn = changed.contains(&true) && changed.contains(&false);
            let has_loaded_all = !changed.is_empty() && !changed.contains(&false);
            let reopened = moments[committed].2.clone().open(&store);
            let found = state(&reopened);
            assert_shared_steps_are_whole(&reopened);
            if is_torn && committed < written {
                // Whatever goes back by more than the half step is kept beside it.
                assert!(found == moments[written].0 || reopened.names().len() > ids.len());
                continue;
            }
            let newest = committed.max(written + usize::from(has_loaded_all));
            assert_eq!((found, reopened.names().len()), (moments[newest].0.clone(), ids.len()));
            match newest {
                _ if is_torn && committed == written => torn.count(),
                _ if newest > committed => from_the_store.count(),
                _ => from_the_database.count(),
            }
        }
    });
    from_the_database.assert_at_least(50, "recoveries from the database");
    from_the_store.assert_at_least(20, "recoveries from the store");
    torn.assert_at_least(20, "half steps");
}

#[test]
fn whatever_is_stored_or_backed_up_is_read_back_the_same() {
    let steps = Tally::default();
    for_all(16, (games(), taps(50)), |(game, taps)| {
        let (mut tab, ids) = encounter_of(game);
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
        let backup = tab.backup();
        assert!(read_file(backup.as_bytes()).unwrap().problems.is_empty());
        let mut restored = Tab::new();
        restored.import_text(&backup, Resolution::KeepMine).unwrap();
        assert_eq!(stored(&restored.store), stored(&tab.store));
    });
    steps.assert_at_least(300, "steps");
}

#[test]
fn a_step_stores_the_same_whether_or_not_everything_has_been_read() {
    let with_some_unread = Tally::default();
    for_all(24, (games(), taps(40)), |(game, taps)| {
        let ((mut whole, ids), copy) = (encounter_of(game), Tab::new());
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
            assert_eq!(stored(&fresh.store), stored(&whole.store));
        }
    });
    with_some_unread.assert_at_least(200, "steps with documents unread");
}
