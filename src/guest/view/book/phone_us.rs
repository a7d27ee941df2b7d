//! Refusals and failures that may ask the guest to phone, with a number that can be tapped.

use booking::Refusal;
use booking::store::StoreError;
use restaurant::Restaurant;
use web::t_html;
use web::ui::phone_link;
use yew::prelude::*;

/// A refusal in words.
pub fn refused(refusal: &Refusal, restaurant: &Restaurant) -> Html {
    with_number(&refusal.in_words(restaurant), Some(refusal), restaurant)
}

/// Words that end with those of an error.
pub fn failed(words: &str, error: &StoreError, restaurant: &Restaurant) -> Html {
    with_number(words, if let StoreError::Refused(refusal) = error { Some(refusal) } else { None }, restaurant)
}

fn with_number(words: &str, refusal: Option<&Refusal>, Restaurant { phone, .. }: &Restaurant) -> Html {
    match words.split_once(phone.as_str()) {
        Some((before, after)) => html! { <>{ before }{ phone_link(phone) }{ after }</> },
        None if refusal.is_some_and(asks_to_phone) => {
            html! { <>{ words }{ " " }{ t_html!("Our number is {phone}.", phone = phone_link(phone)) }</> }
        }
        None => words.to_owned().into(),
    }
}

/// These ask for a call, and do not carry the number.
fn asks_to_phone(refusal: &Refusal) -> bool {
    matches!(refusal, Refusal::SlotFull(_) | Refusal::PartyTooLarge { .. } | Refusal::NotAJoin | Refusal::NoLongerOpen)
}
