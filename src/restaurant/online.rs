//! `<online>`: the rules that bind guests who book for themselves.

use base::text::xml::Element;
use base::text::xml::value::{boolean, number, one_of};
use base::time::ClockTime;

const TABLE_CHOICES: &[(&str, TableChoice)] =
    &[("optional", TableChoice::Optional), ("never", TableChoice::Never), ("required", TableChoice::Required)];
const LONGEST_NOTICE_MINUTES: u32 = 30 * ClockTime::DAY;
const USUAL_OFFER_MINUTES: u32 = 30;

/// What guests may do online. The default limits nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Online {
    /// Whether guests pick their table.
    pub choose_table: TableChoice,
    /// How long before its start a sitting must be booked.
    pub notice_minutes: u32,
    /// The largest party, except in an area that is booked by request.
    pub max_party: Option<u32>,
    /// How long before its start a booking can last be changed. Cancelling after that is late.
    pub change_until_minutes: u32,
    /// The most coming bookings for one phone number or email address, and the most from one network address in a day.
    pub max_per_visitor: Option<u32>,
    /// How long a table is kept while a guest fills in the form.
    pub hold_minutes: Option<u32>,
    /// Whether guests can wait for a time that is full.
    pub waitlist: bool,
    /// How long a party on the waitlist has to accept a table, if not the usual time.
    pub offer_minutes: Option<u32>,
    /// Whether a guest must give an email address.
    pub needs_email: bool,
    /// From what size a party gets a link at which each diner chooses their food.
    pub group_order_from: Option<u32>,
    /// How long before its start they must have chosen, if not the usual time.
    pub group_order_until_minutes: Option<u32>,
}

/// Whether guests pick their table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TableChoice {
    /// They may, or may leave it to the house.
    #[default]
    Optional,
    /// They are shown no plan.
    Never,
    /// They must.
    Required,
}

impl Online {
    pub(super) fn read(mut online: Element<'_>) -> Self {
        Self {
            choose_table: online.optional("choose-table", one_of(TABLE_CHOICES)).unwrap_or_default(),
            notice_minutes: online.optional("notice-minutes", number(0..=LONGEST_NOTICE_MINUTES)).unwrap_or(0),
            max_party: online.optional("max-party", number(1..=999)),
            change_until_minutes: online
                .optional("change-until-minutes", number(0..=LONGEST_NOTICE_MINUTES))
                .unwrap_or(0),
            max_per_visitor: online.optional("max-per-visitor", number(1..=9999)),
            hold_minutes: online.optional("hold-minutes", number(0..=60)).filter(|&minutes| minutes > 0),
            waitlist: online.optional("waitlist", boolean).unwrap_or(false),
            offer_minutes: online.optional("offer-minutes", number(5..=ClockTime::DAY)),
            needs_email: online.optional("email", one_of(&[("optional", false), ("required", true)])).unwrap_or(false),
            group_order_from: online.optional("group-order-from", number(1..=999)),
            group_order_until_minutes: online.optional("group-order-until-minutes", number(0..=LONGEST_NOTICE_MINUTES)),
        }
    }

    /// How long a party on the waitlist has to accept a table.
    pub fn offer_minutes(&self) -> u32 {
        self.offer_minutes.unwrap_or(USUAL_OFFER_MINUTES)
    }
}
