//! The owner's own pages, photos and links.

use base::phrase;

use super::Count::Many;
use super::{Part, Setting, leaf, setting, wording};
use crate::document::Kind::*;
use crate::document::TEXT;

pub const SRCSET: Setting = setting("srcset", Sizes, phrase!("Photo"));

pub static PAGE: Part = leaf(
    "page",
    Many,
    &[
        wording("title", Text, phrase!(context = "a page's", "Title")),
        setting("id", Text, phrase!("Name in its address")).hinted(phrase!("Links to the page break if this changes.")),
        setting("nav", Flag(false), phrase!("Link to it in the header too")),
        wording(TEXT, Markdown, phrase!(context = "a page's", "Text"))
            .hinted(phrase!("Write **bold**, ## Heading, - a list, and [words](https://example.com).")),
    ],
);
pub static PHOTO: Part = leaf(
    "photo",
    Many,
    &[
        setting("src", Photo(1400), phrase!("Photo")),
        SRCSET,
        wording("alt", Text, phrase!("What the picture shows")).hinted(phrase!("For those who cannot see it.")),
    ],
);
pub static LINK: Part = leaf(
    "link",
    Many,
    &[wording("title", Text, phrase!("Words of the link")), setting("href", Text, phrase!("Where it leads"))],
);
