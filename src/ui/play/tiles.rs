//! The tiles on Play, and what a tap on each does.

use leptos::prelude::*;

use super::aiming::{open_aiming, targets_for};
use super::tile::{TileButtons, TileFace};
use super::{StepButton, confirm_if_fatal, cost_class, use_game_views};
use crate::games::{Action, Character, Tile};
use crate::rules::abilities::{Aim, Power, Subject, Usable};
use crate::text::join;
use crate::ui::components::{Button, Each, Icon, LeakFreeMemo, Paragraph};
use crate::ui::state::{Session, StepPreview, use_session};

/// How a tap begins a roll: [`Session::open_roll`] or [`Session::roll_now`].
type Begin = fn(Session, Subject);

/// A list item for each attack, ability, item and pinned skill, and one for aiding an ally.
#[component]
pub fn Tiles() -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    let tiles = move || session.character(|character| character.tiles(&session.figures.read()));
    view! {
        <Each items=tiles key=|tile| tile.subject let:tile>
            <TileButtons
                face=move || TileFace::of(&tile.read(), views)
                on_open=move || open(session, &tile.get())
                on_use_now=move || start(session, &tile.get(), Session::roll_now)
            />
        </Each>
    }
}

/// Opens the roll. Something that has none shows what it does instead, before it is paid for.
fn open(session: Session, tile: &Tile) {
    if tile.has_dice || !tile.aims.is_empty() || aimable(session, tile).is_some() {
        return start(session, tile, Session::open_roll);
    }
    let (subject, shown) = (tile.subject, tile.clone());
    session.dialogs().open(&tile.name, move || {
        view! {
            <About tile=shown.clone() />
            <div class="row foot">
                <StepButton class="primary" label="Use it" action=Action::Begin(subject) />
            </div>
        }
    });
}

/// What the tile uses, if the sheet is at a table where there is someone to use it on.
fn aimable(session: Session, tile: &Tile) -> Option<Usable> {
    let usable = tile.usable().filter(|_| tile.refusal.is_none())?;
    let has_targets = session.character(|sheet| sheet.power(usable).is_none_or(Power::has_targets));
    (has_targets && !targets_for(session, usable).is_empty()).then_some(usable)
}

fn start(session: Session, tile: &Tile, begin: Begin) {
    let Some(usable) = aimable(session, tile) else { return start_unaimed(session, tile, begin) };
    let unaimed = tile.clone();
    open_aiming(session, tile, usable, move || start_unaimed(session, &unaimed, begin));
}

fn start_unaimed(session: Session, tile: &Tile, begin: Begin) {
    let subject = tile.subject;
    match (&tile.refusal, tile.usable()) {
        (Some(refusal), _) => session.messages().say(refusal),
        (None, Some(usable)) if !tile.aims.is_empty() => ask_for_whom(session, tile, usable, begin),
        // Anything else asks a Wounded character whether it is their action, and warns then.
        (None, usable) => {
            let is_fatal = tile.is_fatal && usable == Some(Usable::Aid);
            confirm_if_fatal(session, is_fatal, move || begin(session, subject));
        }
    }
}

/// What the player wrote about an ability or an item, and then its price and figures.
#[component]
fn About(tile: Tile) -> impl IntoView {
    let Tile { price, figures, .. } = &tile;
    let text =
        |character: &Character| Some(character.profile().power(tile.usable()?)?.1.to_string());
    let text = untrack(|| use_session().character(text)).unwrap_or_default();
    let figures = join([price, figures], " · ");
    view! {
        <Paragraph class="lead lore" text />
        <Paragraph class="hint" text=figures />
    }
}

fn ask_for_whom(session: Session, tile: &Tile, usable: Usable, begin: Begin) {
    let shown = tile.clone();
    session.dialogs().open(format!("{}, for whom?", tile.name), move || {
        let button = |&aim: &Aim| view! { <AimButton usable aim begin /> };
        view! {
            <About tile=shown.clone() />
            <div class="row even">{shown.aims.iter().map(button).collect_view()}</div>
        }
    });
}

#[component]
fn AimButton(usable: Usable, aim: Aim, begin: Begin) -> impl IntoView {
    let (session, views) = (use_session(), use_game_views());
    let subject = Subject::Use(usable.aimed(aim));
    // Healing oneself comes before what the action costs, and ends that cost.
    let cost = LeakFreeMemo::new(move || {
        session.preview_action(Action::Begin(subject))?;
        let action_cost = session.character(Character::action_cost);
        Ok(if aim == Aim::Other { StepPreview::from(&action_cost) } else { StepPreview::default() })
    });
    let health = move || session.glance(|glance| glance.health.as_amount());
    let note = move || match (cost.get(), aim) {
        (Err(refusal), _) => refusal,
        (Ok(_), Aim::Me) => format!("{} {}", views.health, health()),
        (Ok(cost), Aim::Other | Aim::MeAndOthers) => {
            join(["you read it out to them", &cost.text], " · ")
        }
    };
    let label = match aim {
        Aim::Me => "Me",
        Aim::Other => "An ally",
        Aim::MeAndOthers => "Me and allies",
    };
    view! {
        <Button
            class=move || cost_class(&cost.read())
            label
            note
            on_press=move || begin(session, subject)
        />
    }
}

/// A tile for one of a game's own actions, which needs no roll.
#[component]
pub fn ActionTile(
    icon: Icon,
    name: &'static str,
    #[prop(into)] figures: Signal<String>,
    /// What it says once it is opened.
    about: &'static str,
    #[prop(into)] action: Signal<Action>,
) -> impl IntoView {
    let session = use_session();
    let face = LeakFreeMemo::new(move || {
        let cost = session.preview_action(action.get());
        let StepPreview { text, fatal } = cost.clone().unwrap_or_default();
        TileFace {
            icon,
            name: name.into(),
            value: String::new(),
            figures: figures.get(),
            action_price: text,
            is_fatal: fatal,
            refusal: cost.err(),
            has_dice: false,
        }
    });
    let open = move || {
        let (action, figures) = (action.get(), figures.get());
        session.dialogs().open(name, move || {
            let (action, lead) = (action.clone(), figures.clone());
            view! {
                <p class="lead">{about}</p>
                <div class="row foot">
                    <StepButton class="primary" label=name lead action voluntary=true />
                </div>
            }
        });
    };
    let use_now = move || {
        let action = action.get();
        confirm_if_fatal(session, face.get().is_fatal, move || {
            session.dispatch_to_selected(std::slice::from_ref(&action));
        });
    };
    view! { <TileButtons face on_open=open on_use_now=use_now /> }
}
