//! The bundle that every visitor loads: the frame, the front page and booking.

fn main() {
    #[cfg(target_arch = "wasm32")]
    hoa_hari::site::start();
}
