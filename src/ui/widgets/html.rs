//! Plain elements.

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

use super::Node;
use crate::ui::state::app;

pub fn nothing() -> Node {
    ().into_any().into()
}

pub fn all(children: Vec<Node>) -> Node {
    Node::many(children).into_any().into()
}

pub fn when(shown: bool, view: impl FnOnce() -> Node) -> Node {
    if shown { view() } else { nothing() }
}

/// Leptos leaves a dropped effect among its signals' subscribers. Ours last as long as the page,
/// so their lists would grow with every step.
fn unsubscribe_when_gone() {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || observer.clear_sources(&observer));
    }
}

/// A region that is redrawn in place when a signal that it read changes.
///
/// A live region inside it is then made afresh and loses the focus, so outer ones read little.
pub fn live(view: impl Fn() -> Node + Send + 'static) -> Node {
    fn erased(view: Box<dyn Fn() -> Node + Send>) -> Node {
        let draw = move || {
            unsubscribe_when_gone();
            view().any()
        };
        draw.into_any().into()
    }
    erased(Box::new(view))
}

/// A region that is redrawn in the frame after each change to the library, whatever it reads.
pub fn unhurried(view: impl Fn() -> Node + Send + 'static) -> Node {
    live(move || {
        app().painted.track();
        untrack(&view)
    })
}

/// Makes a view afresh when its key changes, and only then.
pub fn keyed(
    key: impl Fn() -> String + Send + Sync + 'static,
    view: impl Fn() -> Node + Send + Sync + 'static,
) -> Node {
    type Shared<T> = std::sync::Arc<dyn Fn() -> T + Send + Sync>;
    fn erased(key: Shared<String>, view: Shared<Node>) -> Node {
        let key = Memo::new(move |_| {
            unsubscribe_when_gone();
            key()
        });
        live(move || {
            // A memo that nobody has read follows nothing.
            key.with(|_| ());
            let view = view.clone();
            live(move || untrack(|| view()))
        })
    }
    erased(std::sync::Arc::new(key), std::sync::Arc::new(view))
}

pub fn div(class: &str, children: Vec<Node>) -> Node {
    view! { <div class=class.to_owned()>{Node::many(children)}</div> }.into_any().into()
}

/// Text is always set as text, never as markup.
pub fn span(class: &str, text: &str) -> Node {
    when(!text.is_empty(), || {
        view! { <span class=class.to_owned()>{text.to_owned()}</span> }.into_any().into()
    })
}

pub fn p(class: &str, text: &str) -> Node {
    when(!text.is_empty(), || {
        view! { <p class=class.to_owned()>{text.to_owned()}</p> }.into_any().into()
    })
}

pub fn h1(text: &str) -> Node {
    view! { <h1>{text.to_owned()}</h1> }.into_any().into()
}

pub fn h2(text: &str) -> Node {
    view! { <h2 tabindex="-1">{text.to_owned()}</h2> }.into_any().into()
}

pub fn h3(text: &str) -> Node {
    view! { <h3>{text.to_owned()}</h3> }.into_any().into()
}

pub fn main(class: &str, children: Vec<Node>) -> Node {
    view! { <main class=class.to_owned() tabindex="-1">{Node::many(children)}</main> }
        .into_any()
        .into()
}

pub fn nav(label: &'static str, children: Vec<Node>) -> Node {
    view! { <nav class="tabs" aria-label=label>{Node::many(children)}</nav> }.into_any().into()
}

/// A named region. One that scrolls takes the focus, so that keys can scroll it.
pub fn region(class: &str, label: &str, children: Vec<Node>) -> Node {
    let tabindex = if class.contains("scroll") { "0" } else { "-1" };
    view! { <section class=class.to_owned() aria-label=label.to_owned() tabindex=tabindex>{Node::many(children)}</section> }.into_any().into()
}

pub fn card(title: &str, children: Vec<Node>) -> Node {
    div("card", vec![h2(title), all(children)])
}

/// `role` is `alert` or `status`: what appears in it is read out.
pub fn spoken(class: &'static str, role: &'static str, child: Node) -> Node {
    view! { <div class=class role=role>{child.any()}</div> }.into_any().into()
}

pub fn list(class: &str, items: Vec<Node>) -> Node {
    let items: Vec<_> =
        items.into_iter().map(|item| view! { <li>{item.any()}</li> }.into_any()).collect();
    when(!items.is_empty(), || view! { <ul class=class.to_owned()>{items}</ul> }.into_any().into())
}

pub fn link(class: &str, href: &str, current: bool, children: Vec<Node>) -> Node {
    view! { <a class=class.to_owned() href=href.to_owned() aria-current=current.then_some("page")>{Node::many(children)}</a> }.into_any().into()
}

/// A link that looks like a button.
pub fn link_button(class: &str, label: &str, href: &str) -> Node {
    link(&format!("button {class}"), href, false, vec![span("label", label)])
}

pub fn folded(title: &str, children: Vec<Node>) -> Node {
    view! { <details><summary>{title.to_owned()}</summary>{Node::many(children)}</details> }
        .into_any()
        .into()
}
