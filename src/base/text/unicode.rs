//! What people's own keyboards and clipboards put into text.

use icu_properties::CodePointSetData;
use icu_properties::props::{DefaultIgnorableCodePoint, Xdigit};

/// The text with the digits of every script, and the signs that go with them, as ASCII: `１９．９０` is `19.90`.
pub fn ascii_digits(text: &str) -> String {
    text.chars().map(|character| if character.is_ascii() { character } else { ascii_form(character) }).collect()
}

fn ascii_form(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let ascii = match character {
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET),
        '٫' => Some('.'),
        '٬' => Some(','),
        _ => digit_value(character).and_then(|value| char::from_digit(value, 10)),
    };
    ascii.unwrap_or(character)
}

/// Unicode keeps each script's digits in a run from 0 to 9. Beside A to F, those runs are all that `Xdigit` holds,
/// in a small fraction of the data that the general category takes.
fn digit_value(character: char) -> Option<u32> {
    let code = u32::from(character);
    let run = CodePointSetData::new::<Xdigit>().iter_ranges().find(|run| run.contains(&code))?;
    Some((code - run.start()) % 10)
}

/// Whether a character leaves no mark and takes no room, like a zero-width space or a change of direction.
pub fn is_invisible(character: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_of_any_script_are_digits() {
        for typed in ["٠٢١٫٩", "۰۲۱٫۹", "０２１．９", "०२१.९", "๐๒๑.๙", "𝟘𝟚𝟙.𝟡"]
        {
            assert_eq!(ascii_digits(typed), "021.9", "{typed}");
        }
        assert_eq!(ascii_digits("½ Ⅷ é 三"), "½ Ⅷ é 三");
    }
}
