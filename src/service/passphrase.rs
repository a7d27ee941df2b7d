//! The staff's passphrases, which are kept only as Argon2id hashes.

use argon2::password_hash::phc::{Output, Salt};
use argon2::{Algorithm, Argon2, Block, Params, PasswordHash, Version};
use base::t;
use booking::store::StoreError;
use tokio::sync::Mutex;

/// The 19 MiB that a hash works in. A crowd of sign-ins waits in line for it, and bookings go on. It is kept, because
/// glibc seldom reuses so large an aligned block once it is freed, and the process would grow with each hash.
static MEMORY: Mutex<Vec<Block>> = Mutex::const_new(Vec::new());

/// A salted hash, as a PHC string.
pub async fn hash(passphrase: String) -> Result<String, StoreError> {
    let (salt, params) = (Salt::generate(), Params::default());
    let hashed = PasswordHash {
        algorithm: Algorithm::default().ident(),
        version: Some(Version::default().into()),
        params: (&params).try_into().map_err(failed)?,
        salt: Some(salt),
        hash: Some(work_out(passphrase, salt, params).await?),
    };
    Ok(hashed.to_string())
}

/// Whether a passphrase is the one behind a hash. With no hash, it takes as long to say no.
pub async fn verify(passphrase: String, stored: Option<String>) -> Result<bool, StoreError> {
    match stored.and_then(|stored| PasswordHash::new(&stored).ok()) {
        Some(ref stored @ PasswordHash { salt: Some(salt), hash: Some(hash), .. }) => {
            // Outputs are compared in constant time.
            Ok(work_out(passphrase, salt, stored.try_into().map_err(failed)?).await? == hash)
        }
        _ => hash(passphrase).await.map(|_| false),
    }
}

async fn work_out(passphrase: String, salt: Salt, params: Params) -> Result<Output, StoreError> {
    // The lock goes with the work, which runs on even if its caller hangs up.
    let mut memory = MEMORY.lock().await;
    let working = tokio::task::spawn_blocking(move || {
        memory.resize(params.block_count(), Block::new());
        let mut output = [0; Params::DEFAULT_OUTPUT_LEN];
        Argon2::from(params)
            .hash_password_into_with_memory(passphrase.as_bytes(), &salt, &mut output, memory.as_mut_slice())
            .map(|()| output)
    });
    Output::new(&working.await.map_err(failed)?.map_err(failed)?).map_err(failed)
}

fn failed(error: impl std::fmt::Display) -> StoreError {
    tracing::error!(%error, "a passphrase could not be hashed");
    StoreError::Unavailable(t!("The passphrase could not be checked just now. Please try again.").into())
}

#[cfg(test)]
mod tests {
    use argon2::password_hash::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[tokio::test]
    async fn hashes_are_those_of_the_library() {
        let ours = hash("correct horse".into()).await.unwrap();
        assert!(Argon2::default().verify_password(b"correct horse", ours.as_str()).is_ok());
        let theirs = Argon2::default().hash_password(b"correct horse").unwrap().to_string();
        assert_eq!(verify("correct horse".into(), Some(theirs.clone())).await, Ok(true));
        assert_eq!(verify("wrong horse".into(), Some(theirs)).await, Ok(false));
        assert_eq!(verify("correct horse".into(), Some("damaged".into())).await, Ok(false));
    }
}
