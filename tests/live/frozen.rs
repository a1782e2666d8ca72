//! Devices that were stored by a release carry on where they left off.

use crate::device::{Device, Relay};
use crate::linked::person::{DAY, settle};
use crate::stores::Stores;
use crate::table::OGRE_HEALTH;

fn restored(file: &str, seed: u64) -> Device {
    let (stores, mut device) = (Stores::from_file(file), Device::new(seed));
    (device.tab.store, device.database) = (stores.store(), stores.database());
    device.clock += 7 * DAY;
    device.restart();
    device
}

#[test]
fn version_3_devices_exchange_the_steps_that_they_had_not_sent() {
    let mut gm = restored(include_str!("../frozen/v3/stored-gm.json"), 1);
    let mut phone = restored(include_str!("../frozen/v3/stored-player.json"), 2);
    let mut tablet = restored(include_str!("../frozen/v3/stored-linked-device.json"), 3);
    settle(&mut Relay::default(), [&mut gm, &mut phone, &mut tablet]);

    assert_eq!(["Ann", "Veteran"].map(|name| phone.tab.health(&phone.tab.id_named(name))), [28, 7]);
    phone.assert_holds_the_same_as(&tablet);
    let fight = gm.tab.state(&gm.tab.id_named("New campaign"));
    let ogre = fight.character(fight.encounter.seats[0].id).unwrap();
    assert_eq!(ogre.health_left(), OGRE_HEALTH - 2 * 7);
}
