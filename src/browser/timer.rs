//! Waiting, in a task.

use std::pin::pin;
use std::time::Duration;

use futures::channel::oneshot;
use futures::future::{Either, select};
use leptos::prelude::set_timeout;

pub async fn sleep(time: Duration) {
    let (sender, elapsed) = oneshot::channel();
    set_timeout(move || _ = sender.send(()), time);
    elapsed.await.ok();
}

/// The result of the work, or `None` if it is given up for taking longer than this.
pub async fn with_timeout<T>(time: Duration, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), pin!(sleep(time))).await {
        Either::Left((result, _)) => Some(result),
        Either::Right(_) => None,
    }
}
