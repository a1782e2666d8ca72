//! Above the pad: what each button would do to each of several targets.

use leptos::prelude::*;

use super::preview::PadPreview;
use crate::ui::components::{EachByIndex, Label, LeakFreeMemo, Scroller};
use crate::ui::state::use_session;

#[component]
pub fn TargetTable(preview: LeakFreeMemo<PadPreview>) -> impl IntoView {
    let session = use_session();
    let labels = move || {
        preview.read().buttons.iter().map(|button| button.label.clone()).collect::<Vec<_>>()
    };
    let names = move || {
        session
            .selected
            .read()
            .iter()
            .map(|target| target.character.name().to_owned())
            .enumerate()
            .collect::<Vec<_>>()
    };
    let cells = move |index: usize| {
        preview
            .read()
            .buttons
            .iter()
            .filter_map(|button| button.per_target.get(index).cloned())
            .collect::<Vec<_>>()
    };
    view! {
        <Scroller class="previews" aria_label="What each button does">
            <table>
                <thead>
                    <tr>
                        <th scope="col">"Target"</th>
                        <EachByIndex items=labels let:label>
                            <th scope="col">
                                <Label text=move || label.get() />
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
