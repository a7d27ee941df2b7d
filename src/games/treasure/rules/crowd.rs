//! Finds the nearest zombie or sandwich, without searching them all on every tick of a long walk.

use std::cmp::Ordering;

use kit::geometry::{HAIR, Point};

/// One of a crowd.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Member {
    /// Its place in the file, among its kind.
    pub index: usize,
    pub at: Point,
}

impl Member {
    /// From left to right.
    fn order(&self, other: &Self) -> Ordering {
        self.at.x.total_cmp(&other.at.x).then(self.index.cmp(&other.index))
    }
}

/// What the last search found, and from where.
#[derive(Clone, Copy, Debug)]
struct Sighting {
    from: Point,
    nearest: Member,
}

impl Sighting {
    /// Nothing can be nearer to `here` than this, by the triangle inequality.
    fn clearance(self, here: Point) -> f64 {
        self.from.distance(self.nearest.at) - self.from.distance(here)
    }
}

/// Things of one kind, which stand still and can only disappear.
#[derive(Clone, Debug)]
pub(super) struct Crowd {
    /// Sorted by [`Member::order`].
    members: Vec<Member>,
    last: Option<Sighting>,
}

impl Crowd {
    pub fn new(places: &[Point]) -> Self {
        let mut members: Vec<_> = places.iter().enumerate().map(|(index, &at)| Member { index, at }).collect();
        members.sort_unstable_by(Member::order);
        Self { members, last: None }
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// The nearest, and of several equally near, the first in the file.
    pub fn nearest(&mut self, here: Point) -> Option<Member> {
        // This holds for as long as she walks straight at it.
        let is_still_nearest = |last: &Sighting| here.distance(last.nearest.at) <= last.clearance(here) + HAIR;
        self.last = self.last.filter(is_still_nearest).or_else(|| self.search(here));
        self.last.map(|sighting| sighting.nearest)
    }

    /// The nearest, if it is strictly closer than `reach`.
    pub fn within(&mut self, reach: f64, here: Point) -> Option<Member> {
        if self.last.is_some_and(|last| last.clearance(here) >= reach) {
            return None;
        }
        self.nearest(here).filter(|member| here.is_within(reach, member.at))
    }

    pub fn remove(&mut self, gone: Member) {
        if let Ok(position) = self.members.binary_search_by(|member| member.order(&gone)) {
            self.members.remove(position);
        }
        self.last = None;
    }

    /// Looks outwards to the left and right, only as far as something nearer could still be.
    fn search(&self, from: Point) -> Option<Sighting> {
        let (left, right) = self.members.split_at(self.members.partition_point(|member| member.at.x < from.x));
        let least = nearest_distance(left.iter().rev(), from, nearest_distance(right.iter(), from, f64::INFINITY));
        let is_in_strip = |member: &&Member| (member.at.x - from.x).abs() <= least + HAIR;
        let strip = left.iter().rev().take_while(is_in_strip).chain(right.iter().take_while(is_in_strip));
        let tied = strip.filter(|member| from.distance(member.at) <= least + HAIR);
        tied.min_by_key(|member| member.index).map(|&nearest| Sighting { from, nearest })
    }
}

/// The distance to the nearest of these members, which come in order away from `from`, if that beats `least`.
fn nearest_distance<'a>(members: impl Iterator<Item = &'a Member>, from: Point, mut least: f64) -> f64 {
    for member in members {
        if (member.at.x - from.x).abs() > least {
            break;
        }
        least = least.min(from.distance(member.at));
    }
    least
}
