//! The count of this copy's sockets, in all and for each client.

use std::sync::{Arc, Mutex, PoisonError, Weak};

pub struct SocketLimit {
    most: usize,
    most_per_client: usize,
    /// The client of each permit that has been given out.
    permits: Mutex<Vec<Weak<str>>>,
}

/// Leave to hold one socket, until this is dropped.
pub struct Permit {
    _client: Arc<str>,
}

impl SocketLimit {
    pub fn new(most: usize, most_per_client: usize) -> Self {
        Self { most, most_per_client, permits: Mutex::default() }
    }

    /// A permit, unless this copy or this client has all the sockets that it may.
    pub fn admit(&self, client: &str) -> Option<Permit> {
        let mut permits = self.permits.lock().unwrap_or_else(PoisonError::into_inner);
        permits.retain(|permit| permit.strong_count() > 0);
        let own = permits.iter().filter_map(Weak::upgrade).filter(|holder| **holder == *client).count();
        if permits.len() >= self.most || own >= self.most_per_client {
            return None;
        }
        let client = Arc::from(client);
        permits.push(Arc::downgrade(&client));
        Some(Permit { _client: client })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_client_cannot_take_every_place_and_a_dropped_pass_frees_one() {
        let socket_limit = SocketLimit::new(3, 2);
        let permits = ["home", "home", "home", "school", "park"].map(|client| socket_limit.admit(client));
        assert_eq!(permits.each_ref().map(Option::is_some), [true, true, false, true, false]);
        drop(permits);
        assert!(socket_limit.admit("home").is_some());
    }
}
