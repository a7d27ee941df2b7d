//! The staff's passphrases, which are kept only as Argon2id hashes.

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use booking::store::StoreError;
use tokio::sync::Semaphore;

/// Each hash takes 19 MiB and a core, so a crowd of sign-ins waits in line and bookings go on.
static TURNS: Semaphore = Semaphore::const_new(2);

/// A salted hash, as a PHC string.
pub async fn hash(passphrase: String) -> Result<String, StoreError> {
    let hashed = in_turn(move || Argon2::default().hash_password(passphrase.as_bytes())).await?;
    Ok(hashed.map_err(failed)?.to_string())
}

/// Whether a passphrase is the one behind a hash. With no hash, it takes as long to say no.
pub async fn verify(passphrase: String, stored: Option<String>) -> Result<bool, StoreError> {
    match stored {
        Some(stored) => {
            in_turn(move || Argon2::default().verify_password(passphrase.as_bytes(), stored.as_str()).is_ok()).await
        }
        None => hash(passphrase).await.map(|_| false),
    }
}

async fn in_turn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, StoreError> {
    let turn = TURNS.acquire().await.map_err(failed)?;
    // The turn goes with the work, which runs on even if its caller hangs up.
    let working = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        work()
    });
    working.await.map_err(failed)
}

fn failed(error: impl std::fmt::Display) -> StoreError {
    tracing::error!(%error, "a passphrase could not be hashed");
    StoreError::Unavailable("The passphrase could not be checked just now. Please try again.".into())
}
