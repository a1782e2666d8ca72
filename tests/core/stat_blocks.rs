//! Stat blocks as people write them.

use mettle::form::{CommonField, Section};
use mettle::games::{Character, Game};
use mettle::stat_block::{self, Answers, ReadFoe, Reading, StatBlockRefusal, is_same_foe};

use crate::support::*;

pub const OGRE: &str = "Hill ogre\nStamina 70, Speed 8\nBody +5, Agility +1, Education −1\n\
    Armour: hide 2. Vulnerable to fire\nGreatclub +7, 2d10+5 bludgeoning\nHates the sound of bells.";

/// Reads a text, answering in turn each question whose prompt has the first words of a pair.
#[track_caller]
fn answered(game: Game, text: &str, replies: &[(&str, &str)]) -> Reading {
    let mut answers = Answers::new();
    for (words, reply) in replies {
        let Reading { questions, foes } = stat_block::read(text, game, &answers).unwrap();
        let mut all = questions.iter().chain(foes.iter().flat_map(|foe| &foe.questions));
        let question = all.find(|one| one.prompt.contains(words)).expect(words);
        answers.insert(question.key.clone(), (*reply).into());
    }
    stat_block::read(text, game, &answers).unwrap()
}

#[track_caller]
fn only(reading: Reading) -> ReadFoe {
    assert_eq!(
        (names(&reading).len(), &reading.questions),
        (1, &Vec::new()),
        "{:?}",
        names(&reading)
    );
    reading.foes.into_iter().next().unwrap()
}

#[track_caller]
fn foe(game: Game, text: &str) -> ReadFoe {
    only(answered(game, text, &[]))
}

fn names(reading: &Reading) -> Vec<&str> {
    reading.foes.iter().map(|foe| foe.character.name()).collect()
}

fn prompts(foe: &ReadFoe) -> Vec<&str> {
    foe.questions.iter().map(|question| question.prompt.as_str()).collect()
}

fn notes(foe: &ReadFoe) -> &str {
    &foe.character.profile().notes
}

/// `Greatclub +7: 2d10+5 Blunt`
fn attacks(foe: &ReadFoe) -> Vec<String> {
    let figures = foe.character.attacks().into_iter().map(|(_, name)| foe.character.figure(&name));
    let first = |note: Option<String>| note.unwrap().split(" · ").next().unwrap().to_owned();
    figures.map(|one| format!("{} {}: {}", one.name, one.value, first(one.note))).collect()
}

#[test]
fn the_ogre_is_read_and_its_vulnerability_is_asked_about() {
    let ogre = foe(UT, OGRE);
    let sheet = ogre.character.ut();
    assert_eq!((ogre.character.name(), sheet.stamina, sheet.speed), ("Hill ogre", 70, 8));
    assert_eq!(sheet.attributes.map(|one| one.score), [1, 5, 0, 0, -1, 0]);
    assert_eq!(sheet.armour.worn().map(|one| (&*one.name, one.resist)), Some(("Hide", 2)));
    assert_eq!(ogre.character.defence(None), 11);
    assert_eq!(attacks(&ogre), ["Greatclub +7: 2d10+5 Blunt"]);
    assert!(sheet.attacks[0].melee);
    assert_eq!(prompts(&ogre), ["Vulnerable to Heat: how much?"]);
    assert_eq!(notes(&ogre), "Vulnerable to fire\nHates the sound of bells.");
    assert!(
        ogre.assumptions
            .contains(&"Not given, so it gets Charisma +0, Dexterity +0, Foresight +0.".into())
    );

    let ogre = only(answered(UT, OGRE, &[("how much", "3")]));
    assert_eq!(ogre.character.value(Section::Foe, "Vulnerable to"), "Heat 3");
    assert_eq!(notes(&ogre), "Hates the sound of bells.");
    let refused = answered(UT, OGRE, &[("how much", "lots")]).finished().unwrap_err();
    assert_eq!(refused, "Answer this first. Vulnerable to Heat: how much?");
}

#[test]
fn the_same_foe_is_read_however_it_is_written() {
    let plain = OGRE.replace("fire", "fire 3");
    let wanted = foe(UT, &plain).character;
    let rest = "Armour: hide 2\nVulnerable to fire 3\nGreatclub +7, 2d10+5 blunt\nHates the sound of bells.";
    let scores = "Hill ogre\nStamina 70\nSpeed 8";
    let with_attack = |attack: &str| plain.replace("Greatclub +7, 2d10+5 bludgeoning", attack);
    for text in [
        plain.replace('\n', "\r"),
        format!("\u{feff}{}\r\n", plain.replace('\n', "\r\n").replace(' ', "\u{a0}")),
        plain.replace('\n', "\n\n"),
        plain.replace('\n', "; "),
        plain.replace('\n', " | "),
        plain.replace('\n', ", "),
        plain.replace('\n', "\n\t• "),
        plain.replace('\n', "\n1. "),
        format!("```text\n{plain}\n```"),
        format!("> {}", plain.replace('\n', "\n> ")),
        plain.lines().rev().collect::<Vec<_>>().join("\n"),
        format!("Hill ogre: 70 stamina, SPD 8, BOD +5 AGI +1 EDU -1\n{rest}"),
        format!("Hill ogre (HP 70/70, speed: 8)\n+5 body, +1 agi, -1 edu\n{rest}"),
        format!("STAMINA=70\tSPEED - 8\nName: Hill ogre\nSTR 20 (+5) AGI 12 (+1) INT 8 (–1)\n{rest}"),
        format!("{scores}\n| Body | Agility | Education |\n|:-:|--|--|\n| +5 | +1 | −1 |\n{rest}"),
        format!("{scores}\nBOD\tAGI\tEDU\n5\t1\t-1\n{rest}"),
        format!("{scores}\nBOD  AGI  EDU\n+5   +1   -1\n{rest}"),
        format!("{scores}\nBOD\n+5\nAGI\n+1\nEDU\n-1\n{rest}"),
        format!("Hill ogre\n| Stamina | 70 |\n| Speed | 8 |\nBody 5 / Agility 1 / Education -1\n{rest}"),
        "## Hill ogre\n___\n- **Stamina** 70\n- **Speed:** 8\n- *Body* +5, __Agility__ +1, `Education` -1\n\n\
         **Armor** 2 (hide)\n**Damage Vulnerabilities** heat 3\n\n### Actions\n\n\
         ***Greatclub.*** *Melee attack:* +7 to hit. *Hit:* 16 (2d10 + 5) bludgeoning damage.\n\n\
         ### Notes\nHates the sound of bells."
            .into(),
        with_attack("Greatclub. Melee Weapon Attack: +7 to\nhit, one target. Hit: 16 (2d10 +\n5) bludg-\neoning damage."),
        with_attack("Greatclub. Melee attack: +7 to hit.\nHit: 16 (2d10 + 5)\nbludgeoning damage."),
        with_attack("Attack: greatclub +7\nDamage: 2D10+5 crushing"),
        with_attack("Greatclub (+7): 2d10+5 [blunt]"),
        with_attack("Greatclub 2d10+5 blunt, +7 to hit"),
        with_attack("Greatclub +7 for 2d10+5 blunt dmg"),
        with_attack("| Weapon | Bonus | Damage |\n|-|-|-|\n| Greatclub | +7 | 2d10+5 blunt |"),
    ] {
        let read = foe(UT, &text);
        let written = stat_block::write(&read.character).text;
        assert!(is_same_foe(&read.character, &wanted), "{text}\n\nwas read as\n\n{written}");
        assert_eq!(prompts(&read), [""; 0], "{text}");
    }
}

#[test]
fn a_death_clock_block_has_scores_skills_and_kinds_of_defence() {
    let troll = foe(
        DC,
        "BRIDGE TROLL\n38 hp, WP 6, Movement 12\nSTR 18 CON 16 AGL 7\nAR 4 (stony hide), Helmet 1\n\
         Immune to heat; resists slashing and piercing\nSkills: Healing 9, Swimming 14\n\
         Kerbstone 12, 2d6+2 blunt\nSling: skill 8, damage d6\nGear: rope, 2 torches\n\
         Spell: Mire (3 WP, 1d6 fire, Prone, 2 targets). The ground opens.",
    );
    let (character, sheet) = (&troll.character, troll.character.dc());
    assert_eq!((sheet.hp(), sheet.wp, sheet.sp, sheet.movement), (38, 6, 16, 12));
    assert_eq!(character.defence(None), 5);
    assert_eq!(character.value(Section::Foe, "Immune to"), "Fire");
    assert_eq!(character.value(Section::Foe, "Resistant to"), "Slashing, Piercing");
    assert_eq!(character.figure("Swimming").value, "14");
    assert_eq!(attacks(&troll), ["Kerbstone 12: 2d6+2 Bludgeoning", "Sling 8: 1d6"]);
    let items: Vec<_> = sheet.profile.items.iter().map(|one| (&*one.name, one.quantity)).collect();
    assert_eq!(items, [("Rope", 1), ("Torches", 2)]);
    let mire = character.tile("Mire");
    assert_eq!((&*mire.price, &*mire.figures), ("3 WP", "1d6 Fire, Prone · 2 targets"));
    assert_eq!((notes(&troll), prompts(&troll).len()), ("", 0));
}

#[test]
fn prose_with_a_number_in_it_stays_a_note() {
    for prose in [
        "It has 3 heads.",
        "Speed 8 times that of a horse",
        "When it is hurt, speed 12, and it howls.",
        "Regains 5 hp each turn.",
        "Regrows 5 hp",
        "When it dies it explodes for 2d6 fire damage.",
        "Purse 2d6 gold",
        "Saving Throws Dex +5, Con +3",
        "Senses darkvision 60 ft., passive Perception 8",
        "Challenge 2 (450 XP)",
        "Resistance fighters hunt it.",
        "Shield wall",
        "Hates to be lied to",
        "Enraged: speed 12",
        "Worth 2.5 times its weight, or 1,200 sp to a collector.",
    ] {
        let read = foe(UT, &format!("Ogre\nStamina 70\n{prose}\nSpeed 8"));
        assert_eq!((notes(&read), prompts(&read).len()), (prose, 0));
        assert_eq!((read.character.ut().speed, attacks(&read).len()), (8, 0), "{prose}");
    }
}

#[test]
fn what_an_attack_says_beyond_its_figures_is_kept() {
    let wolf = foe(
        UT,
        "Wolf\nStamina 11\nBite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. \
         Hit: 7 (2d4 + 2) piercing damage plus 3 (1d6) frost damage and the target falls. It howls.",
    );
    assert_eq!(attacks(&wolf), ["Bite +4: 2d4+2 Impaling + 1d6 Cold"]);
    assert_eq!(notes(&wolf), "Bite: reach 5 ft, and the target falls\nIt howls.");
}

#[test]
fn a_block_is_the_same_at_whatever_width_a_page_wraps_it() {
    let paragraphs = [
        "Ogre",
        "Hit Points 59",
        "Damage Resistances bludgeoning 2, piercing 2, and slashing 1",
        "Keen Smell. The ogre has advantage on checks that rely on smell, up to speed 3 times a day.",
        "Greatclub. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 13 (2d8 + 4) \
         bludgeoning damage plus 3 (1d6) fire damage.",
        "Javelin. Melee or Ranged Weapon Attack: +5 to hit, reach 5 ft. or range 30/120 ft., one \
         creature. Hit: 11 (2d6 + 4) piercing damage.",
    ];
    let wanted = foe(UT, &paragraphs.join("\n"));
    assert_eq!(
        attacks(&wanted),
        ["Greatclub +6: 2d8+4 Blunt + 1d6 Heat", "Javelin +5: 2d6+4 Impaling"]
    );
    for width in 32..90 {
        let mut lines = Vec::<String>::new();
        for paragraph in paragraphs {
            for (index, word) in paragraph.split(' ').enumerate() {
                match lines.last_mut().filter(|line| index > 0 && line.len() + word.len() < width) {
                    Some(line) => line.extend([" ", word]),
                    None => lines.push(word.into()),
                }
            }
        }
        let text = lines.join("\n");
        let read = foe(UT, &text).character;
        assert!(read == wanted.character, "{text}\n\n{}", stat_block::write(&read).text);
    }
}

/// The foe as Mettle would write it, without its notes.
fn rules(foe: &ReadFoe) -> String {
    let text = stat_block::write(&foe.character).text;
    text.lines().filter(|line| !line.starts_with("Note:")).collect::<Vec<_>>().join("\n")
}

/// Each text must be read as the plain one beside it, with these notes and no question.
#[track_caller]
fn assert_read_as(game: Game, cases: &[(&str, &str, &str)]) {
    let summary = |text| {
        let reading = answered(game, text, &[]);
        let asked = reading.questions.len() + reading.foes.iter().flat_map(prompts).count();
        let kept: Vec<_> = reading.foes.iter().map(notes).collect();
        (reading.foes.iter().map(rules).collect::<Vec<_>>(), kept.join("|"), asked)
    };
    let fault = |&(text, plain, kept)| {
        let (read, wanted) = (summary(text), (summary(plain).0, String::from(kept), 0));
        (read != wanted).then(|| format!("{text:?}\n  read as {read:?}\n  and not {wanted:?}"))
    };
    let faults: Vec<_> = cases.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_number_before_bracketed_dice_is_the_skill_unless_it_is_average_damage() {
    for (line, attack) in [
        ("scimitar 12 (2d6)", "Scimitar 12: 2d6"),
        ("bite 14 (2d6) piercing", "Bite 14: 2d6 Piercing"),
        ("Scimitar 12 (1d8 slashing)", "Scimitar 12: 1d8 Slashing"),
        ("Club 12 damage 2d6", "Club 12: 2d6"),
        ("Club: 8 (2d6)", "Club 8: 2d6"),
        ("Club 7 (2d6)", "Club 10: 2d6"),
        ("Club 6 (1d8 + 2)", "Club 10: 1d8+2"),
        ("Club, damage 12 (2d6)", "Club 10: 2d6"),
        ("Club. Hit: 12 (2d6)", "Club 10: 2d6"),
        ("Club 13, 12 (2d6)", "Club 13: 2d6"),
    ] {
        let goblin = foe(DC, &format!("Goblin\nHP 9\n{line}"));
        assert_eq!((attacks(&goblin), notes(&goblin)), (vec![attack.into()], ""), "{line}");
    }
}

#[test]
fn a_line_is_joined_only_to_its_own_rest() {
    let (mailed, armed) = ("Orc\nHP 9\nArmor: Chainmail 4", "Orc\nHP 9\nSword 10, 1d8 slashing");
    let two = "Orc: HP 9, Sword 10, 1d8 slashing\nimp: HP 8";
    for game in [UT, DC] {
        assert_read_as(
            game,
            &[
                ("Orc\nHP 9\nArmor: Chainmail (4)\nDamage Bonus: +D4", mailed, "Damage Bonus: +D4"),
                ("Orc\nHP 9\nArmor: Chainmail (4)\nDamage bonus D4", mailed, "Damage bonus D4"),
                ("Orc\nHP 9\nArmor: Chainmail (4)\nhates bells", mailed, "hates bells"),
                ("Orc\nHP 9, Armor: Chainmail 4\n3 of them are lame", mailed, "3 of them are lame"),
                ("Orc\nHP 9\nSword 10, 1d8 slashing\nhates bells", armed, "hates bells"),
                ("Orc\nHP 9\nSword 10, 1d8 slashing\nloot: a ring", armed, "loot: a ring"),
                ("Orc\nHP 9\nSword 10\nDamage: 1d8 slashing", armed, ""),
                ("Orc\nHP 9\nSword 10, 1d8 slashing\nimp - 8hp", two, "|"),
                (
                    "Orc\nHP 9\nSword 10, 1d8 slashing\nhates the sound of bells\nimp\nhp 8",
                    two,
                    "hates the sound of bells|",
                ),
                (
                    "Orc\nHP 9\nArmor: Chainmail 4\nDamage: 1d6",
                    "Orc\nDamage: 1d6\nHP 9\nArmor: Chainmail 4",
                    "",
                ),
                (
                    "Ancient Bog Raider Chief\nmedium humanoid\nSpeed 5, HP 9",
                    "Ancient Bog Raider Chief: HP 9, Speed 5",
                    "medium humanoid",
                ),
            ],
        );
    }
}

#[test]
fn a_chat_header_is_a_note_and_never_a_name() {
    for header in [
        "GM Dave — Today at 9:15 PM\n",
        "Will — 03/14/2026\n",
        "dave99  21:15\n",
        "[9:15 PM] GM Dave: ",
    ] {
        for block in ["marsh witch - 11hp, claw 12, 1d6", "The Thing in the Well\nHP 11"] {
            assert_read_as(DC, &[(&format!("{header}{block}"), block, header.trim())]);
        }
        let unnamed = foe(DC, &format!("{header}HP 11"));
        assert_eq!(prompts(&unnamed), ["It has no name: what is it called?"]);
    }
}

#[test]
fn a_dash_or_none_is_no_value_and_a_label_is_no_name() {
    let bare = "Wight\nMovement 24\nHP 36";
    assert_read_as(
        DC,
        &[
            ("Wight\nMovement: 24 Armor: — HP: 36", bare, ""),
            ("Wight\nMovement: 24 Armor: none HP: 36", bare, ""),
            ("Wight\nMovement: 24 Armor: HP: 36", bare, ""),
            ("Wight\nArmor: - HP: 36 WP: – Movement: 24", bare, ""),
            ("Wight\nArmor — HP 36\nHelmet: n/a, Movement 24", bare, ""),
            ("Wight\nMovement 24, HP 36\nLanguages: —\nConditions: none\nImmune: -", bare, ""),
            ("Wight\nArmor - hide 2\nHP 36", "Wight\nHP 36\nArmor: hide 2", ""),
        ],
    );
    let wight = foe(DC, "Wight\nMovement 24 Armor: bone HP: 36");
    assert_eq!(prompts(&wight), ["Bone: how much does it protect?"]);
    assert_eq!(wight.character.dc().hp(), 36);
}

#[test]
fn a_count_leaves_the_name_for_a_note() {
    for (written, name) in [
        ("**Bog Raider** (x3)", "Bog Raider"),
        ("Bog Raider ×3", "Bog Raider"),
        ("3x Goblin", "Goblin"),
        ("3 Skeletons", "Skeletons"),
        ("Wolves (3)", "Wolves"),
    ] {
        let (one, two) =
            (format!("{name}\nHP 8"), format!("Orc: HP 9, sword 10, 1d8\n{name}: HP 8"));
        assert_read_as(
            DC,
            &[
                (&format!("{written}\nHP 8"), &one, "Number: 3"),
                (&format!("## {written}\nHP 8"), &one, "Number: 3"),
                (&format!("{written} - 8hp"), &one, "Number: 3"),
                (&format!("| Name | HP |\n| {written} | 8 |"), &one, "Number: 3"),
                (&format!("Orc: HP 9, sword 10, 1d8\n{written}: HP 8"), &two, "|Number: 3"),
                (&format!("Orc: HP 9, sword 10, 1d8\n{written}\nHP 8"), &two, "|Number: 3"),
            ],
        );
    }
    assert_eq!(notes(&foe(UT, "Hydra\nHP 9\n3 heads")), "3 heads");
    assert_eq!(foe(UT, "2 Headed Troll\nHP 9").character.name(), "2 Headed Troll");
}

#[test]
fn a_name_that_looks_like_a_count_or_a_header_is_read_back_whole() {
    for name in ["3 Skeletons", "4x Goblin", "Bog Raider (x3)", "Dave at 9:15"] {
        let text = stat_block::write(&foe(DC, &format!("Name: {name}\nHP 8")).character).text;
        let copy = foe(DC, &text);
        assert_eq!((copy.character.name(), notes(&copy)), (name, ""), "{text}");
    }
}

#[test]
fn blocks_from_books_and_notebooks_are_read() {
    assert_read_as(
        DC,
        &[
            (
                "Troll\nFerocity: 2 Size: Large\nMovement: 10 Armor: 3 HP: 38",
                "Troll\nMovement 10, AR 3, HP 38",
                "Ferocity: 2\nSize: Large",
            ),
            (
                "Scout\nMovement: 10 Damage Bonus: — HP: 9\nArmor: Leather (1)\nSkills: Awareness 10, Evade 10\nWeapons: Short bow (skill level 12, damage D10), short sword (skill level 10, damage D8)",
                "Scout\nMovement 10, HP 9, Armor: leather 1\nSkills: Awareness 10, Evade 10\nShort bow 12, 1d10\nShort sword 10, 1d8",
                "Damage Bonus: —",
            ),
            ("Bear\nHP 20\n2x claw 12 (1d8)", "Bear\nHP 20\nClaw 12, 1d8", "claw: ×2"),
            ("Bear\nHP 20\nClaw (x2) 12, 1d8", "Bear\nHP 20\nClaw 12, 1d8", "Claw: ×2"),
            ("Goblin (archer): HP 7, bow 11 (1d6)", "Goblin (archer)\nHP 7\nBow 11, 1d6", ""),
            ("Knight: Armor: plate 6, HP 16", "Knight\nHP 16\nArmor: plate 6", ""),
            (
                "Knight\nHP: 16 Armor: plate 6 Helmet: 2",
                "Knight\nHP 16\nArmor: plate 6\nHelmet 2",
                "",
            ),
            ("rat: hp 2; 2 bats: hp 3", "rat: hp 2\nbats: hp 3", "|Number: 2"),
            (
                "wolf\nhp 10\nbite 12 (2d6), claw 9 (1d6)",
                "wolf\nHP 10\nBite 12, 2d6\nClaw 9, 1d6",
                "",
            ),
            (
                "Ghoul\nHP 12\nSpells\nChill: 1d4 piercing\n\n3 Rats\nHP 2",
                "Ghoul\nHP 12\nSpell: Chill, 1d4 piercing\nRats: HP 2",
                "|Number: 3",
            ),
        ],
    );
}

#[test]
fn a_name_can_have_the_words_of_a_figure_in_it() {
    for name in [
        "Speed demon",
        "Shield guardian",
        "Animated armour",
        "Goblin 2",
        "The Thing in the Well",
        "Level 3 bandit",
        "Will-o'-wisp",
    ] {
        assert_eq!(foe(UT, &format!("{name}\nStamina 9")).character.name(), name);
    }
    let imp = foe(
        UT,
        "Imp\nStamina 9\nBody slam +5, 2d6\nShield bash +4, 1d4\nBall and chain +3, 1d8\n2 claws +2, 1d6",
    );
    assert_eq!(
        attacks(&imp),
        ["Body slam +5: 2d6", "Shield bash +4: 1d4", "Ball and chain +3: 1d8", "Claws +2: 1d6"]
    );
    assert_eq!(notes(&imp), "claws: ×2");
}

#[test]
fn what_is_missing_doubled_or_out_of_range_is_asked_about() {
    type Figure = fn(&Character) -> String;
    let stamina = |foe: &Character| foe.ut().max_stamina.to_string();
    let speed = |foe: &Character| foe.ut().speed.to_string();
    let body = |foe: &Character| foe.ut().attributes[1].score.to_string();
    let cases: [(&str, &str, bool, &str, Figure); 10] = [
        ("Stamina 9", "It has no name: what is it called?", true, "Imp", |foe| foe.name().into()),
        ("Imp\nSpeed 4", "Stamina is not given: how much?", true, "9", stamina),
        (
            "Imp\nStamina 9\nStamina 12",
            "Stamina is given more than once: which?",
            true,
            "12",
            stamina,
        ),
        ("Imp\nStamina 9/12", "Stamina is given more than once: which?", true, "12", stamina),
        ("Imp\nStamina 0", "“Stamina 0” is not from 1 to 9,999: how much?", true, "9", stamina),
        ("Imp\nHP 12,000", "“HP 12,000” is not from 1 to 9,999: how much?", true, "9", stamina),
        ("Imp\nHP 9, Speed -2", "“Speed -2” is not from 0 to 9,999: how much?", false, "2", speed),
        (
            "Imp\nHP 9, Speed 30 ft.",
            "“Speed 30 ft” is in feet: how much is that in this game?",
            false,
            "7",
            speed,
        ),
        ("Imp\nHP 9, Body 18", "“Body 18” has no sign: which bonus?", false, "+4", |foe| {
            foe.figure("Body").value
        }),
        (
            "Imp\nHP 9, Body +99999",
            "“Body +99999” is not from -9999 to 9,999: how much?",
            false,
            "3",
            body,
        ),
    ];
    for (text, prompt, must_be_answered, reply, figure) in cases {
        assert_eq!(prompts(&foe(UT, text)), [prompt]);
        assert_eq!(answered(UT, text, &[]).finished().is_err(), must_be_answered, "{text}");
        let added = answered(UT, text, &[(prompt, reply)]).finished().unwrap();
        assert_eq!((figure(&added[0]).as_str(), &*added[0].profile().notes), (reply, ""), "{text}");
    }
    assert_eq!(prompts(&foe(UT, "Imp\nStamina 9\n9 stamina")), [""; 0]);
}

#[test]
fn every_default_and_stand_in_is_said() {
    let imp = foe(DC, "Imp\nHP 7, DEX 15\nClaw 1d4 necrotic");
    assert_eq!(
        imp.assumptions,
        [
            "Dexterity is read as AGL.",
            "This game has no Necrotic damage, so it is kept as a new type.",
            "Claw is given no skill, so it gets Melee 10.",
            "Not given, so it gets STR 10, CON 7, INT 10, WIL 10, CHA 10, WP 10, SP 7, Movement 10.",
        ]
    );
}

#[test]
fn several_blocks_are_told_from_one_with_gaps_in_it() {
    for text in [
        "Goblin\nHP 7\n\nOrc\nHP 15",
        "Goblin\nHP 7\nCowardly\nOrc\nHP 15",
        "Goblin\n\nHP 7\n\nSpeed 6\n\n---\n\nOrc\nMedium humanoid, evil\n\nSpeed 5\n\nHP 15",
        "Goblin: HP 7, Knife +2 1d4\nOrc: HP 15, Axe +4 1d8",
        "Goblin: HP 7, Knife +2 1d4; Orc: HP 15, Axe +4 1d8",
        "Goblin\nHP 7\n\nHP 15\nName: Orc",
        "HP 7\nGoblin\n\nHP 15\nOrc",
        "- Goblin 7 hp, speed 6\n- Orc 15 hp, speed 5",
        "# Foes of the mire\n\n## Goblin\nHP 7\n### Traits\nSly. It hides.\n## Orc\nHP 15",
        "Goblin\nHP 7\nSpells\nSpark: 1d4 fire\n\nOrc\nHP 15",
        "| Name | HP | Attack |\n|---|---|---|\n| Goblin | 7 | Knife +2, 1d4 |\n| Orc | 15 | Axe +4, 1d8 |",
    ] {
        let reading = answered(UT, text, &[]);
        assert_eq!(names(&reading), ["Goblin", "Orc"], "{text}");
        let health = |foe: &Character| foe.ut().stamina;
        assert_eq!(reading.finished().unwrap().iter().map(health).collect::<Vec<_>>(), [7, 15]);
    }
    let unclear = "Goblin\nHP 7\n\nOrc\nAxe +4, 1d8";
    assert_eq!(
        answered(UT, unclear, &[]).finished().unwrap_err(),
        "Answer this first. Is “Orc” another foe?"
    );
    assert_eq!(names(&answered(UT, unclear, &[("Orc", "Another foe")])), ["Goblin", "Orc"]);
    assert_eq!(names(&answered(UT, unclear, &[("Orc", "Part of the one above")])), ["Goblin"]);
}

#[test]
fn a_block_of_the_other_game_is_read_only_when_asked_to() {
    assert!(answered(DC, OGRE, &[]).finished().unwrap_err().contains("a foe for Unbound Tales"));
    let left_out = answered(DC, OGRE, &[("looks like", "Leave it out")]);
    assert_eq!(left_out.finished().unwrap_err(), "Every foe is left out.");
    let replies =
        [("looks like", "Read it for Death Clock"), ("Body +5", "18"), ("Greatclub", "12")];
    let ogre = only(answered(DC, OGRE, &replies));
    assert_eq!((ogre.character.dc().hp(), ogre.character.figure("STR").value.as_str()), (70, "18"));
    assert_eq!(attacks(&ogre), ["Greatclub 12: 2d10+5 Bludgeoning"]);
}

#[test]
fn a_text_is_recognised_by_its_figures_and_its_game_by_its_words() {
    let game = |text| stat_block::recognise(text).map(|block| block.game);
    assert_eq!(game(OGRE), Some(Some(UT)));
    assert_eq!(game("Imp\nHP 7, AGL 12"), Some(Some(DC)));
    assert_eq!(game("Imp\nHP 7"), Some(None));
    assert_eq!(game("See you at 8, and bring 2d6."), None);
    assert_eq!(stat_block::read(" \n---\n", UT, &Answers::new()), Err(StatBlockRefusal::Empty));
    let horde = "Imp\nHP 7\n".repeat(51);
    assert_eq!(stat_block::read(&horde, UT, &Answers::new()), Err(StatBlockRefusal::TooMuch));
}

#[test]
fn every_stock_foe_is_copied_in_plain_lines_and_read_back_as_it_was() {
    for game in [UT, DC] {
        let stock = game.stock_foes();
        let texts: Vec<_> = stock.iter().map(|foe| stat_block::write(foe).text).collect();
        assert!(texts.iter().all(|text| !text.contains("Detail:")), "{}", texts.join("\n\n"));
        let read = answered(game, &texts.join("\n\n"), &[]).finished().unwrap();
        let marked: Vec<_> = stock.iter().map(|foe| foe.with_bestiary_mark(true)).collect();
        assert_eq!(read, marked);
    }
}

#[test]
fn a_note_that_looks_like_a_stat_line_comes_back_as_a_note() {
    let note = "Stamina 5\n\n## **Orc**\n  Axe +4, 1d8\nDetail: Identity > Speed: 1\nNote: so,";
    let mut original = UT.quick_foe();
    original.take(set(Section::Notes, CommonField::Notes, note));
    let copy = foe(UT, &stat_block::write(&original).text);
    assert_eq!((notes(&copy), copy.character.ut().stamina, attacks(&copy).len()), (note, 15, 1));
}

#[test]
fn a_detail_sets_a_field_and_one_that_is_refused_is_a_note() {
    let imp = foe(
        UT,
        "Imp\nHP 7\nArmour: hide 2\nDetail: Armour > Hide > Load: 3\nDetail: Identity > Speed: fast",
    );
    assert_eq!(imp.character.ut().armour.worn().unwrap().load, 3);
    assert_eq!(notes(&imp), "Detail: Identity > Speed: fast");
}

#[test]
fn the_examples_in_the_docs_are_read_with_nothing_to_ask() {
    let examples = include_str!("../../docs/stat-blocks.md").split("```text").skip(1);
    let read = |(game, example): (Game, &str)| {
        let read = foe(game, example.split("```").next().unwrap());
        let tiles = read.character.usable_tiles(&read.character.figures());
        (tiles.len(), prompts(&read).len(), notes(&read).to_owned())
    };
    let all: Vec<_> = [UT, DC].into_iter().zip(examples).map(read).collect();
    assert_eq!(all, [(2, 0, "Hates the sound of bells.".into()), (2, 0, String::new())]);
}
