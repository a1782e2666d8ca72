//! A foe in a few lines, so that all that was read can be checked before it is added.

use crate::dice::signed;
use crate::games::death_clock::{self, Pool};
use crate::games::{Character, unbound_tales};
use crate::id::Labelled;
use crate::rules::GameSheet;
use crate::rules::sheet::Group;
use crate::text::{join, join_some};

/// What a foe's row and the tiles of its attacks and abilities do not show.
#[derive(Debug, Clone, PartialEq)]
pub struct Outline {
    /// Its speed and its defences.
    pub traits: String,
    pub lines: Vec<String>,
}

fn unbound_tales(sheet: &unbound_tales::Sheet) -> (String, Option<String>) {
    let usual = unbound_tales::Sheet::quick_foe();
    let figures = [
        (sheet.level != usual.level).then(|| format!("Level {}", sheet.level)),
        (sheet.recoveries != usual.recoveries).then(|| format!("Recoveries {}", sheet.recoveries)),
        sheet.shields.worn().map(|one| format!("{} {} defence", one.name, signed(one.defence))),
    ];
    (format!("Speed {}", sheet.speed), join_some(figures, " · "))
}

fn death_clock(sheet: &death_clock::Sheet) -> (String, Option<String>) {
    let pools =
        [Pool::Wp, Pool::Sp].map(|pool| Some(format!("{} {}", pool.label(), sheet.max(pool))));
    let worn = [sheet.suits.worn(), sheet.helmets.worn()];
    let worn = worn.map(|piece| piece.map(|one| format!("{} {}", one.name, one.rating)));
    (format!("Movement {}", sheet.movement), join_some(pools.into_iter().chain(worn), " · "))
}

impl Outline {
    /// The outline of a foe of any game.
    pub fn of(foe: &Character) -> Self {
        let (speed, own) = match foe {
            Character::UnboundTales(sheet) => unbound_tales(sheet),
            Character::DeathClock(sheet) => death_clock(sheet),
        };
        let (figures, glance, profile) = (foe.figures(), foe.glance(), foe.profile());
        let of_group = |group| {
            let listed = figures.iter().filter(move |figure| figure.group == group);
            // A line must not break between a name and its value.
            join(listed.map(|figure| format!("{}\u{a0}{}", figure.name, figure.value)), " · ")
        };
        let counters = profile.counters.iter().map(|one| format!("{} {}", one.name, one.value));
        let items = profile.items.iter().filter(|one| one.power.is_none() || !one.note.is_empty());
        let items =
            items.map(|one| join([&format!("{} × {}", one.name, one.quantity), &*one.note], ": "));
        let abilities =
            profile.abilities.iter().filter(|one| one.power.is_none() || !one.text.is_empty());
        let mut lines =
            vec![of_group(Group::Attributes), own.unwrap_or_default(), of_group(Group::Skills)];
        lines.extend([
            join(counters, " · "),
            join(glance.conditions.iter().map(|one| &one.label), " · "),
        ]);
        lines.extend(abilities.map(|one| join([&one.name, &one.text], ": ")).chain(items));
        lines.extend(
            (!profile.languages.is_empty()).then(|| format!("Speaks {}", profile.languages)),
        );
        lines.retain(|line| !line.is_empty());
        Self { traits: join([speed, glance.defences.unwrap_or_default()], " · "), lines }
    }
}
