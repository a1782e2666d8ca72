//! A GM on two devices, a player on three and a player on one, at a table that lasts for months.
//!
//! Each of the first two also has a character who is at no table, to whom every step only adds.

use std::collections::BTreeSet;

use mettle::form::{CommonField, Section};
use mettle::games::{Action, Character, Upkeep};
use mettle::history::{Command, LogEntry};
use mettle::id::DocumentId;
use mettle::live::devices::Standing;
use mettle::save::purge;
use oorandom::Rand64;

use super::person::*;
use crate::device::Device;
use crate::promises::{Tally, count, marks};
use crate::random_play::*;
use crate::simulation::{COINS, TOKENS_EACH, run_seeds, with_coins};
use crate::support::*;
use crate::table::*;

const SEEDS_IN_CI: u64 = 100;
const EVENTS: usize = 70;
const PLAYERS: usize = 2;
const ANN: usize = 0;
const GM: usize = 2;
/// Whose each of the spare devices is.
const OWNERS: [usize; 3] = [ANN, ANN, GM];
const DEVICES: usize = GM + 1 + OWNERS.len();

/// A character at no table, and all that has been added to them on any device.
struct Keepsake {
    id: DocumentId,
    coins: i64,
    lines: Vec<String>,
}

struct Run<'a> {
    table: Table,
    /// Those that are not in their owners' hands. They talk to the relay all the same.
    spares: Vec<Device>,
    chance: Chance,
    tally: &'a mut Tally,
    /// By the owner's index.
    keepsakes: [Option<Keepsake>; GM + 1],
    /// A second character of Ann's, and whether she has erased it.
    doomed: (DocumentId, bool),
    /// The marks of the GM's hits on each player.
    hits: [Vec<String>; PLAYERS],
    /// The spare that is closed, if one is.
    asleep: Option<usize>,
    redos: usize,
}

fn owner_of(index: usize) -> usize {
    index.checked_sub(GM + 1).map_or(index, |spare| OWNERS[spare])
}

impl Run<'_> {
    fn device(&mut self, index: usize) -> &mut Device {
        match index {
            ..GM => &mut self.table.players[index].device,
            GM => &mut self.table.gm,
            _ => &mut self.spares[index - GM - 1],
        }
    }

    fn tap(&mut self, person: usize) {
        let (id, command) = match self.table.players.get_mut(person) {
            Some(player) => (player.id.clone(), player_command(player, &mut self.chance)),
            None => (self.table.campaign.clone(), gm_command(&self.table, &mut self.chance)),
        };
        let Some(command) = command else { return };
        let is_taken = self.device(person).send(&id, &command).is_ok();
        count(self.tally, "steps", is_taken.into());
        self.redos += usize::from(is_taken && command == Command::Redo);
        for player in (0..PLAYERS).filter(|_| person == GM && is_taken) {
            let copy = self.table.gm.tab.doc(&self.table.member(NAMES[player]).sheet.unwrap());
            let history = &copy.record.history;
            let is_new = |mark: &&str| format!("{command:?}").contains(*mark);
            self.hits[player]
                .extend(marks(history.latest()).into_iter().filter(is_new).map(String::from));
        }
    }

    fn add_to_keepsake(&mut self, person: usize, times: usize) {
        let Some(mut keepsake) = self.keepsakes[person].take() else { return };
        for _ in 0..times {
            let (line, kind) = (
                format!("Line {}.", keepsake.lines.len()),
                self.chance.below(if times > 1 { 1 } else { 3 }),
            );
            let device = self.device(person);
            let notes = format!("{}\n{line}", device.tab.character(&keepsake.id).profile().notes);
            device.act(
                &keepsake.id,
                match kind {
                    0 => Action::from(Upkeep::Receive(coins(1))),
                    1 => set(Section::Notes, CommonField::Notes, notes.as_str()),
                    _ => journal_entry("Day", "", &line.repeat(90)).into(),
                },
            );
            if kind == 0 { keepsake.coins += 1 } else { keepsake.lines.push(line) }
        }
        self.keepsakes[person] = Some(keepsake);
    }

    fn change_device(&mut self, spare: usize) {
        let mut taken_up = self.spares.remove(spare);
        taken_up.wake();
        let put_down = std::mem::replace(self.device(OWNERS[spare]), taken_up);
        self.spares.insert(spare, put_down);
        count(self.tally, "changes of device", 1);
    }

    /// The device does some of what it would, and may fall asleep before the rest.
    fn talk(&mut self, index: usize) {
        let mut relay = std::mem::take(&mut self.table.relay);
        let mut losses = Chance(Rand64::new(self.chance.0.rand_u64().into()));
        let device = self.device(index);
        for _ in 0..=losses.below(3) {
            device.commit();
            device.publish(&mut relay, || losses.one_in(5));
            if !losses.one_in(5) {
                device.fetch(&relay);
            }
        }
        self.table.relay = relay;
    }

    /// One spare stays closed while the others play on, and the relay forgets all that it was sent.
    fn months_pass(&mut self) {
        let spare = self.chance.below(OWNERS.len());
        self.asleep = Some(spare);
        let steps = if self.chance.one_in(6) { 700 } else { 20 };
        self.add_to_keepsake(OWNERS[spare], steps);
        count(self.tally, "separations too long to keep every step", (steps > 20).into());
        self.table.relay.slots.clear();
        for index in 0..DEVICES {
            let months = 90 + self.chance.below(3) as i64;
            let device = self.device(index);
            device.clock += months * DAY;
            device.restart();
        }
        count(self.tally, "separations of months", 1);
    }

    fn erase(&mut self) {
        let id = self.doomed.0.clone();
        let device = self.device(ANN);
        device.delete(&id);
        purge(device.library(), &id);
        self.doomed.1 = true;
    }

    fn event(&mut self) {
        let index = self.chance.below(DEVICES);
        let person = [ANN, ANN, GM, GM, 1][self.chance.below(5)];
        match self.chance.below(100) {
            0..32 => self.tap(person),
            32..38 => self.add_to_keepsake(person, 1),
            38..46 => {
                let spare = self.chance.below(OWNERS.len());
                self.asleep.take_if(|asleep| *asleep == spare);
                self.change_device(spare);
            }
            46..90 if self.asleep != index.checked_sub(GM + 1) || index <= GM => self.talk(index),
            90..93 => {
                let old =
                    self.table.relay.sent[self.chance.below(self.table.relay.sent.len())].clone();
                let taken = (0..DEVICES).filter(|&index| self.device(index).deliver(&old)).count();
                count(self.tally, "messages repeated or out of order", taken);
            }
            93..97 => {
                let skew = self.chance.below(5) as i64 - 2;
                self.device(index).clock += skew * DAY;
                self.device(index).restart();
            }
            97 => self.table.relay.slots.clear(),
            98 if self.asleep.is_none() => self.months_pass(),
            99 => self.erase(),
            _ => {}
        }
    }

    /// Every device is open, everyone makes the rolls that they owe, and the messages run out.
    fn finish(&mut self) {
        for _ in 0..100 {
            let Table { gm, players, relay, .. } = &mut self.table;
            settle(
                relay,
                players
                    .iter_mut()
                    .map(|player| &mut player.device)
                    .chain([gm])
                    .chain(&mut self.spares),
            );
            if !self.table.make_owed_rolls(&mut self.chance) {
                return;
            }
        }
        panic!("the rolls never stop");
    }

    fn all_notices(&self) -> Vec<String> {
        let ann = &self.table.players[ANN];
        [
            self.table.notices(),
            self.table.gm.merge_notices(),
            ann.notices(),
            ann.device.merge_notices(),
        ]
        .concat()
    }

    fn assert_devices_agree(&mut self) {
        for (spare, &owner) in self.spares.iter().zip(&OWNERS) {
            spare.assert_holds_the_same_as(if owner == GM {
                &self.table.gm
            } else {
                &self.table.players[ANN].device
            });
        }
        for index in 0..DEVICES {
            let standings = self.device(index).standings();
            assert!(
                standings.iter().all(|(_, standing)| *standing == Standing::UpToDate),
                "{standings:?}"
            );
        }
        let (id, is_erased) = self.doomed.clone();
        assert_eq!(self.device(ANN).tab.library.get(&id).is_none(), is_erased);
        count(self.tally, "erasures", is_erased.into());
    }

    /// Each of the GM's hits is in its player's log once, or else someone has been told why not.
    fn assert_hits_landed_once(&mut self) {
        let told = self.all_notices().iter().filter(|notice| notice.contains("Took")).count();
        for (player, hits) in self.table.players.iter().zip(&self.hits) {
            let own = player.device.database.whole(&player.device.tab, &player.id);
            let landed = marks(&own.record.history.log);
            assert!(
                landed.len() - BTreeSet::from_iter(&landed).len() <= self.redos,
                "a hit landed twice: {landed:?}"
            );
            let missing = hits.iter().filter(|mark| !landed.contains(&mark.as_str())).count();
            assert!(
                missing <= told,
                "a hit vanished: {hits:?} {landed:?} {:?}",
                self.all_notices()
            );
            count(self.tally, "hits that landed", landed.len());
        }
    }

    /// No request of a player's is in the campaign's log twice, and none is left unanswered.
    fn assert_uses_landed_once(&mut self) {
        let campaign = self.table.gm.database.whole(&self.table.gm.tab, &self.table.campaign);
        let entries = LogEntry::all_of(&campaign.record.history.log);
        let is_use = |entry: &&LogEntry| entry.lines[0].source.is_some() && entry.deed().is_some();
        let ids: Vec<_> = entries
            .iter()
            .filter(is_use)
            .map(|entry| &entry.lines[0].step.as_ref().unwrap().id)
            .collect();
        assert_eq!(ids.len(), BTreeSet::from_iter(&ids).len(), "a use landed twice");
        assert!(self.table.players.iter().all(|player| player.guest().on_its_way().is_none()));
        count(self.tally, "uses that landed", ids.len());
    }

    /// All that was added is on the character, or where both were long apart, on one of its versions.
    fn assert_keepsakes_have_everything(&mut self) {
        for person in [ANN, GM] {
            let Keepsake { id, coins, lines } = self.keepsakes[person].take().unwrap();
            let tab = &self.device(person).tab;
            let sheets = tab.library.documents().filter_map(|one| one.record.content.character());
            let versions: Vec<_> =
                sheets.filter(|sheet| sheet.name().starts_with("Keepsake")).collect();
            let writing =
                format!("{:?}", versions.iter().map(|sheet| sheet.profile()).collect::<Vec<_>>());
            assert!(lines.iter().all(|line| writing.contains(line)), "{lines:?} {writing}");
            let purse = |sheet: &Character| {
                sheet
                    .profile()
                    .purse
                    .iter()
                    .filter(|coin| &*coin.name == COIN)
                    .map(|coin| coin.amount)
                    .sum::<i64>()
            };
            if versions.len() == 1 {
                assert_eq!(purse(&tab.character(&id)), coins);
                assert!(
                    lines.iter().all(|line| [1, 90].contains(&writing.matches(line).count())),
                    "{writing}"
                );
            } else {
                assert!(versions.into_iter().map(purse).sum::<i64>() >= coins);
            }
            count(self.tally, "lines that were written", lines.len());
        }
    }

    /// Reads all that each device has a key for, of all that was ever sent.
    fn assert_secrets_kept(&mut self) {
        let sent = self.table.relay.sent.clone();
        for index in 0..DEVICES {
            let forbidden = match owner_of(index) {
                GM => vec![PLAYER_SECRET.into()],
                player => vec![GM_SECRET.into(), own_mark(1 - player)],
            };
            let keys = &self.device(index).keys;
            for text in
                sent.iter().filter(|sealed| keys.contains(&sealed.key)).map(|sealed| sealed.text())
            {
                assert!(forbidden.iter().all(|secret| !text.contains(secret)), "{text}");
            }
        }
    }
}

fn simulate(seed: u64, heroes: &[Character], tally: &mut Tally) {
    let mut table = with_coins(&heroes[..PLAYERS], seed);
    let keepsake = |device: &mut Device| {
        let id = device.create(named(heroes[0].game().blank(), "Keepsake"));
        Some(Keepsake { id, coins: 0, lines: Vec::new() })
    };
    let keepsakes = [keepsake(&mut table.players[ANN].device), None, keepsake(&mut table.gm)];
    let doomed = (table.players[ANN].device.create(heroes[0].game().blank()), false);
    let mut spares: Vec<_> =
        (8..).zip(OWNERS).map(|(index, _)| Device::new(seed << 4 | index)).collect();
    for (spare, owner) in spares.iter_mut().zip(OWNERS) {
        link(
            &mut table.relay,
            if owner == GM { &mut table.gm } else { &mut table.players[ANN].device },
            spare,
        );
    }
    let chance = Chance(Rand64::new(seed.into()));
    let mut run = Run {
        table,
        spares,
        chance,
        tally,
        keepsakes,
        doomed,
        hits: Default::default(),
        asleep: None,
        redos: 0,
    };
    run.finish();
    for _ in 0..EVENTS {
        run.event();
    }
    run.finish();

    run.assert_devices_agree();
    run.table.assert_copies_agree();
    run.assert_hits_landed_once();
    run.assert_uses_landed_once();
    run.assert_keepsakes_have_everything();
    run.assert_secrets_kept();
    // Whatever two devices both gave away may be doubled, but only if the person is told.
    let is_told = !run.table.gm.merge_notices().is_empty()
        || !run.table.players[ANN].device.merge_notices().is_empty();
    if !is_told {
        run.table.assert_nothing_lost(TOKENS_EACH * PLAYERS as i64, COINS);
    }
    count(
        run.tally,
        if is_told { "runs with a notice of a merge" } else { "runs whose gifts were counted" },
        1,
    );
}

#[test]
fn the_promises_hold_on_linked_devices_that_are_at_a_table_and_months_apart() {
    run_seeds(SEEDS_IN_CI, 11, simulate);
}
