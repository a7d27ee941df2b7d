//! The events of `restaurant.xml`, and what is paid ahead.

use base::phrase;

use super::Count::{Many, Optional};
use super::{Part, SRCSET, Setting, leaf, setting, wording};
use crate::document::Kind::*;
use crate::document::TEXT;

const LINK: Setting = setting("link", Text, phrase!("Where it is paid"))
    .hinted(phrase!("{reference} and {amount} in the address are filled in. With a Stripe key, leave it empty."));
const PAY_MINUTES: Setting = setting("pay-minutes", Number, phrase!("Minutes to pay"))
    .hinted(phrase!("Unpaid by then, the booking lapses. If empty, it is confirmed unpaid. Shared book only."));
const REFUND_MINUTES: Setting = setting("refund-until-minutes", Number, phrase!("Refunded until, in minutes before"))
    .hinted(phrase!("2880 is two days. Later, or if empty, you decide."));

const DEPOSIT_SETTINGS: &[Setting] = &[
    setting("from-guests", Number, phrase!("Deposit for parties from")),
    setting("per-guest", Money, phrase!("Deposit for each guest")),
    setting(
        "kind",
        Choice(&[("deposit", phrase!("A deposit")), ("prepayment", phrase!("The price of the meal"))]),
        phrase!("Guests are told that it is"),
    ),
    LINK,
    PAY_MINUTES,
    REFUND_MINUTES,
];
pub static DEPOSIT: Part = leaf("deposit", Optional, DEPOSIT_SETTINGS);
pub static AREA_DEPOSIT: Part = leaf("deposit", Optional, DEPOSIT_SETTINGS);
pub static SHIFT_DEPOSIT: Part = leaf("deposit", Optional, DEPOSIT_SETTINGS);

pub static EVENT: Part = Part {
    name: "event",
    count: Many,
    settings: &[
        setting("id", Text, phrase!("Name in its address")).hinted(phrase!("Its bookings and links go by this.")),
        wording("name", Text, phrase!("Event name")),
        setting("date", Date, phrase!("Date")),
        setting("time", Time, phrase!("Time")),
        setting("minutes", Number, phrase!("Length, in minutes")),
        setting("area", Area, phrase!("Area")).hinted(phrase!("It takes no other bookings meanwhile.")),
        setting("seats", Number, phrase!("Seats for sale")).hinted(phrase!("All of the area's if empty.")),
        setting("price", Money, phrase!("Price for each guest")),
        LINK,
        PAY_MINUTES,
        REFUND_MINUTES,
    ],
    parts: &[&EVENT_DESCRIPTION, &EVENT_PICTURE],
};
pub static EVENT_DESCRIPTION: Part = leaf("description", Optional, &[wording(TEXT, Paragraph, phrase!("Description"))]);
pub static EVENT_PICTURE: Part = leaf(
    "picture",
    Optional,
    &[
        setting("src", Photo(1400), phrase!("Photo")),
        SRCSET,
        wording("alt", Text, phrase!("What the picture shows")).hinted(phrase!("For those who cannot see it.")),
    ],
);
