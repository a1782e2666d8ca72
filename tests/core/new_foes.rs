//! Adding a foe whose name the bestiary may have already.

use mettle::games::Character;
use mettle::save::bestiary::{Foe, foes};
use mettle::save::new_foes::{Namesake, add_foe, namesake};
use mettle::stat_block::{Answers, read};

use crate::support::*;

fn ogre(stamina: i64) -> Character {
    let text = format!("Hill ogre\nStamina {stamina}");
    read(&text, UT, &Answers::new()).unwrap().finished().unwrap().remove(0)
}

fn add(tab: &mut Tab, stamina: i64, replaces: bool) -> Foe {
    add_foe(&mut tab.library, &ogre(stamina), replaces, &stamp()).unwrap()
}

fn ogres(tab: &Tab) -> Vec<String> {
    let all = foes(&tab.reopen().library, UT).into_iter().map(|foe| foe.character);
    let ogres = all.filter(|foe| foe.name().contains("ogre"));
    ogres.map(|foe| format!("{}: {}", foe.name(), foe.ut().stamina)).collect()
}

#[test]
fn a_namesake_is_kept_and_the_same_foe_is_never_added_twice() {
    let mut tab = Tab::new();
    assert_eq!(namesake(&tab.library, &ogre(40)), Namesake::Stock);
    let added = [40, 50, 60].map(|stamina| add(&mut tab, stamina, false));
    assert_eq!([40, 50, 60].map(|stamina| add(&mut tab, stamina, false)), added);
    assert_eq!(ogres(&tab), ["Hill ogre: 40", "Hill ogre (2): 50", "Hill ogre (3): 60"]);
}

#[test]
fn replacing_a_foe_keeps_its_id_and_can_be_undone() {
    let mut tab = Tab::new();
    let id = add(&mut tab, 40, false).id.unwrap();
    assert_eq!(add(&mut tab, 50, true).id.as_ref(), Some(&id));
    assert_eq!(ogres(&tab), ["Hill ogre: 50"]);
    tab.undo(&id);
    assert_eq!(ogres(&tab), ["Hill ogre: 40"]);
}
