//! The site's messages in each language but English, from the files in `po/`.
//!
//! Native programs hold them all. A page fetches one language's, and only those that its bundle uses.

/// Each language's code and its messages, in the layout of `base::language::Catalogue`.
pub static ALL: &[(&str, &[&[&str]])] = include!(concat!(env!("OUT_DIR"), "/all.rs"));

/// The messages of a language, by a code such as `de`.
pub fn find(code: &str) -> Option<&'static [&'static [&'static str]]> {
    ALL.iter().find(|(own, _)| *own == code).map(|(_, catalogue)| *catalogue)
}
