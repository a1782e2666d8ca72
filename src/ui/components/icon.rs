//! Line icons on a 24-unit grid.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Back,
    Down,
    Undo,
    Redo,
    Close,
    Erase,
    Plus,
    Minus,
    Die,
    Help,
    More,
    Sliders,
    Search,
    Check,
    Pencil,
    Pin,
    Heart,
    Bag,
    Book,
    Person,
    Moon,
    Shield,
    Star,
    Sword,
    Hammer,
    Arrow,
    Slash,
    Flame,
    Snow,
    Drop,
    Bolt,
    Waves,
    Signal,
    Eye,
    EyeOff,
    Skull,
    Flask,
    Grip,
    Chart,
    Phone,
}

impl Icon {
    fn path(self) -> &'static str {
        match self {
            Self::Back => "M15 5l-7 7 7 7",
            Self::Down => "M5 9l7 7 7-7",
            Self::Undo => "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
            Self::Redo => "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Erase => "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
            Self::Plus => "M12 6v12M6 12h12",
            Self::Minus => "M6 12h12",
            Self::Die => {
                "M12 2l9 11-9 9-9-9zM12 2l-4.5 11L12 16l4.5-3zM3 13h4.5M21 13h-4.5M12 16v6"
            }
            Self::Help => {
                "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 17h.1"
            }
            Self::More => "M5 12h.5M11.75 12h.5M18.5 12h.5",
            Self::Sliders => {
                "M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M8 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5"
            }
            Self::Search => "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L20 20",
            Self::Check => "M5 13l5 5L19 7",
            Self::Pencil => "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
            Self::Pin => "M9 3h6l-1 7 4 4H6l4-4zM12 14v7",
            Self::Heart => {
                "M12 20C5 15 3 12 3 8.8A4.6 4.6 0 0112 7a4.6 4.6 0 019 1.8C21 12 19 15 12 20z"
            }
            Self::Bag => "M5.5 8h13L20 21H4zM9 8V6a3 3 0 016 0v2",
            Self::Book => "M5 19V5a2 2 0 012-2h12v14H7a2 2 0 000 4h12v-4M9 7h6",
            Self::Person => "M12 3.5a4 4 0 100 8 4 4 0 000-8M4 21a8 6.5 0 0116 0",
            Self::Moon => "M20 14.5A8.5 8.5 0 119.5 4 7 7 0 0020 14.5z",
            Self::Shield => "M12 2l9 3v7c0 5-4 8.5-9 10.5C7 20.5 3 17 3 12V5z",
            Self::Star => "M12 3l2.3 6.7L21 12l-6.7 2.3L12 21l-2.3-6.7L3 12l6.7-2.3z",
            Self::Sword => "M20 4v4l-9 9-4-4 9-9zM5 11l8 8M9 15l-5 5",
            Self::Hammer => "M14 3l7 7-3.5 3.5-7-7zM14 10L4 20",
            Self::Arrow => "M4 20L20 4M12 4h8v8",
            Self::Slash => "M4 16C10 14 14 10 16 4M8 20c6-2 10-6 12-12",
            Self::Flame => {
                "M12 3c1 4 6 6 6 12a6 6 0 01-12 0c0-2 1-4 2.5-5 .5 2 1.5 2.5 2.5 2.5C10 9 10 6 12 3z"
            }
            Self::Snow => "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9M10 4.5l2 2 2-2M10 19.5l2-2 2 2",
            Self::Drop => "M12 3c4 5 6 8 6 12a6 6 0 01-12 0c0-4 2-7 6-12z",
            Self::Bolt => "M13 2L5 14h6l-1 8 9-13h-6z",
            Self::Waves => "M5 9a5 5 0 010 6M10 6a10 10 0 010 12M15 3a15 15 0 010 18",
            Self::Signal => "M3 10a13 13 0 0118 0M7 14.5a7.5 7.5 0 0110 0M12 19h.1",
            Self::Eye => {
                "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5"
            }
            Self::EyeOff => {
                "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M4 20L20 4"
            }
            Self::Grip => "M9 6h.5M15 6h.5M9 12h.5M15 12h.5M9 18h.5M15 18h.5",
            Self::Chart => "M5 20v-6M10 20V5M15 20V9M20 20v-3",
            Self::Phone => {
                "M8.5 3h7A1.5 1.5 0 0117 4.5v15a1.5 1.5 0 01-1.5 1.5h-7A1.5 1.5 0 017 19.5v-15A1.5 1.5 0 018.5 3zM11 17.5h2"
            }
            Self::Skull => "M8 21v-4a8 8 0 118 0v4zM9 11h.1M15 11h.1M12 18v3",
            Self::Flask => "M9 3h6M10 3v6l-5 10a1.5 1.5 0 001 2h12a1.5 1.5 0 001-2L14 9V3M7.5 15h9",
        }
    }
}

#[component]
pub fn Glyph(#[prop(into)] icon: Signal<Icon>) -> impl IntoView {
    view! {
        <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
            <path d=move || icon.get().path() />
        </svg>
    }
}
