//! Nothing hidden is in what the players see, however the encounter is played.

use std::collections::BTreeMap;

use mettle::encounter::{Action, EncounterState, Secret, Secrets};
use mettle::games::Condition;
use mettle::id::{ConditionId, SeatId};

use super::*;
use crate::monkey::taps;

/// A condition that harms, under a name that nothing else has.
fn curse(game: Game, name: &str) -> mettle::games::Action {
    let mut catalogue = game.blank().catalogue().into_iter().map(|(_, condition)| condition);
    let mut burning = catalogue.find(|condition| condition.name() == "Burning").unwrap();
    match &mut burning {
        Condition::UnboundTales(condition) => condition.name = name.into(),
        Condition::DeathClock(condition) => condition.name = name.into(),
    }
    burning.gain()
}

/// Any tap, with many that hide or reveal. What it adds is named after its `turn`.
fn command(state: &EncounterState, tap: &mut Monkey, turn: usize) -> Command {
    let game = state.encounter.game;
    let foes = state.characters().filter(|(seat, _)| state.is_foe(*seat));
    let (kind, foe) = (tap.below(16), tap.pick(foes));
    let Some((seat, sheet)) = foe.filter(|_| kind > 0) else {
        let secrets = Secrets {
            hidden: tap.below(2) == 0,
            name_hidden: tap.below(2) == 0,
            ..Secrets::default()
        };
        let foe = named(game.quick_foe(), &format!("Lurker{turn}x"));
        return Command::Encounter(Action::WithSecrets(secrets, Action::SeatFoes(foe, 2).into()));
    };
    let conditions = sheet.glance().conditions.into_iter().map(|chip| Secret::Condition(chip.id));
    let secret = tap.pick(conditions.chain([Secret::Foe, Secret::Name])).unwrap();
    let cursed = vec![(seat, vec![curse(game, &format!("Curse{turn}x"))])];
    Command::Encounter(match kind {
        1 | 2 => Action::Hide(vec![seat], secret),
        3 => Action::Reveal(vec![seat], secret),
        4 => Action::GainHidden(cursed),
        5 => Action::ForSeats(cursed),
        6 => return tap.pick([Command::Undo, Command::Undo, Command::Redo]).unwrap(),
        _ => tap.encounter_action(state),
    })
}

#[test]
fn nothing_hidden_is_in_the_public_view() {
    let [names, conditions, deeds] = [(); 3].map(|()| Tally::default());
    for_all(60, (games(), taps(120)), |(game, taps)| {
        let (mut tab, ids) = encounter_of(game);
        let mut curses: BTreeMap<String, (SeatId, ConditionId)> = BTreeMap::new();
        for (turn, mut tap) in taps.into_iter().enumerate() {
            _ = tab.send(&ids[0], command(&tab.state(&ids[0]), &mut tap, turn));
            let (state, view) = (tab.state(&ids[0]), tab.public_view(&ids[0]));
            let (seats, shown) = (&state.encounter.seats, format!("{view:?}"));
            let listed = view.sides.iter().map(|side| side.members.len()).sum::<usize>();
            assert_eq!(listed, seats.iter().filter(|seat| !seat.secrets.hidden).count());

            for seat in seats.iter().filter(|seat| seat.name.starts_with("Lurker")) {
                let kind = seat.name.split(' ').next().unwrap();
                let twins = seats.iter().filter(|twin| twin.name.starts_with(kind));
                let (concealed, known): (Vec<_>, Vec<_>) =
                    twins.partition(|twin| twin.secrets.hidden || twin.secrets.name_hidden);
                if !concealed.is_empty() {
                    // The one of a pair who is known has no number, which would tell of the other.
                    let secret = if known.is_empty() { kind.into() } else { format!("{kind} 2") };
                    assert!(!shown.contains(&secret), "{secret} in {shown}");
                    names.count();
                }
            }
            for (seat, sheet) in state.characters() {
                let held = sheet.glance().conditions.into_iter();
                let marked = held.filter(|chip| chip.name.starts_with("Curse"));
                curses.extend(marked.map(|chip| (chip.name.to_string(), (seat, chip.id))));
            }
            for (name, (holder, id)) in &curses {
                let holder = seats.iter().find(|seat| seat.id == *holder);
                if holder.is_some_and(|s| s.secrets.hidden || s.secrets.conditions.contains(id)) {
                    assert!(!shown.contains(name), "{name} in {shown}");
                    conditions.count();
                }
            }
            if let Some(deed) = view.last_deed {
                assert!(!deed.contains("Undone") && !deed.contains("hidden"), "{deed}");
                deeds.count();
            }
        }
        assert_saves(tab.doc(&ids[0]));
    });
    names.assert_at_least(1_000, "hidden names");
    conditions.assert_at_least(1_000, "hidden conditions");
    deeds.assert_at_least(500, "last deeds");
}
