//! Whatever happens to frames, devices and relays, the latest texts arrive once the trouble ends.

use std::collections::{BTreeMap, BTreeSet};

use super::network::Network;
use super::*;

const SLOTS: [&str; 3] = ["a", "b", "c"];

#[test]
fn the_latest_text_always_arrives_and_never_an_older_one_after_it() {
    for seed in 0..60 {
        play(seed);
    }
}

fn play(seed: u64) {
    let mut random = Rand32::new(seed);
    let mut below = |limit: usize| random.rand_range(0..limit as u32) as usize;
    let mut network = Network::new(1 + below(3));
    let relays = network.relays.len();
    network.mishaps = Some(Rand32::new(!seed));
    for relay in &mut network.relays {
        relay.keeps_old_versions = below(3) == 0;
        relay.refuses_without_id = below(3) == 0;
        relay.events_a_minute = (below(3) == 0).then_some(8);
    }
    network.change(READER, |mail| mail.watches = SLOTS.map(watch).into());
    network.change(WRITER, |mail| mail.posts = SLOTS.map(|slot| post(slot, "")).into());

    let mut written = BTreeSet::from([String::new()]);
    for step in 1..50 {
        match below(14) {
            0 => network.wipe(below(relays)),
            1 => network.relays[below(relays)].is_down ^= true,
            2 => network.wake(below(2)),
            3 => network.devices[WRITER].clock_error = (below(80) as i64 - 40) * MINUTE,
            4 => {
                network.devices[WRITER].mail.first_count = step * 1000;
                network.reload(WRITER);
            }
            choice => {
                let text = format!("{step} {}", noise(if choice == 5 { 60_000 } else { 9 }, step));
                written.insert(text.clone());
                network.change(WRITER, |mail| mail.posts[below(3)].text = text);
            }
        }
        network.run(below(4000) as i64);
    }

    network.mishaps = None;
    network.relays[below(relays)].is_down = false;
    network.run(10 * MINUTE);
    // A real socket loses a frame only by dying, which a device that only reads learns on waking.
    network.wake(WRITER);
    network.wake(READER);
    network.run(10 * MINUTE);

    let mut latest = BTreeMap::new();
    for letter in &network.devices[READER].letters {
        assert!(written.contains(&letter.text), "seed {seed}");
        let step = letter.text.split(' ').next().and_then(|step| step.parse::<u64>().ok());
        if let Some((count, earlier_step, _)) =
            latest.insert(&letter.address, (letter.count, step, &letter.text))
        {
            assert!(count < letter.count && earlier_step <= step, "seed {seed}");
        }
    }
    for post in &network.devices[WRITER].mail.posts {
        assert!(latest.get(&post.address).is_some_and(|last| *last.2 == post.text), "seed {seed}");
    }
    assert_eq!(network.status(WRITER).waiting, 0, "seed {seed}");
}
