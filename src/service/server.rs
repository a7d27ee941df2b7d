//! Accepts connections, and lets none of them stay for ever: not a silent one, nor one that does not read.

use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio_io_timeout::TimeoutWriter;
use tower_layer::Layer;

/// How long the requests in hand are given to finish.
const DRAINING: Duration = Duration::from_secs(5);

/// Serves until `stop`. A connection is closed when it takes longer than `idle` to send a request's head, or to take
/// any more of an answer.
pub async fn serve(mut listener: TcpListener, app: Router, idle: Duration, stop: impl Future<Output = ()>) {
    let mut stop = pin!(stop);
    let stopping = watch::Sender::new(());
    let mut connections = JoinSet::new();
    loop {
        tokio::select! {
            (stream, peer) = Listener::accept(&mut listener) => {
                connections.spawn(serve_connection(stream, peer, app.clone(), idle, stopping.subscribe()));
            }
            Some(_) = connections.join_next() => {}
            () = &mut stop => break,
        }
    }
    drop(listener);
    stopping.send_replace(());
    let _ = tokio::time::timeout(DRAINING, connections.join_all()).await;
}

async fn serve_connection(
    stream: TcpStream,
    peer: SocketAddr,
    app: Router,
    idle: Duration,
    mut stopping: watch::Receiver<()>,
) {
    // A game's news follows its last message closely, and would wait for that to be acknowledged.
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(idle));
    let app = TowerToHyperService::new(Extension(ConnectInfo(peer)).layer(app));
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(idle);
    let mut connection = pin!(builder.serve_connection(TokioIo::new(Box::pin(stream)), app).with_upgrades());
    // Its errors are the client's: a time-out, a reset, or something that is not HTTP.
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}
