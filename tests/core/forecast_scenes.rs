//! Forecasts of a campaign's scenes: alone, changed, and in a row.

use mettle::campaign::{self, Change, ChangeStep, Lineup};
use mettle::encounter;
use mettle::encounter::forecast::{Forecast, Setup, Verdict};
use mettle::games::{Game, RestKind, RestPlan};
use mettle::id::SceneId;
use mettle::list::find;
use mettle::save::campaigns::{sheet_of, sheets_away};

use crate::evening::Evening;
use crate::forecast::{played, results};
use crate::support::*;

impl Evening {
    fn lineup(&self, scene: SceneId) -> Lineup {
        let campaign = self.campaign();
        let sheet = |foe: &_| sheet_of(&self.tab.library, campaign.encounter.game, foe);
        Lineup::of(find(&campaign.scenes, scene).unwrap(), sheet)
    }

    fn setup(&self, scenes: &[Lineup]) -> Setup {
        let campaign = self.campaign();
        let away = sheets_away(&self.tab.library, campaign.encounter.game, &campaign.away);
        campaign.forecast(&self.state(), away, scenes).unwrap()
    }

    fn forecast(&self, scenes: &[Lineup]) -> Forecast {
        played(self.setup(scenes), 1_000)
    }

    fn changes(&self, scene: SceneId, verdict: Verdict) -> Vec<Change> {
        self.lineup(scene).nearest_changes(verdict, &self.state())
    }
}

fn hard_scene(game: Game) -> (Evening, SceneId) {
    let foes: &[_] = if game == UT {
        &[(1, "Hill ogre"), (7, "Mire goblin")]
    } else {
        &[(2, "Gate guard"), (3, "Marsh hound")]
    };
    let mut evening = Evening::new(game);
    let scene = evening.scene("Ambush", foes, "");
    (evening, scene)
}

#[test]
fn a_scene_has_the_forecast_that_running_it_would_have() {
    for game in [UT, DC] {
        let (mut evening, scene) = hard_scene(game);
        let ahead = played(evening.setup(&[evening.lineup(scene)]), 3_000);
        evening.run(scene);
        let seated = results(&evening.state(), 3_000);
        assert!((0.1..0.95).contains(&ahead.odds.any_down.0), "{ahead:?}");
        assert!((ahead.odds.any_down.0 - seated.odds.any_down.0).abs() < 0.04);
        assert!((ahead.mean_rounds - seated.mean_rounds).abs() < 0.2);
        assert_eq!(ahead.uses, seated.uses);
    }
}

#[test]
fn the_nearest_changes_lead_away_from_the_verdict() {
    let (mut evening, scene) = hard_scene(UT);
    let labels = |evening: &Evening, verdict| {
        let label = |change| evening.lineup(scene).label(change);
        evening.changes(scene, verdict).into_iter().map(label).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(
        labels(&evening, Verdict::Deadly),
        "One Mire goblin fewer, No Hill ogre, Two Mire goblins fewer"
    );
    assert_eq!(
        labels(&evening, Verdict::Fair),
        "One Mire goblin fewer, No Hill ogre, One more Mire goblin, One more Hill ogre"
    );
    assert!(
        labels(&evening, Verdict::Easy)
            .starts_with("One more Mire goblin, One more Hill ogre, Two more")
    );
    evening.on("Odo", hit(UT, 9));
    assert!(labels(&evening, Verdict::Hard).ends_with("Two Mire goblins fewer, Long Rest first"));
    let lone = evening.scene("Lone", &[(1, "Hill ogre")], "");
    assert_eq!(
        evening.changes(lone, Verdict::Deadly),
        [Change::Rest(RestPlan::full(RestKind::Long))]
    );
}

#[test]
fn making_a_change_gives_the_very_figures_that_were_promised() {
    for (game, member) in [(UT, "Brannoc"), (DC, "Garrick")] {
        let (mut evening, scene) = hard_scene(game);
        evening.on(member, hit(game, 9));
        let (before, changes) =
            (evening.forecast(&[evening.lineup(scene)]), evening.changes(scene, Verdict::Deadly));
        assert_eq!(changes.len(), 4);
        for change in changes {
            let promised = evening.forecast(&[evening.lineup(scene).after(change)]);
            match change.step(scene) {
                ChangeStep::Campaign(action) => evening.act(action),
                ChangeStep::Encounter(action) => evening.step(action),
            }
            assert_eq!(evening.forecast(&[evening.lineup(scene)]), promised, "{change:?}");
            assert!(promised.odds.any_down < before.odds.any_down, "{change:?}");
            evening.undo();
        }
    }
}

#[test]
fn wounds_and_spent_resources_carry_over_and_a_rest_gives_them_back() {
    for (game, rest) in [(UT, RestKind::DownTime), (DC, RestKind::Rest)] {
        let mut evening = Evening::new(game);
        let foes = if game == UT { (5, "Road robber") } else { (4, "Marsh hound") };
        let scene = evening.scene("Road", &[foes], "");
        let lineup = evening.lineup(scene);
        let rested = Lineup { rest: Some(RestPlan::full(rest)), ..lineup.clone() };
        let alone = evening.forecast(std::slice::from_ref(&lineup));
        let tired = evening.forecast(&[lineup.clone(), lineup.clone(), lineup.clone()]);
        let fresh = evening.forecast(&[lineup, rested.clone(), rested]);
        let down = |forecast: &Forecast, scene: usize| forecast.each[scene].unwrap().any_down.0;
        assert_eq!(tired.each[0], Some(alone.odds), "the first is played with the same dice");
        assert!(down(&tired, 2) > 2.0 * down(&tired, 0), "{tired:?}");
        assert!(down(&fresh, 2) < 0.6 * down(&tired, 2), "{fresh:?}");
        assert!(tired.odds.any_dies > alone.odds.any_dies);
        assert!(tired.sample().starts_with("1,000 runs"));
    }
}

#[test]
fn a_party_that_is_beaten_meets_no_later_scene() {
    let mut evening = Evening::new(DC);
    let [doom, later] = [(12, "Bridge troll"), (1, "Marsh hound")].map(|foes| {
        let scene = evening.scene(foes.1, &[foes], "");
        evening.lineup(scene)
    });
    let forecast = played(evening.setup(&[doom, later]), 50);
    assert_eq!((forecast.odds.verdict.settled(), forecast.each[1]), (Some(Verdict::Deadly), None));
}

#[test]
fn a_player_with_no_sheet_and_a_foe_that_is_gone_are_named() {
    let mut evening = Evening::new(UT);
    evening.step(encounter::Action::SeatName("Pia".into()));
    let scene = evening.scene("Gate", &[(1, "Mire goblin"), (2, "Lost thing")], "");
    assert_eq!(evening.forecast(&[evening.lineup(scene)]).without(), "without Pia and Lost thing");
}

#[test]
fn a_scene_is_forecast_with_the_party_alone_while_another_is_being_fought() {
    let (mut evening, ambush) = hard_scene(UT);
    let easy = evening.scene("Stray", &[(1, "Mire goblin")], "");
    evening.run(ambush);
    evening.begin();
    let forecast = evening.forecast(&[evening.lineup(easy)]);
    assert_eq!((forecast.odds.verdict.settled(), forecast.party.len()), (Some(Verdict::Easy), 3));
}

#[test]
fn a_member_who_is_out_of_the_running_scene_is_back_in_the_forecast_of_the_next() {
    for game in [UT, DC] {
        let (mut evening, ambush) = hard_scene(game);
        let talk = evening.scene("Talk", &[], "");
        evening.run(talk);
        let first = evening.state().encounter.seats[0].id;
        evening.step(encounter::Action::Unseat(vec![first]));
        let meanwhile = evening.forecast(&[evening.lineup(ambush)]);
        evening.act(campaign::Action::EndScene);
        // A new seat has dice of its own, so the figures agree only within their margin.
        let back = evening.forecast(&[evening.lineup(ambush)]);
        assert!((meanwhile.odds.any_down.0 - back.odds.any_down.0).abs() < 0.05);
        assert_eq!((meanwhile.party.len(), meanwhile.without()), (3, back.without()));
        assert_eq!(meanwhile.uses, back.uses);
    }
}

#[test]
fn the_fight_after_a_scene_is_further_down_the_list_and_not_yet_played() {
    let (mut evening, ambush) = hard_scene(UT);
    evening.scene("Talk", &[], "");
    let [played, last] =
        ["Played", "Last"].map(|name| evening.scene(name, &[(1, "Hill ogre")], ""));
    assert_eq!(evening.campaign().fight_after(ambush), Some(played));
    evening.run(played);
    assert_eq!(evening.campaign().fight_after(ambush), Some(last));
    assert_eq!(evening.campaign().fight_after(last), None);
}
