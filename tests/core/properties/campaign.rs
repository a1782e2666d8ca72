//! Formulas, weights and money, whatever is typed or tapped.

use mettle::form::Section;
use mettle::games::Gift;
use mettle::rules::Weight;

use super::*;
use crate::monkey::taps;

#[test]
fn a_formula_that_is_accepted_reads_back_from_its_own_words() {
    let pieces = [
        "2d6",
        "d4",
        "3",
        "0",
        " + ",
        "+",
        " - ",
        " + ",
        " ",
        "Body",
        "level",
        "Blunt Weapons",
        "2 x ",
        " heat",
        " cold",
        " plus ",
        "İ",
        ",",
    ];
    let texts = prop::collection::vec(prop::sample::select(pieces.to_vec()), 1..7);
    let (hero, with_names) = (UT.ready_made(), Tally::default());
    let typed = |hero: &Character, text: &str| {
        let edit =
            set_by_label(hero, Section::Attacks, hero.entry(Section::Attacks, 1), "Damage", text);
        hero.apply(&[edit]).map(|(hero, _)| hero)
    };
    let words = |hero: &Character| hero.page(Section::Attacks).rows[1].summary.clone().unwrap();
    let range = |hero: &Character| hero.read_roll(&words(hero), &[]).unwrap().range();
    for_all(1_500, texts, |pieces| match typed(&hero, &pieces.concat()) {
        Ok(once) => {
            let twice = typed(&once, &words(&once)).unwrap();
            assert_eq!(range(&twice), range(&once));
            assert_eq!(
                range(&once),
                hero.read_roll(&once.figure("Javelin").note.unwrap(), &[]).unwrap().range()
            );
            once.validate().unwrap();
            if words(&once).contains(['B', 'L']) {
                with_names.count();
            }
        }
        Err(refusal) => assert_worded(&refusal.to_string()),
    });
    with_names.assert_at_least(50, "formulas with names");
}

#[test]
fn a_weight_reads_back_and_any_text_is_read_or_refused() {
    for_all(500, (0..=999_900_i64, "[0-9 ./,½-]{0,7}"), |(hundredths, text)| {
        assert_eq!(Weight(hundredths).to_string().parse(), Ok(Weight(hundredths)));
        match text.parse::<Weight>() {
            Ok(weight) => assert!((0..=999_900).contains(&weight.0)),
            Err(refusal) => assert_worded(&refusal.to_string()),
        }
    });
}

#[test]
fn coins_change_only_with_a_line_in_the_log_that_says_so() {
    let deals = Tally::default();
    for_all(60, (characters(), taps(80)), |(character, taps)| {
        play(character, taps, |before, action, after, events| {
            let is_typed = matches!(action, Action::Edit(edit) if edit.section() == Section::Purse);
            if before.profile().purse != after.profile().purse && !is_typed {
                deals.count();
                assert!(["Gained", "Spent"].iter().any(|verb| said(events).contains(verb)));
            }
        });
    });
    deals.assert_at_least(20, "deals");
}

#[test]
fn a_gift_makes_and_destroys_nothing_and_leaves_two_sound_sheets() {
    let gifts = Tally::default();
    let owned = |pair: [&Character; 2]| {
        let items = pair.iter().flat_map(|one| &one.profile().items);
        let weapons = pair.map(|one| one.page(Section::Attacks).rows.len());
        (items.map(|item| item.quantity + item.at_camp).sum::<i64>(), weapons[0] + weapons[1])
    };
    for_all(60, (games(), taps(40), taps(40)), |(game, first, mut second)| {
        let mut tap = second.remove(0);
        let [giver, receiver] =
            [first, second].map(|taps| play(game.ready_made(), taps, |_, _, _, _| {}));
        let stacks = giver
            .profile()
            .items
            .iter()
            .map(|item| Gift::Items(item.id, tap.pick([1, 2, item.quantity]).unwrap()));
        for gift in stacks.chain(giver.attacks().into_iter().map(|(id, _)| Gift::Weapon(id))) {
            match giver.give(gift, &receiver, stamp().ids) {
                Ok([(gave, _), (got, _)]) => {
                    gifts.count();
                    assert_eq!(owned([&gave, &got]), owned([&giver, &receiver]));
                    assert_eq!((gave.validate(), got.validate()), (Ok(()), Ok(())));
                }
                Err(refusal) => assert_worded(&refusal.to_string()),
            }
        }
    });
    gifts.assert_at_least(100, "gifts");
}
