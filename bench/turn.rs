//! Times a whole turn in the rules core, natively.
//!
//! A turn is its start, an attack roll and its damage roll for a ready-made character, and then
//! the hit on a second one. Each step goes through `Character::apply`, as a tap does.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use mettle::games::{Action, ActionRefusal, Character, Game, death_clock, unbound_tales};
use mettle::rules::combat::{DamageType, HitKind, Part};
use mettle::rules::rolls::{Answer, Source};
use mettle::rules::sheet::{Figure, Group};
use strum::IntoEnumIterator;

const BATCHES: usize = 21;
const TURNS_IN_A_BATCH: u32 = 5_000;

struct Turn {
    character: Character,
    attack: [Action; 4],
    hit: [Action; 1],
}

impl Turn {
    fn of(game: Game) -> Option<Self> {
        let character = game.ready_made();
        let figures = character.figures();
        let weapon = figures
            .iter()
            .filter(|figure| figure.group == Group::Attacks)
            .find_map(Figure::subject)?;
        let faces = |faces: &[i64]| Action::Answer(Answer::Faces(faces.into(), Source::App));
        let parts =
            |amount, dice, name| vec![Part { amount, dice, damage_type: DamageType::named(name) }];
        let (to_hit, damage, hit) = match game {
            Game::UnboundTales => {
                let hit = unbound_tales::Hit { parts: parts(12, 2, "Blunt"), ..Default::default() };
                (faces(&[7, 8]), faces(&[4, 5]), unbound_tales::Action::Damage(hit).into())
            }
            Game::DeathClock => {
                let hit_kind = HitKind::AttackRoll(7);
                let hit = death_clock::Hit {
                    parts: parts(6, 1, "Slashing"),
                    hit_kind,
                    ..Default::default()
                };
                (faces(&[7]), faces(&[4]), death_clock::Action::Damage(hit).into())
            }
        };
        Some(Self {
            character,
            attack: [Action::StartTurn, Action::Begin(weapon), to_hit, damage],
            hit: [hit],
        })
    }

    fn play(&self) -> Result<(), ActionRefusal> {
        black_box(black_box(&self.character).apply(&self.attack)?);
        black_box(black_box(&self.character).apply(&self.hit)?);
        Ok(())
    }

    /// The median of the batches.
    fn microseconds(&self) -> Result<f64, ActionRefusal> {
        let mut batches = Vec::new();
        for _ in 0..BATCHES {
            let start = Instant::now();
            for _ in 0..TURNS_IN_A_BATCH {
                self.play()?;
            }
            batches.push((start.elapsed() / TURNS_IN_A_BATCH).as_secs_f64() * 1e6);
        }
        batches.sort_by(f64::total_cmp);
        Ok(batches[BATCHES / 2])
    }
}

/// Prints a line of JSON for each game.
fn main() -> Result<(), Box<dyn Error>> {
    for game in Game::iter() {
        let turn = Turn::of(game).ok_or("the ready-made character has no attack")?;
        let microseconds = turn.microseconds()?;
        println!("{}", serde_json::json!({ "game": game.name(), "microseconds": microseconds }));
    }
    Ok(())
}
