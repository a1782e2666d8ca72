//! Taking a hit: D6 to D8, D12 and D14.

use super::clock::{DAMAGE_TICKS, Health};
use super::sheet::{DefenceKind, Sheet};
use crate::rules::{Events, Fact, Ignore, Ledger, Part, Refusal, join};

/// How a hit meets armour (D6).
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Blow {
    /// Also damage that is no attack.
    #[default]
    Full,
    Half,
    AttackRoll(i64),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Hit {
    pub parts: Vec<Part>,
    pub blow: Blow,
    pub ignore: Ignore,
}

/// The ranges of attack roll that differ for these targets, each with a blow that stands for it.
pub fn attack_bands(targets: &[&Sheet]) -> Vec<(String, Blow)> {
    let ratings = || targets.iter().map(|sheet| sheet.armor_rating().total());
    let (mut bands, mut floor) = (Vec::new(), 0);
    while let Some(top) = ratings().filter(|&rating| rating > floor).min() {
        let label = match floor {
            0 => format!("roll ≤ {top}"),
            _ if top == floor + 1 => format!("roll {top}"),
            _ => format!("roll {}–{top}", floor + 1),
        };
        bands.push((
            label,
            if floor == 0 && ratings().all(|r| r > 0) { Blow::Half } else { Blow::AttackRoll(top) },
        ));
        floor = top;
    }
    bands
        .push((if floor > 0 { format!("roll {}+", floor + 1) } else { String::new() }, Blow::Full));
    bands
}

impl Sheet {
    fn has(&self, kind: DefenceKind, part: &Part) -> bool {
        self.defences
            .iter()
            .any(|defence| defence.kind == kind && defence.damage_type == part.damage_type)
    }

    fn damage_ledger(&self, hit: &Hit) -> Ledger {
        let rating = self.armor_rating().total();
        let armor = match hit.blow {
            _ if hit.ignore.armour => None,
            Blow::Full => None,
            Blow::Half => Some("armour (half)".into()),
            Blow::AttackRoll(roll) => (roll <= rating).then(|| format!("for AR {rating} (half)")),
        };
        let half = |n: i64| (n + i64::from(self.house.round_up)) / 2;
        let mut ledger = Ledger::new("Damage");
        for part in &hit.parts {
            ledger.show(part.noun(), part.amount);
            let mut amount = part.amount;
            let mut change = |label: &str, to: &dyn Fn(i64) -> i64| {
                ledger.add(label, to(amount) - amount);
                amount = to(amount);
            };
            if self.has(DefenceKind::Immune, part) && !hit.ignore.resistance {
                change("Immunity", &|_| 0);
            }
            if let Some(label) = &armor {
                change(label, &half);
            }
            if self.has(DefenceKind::Resistant, part) && !hit.ignore.resistance {
                change("Resistance (half)", &half);
            }
            if self.has(DefenceKind::Vulnerable, part) {
                change("Vulnerability (double)", &|n| n * 2);
            }
        }
        ledger
    }

    pub(super) fn take_hit(&mut self, hit: &Hit, events: &mut Events) -> Result<(), Refusal> {
        Part::check_all(&hit.parts)?;
        let ledger = self.damage_ledger(hit);
        let total = ledger.total();
        let text = join([&*format!("Took {total} damage"), hit.ignore.label()], ", ");
        events.say(&text).math(ledger.to_string()).fact(Fact::Damage(ledger));
        self.turn.in_battle |= total > 0;
        match self.health {
            _ if total == 0 => {}
            Health::Up { .. } => self.lose_hp(total, events),
            Health::Wounded { .. } if self.house.own_turn_only && !self.turn.open => {
                events.say("No ticks outside your own turn (house rule)").brief("no ticks".into());
            }
            Health::Stabilized { spent } => {
                self.health =
                    Health::Wounded { spent: if self.house.fresh_clock { 0 } else { spent } };
                events.say("Wounded again");
                self.tick(DAMAGE_TICKS, "Damage", events);
            }
            Health::Wounded { .. } | Health::Dead => self.tick(DAMAGE_TICKS, "Damage", events),
        }
        Ok(())
    }
}
