//! Spaceship: fly under the pōhutukawa, and burst the bubbles before they bump you.

pub mod rules;
#[cfg(target_arch = "wasm32")]
pub mod view;
