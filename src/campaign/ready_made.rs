//! An evening of three scenes for each game, to try. They are Mettle's own, and no part of either.

use super::{Campaign, Scene, SceneFoe};
use crate::encounter::Secrets;
use crate::games::{Game, Goods};
use crate::list::numbered;
use crate::rules::sheet::JournalEntry;

fn scene(name: &str, notes: &str, foes: Vec<SceneFoe>, loot: Vec<Goods>) -> Scene {
    Scene { notes: notes.into(), foes: numbered(foes), loot: numbered(loot), ..Scene::named(name) }
}

fn foes(count: i64, name: &str) -> SceneFoe {
    SceneFoe::new(None, name, count)
}

fn hidden(foe: SceneFoe) -> SceneFoe {
    SceneFoe { secrets: Secrets { hidden: true, ..Secrets::default() }, ..foe }
}

fn ashfall() -> (&'static str, [Scene; 3], JournalEntry) {
    let gate = "Goblins are stripping an ore wagon at the mine gate. They have posted no lookout.\n\
        The last one standing runs for the dark, shrieking for someone called Big Sleep.";
    let lift = "Hob the foreman is barricaded in the lift cage, and has not eaten for two days.\n\
        He knows who paid the goblins, and says so if he is fed or frightened.";
    let forge = "The lamps are out, and the great forge is still warm. Goblins wait on the gantry.\n\
        An ogre sleeps in the ore cart. Reveal it when someone makes a noise.";
    let truth =
        "The mine's owner paid the goblins to close it, so as to buy out her partners cheaply.";
    let scenes = [
        scene(
            "The gate",
            gate,
            vec![foes(3, "Mire goblin")],
            vec![Goods::coins(20, "sp"), Goods::items(1, "Iron key")],
        ),
        scene("The lift", lift, Vec::new(), Vec::new()),
        scene(
            "The deep forge",
            forge,
            vec![foes(2, "Mire goblin"), hidden(foes(1, "Hill ogre"))],
            vec![Goods::coins(42, "sp"), Goods::items(2, "Healing salve")],
        ),
    ];
    ("Ashfall", scenes, JournalEntry::new("What is really going on", "", truth))
}

fn fen_road() -> (&'static str, [Scene; 3], JournalEntry) {
    let causeway = "Fog lies on the causeway, and a cart is sunk to its axles. Its driver is gone.\n\
        Hounds come out of the reeds as soon as anyone touches the load.";
    let shrine = "Old Maud keeps the roadside shrine, and lets travellers sleep by her fire.\n\
        She saw grey robes take the driver north, and will not say so until morning.";
    let bridge = "Cultists hold the driver on the old bridge, and are lighting a beacon.\n\
        A sentry of bones lies under the planks. Reveal it when someone steps on them.";
    let truth =
        "The beacon calls something out of the fen. The driver's load was meant to feed it.";
    let scenes = [
        scene(
            "The causeway",
            causeway,
            vec![foes(2, "Marsh hound")],
            vec![Goods::coins(14, "silver"), Goods::items(1, "Driver's lantern")],
        ),
        scene("The shrine", shrine, Vec::new(), Vec::new()),
        scene(
            "The old bridge",
            bridge,
            vec![foes(2, "Ash cultist"), hidden(foes(1, "Bone sentry"))],
            vec![Goods::coins(31, "silver"), Goods::items(2, "Healing salve")],
        ),
    ];
    ("The Fen Road", scenes, JournalEntry::new("What is really going on", "", truth))
}

/// The game's ready-made campaign, without its party.
pub fn ready_made(game: Game) -> Campaign {
    let (name, scenes, note) = match game {
        Game::UnboundTales => ashfall(),
        Game::DeathClock => fen_road(),
    };
    Campaign { scenes: numbered(scenes), notes: numbered([note]), ..Campaign::new(game) }
        .named(name)
}
