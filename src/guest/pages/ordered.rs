//! What a dish on an order is called in the guest's language. The order itself keeps the house's words.

use booking::Line;
use markup::own_words;
use wording::prelude::*;
use yew::prelude::*;

/// `Pizza (Large, Olives)`, with each name that is not translated marked with its language.
pub fn marked_name(line: &Line) -> Html {
    let (dish, options) = line.names();
    if options.is_empty() {
        return own_words(dish);
    }
    let options = options.into_iter().flat_map(|option| [", ".into(), own_words(option)]).skip(1);
    [own_words(dish), " (".into()].into_iter().chain(options).chain([")".into()]).collect()
}
