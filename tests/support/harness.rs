//! Running the native tool, finding the outside cases, and seeding property tests.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use proptest::test_runner::{Config, RngSeed};

/// What a run of the tool gave.
pub struct Run {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

/// Runs `hoa-hari` with these arguments and this standard input.
pub fn run_tool(arguments: &[&str], input: &[u8]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hoa-hari"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, errors }
}

/// A file or folder under `OUTSIDE_CASES`. A test that needs one is ignored unless it is asked for.
pub fn outside_case(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("OUTSIDE_CASES").expect("OUTSIDE_CASES is not set")).join(path)
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}
