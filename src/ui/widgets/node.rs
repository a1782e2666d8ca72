//! A finished piece of a view.

use leptos::prelude::*;

/// One pointer wide. Screens hand these around by the hundred, and the code that moves a bare
/// [`AnyView`] each time weighs on the download.
pub struct Node(Box<AnyView>);

impl From<AnyView> for Node {
    #[inline(never)]
    fn from(view: AnyView) -> Self {
        Self(Box::new(view))
    }
}

impl Node {
    pub fn any(self) -> AnyView {
        *self.0
    }

    pub fn many(nodes: Vec<Self>) -> Vec<AnyView> {
        nodes.into_iter().map(Self::any).collect()
    }
}
