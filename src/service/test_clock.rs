//! For tests only: a clock that stands at the time in a file, so that a test can move it for several processes.

use base::time::Instant;

use super::{Fatal, Service};

/// Sets the clock by `TEST_CLOCK_FILE`, if that is set. Moving it ends every chore's pause.
pub async fn read(service: &Service) -> Result<(), Fatal> {
    let Some(file) = &service.settings.test_clock_file else { return Ok(()) };
    let moment = Some(Instant(tokio::fs::read_to_string(file).await?.trim().parse()?));
    if service.stopped_clock.send_if_modified(|shown| std::mem::replace(shown, moment) != moment) {
        tracing::warn!(now = service.now().0, "the clock was set by TEST_CLOCK_FILE, which is only for tests");
        service.store.wake_mail();
    }
    Ok(())
}
