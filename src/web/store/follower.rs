//! Keeps a page up to date with a book: on word from any tab and, for the shared book, by polling.

use std::cell::Cell;
use std::rc::Rc;

use futures_util::future::LocalBoxFuture;
use gloo::timers::callback::Interval;
use gloo::utils::document;

use crate::platform::channel::Channel;

const CHANNEL: &str = "hoa-hari/book";
/// How often a visible page asks the shared book for news.
const POLL_MS: u32 = 3000;

/// It follows until it is dropped. An answer that arrives after that is not shown.
pub struct Follower {
    is_wanted: Rc<Cell<bool>>,
    _triggers: (Channel, Option<Interval>),
}

/// One poll at a time, so that answers come in order and a slow book is not asked again and again.
struct Poller {
    poll: Box<dyn Fn() -> LocalBoxFuture<'static, ()>>,
    is_polling: Cell<bool>,
    is_due: Cell<bool>,
}

impl Follower {
    pub(super) fn start<T, Arrival>(
        polls: bool,
        load: impl Fn() -> Arrival + 'static,
        show: impl Fn(T) + 'static,
    ) -> Self
    where
        Arrival: Future<Output = T> + 'static,
    {
        let is_wanted = Rc::new(Cell::new(true));
        let show = Rc::new(show);
        let still_wanted = Rc::clone(&is_wanted);
        let poll = move || -> LocalBoxFuture<'static, ()> {
            let arrival = still_wanted.get().then(&load);
            let show = Rc::clone(&show);
            let still_wanted = Rc::clone(&still_wanted);
            Box::pin(async move {
                let Some(arrival) = arrival else { return };
                let value = arrival.await;
                if still_wanted.get() {
                    show(value);
                }
            })
        };
        Self { is_wanted, _triggers: triggers(polls, Box::new(poll)) }
    }

    /// Tells every follower in this browser to look again.
    pub fn tell_all() {
        Channel::send_once(CHANNEL, "changed");
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        self.is_wanted.set(false);
    }
}

fn triggers(polls: bool, poll: Box<dyn Fn() -> LocalBoxFuture<'static, ()>>) -> (Channel, Option<Interval>) {
    let poller = Rc::new(Poller { poll, is_polling: Cell::new(false), is_due: Cell::new(false) });
    poller.wake();
    let on_word = Rc::clone(&poller);
    let on_tick = move || {
        if !document().hidden() {
            poller.wake();
        }
    };
    (Channel::listen(CHANNEL, move |_| on_word.wake()), polls.then(|| Interval::new(POLL_MS, on_tick)))
}

impl Poller {
    fn wake(self: &Rc<Self>) {
        self.is_due.set(true);
        if !self.is_polling.replace(true) {
            let poller = Rc::clone(self);
            wasm_bindgen_futures::spawn_local(async move {
                while poller.is_due.take() {
                    (poller.poll)().await;
                }
                poller.is_polling.set(false);
            });
        }
    }
}
