//! The write path: what a command is judged against, and the change that it makes.

pub(crate) mod change;
pub(crate) mod context;
pub(crate) mod decide;
pub(crate) mod housekeeping;
pub(crate) mod invocation;
pub(crate) mod timing;
