//! The world's unit of time.

/// A time or a length of time, in milliseconds.
pub type Millis = u64;
