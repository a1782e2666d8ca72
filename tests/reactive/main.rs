//! The app's cures for two bugs in Leptos, each beside the bug itself. They need no browser.
//!
//! When a `stock_` test fails, Leptos has mended that bug, and its cure can go.

#[path = "../../src/ui/components/scope.rs"]
mod scope;
#[path = "../../src/ui/components/signals.rs"]
mod signals;

use std::cell::Cell;
use std::rc::Rc;

use allocation_counter::measure;
use any_spawner::Executor;
use reactive_graph::effect::RenderEffect;
use reactive_graph::owner::Owner;
use reactive_graph::prelude::*;
use reactive_graph::signal::RwSignal;

use self::scope::Scope;
use self::signals::{LeakFreeMemo, LeakFreeSignal};

const VIEWS: i64 = 1_000;

fn start() -> Owner {
    // Only the first test to get here starts it.
    Executor::init_futures_executor().ok();
    let root = Owner::new();
    root.set();
    root
}

/// How many allocations are left by `VIEWS` views that each `read`, and are then taken away.
fn left_behind(read: impl Fn() + Copy + 'static) -> i64 {
    let owner = Owner::new();
    let come_and_go = || {
        let effect = owner.with(|| RenderEffect::new(move |_| read()));
        owner.cleanup();
        drop(effect);
        Executor::poll_local();
    };
    come_and_go();
    measure(|| (0..VIEWS).for_each(|_| come_and_go())).count_current
}

#[test]
fn stock_signals_keep_something_of_every_view_that_read_them() {
    let _root = start();
    let signal = RwSignal::new(0);
    assert!(left_behind(move || signal.track()) >= VIEWS);
}

#[test]
fn shared_signals_and_memos_keep_nothing_of_the_views_that_read_them() {
    let _root = start();
    let signal = LeakFreeSignal::new(0);
    let memo = LeakFreeMemo::new(move || signal.get() + 1);
    assert_eq!(left_behind(move || _ = signal.get()), 0);
    assert_eq!(left_behind(move || _ = memo.get()), 0);
}

/// How often an effect runs after the `parent` of its `owner` has taken its view away.
fn late_runs(parent: &Owner, owner: &Owner, signal: LeakFreeSignal<i32>) -> i32 {
    let runs = Rc::new(Cell::new(0));
    let counted = runs.clone();
    let _effect = owner.with(|| {
        RenderEffect::new(move |_| {
            signal.track();
            counted.update(|runs| runs + 1);
        })
    });
    signal.set(1);
    parent.cleanup();
    let before = runs.get();
    Executor::poll_local();
    runs.get() - before
}

#[test]
fn stock_owners_let_an_effect_run_after_its_view_has_gone() {
    let root = start();
    let parent = root.child();
    assert_eq!(late_runs(&parent, &parent.child(), LeakFreeSignal::new(0)), 1);
}

#[test]
fn a_scope_stops_an_effect_that_was_due_when_its_view_went() {
    let root = start();
    let parent = root.child();
    let Scope { content, guard: _guard } = parent.with(Scope::new);
    assert_eq!(late_runs(&parent, &content, LeakFreeSignal::new(0)), 0);
}
