//! A canvas that is drawn on in a game's own units, and is sharp at any size and screen density.

use std::cell::{Cell, RefCell};

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, MouseEvent};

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
        let scale = wanted.min(LONGEST_SIDE_PIXELS / self.width.max(self.height));
        let pixels = ((self.width * scale).round() as u32, (self.height * scale).round() as u32);
        if (self.element.width(), self.element.height()) != pixels {
            self.element.set_width(pixels.0);
            self.element.set_height(pixels.1);
        }
        self.pixels_per_unit.set(scale);
        let _ = self.pen.set_transform(scale, 0.0, 0.0, scale, 0.0, 0.0);
        &self.pen
    }

    /// What to draw with.
    pub fn pen(&self) -> &CanvasRenderingContext2d {
        &self.pen
    }

    /// Draws a picture into a rectangle, through the pen's transform and alpha.
    pub fn draw(&self, picture: &Picture, left: f64, top: f64, width: f64, height: f64) {
        if let Some(pixels) = picture.pixels(self.pixels_per_unit.get(), width, height) {
            let _ = self.pen.draw_image_with_html_canvas_element_and_dw_and_dh(&pixels, left, top, width, height);
        }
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

/// An image file. Drawing SVG is slow, so it is turned into pixels once, at the largest size that it is drawn.
pub struct Picture {
    image: HtmlImageElement,
    raster: RefCell<Option<Raster>>,
}

struct Raster {
    pixels: HtmlCanvasElement,
    pixels_per_unit: f64,
    width: f64,
}

impl Picture {
    /// Fetches and decodes a picture. `None` if it does not arrive.
    pub async fn load(address: &str) -> Option<Self> {
        let image = HtmlImageElement::new().ok()?;
        image.set_src(address);
        JsFuture::from(image.decode()).await.ok()?;
        Some(Self { image, raster: RefCell::new(None) })
    }

    fn pixels(&self, pixels_per_unit: f64, width: f64, height: f64) -> Option<HtmlCanvasElement> {
        let mut raster = self.raster.borrow_mut();
        if raster.as_ref().is_none_or(|raster| raster.pixels_per_unit != pixels_per_unit || raster.width < width) {
            let [across, down] = [width, height].map(|side| (side * pixels_per_unit).round().max(1.0));
            let blank = Canvas::new(document().create_element("canvas").ok()?.unchecked_into(), across, down)?;
            blank.element.set_width(across as u32);
            blank.element.set_height(down as u32);
            blank.pen.draw_image_with_html_image_element_and_dw_and_dh(&self.image, 0.0, 0.0, across, down).ok()?;
            *raster = Some(Raster { pixels: blank.element, pixels_per_unit, width });
        }
        raster.as_ref().map(|raster| raster.pixels.clone())
    }
}
