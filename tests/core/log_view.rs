//! What is read from a log: the last result with its dice, the health chart, and a foe's own lines.

use mettle::encounter;
use mettle::form::{CommonField, Section};
use mettle::games::{Action, unbound_tales as ut};
use mettle::history::{Command, LogView, Stamp};
use mettle::id::{DocumentId, SeatId};
use mettle::rules::rolls::{Answer, RollResult, Source};

use crate::support::*;

fn log_view(tab: &Tab, id: &DocumentId) -> LogView {
    tab.doc(id).record.history.log_view(None)
}

fn rolls(tab: &Tab, id: &DocumentId) -> Vec<RollResult> {
    log_view(tab, id).last_result().iter().flat_map(|line| line.rolls.clone()).collect()
}

fn dice(faces: &[i64]) -> Action {
    Action::Answer(Answer::Faces(faces.into(), Source::RealDice))
}

#[test]
fn the_last_result_is_of_play_and_not_of_editing() {
    let mut tab = Tab::new();
    let id = tab.create(UT.ready_made());
    tab.act(&id, rename("Bran"));
    assert_eq!(log_view(&tab, &id).last_result(), []);
    tab.act(&id, hit(UT, 6));
    tab.act(&id, set(Section::Notes, CommonField::Notes, "Ouch"));
    assert_eq!(
        log_view(&tab.reopen(), &id).last_result()[0].text,
        "Took 6 damage. Stamina 40 → 34"
    );
}

#[test]
fn an_attack_shows_its_roll_with_its_damage_and_can_still_miss() {
    let mut tab = Tab::new();
    let id = tab.create(UT.ready_made());
    tab.act(&id, tab.character(&id).attack());
    tab.act(&id, dice(&[7, 6]));
    assert!(tab.character(&id).request().unwrap().follows_attempt);
    tab.act(&id, dice(&[5, 4]));
    let shown = |roll: &RollResult| {
        let faces = roll.dice.iter().map(|die| (die.sides, die.face)).collect::<Vec<_>>();
        format!("{faces:?} {:?} {} {:?}", roll.bonus, roll.result, roll.note)
    };
    assert_eq!(
        rolls(&tab, &id).iter().map(shown).collect::<Vec<_>>(),
        [
            r#"[(10, 7), (10, 6)] Some("+6") 19 Some("to hit")"#,
            r#"[(8, 5), (8, 4)] Some("+3") 12 Blunt Some("2 dice")"#
        ]
    );

    let attack = log_view(&tab, &id).attack_awaiting_verdict().unwrap();
    tab.act(&id, ut::Action::Missed(attack));
    tab.act(&id, dice(&[2]));
    assert_eq!(tab.log(&id)[2..], ["The attack missed", "5 Blunt, 1 die, non-lethal"]);
    assert_eq!(log_view(&tab, &id).attack_awaiting_verdict(), None);
}

#[test]
fn a_die_that_does_not_count_is_marked() {
    let mut tab = Tab::new();
    let id = tab.create(UT.ready_made());
    let counts =
        |tab: &Tab| rolls(tab, &id)[0].dice.iter().map(|die| die.counts).collect::<Vec<_>>();
    let four = Answer::Faces(vec![3, 1, 6, 1], Source::App);
    tab.act(&id, Action::FreeRoll("4d6dl1".parse().unwrap(), four));
    assert_eq!(counts(&tab), [true, true, true, false]);

    tab.act(&id, tab.character(&id).attack());
    tab.act(&id, set(Section::Roll, ut::Field::Favour, "1"));
    tab.act(&id, dice(&[4, 2, 9]));
    assert_eq!(counts(&tab), [true, false, true]);
}

#[test]
fn the_bars_of_a_roll_sum_to_one_and_its_successes_to_its_chance() {
    for (game, favour) in [UT, DC].into_iter().flat_map(|game| (-3..=3).map(move |n| (game, n))) {
        let (mut rolling, _) = game.ready_made().apply(&[game.ready_made().attack()]).unwrap();
        let fields = rolling.page(Section::Roll).fields;
        for (field, number) in fields.iter().zip([15, favour]) {
            let edit = mettle::form::Edit::Set(field.key, field.set_to(number).unwrap());
            rolling = rolling.apply(&[Action::Edit(edit)]).unwrap().0;
        }
        let prompt = rolling.prompt().unwrap();
        let successes = prompt.odds.iter().filter(|bar| bar.succeeds == Some(true));
        assert!((prompt.odds.iter().map(|bar| bar.chance.0).sum::<f64>() - 1.0).abs() < 1e-9);
        assert!(
            (successes.map(|bar| bar.chance.0).sum::<f64>() - prompt.chance.unwrap().0).abs()
                < 1e-9
        );
    }
}

#[test]
fn the_chart_follows_one_battle_and_forgets_what_was_undone() {
    let mut tab = Tab::new();
    let id = tab.create(UT.ready_made());
    for action in [hit(UT, 6), Action::StartTurn, hit(UT, 11), hit(UT, 9)] {
        tab.act(&id, action);
    }
    tab.undo(&id);
    tab.act(&id, Action::EndBattle);
    assert_eq!(log_view(&tab, &id).health(false), [40, 34, 23]);
    tab.act(&id, hit(UT, 3));
    assert_eq!(log_view(&tab, &id).health(true), [23, 20]);
}

#[test]
fn the_chart_has_nothing_of_creation_of_a_rest_or_of_an_earlier_battle() {
    let mut tab = Tab::new();
    let id = tab.create(UT.start_creation());
    let chart = |tab: &Tab| log_view(tab, &id).health(tab.character(&id).turn().in_battle);
    tab.act(&id, set(Section::Attributes, ut::Attribute::Body, "2"));
    tab.act(&id, mettle::games::Upkeep::FinishCreation);
    assert_eq!(chart(&tab), [0; 0]);
    // In neither battle is a turn started, so the round cannot tell them apart.
    for action in [hit(UT, 20), Action::EndBattle, heal(UT, 5), hit(UT, 4)] {
        tab.act(&id, action);
    }
    assert_eq!(chart(&tab), [35, 31]);
    tab.act(&id, ut::Action::Rest(ut::Rest::DownTime));
    tab.act(&id, Action::StartTurn);
    assert_eq!(chart(&tab), [0; 0]);
    tab.act(&id, hit(UT, 7));
    assert_eq!(chart(&tab), [50, 43]);
}

#[test]
fn undoing_a_miss_shows_the_whole_hit_again() {
    let mut tab = Tab::new();
    let id = tab.create(UT.ready_made());
    for action in [tab.character(&id).attack(), dice(&[7, 6]), dice(&[5, 4])] {
        tab.act(&id, action);
    }
    let (hit, attack) = (rolls(&tab, &id), log_view(&tab, &id).attack_awaiting_verdict());
    let miss = vec![ut::Action::Missed(attack.unwrap()).into(), dice(&[2])];
    tab.send(&id, Command::Character(miss)).unwrap();
    tab.undo(&id);
    assert_eq!((rolls(&tab, &id), log_view(&tab, &id).attack_awaiting_verdict()), (hit, attack));
}

#[test]
fn a_foes_story_has_only_that_foes_lines() {
    let mut tab = Tab::new();
    let (encounter, _) = tab.party(ann_and_bo(UT));
    tab.run(&encounter, encounter::Action::SeatFoes(UT.quick_foe(), 2));
    tab.run(&encounter, for_seats(&[3], hit(UT, 4)));
    tab.run(&encounter, for_seats(&[1, 4], hit(UT, 5)));
    let of_foe = |tab: &Tab, seat| tab.doc(&encounter).record.history.log_view(Some(SeatId(seat)));
    assert_eq!(of_foe(&tab, 3).last_result()[0].text, "Foe 1: Took 4 damage. Stamina 15 → 11");
    assert_eq!((of_foe(&tab, 3).lines.len(), of_foe(&tab, 4).health(true)), (1, vec![15, 10]));

    tab.undo(&encounter);
    assert!(of_foe(&tab, 4).last_result()[0].text.starts_with("Undone"));
    assert_eq!((of_foe(&tab, 3).lines.len(), of_foe(&tab, 4).health(true)), (1, vec![]));
}

#[test]
fn every_line_has_the_time_of_its_own_step() {
    // 23:45 and 00:10 in Kolkata, which are in one hour of UTC.
    let times = [1_790_014_500_000, 1_790_016_000_000];
    let mut tab = Tab::new();
    let id = tab.create(DC.ready_made());
    for at in times {
        let command = Command::Character(vec![Action::StartTurn]);
        tab.library.perform(&id, &command, None, &Stamp { at, ..stamp() }).unwrap();
    }
    let written: Vec<_> = log_view(&tab, &id).lines.iter().map(|line| line.at).collect();
    assert_eq!(written, times.map(Some));
}
