//! A scene's foes, with their counts and what is hidden of them.

use leptos::prelude::*;

use super::forecast::SceneVerdict;
use crate::campaign::{Action, Scene, SceneFoe};
use crate::encounter::Secrets;
use crate::games::Character;
use crate::history::Command;
use crate::id::{SceneFoeId, SceneId};
use crate::list::find;
use crate::route::{Screen, Tab};
use crate::rules::combat::Tone;
use crate::rules::sheet::Group;
use crate::save::bestiary::Foe;
use crate::save::campaigns::{load_foes, sheet_of};
use crate::text::join;
use crate::ui::common::{
    DoneButton, DoneRow, FoeList, PasteFoes, Summary, SummaryView, WhileExists,
};
use crate::ui::components::{
    Button, Each, EachByIndex, Icon, Label, LeakFreeMemo, LinkButton, Show, ShowLet, Switch,
};
use crate::ui::play::{StatBlock, StatBlockTile, use_game_views};
use crate::ui::state::{Session, Viewport, use_session, use_store};

fn add(session: Session, scene: SceneId, foes: &[Foe]) -> bool {
    let rows = foes.iter().map(|foe| SceneFoe::new(foe.id.clone(), foe.character.name(), 1));
    session.dispatch(&Command::Campaign(Action::AddFoes(scene, rows.collect())))
}

#[component]
pub fn SceneFoes(scene: LeakFreeMemo<Scene>) -> impl IntoView {
    let (session, store) = (use_session(), use_store());
    let (id, viewport) = (scene.read_untracked().id, expect_context::<Viewport>());
    let foes = move || {
        store.load_with(|library| load_foes(library, &scene.read()));
        scene.read().foes.clone()
    };
    let pick =
        move || session.dialogs().open("Add foes", move || view! { <FromBestiary scene=id /> });
    let pasted = move |foes: Vec<Foe>| {
        if add(session, id, &foes) {
            session.dialogs().close();
        }
    };
    let paste = move || {
        session.dialogs().open("Paste a stat block", move || {
            view! { <PasteFoes game=session.game label="Add to the scene" on_add=pasted /> }
        });
    };
    view! {
        <div class="foes-heading">
            <h2 class="caption">"Foes"</h2>
            // There the whole forecast comes after the foes, and may be out of sight.
            <Show when=move || viewport.is_phone()>
                <SceneVerdict id />
            </Show>
        </div>
        <ul class="seats" aria-label="Foes">
            <Each items=foes key=|foe| foe.id let:foe>
                <FoeRow scene=id foe />
            </Each>
        </ul>
        <div class="row even">
            <Button class="outline" icon=Icon::Plus label="From the bestiary" on_press=pick />
            <Button class="outline" icon=Icon::Plus label="Paste a stat block" on_press=paste />
        </div>
    }
}

/// A tap on a foe adds one, so four taps add four.
#[component]
fn FromBestiary(scene: SceneId) -> impl IntoView {
    let session = use_session();
    let how_many_here = move |foe: Foe| {
        let count = |scene: &Scene| scene.count_of(foe.id.as_ref(), foe.character.name());
        let here = session.campaign(|campaign| find(&campaign.scenes, scene).map(count));
        here.filter(|&here| here > 0).map(|here| format!("{here} here")).unwrap_or_default()
    };
    view! {
        <FoeList
            game=session.game
            on_pick=move |foe: Foe| _ = add(session, scene, &[foe])
            mark=Callback::new(how_many_here)
            allows_rapid_taps=true
        />
        <DoneRow />
    }
}

/// `Stamina 70 · Greatclub +7, 2d10+5 Blunt`
fn in_brief(sheet: &Character, unit: &str) -> String {
    let attack = sheet.figures().into_iter().find(|figure| figure.group == Group::Attacks);
    let attack = attack
        .map(|one| join([format!("{} {}", one.name, one.value)].into_iter().chain(one.note), ", "));
    join([format!("{unit} {}", sheet.glance().health.max)].into_iter().chain(attack), " · ")
}

#[component]
fn FoeRow(scene: SceneId, foe: LeakFreeMemo<SceneFoe>) -> impl IntoView {
    let (session, store, unit) = (use_session(), use_store(), use_game_views().health);
    let id = foe.read_untracked().id;
    let sheet = LeakFreeMemo::new(move || {
        store.read(|library| sheet_of(library, session.game, &foe.read()))
    });
    let about = LeakFreeMemo::new(move || match &*sheet.read() {
        Some(sheet) => Summary {
            details: in_brief(sheet, unit),
            emblem: sheet.profile().emblem(),
            ..Summary::of_name(sheet.name(), String::new())
        },
        None => Summary {
            details: "no longer in the bestiary".into(),
            tone: Tone::Dead,
            ..Summary::of_name(&foe.read().name, String::new())
        },
    });
    let summary = move || {
        let mark = match foe.read().secrets {
            Secrets { hidden: true, .. } => "hidden at first",
            Secrets { name_hidden: true, .. } => "name hidden",
            _ => "",
        };
        Summary { mark: mark.into(), ..about.get() }
    };
    let count = move |by| _ = session.dispatch(&Command::Campaign(Action::CountFoe(scene, id, by)));
    let named = move |words: &str| format!("{words} {}", about.read().name);
    // The last one goes with its row, so that tap must not be repeated on the row below.
    let remove = move || view! { <Button icon=Icon::Minus aria_label=move || named("Remove") on_press=move || count(-1) /> };
    let open = move || {
        session.dialogs().open(about.get().name, move || view! { <FoeDetails scene id /> });
    };
    view! {
        <li class="scene-foe">
            <Button class="combatant" on_press=open>
                <SummaryView summary />
            </Button>
            <div class="counting">
                <Show when=move || { foe.read().count > 1 } fallback=remove>
                    <Button
                        icon=Icon::Minus
                        aria_label=move || named("One fewer")
                        allows_rapid_taps=true
                        on_press=move || count(-1)
                    />
                </Show>
                <Label class="count" text=move || foe.read().count.to_string() />
                <Button
                    icon=Icon::Plus
                    aria_label=move || named("One more")
                    allows_rapid_taps=true
                    on_press=move || count(1)
                />
            </div>
        </li>
    }
}

#[component]
fn FoeDetails(scene: SceneId, id: SceneFoeId) -> impl IntoView {
    let (session, store) = (use_session(), use_store());
    let foe = LeakFreeMemo::new(move || {
        session.campaign(|campaign| find(&find(&campaign.scenes, scene)?.foes, id).cloned())
    });
    let secrets = move || foe.get().map(|foe| foe.secrets).unwrap_or_default();
    let set = move |secrets| {
        _ = session.dispatch(&Command::Campaign(Action::SetSecrets(scene, id, secrets)));
    };
    let sheet = move || store.read(|library| sheet_of(library, session.game, &foe.get()?));
    let remove = move || {
        _ = session.dispatch_and_close(&Command::Campaign(Action::CountFoe(scene, id, i64::MIN)));
    };
    view! {
        <WhileExists
            exists=move || foe.read().is_some()
            gone="That foe is no longer in the scene.".into()
        >
            <Switch
                label="Hidden at first"
                checked=move || secrets().hidden
                on_toggle=move || set(Secrets {
                    hidden: !secrets().hidden,
                    ..secrets()
                })
            />
            <Switch
                label="Name hidden at first"
                checked=move || secrets().name_hidden
                on_toggle=move || set(Secrets {
                    name_hidden: !secrets().name_hidden,
                    ..secrets()
                })
            />
            <EachByIndex items=sheet let:sheet>
                <StatBlock sheet>
                    <ul class="tiles deeds">
                        <EachByIndex
                            items=move || sheet.with(|sheet| sheet.usable_tiles(&sheet.figures()))
                            let:tile
                        >
                            <li class="tile">
                                <StatBlockTile tile />
                            </li>
                        </EachByIndex>
                    </ul>
                </StatBlock>
            </EachByIndex>
            <ShowLet some=move || foe.get()?.source let:source>
                <LinkButton
                    class="outline"
                    label="Edit it in the bestiary"
                    href=Screen::character(&source).at(Tab::Sheet)
                />
            </ShowLet>
            <div class="row foot">
                <Button class="outline" label="Take out of the scene" on_press=remove />
                <DoneButton />
            </div>
        </WhileExists>
    }
}
