//! Sizes that must fit. `cargo test --test core budget -- --nocapture` prints them.

use mettle::form::{CommonField, MAX_PORTRAIT, Section};
use mettle::games::{Action, Game, death_clock as dc, unbound_tales as ut};
use mettle::history::{PAGE_LINES, RECENT_LINES};
use mettle::id::{DocumentId, SkillId};
use mettle::rules::abilities::Subject;
use mettle::rules::rolls::{Answer, Source};
use mettle::save::library::TextStore;

use crate::support::*;

/// What Safari gives a site, in UTF-16 units. Other browsers give twice as much.
const SMALLEST_LOCAL_STORAGE: usize = 2_500_000;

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
fn veteran(tab: &mut Tab, game: Game) -> DocumentId {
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
        let opening = [Action::Begin(Subject::Skill(SkillId(4))), burning.clone()];
        for action in [&round[..], &opening, &round[..1]].concat() {
            take(tab, &id, action, &mut rolls);
        }
        if let Some(chip) = tab.character(&id).glance().conditions.first() {
            tab.act(&id, Action::Dismiss(chip.id));
        }
        for action in
            [&[heal(game, 9)][..], &round, &round, &[Action::EndBattle, rest.clone()]].concat()
        {
            take(tab, &id, action, &mut rolls);
        }
    }
    id
}

#[test]
fn forty_veterans_with_the_largest_pictures_fit_in_the_smallest_local_storage() {
    let picture = format!("{:A<MAX_PORTRAIT$}", "data:image/jpeg;base64,");
    for game in [UT, DC] {
        let mut tab = Tab::new();
        let id = veteran(&mut tab, game);
        println!("{}: {} units", game.name(), tab.store.used());
        tab.act(&id, set(Section::Look, CommonField::Portrait, &picture));

        let stored = tab.store.read(&key(&id)).unwrap();
        tab.store.quota.set(Some(SMALLEST_LOCAL_STORAGE));
        for _ in 1..40 {
            let copy = DocumentId::from(stamp().id.as_str());
            let text = stored.replace(&id.to_string(), &copy.to_string());
            tab.store.write(&key(&copy), &text).unwrap();
        }
        let library = tab.reopen().library;
        let steps: Vec<_> = library.documents().map(|one| one.record.history.undo.len()).collect();
        assert_eq!(steps, [30; 40]);
    }
}

#[test]
fn a_veterans_link_fits_in_a_chat_message() {
    for game in [UT, DC] {
        let mut tab = Tab::new();
        let id = veteran(&mut tab, game);
        let code = share_code(tab.doc(&id)).unwrap();
        let link = format!("https://a-long-user-name.github.io/mettle/#/share/{code}");
        println!("{}: a link of {}", game.name(), link.len());
        assert!(link.len() < 2_000);
    }
}
