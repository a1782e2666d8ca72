//! Taking a hit: D6 to D8, D12 and D14.

use super::clock::{DAMAGE_TICKS, Health};
use super::sheet::{DefenceKind, Sheet};
use crate::rules::{Events, Fact, Ignore, Ledger, Part, Refusal, join, require};

/// A 20 is a Botch (D1), so no attack that hits has rolled more than this.
const HIGHEST_ATTACK_ROLL: i64 = 19;

/// How a hit meets armour (D6).
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Blow {
    /// Also damage that is no attack.
    #[default]
    Full,
    Half,
    AttackRoll(i64),
}

impl Blow {
    /// Refuses a roll that no attack hits with.
    pub fn of_attack_roll(roll: i64) -> Result<Self, Refusal> {
        require(roll >= 1, "An attack roll is at least 1.")?;
        require(roll <= HIGHEST_ATTACK_ROLL, "An attack roll is 19 at most: a 20 is a Botch.")?;
        Ok(Self::AttackRoll(roll))
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Hit {
    pub parts: Vec<Part>,
    pub blow: Blow,
    pub ignore: Ignore,
}

/// The ranges of attack roll that differ for these targets, each with a blow that stands for it.
pub fn attack_bands(targets: &[&Sheet]) -> Vec<(String, Blow)> {
    let ratings =
        || targets.iter().map(|sheet| sheet.armor_rating().total().min(HIGHEST_ATTACK_ROLL));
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
    let full = match floor {
        0 => String::new(),
        HIGHEST_ATTACK_ROLL => "Ace, Bullseye".into(),
        _ => format!("roll {}+, Ace, Bullseye", floor + 1),
    };
    bands.push((full, Blow::Full));
    bands
}

/// What an attack with this roll can be. Under armour, it is still full as an Ace or a Bullseye.
pub fn blows_for_roll(targets: &[&Sheet], roll: i64) -> Vec<(String, Blow)> {
    if roll == 1 {
        return vec![("a 1 is an Ace or a Bullseye".into(), Blow::Full)];
    }
    let mut blows = vec![(format!("Attack roll {roll}"), Blow::AttackRoll(roll))];
    if targets.iter().any(|sheet| roll <= sheet.armor_rating().total()) {
        blows.push(("Ace, Bullseye".into(), Blow::Full));
    }
    blows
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
            if self.has(DefenceKind::Immune, part) {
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
        if let Blow::AttackRoll(roll) = hit.blow {
            Blow::of_attack_roll(roll)?;
        }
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
                events.change("Wounded again");
                self.tick(DAMAGE_TICKS, "Damage", events);
            }
            Health::Wounded { .. } | Health::Dead => self.tick(DAMAGE_TICKS, "Damage", events),
        }
        Ok(())
    }
}
