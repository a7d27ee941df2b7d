//! Small line icons, drawn in the colour of the text around them.

use yew::prelude::*;

/// An icon: a path on a 24 × 24 grid. It is decoration, so put words beside it.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(pub &'static str);

#[allow(missing_docs, reason = "each is what its name says")]
impl Icon {
    pub const ALERT: Self = Self("M12 3 2 20h20zM12 10v4m0 3v.1");
    pub const CALENDAR: Self = Self("M4 6h16v14H4zM4 10h16M8 3v4m8-4v4");
    pub const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");
    pub const COLD: Self = Self("M12 3v18M4 7.5l16 9m0-9-16 9M9 4l3 2 3-2M9 20l3-2 3 2");
    pub const INFO: Self = Self("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 8v5m0-8v.1");
    pub const MINUS: Self = Self("M6 12h12");
    pub const PLUS: Self = Self("M6 12h12M12 6v12");
    pub const PRINT: Self = Self("M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z");
    pub const RAIN: Self = Self("M7 15a4 4 0 0 1 0-8 5 5 0 0 1 10 1 3.5 3.5 0 0 1 0 7zm1 3-1 3m5-3-1 3m5-3-1 3");
    pub const SUN: Self =
        Self("M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0-6v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M5 19l1-1M18 6l1-1");
    pub const TAP: Self = Self("M9 14V5a2 2 0 0 1 4 0v5l6 2-1 9H9l-5-7 2-1z");
    pub const TICK: Self = Self("m5 13 4 4L19 7");
}

impl Icon {
    /// The icon as SVG.
    pub fn view(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
