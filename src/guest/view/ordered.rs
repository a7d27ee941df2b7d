//! What a dish on an order is called in the guest's language. The order itself keeps the house's words.

use base::language::said;
use booking::Line;
use restaurant::Menu;
use web::ui::own_words;
use yew::prelude::*;

/// `Pizza (Large, Olives)`.
pub fn name(line: &Line, menu: &Menu) -> String {
    written(line, menu, said)
}

/// The same, with each name that is not translated marked with its language.
pub fn marked_name(line: &Line, menu: &Menu) -> Html {
    written(line, menu, own_words)
}

fn written<Text: From<&'static str> + FromIterator<Text>>(line: &Line, menu: &Menu, say: fn(&str) -> Text) -> Text {
    let Some((dish, options)) = names_on_menu(line, menu) else { return say(&line.name) };
    let options = options.into_iter().flat_map(|option| [", ".into(), say(option)]).skip(1);
    [say(dish), " (".into()].into_iter().chain(options).chain([")".into()]).collect()
}

/// The names of a line's dish and options, if it has options and the menu still calls them all what the line does.
fn names_on_menu<'a>(line: &Line, menu: &'a Menu) -> Option<(&'a str, Vec<&'a str>)> {
    let dish = menu.dish(&line.dish).filter(|_| !line.options.is_empty())?;
    let offered = dish.choices.iter().flat_map(|choice| &choice.options);
    let options: Vec<_> = offered.filter(|option| line.options.contains(&option.id)).collect();
    let names = options.iter().map(|option| option.name.as_str()).collect();
    (booking::name_with_options(dish, &options) == line.name).then_some((dish.name.as_str(), names))
}
