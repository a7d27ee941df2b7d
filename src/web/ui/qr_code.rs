//! A link for a phone's camera.

use base::t;
use qrcodegen::QrCodeEcc;
use yew::prelude::*;

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// A QR code as an SVG path.
pub struct QrCode {
    view_box: String,
    path: String,
}

impl QrCode {
    /// `None` if the text is too long for one.
    pub fn of(text: &str) -> Option<Self> {
        let code = qrcodegen::QrCode::encode_text(text, QrCodeEcc::Medium).ok()?;
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = modules.filter(|&(x, y)| code.get_module(x, y));
        let side = code.size() + 2 * QUIET_ZONE;
        Some(Self {
            view_box: format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"),
            path: dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect(),
        })
    }

    /// Style it dark on light in either colour scheme, because some scanners read nothing else.
    pub fn view(&self) -> Html {
        html! {
            <svg role="img" aria-label={t!("QR code of the link")} viewBox={self.view_box.clone()}>
                <path d={self.path.clone()} />
            </svg>
        }
    }

    /// A file to print.
    pub fn file(&self) -> String {
        let Self { view_box, path } = self;
        let paper = format!(r##"<rect x="-{QUIET_ZONE}" y="-{QUIET_ZONE}" width="100%" height="100%" fill="#fff"/>"##);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}" shape-rendering="crispEdges">{paper}<path d="{path}"/></svg>"#
        )
    }
}
