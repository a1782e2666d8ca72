//! What holds of a campaign, whatever the GM taps or types.

use mettle::campaign::{Action, SceneFoe, read_loot};
use mettle::encounter::{self, Secrets, Shift};
use mettle::history::{Command, Content};
use mettle::save::campaigns::run_command;
use mettle::sessions::recap;
use proptest::prelude::*;

use super::{Tally, assert_saves, assert_worded, for_all, games};
use crate::evening::{Evening, held};
use crate::monkey::{Monkey, taps};
use crate::support::*;

/// The name of a foe that is hidden in every scene, and is never revealed.
const SECRET: &str = "Zyzzyx";

fn prepared(game: mettle::games::Game) -> Evening {
    let mut evening = Evening::new(game);
    let lurker = evening.tab.create(named(game.quick_foe(), SECRET).with_bestiary_mark(true));
    let secrets = Secrets { hidden: true, ..Secrets::default() };
    let hidden = SceneFoe { secrets, ..SceneFoe::new(Some(lurker), SECRET, 2) };
    for name in ["Gate", "Yard", "Keep"] {
        let scene = evening.scene(name, &[(1, game.stock_foes()[0].name())], "100 gold, 3 keys");
        evening.act(Action::AddFoes(scene, vec![hidden.clone()]));
    }
    evening.run(evening.campaign().scenes[0].id);
    evening
}

fn any_command(evening: &mut Evening, tap: &mut Monkey) -> Option<Command> {
    let (campaign, state) = (evening.campaign(), evening.state());
    let scene = &campaign.scenes[tap.below(campaign.scenes.len())];
    let goods = campaign.goods.get(tap.below(2)).map(|goods| goods.id).unwrap_or_default();
    let member = state.sharers().get(tap.below(3)).copied().unwrap_or_default();
    Some(Command::Campaign(match tap.below(28) {
        0 | 1 => return run_command(&mut evening.tab.library, &evening.id, scene.id).ok(),
        2 => Action::EndScene,
        3 | 4 => Action::HandOut(Vec::from_iter(scene.loot.get(1).map(|keys| (keys.id, member)))),
        5 => Action::Give(goods, tap.below(3) as i64, member),
        6 => Action::CountFoe(scene.id, scene.foes[0].id, 1),
        7 => Action::ShiftScene(scene.id, Shift::Later),
        8 => Action::CopyScene(scene.id),
        _ => {
            let action = tap.encounter_action(&state);
            // An edit of a sheet could rename the secret.
            let is_edit = matches!(&action, encounter::Action::ForSeats(each) if matches!(each[0].1[0], mettle::games::Action::Edit(_) | mettle::games::Action::Upkeep(_)));
            return (!is_edit).then_some(Command::Encounter(action));
        }
    }))
}

fn contents(evening: &Evening) -> Vec<Content> {
    let ids = evening.party.iter().chain([&evening.id]);
    ids.map(|id| evening.tab.doc(id).record.content.clone()).collect()
}

#[test]
fn every_step_of_a_campaign_saves_is_undone_whole_and_keeps_its_secrets_out_of_the_recap() {
    let (undone, fights) = (Tally::default(), Tally::default());
    for_all(24, (games(), taps(70)), |(game, taps)| {
        let mut evening = prepared(game);
        for mut tap in taps {
            let Some(command) = any_command(&mut evening, &mut tap) else { continue };
            let before = contents(&evening);
            if let Err(refusal) = evening.tab.send(&evening.id, &command) {
                assert_worded(&refusal.to_string());
                assert_eq!(contents(&evening), before);
            } else if matches!(command, Command::Campaign(_)) && contents(&evening) != before {
                let after = contents(&evening);
                assert_saves(evening.tab.doc(&evening.id));
                evening.undo();
                assert_eq!(contents(&evening), before);
                evening.tab.send(&evening.id, Command::Redo).unwrap();
                assert_eq!(contents(&evening), after);
                undone.count();
            }
        }
        assert_saves(evening.tab.doc(&evening.id));
        for id in evening.party.iter().chain([&evening.id]) {
            for session in mettle::sessions::sessions(&evening.tab.doc(id).record.history.log) {
                let recap = recap(&session, "");
                assert!(!recap.contains(SECRET), "{recap}");
                recap.matches(" against ").for_each(|_| fights.count());
            }
        }
    });
    undone.assert_at_least(100, "steps were undone");
    fights.assert_at_least(30, "fights were told");
}

#[test]
fn handing_out_loot_makes_and_loses_no_coin() {
    for_all(40, (games(), 1..5_000_i64, 0..4_usize), |(game, amount, leaving)| {
        let mut evening = Evening::new(game);
        let seats = evening.state().sharers()[..leaving].to_vec();
        evening.step(encounter::Action::Unseat(seats));
        let scene = evening.scene("Vault", &[], &format!("{amount} cp"));
        evening.run(scene);
        let purses = |evening: &Evening| {
            evening.state().characters().map(|(_, one)| held(one, "cp")).collect::<Vec<_>>()
        };
        let before = purses(&evening);
        evening.act(Action::HandOut(Vec::new()));
        let shares: Vec<i64> =
            purses(&evening).iter().zip(before).map(|(now, was)| now - was).collect();
        let kept: i64 = evening.campaign().goods.iter().map(|coins| coins.amount).sum();
        assert_eq!(shares.iter().sum::<i64>() + kept, amount);
        assert!(shares.iter().all(|&share| share == shares[0] && kept < shares.len() as i64));
    });
}

#[test]
fn any_text_is_read_as_loot_that_can_be_kept_or_is_refused_in_words() {
    let (evening, read) = (Evening::new(UT), Tally::default());
    let (campaign, state) = (evening.campaign(), evening.state());
    let word =
        prop_oneof!["[0-9]{1,3}", "(and|a|two|sp|x|×|,|\\(|\\)|-|\\+|\n|\\.|key|of)", "\\PC{0,4}"];
    let text = prop::collection::vec((word, " ?"), 0..8);
    for_all(2_000, text, |words| {
        let text: String = words.into_iter().map(|(word, space)| word + &space).collect();
        match read_loot(&text, &campaign, &state) {
            Ok(goods) => {
                campaign.apply(&state, &Action::Gain(goods), stamp().ids, 0).unwrap();
                read.count();
            }
            Err(refusal) => assert_worded(&refusal.to_string()),
        }
    });
    read.assert_at_least(500, "texts were read");
}
