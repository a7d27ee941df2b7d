//! What can be asked of CLDR.

/// Which parts of a date are written, and how fully.
#[derive(Clone, Copy)]
pub(crate) enum DateStyle {
    Weekday,
    ShortWeekday,
    Short,
    ShortWithWeekday,
    ShortWithYear,
    Long,
    Full,
    MonthAndYear,
}

/// The word before a list's last item.
#[derive(Clone, Copy)]
pub(super) enum Joint {
    And,
    Or,
}
