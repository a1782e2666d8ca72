//! One character's undo, redo and log.

use mettle::form::{CommonField, Section};
use mettle::games::{Action, death_clock as dc};
use mettle::history::Command::{self, Redo, Undo};
use mettle::history::MAX_STEPS;
use mettle::id::SkillId;
use mettle::rules::abilities::Subject;
use mettle::rules::rolls::Answer;

use crate::support::*;

#[test]
fn undoing_a_hit_and_a_collapse_leaves_the_character_exactly_as_before() {
    let mut tab = Tab::new();
    let id = tab.create(UT.blank());
    tab.act(&id, hit(UT, 10));
    let before = tab.character(&id);
    for action in [hit(UT, 50), Action::StartTurn, faces(&[1, 2])] {
        tab.act(&id, action);
    }
    let collapsed = tab.character(&id);
    assert_eq!(
        (collapsed.ut().hit_points, collapsed.condition_labels()),
        (20, vec!["Prone".into()])
    );

    let mut tab = tab.reopen();
    for (command, wanted) in [(Undo, before), (Redo, collapsed)] {
        // The save, the turn that called for it, and the hit.
        (0..3).for_each(|_| tab.send(&id, command.clone()).unwrap());
        assert_eq!(tab.character(&id), wanted);
    }
}

#[test]
fn undo_takes_an_answer_back_to_its_roll_even_across_a_reload() {
    let mut hero = DC.blank();
    hero.gain("Bleeding");
    hero.gain("Burning");
    let mut tab = Tab::new();
    let id = tab.create(hero.clone());
    for action in [Action::StartTurn, faces(&[2]), faces(&[3])] {
        tab.act(&id, action);
        tab = tab.reopen();
    }
    assert_eq!(tab.health(&id), 5);
    for (undone, hp, due) in
        [("Burning", 8, "Burning"), ("Bleeding", 10, "Bleeding"), ("Start turn", 10, "")]
    {
        tab.undo(&id);
        assert_eq!(tab.doc(&id).record.history.latest()[0].text, format!("Undone: {undone}"));
        assert_eq!((tab.health(&id), tab.character(&id).prompt_title().as_str()), (hp, due));
    }
    assert_eq!(tab.character(&id), hero);
    assert_eq!(tab.send(&id, Undo).unwrap_err().to_string(), "There is nothing to undo.");
}

#[test]
fn undo_after_a_roll_takes_back_the_roll_and_not_the_hit_before_it() {
    let free_roll = Action::FreeRoll("1d6".parse().unwrap(), Answer::Sum(3));
    for roll in [vec![Action::Begin(Subject::Skill(SkillId(1))), faces(&[9])], vec![free_roll]] {
        let mut tab = Tab::new();
        let id = tab.create(DC.blank());
        tab.act(&id, hit(DC, 4));
        let hurt = tab.character(&id);
        tab.send(&id, Command::Character(roll)).unwrap();
        tab.undo(&id);
        assert_eq!(tab.character(&id), hurt);
        assert_eq!(tab.doc(&id).record.history.undo.len(), 1);
    }
}

#[test]
fn cancel_leaves_no_trace_even_after_adjusting_and_reloading() {
    let mut tab = Tab::new();
    let id = tab.create(UT.blank());
    (0..=MAX_STEPS).for_each(|_| tab.act(&id, hit(UT, 1)));
    for undone in [false, true] {
        if undone {
            tab.undo(&id);
        }
        let before = stored(&tab.store);
        for action in [
            Action::Begin(Subject::Skill(SkillId(1))),
            set(Section::Roll, CommonField::TargetNumber, "12"),
            CANCEL,
        ] {
            tab.act(&id, action);
            tab = tab.reopen();
        }
        assert_eq!(stored(&tab.store), before);
    }
    tab.send(&id, Redo).unwrap();
    assert_eq!(tab.health(&id), 9);
}

#[test]
fn a_cancel_keeps_whatever_else_happened_while_the_roll_was_open() {
    let mut tab = Tab::new();
    let id = tab.create(DC.blank());
    for action in [hit(DC, 5), Action::Begin(Subject::Skill(SkillId(1))), heal(DC, 2), CANCEL] {
        tab.act(&id, action);
    }
    assert_eq!((tab.health(&id), tab.log(&id)[2]), (7, "Cancelled: Melee"));
}

#[test]
fn redo_says_when_its_step_is_fatal() {
    let mut tab = Tab::new();
    let id = tab.create(DC.blank());
    for action in [hit(DC, 10), set(Section::Health, dc::Field::TicksLeft, "1"), Action::StartTurn]
    {
        tab.act(&id, action);
    }
    tab.undo(&id);
    assert_eq!(tab.doc(&id).record.history.redo[0].label, "Start turn (fatal)");
}

#[test]
fn a_new_step_ends_what_could_be_redone() {
    let mut tab = Tab::new();
    let id = tab.create(UT.blank());
    tab.act(&id, hit(UT, 5));
    tab.send(&id, Undo).unwrap();
    tab.act(&id, hit(UT, 7));
    assert_eq!(tab.send(&id, Redo).unwrap_err().to_string(), "There is nothing to redo.");
}

#[test]
fn an_answer_ends_what_could_be_redone() {
    let mut tab = Tab::new();
    let id = tab.create(DC.blank());
    tab.act(&id, Action::Begin(Subject::Skill(SkillId(3))));
    // This also drops the roll, so it cannot be redone on a sheet that has none.
    tab.act(&id, Action::Edit(mettle::form::Edit::Remove(Section::Skills, SkillId(3).into())));
    tab.send(&id, Undo).unwrap();
    tab.act(&id, faces(&[9]));
    assert_eq!(tab.send(&id, Redo).unwrap_err().to_string(), "There is nothing to redo.");
}
