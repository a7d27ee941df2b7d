//! Words that ask the guest to phone.

use restaurant::Restaurant;
use web::ui::phone_link;
use yew::prelude::*;

/// Words that ask the guest to phone, with a number that can be tapped.
pub fn with_phone(words: &str, Restaurant { phone, .. }: &Restaurant) -> Html {
    match (words.split_once(phone.as_str()), words.strip_suffix("phone us.")) {
        (Some((before, after)), _) => html! { <>{ before }{ phone_link(phone) }{ after }</> },
        (None, Some(before)) => html! { <>{ before }{ "phone us on " }{ phone_link(phone) }{ "." }</> },
        (None, None) => words.to_owned().into(),
    }
}
