//! T4's choices by example. The figures of whole fights cannot tell some wrong ones from right ones.

use oorandom::Rand32;

use super::fight::{Combatant, Fight};
use super::repertoire::Repertoire;
use crate::encounter::{Encounter, EncounterState, Occupant, Seat, Side, Tactic};
use crate::games::{Character, death_clock as dc, unbound_tales as ut};
use crate::id::{AttackId, SkillId};
use crate::list::numbered;
use crate::rules::Weight;
use crate::rules::abilities::{
    Ability, Against, CostSource, Effect, Formula, Payment, Power, Recipient, Refill, Uses,
};
use crate::rules::combat::DamageRoll;
use crate::rules::sheet::{Item, Wearables};

fn roll(text: &str) -> Formula {
    text.parse::<DamageRoll>().unwrap().into()
}

fn heal(name: &str, amount: &str, payment: Payment) -> Ability {
    Ability::new(name, "", Some(Power::on_target(Effect::Healing(roll(amount), payment))))
}

/// It has no roll, so it always lands.
fn blast(name: &str, damage: &str, targets: i64) -> Ability {
    let power = Power { targets: Some(targets), ..Power::on_target(Effect::Damage(roll(damage))) };
    Ability::new(name, "", Some(power))
}

fn changed(mut ability: Ability, change: impl FnOnce(&mut Power)) -> Ability {
    change(ability.power.as_mut().unwrap());
    ability
}

/// With 40 stamina at most, and a defence of 10.
fn tales(stamina: i64) -> ut::Sheet {
    ut::Sheet { stamina, max_stamina: 40, recoveries: 1, ..ut::Sheet::default() }
}

fn armoured(resist: i64) -> ut::Sheet {
    ut::Sheet {
        armour: Wearables::wearing(Some(ut::Armour { resist, ..ut::Armour::default() })),
        ..tales(40)
    }
}

/// Each attack has a name, the ranks of its own skill, its damage, and whether it is basic melee.
fn fighter(attacks: &[(&str, i64, &str, bool)], abilities: &[Ability]) -> ut::Sheet {
    let mut sheet = tales(40);
    let skill = |&(name, ranks, ..): &(&str, i64, &str, bool)| ut::Skill {
        ranks,
        ..ut::Skill::own(name, ut::Attribute::Body)
    };
    sheet.skills = numbered(attacks.iter().map(skill));
    sheet.attacks = numbered((1..).zip(attacks).map(|(n, &(name, _, damage, melee))| ut::Attack {
        id: AttackId::default(),
        name: name.into(),
        skill: SkillId(n),
        damage: roll(damage),
        melee,
        two_hands: false,
        against: None,
        at_camp: false,
    }));
    sheet.profile.abilities = numbered(abilities.to_vec());
    sheet
}

fn healer(abilities: &[Ability]) -> ut::Sheet {
    fighter(&[("Club", 0, "1d4", false)], abilities)
}

/// With 12 HP at most, and a clock of 5 ticks.
fn clock(health: dc::Health, abilities: &[Ability]) -> dc::Sheet {
    let mut sheet = dc::Sheet { health, max_hp: Some(12), ..dc::Sheet::default() };
    sheet.profile.abilities = numbered(abilities.to_vec());
    sheet
}

struct Table {
    state: EncounterState,
    combatants: Vec<Combatant>,
}

impl Table {
    fn new<S: Clone + Into<Character>>(party: &[S], foes: &[S]) -> Self {
        let seats =
            [(party, Side::Party), (foes, Side::Foes)].into_iter().flat_map(|(all, side)| {
                all.iter().map(move |sheet| {
                    Seat::new("Someone", Occupant::Foe(sheet.clone().into()), side)
                })
            });
        let seats = numbered(seats);
        let combatant =
            |seat: &Seat| Combatant::new(Repertoire::of(seat.foe().unwrap(), None), (0, 0), None);
        let (game, combatants) =
            (seats[0].foe().unwrap().game(), seats.iter().map(combatant).collect());
        let encounter = Encounter { seats, tactic: Tactic::Focus, ..Encounter::new(game) };
        Self { state: EncounterState { encounter, saved_characters: Vec::new() }, combatants }
    }

    fn spread(mut self) -> Self {
        self.state.encounter.tactic = Tactic::Spread;
        self
    }

    /// What the first of the party does, and to which seats: `Mend [2]`.
    fn choice(&mut self) -> String {
        let chosen = Fight::new(&mut self.state, &mut self.combatants, Rand32::new(0)).choose(0);
        let Some(chosen) = chosen else { return "passes".into() };
        let user = self.state.character(chosen.user).unwrap();
        let strike = user.strikes().into_iter().find(|(usable, _)| *usable == chosen.usable);
        let name = strike.map(|(_, name)| name).or(user.profile().name_of(chosen.usable).cloned());
        let targets: Vec<_> = chosen.targets.iter().map(|seat| seat.0).collect();
        format!("{} {targets:?}", name.as_deref().unwrap_or("Aid"))
    }
}

fn choice<S: Clone + Into<Character>>(party: &[S], foes: &[S]) -> String {
    Table::new(party, foes).choice()
}

#[test]
fn healing_starts_at_exactly_a_quarter() {
    let mend = [heal("Mend", "1d6", Payment::Free)];
    assert_eq!(choice(&[healer(&mend), tales(11)], &[tales(40)]), "Club [3]");
    assert_eq!(choice(&[healer(&mend), tales(10)], &[tales(40)]), "Mend [2]");
    assert_eq!(choice(&[ut::Sheet { stamina: 10, ..healer(&mend) }], &[tales(40)]), "Mend [1]");
    // A quarter of 39 is under 10, and is not rounded up.
    let smaller = ut::Sheet { max_stamina: 39, ..tales(10) };
    assert_eq!(choice(&[healer(&mend), smaller], &[tales(40)]), "Club [3]");

    let up = |hp, abilities| clock(dc::Health::Up { hp }, abilities);
    assert_eq!(choice(&[up(12, &mend), up(4, &[])], &[up(1, &[])]), "passes");
    assert_eq!(choice(&[up(12, &mend), up(3, &[])], &[up(1, &[])]), "Mend [2]");
}

#[test]
fn healing_that_costs_a_recovery_goes_only_to_those_who_have_one() {
    let (paid, free) = (heal("Mend", "3d6", Payment::Paid), heal("Balm", "1d4", Payment::Free));
    let spent = ut::Sheet { recoveries: 0, ..tales(1) };
    let only_paid = healer(std::slice::from_ref(&paid));
    assert_eq!(choice(&[only_paid.clone(), spent.clone()], &[tales(40)]), "Club [3]");
    assert_eq!(choice(&[only_paid, spent.clone(), tales(9)], &[tales(40)]), "Mend [3]");
    let both = healer(&[free, paid]);
    assert_eq!(choice(&[both.clone(), spent, tales(9)], &[tales(40)]), "Balm [2]");
    assert_eq!(choice(&[both, tales(9)], &[tales(40)]), "Mend [2]", "the largest on average");
}

#[test]
fn the_patient_is_the_weakest_then_the_nearest_to_death_then_the_first() {
    let mend = [heal("Mend", "1d6", Payment::Free)];
    let injured = |stamina, hit_points| ut::Sheet { hit_points, ..tales(stamina) };
    let dead = ut::Sheet { status: ut::Status::Dead, ..injured(0, 30) };
    let party = [healer(&mend), injured(2, 20), injured(0, 3), dead, injured(0, 5), injured(0, 5)];
    assert_eq!(choice(&party, &[tales(40)]), "Mend [5]");

    let (up, stable) = (dc::Health::Up { hp: 1 }, dc::Health::Stabilized { spent: 4 });
    let wounded = |spent| clock(dc::Health::Wounded { spent }, &[]);
    let party =
        |abilities| [clock(up, abilities), clock(stable, &[]), wounded(0), wounded(2), wounded(2)];
    assert_eq!(choice(&party(&mend), &[clock(up, &[])]), "Mend [4]");
    assert_eq!(choice(&party(&[]), &[clock(up, &[])]), "Aid [4]", "with no way to heal");
    let mut quick = party(&[]);
    quick[0].profile.is_quick_foe = true;
    assert_eq!(choice(&quick, &[clock(up, &[])]), "passes");
}

#[test]
fn items_count_as_abilities_do_and_only_what_can_be_paid_for() {
    let with_salves = |quantity| {
        let mut sheet = healer(&[]);
        let power = heal("", "1d6", Payment::Free).power;
        sheet.profile.items = numbered([Item { power, ..Item::new("Salve", quantity, Weight(0)) }]);
        choice(&[sheet, tales(1)], &[tales(40)])
    };
    assert_eq!([with_salves(1), with_salves(0)], ["Salve [2]", "Club [3]"]);

    let uses = |spent| Some(Uses { max: Formula::number(1), spent, refill: Refill::Battle });
    let cost = |price| Some((price, CostSource::Pool("Recoveries".into())));
    let casting = |uses, cost| {
        let bolt =
            changed(blast("Bolt", "9d6", 1), |power| (power.uses, power.cost) = (uses, cost));
        choice(&[healer(&[bolt])], &[tales(40)])
    };
    assert_eq!(casting(uses(0), cost(1)), "Bolt [2]");
    assert_eq!([casting(uses(1), None), casting(None, cost(2))], ["Club [2]", "Club [2]"]);
}

#[test]
fn healing_that_is_written_for_its_user_goes_to_nobody_else() {
    let wind = [changed(heal("Second wind", "1d6", Payment::Free), |power| {
        power.effects[0].1 = Recipient::User;
    })];
    assert_eq!(choice(&[healer(&wind), tales(1)], &[tales(40)]), "Club [3]");
    let hurt = ut::Sheet { stamina: 5, ..healer(&wind) };
    assert_eq!(choice(&[hurt, tales(1)], &[tales(40)]), "Second wind [1]");
}

#[test]
fn an_ability_can_win_only_when_summed_over_its_targets() {
    let caster = [healer(&[blast("Bolt", "10", 1), blast("Fan", "4", 3)])];
    assert_eq!(choice(&caster, &[tales(9), tales(8)]), "Bolt [3]");
    assert_eq!(choice(&caster, &[tales(9), tales(8), tales(30), tales(8)]), "Fan [3, 5, 2]");
    let fallen = ut::Sheet { status: ut::Status::Incapacitated, ..tales(0) };
    assert_eq!(choice(&caster, &[tales(9), tales(8), fallen]), "Bolt [3]");
    assert_eq!(choice(&caster, &[tales(1), tales(1)]), "Bolt [2]", "not capped by what is left");
}

#[test]
fn an_attack_can_win_only_after_armour() {
    let both =
        [fighter(&[("Flail", 0, "4d4 slashing", false), ("Pike", 0, "1d12 slashing", false)], &[])];
    assert_eq!(choice(&both, &[armoured(0)]), "Flail [2]");
    assert_eq!(choice(&both, &[armoured(2)]), "Pike [2]");
    // Armour takes all of each one's mean, and the wider roll still gets past it more often.
    let both = [fighter(
        &[("Even", 0, "1d2+5 slashing", false), ("Wild", 0, "1d12 slashing", false)],
        &[],
    )];
    assert_eq!(choice(&both, &[armoured(7)]), "Wild [2]");
}

#[test]
fn under_spread_it_is_averaged_over_the_enemies_and_under_focus_it_is_not() {
    let both =
        [fighter(&[("Flail", 0, "4d4 slashing", false), ("Pike", 0, "1d12 slashing", false)], &[])];
    let foes = [ut::Sheet { stamina: 1, ..armoured(0) }, armoured(2), armoured(2)];
    assert_eq!(choice(&both, &foes), "Flail [2]");
    assert!(Table::new(&both, &foes).spread().choice().starts_with("Pike"));
}

#[test]
fn an_attack_can_win_only_after_the_chance_to_hit_which_injury_changes() {
    let both = fighter(&[("Maul", 0, "12", false), ("Rapier", 8, "7", false)], &[]);
    let mut table = Table::new(std::slice::from_ref(&both), &[tales(40)]);
    assert_eq!(table.choice(), "Maul [2]", "64% of 12 is more than all of 7");
    table.state.encounter.seats[0].occupant =
        Occupant::Foe(ut::Sheet { hit_points: 2, ..both }.into());
    assert_eq!(table.choice(), "Rapier [2]", "45% of 12 is less than 97% of 7");
}

#[test]
fn what_a_miss_deals_counts() {
    let attacks = [("Bow", 0, "2d6+1", false), ("Sword", 0, "2d6", true)];
    assert_eq!(choice(&[fighter(&attacks, &[])], &[tales(40)]), "Sword [2]");
    let rolled = |half_on_miss| {
        let burst = changed(blast("Burst", "2d6", 1), |power| {
            (power.skill, power.half_on_miss) = (Some(SkillId(1)), half_on_miss);
            power.against = Against::Defence("Agility".into());
        });
        choice(&[fighter(&attacks[..1], &[burst])], &[tales(40)])
    };
    assert_eq!([rolled(false), rolled(true)], ["Bow [2]", "Burst [2]"]);
}

#[test]
fn in_death_clock_armour_halves_an_attack_and_not_an_ability() {
    let mut caster = clock(dc::Health::Up { hp: 12 }, &[]);
    let skill = caster.skills[0].id;
    caster.skills[0].level = Some(15);
    let (id, name) = (AttackId(1), "Axe".into());
    caster.attacks = vec![dc::Attack { id, name, skill, damage: roll("10"), at_camp: false }];
    caster.profile.abilities =
        numbered([changed(blast("Bolt", "9", 1), |power| power.skill = Some(skill))]);
    let against = |rating| {
        let suits = Wearables::wearing(Some(dc::Armor::new("Mail", rating, 0)));
        choice(std::slice::from_ref(&caster), &[dc::Sheet { suits, ..dc::Sheet::default() }])
    };
    assert_eq!([against(3), against(5)], ["Axe [2]", "Bolt [2]"]);
}

#[test]
fn a_tie_goes_to_the_first_attack_and_then_to_the_first_ability() {
    let (first, second) = (blast("First", "1d8+1", 1), blast("Second", "1d10", 1));
    let sure = [("Spear", 30, "1d4+3", false), ("Staff", 30, "1d10", false)];
    assert_eq!(choice(&[fighter(&sure, std::slice::from_ref(&first))], &[tales(40)]), "Spear [2]");
    assert_eq!(choice(&[fighter(&[], &[first, second])], &[tales(40)]), "First [2]");
    assert_eq!(choice(&[tales(40)], &[tales(40)]), "passes");
}

#[test]
fn the_gms_choice_holds_while_it_can_be_paid_for_and_healing_still_comes_first() {
    let spark = |spent| {
        let uses = Some(Uses { max: Formula::number(1), spent, refill: Refill::Battle });
        changed(blast("Spark", "1", 1), |power| power.uses = uses)
    };
    let fixed = |spent, ally| {
        let sheet = healer(&[spark(spent), heal("Mend", "1d6", Payment::Free)]);
        let chosen = Character::from(sheet.clone()).strikes()[1].0.into();
        let mut table = Table::new(&[sheet.clone(), tales(ally)], &[tales(40)]);
        table.combatants[0].repertoire = Repertoire::of(&sheet.into(), Some(chosen));
        table.choice()
    };
    assert_eq!([fixed(0, 40), fixed(1, 40), fixed(0, 1)], ["Spark [3]", "Club [3]", "Mend [2]"]);
}

#[test]
fn under_spread_targets_are_all_different_and_each_is_as_likely() {
    let mut table =
        Table::new(&[healer(&[blast("Fan", "9", 2)])], &[tales(1), tales(2), tales(3)]).spread();
    let mut seen = std::collections::BTreeMap::new();
    for _ in 0..1_200 {
        *seen.entry(table.choice()).or_insert(0) += 1;
    }
    let pairs = ["[2, 3]", "[2, 4]", "[3, 2]", "[3, 4]", "[4, 2]", "[4, 3]"]
        .map(|pair| format!("Fan {pair}"));
    assert!(seen.keys().eq(&pairs), "{seen:?}");
    assert!(seen.values().all(|times| (150..250).contains(times)), "{seen:?}");
}
