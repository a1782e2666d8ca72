//! A box that scrolls, and shows that there is more below.

use leptos::html;
use leptos::prelude::*;

use super::{Glyph, Icon, LeakFreeSignal};
use crate::browser::visibility;

#[component]
pub fn Scroller(
    aria_label: &'static str,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let (frame, end) = (NodeRef::<html::Section>::new(), NodeRef::<html::Div>::new());
    let has_more = LeakFreeSignal::new(false);
    let mounted = move || Some((end.get()?.into(), Some(frame.get()?.into())));
    visibility::watch(mounted, move |seen| has_more.set(!seen));
    view! {
        <section
            node_ref=frame
            class=format!("scroller {class}")
            aria-label=aria_label
            tabindex="0"
        >
            <div class="stack">{children()}</div>
            <div node_ref=end class="end" />
            <div class="more" class:shown=move || has_more.get()>
                <Glyph icon=Icon::Down />
            </div>
        </section>
    }
}
