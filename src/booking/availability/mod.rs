//! Which dates, times and tables can be had, and making room by moving other parties.

pub(crate) mod events;
pub(crate) mod floor;
pub(crate) mod hold;
pub(crate) mod making_room;
pub(crate) mod situation;
pub(crate) mod stranded;
pub(crate) mod tables;
pub(crate) mod vacancy;
