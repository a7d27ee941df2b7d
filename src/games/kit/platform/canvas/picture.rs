//! Pictures that are turned into pixels once, because SVG and paths are too slow to draw in every frame.

use std::cell::RefCell;

use gloo::utils::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlCanvasElement, HtmlImageElement};

use super::Canvas;

/// Keeps the pixels of something that was painted, at the largest size that it has been asked for.
#[derive(Default)]
pub struct Painting(RefCell<Option<Canvas>>);

impl Painting {
    pub(super) fn with_pixels(
        &self,
        scale: f64,
        width: f64,
        height: f64,
        paint: impl FnOnce(&Canvas),
        show: impl FnOnce(&HtmlCanvasElement),
    ) {
        let mut kept = self.0.borrow_mut();
        if kept.as_ref().is_none_or(|kept| kept.pixels_per_unit.get() != scale || kept.width < width) {
            let element = document().create_element("canvas").ok();
            *kept = element.and_then(|element| Canvas::new(element.unchecked_into(), width, height)).inspect(|blank| {
                blank.set_scale(scale);
                paint(blank);
            });
        }
        if let Some(kept) = &*kept {
            show(&kept.element);
        }
    }
}

/// An image file.
pub struct Picture {
    image: HtmlImageElement,
    pub(super) painting: Painting,
}

impl Picture {
    /// Fetches and decodes a picture. `None` if it does not arrive.
    pub async fn load(address: &str) -> Option<Self> {
        let image = HtmlImageElement::new().ok()?;
        image.set_src(address);
        JsFuture::from(image.decode()).await.ok()?;
        Some(Self { image, painting: Painting::default() })
    }

    /// Covers every pixel of a canvas, so that no seam shows at its edge.
    pub(super) fn fill(&self, blank: &Canvas) {
        let [across, down] = [blank.element.width(), blank.element.height()].map(f64::from);
        let _ = blank.pen.reset_transform();
        let _ = blank.pen.draw_image_with_html_image_element_and_dw_and_dh(&self.image, 0.0, 0.0, across, down);
    }
}

impl Canvas {
    /// Draws a picture into a rectangle, through the pen's transform and alpha.
    pub fn draw(&self, picture: &Picture, left: f64, top: f64, width: f64, height: f64) {
        let paint = |blank: &Self| picture.fill(blank);
        picture.painting.with_pixels(self.pixels_per_unit.get(), width, height, paint, |pixels| {
            let _ = self.pen.draw_image_with_html_canvas_element_and_dw_and_dh(pixels, left, top, width, height);
        });
    }

    /// Like [`draw`](Self::draw), but moved onto whole pixels, which is several times quicker without a GPU. It is for
    /// a picture that is always drawn at one size, with the pen neither turned nor scaled.
    pub fn stamp(&self, picture: &Picture, left: f64, top: f64, width: f64, height: f64) {
        self.stamp_painting(&picture.painting, [left, top, width, height], |blank| picture.fill(blank));
    }

    /// Stamps a painting at a left, top, width and height. `paint` makes it on a blank canvas of that size, the first
    /// time and whenever this canvas's scale has changed.
    pub fn stamp_painting(&self, painting: &Painting, place: [f64; 4], paint: impl FnOnce(&Self)) {
        let scale = self.pixels_per_unit.get();
        let [left, top, across, down] = place.map(|units| (units * scale).round() / scale);
        painting.with_pixels(scale, place[2], place[3], paint, |pixels| {
            let _ = self.pen.draw_image_with_html_canvas_element_and_dw_and_dh(pixels, left, top, across, down);
        });
    }
}
