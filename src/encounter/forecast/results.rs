//! What the fights of a forecast come to.

use super::fight::{Fight, MAX_ROUNDS, Member};
use crate::dice::Chance;
use crate::games::Character;
use crate::id::SeatId;
use crate::rules::rolls::Bar;
use crate::text::Text;

/// How one of the party fares.
#[derive(Debug, Clone, PartialEq)]
pub struct MemberOdds {
    pub seat: SeatId,
    pub name: Text,
    /// Of not standing, at some time in the fight.
    pub down: Chance,
    pub dies: Chance,
}

/// The figures of a forecast. Only what is so already has a chance of 0 or 1.
#[derive(Debug, Clone, PartialEq)]
pub struct ForecastResult {
    pub fights: u32,
    /// In points of a hundred. Each chance is this near the truth, at least 19 times in 20.
    pub margin: i64,
    pub party_wins: Chance,
    /// Those who are alive now, in seat order.
    pub party: Vec<MemberOdds>,
    /// The chance of each length of fight, from 1 round up. Empty if the fight is over.
    pub rounds: Vec<Bar>,
    /// At least half of the fights last so many rounds, or a number between.
    pub usual_rounds: (i64, i64),
    pub mean_rounds: f64,
}

/// How many fights have had each result.
pub(super) struct Tally {
    pub fights: u32,
    wins: u32,
    /// For each of the party, how often they went down, and how often they died.
    party: Vec<(u32, u32)>,
    lengths: [u32; MAX_ROUNDS + 1],
}

impl Tally {
    pub fn new(start: &Fight) -> Self {
        let party = vec![(0, 0); start.party.len()];
        Self { fights: 0, wins: 0, party, lengths: [0; MAX_ROUNDS + 1] }
    }

    pub fn count(&mut self, fight: &Fight) {
        self.fights += 1;
        self.wins += u32::from(fight.party_won);
        self.lengths[fight.rounds] += 1;
        for ((downs, deaths), member) in self.party.iter_mut().zip(&fight.party) {
            *downs += u32::from(member.went_down);
            *deaths +=
                u32::from(fight.state.character(member.seat).is_some_and(Character::is_dead));
        }
    }

    /// The number of rounds within which so many `quarters` of the fights ended.
    fn quartile(&self, quarters: u32) -> usize {
        let mut ended = 0;
        let reaches = |fights: &u32| {
            ended += fights;
            ended * 4 >= self.fights * quarters
        };
        self.lengths.iter().position(reaches).unwrap_or(MAX_ROUNDS)
    }

    pub fn results(&self, start: &Fight) -> ForecastResult {
        let chance = |times| Chance::sampled(times, self.fights);
        let odds_of = |(member, &(downs, deaths)): (&Member, &(u32, u32))| MemberOdds {
            seat: member.seat,
            name: start.state.name(member.seat),
            down: if member.went_down { Chance(1.0) } else { chance(downs) },
            dies: chance(deaths),
        };
        let longest = self.lengths.iter().rposition(|&fights| fights > 0).unwrap_or(0);
        let bar = |rounds: usize| Bar {
            result: rounds as i64,
            chance: chance(self.lengths[rounds]),
            succeeds: Some(true),
        };
        let all_rounds: u32 = (0..).zip(self.lengths).map(|(rounds, fights)| rounds * fights).sum();
        let fights = f64::from(self.fights);
        ForecastResult {
            fights: self.fights,
            // 1.96 standard errors of an even chance, which is the least sure.
            margin: (98.0 / fights.sqrt()).ceil() as i64,
            party_wins: chance(self.wins),
            party: start.party.iter().zip(&self.party).map(odds_of).collect(),
            rounds: (1..=longest).map(bar).collect(),
            usual_rounds: (self.quartile(1) as i64, self.quartile(3) as i64),
            mean_rounds: f64::from(all_rounds) / fights,
        }
    }
}
