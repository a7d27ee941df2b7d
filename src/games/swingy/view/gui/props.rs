//! What the page hands to the illustrated view.

use yew::prelude::*;

use crate::games::shared::platform::audio::Speaker;
use crate::games::swingy::view::session::{Request, State};
use crate::ui::Shared;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Shared<State>,
    pub ask: Callback<Request>,
    pub speaker: Shared<Speaker>,
}
