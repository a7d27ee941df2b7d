//! Small line icons, drawn in the colour of the text around them.

use yew::prelude::*;

/// An icon: a path on a 24 × 24 grid. It is decoration, so put words beside it.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(pub &'static str);

#[allow(missing_docs, reason = "each is what its name says")]
impl Icon {
    pub const ALERT: Self = Self("M12 3 2 20h20zM12 10v4m0 3v.1");
    pub const BACK: Self = Self("m15 5-7 7 7 7");
    pub const CALENDAR: Self = Self("M4 6h16v14H4zM4 10h16M8 3v4m8-4v4");
    pub const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");
    pub const COLD: Self = Self("M12 3v18M4 7.5l16 9m0-9-16 9M9 4l3 2 3-2M9 20l3-2 3 2");
    pub const DOWNLOAD: Self = Self("M12 4v11m-5-5 5 5 5-5M5 20h14");
    pub const EDIT: Self = Self("m4 20 1-5L16 4l4 4L9 19zM14 6l4 4");
    pub const FORWARD: Self = Self("m9 5 7 7-7 7");
    pub const GLOBE: Self = Self("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18");
    pub const HINT: Self = Self("M9 17v-2a6 6 0 1 1 6 0v2zm1 4h4");
    pub const INFO: Self = Self("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 8v5m0-8v.1");
    pub const MAIL: Self = Self("M3 5h18v14H3zm0 1 9 7 9-7");
    pub const MINUS: Self = Self("M6 12h12");
    pub const PAUSE: Self = Self("M6 5h4v14H6zm8 0h4v14h-4z");
    pub const PLAY: Self = Self("M7 4v16l13-8z");
    pub const PLUS: Self = Self("M6 12h12M12 6v12");
    pub const PRINT: Self = Self("M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z");
    pub const RAIN: Self = Self("M7 15a4 4 0 0 1 0-8 5 5 0 0 1 10 1 3.5 3.5 0 0 1 0 7zm1 3-1 3m5-3-1 3m5-3-1 3");
    pub const RESTART: Self = Self("M4 4v6h6M4.5 10A8 8 0 1 1 5 16");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M5 12v8h14v-8");
    pub const SPEECH: Self = Self("M4 4h16v12H10l-6 5z");
    pub const SUN: Self =
        Self("M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0-6v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M5 19l1-1M18 6l1-1");
    pub const TAP: Self = Self("M9 14V5a2 2 0 0 1 4 0v5l6 2-1 9H9l-5-7 2-1z");
    pub const TICK: Self = Self("m5 13 4 4L19 7");
    pub const UNDO: Self = Self("M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3");
}

impl Icon {
    /// The icon as SVG.
    pub fn view(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
