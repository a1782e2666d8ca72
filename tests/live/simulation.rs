//! A GM and five players, on a network and on devices that do all that they can to lose a step.
//!
//! `METTLE_SEEDS=0..100000` runs other seeds than CI's.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use mettle::campaign;
use mettle::games::{Character, Game, Goods, Upkeep};
use mettle::history::Command;
use mettle::live;
use mettle::save::format::read_file;
use mettle::save::import::{self, Resolution};
use oorandom::Rand64;

use crate::device::Device;
use crate::promises::{Tally, count};
use crate::random_play::*;
use crate::support::*;
use crate::table::*;

const SEEDS_IN_CI: u64 = 300;
const EVENTS: usize = 60;
pub const TOKENS_EACH: i64 = 3;
pub const COINS: i64 = 20;
const DAY: i64 = 24 * 60 * 60 * 1_000;

struct Run<'a> {
    table: Table,
    chance: Chance,
    tally: &'a mut Tally,
    /// What each device's localStorage held a while ago, and a backup of then. The GM's come last.
    earlier: Vec<Vec<(String, Option<String>)>>,
    backups: Vec<Option<String>>,
    /// Who was removed, and how many messages had been sent when the GM's device had that on disk.
    removed: Option<(usize, usize)>,
    /// Restoring a backup brings back what has since been given away, and so does a removal.
    may_have_doubled: bool,
}

impl Run<'_> {
    fn device(&mut self, index: usize) -> &mut Device {
        self.table.players.get_mut(index).map_or(&mut self.table.gm, |player| &mut player.device)
    }

    fn tap(&mut self, index: usize) {
        let (id, command) = match self.table.players.get_mut(index) {
            Some(player) => (player.id.clone(), player_command(player, &mut self.chance)),
            None => (self.table.campaign.clone(), gm_command(&self.table, &mut self.chance)),
        };
        let (Some(command), in_other_tab) = (command, self.chance.one_in(40)) else { return };
        let device = self.device(index);
        let is_taken = if in_other_tab {
            let (mut tab, stamp) = (device.other_tab(), device.stamp());
            let is_taken = tab.library.perform(&id, &command, None, &stamp).is_ok();
            device.database.normalize(&mut tab);
            device.library().sync_again();
            count(self.tally, "steps in a second tab", is_taken.into());
            is_taken
        } else {
            device.send(&id, &command).is_ok()
        };
        count(
            self.tally,
            if command == Command::Undo { "undos" } else { "steps" },
            is_taken.into(),
        );
    }

    /// The device does some of what it would, and may fall asleep before the rest.
    fn talk(&mut self, index: usize) {
        let (mut relay, mut losses) = (
            std::mem::take(&mut self.table.relay),
            Chance(Rand64::new(self.chance.0.rand_u64().into())),
        );
        let device = self.device(index);
        if losses.one_in(6) {
            // Whatever it publishes now must be from before its last change.
            device.update_mail();
        } else {
            device.commit();
        }
        device.publish(&mut relay, || losses.one_in(5));
        if !losses.one_in(5) {
            let own_writing = |device: &Device| {
                let sheets = device.tab.library.documents().filter(|one| one.guest().is_some());
                let profiles =
                    sheets.filter_map(|one| Some(one.record.content.character()?.profile()));
                profiles
                    .map(|own| (own.name.clone(), own.notes.clone(), own.journal.clone()))
                    .collect::<Vec<_>>()
            };
            let before = own_writing(device);
            device.fetch(&relay);
            assert_eq!(own_writing(device), before);
            let guests = device.tab.library.documents().filter_map(|one| one.guest());
            let held = guests.map(mettle::role::Guest::held_steps).sum();
            count(self.tally, "steps that waited for a roll", held);
        }
        self.table.relay = relay;
    }

    fn restart(&mut self, index: usize) {
        let (fault, skew) = (self.chance.below(4), self.chance.below(5) as i64 - 2);
        let mut earlier = std::mem::take(&mut self.earlier[index]);
        // Any of the writes since may have missed the disk.
        earlier.retain(|_| fault == 0 || (fault == 1 && self.chance.one_in(2)));
        let device = self.device(index);
        device.roll_back(&earlier);
        if fault == 2 {
            device.commit();
            device.database = crate::database::Database::default();
        }
        device.clock += skew * DAY;
        device.restart();
        count(
            self.tally,
            if earlier.is_empty() { "restarts" } else { "restarts that lost writes" },
            1,
        );
    }

    fn back_up_or_restore(&mut self, index: usize) {
        let Some(text) = self.backups[index].take() else {
            self.backups[index] = Some(self.device(index).tab.backup());
            return;
        };
        let incoming = read_file(text.as_bytes()).unwrap();
        let choices = vec![Resolution::Replace; incoming.documents.len()];
        let mut second = Device::new(0);
        let can_restore_here = index < NAMES.len();
        for device in [&mut second].into_iter().chain(can_restore_here.then(|| self.device(index)))
        {
            let stamp = device.stamp();
            import::apply(
                device.library(),
                &incoming,
                &choices,
                &std::collections::BTreeMap::new(),
                &stamp,
            )
            .unwrap();
        }
        assert_eq!(live::places(&second.tab.library), []);
        self.may_have_doubled |= can_restore_here;
        count(self.tally, "backups restored", 1);
    }

    fn remove(&mut self, index: usize) {
        self.table.remove(self.table.member(NAMES[index]).key);
        self.table.gm.commit();
        self.removed = Some((index, self.table.relay.sent.len()));
        self.may_have_doubled = true;
        count(self.tally, "removals", 1);
    }

    /// Most of a run is between the GM and two players, so that their steps cross.
    fn event(&mut self, busy: [usize; 2]) {
        let gm = NAMES.len();
        let anyone = self.chance.below(gm);
        let index = [gm, gm, gm, busy[0], busy[0], busy[1], anyone][self.chance.below(7)];
        match self.chance.below(100) {
            0..50 => self.tap(index),
            50..86 => self.talk(index),
            86..90 => {
                let old =
                    self.table.relay.sent[self.chance.below(self.table.relay.sent.len())].clone();
                let taken = (0..=gm).filter(|&index| self.device(index).deliver(&old)).count();
                count(self.tally, "messages repeated or out of order", taken);
            }
            90..93 => self.earlier[index] = self.device(index).snapshot(),
            93..96 => self.restart(index),
            96 => self.table.relay.slots.clear(),
            97 | 98 => self.back_up_or_restore(busy[0].max(index / gm * gm)),
            _ if self.removed.is_none() && self.chance.one_in(4) => self.remove(anyone),
            _ => {}
        }
    }

    /// Everyone makes the rolls that they owe, and the messages run out.
    fn finish(&mut self) {
        for _ in 0..100 {
            self.table.settle();
            if !self.table.make_owed_rolls(&mut self.chance) {
                return;
            }
        }
        panic!("the rolls never stop");
    }
}

fn heroes(game: Game) -> Vec<Character> {
    let with_tokens = |mut hero: Character| {
        hero.take(Upkeep::Receive(Goods::items(TOKENS_EACH, TOKEN)));
        hero
    };
    (0..NAMES.len()).map(|player| with_tokens(hero(game, player))).collect()
}

/// A table at which the party has coins to hand out.
pub fn with_coins(heroes: &[Character], seed: u64) -> Table {
    let mut table = Table::seeded(heroes[0].game(), heroes.into(), seed);
    table.prepare(campaign::Action::Gain(vec![coins(COINS)]));
    // So that no Undo reaches the coins.
    table.prepare(campaign::Action::Give(
        table.gm.tab.doc(&table.campaign).record.content.campaign().unwrap().goods[0].id,
        1,
        table.seat(NAMES[0]),
    ));
    table.gm.commit();
    table
}

fn simulate(seed: u64, heroes: &[Character], tally: &mut Tally) {
    let mut run = Run {
        table: with_coins(heroes, seed),
        chance: Chance(Rand64::new(seed.into())),
        tally,
        earlier: vec![Vec::new(); NAMES.len() + 1],
        backups: vec![None; NAMES.len() + 1],
        removed: None,
        may_have_doubled: false,
    };
    let busy = [(); 2].map(|()| run.chance.below(NAMES.len()));
    for _ in 0..EVENTS {
        run.event(busy);
    }
    run.finish();

    let Run { table, tally, removed, may_have_doubled, .. } = run;
    table.assert_hits_landed_once(tally);
    table.assert_uses_landed_once(tally);
    table.assert_copies_agree();
    table.assert_secrets_kept(tally);
    if let Some((player, since)) = removed {
        table.assert_shut_out(player, since);
    }
    if !may_have_doubled {
        table.assert_nothing_lost(TOKENS_EACH * NAMES.len() as i64, COINS);
        count(tally, "runs whose gifts were counted", 1);
    }
}

fn seeds(in_ci: u64) -> Range<u64> {
    let Ok(range) = std::env::var("METTLE_SEEDS") else { return 0..in_ci };
    let (from, to) = range.split_once("..").expect("a range, such as 0..1000");
    from.parse().unwrap()..to.parse().unwrap()
}

/// Runs every seed, in each game by turns, and checks that so many kinds of thing were each seen often.
pub fn run_seeds(in_ci: u64, kinds: usize, simulate: fn(u64, &[Character], &mut Tally)) {
    let (heroes, mut tally) = ([UT, DC].map(heroes), Tally::new());
    let fails = |&seed: &u64| {
        let heroes = &heroes[seed as usize % 2];
        let has_failed =
            catch_unwind(AssertUnwindSafe(|| simulate(seed, heroes, &mut tally))).is_err();
        if has_failed {
            println!("That was seed {seed}");
        }
        has_failed
    };
    assert_eq!(
        seeds(in_ci).filter(fails).take(10).collect::<Vec<_>>(),
        [0; 0],
        "the seeds that failed"
    );
    println!("{tally:#?}");
    if seeds(in_ci).count() as u64 >= in_ci {
        assert_eq!(tally.len(), kinds);
        assert!(tally.values().all(|&times| times >= 5), "{tally:?}");
    }
}

#[test]
fn the_promises_hold_whatever_is_lost_repeated_or_restarted() {
    run_seeds(SEEDS_IN_CI, 15, simulate);
}
