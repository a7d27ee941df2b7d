//! What makes the site the owner's own: its look, its colours, and whether it has games.

use base::t;
use base::text::xml::Element;
use base::text::xml::value::{boolean, one_of, text};

/// How the site presents itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    /// Whether the games are offered.
    pub has_games: bool,
    /// The type and the layout.
    pub style: Style,
    /// The colours and the logo.
    pub theme: Theme,
}

/// One of the looks that the studio offers. `static/styles/site/9-looks.css` draws them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// A soft serif, with the picture beside the name.
    #[default]
    Classic,
    /// A geometric sans, with the picture across the page.
    Modern,
    /// A fine serif, centred.
    Elegant,
}

impl Style {
    const ALL: [(&str, Self); 3] = [("classic", Self::Classic), ("modern", Self::Modern), ("elegant", Self::Elegant)];

    /// Its name in the XML and in the style sheets.
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }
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
        let mut theme = root.child("theme");
        Self {
            style: theme.as_mut().and_then(|theme| theme.optional("look", one_of(&Style::ALL))).unwrap_or_default(),
            has_games: root.child("games").and_then(|mut games| games.optional("enabled", boolean)).unwrap_or(true),
            theme: theme.map(read_theme).unwrap_or_default(),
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
