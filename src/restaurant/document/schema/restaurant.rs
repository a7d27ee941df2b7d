//! `restaurant.xml`, but for its areas.

use base::language::Phrase;
use base::phrase;

use super::Count::{Many, One, Optional};
use super::{AREA, DEPOSIT, EVENT, LINK, PAGE, PHOTO, Part, QUESTION, SHIFT_DEPOSIT, SRCSET, leaf, setting, wording};
use crate::document::Kind::*;
use crate::document::TEXT;

pub static RESTAURANT: Part = Part {
    name: "restaurant",
    count: One,
    settings: &[
        setting("lang", Language, phrase!("Language of the restaurant")).hinted(phrase!(
            "A tag with its region, such as en-GB or de-DE. It sets the site's words, and the form of dates and prices."
        )),
        setting(
            "clock",
            Choice(&[("", phrase!("As in your region")), ("24", phrase!("24 hours")), ("12", phrase!("12 hours"))]),
            phrase!(context = "12 or 24 hours", "Clock"),
        ),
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
        &PHOTO,
        &LINK,
        &PAGE,
        &HOURS,
        &EVENT,
        &ONLINE,
        &REMINDER,
        &DEPOSIT,
        &POLICY,
        &MESSAGE,
        &QUESTION,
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
        setting(TEXT, Text, phrase!(context = "the restaurant's", "Name")),
        setting("lang", Text, phrase!("Language of the name"))
            .hinted(phrase!("Such as it for Italian, so that screen readers say it well.")),
    ],
);
pub static TRANSLATION: Part = leaf(
    "translation",
    Optional,
    &[
        setting(TEXT, Text, phrase!("What the name means")).hinted(phrase!("The front page switches between the two.")),
        setting("lang", Text, phrase!("Language of the meaning")),
    ],
);
pub static WORDS: Part = leaf(
    "words",
    Optional,
    &[
        setting(TEXT, Text, phrase!("Words from another language"))
            .hinted(phrase!("Those in your text and menu, with spaces between.")),
        setting("lang", Text, phrase!("Language of those words")),
    ],
);
pub static TAGLINE: Part =
    leaf("tagline", Optional, &[wording(TEXT, Text, phrase!("Tagline")).hinted(phrase!("One line under the name."))]);
pub static ABOUT: Part = leaf(
    "about",
    Optional,
    &[wording(TEXT, Markdown, phrase!(context = "the paragraph that welcomes guests", "Welcome"))
        .hinted(phrase!("For the front page. An empty line starts a paragraph, and **this** is bold."))],
);
pub static PICTURE: Part = leaf(
    "picture",
    Optional,
    &[
        setting("src", Photo(1400), phrase!("Front page picture")),
        SRCSET,
        wording("alt", Text, phrase!("What the picture shows")).hinted(phrase!("For those who cannot see it.")),
    ],
);
pub static ADDRESS: Part = leaf("address", One, &[setting(TEXT, Text, phrase!("Address"))]);
pub static PHONE: Part =
    leaf("phone", One, &[setting(TEXT, Text, phrase!(context = "the restaurant's number", "Phone"))]);
pub static EMAIL: Part = leaf(
    "email",
    Optional,
    &[setting(TEXT, Text, phrase!("Email")).hinted(phrase!("Guests send their bookings here."))],
);
pub static LOCATION: Part = leaf(
    "location",
    One,
    &[
        setting("latitude", Decimal, phrase!("Latitude")).hinted(phrase!("For the weather. South is negative.")),
        setting("longitude", Decimal, phrase!("Longitude")).hinted(phrase!("West is negative.")),
        setting("zone", Zone, phrase!("Time zone")),
    ],
);

pub static THEME: Part = leaf(
    "theme",
    Optional,
    &[
        setting(
            "look",
            Choice(&[
                ("classic", phrase!(context = "a look", "Classic")),
                ("modern", phrase!(context = "a look", "Modern")),
                ("elegant", phrase!(context = "a look", "Elegant")),
            ]),
            phrase!("Type and layout"),
        ),
        setting("colour", Colour, phrase!("Main colour")).hinted(phrase!("The header and headings.")),
        setting("accent", Colour, phrase!("Second colour")).hinted(phrase!("Buttons and links.")),
        setting("logo", Logo, phrase!("Logo"))
            .hinted(phrase!("In the header, and on the icon of a phone's home screen.")),
    ],
);
pub static GAMES: Part =
    leaf("games", Optional, &[setting("enabled", Flag(true), phrase!("Offer games for children"))]);
pub static DOCUMENTATION: Part = leaf(
    "documentation",
    Optional,
    &[setting("links", Flag(true), phrase!("Link to the two PDFs about this software"))],
);

pub static HOURS: Part = Part {
    name: "hours",
    count: One,
    settings: &[
        setting("sitting-minutes", Number, phrase!("Minutes at the table")).hinted(phrase!("120 if empty.")),
        setting("every-minutes", Number, phrase!("Minutes between start times")).hinted(phrase!("30 if empty.")),
        setting("max-arrivals", Number, phrase!("Most guests arriving at once")).hinted(phrase!("No limit if empty.")),
    ],
    parts: &[&OPEN, &SHIFT, &SITTING, &CLOSED],
};
pub const DAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
pub static OPEN: Part = leaf(
    "open",
    Many,
    &[
        setting("day", Weekday, phrase!("Day")),
        setting("from", Time, phrase!(context = "the time at which it opens", "Opens")),
        setting("to", Time, phrase!(context = "the time at which it closes", "Closes")),
    ],
);
pub static SHIFT: Part = Part {
    name: "shift",
    count: Many,
    settings: &[
        setting("id", Text, phrase!(context = "a short name in files and links", "Id"))
            .hinted(phrase!("Its name in the menu's file.")),
        wording("name", Text, phrase!("Shift name")),
        setting("days", Weekdays, phrase!("Days")),
        setting("dates", Dates, phrase!(context = "days in the calendar", "Dates"))
            .hinted(phrase!("On these, it takes the place of the week's hours.")),
        setting("from", Time, phrase!(context = "the time at which it opens", "Opens")),
        setting("to", Time, phrase!(context = "the time at which it closes", "Closes"))
            .hinted(phrase!("It may be after midnight.")),
        setting("last-sitting", Time, phrase!("Last sitting"))
            .hinted(phrase!("If empty, the last that ends by closing.")),
        setting("times", Times, phrase!("Only these start times")),
        setting("sitting-minutes", Number, phrase!("Minutes at the table")).hinted(phrase!("As usual if empty.")),
        setting("every-minutes", Number, phrase!("Minutes between start times")).hinted(phrase!("As usual if empty.")),
        setting("max-arrivals", Number, phrase!("Most guests arriving at once")).hinted(phrase!("As usual if empty.")),
    ],
    parts: &[&SITTING, &SHIFT_DEPOSIT],
};
pub static SITTING: Part = leaf(
    "sitting",
    Many,
    &[
        setting("from-guests", Number, phrase!(context = "groups of at least this many guests", "Parties from")),
        setting("minutes", Number, phrase!("Stay for minutes")),
    ],
);
pub static CLOSED: Part = leaf(
    "closed",
    Many,
    &[
        setting("date", Date, phrase!("Closed on")),
        setting("until", Date, phrase!(context = "the last closed date", "Until")),
        wording("reason", Text, phrase!("Reason")),
    ],
);

pub static ONLINE: Part = leaf(
    "online",
    Optional,
    &[
        setting(
            "choose-table",
            Choice(&[
                ("optional", phrase!("If they like")),
                ("never", phrase!("Never")),
                ("required", phrase!("Always")),
            ]),
            phrase!("Guests pick their table"),
        ),
        setting("notice-minutes", Number, phrase!("Notice, in minutes"))
            .hinted(phrase!("With less, guests are asked to phone.")),
        setting("max-party", Number, phrase!("Largest party")).hinted(phrase!("Larger ones are asked to phone.")),
        setting("change-until-minutes", Number, phrase!("No changes in the last minutes"))
            .hinted(phrase!("Cancelling then is marked late.")),
        setting("max-per-visitor", Number, phrase!("Most bookings for one guest"))
            .hinted(phrase!("So that no one can book every table.")),
        setting("hold-minutes", Number, phrase!("Minutes a table is held"))
            .hinted(phrase!("While the form is filled in. Shared book only.")),
        setting("waitlist", Flag(false), phrase!("Offer a waitlist")).hinted(phrase!("Shared book only.")),
        setting("offer-minutes", Number, phrase!("Minutes to accept an offer")).hinted(phrase!("30 if empty.")),
        setting(
            "email",
            Choice(&[("optional", phrase!("If they like")), ("required", phrase!("Always"))]),
            phrase!("Guests give an email address"),
        ),
        setting("group-order-from", Number, phrase!("Each diner chooses, in parties from"))
            .hinted(phrase!("The organiser gets a link to pass round. Shared book only.")),
        setting("group-order-until-minutes", Number, phrase!("Diners choose until, in minutes before"))
            .hinted(phrase!("1440, which is a day, if empty.")),
    ],
);
pub static REMINDER: Part = leaf(
    "reminder",
    Optional,
    &[setting("hours-before", Number, phrase!("Remind guests, hours before")).hinted(phrase!("Never if empty."))],
);
pub static POLICY: Part = leaf(
    "policy",
    Optional,
    &[wording(TEXT, Paragraph, phrase!("Booking policy")).hinted(phrase!("Shown above Confirm."))],
);
pub const MESSAGES: &[(&str, Phrase)] = &[
    ("confirmation", phrase!("Confirmation")),
    ("reminder", phrase!("Reminder")),
    ("cancellation", phrase!("Cancellation")),
];
pub static MESSAGE: Part = leaf(
    "message",
    Many,
    &[setting("kind", Choice(MESSAGES), phrase!("Kind of mail")), wording(TEXT, Paragraph, phrase!("Your paragraph"))],
);
pub static PRIVACY: Part = leaf(
    "privacy",
    Optional,
    &[setting("href", Text, phrase!("Address of your privacy notice"))
        .hinted(phrase!("Only if it is not among your own pages."))],
);
pub static PRICES: Part = leaf(
    "prices",
    Optional,
    &[
        setting("currency", Text, phrase!("Currency")).hinted(phrase!("A code such as GBP, EUR or USD. NZD if empty.")),
        setting("symbol", Text, phrase!("Currency sign")).hinted(phrase!("Its usual one if empty.")),
        wording("tax-name", Text, phrase!("Name of the tax")).hinted(phrase!("GST if empty.")),
        setting("tax-percent", Percent, phrase!("Tax, in percent")).hinted(phrase!("Prices include it. 15 if empty.")),
    ],
);
pub static WEATHER: Part = leaf(
    "weather",
    Optional,
    &[
        setting("api-key", Text, phrase!("OpenWeatherMap key"))
            .hinted(phrase!("Only if you would rather use that forecast. A static site shows it to anyone.")),
        setting(
            "provider",
            Choice(&[("met-norway", phrase!("MET Norway")), ("open-meteo", phrase!("Open-Meteo"))]),
            phrase!("Forecast without a key"),
        )
        .hinted(phrase!("Open-Meteo is free only for non-commercial use.")),
        setting("warmer-than", Decimal, phrase!("Outside opens above, in °C")).hinted(phrase!("18 if empty.")),
    ],
);
pub static SERVICE: Part = leaf(
    "service",
    Optional,
    &[setting("url", Text, phrase!("Address of the shared book"))
        .hinted(phrase!("Only if it runs apart from the site."))],
);

pub static LANGUAGE: Part =
    Part { name: "language", count: Many, settings: &[setting("code", Language, phrase!("Language"))], parts: &[&SAY] };
pub static SAY: Part =
    leaf("say", Many, &[setting("for", Text, phrase!("Your words")), setting(TEXT, Markdown, phrase!("Translation"))]);
