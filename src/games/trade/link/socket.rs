//! Keeps a [`Remote`] supplied with a browser's WebSocket, and opens another whenever one is lost.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::{Interval, Timeout};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web::platform::{clock, random};
use web_sys::{Event, MessageEvent, WebSocket};

use super::wire::Farewell;
use super::{News, Remote};
use crate::rules::Millis;

/// The service calls the roll every 3 seconds. A socket can be dead for minutes before the browser says so.
const LONGEST_SILENCE: Millis = 10_000;
const FIRST_PAUSE_MS: u32 = 250;
const LONGEST_PAUSE_MS: u32 = 4000;

/// It is connected, or trying to be, until it is dropped or the service says that trying is no use.
pub struct Socket {
    address: String,
    remote: Remote,
    on_news: Box<dyn Fn(News)>,
    state: RefCell<State>,
    /// By the clock, which runs on while a phone sleeps and its timers do not.
    last_heard: Cell<Millis>,
    pause_ms: Cell<u32>,
}

enum State {
    Live { _socket: Live },
    Pausing { _until: Timeout },
    Hidden { _until_shown: EventListener },
    Ended,
}

struct Live {
    socket: WebSocket,
    _listeners: [EventListener; 3],
    _watchdog: Interval,
}

impl Socket {
    /// A lost socket is reported as [`Farewell::Interrupted`].
    pub fn open(address: String, remote: Remote, on_news: impl Fn(News) + 'static) -> Rc<Self> {
        let socket = Rc::new(Self {
            address,
            remote,
            on_news: Box::new(on_news),
            state: RefCell::new(State::Ended),
            last_heard: Cell::new(0),
            pause_ms: Cell::new(FIRST_PAUSE_MS),
        });
        socket.dial();
        socket
    }

    /// Connects now, in place of any socket that it has.
    pub fn dial(self: &Rc<Self>) {
        self.hang_up();
        let Ok(socket) = WebSocket::new(&self.address) else { return self.end(Farewell::Interrupted) };
        let on = |event, work: fn(&Rc<Self>, &Event)| {
            let this = Rc::downgrade(self);
            EventListener::new(&socket, event, move |event| with(&this, |this| work(this, event)))
        };
        let _listeners = [
            on("open", Self::opened),
            on("message", Self::received),
            on("close", |this, _| this.end(Farewell::Interrupted)),
        ];
        let this = Rc::downgrade(self);
        let _watchdog = Interval::new(1000, move || with(&this, Self::check_silence));
        self.last_heard.set(clock::milliseconds());
        self.state.replace(State::Live { _socket: Live { socket, _listeners, _watchdog } });
    }

    /// Closes the socket, and opens no other.
    pub fn hang_up(&self) {
        self.state.replace(State::Ended);
        self.remote.closed();
    }

    fn opened(self: &Rc<Self>, event: &Event) {
        if let Some(socket) = event.target().map(JsCast::unchecked_into::<WebSocket>) {
            self.remote.opened(move |message| drop(socket.send_with_str(&message)));
        }
    }

    fn received(self: &Rc<Self>, event: &Event) {
        self.last_heard.set(clock::milliseconds());
        let message = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        match self.remote.received(&message, clock::milliseconds()) {
            Some(News::Ended(why)) => self.end(why),
            Some(news) => {
                self.pause_ms.set(FIRST_PAUSE_MS);
                (self.on_news)(news);
            }
            None => {}
        }
    }

    fn check_silence(self: &Rc<Self>) {
        if clock::milliseconds().saturating_sub(self.last_heard.get()) > LONGEST_SILENCE {
            self.end(Farewell::Interrupted);
        }
    }

    /// A hidden tab waits. It would take the players from a tab that the child has opened since.
    fn dial_when_shown(self: &Rc<Self>) {
        if !document().hidden() {
            return self.dial();
        }
        let this = Rc::downgrade(self);
        let _until_shown =
            EventListener::new(&document(), "visibilitychange", move |_| with(&this, Self::dial_when_shown));
        self.state.replace(State::Hidden { _until_shown });
    }

    fn end(self: &Rc<Self>, why: Farewell) {
        self.hang_up();
        if why == Farewell::Interrupted {
            let pause = self.pause_ms.replace(LONGEST_PAUSE_MS.min(self.pause_ms.get() * 2));
            // After a restart, the devices should not all come back in one instant.
            let spread = random::seed() as u32 % pause;
            let this = Rc::downgrade(self);
            let _until = Timeout::new(pause / 2 + spread, move || with(&this, Self::dial_when_shown));
            self.state.replace(State::Pausing { _until });
        }
        (self.on_news)(News::Ended(why));
    }
}

fn with(socket: &Weak<Socket>, work: impl FnOnce(&Rc<Socket>)) {
    if let Some(socket) = socket.upgrade() {
        work(&socket);
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}
