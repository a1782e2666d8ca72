//! A forecast case: two sides in a new encounter, and the figures that their fights must come near.

use mettle::encounter::forecast::{Batch, Forecast, Setup, Simulator};
use mettle::encounter::{Action, Encounter, EncounterState, Tactic};
use mettle::games::{Character, Game};

use crate::keys::{Failure, Keys};
use crate::steps::Vocabulary;

const FIGHTS: u32 = 10_000;
const SEED: u64 = 1;
const CHANCE_TOLERANCE: f64 = 0.025;
/// As a share of the mean that is expected.
const ROUNDS_TOLERANCE: f64 = 0.03;

fn sheets(case: &mut Keys, side: &str, game: &Vocabulary) -> Result<Vec<Character>, Failure> {
    let sheet =
        |mut keys: Keys| (game.sheet)(&mut keys).and_then(|one| keys.finish().map(|()| one));
    case.tables(side)?.ok_or(format!("{side} is missing"))?.into_iter().map(sheet).collect()
}

fn seated(
    game: Game,
    party: Vec<Character>,
    foes: Vec<Character>,
) -> Result<EncounterState, Failure> {
    let saved_characters: Vec<_> =
        (1..).zip(party).map(|(n, one)| (format!("p{n}").as_str().into(), one)).collect();
    let mut state = EncounterState {
        encounter: Encounter::new(game),
        saved_characters: saved_characters.clone(),
    };
    let party =
        saved_characters.into_iter().map(|(id, character)| Action::SeatSaved { id, character });
    for action in party.chain(foes.into_iter().map(|foe| Action::SeatFoes(foe, 1))) {
        (state, _) = state.apply(&action)?;
    }
    Ok(state)
}

fn near(name: &str, wanted: f64, found: f64, tolerance: f64) -> Result<(), Failure> {
    if (wanted - found).abs() <= tolerance {
        Ok(())
    } else {
        Err(format!("{name} should be near {wanted}, but is {found:.3}").into())
    }
}

fn compare(mut expect: Keys, results: &Forecast) -> Result<(), Failure> {
    let odds = results.odds;
    for (key, found) in
        [("party_wins", odds.party_wins), ("any_down", odds.any_down), ("any_dies", odds.any_dies)]
    {
        if let Some(wanted) = expect.take(key)? {
            near(key, wanted, found.0, CHANCE_TOLERANCE)?;
        }
    }
    if let Some(wanted) = expect.take("rounds")? {
        near("rounds", wanted, results.mean_rounds, wanted * ROUNDS_TOLERANCE)?;
    }
    for key in ["down", "dies"] {
        let Some(wanted) = expect.take::<Vec<f64>>(key)? else { continue };
        if wanted.len() != results.party.len() {
            return Err(format!("{key} needs a figure for each of the party").into());
        }
        for (index, (wanted, member)) in wanted.into_iter().zip(&results.party).enumerate() {
            let found = if key == "down" { member.down } else { member.dies };
            near(&format!("{key}[{index}]"), wanted, found.0, CHANCE_TOLERANCE)?;
        }
    }
    expect.finish()
}

pub fn run(mut case: Keys, game: &Vocabulary) -> Result<(), Failure> {
    let (party, foes) = (sheets(&mut case, "party", game)?, sheets(&mut case, "foes", game)?);
    let mut state = seated(game.game, party, foes)?;
    state.encounter.tactic = match case.need::<String>("tactic")?.as_str() {
        "spread" => Tactic::Spread,
        "focus" => Tactic::Focus,
        other => return Err(format!("unknown tactic {other}").into()),
    };
    let expect = Keys(case.need("expect")?);
    case.finish()?;

    let batch = Batch { setup: Setup::from_here(&state)?, seed: SEED, fights: 0..FIGHTS };
    compare(expect, &Forecast::new(&batch.setup, &Simulator::default().play(batch.clone()), true))
}
