//! The native tool, run as its users run it.

mod backup;
mod check;
mod house_files;
mod moving_in;
mod publish;
mod puzzle;
mod swingy;
#[path = "../../../src/games/swingy/tests/game.rs"]
#[allow(dead_code, reason = "Swingy's own tests use the rest")]
mod swingy_game;
mod treasure;

use std::io::Write;
use std::process::{Command, Stdio};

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
