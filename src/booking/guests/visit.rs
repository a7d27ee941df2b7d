//! How a guest's bookings have turned out.

use base::time::{Date, Instant};
use serde::{Deserialize, Serialize};

use crate::{Booking, Status};

/// Whether a guest kept a booking. One that was cancelled in good time is none of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum Attendance {
    /// They came, or the sitting passed and no one marked otherwise.
    Came,
    /// They cancelled after the cut-off for changes.
    CancelledLate,
    /// They did not come.
    NoShow,
}

/// All that a guest's record keeps of a booking that no longer names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Visit {
    /// When the sitting began.
    pub start: Instant,
    /// The day of its service.
    pub date: Date,
    /// How it turned out.
    pub attendance: Attendance,
}

impl Visit {
    pub(super) fn of(booking: &Booking, now: Instant) -> Option<Self> {
        let attendance = match booking.status {
            Status::Arrived | Status::Left => Attendance::Came,
            Status::Confirmed if booking.sitting.span.end <= now => Attendance::Came,
            Status::NoShow => Attendance::NoShow,
            Status::Cancelled if booking.cancelled_late => Attendance::CancelledLate,
            _ => return None,
        };
        Some(Self { start: booking.sitting.span.start, date: booking.sitting.date, attendance })
    }

    /// Earliest first. Two tables at one time are one visit, which was kept if either was.
    pub(super) fn distinct(visits: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut visits: Vec<_> = visits.collect::<std::collections::BTreeSet<_>>().into_iter().collect();
        visits.dedup_by_key(|visit| visit.start);
        visits
    }
}

/// A guest's visits, counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Tally {
    /// How often they came.
    pub visits: usize,
    /// How often they did not.
    pub no_shows: usize,
    /// How often they cancelled late.
    pub late_cancellations: usize,
    /// The last day on which they came.
    pub last_visit: Option<Date>,
}

impl Tally {
    pub(super) fn of(visits: &[Visit]) -> Self {
        let having = |attendance| visits.iter().filter(move |visit| visit.attendance == attendance);
        Self {
            visits: having(Attendance::Came).count(),
            no_shows: having(Attendance::NoShow).count(),
            late_cancellations: having(Attendance::CancelledLate).count(),
            last_visit: having(Attendance::Came).next_back().map(|visit| visit.date),
        }
    }
}
