//! Refusals and failures that may ask the guest to phone, with a number that can be tapped.

use booking::Refusal;
use booking::store::StoreError;
use markup::phone_link;
use markup::t_html;
use restaurant::Restaurant;
use wording::prelude::*;
use yew::prelude::*;

/// A refusal in words.
pub fn refused(refusal: &Refusal, restaurant: &Restaurant) -> Html {
    failed(&refusal.in_words_at(restaurant), &refusal.clone().into(), restaurant)
}

/// Words that hold those of an error.
pub fn failed(words: &str, error: &StoreError, Restaurant { phone, .. }: &Restaurant) -> Html {
    match words.split_once(phone.as_str()) {
        Some((before, after)) => html! { <>{ before }{ phone_link(phone) }{ after }</> },
        None if asks_to_phone(error) => {
            html! { <>{ words }{ " " }{ t_html!("Our number is {phone}.", phone = phone_link(phone)) }</> }
        }
        None => words.to_owned().into(),
    }
}

/// Whether [`failed`] shows the number.
pub fn gives_number(words: &str, error: &StoreError, restaurant: &Restaurant) -> bool {
    words.contains(&restaurant.phone) || asks_to_phone(error)
}

/// These ask for a call, and do not carry the number.
fn asks_to_phone(error: &StoreError) -> bool {
    let StoreError::Refused(refusal) = error else { return false };
    matches!(refusal, Refusal::SlotFull(_) | Refusal::PartyTooLarge { .. } | Refusal::NotAJoin | Refusal::NoLongerOpen)
}
