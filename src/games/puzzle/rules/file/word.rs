//! A value as a level file has it, before its meaning is known.

/// One value in a file.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub line: usize,
    pub text: &'a str,
}
