//! What the page hands to the illustrated view.

use kit::platform::audio::Speaker;
use web::ui::Shared;
use yew::prelude::*;

use crate::view::session::{Request, State};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Shared<State>,
    pub ask: Callback<Request>,
    pub speaker: Shared<Speaker>,
}
