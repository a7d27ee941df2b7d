//! A clock that a test moves, for any number of service processes.

use base::time::{Instant, Zone, bundled_zones};
use tempfile::TempDir;

use crate::harness::{Service, eventually};

/// It stands still between moves.
pub struct Clock {
    file: String,
    folder: TempDir,
}

impl Clock {
    pub fn at(date: &str, time: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let clock = Self { file: folder.path().join("now").display().to_string(), folder };
        clock.write(date, time);
        clock
    }

    /// The setting that makes a service go by it.
    pub fn setting(&self) -> (&'static str, &str) {
        ("TEST_CLOCK_FILE", &self.file)
    }

    /// Moves it to a time in Auckland, and waits until these services have seen that.
    pub async fn set(&self, date: &str, time: &str, services: &[&Service]) {
        let moment = self.write(date, time);
        for service in services {
            eventually(async || (service.api.get("/api/v1/time").await.1 == moment.0).then_some(())).await;
        }
    }

    fn write(&self, date: &str, time: &str) -> Instant {
        let zone = Zone::new("Pacific/Auckland", bundled_zones).unwrap();
        let moment = zone.instant(date.parse().unwrap(), time.parse().unwrap()).unwrap();
        let next = self.folder.path().join("next");
        std::fs::write(&next, moment.0.to_string()).unwrap();
        std::fs::rename(next, &self.file).unwrap();
        moment
    }
}
