//! For tests only: a clock that stands at the time in a file, so that a test can move it for several processes.

use base::time::Instant;

use super::{Fatal, Service};

/// Sets the clock by `TEST_CLOCK_FILE`, if that is set. Moving it ends every chore's pause.
///
/// Limits on requests and mail go by the database's clock, so each copy ages them by as much as this one moves on.
pub async fn read(service: &Service) -> Result<(), Fatal> {
    let Some(file) = &service.settings.test_clock_file else { return Ok(()) };
    let moment = Instant(tokio::fs::read_to_string(file).await?.trim().parse()?);
    let shown = *service.stopped_clock.borrow();
    if shown != Some(moment) {
        if let Some(shown) = shown.filter(|&shown| shown < moment) {
            service.store.age_limits(moment.0 - shown.0).await?;
        }
        service.stopped_clock.send_replace(Some(moment));
        tracing::warn!(now = service.now().0, "the clock was set by TEST_CLOCK_FILE, which is only for tests");
        service.store.wake_mail();
    }
    Ok(())
}
