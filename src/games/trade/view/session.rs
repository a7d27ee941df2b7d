//! A client at work in a page: its timer, the page's closing, and who has the screen.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::window;
use wasm_bindgen_futures::spawn_local;
use web::platform::clock;
use yew::Callback;

use super::connection::{Connection, connect, join_friends};
use super::files::Files;
use super::friends::Service;
use super::tab_notes::{Closed, LastVisit};
use crate::link::wire::Farewell;
use crate::link::{Client, Link, LinkError, News, Signal};
use crate::rules::{Action, PlayerId, Presence, Refusal, World};

const BEAT_MS: u32 = 1000;

/// Its players are in the game until it is dropped.
pub struct Session {
    /// A world with friends has none, because the service reads its own.
    pub files: Option<Files>,
    client: Client<Connection>,
    active: RefCell<Option<String>>,
    failure: Cell<Option<LinkError>>,
    farewell: Cell<Option<Farewell>>,
    redraw: Callback<()>,
    _running: (Interval, [EventListener; 2]),
}

/// The session that a link's news is for, once there is one.
#[derive(Clone, Default)]
struct Listener(Rc<OnceCell<Weak<Session>>>);

impl Listener {
    fn passing_to<Heard: 'static>(&self, hear: fn(Rc<Session>, Heard)) -> impl Fn(Heard) + 'static {
        let listener = self.clone();
        move |heard| {
            if let Some(session) = listener.0.get().and_then(Weak::upgrade) {
                hear(session, heard);
            }
        }
    }
}

impl Session {
    /// Joins this browser's world. `redraw` is called whenever there is something new to show.
    pub async fn start(files: Files, redraw: Callback<()>) -> Result<Rc<Self>, LinkError> {
        let listener = Listener::default();
        let client = connect(&files, listener.passing_to(Self::hear)).await?;
        let session = Self::new(client, Some(files), &listener, redraw);
        session.pick_up_where_left().await;
        Ok(session)
    }

    /// Joins a world at the service.
    pub async fn with_friends(service: &Service, world: &str, redraw: Callback<()>) -> Result<Rc<Self>, Farewell> {
        let listener = Listener::default();
        let client = join_friends(service, world, listener.passing_to(Self::hear_service)).await?;
        Ok(Self::new(client, None, &listener, redraw))
    }

    fn new(client: Client<Connection>, files: Option<Files>, listener: &Listener, redraw: Callback<()>) -> Rc<Self> {
        Rc::new_cyclic(|session| {
            listener.0.get_or_init(|| session.clone());
            Self {
                files,
                client,
                active: RefCell::default(),
                failure: Cell::default(),
                farewell: Cell::default(),
                redraw,
                _running: Self::run(session),
            }
        })
    }

    pub fn world(&self) -> Rc<World> {
        self.client.world()
    }

    /// The players at this screen.
    pub fn seats(&self, world: &World) -> Vec<PlayerId> {
        world.everyone().filter(|(_, player)| player.tab() == Some(self.client.tab())).map(|(id, _)| id).collect()
    }

    /// The player who has the screen.
    pub fn active(&self, world: &World) -> Option<PlayerId> {
        let seats = self.seats(world);
        let chosen = self.active.borrow().as_ref().and_then(|name| world.named(name));
        chosen.filter(|chosen| seats.contains(chosen)).or(seats.first().copied())
    }

    pub fn pass_to(&self, name: Option<String>) {
        self.active.replace(name.clone());
        if !self.client.link().is_hosted() {
            LastVisit { tab: self.client.tab(), active: name }.save();
        }
        self.redraw.emit(());
    }

    /// Why this tab plays by itself, if it does.
    pub fn why_alone(&self) -> Option<LinkError> {
        match *self.client.link() {
            Connection::Shared(_) | Connection::Friends(..) => None,
            Connection::Alone(_, why) => Some(why),
        }
    }

    /// Why there is no connection to the service just now.
    pub fn farewell(&self) -> Option<Farewell> {
        self.farewell.get()
    }

    /// Why the last request did not reach the world.
    pub fn failure(&self) -> Option<LinkError> {
        self.failure.get()
    }

    /// Sends an action. `None` means that it did not arrive, and [`failure`](Self::failure) says why.
    pub async fn send(&self, action: Action) -> Option<Result<(), Refusal>> {
        let sent = self.client.send(action).await;
        self.failure.set(sent.as_ref().err().copied());
        self.redraw.emit(());
        sent.ok()
    }

    /// Sends actions in order, without waiting. One that fails stops the rest.
    pub fn post(self: &Rc<Self>, actions: impl IntoIterator<Item = Action> + 'static) {
        let session = Rc::clone(self);
        spawn_local(async move {
            for action in actions {
                let Some(Ok(())) = session.send(action).await else { break };
            }
        });
    }

    async fn pick_up_where_left(&self) {
        let world = self.world();
        let last_visit = LastVisit::load();
        for tab in Closed::load().0 {
            if world.players.iter().any(|player| player.presence == Presence::Online(tab)) {
                self.send(Action::Disconnect(tab)).await;
            }
        }
        // A duplicated tab has the same note, but finds nobody dropped, so it takes no one over.
        self.send(last_visit.as_ref().map_or(Action::Tick, |visit| Action::Resume(visit.tab))).await;
        self.pass_to(last_visit.and_then(|visit| visit.active));
    }

    fn run(session: &Weak<Self>) -> (Interval, [EventListener; 2]) {
        let with = |work: fn(Rc<Self>)| {
            let session = session.clone();
            move || session.upgrade().into_iter().for_each(work)
        };
        let on = |event, work| {
            let work = with(work);
            EventListener::new(&window(), event, move |_| work())
        };
        let listeners = [on("pagehide", |session| session.close()), on("pageshow", |session| session.reopen())];
        (Interval::new(BEAT_MS, with(Self::beat)), listeners)
    }

    fn hear(self: Rc<Self>, signal: Signal) {
        let is_news = matches!(signal, Signal::Changed(_));
        self.post(self.client.hear(signal));
        if is_news {
            self.redraw.emit(());
        }
    }

    fn hear_service(self: Rc<Self>, news: News) {
        match news {
            News::Joined(_, world) => {
                self.client.reset(world);
                self.farewell.take();
                self.failure.take();
            }
            News::Changed(world) => self.client.adopt(world),
            News::Ended(why) => self.farewell.set(Some(why)),
        }
        self.redraw.emit(());
    }

    fn beat(self: Rc<Self>) {
        self.post(self.client.beat(clock::milliseconds()));
        let world = self.world();
        let is_counting_down = !(world.offers.is_empty() && world.trades.is_empty());
        if is_counting_down {
            self.redraw.emit(());
        }
    }

    fn close(&self) {
        if let Connection::Friends(_, socket) = self.client.link() {
            return socket.hang_up();
        }
        Closed::note(self.client.tab(), true);
        self.client.close();
    }

    /// Comes back, after the page was put away or the service said goodbye.
    pub fn reopen(self: Rc<Self>) {
        if let Connection::Friends(_, socket) = self.client.link() {
            return socket.dial();
        }
        Closed::note(self.client.tab(), false);
        self.client.reopen();
        self.post([Action::Resume(self.client.tab())]);
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.close();
    }
}
