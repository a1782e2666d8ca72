//! A player or a GM with two devices at a live table.

use mettle::encounter;
use mettle::live::{self, Place, hosting, joining};
use mettle::role::{Reply, Standing};
use mettle::save::library::{MemoryStore, TextStore};

use super::person::*;
use crate::device::Device;
use crate::support::*;
use crate::table::*;

/// Ann and the GM each have a second device.
struct Linked {
    table: Table,
    anns: Device,
    gms: Device,
}

impl Linked {
    fn new() -> Self {
        let (mut table, mut anns, mut gms) =
            (Table::of(UT, 2), Device::called("Tablet", 70), Device::called("Tablet", 71));
        link(&mut table.relay, &mut table.players[0].device, &mut anns);
        link(&mut table.relay, &mut table.gm, &mut gms);
        let mut linked = Self { table, anns, gms };
        linked.settle_all();
        linked
    }

    #[track_caller]
    fn settle_all(&mut self) {
        let Table { gm, players, relay, .. } = &mut self.table;
        let players = players.iter_mut().map(|player| &mut player.device);
        settle(relay, players.chain([gm, &mut self.anns, &mut self.gms]));
    }

    /// Ann puts one device down, and opens the other.
    fn ann_changes_device(&mut self) {
        std::mem::swap(&mut self.table.players[0].device, &mut self.anns);
        self.table.players[0].device.restart();
    }

    fn gm_changes_device(&mut self) {
        std::mem::swap(&mut self.table.gm, &mut self.gms);
        self.table.gm.restart();
    }

    #[track_caller]
    fn assert_all_agree(&mut self) {
        self.settle_all();
        self.anns.assert_holds_the_same_as(&self.table.players[0].device);
        self.gms.assert_holds_the_same_as(&self.table.gm);
        self.table.assert_copies_agree();
        let notices = [
            self.table.notices(),
            self.table.players[0].notices(),
            self.anns.merge_notices(),
            self.gms.merge_notices(),
        ];
        assert_eq!(notices.concat(), [""; 0]);
    }

    fn hits_on_ann(&self) -> usize {
        self.table.players[0].log().iter().filter(|line| line.starts_with("Took")).count()
    }

    fn ogre_has_lost(&self) -> i64 {
        OGRE_HEALTH - self.table.copy("Ogre").health_left()
    }
}

#[test]
fn with_all_devices_open_each_hit_and_each_attack_lands_once() {
    let mut linked = Linked::new();
    linked.table.give("Ann", hit(UT, 9));
    linked.assert_all_agree();
    linked.table.players[0].hit_ogre();
    linked.assert_all_agree();
    let once = linked.ogre_has_lost();
    linked.ann_changes_device();
    linked.table.players[0].hit_ogre();
    linked.assert_all_agree();
    assert_eq!((linked.hits_on_ann(), linked.ogre_has_lost()), (1, 2 * once));
    assert_eq!(linked.table.deeds().iter().filter(|deed| deed.contains("Ann hits")).count(), 2);
}

#[test]
fn both_devices_hear_the_table_before_each_other_and_it_still_lands_once() {
    let mut linked = Linked::new();
    linked.table.give("Ann", hit(UT, 9));
    linked.table.players[1].hit_ogre();
    linked.table.players[1].act(hit(UT, 8));
    let Linked { table: Table { gm, players, relay, .. }, anns, gms } = &mut linked;
    for sender in [&mut *gm, &mut players[1].device] {
        sender.commit();
        sender.publish(relay, || false);
    }
    for reader in [gm, gms, anns, &mut players[0].device] {
        reader.fetch(relay);
    }
    let once = linked.ogre_has_lost();
    linked.assert_all_agree();
    assert_eq!((linked.hits_on_ann(), linked.ogre_has_lost()), (1, once));
    let log = linked.table.gm.whole_log(&linked.table.campaign);
    assert!(
        once > 0 && log.iter().filter(|line| line.starts_with("Bo: Took")).count() == 1,
        "{log:?}"
    );
}

#[test]
fn a_player_changes_device_in_mid_fight_and_even_in_mid_attack() {
    let mut linked = Linked::new();
    linked.table.give("Ann", hit(UT, 9));
    linked.table.settle();
    let ann = &mut linked.table.players[0];
    ann.aim(ann.weapon(), &["Ogre"]);
    ann.roll(10);
    linked.table.settle();

    linked.ann_changes_device();
    linked.table.settle();
    linked.table.players[0].roll(2);
    linked.table.settle();
    linked.table.give("Ann", hit(UT, 9));
    linked.table.settle();
    assert!(
        matches!(linked.table.players[0].reply(), Some(Reply::Done(_)))
            && linked.ogre_has_lost() > 0
    );
    linked.table.assert_copies_agree();
    linked.assert_all_agree();
    assert_eq!(linked.hits_on_ann(), 2);
}

#[test]
fn an_attack_that_is_finished_on_both_of_a_players_devices_lands_once() {
    for is_first_heard in [true, false] {
        let mut linked = Linked::new();
        let ann = &mut linked.table.players[0];
        ann.aim(ann.weapon(), &["Ogre"]);
        ann.roll(10);
        linked.settle_all();

        linked.table.players[0].roll(2);
        linked.table.players[0].device.commit();
        if is_first_heard {
            linked.table.settle();
            // The relay loses it, so the other device still has the roll to make.
            linked.table.relay.slots.clear();
        }
        linked.ann_changes_device();
        linked.table.players[0].device.clock += DAY;
        linked.table.players[0].roll(2);
        linked.table.settle();
        let once = linked.ogre_has_lost();
        if is_first_heard {
            let stands = Reply::Done("Your first roll stands".into());
            assert_eq!(linked.table.players[0].reply(), Some(&stands));
        }
        linked.settle_all();

        let hits = linked.table.deeds().iter().filter(|deed| deed.contains("Ann hits")).count();
        assert!(once > 0);
        assert_eq!((hits, linked.ogre_has_lost()), (1, once), "{is_first_heard}");
        linked.anns.assert_holds_the_same_as(&linked.table.players[0].device);
    }
}

#[test]
fn a_gm_changes_device_with_a_hit_on_its_way_and_answers_nothing_from_an_old_copy() {
    let mut linked = Linked::new();
    linked.table.run(encounter::Action::SeatFoes(named(UT.quick_foe(), "Wolf"), 1));
    linked.table.settle();
    let bo = &mut linked.table.players[1];
    bo.aim(bo.weapon(), &["Wolf"]);
    bo.roll(10);
    bo.roll(1);
    linked.table.give("Ann", hit(UT, 9));
    linked.table.settle_without(0);
    let before = linked.table.state();

    linked.gm_changes_device();
    linked.table.settle_without(0);
    assert_eq!(linked.table.state(), before);
    assert_eq!(linked.table.member("Ann").on_its_way.unwrap(), "1 hit on its way");
    linked.table.settle();
    linked.assert_all_agree();
    assert_eq!((linked.hits_on_ann(), linked.table.players[1].notices()), (1, vec![]));
}

#[test]
fn hits_from_both_of_the_gms_devices_while_they_are_apart_both_land() {
    let mut linked = Linked::new();
    linked.table.give("Ann", hit(UT, 9));
    linked.table.gm.commit();
    std::mem::swap(&mut linked.table.gm, &mut linked.gms);
    linked.table.give("Ann", hit(UT, 11));
    linked.table.players[0].act(hit(UT, 13));
    linked.assert_all_agree();
    assert_eq!(linked.hits_on_ann(), 3);
}

#[test]
fn a_gms_device_that_slept_for_months_does_not_land_an_old_hit_again() {
    let mut linked = Linked::new();
    linked.table.give("Ann", hit(UT, 9));
    settle(&mut linked.table.relay, [&mut linked.table.gm]);
    linked.gm_changes_device();
    for _ in 0..320 {
        linked.table.settle();
        linked.table.give("Ann", heal(UT, 1));
    }
    linked.table.settle();

    linked.table.relay.slots.clear();
    linked.gm_changes_device();
    linked.table.gm.clock += 90 * DAY;
    linked.table.give("Ann", heal(UT, 1));
    linked.table.settle();
    let log = linked.table.players[0].device.whole_log(&linked.table.players[0].id);
    assert_eq!(log.iter().filter(|line| line.starts_with("Took")).count(), 1);
    assert!(linked.table.notices()[0].contains("It is from long ago"));
}

#[test]
fn unlinking_a_players_device_leaves_the_table_without_a_word_more_and_they_can_join_again() {
    let mut linked = Linked::new();
    let ann = &mut linked.table.players[0];
    ann.device.unlink("Tablet");
    assert!(
        ann.device.ending().starts_with("Tablet was unlinked. It had the keys of your live tables")
    );
    ann.act(rename("Zzafter"));
    let since = linked.table.relay.sent.len();
    linked.table.settle();
    linked.table.give("Bo", hit(UT, 9));
    linked.table.settle();
    let later = linked.table.relay.sent[since..]
        .iter()
        .filter(|sealed| linked.anns.keys.contains(&sealed.key));
    assert!(later.map(|sealed| sealed.text()).all(|text| text.is_empty()
        || (text.contains("\"is_leaving\":true") && !text.contains("Zzafter"))));
    assert_eq!(hosting::members(&linked.table.gm.tab.library, &linked.table.campaign).len(), 1);

    linked.settle_all();
    assert_eq!(live::places(&linked.anns.tab.library), []);
    let (invitation, campaign) = (linked.table.invitation(), linked.table.campaign.clone());
    linked.table.players[0].ask(&invitation).unwrap();
    linked.table.gm.exchange.open_invite(&campaign);
    linked.table.gm.library();
    linked.table.settle();
    linked.table.let_all_in();
    linked.table.settle();
    assert_eq!(linked.table.players[0].guest().standing, Standing::Joined);
}

#[test]
fn unlinking_a_gms_device_stops_the_table_and_a_new_invitation_has_new_keys() {
    let mut linked = Linked::new();
    let old = linked.table.invitation();
    linked.table.gm.unlink("Tablet");
    // The GM invites again before any relay has the goodbye.
    let (campaign, seed) = (linked.table.campaign.clone(), linked.table.gm.seed());
    let mut early = Tab::on(&copy_of(&linked.table.gm.tab.store));
    hosting::start(&mut early.library, &campaign, relays(), &seed).unwrap();
    assert_ne!(hosting::invitation(&early.library, &campaign).unwrap(), old);

    linked.settle_all();
    for player in &linked.table.players {
        let guest = joining::guest(&player.device.tab.library, &Place::Document(player.id.clone()));
        assert_eq!(guest.unwrap().standing, Standing::Removed);
    }
    assert_eq!([&linked.table.gm, &linked.gms].map(|one| live::places(&one.tab.library)), [[], []]);
}

fn copy_of(store: &MemoryStore) -> MemoryStore {
    let copy = MemoryStore::default();
    for (key, text) in dump(store) {
        copy.write(&key, &text.unwrap()).unwrap();
    }
    copy
}

#[test]
fn the_last_salve_given_on_both_of_a_players_devices_reaches_the_party_once() {
    let mut linked = Linked::new();
    let Linked { table, anns, .. } = &mut linked;
    let (id, sheet) = (table.players[0].id.clone(), table.players[0].sheet());
    let salves = sheet.profile().items.iter().find(|item| item.power.is_some()).unwrap();
    for device in [&mut table.players[0].device, &mut *anns] {
        let stamp = device.stamp();
        joining::give(device.library(), &id, salves.id, salves.quantity, None, &stamp).unwrap();
    }
    // They hear each other before the GM hears either.
    settle(&mut table.relay, [&mut table.players[0].device, anns]);
    linked.settle_all();
    let campaign =
        linked.table.gm.tab.doc(&linked.table.campaign).record.content.campaign().unwrap();
    assert_eq!(campaign.goods.iter().map(|goods| goods.amount).sum::<i64>(), salves.quantity);
    assert_eq!(
        (
            quantity(&linked.table.players[0].sheet(), &salves.name),
            linked.anns.merge_notices().len()
        ),
        (0, 1)
    );
}
