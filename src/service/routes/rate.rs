//! Who is calling, and whether they have called too often.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use base::t;

use super::ApiError;
use crate::Service;

/// The caller's address. One IPv6 network of 64 bits is one client, since a home has all of it.
pub struct ClientAddress(Option<IpAddr>);

impl FromRequestParts<Arc<Service>> for ClientAddress {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, service: &Arc<Service>) -> Result<Self, Infallible> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>().map(|ConnectInfo(peer)| peer.ip());
        // Each proxy adds its own caller on the right. Whatever stands further left, the client wrote.
        let mut hops = forwarded_hops(&parts.headers);
        let forwarded = service.settings.proxies_before(peer).checked_sub(1).and_then(|skipped| hops.nth(skipped));
        Ok(Self(forwarded.and_then(parse_hop).or(peer).map(|address| match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            older => older,
        })))
    }
}

/// The addresses in `X-Forwarded-For`, from the right.
pub fn forwarded_hops(headers: &HeaderMap) -> impl Iterator<Item = &[u8]> {
    headers.get_all("x-forwarded-for").into_iter().rev().flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b','))
}

/// Some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| hop.parse().ok().map(|with_port: SocketAddr| with_port.ip()))
}

impl ClientAddress {
    /// What stands for the address where the bookings from it are counted.
    pub fn address_hash(&self, service: &Service) -> Option<String> {
        self.0.map(|address| service.secret.hash(&["origin", &address.to_string()]))
    }

    /// Counts one try at an activity, and refuses it past the limit.
    pub async fn rate_limit(&self, service: &Service, activity: &str, per_minute: u32) -> Result<(), ApiError> {
        let refusal = count(service, &[activity, &format!("{:?}", self.0)], per_minute).await?;
        let message = t!("There have been too many tries from here. Please wait a minute.");
        refusal.map_or(Ok(()), |wait| Err(ApiError::too_many_requests(message, wait)))
    }
}

/// Counts one try at an activity by any client, and refuses it past the limit for all of them together.
pub async fn rate_limit_everyone(service: &Service, activity: &str, per_minute: u32) -> Result<(), ApiError> {
    let refusal = count(service, &[activity, "everyone"], per_minute).await?;
    let message = t!("There have been too many tries from many places. Please wait a minute.");
    refusal.map_or(Ok(()), |wait| Err(ApiError::too_many_requests(message, wait)))
}

/// Counts one try by a device, and refuses it past the limit.
pub async fn rate_limit_device(service: &Service, device: &str, per_minute: u32) -> Result<(), ApiError> {
    let refusal = count(service, &["device", device], per_minute).await?;
    let message = t!("There have been too many tries from this device. Please wait a minute.");
    refusal.map_or(Ok(()), |wait| Err(ApiError::too_many_requests(message, wait)))
}

/// The seconds to wait, if this try is past the limit.
async fn count(service: &Service, key: &[&str; 2], per_minute: u32) -> sqlx::Result<Option<i32>> {
    let key = service.secret.hash(&["rate", key[0], key[1]]);
    let (requests, wait) = service.store.count_request(&key).await?;
    Ok((requests.unsigned_abs() > per_minute).then_some(wait))
}
