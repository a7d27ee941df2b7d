//! A device: the page's own link and client, over a native socket. It hears only while it is asked to.

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};
use trade::link::wire::Farewell;
use trade::link::{Client, LinkError, News, Remote};
use trade::pictures;
use trade::rules::{Action, Player, Refusal, World};

use crate::harness::Service;

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub async fn open_socket(service: &Service) -> tungstenite::Result<Socket> {
    let address = format!("{}/api/v1/trade/socket", service.api.origin.replace("http", "ws"));
    Ok(connect_async_with_config(address, None, true).await?.0)
}

pub struct Phone {
    pub name: &'static str,
    pub client: Client<Remote>,
    pub wire: Wire,
}

pub struct Wire {
    pub socket: Socket,
    remote: Remote,
    outbox: Receiver<String>,
}

impl Wire {
    async fn flush(&mut self) {
        while let Ok(message) = self.outbox.try_recv() {
            let _ = self.socket.send(Message::text(message)).await;
        }
    }

    async fn next_news(&mut self) -> News {
        loop {
            self.flush().await;
            let frame = tokio::time::timeout(Duration::from_secs(60), self.socket.next()).await.expect("silence");
            let news = match frame {
                Some(Ok(Message::Text(message))) => self.remote.received(&message, 0),
                _ => Some(News::Ended(Farewell::Interrupted)),
            };
            if let Some(news) = news {
                return news;
            }
        }
    }

    /// Takes in one piece of news.
    async fn hear(&mut self, client: &Client<Remote>) -> Result<(), Farewell> {
        match self.next_news().await {
            News::Joined(_, world) | News::Changed(world) => client.adopt(world),
            News::Ended(why) => {
                self.remote.closed();
                return Err(why);
            }
        }
        Ok(())
    }

    async fn until_ended(&mut self, client: &Client<Remote>) -> Farewell {
        loop {
            if let Err(why) = self.hear(client).await {
                return why;
            }
        }
    }
}

impl Phone {
    /// Connects with the key that goes with a name.
    pub async fn connect(service: &Service, world: &str, name: &'static str) -> Result<Self, Farewell> {
        let remote = Remote::new(world, &format!("the secret key of {name}"));
        let (sender, outbox) = channel();
        remote.opened(move |message| drop(sender.send(message)));
        let mut wire = Wire { socket: open_socket(service).await.unwrap(), remote: remote.clone(), outbox };
        match wire.next_news().await {
            News::Joined(tab, world) => Ok(Self { name, client: Client::joined(remote, tab, world), wire }),
            News::Ended(why) => Err(why),
            News::Changed(_) => panic!("news came before the welcome"),
        }
    }

    /// Connects, and plays under its name.
    pub async fn join(service: &Service, world: &str, name: &'static str) -> Self {
        let mut phone = Self::connect(service, world, name).await.unwrap();
        let _already_playing = phone.send(Action::Join { name: name.into(), image: pictures::address("Fox") }).await;
        assert_eq!(phone.player().tab(), Some(phone.client.tab()));
        phone
    }

    pub fn player(&self) -> Player {
        let world = self.client.world();
        world[world.named(self.name).unwrap()].clone()
    }

    pub async fn send(&mut self, action: Action) -> Result<Result<(), Refusal>, LinkError> {
        tokio::select! {
            biased;
            outcome = self.client.send(action) => outcome,
            _ = self.wire.until_ended(&self.client) => Err(LinkError::Unanswered),
        }
    }

    pub fn line(&self, text: &str) -> Action {
        Action::Line { player: self.name.into(), text: text.into(), seen: self.client.world().revision }
    }

    /// Sends a line, which must not be refused.
    pub async fn play(&mut self, text: &str) {
        assert_eq!(self.send(self.line(text)).await, Ok(Ok(())), "{text}");
    }

    /// Sends a line, and is gone before its answer.
    pub async fn drop_while_sending(mut self, text: &str) {
        let _ = futures_util::FutureExt::now_or_never(self.client.send(self.line(text)));
        self.wire.flush().await;
    }

    /// Listens until the world on its screen is as wanted.
    pub async fn sees(&mut self, is_wanted: impl Fn(&World) -> bool) {
        while !is_wanted(&self.client.world()) {
            self.wire.hear(&self.client).await.unwrap();
        }
    }

    /// Listens until the service lets go.
    pub async fn farewell(&mut self) -> Farewell {
        self.wire.until_ended(&self.client).await
    }
}
