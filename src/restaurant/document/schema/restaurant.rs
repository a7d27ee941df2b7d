//! `restaurant.xml`, but for its areas.

use super::Count::{Many, One, Optional};
use super::{AREA, Part, leaf, setting, wording};
use crate::document::Kind::*;
use crate::document::TEXT;

pub static RESTAURANT: Part = Part {
    name: "restaurant",
    count: One,
    settings: &[
        setting("lang", Text, "Language of your words", "A tag such as en-GB or de-DE."),
        setting("clock", Choice(&[("", "As in your region"), ("24", "24 hours"), ("12", "12 hours")]), "Clock", ""),
    ],
    parts: &[
        &NAME,
        &TRANSLATION,
        &WORDS,
        &TAGLINE,
        &ABOUT,
        &PICTURE,
        &ADDRESS,
        &PHONE,
        &EMAIL,
        &LOCATION,
        &THEME,
        &GAMES,
        &DOCUMENTATION,
        &HOURS,
        &ONLINE,
        &REMINDER,
        &DEPOSIT,
        &POLICY,
        &MESSAGE,
        &PRIVACY,
        &PRICES,
        &WEATHER,
        &SERVICE,
        &AREA,
        &LANGUAGE,
    ],
};

pub static NAME: Part = leaf(
    "name",
    One,
    &[
        setting(TEXT, Text, "Name", ""),
        setting("lang", Text, "Language of the name", "Such as it for Italian, so that screen readers say it well."),
    ],
);
pub static TRANSLATION: Part = leaf(
    "translation",
    Optional,
    &[
        setting(TEXT, Text, "What the name means", "The front page switches between the two."),
        setting("lang", Text, "Language of the meaning", ""),
    ],
);
pub static WORDS: Part = leaf(
    "words",
    Optional,
    &[
        setting(TEXT, Text, "Words from another language", "Those in your text and menu, with spaces between."),
        setting("lang", Text, "Language of those words", ""),
    ],
);
pub static TAGLINE: Part = leaf("tagline", Optional, &[wording(TEXT, Text, "Tagline", "One line under the name.")]);
pub static ABOUT: Part =
    leaf("about", Optional, &[wording(TEXT, Paragraph, "Welcome", "A paragraph for the front page.")]);
pub static PICTURE: Part = leaf(
    "picture",
    Optional,
    &[
        setting("src", Photo(1400), "Front page picture", ""),
        wording("alt", Text, "What the picture shows", "For those who cannot see it."),
    ],
);
pub static ADDRESS: Part = leaf("address", One, &[setting(TEXT, Text, "Address", "")]);
pub static PHONE: Part = leaf("phone", One, &[setting(TEXT, Text, "Phone", "")]);
pub static EMAIL: Part = leaf("email", Optional, &[setting(TEXT, Text, "Email", "Guests send their bookings here.")]);
pub static LOCATION: Part = leaf(
    "location",
    One,
    &[
        setting("latitude", Decimal, "Latitude", "For the weather. South is negative."),
        setting("longitude", Decimal, "Longitude", "West is negative."),
        setting("zone", Zone, "Time zone", ""),
    ],
);

pub static THEME: Part = leaf(
    "theme",
    Optional,
    &[
        setting("colour", Colour, "Main colour", "The header and headings."),
        setting("accent", Colour, "Second colour", "Buttons and links."),
        setting("logo", Logo, "Logo", "In the header, and on the icon of a phone's home screen."),
    ],
);
pub static GAMES: Part = leaf("games", Optional, &[setting("enabled", Flag(true), "Offer games for children", "")]);
pub static DOCUMENTATION: Part =
    leaf("documentation", Optional, &[setting("links", Flag(true), "Link to the two PDFs about this software", "")]);

pub static HOURS: Part = Part {
    name: "hours",
    count: One,
    settings: &[
        setting("sitting-minutes", Number, "Minutes at the table", "120 if empty."),
        setting("every-minutes", Number, "Minutes between start times", "30 if empty."),
        setting("max-arrivals", Number, "Most guests arriving at once", "No limit if empty."),
    ],
    parts: &[&OPEN, &SHIFT, &SITTING, &CLOSED],
};
pub const DAYS: &[(&str, &str)] = &[
    ("monday", "Monday"),
    ("tuesday", "Tuesday"),
    ("wednesday", "Wednesday"),
    ("thursday", "Thursday"),
    ("friday", "Friday"),
    ("saturday", "Saturday"),
    ("sunday", "Sunday"),
];
pub static OPEN: Part = leaf(
    "open",
    Many,
    &[setting("day", Choice(DAYS), "Day", ""), setting("from", Time, "Opens", ""), setting("to", Time, "Closes", "")],
);
pub static SHIFT: Part = Part {
    name: "shift",
    count: Many,
    settings: &[
        setting("id", Text, "Id", "Its name in the menu's file."),
        wording("name", Text, "Shift name", ""),
        setting("days", Weekdays, "Days", ""),
        setting("dates", Dates, "Dates", "On these, it takes the place of the week's hours."),
        setting("from", Time, "Opens", ""),
        setting("to", Time, "Closes", "It may be after midnight."),
        setting("last-sitting", Time, "Last sitting", "If empty, the last that ends by closing."),
        setting("times", Times, "Only these start times", ""),
        setting("sitting-minutes", Number, "Minutes at the table", "As usual if empty."),
        setting("every-minutes", Number, "Minutes between start times", "As usual if empty."),
        setting("max-arrivals", Number, "Most guests arriving at once", "As usual if empty."),
    ],
    parts: &[&SITTING],
};
pub static SITTING: Part = leaf(
    "sitting",
    Many,
    &[setting("from-guests", Number, "Parties from", ""), setting("minutes", Number, "Stay for minutes", "")],
);
pub static CLOSED: Part = leaf(
    "closed",
    Many,
    &[
        setting("date", Date, "Closed on", ""),
        setting("until", Date, "Until", ""),
        wording("reason", Text, "Reason", ""),
    ],
);

pub static ONLINE: Part = leaf(
    "online",
    Optional,
    &[
        setting(
            "choose-table",
            Choice(&[("optional", "If they like"), ("never", "Never"), ("required", "Always")]),
            "Guests pick their table",
            "",
        ),
        setting("notice-minutes", Number, "Notice, in minutes", "With less, guests are asked to phone."),
        setting("max-party", Number, "Largest party", "Larger ones are asked to phone."),
        setting("change-until-minutes", Number, "No changes in the last minutes", "Cancelling then is marked late."),
        setting("max-per-visitor", Number, "Most bookings for one guest", "So that no one can book every table."),
        setting("hold-minutes", Number, "Minutes a table is held", "While the form is filled in. Shared book only."),
        setting("waitlist", Flag(false), "Offer a waitlist", "Shared book only."),
        setting("offer-minutes", Number, "Minutes to accept an offer", "30 if empty."),
    ],
);
pub static REMINDER: Part =
    leaf("reminder", Optional, &[setting("hours-before", Number, "Remind guests, hours before", "Never if empty.")]);
pub static DEPOSIT: Part = leaf(
    "deposit",
    Optional,
    &[
        setting("from-guests", Number, "Deposit for parties from", ""),
        setting("per-guest", Money, "Deposit for each guest", ""),
        setting("link", Text, "Where it is paid", "{reference} and {amount} in the address are filled in."),
    ],
);
pub static POLICY: Part =
    leaf("policy", Optional, &[wording(TEXT, Paragraph, "Booking policy", "Shown above Confirm.")]);
pub const MESSAGES: &[(&str, &str)] =
    &[("confirmation", "Confirmation"), ("reminder", "Reminder"), ("cancellation", "Cancellation")];
pub static MESSAGE: Part = leaf(
    "message",
    Many,
    &[setting("kind", Choice(MESSAGES), "Kind of mail", ""), wording(TEXT, Paragraph, "Your paragraph", "")],
);
pub static PRIVACY: Part = leaf("privacy", Optional, &[setting("href", Text, "Address of your privacy notice", "")]);
pub static PRICES: Part = leaf(
    "prices",
    Optional,
    &[
        setting("currency", Text, "Currency", "A code such as GBP, EUR or USD. NZD if empty."),
        setting("symbol", Text, "Currency sign", "Its usual one if empty."),
        wording("tax-name", Text, "Name of the tax", "GST if empty."),
        setting("tax-percent", Percent, "Tax, in percent", "Prices include it. 15 if empty."),
    ],
);
pub static WEATHER: Part = leaf(
    "weather",
    Optional,
    &[
        setting(
            "api-key",
            Text,
            "OpenWeatherMap key",
            "Only if you would rather use that forecast. A static site shows it to anyone.",
        ),
        setting(
            "provider",
            Choice(&[("met-norway", "MET Norway"), ("open-meteo", "Open-Meteo")]),
            "Forecast without a key",
            "Open-Meteo is free only for non-commercial use.",
        ),
        setting("warmer-than", Decimal, "Outside opens above, in °C", "18 if empty."),
    ],
);
pub static SERVICE: Part = leaf(
    "service",
    Optional,
    &[setting("url", Text, "Address of the shared book", "Only if it runs apart from the site.")],
);

pub static LANGUAGE: Part =
    Part { name: "language", count: Many, settings: &[setting("code", Text, "Language", "")], parts: &[&SAY] };
pub static SAY: Part =
    leaf("say", Many, &[setting("for", Text, "Your words", ""), setting(TEXT, Paragraph, "Translation", "")]);
