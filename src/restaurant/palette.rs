//! The owner's two colours, and the shades of them in which words can be read.

use std::fmt;

use super::Theme;

/// The site's own, for a file with no `<theme>`.
const USUAL_COLOUR: Colour = Colour([0x17, 0x38, 0x2d]);
const USUAL_ACCENT: Colour = Colour([0xb8, 0x23, 0x2f]);

const BLACK: Colour = Colour([0; 3]);
const WHITE: Colour = Colour([255; 3]);
const GOLD: Colour = Colour([0xf2, 0xc1, 0x4e]);
/// The darkest background of the light scheme, and the lightest of the dark one.
const DARKEST_PAPER: Colour = Colour([0xf1, 0xe8, 0xd6]);
const LIGHTEST_NIGHT: Colour = Colour([0x38, 0x38, 0x38]);
/// What WCAG's level AA asks of text.
const AA: f64 = 4.5;

/// A background, and the colour of the words on it.
#[derive(Clone, Copy)]
pub struct Swatch {
    /// The background.
    pub fill: Colour,
    /// The text on it.
    pub ink: Colour,
}

impl Swatch {
    /// The colours of the site's header.
    pub fn banner(theme: &Theme) -> Self {
        Self::of(theme.colour.map_or(USUAL_COLOUR, Colour))
    }

    /// The colours of a main button.
    pub fn button(theme: &Theme) -> Self {
        Self::of(theme.accent.or(theme.colour).map_or(USUAL_ACCENT, Colour))
    }

    /// The better of black and white is never under 4.58 to 1.
    fn of(fill: Colour) -> Self {
        Self { fill, ink: if fill.contrast(WHITE) >= fill.contrast(BLACK) { WHITE } else { BLACK } }
    }
}

impl Theme {
    /// The custom properties that `static/styles/site/9-theme.css` draws on, as a `style` attribute. `None` with no colours.
    pub fn style(&self) -> Option<String> {
        self.colour.or(self.accent)?;
        let banner = Swatch::banner(self);
        let button = Swatch::button(self);
        let properties = [
            ("banner", banner.fill),
            ("on-banner", banner.ink),
            ("trim", if banner.fill.contrast(GOLD) >= AA { GOLD } else { banner.ink }),
            ("button", button.fill),
            ("on-button", button.ink),
            ("day-ink", banner.fill.readable_on(DARKEST_PAPER)),
            ("night-ink", banner.fill.readable_on(LIGHTEST_NIGHT)),
            ("day-link", button.fill.readable_on(DARKEST_PAPER)),
            ("night-link", button.fill.readable_on(LIGHTEST_NIGHT)),
        ];
        Some(properties.iter().map(|(name, colour)| format!("--own-{name}:{colour};")).collect())
    }
}

/// Red, green and blue.
#[derive(Clone, Copy)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// As WCAG 2 defines it: from 1 to 21.
    fn contrast(self, other: Self) -> f64 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(ratio.recip())
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|channel| match f64::from(channel) / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// Itself, or the nearest mix of it with black or white that passes on a background.
    fn readable_on(self, background: Self) -> Self {
        const STEPS: u32 = 50;
        let far = Swatch::of(background).ink;
        let mix = |step: u32| {
            let channel = |index: usize| u32::from(self.0[index]) * (STEPS - step) + u32::from(far.0[index]) * step;
            Self(std::array::from_fn(|index| (channel(index) / STEPS) as u8))
        };
        (0..STEPS).map(mix).find(|shade| shade.contrast(background) >= AA).unwrap_or(far)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_palest_grey_that_passes_on_white_is_the_well_known_one() {
        assert!(Colour([0x76; 3]).contrast(WHITE) >= AA && Colour([0x77; 3]).contrast(WHITE) < AA);
    }

    #[test]
    fn words_can_be_read_on_any_colour_and_in_it() {
        for short in 0..0x1000_u16 {
            let Swatch { fill, ink } = Swatch::of(Colour([8, 4, 0].map(|shift| (short >> shift & 0xf) as u8 * 17)));
            assert!(fill.contrast(ink) >= AA, "{ink} on {fill}");
            for background in [DARKEST_PAPER, LIGHTEST_NIGHT] {
                assert!(fill.readable_on(background).contrast(background) >= AA, "{fill} on {background}");
            }
        }
    }
}
