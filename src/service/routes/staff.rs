//! The owner's list of staff.

use api::wire::{Credentials, Member, NewPassphrase};
use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use base::t;
use base::text::quoted;
use booking::host::{StaffName, passphrase_problem};
use booking::store::StoreError;
use wording::prelude::*;

use super::description::*;
use super::error::{Answer, Body};
use super::{ApiError, Shared};
use crate::{Service, passphrase};

type MemberId = Result<Path<i64>, PathRejection>;

/// The staff
#[utoipa::path(
    get, path = "/staff", operation_id = "listStaff", security(("session" = [])),
    responses((status = 200, description = "By name", body = Vec<Member>), SignedOut, OwnerOnly, Unavailable)
)]
pub async fn list(State(service): Shared) -> Answer<Vec<Member>> {
    Ok(Json(service.store.staff().await?))
}

/// Add a member of staff, with a name of up to 40 characters and a passphrase of 12 to 200
#[utoipa::path(
    post, path = "/staff", operation_id = "addStaff", request_body = Credentials, security(("session" = [])),
    responses(
        (status = 201, description = "They can sign in", body = Member),
        BadRequest, SignedOut, OwnerOnly, NameTaken, TooLarge, NotJson, AgainstTheRules, Unavailable
    )
)]
pub async fn add(State(service): Shared, body: Body<Credentials>) -> Result<(StatusCode, Json<Member>), ApiError> {
    let Json(Credentials { name, passphrase, .. }) = body?;
    let name = StaffName::parse(&name).map_err(|problem| StoreError::Declined(problem.in_words()))?;
    let name = name.as_str();
    let hash = hash_if_fit(&service, passphrase).await?;
    let member = service.store.add_member(name, &hash).await?.ok_or_else(|| {
        let message = t!("Someone already signs in as {name}. Add an initial to tell them apart.", name = quoted(name));
        ApiError::new(StatusCode::CONFLICT, "name-taken", message)
    })?;
    Ok((StatusCode::CREATED, Json(member)))
}

/// Give a member of staff another passphrase, which ends their sign-ins
#[utoipa::path(
    put, path = "/staff/{id}", operation_id = "setPassphrase", params(("id" = i64, Path)), request_body = NewPassphrase,
    security(("session" = [])),
    responses(
        (status = 204, description = "Changed"),
        BadRequest, SignedOut, OwnerOnly, NoSuchMember, TooLarge, NotJson, AgainstTheRules, Unavailable
    )
)]
pub async fn set_passphrase(
    State(service): Shared,
    id: MemberId,
    body: Body<NewPassphrase>,
) -> Result<StatusCode, ApiError> {
    let Path(id) = id?;
    let hash = hash_if_fit(&service, body?.0.passphrase).await?;
    if !service.store.set_passphrase_hash(id, &hash).await? {
        return Err(ApiError::not_found(t!("They are no longer on the staff.")));
    }
    Ok(StatusCode::NO_CONTENT)
}

/// Remove a member of staff, which ends their sign-ins. Histories keep their name
#[utoipa::path(
    delete, path = "/staff/{id}", operation_id = "removeStaff", params(("id" = i64, Path)), security(("session" = [])),
    responses((status = 204, description = "They are not on the staff"), BadRequest, SignedOut, OwnerOnly, Unavailable)
)]
pub async fn remove(State(service): Shared, id: MemberId) -> Result<StatusCode, ApiError> {
    service.store.remove_member(id?.0).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn hash_if_fit(service: &Service, passphrase: String) -> Result<String, StoreError> {
    let passphrase = passphrase.trim().to_owned();
    if let Some(problem) = passphrase_problem(&passphrase) {
        return Err(StoreError::Declined(problem.in_words()));
    }
    if service.secret.are_equal(&passphrase, &service.passphrase) {
        return Err(StoreError::Declined(
            t!("That is the owner's passphrase. Please give them one of their own.").into(),
        ));
    }
    passphrase::hash(passphrase).await
}
