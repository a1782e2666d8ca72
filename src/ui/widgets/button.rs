//! Every button.

use leptos::prelude::*;

use super::{Icon, Node, icon, span};

/// Boxed for the same reason as a [`Node`].
pub struct Button(Box<Parts>);

struct Parts {
    class: String,
    name: Option<String>,
    pressed: Option<bool>,
    switch: Option<bool>,
    repeats: bool,
    children: Vec<Node>,
    on_tap: Box<dyn Fn()>,
}

pub fn button(label: &str, on_tap: impl Fn() + 'static) -> Button {
    Button::new(label, Box::new(on_tap))
}

impl Button {
    fn new(label: &str, on_tap: Box<dyn Fn()>) -> Self {
        Self(Box::new(Parts {
            class: "button".into(),
            name: None,
            pressed: None,
            switch: None,
            repeats: false,
            children: vec![span("label", label)],
            on_tap,
        }))
    }

    pub fn class(mut self, class: &str) -> Self {
        self.0.class = format!("{} {class}", self.0.class);
        self
    }

    /// A second, smaller line: a price, or a result.
    pub fn note(self, note: &str) -> Self {
        self.child(span("note", note))
    }

    pub fn child(mut self, child: Node) -> Self {
        self.0.children.push(child);
        self
    }

    /// The name for screen readers, where the label is not enough.
    pub fn name(mut self, name: &str) -> Self {
        self.0.name = Some(name.into());
        self
    }

    /// Shows an icon in place of the label, which becomes the name.
    pub fn icon(mut self, shape: Icon, name: &str) -> Self {
        self.0.children = vec![icon(shape)];
        self.class("icon").name(name)
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.0.pressed = Some(pressed);
        self
    }

    pub fn switch(mut self, on: bool) -> Self {
        self.0.switch = Some(on);
        self.class("switch")
    }

    /// Lets it be tapped again at any speed, as a digit or a stepper is.
    pub fn repeats(mut self) -> Self {
        self.0.repeats = true;
        self
    }

    pub fn view(self) -> Node {
        let Parts { class, name, pressed, switch, repeats, children, on_tap } = *self.0;
        let word = |on: bool| if on { "true" } else { "false" };
        view! {
            <button
                type="button"
                class=class
                role=switch.map(|_| "switch")
                aria-label=name
                aria-pressed=pressed.map(word)
                aria-checked=switch.map(word)
                data-repeats=repeats
                on:click=move |_| on_tap()
            >
                {Node::many(children)}
            </button>
        }
        .into_any()
        .into()
    }
}
