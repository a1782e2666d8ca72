//! Sharing a forecast's fights among workers.

use std::sync::Arc;

use mettle::encounter::Action;
use mettle::encounter::forecast::{Batch, Forecast, Need, Queue, Setup, Simulator, Watcher};
use oorandom::Rand32;

use crate::fight::{Fight, stock};
use crate::support::*;

/// The ready-made character against a hound or more, after a hit of this much.
fn setup(hounds: i64, damage: i64) -> Arc<Setup> {
    let mut fight = Fight::new(DC, &[DC.ready_made()], 0);
    fight.run(Action::SeatFoes(stock(DC, "Marsh hound"), hounds));
    fight.run(for_seats(&[1], hit(DC, damage)));
    Setup::from_here(&fight.0).unwrap().into()
}

fn watching(seed: u64, setup: Arc<Setup>, need: Need) -> (Queue, Watcher) {
    let mut queue = Queue::new(seed);
    let watcher = queue.new_watcher();
    queue.watch(watcher, setup, need);
    (queue, watcher)
}

/// Plays all that is wanted, with workers that answer in any order. Returns each forecast shown.
fn drain(queue: &mut Queue, watcher: Watcher, workers: usize) -> Vec<Arc<Forecast>> {
    let (mut playing, mut shown, mut order) = (Vec::new(), Vec::new(), Rand32::new(workers as u64));
    let mut simulators: Vec<_> = (0..workers).map(|_| Simulator::default()).collect();
    loop {
        playing.extend(std::iter::from_fn(|| queue.next_batch()).take(workers - playing.len()));
        if playing.is_empty() {
            assert!(!queue.is_busy(watcher));
            return shown;
        }
        let (ticket, batch) =
            playing.swap_remove(order.rand_range(0..playing.len() as u32) as usize);
        let worker = order.rand_range(0..workers as u32) as usize;
        let sent: Batch = serde_json::from_str(&serde_json::to_string(&batch).unwrap()).unwrap();
        let answer = serde_json::to_string(&simulators[worker].play(sent)).unwrap();
        if queue.record(ticket, serde_json::from_str(&answer).unwrap()) {
            shown.extend(queue.forecast(watcher));
        }
    }
}

#[test]
fn the_result_does_not_depend_on_the_number_of_workers() {
    for (need, least) in [(Need::Figures, 10_000), (Need::Line, 2_000), (Need::Verdict, 200)] {
        let [one, three, eight] = [1, 3, 8].map(|workers| {
            let (mut queue, watcher) = watching(1, setup(1, 3), need);
            drain(&mut queue, watcher, workers).pop().unwrap()
        });
        assert!(one.fights >= least && one.odds.verdict.settled().is_some());
        assert_eq!([&three, &eight], [&one, &one]);
    }
}

#[test]
fn a_verdict_only_narrows_even_for_fights_that_are_near_a_limit() {
    let mut doubted = 0;
    for damage in 1..12 {
        let (mut queue, watcher) = watching(damage as u64, setup(1, damage), Need::Verdict);
        let shown = drain(&mut queue, watcher, 2);
        let ranges: Vec<_> = shown.iter().map(|forecast| forecast.odds.verdict).collect();
        for pair in ranges.windows(2) {
            assert!(
                pair[0].mildest <= pair[1].mildest && pair[1].gravest <= pair[0].gravest,
                "{ranges:?}"
            );
        }
        assert!(ranges.last().unwrap().settled().is_some());
        doubted += usize::from(ranges[0].settled().is_none());
    }
    assert!(doubted >= 2, "only {doubted} were near a limit");
}

#[test]
fn nothing_is_played_twice_nor_for_a_view_that_has_gone() {
    let (mut queue, watcher) = watching(1, setup(1, 3), Need::Line);
    let first = drain(&mut queue, watcher, 1).pop();
    queue.watch(watcher, setup(2, 3), Need::Line);
    assert!(queue.is_busy(watcher) && queue.forecast(watcher).is_none());
    let (ticket, late) = queue.next_batch().unwrap();
    queue.watch(watcher, setup(1, 3), Need::Line);
    queue.record(ticket, Simulator::default().play(late));
    assert_eq!((queue.has_work(), queue.forecast(watcher)), (false, first));

    queue.watch(watcher, setup(3, 3), Need::Figures);
    queue.unwatch(watcher);
    assert!(!queue.has_work());
}

#[test]
fn the_main_forecast_comes_first_and_the_others_do_not_wait_for_its_end() {
    let (mut queue, row) = watching(1, setup(3, 1), Need::Verdict);
    let main = queue.new_watcher();
    queue.watch(main, setup(1, 1), Need::Figures);
    let play = |queue: &mut Queue| {
        let (ticket, batch) = queue.next_batch().unwrap();
        queue.record(ticket, Simulator::default().play(batch));
    };
    play(&mut queue);
    assert!(queue.forecast(main).is_some() && queue.forecast(row).is_none());
    (0..6).for_each(|_| play(&mut queue));
    assert!(queue.is_busy(main) && !queue.is_busy(row));
}

#[test]
fn a_lost_batch_changes_no_figure() {
    let (mut queue, watcher) = watching(1, setup(1, 3), Need::Line);
    let whole = drain(&mut queue, watcher, 1).pop();
    let (mut queue, watcher) = watching(1, setup(1, 3), Need::Line);
    let [(lost, _), (ticket, late)] = [(); 2].map(|()| queue.next_batch().unwrap());
    queue.restart(lost);
    queue.record(ticket, Simulator::default().play(late));
    assert_eq!(drain(&mut queue, watcher, 1).pop(), whole);
}
