//! A Web Worker that answers each text with one of its own.

use gloo_events::EventListener;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

/// It is stopped when it is dropped.
pub struct Worker {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

/// How many workers can be busy while one core is left for the page. At least one.
pub fn spare_cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).saturating_sub(1).max(1)
}

impl Worker {
    /// Starts the script that the page's `<meta>` of this id names.
    ///
    /// `answered` is given each answer, or `None` if the worker could not load or has failed.
    pub fn start(id: &str, answered: impl Fn(Option<String>) + Copy + 'static) -> Option<Self> {
        let address = document().get_element_by_id(id)?.get_attribute("content")?;
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options(&address, &options).ok()?;
        let on_message = EventListener::new(&worker, "message", move |event| {
            answered(event.unchecked_ref::<MessageEvent>().data().as_string());
        });
        let on_error = EventListener::new(&worker, "error", move |_| answered(None));
        Some(Self { worker, _listeners: [on_message, on_error] })
    }

    /// Says whether it was sent.
    pub fn ask(&self, text: &str) -> bool {
        self.worker.post_message(&text.into()).is_ok()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
