//! What is wrong with a file, and where.

use std::fmt;

use crate::t;

/// One mistake in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Counted from 1. `None` when the whole file is at fault.
    pub line: Option<usize>,
    /// What is wrong, and where it helps, what would be right.
    pub cause: String,
    /// The same for a program, such as an editor that shows it at a field.
    pub fault: Fault,
}

/// The kind of a mistake in XML. One about an attribute that is there is reported on that attribute's line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// An attribute is needed or, with `None`, the element's text.
    Empty(Option<&'static str>),
    /// A value is wrong. This finishes the sentence "it should be …".
    Expected(String),
    /// An earlier element has the same name or number.
    Repeated,
    /// The element lacks a child, or one of two attributes.
    Incomplete,
    /// Only the cause tells.
    Other,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => f.write_str(&t!("line {line}: {cause}", line, cause = self.cause)),
            None => f.write_str(&self.cause),
        }
    }
}

/// The mistakes in one file, in line order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems {
    listed: Vec<Problem>,
    unlisted: usize,
}

impl Problems {
    /// Past this many, problems are counted and not listed.
    pub const MOST_LISTED: usize = 100;

    /// A single problem on a line.
    pub fn at(line: usize, cause: impl Into<String>) -> Self {
        let mut problems = Self::default();
        problems.add(line, cause.into());
        problems
    }

    /// A single problem with the file as a whole.
    pub fn whole_file(cause: impl Into<String>) -> Self {
        let listed = vec![Problem { line: None, cause: cause.into(), fault: Fault::Other }];
        Self { listed, unlisted: 0 }
    }

    /// The file has more than `limit` bytes.
    pub fn too_large(limit: usize) -> Self {
        Self::whole_file(t!("the file is larger than the limit of {megabytes} MB", megabytes = limit / (1024 * 1024)))
    }

    /// Notes a problem on a line.
    pub fn add(&mut self, line: usize, cause: String) {
        self.insert(Problem { line: Some(line), cause, fault: Fault::Other });
    }

    /// Notes a problem whose cause names its own place.
    pub fn add_elsewhere(&mut self, cause: String) {
        self.insert(Problem { line: None, cause, fault: Fault::Other });
    }

    pub(super) fn insert(&mut self, problem: Problem) {
        let place = self.listed.partition_point(|other| other.line <= problem.line);
        self.listed.insert(place, problem);
        if self.listed.len() > Self::MOST_LISTED {
            self.listed.pop();
            self.unlisted += 1;
        }
    }

    /// Whether nothing is wrong.
    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// The listed problems.
    pub fn iter(&self) -> impl Iterator<Item = &Problem> {
        self.listed.iter()
    }

    /// `value`, unless a problem was noted.
    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.is_empty() { Ok(value) } else { Err(self) }
    }

    /// One message for each problem, each naming the file.
    pub fn messages(&self, file: &str) -> Vec<String> {
        let listed = self.iter().map(|problem| match problem.line {
            Some(_) => format!("{file}, {problem}"),
            None => format!("{file}: {problem}"),
        });
        let rest = (self.unlisted > 0).then(|| t!("{file}: and {number} more", file, number = self.unlisted));
        listed.chain(rest).collect()
    }
}
