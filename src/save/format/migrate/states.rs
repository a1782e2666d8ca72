//! Carrying undo and redo across a change of shape.
//!
//! A step is a patch to the old shape. So each state that the steps lead to is rebuilt in that
//! shape and rewritten, and the step becomes the patch between the rewritten states.

use serde_json::Value;

use crate::history::{Change, MAX_STEPS, diff, patch};
use crate::save::format::read;

/// Rewrites a document's content, and every state of it that undo or redo leads to.
pub(super) fn rewrite_states(document: &mut Value, rewrite: impl Fn(&mut Value) + Copy) {
    let Some(content) = document.get_mut("content") else { return };
    let old = content.clone();
    rewrite(content);
    let new = content.clone();
    for list in ["/history/undo", "/history/redo"] {
        if let Some(Value::Array(steps)) = document.pointer_mut(list) {
            rewrite_steps(steps, old.clone(), new.clone(), rewrite);
        }
    }
}

/// Works back from the newest step. A damaged one ends the work, as it would end an undo.
fn rewrite_steps(
    steps: &mut Vec<Value>,
    mut old: Value,
    mut new: Value,
    rewrite: impl Fn(&mut Value) + Copy,
) {
    // No history keeps more, and a file that has more must not take long.
    steps.drain(..steps.len().saturating_sub(2 * MAX_STEPS));
    for step in steps.iter_mut().rev() {
        let Some(stored) = step.get_mut("changes") else { return };
        let Ok(changes) = read::<Vec<Change>>(stored) else { return };
        let Some(earlier) = patch(old, &changes) else { return };
        let mut rewritten = earlier.clone();
        rewrite(&mut rewritten);
        *stored = serde_json::to_value(diff(&new, &rewritten)).unwrap_or_default();
        (old, new) = (earlier, rewritten);
        // A step that opened a roll holds what could be redone before it. Those hold no more.
        if let Some(Value::Array(redo)) = step.get_mut("redo") {
            for inner in redo.iter_mut().filter_map(Value::as_object_mut) {
                inner.remove("redo");
            }
            rewrite_steps(redo, old.clone(), new.clone(), rewrite);
        }
    }
}
