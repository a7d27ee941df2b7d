//! A PostgreSQL of one test's own, to kill or to freeze.

use std::process::Command;

use crate::harness::eventually;

pub struct Cluster(tempfile::TempDir);

impl Cluster {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Returns its URL. One that was killed a moment ago may need a few tries.
    pub async fn start(&self) -> String {
        eventually(async || self.control("start")).await
    }

    /// Sends a signal, such as `KILL`, `STOP` or `CONT`, to all of its processes.
    pub fn signal(&self, signal: &str) {
        let Ok(pid_file) = std::fs::read_to_string(self.0.path().join("cluster/postmaster.pid")) else { return };
        let script = "kill -STOP $0; pkill -$1 -P $0; kill -$1 $0";
        Command::new("sh").args(["-c", script, pid_file.lines().next().unwrap(), signal]).status().unwrap();
    }

    fn control(&self, action: &str) -> Option<String> {
        let output = Command::new("scripts/lib/postgres.sh").arg(action).arg(self.0.path()).output().unwrap();
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap().trim().into())
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.signal("CONT");
        self.control("stop");
    }
}
