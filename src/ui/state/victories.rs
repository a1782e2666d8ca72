//! The Victory switch of each sheet and encounter, which must outlast a visit to another screen.

use std::collections::BTreeMap;

use leptos::prelude::*;

use crate::id::DocumentId;
use crate::ui::components::LeakFreeSignal;

#[derive(Clone, Copy, Default)]
pub struct Victories(StoredValue<BTreeMap<DocumentId, bool>>);

impl Victories {
    /// The switch for this document, as it was left.
    pub(super) fn switch(self, id: DocumentId) -> LeakFreeSignal<bool> {
        let won = LeakFreeSignal::new(self.0.read_value().get(&id) == Some(&true));
        Effect::new(move || _ = self.0.write_value().insert(id.clone(), won.get()));
        won
    }
}
