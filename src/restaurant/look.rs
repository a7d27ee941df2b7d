//! What makes the site the owner's own: its colours, and whether it has games.

use base::t;
use base::text::xml::Element;
use base::text::xml::value::{boolean, text};

/// How the site presents itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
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
    pub(super) fn read(root: &mut Element<'_>) -> Self {
        Self {
            has_games: root.child("games").and_then(|mut games| games.optional("enabled", boolean)).unwrap_or(true),
            theme: root.child("theme").map(read_theme).unwrap_or_default(),
        }
    }
}

fn read_theme(mut theme: Element<'_>) -> Theme {
    Theme {
        colour: theme.optional("colour", colour),
        accent: theme.optional("accent", colour),
        logo: theme.optional("logo", text),
    }
}

fn colour(text: &str) -> Result<[u8; 3], String> {
    let digits = text.strip_prefix('#').unwrap_or_default().chars().map(|digit| Some(digit.to_digit(16)? as u8));
    match digits.collect::<Option<Vec<_>>>().as_deref() {
        Some(short @ [_, _, _]) => Ok(std::array::from_fn(|channel| short[channel] * 17)),
        Some(long @ [_, _, _, _, _, _]) => {
            Ok(std::array::from_fn(|channel| long[channel * 2] * 16 + long[channel * 2 + 1]))
        }
        _ => Err(t!("a colour like #5a1f1b").into()),
    }
}
