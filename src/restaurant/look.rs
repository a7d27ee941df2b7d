//! What makes the site the owner's own: its language, its colours and whether it has games.

use base::text::xml::Element;
use base::text::xml::value::{boolean, text};

/// How the site presents itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    /// The language of the owner's words, such as `en-GB`.
    pub lang: Option<String>,
    /// Whether the games are offered.
    pub has_games: bool,
    /// The colours and the logo.
    pub theme: Theme,
}

/// The owner's colours, as red, green and blue, and their logo.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Theme {
    /// The main colour.
    pub colour: Option<[u8; 3]>,
    /// The second colour.
    pub accent: Option<[u8; 3]>,
    /// The logo's address, from the site's root.
    pub logo: Option<String>,
}

impl Look {
    /// The language of a page, whose own words are English.
    pub fn page_lang(&self) -> &str {
        self.lang.as_deref().filter(|lang| is_english(lang)).unwrap_or("en")
    }

    /// The language of the owner's words, if a page must mark them as another than its own.
    pub fn other_lang(&self) -> Option<&str> {
        self.lang.as_deref().filter(|lang| !is_english(lang))
    }

    /// Whether the owner has named a language that is not one of New Zealand's.
    pub fn is_abroad(&self) -> bool {
        let is_at_home = |part: &str| part.eq_ignore_ascii_case("nz") || part.eq_ignore_ascii_case("mi");
        self.lang.as_ref().is_some_and(|lang| !lang.split('-').any(is_at_home))
    }

    pub(super) fn read(root: &mut Element<'_>) -> Self {
        Self {
            lang: root.optional("lang", language),
            has_games: root.child("games").and_then(|mut games| games.optional("enabled", boolean)).unwrap_or(true),
            theme: root.child("theme").map(read_theme).unwrap_or_default(),
        }
    }
}

fn is_english(tag: &str) -> bool {
    tag.split('-').next().is_some_and(|language| language.eq_ignore_ascii_case("en"))
}

fn read_theme(mut theme: Element<'_>) -> Theme {
    Theme {
        colour: theme.optional("colour", colour),
        accent: theme.optional("accent", colour),
        logo: theme.optional("logo", text),
    }
}

fn language(tag: &str) -> Result<String, String> {
    let is_part = |part: &str| (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let has_language = tag.split('-').next().is_some_and(|first| (2..=3).contains(&first.len()));
    if has_language && tag.split('-').all(is_part) { Ok(tag.into()) } else { Err("a language tag like en-GB".into()) }
}

fn colour(text: &str) -> Result<[u8; 3], String> {
    let digits = text.strip_prefix('#').unwrap_or_default().chars().map(|digit| Some(digit.to_digit(16)? as u8));
    match digits.collect::<Option<Vec<_>>>().as_deref() {
        Some(short @ [_, _, _]) => Ok(std::array::from_fn(|channel| short[channel] * 17)),
        Some(long @ [_, _, _, _, _, _]) => {
            Ok(std::array::from_fn(|channel| long[channel * 2] * 16 + long[channel * 2 + 1]))
        }
        _ => Err("a colour like #5a1f1b".into()),
    }
}
