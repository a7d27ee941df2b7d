//! Reporting what a file uses twice.

use super::Element;
use crate::t;
use crate::text::Fault;

/// Notices a name or number that is used twice in a file.
#[derive(Default)]
pub struct Unique(Vec<(String, usize)>);

impl Unique {
    /// Records that `element` uses `what`, such as `table number 4`, and reports a repeat.
    pub fn claim(&mut self, element: &Element<'_>, what: String) {
        match self.0.binary_search_by(|(seen, _)| seen.cmp(&what)) {
            Ok(found) => element.report_as(
                Fault::Repeated,
                t!("duplicate {what}: line {line} has it already", what, line = self.0[found].1),
            ),
            Err(place) => self.0.insert(place, (what, element.line())),
        }
    }
}
