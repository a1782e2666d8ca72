//! What the people at a simulated table do. Much of it is refused, as taps are.

use mettle::campaign;
use mettle::encounter::{self, Roller, Targeting};
use mettle::games::{Action, Character, Goods, RestPlan};
use mettle::history::Command;
use mettle::id::SkillId;
use mettle::live::joining;
use mettle::rules::abilities::{Aim, Payment, Subject, Usable};
use mettle::rules::rolls::{Answer, Source};
use oorandom::Rand64;

use crate::support::*;
use crate::table::{PLAYER_SECRET, Player, Table};

/// An item that players hand round, and a coin that the GM hands out. Neither is ever spent.
pub const TOKEN: &str = "Token";
pub const COIN: &str = "marks";

pub struct Chance(pub Rand64);

impl Chance {
    pub fn below(&mut self, count: usize) -> usize {
        self.0.rand_range(0..count as u64) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T>(&mut self, options: impl IntoIterator<Item = T>) -> Option<T> {
        let mut options: Vec<T> = options.into_iter().collect();
        (!options.is_empty()).then(|| options.swap_remove(self.below(options.len())))
    }

    fn up_to(&mut self, most: i64) -> i64 {
        1 + self.below(most as usize) as i64
    }

    /// A type of damage that no other hit has, by which this one can be found in any log.
    fn mark(&mut self) -> String {
        let letters = (0..8).map(|_| char::from(b'a' + self.below(26) as u8));
        format!("{MARK}{}", letters.collect::<String>())
    }

    fn throw(&mut self, dice: &[i64]) -> Vec<i64> {
        dice.iter().map(|&sides| self.up_to(sides)).collect()
    }

    pub fn answer(&mut self, sheet: &Character) -> Option<Action> {
        let request = sheet.request()?;
        Some(Action::Answer(match &request.throw {
            Some(throw) => Answer::Faces(self.throw(&throw.sides), Source::App),
            None => Answer::Choice(self.pick(request.choices)?),
        }))
    }

    fn usable(&mut self, sheet: &Character) -> Option<Usable> {
        let attacks = sheet.attacks().into_iter().map(|(id, _)| Usable::Attack(id));
        let abilities =
            sheet.profile().abilities.iter().map(|ability| Usable::Ability(ability.id, Aim::Other));
        self.pick(attacks.chain(abilities).chain([Usable::Aid]))
    }
}

/// How each of the GM's hits on a player begins its type of damage.
pub const MARK: &str = "Qq";

/// The GM's next tap.
pub fn gm_command(table: &Table, chance: &mut Chance) -> Option<Command> {
    use encounter::Action::{CallInitiative, Initiative, Next, Rest, Target};
    let (state, game) = (table.state(), table.game);
    let players = state.encounter.seats.iter().filter(|seat| seat.is_player()).map(|seat| seat.id);
    let (player, ogre) = (chance.pick(players)?, state.encounter.seats[0].id);
    let give = |seat: mettle::id::SeatId, action| for_seats(&[seat.0], action);
    let action = match (state.roller(), chance.below(20)) {
        (Some(Roller::Gm), _) => Initiative(Answer::Faces(chance.throw(&[6, 6]), Source::App)),
        (Some(Roller::Seat(seat)), 0..12) => give(seat, chance.answer(state.character(seat)?)?),
        (_, 0..7) => give(player, typed_hit(game, chance.up_to(30), 0, &chance.mark())),
        (_, 7) => give(player, heal(game, chance.up_to(9))),
        (_, 8) => {
            give(player, gaining(state.character(player)?, chance.pick(["Prone", "Burning"])?))
        }
        (_, 9..12) if state.needs_initiative() => CallInitiative,
        (_, 9..12) => Next(chance.pick(state.up_next())?),
        (_, 12 | 13) => {
            let foe = chance.pick(&state.encounter.seats[..2])?.id;
            let (user, target) = if chance.one_in(2) { (foe, player) } else { (player, foe) };
            let targeting =
                Targeting::new(user, chance.usable(state.character(user)?)?, vec![target]);
            let dice = std::cell::RefCell::new(Chance(Rand64::new(chance.0.rand_u64().into())));
            if chance.one_in(2) {
                Target(targeting, Vec::new())
            } else {
                state.with_app_dice(targeting, |sides| Some(dice.borrow_mut().throw(sides)))
            }
        }
        (_, 14) if chance.one_in(4) => Rest(RestPlan::full(game.rests()[0])),
        (_, 14) => give(ogre, hit(game, chance.up_to(9))),
        (_, 15 | 16) => return Some(Command::Undo),
        (_, 17) => return Some(Command::Redo),
        _ => {
            let campaign = table.gm.tab.doc(&table.campaign).record.content.campaign()?;
            return Some(Command::Campaign(campaign::Action::Give(
                chance.pick(&campaign.goods)?.id,
                1,
                player,
            )));
        }
    };
    Some(Command::Encounter(action))
}

/// A player's next tap, after they have picked any targets or handed anything over.
pub fn player_command(player: &mut Player, chance: &mut Chance) -> Option<Command> {
    let sheet = player.sheet();
    let guest = player.device.tab.doc(&player.id).guest()?.clone();
    let actions = match chance.below(20) {
        0..14 if sheet.has_roll_due() => vec![chance.answer(&sheet)?],
        14 if sheet.has_roll_due() => vec![CANCEL],
        0..8 => {
            let usable = chance.usable(&sheet)?;
            let target = chance
                .pick(guest.targets(&sheet, usable).into_iter().filter(|one| !one.is_self))?;
            joining::aim(
                player.device.library(),
                &player.id,
                usable,
                vec![target.handle],
                Payment::Free,
            )
            .ok()?;
            let mut actions = vec![usable.into()];
            while let Some(answer) =
                sheet.apply(&actions).ok().and_then(|(after, _)| chance.answer(&after))
                && !chance.one_in(6)
            {
                actions.push(answer);
            }
            actions
        }
        8 => vec![hit(sheet.game(), chance.up_to(25))],
        // Either calls for a forced roll.
        9 if sheet.game() == UT => vec![gaining(&sheet, "Burning")],
        9 => vec![gaining(&sheet, "Burning"), Action::StartTurn],
        10 => vec![heal(sheet.game(), chance.up_to(20))],
        11 | 12 => vec![Action::EndTurn],
        13 => vec![Action::Begin(Subject::Skill(SkillId(1)))],
        14 => vec![journal_entry(PLAYER_SECRET, "", PLAYER_SECRET).into()],
        15 | 16 => return Some(Command::Undo),
        17 => return Some(Command::Redo),
        18 => {
            joining::give_up(player.device.library(), &player.id, &guest.requests().last()?.id);
            return None;
        }
        _ => {
            let item = sheet.profile().items.iter().find(|item| &*item.name == TOKEN)?.id;
            let (to, stamp) =
                (chance.pick(guest.allies()).map(|ally| ally.handle), player.device.stamp());
            joining::give(player.device.library(), &player.id, item, 1, to, &stamp).ok();
            return None;
        }
    };
    Some(Command::Character(actions))
}

pub fn coins(amount: i64) -> Goods {
    Goods::coins(amount, COIN)
}

impl Table {
    /// Each player who has a roll due makes it. Says whether any had.
    pub fn make_owed_rolls(&mut self, chance: &mut Chance) -> bool {
        let mut has_rolled = false;
        for player in &mut self.players {
            if let Some(answer) = chance.answer(&player.sheet()) {
                let answered = player.send(&Command::Character(vec![answer]));
                answered.or_else(|_| player.send(&Command::Character(vec![CANCEL]))).unwrap();
                has_rolled = true;
            }
        }
        has_rolled
    }
}
