//! Draws tombs on a canvas of 1024 × 768 units.

use std::f64::consts::TAU;

use gloo::events::EventListener;
use kit::geometry::Point;
use kit::platform::canvas::Canvas;
use web::ui::Shared;
use yew::prelude::*;

use super::kit::{Art, ENERGY_FONT, Kit};
use crate::rules::{Kind, Tick, Tomb};

/// The side of an entity's picture.
pub const SPRITE: f64 = 104.0;
const ENERGY_AT: Point = Point::new(20.0, 760.0);
/// A trail shows at most this many steps, which keeps a frame of a long run cheap.
const LONGEST_TRAIL: usize = 2_000;
const TRAIL_COLOUR: &str = "#a8392c";
const RING_COLOUR: &str = "#0f6675";

/// The canvas at a node.
pub fn canvas_at(node: &NodeRef) -> Option<Canvas> {
    Canvas::new(node.cast()?, Tomb::WIDTH, Tomb::HEIGHT)
}

/// Paints the tomb's background and then `scene`, after each render and each change of size.
/// Give the result to a `<canvas>`.
#[hook]
pub fn use_painter<Scene: FnOnce(&Painter) + 'static>(kit: &Shared<Kit>, scene: Scene) -> NodeRef {
    let node = use_node_ref();
    let repaint = use_force_update();
    use_effect_with((), move |()| {
        let listener = EventListener::new(&gloo::utils::window(), "resize", move |_| repaint.force_update());
        move || drop(listener)
    });
    let element = node.clone();
    let kit = kit.clone();
    use_effect(move || {
        if let Some(canvas) = canvas_at(&element) {
            canvas.begin();
            let painter = Painter { canvas, kit };
            painter.picture(Art::Tomb, Point::new(0.0, 0.0), Tomb::WIDTH, Tomb::HEIGHT);
            scene(&painter);
        }
    });
    node
}

/// A canvas, with the things that a tomb is drawn from.
pub struct Painter {
    canvas: Canvas,
    kit: Shared<Kit>,
}

impl Painter {
    /// A picture, centred on a place.
    pub fn sprite(&self, art: Art, centre: Point, side: f64) {
        self.picture(art, Point::new(centre.x - side / 2.0, centre.y - side / 2.0), side, side);
    }

    /// The explorer, facing the way that she goes.
    pub fn player(&self, centre: Point, faces_left: bool) {
        let pen = self.canvas.pen();
        pen.save();
        let _ = pen.transform(if faces_left { -1.0 } else { 1.0 }, 0.0, 0.0, 1.0, centre.x, centre.y);
        self.sprite(Art::Player, Point::new(0.0, 0.0), SPRITE);
        pen.restore();
    }

    /// Everything in a tomb as it starts, with the explorer on top.
    pub fn tomb(&self, tomb: &Tomb) {
        for kind in Kind::ALL.into_iter().rev() {
            tomb.places(kind).iter().for_each(|&at| self.sprite(Art::of(kind), at, SPRITE));
        }
    }

    /// A dot for each of her steps.
    pub fn trail(&self, ticks: &[Tick]) {
        let pen = self.canvas.pen();
        pen.begin_path();
        for Tick { from, .. } in ticks.iter().rev().take(LONGEST_TRAIL) {
            pen.move_to(from.x, from.y);
            let _ = pen.arc(from.x, from.y, 3.0, 0.0, TAU);
        }
        pen.set_fill_style_str(TRAIL_COLOUR);
        pen.fill();
    }

    /// A circle around a place.
    pub fn ring(&self, centre: Point, radius: f64) {
        let pen = self.canvas.pen();
        pen.begin_path();
        let _ = pen.arc(centre.x, centre.y, radius, 0.0, TAU);
        pen.set_stroke_style_str(RING_COLOUR);
        pen.set_line_width(4.0);
        pen.stroke();
    }

    /// Words with a pale edge, which keeps them legible over a picture.
    pub fn label(&self, words: &str, font: &str, colour: &str, baseline: Point) {
        let pen = self.canvas.pen();
        pen.set_font(font);
        pen.set_line_join("round");
        pen.set_line_width(6.0);
        pen.set_stroke_style_str("#f7e8c2");
        pen.set_fill_style_str(colour);
        let _ = pen.stroke_text(words, baseline.x, baseline.y);
        let _ = pen.fill_text(words, baseline.x, baseline.y);
    }

    /// `energy: N`, at the bottom left.
    pub fn energy(&self, energy: i32) {
        self.label(&format!("energy: {energy}"), ENERGY_FONT, "#000", ENERGY_AT);
    }

    /// Draws with an opacity from 0 to 1.
    pub fn faded(&self, opacity: f64, draw: impl FnOnce()) {
        self.canvas.pen().set_global_alpha(opacity);
        draw();
        self.canvas.pen().set_global_alpha(1.0);
    }

    fn picture(&self, art: Art, corner: Point, width: f64, height: f64) {
        if let Some(picture) = self.kit.picture(art) {
            self.canvas.draw(picture, corner.x, corner.y, width, height);
        }
    }
}
