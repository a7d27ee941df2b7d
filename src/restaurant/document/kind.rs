//! The kinds of value, and the one way in which each is written.

use base::language::{Lang, Phrase};
use base::money::{Pricing, hundredths};
use base::text::xml::value::{boolean, decimal, number};
use base::text::{folded, in_lines};
use base::time::{ClockTime, Date};

/// What a setting holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A line of text.
    Text,
    /// A paragraph.
    Paragraph,
    /// Markdown, whose lines are kept.
    Markdown,
    /// A whole number.
    Number,
    /// A number that may have a sign and decimals.
    Decimal,
    /// A percentage.
    Percent,
    /// An amount in the restaurant's currency.
    Money,
    /// Yes or no, and which of them goes without saying.
    Flag(bool),
    /// One of these words, each with its name in a form. The first goes without saying.
    Choice(&'static [(&'static str, Phrase)]),
    /// A time of day.
    Time,
    /// Times of day.
    Times,
    /// A date.
    Date,
    /// Dates.
    Dates,
    /// A day of the week.
    Weekday,
    /// Days of the week.
    Weekdays,
    /// The ids of shifts.
    Shifts,
    /// The id of an area.
    Area,
    /// The id of a room inside, or nothing.
    Room,
    /// The numbers of tables.
    Tables,
    /// The name of a time zone.
    Zone,
    /// A language tag.
    Language,
    /// A colour.
    Colour,
    /// A photograph's address, and the most pixels along its longer side that are worth sending.
    Photo(u32),
    /// A photograph and its smaller copies, as HTML's `srcset` lists them. It is set with the photograph.
    Sizes,
    /// A logo's address.
    Logo,
}

impl Kind {
    /// The addresses of the pictures that a value names.
    pub(super) fn pictures(self, value: &str) -> Vec<&str> {
        match self {
            Self::Photo(_) | Self::Logo => vec![value.trim()],
            Self::Sizes => value.split(',').filter_map(|size| size.split_ascii_whitespace().next()).collect(),
            _ => Vec::new(),
        }
    }

    /// An element's text as the reader takes it.
    pub(super) fn as_read(self, text: &str) -> String {
        if self == Self::Markdown { in_lines(text) } else { folded(text) }
    }

    /// The items of a value that is a list.
    pub fn items(value: &str) -> impl Iterator<Item = &str> {
        value.split([' ', ',']).filter(|item| !item.is_empty())
    }

    /// A value as the schema wants it. The reader takes more, such as `yes` and `9,50`. A mistake is left as it is.
    pub(super) fn tidy(self, value: &str, pricing: &Pricing) -> String {
        let value = value.trim();
        let each = |kind: Self| Self::items(value).map(|item| kind.tidy(item, pricing)).collect::<Vec<_>>().join(" ");
        let tidied = match self {
            Self::Number => number(0..=u32::MAX)(value).ok().map(|number| number.to_string()),
            Self::Decimal => decimal(-1000..=1000)(value).ok().map(|number| number.to_string()),
            Self::Percent => {
                hundredths(value.trim_end_matches(['%', '％', '٪'])).map(|rate| (rate as f64 / 100.0).to_string())
            }
            Self::Money => pricing.read(value).ok().map(|amount| pricing.figures(amount)),
            Self::Flag(_) => boolean(value).ok().map(|flag| flag.to_string()),
            Self::Choice(_) | Self::Weekday | Self::Area | Self::Room => Some(value.to_ascii_lowercase()),
            Self::Language => value.parse::<Lang>().ok().map(|lang| lang.to_string()),
            Self::Time => value.parse::<ClockTime>().ok().map(|time| time.to_string()),
            Self::Date => value.parse::<Date>().ok().map(|date| date.to_string()),
            Self::Times => Some(each(Self::Time)),
            Self::Dates => Some(each(Self::Date)),
            Self::Tables => Some(each(Self::Number)),
            Self::Weekdays | Self::Shifts => Some(each(Self::Text).to_ascii_lowercase()),
            Self::Text | Self::Paragraph | Self::Markdown | Self::Zone | Self::Colour => None,
            Self::Photo(_) | Self::Sizes | Self::Logo => None,
        };
        tidied.filter(|tidied| !tidied.is_empty()).unwrap_or_else(|| value.into())
    }
}

/// The name under which an element's own text stands among its attributes.
pub const TEXT: &str = "";
