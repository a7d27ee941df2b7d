//! The stick and the trigger that a touch screen shows beside the canvas.

use std::rc::Rc;

use kit::geometry::Point;
use kit::platform::input::{Drag, on_drag};
use web_sys::Element;
use yew::prelude::*;

use super::art::picture;
use super::controls::Fingers;

/// A thumb nearer the middle than this share of the stick's radius, along either axis, does not push that way.
const DEAD_ZONE: f64 = 0.25;
/// At this share of the radius it pushes as hard as it can.
const FULL_PUSH: f64 = 0.6;
/// How far the knob moves, in the units of its picture.
const KNOB_TRAVEL: f64 = 22.0;

#[derive(Properties)]
pub struct Props {
    pub fingers: Rc<Fingers>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.fingers, &other.fingers)
    }
}

/// Hidden from assistive technology, for which the keys do the same.
#[component]
pub fn TouchPad(Props { fingers }: &Props) -> Html {
    let stick = use_node_ref();
    let trigger = use_node_ref();
    let lean = use_state_eq(Point::default);
    let nodes = (stick.clone(), trigger.clone());
    let fingers = Rc::clone(fingers);
    let set_lean = lean.setter();
    use_effect_with(nodes, move |(stick, trigger)| {
        let listeners = stick.cast::<Element>().zip(trigger.cast::<Element>()).map(|(stick, trigger)| {
            let pad = stick.clone();
            let thumb = Rc::clone(&fingers);
            let steering = on_drag(&stick, move |drag, event| {
                thumb.stick.set(if drag == Drag::Ended { Point::default() } else { lean_of(&pad, event) });
                set_lean.set(thumb.stick.get());
            });
            (steering, on_drag(&trigger, move |drag, _| fingers.set_trigger(drag != Drag::Ended)))
        });
        move || drop(listeners)
    });
    let knob = *lean * (KNOB_TRAVEL / lean.length().max(1.0));
    html! {
        <>
            <div class="stick" ref={stick} aria-hidden="true">
                <svg viewBox="-50 -50 100 100">
                    <path d="m-8-33 8-8 8 8m25 25 8 8-8 8M8 33l-8 8-8-8m-25-25-8-8 8-8" />
                    <circle cx={knob.x.to_string()} cy={knob.y.to_string()} r="20" />
                </svg>
            </div>
            <div class="trigger" ref={trigger} aria-hidden="true">{ picture("star") }</div>
        </>
    }
}

fn lean_of(stick: &Element, thumb: &PointerEvent) -> Point {
    let pad = stick.get_bounding_client_rect();
    let axis = |position: i32, start: f64, size: f64| {
        let share = (f64::from(position) - start) / size * 2.0 - 1.0;
        if share.abs() < DEAD_ZONE { 0.0 } else { (share / FULL_PUSH).clamp(-1.0, 1.0) }
    };
    Point::new(axis(thumb.client_x(), pad.left(), pad.width()), axis(thumb.client_y(), pad.top(), pad.height()))
}
