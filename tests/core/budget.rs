//! Sizes that must fit. `cargo test --test core budget -- --nocapture` prints them.

use mettle::form::{CommonField, Section};
use mettle::games::{Action, Game, death_clock as dc, unbound_tales as ut};
use mettle::history::{MAX_STEPS, PAGE_LINES, RECENT_LINES};
use mettle::id::{DocumentId, SkillId};
use mettle::rules::abilities::Subject;
use mettle::rules::rolls::{Answer, Source};
use mettle::save::format::{Document, backup};

use crate::support::*;

/// The room that each character must leave for a small picture, in characters.
const PORTRAIT: usize = 16_000;

/// Takes a step, and rolls whatever it makes due.
fn take(tab: &mut Tab, id: &DocumentId, action: Action, rolls: &mut i64) {
    tab.act(id, action);
    while let Some(prompt) = tab.character(id).prompt() {
        let face = |sides: &i64| {
            *rolls += 1;
            1 + *rolls * 7 % sides
        };
        let answer = match prompt.choices.first().filter(|_| prompt.formula.is_none()) {
            Some(choice) => Answer::Choice(choice.id),
            None => Answer::Faces(prompt.request.dice().iter().map(face).collect(), Source::App),
        };
        tab.act(id, Action::Answer(answer));
    }
}

/// A ready-made character with a paragraph of notes, who has fought until the history is full.
fn veteran(game: Game) -> Document {
    let mut tab = Tab::new();
    let id = tab.create(game.ready_made());
    let notes = "Owes the ferryman at Harrow Ford six silver. Carries a sealed letter for the abbot \
        of Greywater, and suspects that Captain Orrin has read it. The mill key opens the crypt.";
    tab.act(&id, set(Section::Notes, CommonField::Notes, notes));
    let burning = gaining(&game.blank(), "Burning");
    let (strike, rest): (_, Action) = match game {
        UT => (typed_hit(UT, 17, 2, "Blunt"), ut::Action::Rest(ut::Rest::DownTime).into()),
        DC => (
            typed_hit(DC, 7, 0, "Slashing"),
            dc::Action::Rest(dc::Rest { hp: 99, ..dc::Rest::default() }).into(),
        ),
    };
    let round = [Action::StartTurn, tab.character(&id).attack(), Action::EndTurn, strike];
    let mut rolls = 0;
    while tab.doc(&id).record.history.log.len() < RECENT_LINES + PAGE_LINES {
        let opening = [Action::Call(Subject::Skill(SkillId(4))), burning.clone()];
        for action in [&round[..], &opening, &round[..1]].concat() {
            take(&mut tab, &id, action, &mut rolls);
        }
        if let Some(chip) = tab.character(&id).glance().conditions.first() {
            tab.act(&id, Action::Dismiss(chip.id));
        }
        for action in
            [&[heal(game, 9)][..], &round, &round, &[Action::EndBattle, rest.clone()]].concat()
        {
            take(&mut tab, &id, action, &mut rolls);
        }
    }
    tab.doc(&id).clone()
}

#[test]
fn forty_ordinary_characters_fit_in_the_smallest_local_storage_and_a_link_in_a_chat() {
    for game in [UT, DC] {
        let veteran = veteran(game);
        assert_eq!(veteran.record.history.undo.len(), MAX_STEPS);
        let stored = (key(&veteran.record.id) + &veteran.to_text()).encode_utf16().count();
        let backed_up = backup(std::slice::from_ref(&veteran), &[]).unwrap().len();
        let code = share_code(&veteran).unwrap();
        let link = format!("https://a-long-user-name.github.io/mettle/#/share/{code}").len();
        println!("{}: {stored} units, {backed_up} bytes of backup, a link of {link}", game.name());
        assert!(40 * (stored + PORTRAIT) <= 2_500_000);
        assert!(link < 2_000);
    }
}
