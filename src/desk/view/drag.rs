//! Dragging a party to another table or time, or its end to another length.
//!
//! The views only mark their elements: `data-party` can be picked up, `data-table` dropped on, and a `.grip` pulled.
//! Inside `data-minutes`, sideways is time. A finger must rest on a party first, so that a swipe still scrolls.

use base::t;
use std::cell::Cell;
use std::rc::Rc;

use booking::board::Board;
use booking::host::Placing;
use booking::{Booking, BookingId, Status};
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use restaurant::TableNumber;
use wasm_bindgen::JsCast;
use web_sys::Element;
use wording::minutes_in_words;
use wording::named_tables;
use yew::prelude::*;

use super::DeskProps;
use crate::state::labels;

const REST_MS: u32 = 300;
/// A pointer that has moved less is still.
const SLOP_PIXELS: u32 = 8;
const SNAP_MINUTES: f64 = 15.0;
/// This near to the edge of what scrolls, each move scrolls it.
const EDGE_PIXELS: f64 = 40.0;
const SCROLL_PIXELS: i32 = 14;

/// A party under the pointer.
struct Held {
    id: BookingId,
    /// The element that was pressed.
    handle: Element,
    /// Where it was pressed, in the window.
    from: (i32, i32),
    /// How far that was from its left edge, which may since have scrolled.
    offset: f64,
    /// Where the pointer is.
    at: (i32, i32),
    is_resize: bool,
    /// A finger's wait.
    resting: Option<Timeout>,
}

pub enum Pointer {
    Down(PointerEvent),
    Rested,
    Move(PointerEvent),
    Up,
    Cancel,
}

/// It listens to the whole page, and draws only the outline and the label that follow the pointer.
pub struct Drag {
    held: Option<Held>,
    /// From picking a party up until the next press, the browser makes no scroll, menu or click of the gesture.
    is_lifted: Rc<Cell<bool>>,
    _listeners: Vec<EventListener>,
}

fn listen(name: &'static str, handler: impl Fn(&Event) + 'static) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&document(), name, options, handler)
}

impl Component for Drag {
    type Message = Pointer;
    type Properties = DeskProps;

    fn create(context: &Context<Self>) -> Self {
        let is_lifted = Rc::new(Cell::new(false));
        let forward = |name, message: fn(PointerEvent) -> Pointer| {
            let link = context.link().clone();
            listen(name, move |event| link.send_message(message(event.clone().unchecked_into())))
        };
        let suppress = |name| {
            let is_lifted = Rc::clone(&is_lifted);
            listen(name, move |event| {
                if is_lifted.get() {
                    event.prevent_default();
                    event.stop_propagation();
                    is_lifted.set(name != "click");
                }
            })
        };
        let listeners = vec![
            forward("pointerdown", Pointer::Down),
            forward("pointermove", Pointer::Move),
            forward("pointerup", |_| Pointer::Up),
            forward("pointercancel", |_| Pointer::Cancel),
            forward("keydown", |_| Pointer::Cancel),
            suppress("touchmove"),
            suppress("contextmenu"),
            suppress("click"),
        ];
        Self { held: None, is_lifted, _listeners: listeners }
    }

    fn update(&mut self, context: &Context<Self>, pointer: Pointer) -> bool {
        let was_shown = self.lifted().is_some();
        match pointer {
            Pointer::Down(event) => {
                self.is_lifted.set(false);
                self.held = Held::under(&event, context.link().callback(|()| Pointer::Rested));
            }
            Pointer::Rested => self.is_lifted.set(self.held.is_some()),
            Pointer::Move(event) => self.follow((event.client_x(), event.client_y())),
            Pointer::Up => {
                let desk = &context.props().desk;
                let wanted = self.lifted().and_then(|held| held.wanted(desk.board()));
                if let Some((booking, placing)) = wanted.filter(|(booking, placing)| *placing != Placing::of(booking)) {
                    desk.propose(booking, placing);
                }
                self.held = None;
            }
            // With no party in hand this is a key, whose click must get through.
            Pointer::Cancel => self.is_lifted.set(self.held.take().is_some() && was_shown),
        }
        was_shown || self.lifted().is_some()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let desk = &context.props().desk;
        let Some(held) = self.lifted() else { return Html::default() };
        let Some((booking, placing)) = held.wanted(desk.board()) else { return Html::default() };
        let tables = named_tables(&desk.venue.restaurant.table_names(&placing.tables));
        let words = t!(
            "{name}: {tables}, {time} for {duration}",
            name = labels::title(booking),
            tables,
            time = placing.time,
            duration = minutes_in_words(placing.minutes.into())
        );
        html! {
            <div aria-hidden="true">
                <div class="drop-outline" style={held.outline(booking)} />
                <div class="drag-label" style={format!("--x:{}px;top:{}px", held.at.0, held.at.1)}>{ words }</div>
            </div>
        }
    }
}

impl Drag {
    fn lifted(&self) -> Option<&Held> {
        self.held.as_ref().filter(|_| self.is_lifted.get())
    }

    fn follow(&mut self, at: (i32, i32)) {
        let Some(held) = &mut self.held else { return };
        held.at = at;
        if self.is_lifted.get() {
            held.scroll_at_edge();
        } else if at.0.abs_diff(held.from.0).max(at.1.abs_diff(held.from.1)) > SLOP_PIXELS {
            match held.resting {
                Some(_) => self.held = None,
                None => self.is_lifted.set(true),
            }
        }
    }
}

fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok().flatten()
}

impl Held {
    fn under(event: &PointerEvent, on_rested: Callback<()>) -> Option<Self> {
        let target: Element = event.target()?.dyn_into().ok().filter(|_| event.button() == 0 && event.is_primary())?;
        let handle = closest(&target, "[data-party]").filter(|handle| closest(handle, "dialog").is_none())?;
        let is_resize = closest(&target, ".grip").is_some();
        let from = (event.client_x(), event.client_y());
        let must_rest = event.pointer_type() != "mouse" && !is_resize;
        Some(Self {
            id: BookingId(handle.get_attribute("data-party")?),
            offset: f64::from(from.0) - handle.get_bounding_client_rect().left(),
            handle,
            from,
            at: from,
            is_resize,
            resting: must_rest.then(|| Timeout::new(REST_MS, move || on_rested.emit(()))),
        })
    }

    /// The table under the pointer.
    fn target(&self) -> Option<Element> {
        let under = document().element_from_point(self.at.0 as f32, self.at.1 as f32);
        closest(&if self.is_resize { self.handle.clone() } else { under? }, "[data-table]")
    }

    fn pixels_a_minute(&self) -> Option<f64> {
        let minutes: f64 = closest(&self.handle, "[data-minutes]")?.get_attribute("data-minutes")?.parse().ok()?;
        Some(f64::from(self.handle.parent_element()?.client_width()) / minutes)
    }

    /// A party that has sat down keeps its start.
    fn minutes(&self, booking: &Booking) -> i64 {
        let pixels = f64::from(self.at.0) - self.handle.get_bounding_client_rect().left() - self.offset;
        let scale = self.pixels_a_minute().filter(|_| self.is_resize || booking.status != Status::Arrived);
        scale.map_or(0.0, |scale| (pixels / scale / SNAP_MINUTES).round() * SNAP_MINUTES) as i64
    }

    /// What letting go would ask for. Away from any table, that is nothing new.
    fn wanted<'a>(&self, board: Board<'a>) -> Option<(&'a Booking, Placing)> {
        let booking = board.booking(&self.id)?;
        let minutes = self.minutes(booking);
        let table = self.target().and_then(|target| target.get_attribute("data-table")?.parse().ok()).map(TableNumber);
        let placing = match table {
            _ if self.is_resize && minutes != 0 => board.lengthened(booking, minutes),
            Some(table) if !self.is_resize => {
                Placing { time: board.delayed(booking, minutes).time, ..board.moved_to(booking, table) }
            }
            _ => Placing::of(booking),
        };
        Some((booking, placing))
    }

    /// Where it would land, as a style.
    fn outline(&self, booking: &Booking) -> String {
        let Some(target) = self.target().map(|target| target.get_bounding_client_rect()) else {
            return "display:none".into();
        };
        let bar = self.handle.get_bounding_client_rect();
        let (left, width) = match self.pixels_a_minute().map(|scale| scale * self.minutes(booking) as f64) {
            Some(pixels) if self.is_resize => (bar.left(), bar.width() + pixels),
            Some(pixels) => (bar.left() + pixels, bar.width()),
            None => (target.left(), target.width()),
        };
        format!("left:{left}px;top:{}px;width:{width}px;height:{}px", target.top(), target.height())
    }

    fn scroll_at_edge(&self) {
        let Ok(Some(frame)) = document().query_selector(".timeline, .floor") else { return };
        let edges = frame.get_bounding_client_rect();
        let step = |at: i32, near: f64, far: f64| match f64::from(at) {
            at if at < near + EDGE_PIXELS => -SCROLL_PIXELS,
            at if at > far - EDGE_PIXELS => SCROLL_PIXELS,
            _ => 0,
        };
        frame.set_scroll_left(frame.scroll_left() + step(self.at.0, edges.left(), edges.right()));
        frame.set_scroll_top(frame.scroll_top() + step(self.at.1, edges.top(), edges.bottom()));
    }
}
