//! Rooms and outdoor areas, with their tables and fittings.

use base::money::Pricing;
use base::t;
use base::text::xml::value::{boolean, decimal, identifier, number, one_of, short_text, text};
use base::text::xml::{Element, Unique};

use super::deposit::Deposit;
use super::join::{Join, check_minimum};
use super::table::{SHAPES, Shape, Table, TableNumber};

const KINDS: &[(&str, bool)] = &[("inside", false), ("outside", true)];
const BOOKINGS: &[(&str, bool)] = &[("instant", false), ("request", true)];
const FEATURES: &[(&str, FeatureKind)] = &[
    ("door", FeatureKind::Door),
    ("window", FeatureKind::Window),
    ("bar", FeatureKind::Bar),
    ("fireplace", FeatureKind::Fireplace),
    ("plant", FeatureKind::Plant),
    ("water", FeatureKind::Water),
];
/// The longest side that a floor plan may have.
pub const PLAN_LIMIT: u32 = 5000;
const USUAL_DECIDE_HOURS: u32 = 4;

/// A room, or somewhere outside.
#[derive(Clone, Debug, PartialEq)]
pub struct Area {
    /// Its name in links.
    pub id: String,
    /// Its name on the page.
    pub name: String,
    /// A line about it.
    pub description: String,
    /// Whether it depends on the weather.
    pub outside: bool,
    /// Whether it has a roof, so that rain does not close it.
    pub covered: bool,
    /// The temperature in °C that it must exceed, in place of the restaurant's.
    pub warmer_than: Option<f64>,
    /// The id of the room in which its parties keep a place until the weather is decided.
    pub fallback: Option<String>,
    /// How long before a sitting that is.
    pub decide_hours: u32,
    /// Whether a guest's booking here is a request, which the host accepts or declines.
    pub by_request: bool,
    /// How many days after today it can be booked.
    pub days_ahead: u32,
    /// What is paid ahead here, in place of the shift's or the house's deposit.
    pub deposit: Option<Deposit>,
    /// The floor plan's width, in the units of every position in it.
    pub width: u32,
    /// The floor plan's height.
    pub height: u32,
    /// Doors, windows and the like.
    pub features: Vec<Feature>,
    /// At least one table.
    pub tables: Vec<Table>,
    /// The tables that can be pushed together. If there are none, a party too large for one table may have any.
    pub joins: Vec<Join>,
}

/// Something on the floor plan that is not a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Feature {
    /// What it is.
    pub kind: FeatureKind,
    /// Its left edge.
    pub x: u32,
    /// Its top edge.
    pub y: u32,
    /// Its width.
    pub width: u32,
    /// Its height.
    pub height: u32,
    /// Words written on it, which may be empty.
    pub label: String,
}

/// The things that a floor plan can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeatureKind {
    /// A gap in the wall, with its swing.
    Door,
    /// Glass in the wall.
    Window,
    /// A counter.
    Bar,
    /// A hearth.
    Fireplace,
    /// A pot plant or a tree.
    Plant,
    /// The sea, a river or a pool.
    Water,
}

impl FeatureKind {
    /// The one that the XML calls by this word.
    pub fn named(word: &str) -> Option<Self> {
        one_of(FEATURES)(word).ok()
    }
}

impl Area {
    /// The table here with this number.
    pub fn table(&self, number: TableNumber) -> Option<&Table> {
        self.tables.iter().find(|table| table.number == number)
    }

    /// The tables that guests can book.
    pub fn bookable(&self) -> impl Iterator<Item = &Table> {
        self.tables.iter().filter(|table| !table.taken)
    }

    /// Whether parties share every table here.
    pub fn is_all_shared(&self) -> bool {
        self.tables.iter().all(|table| table.shared)
    }

    /// The one shared table that these numbers name, if they do.
    pub fn shared_table(&self, numbers: &[TableNumber]) -> Option<&Table> {
        let &[number] = numbers else { return None };
        self.table(number).filter(|table| table.shared)
    }

    /// The seats at all the tables that guests can book.
    pub fn capacity(&self) -> u32 {
        self.bookable().map(|table| table.seats).sum()
    }

    /// The seats at those of these tables that are here. Pushing them together may add some.
    pub fn seats_at(&self, numbers: &[TableNumber]) -> u32 {
        let apart = self.tables.iter().filter(|table| numbers.contains(&table.number)).map(|table| table.seats).sum();
        self.join(numbers).map_or(apart, |join| join.seats.max(apart))
    }

    /// The join of just these tables.
    pub fn join(&self, numbers: &[TableNumber]) -> Option<&Join> {
        self.joins.iter().find(|join| join.is_of(numbers))
    }

    /// The largest party that can book here online.
    pub fn largest_party(&self) -> u32 {
        if self.joins.is_empty() {
            let together = self.bookable().filter(|table| !table.shared).map(|table| table.seats).sum();
            return self.bookable().map(|table| table.seats).fold(together, u32::max);
        }
        let is_bookable = |join: &&Join| !self.tables.iter().any(|one| one.taken && join.tables.contains(&one.number));
        let joined = self.joins.iter().filter(is_bookable).map(|join| join.seats);
        self.bookable().map(|table| table.seats).chain(joined).max().unwrap_or(0)
    }

    /// Whether the party is too large for any one table here that it could have to itself.
    pub fn needs_several_tables(&self, guests: u32) -> bool {
        self.bookable().all(|table| table.shared || table.seats < guests)
    }
}

pub(super) fn read_areas(root: &mut Element<'_>, pricing: &Pricing) -> Vec<Area> {
    let mut unique = Unique::default();
    let mut elements = root.some_children("area", 50);
    let read: Vec<_> = elements.iter_mut().map(|area| read_area(area, &mut unique, pricing)).collect();
    // A room that could not be read is no second mistake.
    if read.iter().all(Option::is_some) {
        let areas = read.iter().flatten();
        areas.clone().zip(&elements).for_each(|(area, element)| check_fallback(area, element, areas.clone()));
    }
    read.into_iter().flatten().collect()
}

fn check_fallback<'a>(area: &Area, element: &Element<'_>, mut all: impl Iterator<Item = &'a Area>) {
    let Some(id) = &area.fallback else { return };
    if !area.outside {
        element.report_on("fallback", t!("only an area that is outside can fall back on a room").into());
    } else if !all.any(|room| room.id == *id && !room.outside && !room.is_all_shared()) {
        element.report_on("fallback", t!("{id} is not a room inside with a table that is not shared", id));
    }
}

fn read_area(area: &mut Element<'_>, unique: &mut Unique, pricing: &Pricing) -> Option<Area> {
    let id = area.required("id", identifier).inspect(|id| unique.claim(area, t!("area id {id}", id)));
    let name = area.required("name", text);
    let outside = area.optional("kind", one_of(KINDS)).unwrap_or(false);
    let covered = area.optional("covered", boolean).unwrap_or(false);
    let warmer_than = area.optional("warmer-than", decimal(-50..=50));
    let fallback = area.optional("fallback", identifier);
    let decide_hours = area.optional("decide-hours", number(1..=72)).unwrap_or(USUAL_DECIDE_HOURS);
    let by_request = area.optional("booking", one_of(BOOKINGS)).unwrap_or(false);
    let days_ahead = area.optional("days-ahead", number(0..=365)).unwrap_or(if outside { 0 } else { 3 });
    let width = area.required("width", number(100..=PLAN_LIMIT));
    let height = area.required("height", number(100..=PLAN_LIMIT));
    let size = (width.unwrap_or(PLAN_LIMIT), height.unwrap_or(PLAN_LIMIT));
    let description = area.child_text("description");
    let deposit = Deposit::read_in(area, pricing);
    let features = area.children("feature", 200).into_iter().filter_map(|one| read_feature(one, size)).collect();
    let elements = area.some_children("table", 500);
    let listed = elements.len();
    let tables: Vec<_> = elements.into_iter().filter_map(|one| read_table(one, size, unique)).collect();
    // A join of a table that could not be read is no second mistake.
    let joins = area.children("join", 500).into_iter().filter_map(|mut join| {
        if tables.len() == listed {
            return Join::read(join, &tables, unique);
        }
        join.skip();
        None
    });
    let joins = joins.collect();
    Some(Area {
        id: id?,
        name: name?,
        description,
        outside,
        covered,
        warmer_than,
        fallback,
        decide_hours,
        by_request,
        days_ahead,
        deposit,
        width: width?,
        height: height?,
        features,
        tables,
        joins,
    })
}

fn read_position(element: &mut Element<'_>, (width, height): (u32, u32)) -> Option<(u32, u32)> {
    element.required("x", number(0..=width)).zip(element.required("y", number(0..=height)))
}

fn read_table(mut table: Element<'_>, plan: (u32, u32), unique: &mut Unique) -> Option<Table> {
    let id = table
        .required("number", number(1..=9999))
        .inspect(|id| unique.claim(&table, t!("table number {table}", table = id)));
    let seats = table.required("seats", number(1..=30));
    let label = table.optional("label", short_text(20)).unwrap_or_default();
    let min_guests = table.optional("min-guests", number(1..=999)).unwrap_or(1);
    check_minimum(&table, min_guests, seats.unwrap_or(min_guests));
    let shape = table.optional("shape", one_of(SHAPES)).unwrap_or(Shape::Round);
    let taken = table.optional("taken", boolean).unwrap_or(false);
    let shared = table.optional("shared", boolean).unwrap_or(false);
    let note = table.optional("note", text).unwrap_or_default();
    let (x, y) = read_position(&mut table, plan)?;
    Some(Table { number: TableNumber(id?), seats: seats?, label, min_guests, shape, x, y, taken, shared, note })
}

fn read_feature(mut feature: Element<'_>, plan: (u32, u32)) -> Option<Feature> {
    let kind = feature.required("kind", one_of(FEATURES));
    let width = feature.required("width", number(1..=plan.0));
    let height = feature.required("height", number(1..=plan.1));
    let label = feature.optional("label", text).unwrap_or_default();
    let (x, y) = read_position(&mut feature, plan)?;
    Some(Feature { kind: kind?, x, y, width: width?, height: height?, label })
}
