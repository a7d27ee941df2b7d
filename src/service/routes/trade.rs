//! Trading Post's routes. They are not there while the owner has the games turned off.

use axum::Json;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use trade::link::wire::{MESSAGE_LIMIT, NewWorld};

use super::description::{BadRequest, GamesBusy, GamesOff, TooManyWorlds};
use super::rate::ClientAddress;
use super::{ApiError, Shared};
use crate::Service;
use crate::worlds::NotMade;

/// Make a private world of Trading Post
///
/// Its link is `#/trade?world=ID`. It is erased a day after it was last used.
#[utoipa::path(post, path = "/trade/worlds",
    responses((status = 201, description = "Made", body = NewWorld), GamesOff, TooManyWorlds, GamesBusy))]
pub async fn make_world(
    State(service): Shared,
    client: ClientAddress,
) -> Result<(StatusCode, Json<NewWorld>), ApiError> {
    require_games(&service)?;
    match crate::worlds::make_world(&service, &client.address_hash(&service).unwrap_or_default()).await {
        Ok(world) => Ok((StatusCode::CREATED, Json(world))),
        Err(NotMade::TooMany) => {
            let message = "There are too many worlds just now. Join a friend's, or play on this screen.";
            Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, "too-many-worlds", message))
        }
        Err(NotMade::Failed(error)) => {
            tracing::error!(%error, "a game's world could not be made");
            Err(unavailable())
        }
    }
}

/// Play Trading Post over a WebSocket
///
/// The first message names the world. docs/games/trade.md lists the messages.
#[utoipa::path(get, path = "/trade/socket",
    responses((status = 101, description = "The socket is open"), BadRequest, GamesOff, GamesBusy))]
pub async fn play(
    State(service): Shared,
    client: ClientAddress,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    require_games(&service)?;
    let upgrade = upgrade.map_err(|why| ApiError::bad_request(why.body_text()))?;
    let permit = service.games.admit(&client.address_hash(&service).unwrap_or_default()).ok_or_else(unavailable)?;
    let upgrade = upgrade.max_message_size(MESSAGE_LIMIT).max_frame_size(MESSAGE_LIMIT).read_buffer_size(MESSAGE_LIMIT);
    Ok(upgrade.on_upgrade(async move |socket| {
        crate::worlds::serve(service, socket).await;
        drop(permit);
    }))
}

fn require_games(service: &Service) -> Result<(), ApiError> {
    let turned_off = || ApiError::not_found("The games are turned off.");
    service.has_games().then_some(()).ok_or_else(turned_off)
}

fn unavailable() -> ApiError {
    ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", "Playing with friends is not possible just now.")
}
