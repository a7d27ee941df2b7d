//! The `Stripe-Signature` header: `t=1492774577,v1=5257a8…`.

/// A header that has been read, and not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    /// When it was signed, in Unix seconds.
    pub timestamp: i64,
    /// One HMAC-SHA256 for each of the endpoint's secrets. While a secret is being replaced, there are two.
    pub digests: Vec<[u8; 32]>,
}

/// Why an event is not believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message describes it")]
pub enum BadSignature {
    #[error("The Stripe-Signature header should be like t=1492774577,v1= and 64 hexadecimal digits.")]
    Malformed,
    #[error("No signature matches the body. Check that STRIPE_WEBHOOK_SECRET is this endpoint's signing secret.")]
    Mismatch,
    #[error("The signature's time is more than five minutes from the service's clock.")]
    Stale,
}

impl Signature {
    /// Reads a header. Schemes other than `v1` are passed over, so that no weaker one can stand in for it.
    pub fn read(header: &str) -> Result<Self, BadSignature> {
        let pairs = header.split(',').filter_map(|pair| pair.trim().split_once('='));
        let values = |wanted| pairs.clone().filter(move |&(name, _)| name == wanted).map(|(_, value)| value);
        let timestamp = values("t").next().and_then(|seconds| seconds.parse().ok()).ok_or(BadSignature::Malformed)?;
        let digests: Vec<_> = values("v1").filter_map(digest).collect();
        if digests.is_empty() { Err(BadSignature::Malformed) } else { Ok(Self { timestamp, digests }) }
    }

    /// Whether the holder of a secret signed just these bytes, about now. Digests are compared in constant time.
    pub fn check(&self, body: &[u8], secret: &str, now: base::time::Instant) -> Result<(), BadSignature> {
        use hmac::{Hmac, KeyInit, Mac};

        const TOLERANCE_SECONDS: u64 = 300;

        let mac = Hmac::<sha2::Sha256>::new_from_slice(secret.as_bytes()).map_err(|_| BadSignature::Mismatch)?;
        let mac = mac.chain_update(format!("{}.", self.timestamp)).chain_update(body);
        if !self.digests.iter().any(|digest| mac.clone().verify_slice(digest).is_ok()) {
            return Err(BadSignature::Mismatch);
        }
        if self.timestamp.abs_diff(now.0) > TOLERANCE_SECONDS { Err(BadSignature::Stale) } else { Ok(()) }
    }
}

fn digest(hexadecimal: &str) -> Option<[u8; 32]> {
    let digits: Vec<u32> = hexadecimal.chars().map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
    (digits.len() == 64).then(|| std::array::from_fn(|index| (digits[2 * index] * 16 + digits[2 * index + 1]) as u8))
}
