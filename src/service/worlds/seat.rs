//! One device's visit to a world, from its hello to its goodbye. Nothing that passes here is logged.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::WebSocket;
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};
use trade::link::wire::{Farewell, ToDevice, ToService};
use trade::link::{Hosted, Visit};
use trade::rules::{TabId, World};

use super::device::Device;
use super::making::id_hash;
use super::now;
use super::table::Table;
use crate::Service;

const BEAT: Duration = Duration::from_secs(1);
/// The page answers this itself. A browser would answer a ping even for a page that is frozen.
const ROLL_CALL: Duration = Duration::from_secs(3);
/// How long a device may be silent, and how long it or the database may take over any one step.
const TIMEOUT: Duration = Duration::from_secs(10);
const SHORTEST_KEY: usize = 16;

/// A device at a table.
struct Seat<'a> {
    device: &'a mut Device,
    table: Arc<Table>,
    visit: Visit,
    /// The revision of the last world that it was sent.
    shown: u64,
}

pub async fn serve(service: Arc<Service>, socket: WebSocket) {
    let mut is_stopping = service.games.is_stopping.subscribe();
    let mut device = Device::new(socket);
    let why = match patiently(Seat::take(&service, &mut device)).await {
        Ok(mut seat) => {
            let why = tokio::select! {
                Err(why) = seat.play(&service) => why,
                _ = is_stopping.wait_for(|&is_stopping| is_stopping) => Farewell::Interrupted,
            };
            // Should this fail, the visit's lease runs out.
            let _ = patiently(seat.leave()).await;
            why
        }
        Err(why) => why,
    };
    let _ = patiently(device.close(why)).await;
}

async fn patiently<T>(step: impl Future<Output = Result<T, Farewell>>) -> Result<T, Farewell> {
    timeout(TIMEOUT, step).await.unwrap_or(Err(Farewell::Interrupted))
}

impl<'a> Seat<'a> {
    async fn take(service: &Service, device: &'a mut Device) -> Result<Self, Farewell> {
        let (world, key) = match device.receive().await? {
            Some(ToService::Hello { world, key }) if key.len() >= SHORTEST_KEY => (world, key),
            _ => return Err(Farewell::Misunderstood),
        };
        let number = getrandom::u64().map_err(|_| Farewell::Interrupted)?;
        let visit = Visit { tab: TabId(service.secret.number(&["device", &world, &key])), number };
        let table = service.games.table(id_hash(service, &world)).await?;
        table.change(|hosted| hosted.arrive(visit, now())).await?;
        Ok(Self { device, table, visit, shown: 0 })
    }

    async fn play(&mut self, service: &Service) -> Result<Infallible, Farewell> {
        let mut changes = self.table.watch();
        let tab = self.visit.tab;
        patiently(self.show(|world| ToDevice::Welcome { tab, world })).await?;
        let [mut beat, mut roll_call] = [BEAT, ROLL_CALL].map(|period| {
            let mut timer = interval(period);
            timer.set_missed_tick_behavior(MissedTickBehavior::Delay);
            timer
        });
        let mut heard = Instant::now();
        loop {
            tokio::select! {
                message = self.device.receive() => {
                    self.device.wait_for_turn().await;
                    patiently(self.answer(message?)).await?;
                    heard = Instant::now();
                }
                _ = changes.changed() => patiently(self.pass_on_news()).await?,
                _ = beat.tick() => patiently(self.keep_up(service)).await?,
                _ = roll_call.tick() => {
                    if heard.elapsed() > TIMEOUT {
                        return Err(Farewell::Interrupted);
                    }
                    patiently(self.device.send(ToDevice::RollCall)).await?;
                }
            }
        }
    }

    async fn answer(&mut self, message: Option<ToService>) -> Result<(), Farewell> {
        match message {
            Some(ToService::Act(action)) => {
                let visit = self.visit;
                let outcome = self.table.change(|hosted| hosted.act(visit, &action, now())).await?;
                let refusal = outcome.err().map(|refusal| refusal.to_string());
                self.show(|world| ToDevice::Done { world, refusal }).await
            }
            Some(ToService::Hello { .. }) => Err(Farewell::Misunderstood),
            Some(ToService::Here) | None => Ok(()),
        }
    }

    async fn pass_on_news(&mut self) -> Result<(), Farewell> {
        let latest = self.table.latest();
        latest.hosted.check(self.visit)?;
        if latest.hosted.world().revision == self.shown { Ok(()) } else { self.show(ToDevice::Changed).await }
    }

    async fn keep_up(&mut self, service: &Service) -> Result<(), Farewell> {
        if !service.has_games() {
            return Err(Farewell::TurnedOff);
        }
        let visit = self.visit;
        if self.table.latest().hosted.needs_upkeep(visit, now()) {
            self.table.change(|hosted| hosted.keep_up(visit, now())).await?;
        }
        Ok(())
    }

    async fn show(&mut self, message: impl FnOnce(Box<World>) -> ToDevice) -> Result<(), Farewell> {
        let world = self.table.latest().hosted.seen_from(self.visit.tab);
        self.shown = world.revision;
        self.device.send(message(world)).await
    }

    async fn leave(self) -> Result<(), Farewell> {
        let visit = self.visit;
        let depart = |hosted: &mut Hosted| {
            hosted.depart(visit, now());
            Ok(())
        };
        self.table.change(depart).await
    }
}
