//! One character's undo, redo and log.

use mettle::games::Action;
use mettle::play::Command::{Redo, Undo};
use mettle::rules::{Section, Subject};

use crate::support::*;

#[test]
fn f1_undoing_a_hit_and_a_collapse_leaves_the_character_exactly_as_before() {
    let mut tab = Tab::new();
    let id = tab.create(UT.blank());
    tab.act(&id, hit(UT, 10));
    let before = tab.character(&id);
    for action in [hit(UT, 50), Action::StartTurn, faces(&[1, 2])] {
        tab.act(&id, action);
    }
    let collapsed = tab.character(&id);
    assert_eq!((collapsed.ut().hit_points, collapsed.held()), (20, vec!["Prone".into()]));

    let mut tab = tab.reopen();
    for (command, wanted) in [(Undo, before), (Redo, collapsed)] {
        tab.send(&id, command.clone()).unwrap();
        tab.send(&id, command).unwrap();
        assert_eq!(tab.character(&id), wanted);
    }
}

#[test]
fn an_action_and_its_rolls_are_one_step_even_across_a_reload() {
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
    tab.send(&id, Undo).unwrap();
    assert_eq!(tab.character(&id), hero);
    assert_eq!(tab.doc(&id).history.latest()[0].text, "Undone: Start turn");
    assert_eq!(tab.send(&id, Undo).unwrap_err().0, "There is nothing to undo.");
}

#[test]
fn a_roll_that_changes_nothing_is_logged_but_is_no_step() {
    let mut tab = Tab::new();
    let id = tab.create(DC.blank());
    for action in
        [Action::Call(Subject::Skill(1)), set(Section::Roll, "Favor", "1"), faces(&[9, 5])]
    {
        tab.act(&id, action);
    }
    let history = &tab.doc(&id).history;
    assert_eq!((history.log[0].text.as_str(), history.undo.len()), ("Melee: Bullseye", 0));
}

#[test]
fn a_new_step_ends_what_could_be_redone() {
    let mut tab = Tab::new();
    let id = tab.create(UT.blank());
    tab.act(&id, hit(UT, 5));
    tab.send(&id, Undo).unwrap();
    tab.act(&id, hit(UT, 7));
    assert_eq!(tab.send(&id, Redo).unwrap_err().0, "There is nothing to redo.");
}

#[test]
fn so_does_an_answer_that_leaves_no_step() {
    let mut tab = Tab::new();
    let id = tab.create(DC.blank());
    tab.act(&id, Action::Call(Subject::Skill(3)));
    // This also drops the roll, so it cannot be redone on a sheet that has none.
    tab.act(&id, Action::Edit(mettle::rules::Edit::Remove(Section::Skills, 3)));
    tab.send(&id, Undo).unwrap();
    tab.act(&id, faces(&[9]));
    assert_eq!(tab.send(&id, Redo).unwrap_err().0, "There is nothing to redo.");
}
