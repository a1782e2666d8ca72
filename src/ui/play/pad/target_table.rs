//! Above the pad: what each button would do to each of several targets.

use leptos::prelude::*;

use super::preview::{PadButton, PadPreview};
use crate::ui::components::{EachByIndex, Label, LeakFreeMemo, Scroller};
use crate::ui::state::{Selected, use_session};

#[component]
pub fn TargetTable(preview: LeakFreeMemo<PadPreview>) -> impl IntoView {
    let session = use_session();
    let buttons = move || preview.read().buttons.clone();
    let name = |target: &Selected| target.character.name().to_owned();
    let names = move || session.selected.read().iter().map(name).enumerate().collect::<Vec<_>>();
    let cells = move |row: usize| {
        let cell = |button: &PadButton| button.per_target.get(row).cloned();
        preview.read().buttons.iter().filter_map(cell).collect::<Vec<_>>()
    };
    view! {
        <Scroller class="previews" aria_label="What each button does">
            <table>
                <thead>
                    <tr>
                        <th scope="col">"Target"</th>
                        <EachByIndex items=buttons let:button>
                            <th scope="col">
                                <Label text=move || button.get().label />
                            </th>
                        </EachByIndex>
                    </tr>
                </thead>
                <tbody>
                    <EachByIndex items=names let:target>
                        <tr>
                            <th scope="row">
                                <Label verbatim=true text=move || target.get().1 />
                            </th>
                            <EachByIndex items=move || cells(target.read().0) let:cell>
                                <td class:wrong=move || cell.read().1>
                                    <Label text=move || cell.get().0 />
                                </td>
                            </EachByIndex>
                        </tr>
                    </EachByIndex>
                </tbody>
            </table>
        </Scroller>
    }
}
