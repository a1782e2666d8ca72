//! Text that can change.
//!
//! A browser that translates the page swaps each text node for an element, and Leptos would go on
//! writing to the node that it remembers. These set their element's whole content instead.

use leptos::prelude::*;
use leptos::tachys::html::property::IntoProperty;
use web_sys::Element;

/// An element's whole content. Leptos sets a plain property again even when it has not changed.
#[derive(Clone)]
struct TextContent(String);

impl IntoProperty for TextContent {
    type State = (Element, String);
    type Cloneable = Self;
    type CloneableOwned = Self;

    fn build(self, element: &Element, _: &str) -> Self::State {
        element.set_text_content(Some(&self.0));
        (element.clone(), self.0)
    }

    fn rebuild(self, (element, shown): &mut Self::State, _: &str) {
        if self.0 != *shown {
            element.set_text_content(Some(&self.0));
            *shown = self.0;
        }
    }

    fn hydrate<const FROM_SERVER: bool>(self, element: &Element, key: &str) -> Self::State {
        self.build(element, key)
    }

    fn into_cloneable(self) -> Self {
        self
    }

    fn into_cloneable_owned(self) -> Self {
        self
    }
}

#[component]
pub fn Label(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] class: &'static str,
    /// A name or a roll, which must not be translated.
    #[prop(optional)]
    verbatim: bool,
) -> impl IntoView {
    let text = move || TextContent(text.get());
    view! { <span class=class translate=verbatim.then_some("no") prop:textContent=text /> }
}

/// It takes no room while its text is empty.
#[component]
pub fn Paragraph(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! { <p class=class prop:textContent=move || TextContent(text.get()) /> }
}
