//! Time, cut down to the parties and the moments that can matter.

use std::ops::Range;

use base::time::{Instant, Span};

use super::Party;

/// Keeps the parties that a chain of overlaps links to an unseated one, in order of their start. Lunch cannot make room
/// for dinner.
pub fn linked_to_unseated(parties: &[Party], mut indexes: Vec<usize>) -> Vec<usize> {
    tiny_sort::unstable::sort_by_key(&mut indexes, |&index| (parties[index].span.start, index));
    let mut end = Instant(i64::MIN);
    let runs = indexes.chunk_by(|&last, &next| {
        end = end.max(parties[last].span.end);
        parties[next].span.start < end
    });
    runs.filter(|run| run.iter().any(|&index| !parties[index].seated)).flatten().copied().collect()
}

/// The busiest moments: each last arrival before someone leaves. Two spans overlap if and only if they share one.
pub struct Slots(Vec<Instant>);

impl Slots {
    /// The slots of these spans, which are in order of their start.
    pub fn new(spans: &[Span]) -> Self {
        let last_arrival = |span: &Span| spans[..spans.partition_point(|other| other.start < span.end)].last();
        let mut moments: Vec<_> = spans.iter().filter_map(last_arrival).map(|span| span.start).collect();
        tiny_sort::unstable::sort(&mut moments);
        moments.dedup();
        Self(moments)
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Those that lie inside the span.
    pub fn within(&self, span: Span) -> Range<usize> {
        let before = |limit| self.0.partition_point(|&moment| moment < limit);
        before(span.start)..before(span.end.max(span.start))
    }
}
