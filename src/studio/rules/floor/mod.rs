//! Arranging an area's tables and features.

pub(crate) mod sketch;

pub use sketch::{Offset, Rect, bounds, pieces, room_size, sketch};

use restaurant::document::schema::{FEATURE, JOIN, TABLE};
use restaurant::document::{Document, Kind, Path};

use sketch::{PLAN_LIMIT, position};

/// The spacing of the grid, and an arrow key's step.
pub const GRID: i32 = 10;
/// A table this near to being in line with another is put in line.
const PULL: i32 = 14;
/// The room that a new table leaves around its chairs.
const AISLE: i32 = 24;

/// Moves pieces together, as far as the walls allow.
pub fn move_by(document: &mut Document, paths: &[Path], (mut across, mut down): Offset) {
    for path in paths {
        let (width, height) = room_size(document, &path.parent());
        let rect = bounds(document, path);
        across = across.clamp((-rect.left).min(0), (width - rect.left - rect.width).max(0));
        down = down.clamp((-rect.top).min(0), (height - rect.top - rect.height).max(0));
    }
    for path in paths {
        let (x, y) = position(document, path);
        place(document, path, (x + across, y + down));
    }
}

/// The nearest offset that puts `lead` in line with a table that stays, or else on the grid.
pub fn snapped(document: &Document, lead: &Path, moving: &[Path], (across, down): Offset) -> Offset {
    let mut others = document.list(&lead.parent(), &TABLE);
    others.retain(|other| lead.part() == &TABLE && !moving.contains(other));
    let snap = |axis: fn(Offset) -> i32, distance: i32| {
        let start = axis(position(document, lead));
        let wanted = start + distance;
        let nearest =
            others.iter().map(|other| axis(position(document, other))).min_by_key(|line| (line - wanted).abs());
        nearest.filter(|line| (line - wanted).abs() <= PULL).unwrap_or((wanted + GRID / 2).div_euclid(GRID) * GRID)
            - start
    };
    (snap(|(x, _)| x, across), snap(|(_, y)| y, down))
}

/// Adds a table with the next number, in the first place that is free.
pub fn add_table(document: &mut Document, area: &Path, seats: u32) -> Path {
    let shape = if seats > 4 { "rectangle" } else { "square" };
    let table = document.add(area, &TABLE, &[("seats", &seats.to_string()), ("shape", shape)]);
    settle(document, &table);
    table
}

/// Adds a feature of its usual size: a door or a window in the top wall, and anything else where there is room.
pub fn add_feature(document: &mut Document, area: &Path, kind: &str) -> Path {
    let (width, height) = match kind {
        "door" => ("70", "10"),
        "window" => ("100", "10"),
        "plant" => ("40", "40"),
        _ => ("100", "50"),
    };
    let feature = document.add(area, &FEATURE, &[("kind", kind), ("width", width), ("height", height)]);
    settle(document, &feature);
    feature
}

/// Adds a copy of a piece. A table's copy has a number of its own, and no label.
pub fn duplicate(document: &mut Document, path: &Path) -> Path {
    let copy = document.duplicate(path);
    if copy.part() == &TABLE {
        document.set(&copy, "label", "");
    }
    settle(document, &copy);
    copy
}

/// Removes pieces, and any join that had one of them.
pub fn remove(document: &mut Document, paths: &[Path]) {
    let numbers = numbers(document, paths);
    let mut doomed = document.all(&JOIN);
    doomed.retain(|join| {
        Kind::items(document.get(join, "tables")).any(|item| numbers.iter().any(|number| number == item))
    });
    doomed.extend_from_slice(paths);
    doomed.sort_by_key(Path::index);
    doomed.iter().rev().for_each(|path| document.remove(path));
}

/// Lets the tables among these be pushed together.
pub fn join(document: &mut Document, paths: &[Path]) {
    if let Some(area) = paths.first().map(Path::parent) {
        document.add(&area, &JOIN, &[("tables", &numbers(document, paths).join(" "))]);
    }
}

fn numbers(document: &Document, paths: &[Path]) -> Vec<String> {
    paths.iter().filter(|path| path.part() == &TABLE).map(|table| document.get(table, "number").trim().into()).collect()
}

fn place(document: &mut Document, path: &Path, (x, y): Offset) {
    document.set(path, "x", x);
    document.set(path, "y", y);
}

/// Numbers a new piece and finds it a place, in reading order. A room that is full is made deeper.
fn settle(document: &mut Document, path: &Path) {
    let area = path.parent();
    if path.part() == &TABLE {
        let numbers = document
            .all(&TABLE)
            .into_iter()
            .filter_map(|table| document.get(&table, "number").trim().parse::<u16>().ok());
        document.set(path, "number", u32::from(numbers.max().unwrap_or(0)) + 1);
    }
    place(document, path, (0, 0));
    let own = bounds(document, path);
    let others: Vec<_> =
        pieces(document, &area).iter().filter(|other| *other != path).map(|other| bounds(document, other)).collect();
    let (width, height) = room_size(document, &area);
    let gap = if own.height.min(own.width) <= GRID { 0 } else { AISLE };
    let steps = |before: i32, last: i32| {
        let first = (gap - before + GRID - 1) / GRID * GRID;
        (first..=last.max(first)).step_by(GRID as usize)
    };
    let mut spots = steps(own.top, PLAN_LIMIT - own.height)
        .flat_map(|y| steps(own.left, width - own.left - own.width - gap).map(move |x| (x, y)));
    let is_free = |&(x, y): &Offset| !others.iter().any(|other| own.moved(x, y).is_within(gap, other));
    let (x, y) = spots.find(is_free).unwrap_or((width / 2, height / 2));
    place(document, path, (x, y));
    let needed = y + own.top + own.height + gap;
    if needed > height {
        document.set(&area, "height", needed.min(PLAN_LIMIT));
    }
}
