//! A canvas that is drawn on in a game's own units, and is sharp at any size and screen density.

mod picture;

use std::cell::Cell;

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, MouseEvent};

pub use picture::{Painting, Picture};

/// Denser screens than this are drawn at this density: the eye gains nothing, and the battery loses.
const MOST_PIXELS_PER_CSS_PIXEL: f64 = 3.0;
/// No canvas is made wider or taller than this, which every phone allows.
const LONGEST_SIDE_PIXELS: f64 = 4096.0;

/// A `<canvas>` of a fixed logical size. The style sheet must set its width, and give it the same shape.
pub struct Canvas {
    element: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
    width: f64,
    height: f64,
    pixels_per_unit: Cell<f64>,
}

impl Canvas {
    /// Takes charge of an element. `None` if the browser will not draw on it.
    pub fn new(element: HtmlCanvasElement, width: f64, height: f64) -> Option<Self> {
        let pen = element.get_context("2d").ok()??.unchecked_into();
        Some(Self { element, pen, width, height, pixels_per_unit: Cell::new(1.0) })
    }

    /// Starts a frame: follows any change of size or density, and resets the transform to logical units.
    /// It does not clear.
    pub fn begin(&self) -> &CanvasRenderingContext2d {
        let density = window().device_pixel_ratio().min(MOST_PIXELS_PER_CSS_PIXEL);
        let wanted = f64::from(self.element.client_width().max(1)) * density / self.width;
        self.set_scale(wanted.min(LONGEST_SIDE_PIXELS / self.width.max(self.height)));
        &self.pen
    }

    fn set_scale(&self, scale: f64) {
        let pixels = [self.width, self.height].map(|side| (side * scale).round().max(1.0) as u32);
        if [self.element.width(), self.element.height()] != pixels {
            self.element.set_width(pixels[0]);
            self.element.set_height(pixels[1]);
        }
        self.pixels_per_unit.set(scale);
        let _ = self.pen.set_transform(scale, 0.0, 0.0, scale, 0.0, 0.0);
    }

    /// What to draw with.
    pub fn pen(&self) -> &CanvasRenderingContext2d {
        &self.pen
    }

    /// Where a mouse or pointer event happened, in logical units.
    pub fn point_of(&self, event: &MouseEvent) -> (f64, f64) {
        let on_screen = self.element.get_bounding_client_rect();
        (
            (f64::from(event.client_x()) - on_screen.left()) * self.width / on_screen.width(),
            (f64::from(event.client_y()) - on_screen.top()) * self.height / on_screen.height(),
        )
    }
}
