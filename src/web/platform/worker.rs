//! A second copy of a bundle on a thread of its own, for work that would freeze the page.
//!
//! The bundle exports `answer(question: &str) -> String`, and `static/scripts/worker.js` calls it.

use std::rc::Rc;

use gloo::events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Url, WorkerOptions, WorkerType};

#[wasm_bindgen]
extern "C" {
    /// The address of `boot.js`, which lies beside all the other code.
    #[wasm_bindgen(thread_local_v2, js_namespace = hoaHari, js_name = folder)]
    static FOLDER: String;
}

/// The worker did not load, or stopped on an error. It will answer nothing more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Broken;

/// A running worker. Dropping it stops it at once, even in the middle of an answer, and frees its memory.
pub struct Worker {
    thread: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// Starts the bundle of this name. `heard` is called once for each question, in order.
    pub fn start(bundle: &str, heard: impl Fn(Result<String, Broken>) + 'static) -> Result<Self, Broken> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(bundle);
        let script = FOLDER.with(|folder| Url::new_with_base("worker.js", folder)).map_err(|_| Broken)?;
        let thread = web_sys::Worker::new_with_options(&script.href(), &options).map_err(|_| Broken)?;
        let heard = Rc::new(heard);
        let listeners = ["message", "error"].map(|kind| {
            let heard = Rc::clone(&heard);
            EventListener::new(&thread, kind, move |event| {
                heard(event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string()).ok_or(Broken));
            })
        });
        Ok(Self { thread, _listeners: listeners })
    }

    /// Sends a question, which waits its turn if the worker is busy or still loading.
    pub fn ask(&self, question: &str) {
        let _ = self.thread.post_message(&question.into());
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}
