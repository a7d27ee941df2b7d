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

/// How the hours of a day are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// 7:00 PM.
    Twelve,
    /// 19:00.
    TwentyFour,
}
