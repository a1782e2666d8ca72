//! An owner for a view that can be taken off the page.
//!
//! When Leptos takes a view away it disposes of the view's signals at once, but an effect in that
//! view which was already due still runs, and panics on reading them. Pausing it first is the cure.

use reactive_graph::owner::{Owner, on_cleanup};

/// Two children of the current owner.
pub struct Scope {
    /// Owns the view's signals and effects.
    pub content: Owner,
    /// When it is cleaned up or dropped, it pauses `content` and only then cleans that up.
    pub guard: Owner,
}

impl Scope {
    pub fn new() -> Self {
        // A parent cleans up its children in order, so the guard comes first.
        let (guard, content) = (Owner::new(), Owner::new());
        let guarded = content.clone();
        guard.with(|| {
            on_cleanup(move || {
                guarded.pause();
                guarded.cleanup();
            });
        });
        Self { content, guard }
    }
}
