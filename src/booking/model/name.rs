//! Telling whether two names can be one person's.

use base::text::ascii_digits;
use unicode_normalization::UnicodeNormalization;

/// A name as it is compared: its words in order of the alphabet, without case, accents or punctuation.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Name(Vec<String>);

impl Name {
    pub fn of(text: &str) -> Self {
        Self::folded(text, search_form)
    }

    /// One that keeps its accents. Unicode's tables for taking them off are too large for a guest's page.
    pub fn with_accents(text: &str) -> Self {
        Self::folded(text, |word| {
            word.chars().filter(|sign| sign.is_alphanumeric()).flat_map(char::to_lowercase).collect()
        })
    }

    fn folded(text: &str, fold: fn(&str) -> String) -> Self {
        let words = text.split(|sign: char| sign.is_whitespace() || ",.-/".contains(sign)).map(fold);
        let mut words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        tiny_sort::unstable::sort(&mut words);
        Self(words)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// Whether one says no more than the other: `Ada`, `A. Sample` and `Sample, Ada` are all like `Ada Sample`.
    pub fn is_like(&self, other: &Self) -> bool {
        self.words().any(|word| other.0.iter().any(|theirs| theirs == word))
            && (self.is_within(other) || other.is_within(self))
    }

    /// Whether they are alike in more than one word, or are just the same. Many people are called `Ada`.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.is_like(other) && (self == other || self.0.len().min(other.0.len()) > 1)
    }

    /// Whether each word has one of its own in another name, for which an initial may stand.
    fn is_within(&self, other: &Self) -> bool {
        let is_initial = |word: &&str| word.chars().count() == 1 && word.chars().all(|sign| sign.is_ascii_alphabetic());
        let (initials, whole): (Vec<_>, Vec<_>) = self.words().partition(is_initial);
        let mut unused: Vec<_> = other.words().collect();
        let mut take = |fits: &dyn Fn(&str) -> bool| {
            unused.iter().position(|word| fits(word)).map(|place| unused.remove(place)).is_some()
        };
        whole.iter().all(|word| take(&|theirs| theirs == *word))
            && initials.iter().all(|initial| take(&|theirs| theirs.starts_with(initial)))
    }
}

/// Text as it is compared: letters and digits alone, in lower case, without accents. The ids of imported rows are
/// made from it, so what it gives must never change.
pub fn search_form(text: &str) -> String {
    let mut form = String::new();
    for letter in ascii_digits(text).nfd().flat_map(char::to_lowercase).filter(|sign| sign.is_alphanumeric()) {
        match plain_spelling(letter) {
            Some(spelling) => form.push_str(spelling),
            None => form.push(letter),
        }
    }
    form
}

/// For the letters that Unicode does not take apart into a plain one and an accent.
fn plain_spelling(letter: char) -> Option<&'static str> {
    Some(match letter {
        'æ' => "ae",
        'đ' | 'ð' => "d",
        'ħ' => "h",
        'ı' => "i",
        'ł' => "l",
        'ø' => "o",
        'œ' => "oe",
        'ß' => "ss",
        'þ' => "th",
        'ς' => "σ",
        'ʻ' | 'ʼ' => "",
        _ => return None,
    })
}
