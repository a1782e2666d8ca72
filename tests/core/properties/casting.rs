//! An ability does to each of several targets what it would do to that one alone.

use mettle::encounter;
use mettle::id::SeatId;

use super::*;
use crate::casting::caster;
use crate::fight::{Fight, aimed};

#[test]
fn the_other_targets_never_change_what_one_target_takes() {
    let defences = prop::sample::select(vec!["Agility", "Body", "Foresight"]);
    let dice = ([1..=10_i64, 1..=10_i64], [1..=8_i64, 1..=8_i64]);
    let split = Cell::new(0);
    for_all(120, (defences, any::<bool>(), dice), |(defence, half, (roll, damage))| {
        let (hero, _) = caster(&[
            ("Most targets", "9"),
            ("Damage", "2d8 impaling"),
            ("Rolled against", &format!("{defence} defence")),
            ("Half damage on a miss", if half { "on" } else { "off" }),
        ]);
        let (bolt, mut fight) = (hero.power_named("Bolt"), Fight::new(UT, &[hero], 0));
        for foe in UT.stock_foes() {
            fight.run(encounter::Action::SeatFoes(foe, 1));
        }
        let lost = |targets: &[u64]| -> Vec<i64> {
            let mut after = Fight(fight.0.apply(&aimed(1, bolt, targets, &[&roll])).unwrap().0);
            if after.0.roller().is_some() {
                after.run(for_seats(&[1], faces(&damage)));
            }
            let loss = |&seat: &u64| fight.at(seat).health_left() - after.at(seat).health_left();
            targets.iter().map(loss).collect()
        };
        let all: Vec<u64> = fight.0.characters().skip(1).map(|(SeatId(seat), _)| seat).collect();
        let alone: Vec<i64> = all.iter().flat_map(|&seat| lost(&[seat])).collect();
        assert_eq!(lost(&all), alone);
        split.set(
            split.get() + usize::from(!half && alone.contains(&0) && alone.iter().any(|&n| n > 0)),
        );
    });
    assert!(split.get() > 10, "only {} rolls hit some and missed others", split.get());
}
