//! Randomness, for identities and for seeding the games.

use gloo::utils::window;

use super::location::Location;

/// Bytes from the browser's secure source, which is there on plain `http` too.
pub fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    if window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)).is_err() {
        bytes.fill_with(|| (js_sys::Math::random() * 256.0) as u8);
    }
    bytes
}

/// A seed for a game's random source.
pub fn seed() -> u64 {
    u64::from_le_bytes(bytes())
}

/// The `?seed=` of the address, which makes a game the same every time, or else a new seed.
pub fn seed_from_address() -> u64 {
    Location::current().get("seed").and_then(|seed| seed.parse().ok()).unwrap_or_else(seed)
}
