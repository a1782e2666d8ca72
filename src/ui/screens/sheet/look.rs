//! The character's portrait, and the dialog that changes it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use strum::VariantArray;
use web_sys::File;

use crate::browser::picture::{Crop, Picture};
use crate::form::{CommonField, Edit, FieldInput, Section};
use crate::games::Action;
use crate::id::Labelled;
use crate::rules::sheet::{Colour, Emblem};
use crate::ui::common::DoneRow;
use crate::ui::components::{
    Button, FilePicker, LeakFreeMemo, LeakFreeSignal, Paragraph, Portrait, Show, ShowLet,
};
use crate::ui::state::{Session, unique_id, use_session};

fn emblem(session: Session) -> Option<Emblem> {
    session.character(|character| Some(character.profile().emblem()))
}

#[component]
pub fn PortraitButton(
    /// Whether it says what it does, under the portrait.
    #[prop(optional)]
    labelled: bool,
) -> impl IntoView {
    let session = use_session();
    let open = move || session.dialogs().open("Portrait", || view! { <LookEditor /> });
    let portrait = move || {
        view! {
            <ShowLet some=move || emblem(session) let:emblem>
                <Portrait emblem=move || emblem.clone() />
            </ShowLet>
        }
    };
    view! {
        <Show when=move || !session.is_read_only() fallback=portrait>
            <Button
                class="quiet face"
                aria_label=if labelled { "Change picture" } else { "Portrait" }
                on_press=open
            >
                {portrait()}
                {labelled.then(|| view! { <span class="note">"Change picture"</span> })}
            </Button>
        </Show>
    }
}

#[component]
fn LookEditor() -> impl IntoView {
    let session = use_session();
    let problem = LeakFreeSignal::new(String::new());
    // The picture that was chosen in this dialog, which can be cropped again until it closes.
    let (picture, crop) =
        (StoredValue::new_local(None::<Picture>), LeakFreeSignal::new(None::<Crop>));
    // Choosing a picture and placing it are one step.
    let edit_group = StoredValue::new(unique_id());
    let set_portrait = move |address: &str| {
        let edit = Action::Edit(Edit::set(Section::Look, CommonField::Portrait, address));
        session.try_edit(&session.command_for_selected(&[edit]), Some(edit_group.get_value()))
    };
    let apply_crop = move |new: Crop| {
        let Some(portrait) = picture.read_value().as_ref().map(|picture| picture.portrait(new))
        else {
            return;
        };
        let saved =
            portrait.map_err(|error| error.to_string()).and_then(|address| set_portrait(&address));
        problem.set(saved.err().unwrap_or_default());
        crop.set(Some(new));
    };
    let take_file = move |file: File| {
        spawn_local(async move {
            let opened = Picture::open(&file).await;
            // A large picture takes a while, and the player may have left.
            if picture.is_disposed() {
                return;
            }
            match opened {
                Ok(opened) => {
                    picture.set_value(Some(opened));
                    edit_group.set_value(unique_id());
                    apply_crop(Crop::default());
                }
                Err(error) => problem.set(error.to_string()),
            }
        });
    };
    let remove = move || {
        crop.set(None);
        session.edit_or_report(Edit::set(Section::Look, CommonField::Portrait, ""));
    };
    let swatch = move |(index, &colour): (usize, &Colour)| {
        let pick = Edit::set(Section::Look, CommonField::Colour, FieldInput::Pick(index));
        view! {
            <span data-colour=colour.label()>
                <Button
                    class="swatch"
                    aria_label=colour.label()
                    pressed=move || emblem(session).is_some_and(|emblem| emblem.colour == colour)
                    on_press=move || _ = session.edit_or_report(pick.clone())
                />
            </span>
        }
    };
    view! {
        <div class="look">
            <ShowLet some=move || emblem(session) let:emblem>
                <Portrait emblem=move || emblem.clone() />
            </ShowLet>
            <div class="stack">
                <FilePicker label="Choose a picture" accept="image/*" on_pick=take_file />
                <Show when=move || emblem(session).is_some_and(|emblem| emblem.portrait.is_some())>
                    <Button class="outline" label="Remove the picture" on_press=remove />
                </Show>
            </div>
        </div>
        <div class="picture-problem" role="alert">
            <Paragraph class="wrong" text=move || problem.get() />
        </div>
        <Show when=move || crop.read().is_some()>
            <CropSliders crop=move || crop.get().unwrap_or_default() on_change=apply_crop />
        </Show>
        <h3>"Colour"</h3>
        <div class="swatches">{Colour::VARIANTS.iter().enumerate().map(swatch).collect_view()}</div>
        <DoneRow />
    }
}

#[component]
fn CropSliders(
    #[prop(into)] crop: LeakFreeMemo<Crop>,
    #[prop(into)] on_change: Callback<Crop>,
) -> impl IntoView {
    let slider = move |label: &'static str, figure: fn(&mut Crop) -> &mut f64| {
        let slide = move |value: f64| {
            let mut new = crop.get();
            *figure(&mut new) = value;
            on_change.run(new);
        };
        view! {
            <label>
                {label}
                <input
                    type="range"
                    min="0"
                    max="1"
                    step="0.02"
                    data-repeats=true
                    prop:value=move || *figure(&mut crop.get())
                    on:input:target=move |event| slide(event.target().value_as_number())
                />
            </label>
        }
    };
    view! {
        <div class="crop" role="group" aria-label="Place the picture">
            {slider("Zoom", |crop| &mut crop.zoom)}
            {slider("Left to right", |crop| &mut crop.across)}
            {slider("Top to bottom", |crop| &mut crop.down)}
        </div>
    }
}
