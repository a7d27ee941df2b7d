//! Makes a picture small by drawing it afresh, which also leaves behind its camera data and any script.

use base::t;
use base64::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, Url};

const FILE_LIMIT: usize = 40 << 20;
const JPEG: &str = "image/jpeg";
const JPEG_QUALITY: f64 = 0.82;

/// A file's bytes, and the picture's width in pixels.
type Drawn = (Vec<u8>, u32);

/// A photograph once for each of the `sides`, which its longer side does not pass.
pub async fn to_jpegs(file: &File, sides: &[u32]) -> Result<Vec<Drawn>, String> {
    let mut all = Vec::new();
    for &side in sides {
        all.push(redraw(file, side, JPEG).await?);
    }
    Ok(all)
}

/// Shrinks a picture that may have clear parts.
pub async fn to_png(file: &File, side: u32) -> Result<Vec<Drawn>, String> {
    Ok(vec![redraw(file, side, "image/png").await?])
}

async fn redraw(file: &File, side: u32, format: &str) -> Result<Drawn, String> {
    if file.size() > FILE_LIMIT as f64 {
        return Err(t!(
            "{file}: the file is larger than the limit of {limit} MB.",
            file = file.name(),
            limit = FILE_LIMIT >> 20
        ));
    }
    let unreadable =
        || t!("{file}: this browser cannot read it as a picture. Try a JPEG or a PNG.", file = file.name());
    let url = Url::create_object_url_with_blob(file).map_err(|_| unreadable())?;
    let drawn = draw(&url, side, format, file.type_() == "image/svg+xml").await;
    let _ = Url::revoke_object_url(&url);
    let decoded = |(data, width): (String, u32)| Some((BASE64_STANDARD.decode(data.split_once(',')?.1).ok()?, width));
    drawn.ok().and_then(decoded).ok_or_else(unreadable)
}

/// Returns a `data:` address and the width. Only a drawing is ever made larger.
async fn draw(url: &str, side: u32, format: &str, is_drawing: bool) -> Result<(String, u32), JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(url);
    JsFuture::from(image.decode()).await?;
    let size = [image.natural_width(), image.natural_height()].map(|length| f64::from(length.max(1)));
    let scale = f64::from(side) / size[0].max(size[1]);
    let [width, height] =
        size.map(|length| (length * if is_drawing { scale } else { scale.min(1.0) }).round().max(1.0));
    let canvas: HtmlCanvasElement = gloo::utils::document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into())?;
    if format == JPEG {
        context.set_fill_style_str("#fff");
        context.fill_rect(0.0, 0.0, width, height);
    }
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    Ok((canvas.to_data_url_with_type_and_encoder_options(format, &JPEG_QUALITY.into())?, width as u32))
}
