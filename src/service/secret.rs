//! Keyed hashes, under a key that is made at the first start and kept in the database.

use base::text::hex;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::Fatal;
use crate::store::PostgresStore;

pub struct Secret(Hmac<Sha256>);

impl Secret {
    pub async fn load(store: &PostgresStore) -> Result<Self, Fatal> {
        let key = store.secret_key(&random::<32>()?).await?;
        Ok(Self(Hmac::new_from_slice(&key).map_err(|error| error.to_string())?))
    }

    /// 128 bits in hexadecimal. The first part names the purpose, so that no two uses can meet.
    pub fn hash(&self, parts: &[&str]) -> String {
        let digest = self.mac(parts).finalize().into_bytes();
        hex(&digest[..16])
    }

    /// 64 bits of the same, as a number.
    pub fn number(&self, parts: &[&str]) -> u64 {
        let digest = self.mac(parts).finalize().into_bytes();
        u64::from_le_bytes(std::array::from_fn(|index| digest[index]))
    }

    /// What only the reader of a request's mail can know.
    pub fn proof_for(&self, request: &booking::Booking) -> String {
        self.hash(&["proof", &request.id.0, &request.contact.email.to_lowercase()])
    }

    /// The owner's passphrase, where none is set: 80 bits, in groups of four.
    pub fn passphrase(&self) -> String {
        let digits = self.hash(&["passphrase"]);
        (0..5).map(|group| &digits[group * 4..][..4]).collect::<Vec<_>>().join("-")
    }

    /// Compares in a time that says nothing about either.
    pub fn are_equal(&self, one: &str, other: &str) -> bool {
        self.mac(&[one]).verify(&self.mac(&[other]).finalize().into_bytes()).is_ok()
    }

    fn mac(&self, parts: &[&str]) -> Hmac<Sha256> {
        let mut mac = self.0.clone();
        for part in parts {
            mac.update(&(part.len() as u64).to_le_bytes());
            mac.update(part.as_bytes());
        }
        mac
    }
}

/// Bytes that no one can guess.
pub fn random<const N: usize>() -> Result<[u8; N], String> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| error.to_string())?;
    Ok(bytes)
}

/// 128 such bits, in hexadecimal.
pub fn random_token() -> Result<String, String> {
    Ok(hex(&random::<16>()?))
}
