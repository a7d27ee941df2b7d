//! How often something may be done.

use std::num::NonZeroU32;

use governor::Quota;

/// So many a second, and after a rest so many at once.
pub const fn quota(per_second: u32, at_once: u32) -> Quota {
    Quota::per_second(NonZeroU32::MIN.saturating_add(per_second - 1))
        .allow_burst(NonZeroU32::MIN.saturating_add(at_once - 1))
}
