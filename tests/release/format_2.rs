// Plays at random on the code of release d3aa729, and records what it stored and what it showed.
//
// `record.sh` adds this to the end of that release's `tests/core/migration.rs`, for its `readout`.

mod record {
    use mettle::games::Game;
    use mettle::play::table::Action::SeatFoes;
    use mettle::save::{export, share_code};
    use proptest::strategy::{Strategy, ValueTree};
    use proptest::test_runner::TestRunner;

    use super::*;
    use crate::monkey::taps;

    /// One character, or a table and its two. The first id is the one that is mostly played.
    fn start(game: Game, kind: usize) -> (Tab, Vec<DocumentId>) {
        let mut tab = Tab::new();
        let ids = match kind {
            0 => vec![tab.create(game.unmade())],
            1 | 2 => vec![tab.create(game.ready_made())],
            _ => {
                let (table, [ann, bo]) = tab.party([game.ready_made(), named(game.blank(), "Bo")]);
                tab.run(&table, SeatFoes(game.quick_foe(), 2));
                vec![table, ann, bo]
            }
        };
        (tab, ids)
    }

    /// Redoes all that it can and then undoes all that it can, noting how the readout changes.
    fn retrace(tab: &mut Tab, ids: &[DocumentId]) -> Vec<Value> {
        let (mut moves, mut shown) = (Vec::new(), readout(tab, ids));
        for (name, command) in [("redo", Command::Redo), ("undo", Command::Undo)] {
            while tab.send(&ids[0], &command).is_ok() {
                let next = readout(tab, ids);
                moves.push(
                    json!({ "command": name, "gone": &shown - &next, "new": &next - &shown }),
                );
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
            let command = match (tap.below(12), tab.doc(id).record.content.character()) {
                (0, _) => Command::Undo,
                (_, Some(character)) => Command::Character(vec![tap.action(character)]),
                (_, None) => Command::Table(tap.table_action(&tab.scene(id))),
            };
            tab.send(id, command).ok();
        }
        for _ in 0..taps[0].below(4) {
            tab.send(&ids[0], Command::Undo).ok();
        }
        let documents: Vec<_> = ids.iter().map(|id| tab.doc(id)).collect();
        let file: Value = export(&documents).unwrap().parse().unwrap();
        let link = share_code(documents.last().unwrap()).unwrap();
        json!({
            "ids": ids,
            "stored": dump(&tab.store),
            "file": file,
            "link": link,
            "readout": readout(&tab, &ids),
            "moves": retrace(&mut tab, &ids),
        })
    }

    #[test]
    fn record_what_the_release_stores_and_shows() {
        let count: usize = env::var("METTLE_GAMES").unwrap().parse().unwrap();
        let mut runner = TestRunner::deterministic();
        let games: Vec<Value> = (0..count).map(|number| record(number, &mut runner)).collect();
        let json = json!(games).to_string();
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 9);
        fs::write(env::var("METTLE_RECORDING").unwrap(), packed).unwrap();
    }
}
