//! A player who taps anything, steered by a list of numbers that proptest can shrink.

use mettle::encounter::{
    self, EncounterField, EncounterSection, EncounterState, Rematch, Roller, Shift, Side, Targeting,
};
use mettle::form::{CommonField, Control, Edit, FieldInput, Section};
use mettle::games::{Action, Character, RestPlan, Upkeep, death_clock as dc, unbound_tales as ut};
use mettle::id::{AttributeId, EntryId, SeatId};
use mettle::rules::abilities::{Aim, Payment, Subject, Usable};
use mettle::rules::combat::{HitKind, Ignore, Part};
use mettle::rules::rolls::{Answer, RollPrompt, Source};
use mettle::rules::sheet::{JournalEntry, Transaction};
use proptest::prelude::*;
use strum::VariantArray;

use crate::fight::first_attack;
use crate::support::{DC, Play, UT, for_seats, hit, named};

const TEXTS: [&str; 18] = [
    "2d6 + Body - 2 x Stealth heat",
    "level + WIL + Melee",
    "0,25",
    "12,500",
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

pub fn taps(max: usize) -> impl Strategy<Value = Vec<Monkey>> {
    prop::collection::vec(prop::collection::vec(any::<u16>(), 12).prop_map(Monkey), max / 2..max)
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

    fn number_below(&mut self, n: i64) -> i64 {
        self.below(n.try_into().unwrap()).try_into().unwrap()
    }

    fn variant<T: VariantArray + Copy>(&mut self) -> T {
        *self.pick(T::VARIANTS).unwrap()
    }

    fn payment(&mut self) -> Payment {
        self.of([Payment::Paid, Payment::Free])
    }

    /// Mostly one of the section's first entries, and now and then an id that none of them has.
    fn id<Id: From<EntryId>>(&mut self, character: &Character, section: Section) -> Id {
        let index = self.of([0, 0, 0, 1, 1, 2, usize::MAX]);
        let listed = character.page(section).rows.get(index).map(|row| row.id);
        listed.unwrap_or_else(|| EntryId(self.of([0, 1, u64::MAX]))).into()
    }

    fn parts(&mut self, character: &Character) -> Vec<Part> {
        let part = |_| Part {
            amount: self.amount(),
            dice: self.number_below(4),
            damage_type: Some(character.damage_types().swap_remove(self.below(4))),
        };
        (0..2).map(part).collect::<Vec<_>>().split_off(self.below(2))
    }

    fn answer(&mut self, prompt: &RollPrompt) -> Answer {
        let choice = self.pick(&prompt.choices).map(|choice| Answer::Choice(choice.id));
        match (self.below(8), choice) {
            (0, _) => Answer::Waive,
            (1, _) => Answer::Sum(self.amount()),
            (n, Some(choice)) if n == 2 || prompt.formula.is_none() => choice,
            _ => {
                let faces = prompt.request.dice().iter().map(|&sides| 1 + self.number_below(sides));
                Answer::Faces(faces.collect(), Source::App)
            }
        }
    }

    fn field_input(&mut self, control: &Control) -> FieldInput {
        match *control {
            Control::Number { min, max, .. } => {
                let numbers = [min, max, min - 1, max + 1, 0, 1, 2, 3, 12].map(|n| n.to_string());
                let sums = ["", "+5", "-5", "32-4"].map(String::from);
                FieldInput::Typed(self.pick(numbers.into_iter().chain(sums)).unwrap())
            }
            Control::Switch(_) => FieldInput::Switch(self.flip()),
            Control::Choice { ref options, .. } => FieldInput::Pick(self.below(options.len() + 1)),
            Control::Line(_) | Control::Notes(_) | Control::Damage(_) | Control::Picture(_) => {
                FieldInput::Typed(self.of(TEXTS).into())
            }
        }
    }

    pub fn edit(&mut self, character: &Character, section: Section) -> Action {
        let page = character.page(section);
        let row = self.pick(&page.rows);
        let fields = page.fields.iter().chain(row.iter().flat_map(|row| &row.fields));
        Action::Edit(match (self.below(8), row, self.pick(fields)) {
            (0, Some(row), _) => Edit::Remove(section, row.id),
            (n, _, Some(field)) if n > 1 || page.presets.is_empty() => {
                Edit::Set(field.key, self.field_input(&field.control))
            }
            _ => Edit::Add(section, self.below(page.presets.len() + 1)),
        })
    }

    fn unbound_tales(&mut self, character: &Character) -> ut::Action {
        use ut::{Action, Rest};
        let (amount, condition) = (self.amount(), self.id(character, Section::Conditions));
        match self.below(12) {
            0 => Action::Heal { amount, payment: self.payment() },
            1 => Action::RecoverHealth { amount, payment: self.payment() },
            2 => Action::TempStamina { amount, swap: self.flip() },
            3 | 4 => Action::ShakeOff(condition),
            5 => Action::Suffer(condition),
            6 => Action::Survival,
            7 => Action::Rest(self.of([Rest::Short(amount), Rest::Long(amount), Rest::DownTime])),
            8 => Action::Upgrade(self.upgrade(character).into()),
            _ => Action::Damage(ut::Hit {
                parts: self.parts(character),
                non_lethal: self.below(4) == 0,
                ignore: Ignore { armour: self.flip(), resistance: self.flip() },
            }),
        }
    }

    fn death_clock(&mut self, character: &Character) -> dc::Action {
        use dc::Action;
        let (n, condition, pool) =
            (self.amount(), self.id(character, Section::Conditions), self.variant());
        match self.below(15) {
            0 => Action::Heal(n),
            1 => Action::Act,
            2 => Action::Move(n),
            3 => Action::PutOnHelmet(self.id(character, dc::OwnSection::Helmets.into())),
            4 => Action::DropHelmet(self.id(character, dc::OwnSection::Helmets.into())),
            5 => Action::Spend(pool, n),
            6 => Action::Remove(condition),
            7 => Action::Trade { condition, pool, price: n, turns: self.amount() },
            8 => Action::Rescue,
            9 => Action::Aided(self.variant()),
            10 => Action::Rest(dc::Rest {
                hp: n,
                wp: self.amount(),
                sp: 1,
                ends: vec![condition; self.below(2)],
            }),
            _ => Action::Damage(dc::Hit {
                hit_kind: self.of([HitKind::Full, HitKind::Half, HitKind::AttackRoll(n)]),
                parts: self.parts(character),
                ignore: Ignore { armour: self.below(4) == 0, resistance: self.below(6) == 0 },
            }),
        }
    }

    fn power(&mut self, character: &Character) -> Usable {
        let aim = [Aim::Me, Aim::Other, Aim::MeAndOthers][self.below(3)];
        let tile = self.pick(character.powers()).filter(|_| self.below(6) > 0);
        match tile.and_then(|tile| tile.usable()) {
            Some(power) => power.aimed(aim),
            None if self.flip() => Usable::Item(self.id(character, Section::Items), aim),
            None => Usable::Ability(self.id(character, Section::Features), aim),
        }
    }

    fn upkeep(&mut self, character: &Character) -> Upkeep {
        let transaction = Transaction::of(self.amount(), self.id(character, Section::Purse));
        match self.below(9) {
            0 | 1 => Upkeep::Gain(transaction),
            2 => Upkeep::Spend(transaction),
            3 => Upkeep::Restock(self.id(character, Section::Items), self.amount()),
            4 => Upkeep::Write(JournalEntry {
                title: self.of(TEXTS).into(),
                ..JournalEntry::blank(self.of(TEXTS))
            }),
            5 => Upkeep::FinishCreation,
            6 => Upkeep::RollAttributes(Answer::Faces(vec![self.number_below(8); 24], Source::App)),
            _ => Upkeep::Acquire {
                section: self.of([Section::Attacks, Section::Armour, Section::Items]),
                preset: self.below(4),
                price: self.of([transaction.amount, Some(0), None]),
                count: self.amount(),
            },
        }
    }

    fn upgrade(&mut self, character: &Character) -> ut::Upgrade {
        ut::Upgrade {
            attributes: vec![self.variant(), self.variant()],
            extra_recovery: self.flip(),
            skills: vec![self.id(character, Section::Skills)],
            ..ut::Upgrade::of(self.variant())
        }
    }

    fn subject(&mut self, character: &Character) -> Subject {
        // Now and then it is an attribute of the other game.
        let attribute: AttributeId = match (character.game(), self.below(7)) {
            (UT, 1..) | (DC, 0) => self.variant::<ut::Attribute>().into(),
            (DC, 1..) | (UT, 0) => self.variant::<dc::Attribute>().into(),
        };
        match self.below(6) {
            0 => Subject::Attribute(attribute),
            1 => Subject::Skill(self.id(character, Section::Skills)),
            2 => Subject::Use(Usable::Attack(self.id(character, Section::Attacks))),
            3 | 4 => Subject::Use(self.power(character)),
            _ => Subject::Use(Usable::Aid),
        }
    }

    pub fn action(&mut self, character: &Character) -> Action {
        match (self.below(6), character.prompt()) {
            (0..3, Some(prompt)) => return Action::Answer(self.answer(&prompt)),
            (3, Some(_)) => return self.edit(character, Section::Roll),
            (0..3, _) if character.is_dead() => return Action::Revive,
            _ => {}
        }
        match (self.below(22), character) {
            (20 | 21, _) => self.upkeep(character).into(),
            (0..3, _) => Action::StartTurn,
            (3, _) => {
                self.of([Action::EndTurn, Action::EndBattle, Action::WinBattle, Action::JoinBattle])
            }
            (4, _) => Action::Dismiss(self.id(character, Section::Conditions)),
            (5 | 6, _) => self.pick(character.catalogue()).unwrap().1.gain(),
            (7 | 8, _) => Action::Begin(self.subject(character)),
            (9..14, _) => {
                let section = self.pick(character.game().sections()).unwrap();
                self.edit(character, section)
            }
            (_, Character::UnboundTales(_)) => self.unbound_tales(character).into(),
            (_, Character::DeathClock(_)) => self.death_clock(character).into(),
        }
    }

    pub fn encounter_action(&mut self, state: &EncounterState) -> encounter::Action {
        use encounter::Action as Encounter;
        let mut seat = || self.pick(&state.encounter.seats).map_or(SeatId(1), |seat| seat.id);
        let (seat, other) = (seat(), seat());
        match state.due().filter(|_| self.below(4) > 0) {
            Some((Roller::Gm, prompt)) => return Encounter::Initiative(self.answer(&prompt)),
            Some((Roller::Seat(seat), prompt)) => {
                return for_seats(&[seat.0], Action::Answer(self.answer(&prompt)));
            }
            None => {}
        }
        match (self.below(28), state.character(seat)) {
            (0, _) => Encounter::SeatName(self.of(TEXTS).into()),
            (1, _) => Encounter::SeatFoes(
                named(state.encounter.game.quick_foe(), "Rat"),
                self.number_below(3),
            ),
            (2, _) => Encounter::Unseat(self.of([vec![seat], vec![other, seat]])),
            (3, _) => Encounter::Move(seat, self.of([Shift::Earlier, Shift::Later])),
            (4, _) => Encounter::Side(seat, self.variant::<Side>()),
            (5, _) => {
                let name = FieldInput::Typed(self.of(TEXTS).into());
                Encounter::Edit(None, Edit::set(Section::Identity, CommonField::Name, name))
            }
            (6, _) if state.encounter.aftermath.is_none() => Encounter::StopFighting,
            (15..20, _) if state.encounter.aftermath.is_some() => {
                let rest = self.pick(state.encounter.game.rests()).copied().unwrap();
                let verdict = self.variant();
                self.of([
                    Encounter::EndBattle,
                    Encounter::AwardVictory,
                    Encounter::EndPassingConditions,
                    Encounter::SetVerdict(verdict),
                    Encounter::Rest(RestPlan::full(rest)),
                    Encounter::FightOn,
                    Encounter::MoveOn(None),
                ])
            }
            (7 | 8, user) => {
                let power = user.filter(|_| self.below(3) == 0).map(|user| self.power(user));
                let targets =
                    if power.is_some() && seat != other { vec![other, seat] } else { vec![other] };
                let targeting = Targeting::new(seat, power.unwrap_or(Usable::Aid), targets);
                Encounter::Target(Targeting { payment: self.payment(), ..targeting }, Vec::new())
            }
            (20..23, Some(attacker)) if !attacker.attacks().is_empty() => {
                let targeting = Targeting::new(seat, first_attack(attacker), vec![other]);
                let face = self.number_below(20);
                let throw =
                    |dice: &[i64]| Some(dice.iter().map(|sides| face % sides + 1).collect());
                self.of([
                    state.with_app_dice(targeting.clone(), throw),
                    Encounter::Target(targeting, Vec::new()),
                ])
            }
            (23, _) => Encounter::MoveTo(seat, other),
            (24, _) => Encounter::MoveOn(Some(self.of([Rematch::ClearFallen, Rematch::AllFresh]))),
            (25, _) => {
                let current = FieldInput::Pick(self.below(5));
                Encounter::Edit(
                    Some(seat),
                    Edit::set(EncounterSection::Player.into(), EncounterField::Wellbeing, current),
                )
            }
            (26..28, _) => {
                let attack = FieldInput::Pick(self.below(2));
                Encounter::Edit(
                    Some(seat),
                    Edit::set(EncounterSection::Forecast.into(), EncounterField::Attack, attack),
                )
            }
            (9..13, Some(character)) => for_seats(&[seat.0], self.action(character)),
            (13..15, _) => for_seats(&[seat.0, other.0], hit(state.encounter.game, self.amount())),
            _ if state.needs_initiative() => Encounter::CallInitiative,
            _ => Encounter::Next(self.pick(state.up_next()).unwrap_or(seat)),
        }
    }
}
