//! What the form's handlers share.

use std::cell::Cell;
use std::rc::Rc;

use base::time::Instant;
use booking::Booking;
use booking::host::HostForm;
use booking::store::Listing;
use web::ui::Shared;
use yew::prelude::*;

use crate::state::Editing;
use crate::view::Desk;

#[derive(Clone, PartialEq)]
pub enum Stage {
    Editing,
    /// The host is asked whether this start in the past is meant.
    InThePast(Instant),
    /// They are asked whether a phone booking is meant to name no one.
    Nameless,
    /// Escape or the browser's Back was pressed, and the host is asked whether what they typed may go.
    Leaving,
    Saving,
    Stopped(String),
}

/// What the form's handlers share.
#[derive(Clone)]
pub struct Editor {
    pub desk: Desk,
    pub form: UseStateHandle<HostForm>,
    pub editing: UseStateHandle<Editing>,
    pub stage: UseStateHandle<Stage>,
    pub changing: UseStateHandle<Option<Booking>>,
    /// The form's day, if that is here.
    pub listing: Option<Shared<Listing>>,
    /// The host may close the form while it is being saved, and open another.
    pub is_mounted: Rc<Cell<bool>>,
}
