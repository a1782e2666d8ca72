//! Line icons on a 24-unit grid.

use leptos::prelude::*;

use super::Node;

#[derive(Clone, Copy)]
pub enum Icon {
    Back,
    Undo,
    Redo,
    Close,
    Erase,
    Plus,
    Minus,
    Die,
    Help,
    More,
}

pub fn icon(shape: Icon) -> Node {
    let path = match shape {
        Icon::Back => "M15 5l-7 7 7 7",
        Icon::Undo => "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
        Icon::Redo => "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
        Icon::Close => "M6 6l12 12M18 6L6 18",
        Icon::Erase => "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
        Icon::Plus => "M12 6v12M6 12h12",
        Icon::Minus => "M6 12h12",
        Icon::Die => "M7 4h10l3 3v10l-3 3H7l-3-3V7zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
        Icon::Help => {
            "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 17h.1"
        }
        Icon::More => "M5 12h.5M11.75 12h.5M18.5 12h.5",
    };
    view! { <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
        .into_any()
        .into()
}
