//! Finding files and seeding property tests, for the native tests of any crate.
#![allow(dead_code, reason = "each crate's tests use a part of it")]

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};

/// A file or folder of the checkout. A crate's tests run in that crate's folder.
pub fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .find(|folder| folder.join("Trunk.toml").exists())
        .unwrap()
        .join(path)
}

/// A file or folder under `OUTSIDE_CASES`. A test that needs one is ignored unless it is asked for.
pub fn outside_case(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("OUTSIDE_CASES").expect("OUTSIDE_CASES is not set")).join(path)
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}
