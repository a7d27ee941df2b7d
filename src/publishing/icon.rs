//! The icon on a phone's home screen: the logo, or else a place setting in the owner's colour.

use restaurant::{Colour, Swatch, Theme};
use tiny_skia::{Color, FillRule, FilterQuality, LineCap, Paint, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform};

/// A phone may cut the icon down to a circle. A logo this much of its side stays whole.
const SAFE_SHARE: f32 = 0.62;
/// A logo with a longer side than this is not decoded.
const LARGEST_LOGO: u32 = 4096;
/// The fork and the knife, as straight strokes on a square of 100.
const CUTLERY: [[f32; 4]; 7] = [
    [22.0, 35.0, 22.0, 66.0],
    [18.0, 35.0, 18.0, 44.0],
    [26.0, 35.0, 26.0, 44.0],
    [18.0, 44.0, 22.0, 48.0],
    [26.0, 44.0, 22.0, 48.0],
    [78.0, 35.0, 78.0, 66.0],
    [80.0, 38.0, 80.0, 50.0],
];

/// A PNG. Only a logo that is a PNG too can be drawn on it.
pub fn draw(theme: &Theme, logo: Option<&[u8]>, side: u32) -> Option<Vec<u8>> {
    let mut icon = Pixmap::new(side, side)?;
    let Swatch { fill, ink } = Swatch::banner(theme);
    icon.fill(colour(fill));
    match logo.and_then(decode) {
        Some(logo) => draw_logo(&mut icon, &logo),
        None => draw_place_setting(&mut icon, ink)?,
    }
    icon.encode_png().ok()
}

fn decode(png: &[u8]) -> Option<Pixmap> {
    let side = |start: usize| Some(u32::from_be_bytes(*png.get(start..)?.first_chunk()?));
    (side(16)?.max(side(20)?) <= LARGEST_LOGO).then(|| Pixmap::decode_png(png).ok())?
}

fn draw_logo(icon: &mut Pixmap, logo: &Pixmap) {
    let side = icon.width() as f32;
    let scale = side * SAFE_SHARE / logo.width().max(logo.height()) as f32;
    let [left, top] = [logo.width(), logo.height()].map(|length| (side - length as f32 * scale) / 2.0);
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    icon.draw_pixmap(0, 0, logo.as_ref(), &paint, Transform::from_row(scale, 0.0, 0.0, scale, left, top), None);
}

fn draw_place_setting(icon: &mut Pixmap, ink: Colour) -> Option<()> {
    let scale = icon.width() as f32 / 100.0;
    let transform = Transform::from_scale(scale, scale);
    let mut paint = Paint::default();
    paint.set_color(colour(ink));
    let mut lines = PathBuilder::new();
    lines.push_circle(50.0, 50.0, 18.0);
    for [x1, y1, x2, y2] in CUTLERY {
        lines.move_to(x1, y1);
        lines.line_to(x2, y2);
    }
    let stroke = Stroke { width: 2.6, line_cap: LineCap::Round, ..Stroke::default() };
    icon.stroke_path(&lines.finish()?, &paint, &stroke, transform, None);
    icon.fill_path(&PathBuilder::from_circle(50.0, 50.0, 12.0)?, &paint, FillRule::Winding, transform, None);
    Some(())
}

fn colour(Colour([red, green, blue]): Colour) -> Color {
    Color::from_rgba8(red, green, blue, 255)
}
