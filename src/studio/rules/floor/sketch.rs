//! An area as it can be drawn while its values are half typed. The reader would refuse it, and say why.

use std::ops::RangeInclusive;

use restaurant::document::schema::{FEATURE, TABLE};
use restaurant::document::{Document, Path};
use restaurant::{Area, Feature, FeatureKind, Shape, Table, TableNumber};

pub(super) const PLAN_LIMIT: i32 = restaurant::PLAN_LIMIT as i32;

/// The floor that a piece covers, chairs and all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is what its name says")]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub(super) fn moved(self, across: i32, down: i32) -> Self {
        Self { left: self.left + across, top: self.top + down, ..self }
    }

    /// Whether the two are less than `gap` apart.
    pub fn is_within(self, gap: i32, other: &Self) -> bool {
        self.left < other.left + other.width + gap
            && other.left < self.left + self.width + gap
            && self.top < other.top + other.height + gap
            && other.top < self.top + self.height + gap
    }
}

/// An area's features, then its tables.
pub fn pieces(document: &Document, area: &Path) -> Vec<Path> {
    [document.list(area, &FEATURE), document.list(area, &TABLE)].concat()
}

/// An area's width and depth.
pub fn room_size(document: &Document, area: &Path) -> Offset {
    let [width, height] = ["width", "height"].map(|side| number(document, area, side, 100..=PLAN_LIMIT) as i32);
    (width, height)
}

/// Where a table or a feature is.
pub fn bounds(document: &Document, path: &Path) -> Rect {
    let (x, y) = position(document, path);
    if path.part() == &TABLE {
        let (across, down) = table(document, path).reach();
        Rect { left: x - across, top: y - down, width: 2 * across, height: 2 * down }
    } else {
        let Feature { width, height, .. } = feature(document, path);
        Rect { left: x, top: y, width: width as i32, height: height as i32 }
    }
}

/// All that a plan shows of an area.
pub fn sketch(document: &Document, area: &Path) -> Area {
    let (width, height) = room_size(document, area);
    Area {
        id: String::new(),
        name: document.get(area, "name").into(),
        description: String::new(),
        outside: document.get(area, "kind") == "outside",
        covered: false,
        warmer_than: None,
        fallback: None,
        decide_hours: 0,
        by_request: false,
        days_ahead: 0,
        deposit: None,
        width: width as u32,
        height: height as u32,
        features: document.list(area, &FEATURE).iter().map(|path| feature(document, path)).collect(),
        tables: document.list(area, &TABLE).iter().map(|path| table(document, path)).collect(),
        joins: Vec::new(),
    }
}

pub(super) fn position(document: &Document, path: &Path) -> Offset {
    let (width, height) = room_size(document, &path.parent());
    (number(document, path, "x", 0..=width) as i32, number(document, path, "y", 0..=height) as i32)
}

fn table(document: &Document, path: &Path) -> Table {
    let (x, y) = position(document, path);
    Table {
        number: TableNumber(number(document, path, "number", 0..=9999)),
        seats: number(document, path, "seats", 1..=30),
        label: document.get(path, "label").into(),
        min_guests: 1,
        shape: Shape::named(document.get(path, "shape")).unwrap_or(Shape::Round),
        x: x as u32,
        y: y as u32,
        taken: document.get(path, "taken") == "true",
        shared: document.get(path, "shared") == "true",
        note: String::new(),
    }
}

fn feature(document: &Document, path: &Path) -> Feature {
    let (x, y) = position(document, path);
    let (width, height) = room_size(document, &path.parent());
    Feature {
        kind: FeatureKind::named(document.get(path, "kind")).unwrap_or(FeatureKind::Bar),
        x: x as u32,
        y: y as u32,
        width: number(document, path, "width", 1..=width),
        height: number(document, path, "height", 1..=height),
        label: document.get(path, "label").into(),
    }
}

fn number(document: &Document, path: &Path, setting: &str, range: RangeInclusive<i32>) -> u32 {
    document.get(path, setting).trim().parse().unwrap_or(0).clamp(*range.start(), *range.end()).unsigned_abs()
}

/// A distance across and down.
pub type Offset = (i32, i32);
