//! A player who taps anything, steered by a list of numbers that proptest can shrink.

use mettle::games::{Action, Character, death_clock as dc, unbound_tales as ut};
use mettle::play::table::{self, Aid, Scene, Side};
use mettle::rules::{Answer, Ask, Control, Edit, Ignore, Part, Section, Source, Subject};
use proptest::prelude::*;
use strum::IntoEnumIterator;

use crate::support::named;

const TEXTS: [&str; 14] = [
    "",
    " ",
    "Stealth",
    "Ward",
    "Fire",
    "Vital",
    "3d6",
    "100d1000 heat",
    "4d6kh3-9999 blunt + d% İ - 1d4",
    "7",
    "Ælin \"Grük\" 🐉\n\0",
    "1e3",
    "7 (2d6) cold iron plus 1d4[fire].",
    "Cold iron",
];

/// The numbers behind one tap.
#[derive(Debug, Clone)]
pub struct Monkey(Vec<u16>);

pub fn taps(most: usize) -> impl Strategy<Value = Vec<Monkey>> {
    prop::collection::vec(prop::collection::vec(any::<u16>(), 12).prop_map(Monkey), most / 2..most)
}

impl Monkey {
    pub fn below(&mut self, n: usize) -> usize {
        self.0.rotate_left(1);
        usize::from(self.0[0]) % n.max(1)
    }

    pub fn pick<T>(&mut self, options: impl IntoIterator<Item = T>) -> Option<T> {
        let mut options: Vec<T> = options.into_iter().collect();
        (!options.is_empty()).then(|| options.swap_remove(self.below(options.len())))
    }

    fn of<T, const N: usize>(&mut self, options: [T; N]) -> T {
        self.pick(options).unwrap()
    }

    fn flip(&mut self) -> bool {
        self.below(2) == 0
    }

    fn amount(&mut self) -> i64 {
        self.of([1, 1, 2, 2, 3, 3, 5, 8, 13, 21, 45, 0, -1, 9_999, 999_999_999, i64::MAX, i64::MIN])
    }

    fn id(&mut self) -> u32 {
        self.of([1, 1, 1, 2, 2, 3, 0])
    }

    fn parts(&mut self, character: &Character) -> Vec<Part> {
        let part = |_| Part {
            amount: self.amount(),
            dice: self.below(4) as i64,
            damage_type: character.damage_types().swap_remove(self.below(4)),
        };
        (0..2).map(part).collect::<Vec<_>>().split_off(self.below(2))
    }

    fn answer(&mut self, ask: &Ask) -> Answer {
        let choice = self.pick(&ask.choices).map(|choice| Answer::Choice(choice.label));
        match (self.below(8), choice) {
            (0, _) => Answer::Waive,
            (1, _) => Answer::Sum(self.amount()),
            (n, Some(choice)) if n == 2 || ask.formula.is_empty() => choice,
            _ => {
                let faces = ask.dice.iter().map(|&sides| 1 + self.below(sides as usize) as i64);
                Answer::Faces(faces.collect(), Source::App)
            }
        }
    }

    fn text_for(&mut self, control: &Control) -> String {
        match *control {
            Control::Number { min, max } => {
                let numbers = [min, max, min - 1, max + 1, 0, 1, 2, 3, 12].map(|n| n.to_string());
                let sums = ["", "+5", "-5", "32-4"].map(String::from);
                self.pick(numbers.into_iter().chain(sums)).unwrap()
            }
            Control::Switch => self.of(["on", "off"]).into(),
            Control::Choice(ref options) => self.below(options.len() + 1).to_string(),
            Control::Text | Control::Notes | Control::Damage => self.of(TEXTS).into(),
        }
    }

    fn edit(&mut self, character: &Character, section: Section) -> Action {
        let page = character.page(section);
        let row = self.pick(page.rows).unwrap_or_default();
        Action::Edit(match (self.below(8), self.pick(page.fields.iter().chain(&row.fields))) {
            (0, _) if row.id > 0 => Edit::Remove(section, row.id),
            (n, Some(field)) if n > 1 || page.presets.is_empty() => {
                Edit::Set(field.key, self.text_for(&field.control))
            }
            _ => Edit::Add(section, self.below(page.presets.len() + 1)),
        })
    }

    fn unbound_tales(&mut self, character: &Character) -> ut::Action {
        use ut::Action::*;
        let (n, id, flag) = (self.amount(), self.id(), self.flip());
        let ignore = Ignore { armour: self.flip(), resistance: flag };
        match self.below(11) {
            0 => Heal { amount: n, recovery: flag },
            1 => RecoverHealth { amount: n, recovery: flag },
            2 => TempStamina { amount: n, swap: flag },
            3 | 4 => ShakeOff(id),
            5 => Suffer(id),
            6 => Survival,
            7 => Rest(self.of([ut::Rest::Short(n), ut::Rest::Long(n), ut::Rest::DownTime])),
            _ => Damage(ut::Hit { parts: self.parts(character), non_lethal: id == 2, ignore }),
        }
    }

    fn death_clock(&mut self, character: &Character) -> dc::Action {
        use dc::Action::*;
        let (n, id, pool) = (self.amount(), self.id(), self.pick(dc::Pool::iter()).unwrap());
        match self.below(15) {
            0 => Heal(n),
            1 => Act,
            2 => Move(n),
            3 => Helmet { id, wear: self.flip() },
            4 => Spend(pool, n),
            5 => UseAbility(id),
            6 => Remove(id),
            7 => Trade { condition: id, pool, price: n, turns: self.amount() },
            8 => Rescue,
            9 => Aided(self.pick(dc::Outcome::iter()).unwrap()),
            10 => Rest(dc::Rest { hp: n, wp: self.amount(), sp: 1, ends: vec![id; self.below(2)] }),
            _ => Damage(dc::Hit {
                blow: self.of([dc::Blow::Full, dc::Blow::Half, dc::Blow::AttackRoll(n)]),
                parts: self.parts(character),
                ignore: Ignore { armour: id == 2, resistance: id == 3 },
            }),
        }
    }

    pub fn action(&mut self, character: &Character) -> Action {
        match (self.below(6), character.ask()) {
            (0..3, Some(ask)) => return Action::Answer(self.answer(&ask)),
            (3, Some(_)) => return self.edit(character, Section::Roll),
            (0..3, _) if character.is_dead() => return Action::Revive,
            _ => {}
        }
        match (self.below(20), character) {
            (0..3, _) => Action::StartTurn,
            (3, _) => self.of([Action::EndTurn, Action::EndBattle, Action::JoinBattle]),
            (4, _) => Action::Dismiss(self.id()),
            (5 | 6, _) => self.pick(character.catalogue()).unwrap().1.gain(),
            (7 | 8, _) => {
                let (id, place) = (self.id(), self.below(7));
                let subjects = [
                    Subject::Attribute(place),
                    Subject::Skill(id),
                    Subject::Attack(id),
                    Subject::Aid,
                ];
                Action::Call(self.of(subjects))
            }
            (9..14, _) => {
                let section = self.pick(Section::iter()).unwrap();
                self.edit(character, section)
            }
            (_, Character::UnboundTales(_)) => self.unbound_tales(character).into(),
            (_, Character::DeathClock(_)) => self.death_clock(character).into(),
        }
    }

    pub fn table_action(&mut self, scene: &Scene) -> table::Action {
        use table::Action::*;
        let mut seat = || self.pick(&scene.table.seats).map_or(1, |seat| seat.id);
        let (seat, other) = (seat(), seat());
        match scene.due().filter(|_| self.below(4) > 0) {
            Some((None, ask)) => return Initiative(self.answer(&ask)),
            Some((Some(seat), ask)) => {
                return Act(vec![(seat, vec![Action::Answer(self.answer(&ask))])]);
            }
            None => {}
        }
        match (self.below(20), scene.character(seat)) {
            (0, _) => SeatName(self.of(TEXTS).into()),
            (1, _) => SeatFoes(named(scene.table.game.quick_foe(), "Rat"), self.below(3) as i64),
            (2, _) => Unseat(seat),
            (3, _) => Move { seat, earlier: self.flip() },
            (4, _) => table::Action::Side(seat, self.pick(self::Side::iter()).unwrap()),
            (5, _) => {
                table::Action::Edit(self::Edit::set(Section::Identity, "Name", self.of(TEXTS)))
            }
            (6, _) => EndBattle,
            (7 | 8, _) => table::Action::Aid(self::Aid {
                healer: seat,
                patient: other,
                recovery: self.flip(),
            }),
            (9..13, Some(character)) => Act(vec![(seat, vec![self.action(character)])]),
            (13..15, _) => crate::support::each(
                &[seat, other],
                crate::support::hit(scene.table.game, self.amount()),
            ),
            _ if scene.needs_initiative() => CallInitiative,
            _ => Next(self.pick(scene.up_next()).unwrap_or(seat)),
        }
    }
}
