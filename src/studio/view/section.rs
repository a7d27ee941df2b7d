//! The studio's sections, their addresses, and the list of mistakes that leads into them.

use base::text::count;
use publishing::warnings::{self, Topic};
use restaurant::document::schema::{AREA, CATEGORY, DISH, DISH_NAME, HOURS, SHIFT, TABLE};
use restaurant::document::{Mistake, Path, TEXT};
use web::platform::clock;
use web::platform::location::Location;
use web::ui::{Tone, notice};
use yew::prelude::*;

use super::editor::{Action, Editor};
use super::settings::{DETAILS, LOOK, RULES};

const MOST_LISTED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Start,
    Details,
    Look,
    Hours,
    Rules,
    Floor,
    Menu,
    Preview,
    Publish,
}

impl Section {
    pub const ALL: [Self; 9] = [
        Self::Start,
        Self::Details,
        Self::Look,
        Self::Hours,
        Self::Rules,
        Self::Floor,
        Self::Menu,
        Self::Preview,
        Self::Publish,
    ];

    pub fn current() -> Self {
        let word = Location::current().path.get(1).cloned().unwrap_or_default();
        Self::ALL.into_iter().find(|section| section.name().eq_ignore_ascii_case(&word)).unwrap_or(Self::Start)
    }

    /// The one that has an element's form.
    pub fn of(path: &Path) -> Self {
        let listed = [(Self::Details, DETAILS), (Self::Look, LOOK), (Self::Rules, RULES)];
        let listed = listed.into_iter().find(|(_, cards)| cards.iter().any(|card| card.parts.contains(&path.part())));
        match listed {
            Some((section, _)) => section,
            None if path.is_within(&Path::menu()) => Self::Menu,
            None if path.enclosing(&HOURS).is_some() => Self::Hours,
            None if path.enclosing(&AREA).is_some() => Self::Floor,
            None => Self::Details,
        }
    }

    pub fn name(self) -> String {
        format!("{self:?}")
    }

    pub fn hash(self) -> String {
        format!("#/owner/{}", self.name().to_lowercase())
    }
}

/// The tabs. One with a mistake in it says so.
pub fn tabs(editor: &Editor, current: Section) -> Html {
    let tab = |section: Section| {
        let mistakes = editor.mistakes.iter().filter(|mistake| Section::of(&mistake.path) == section).count();
        html! {
            <a href={section.hash()} aria-current={(section == current).then_some("page")}>
                { section.name() }
                if mistakes > 0 {
                    <span class="count">{ mistakes }<span class="visually-hidden">{ " to mend" }</span></span>
                }
            </a>
        }
    };
    html! { <nav aria-label="Studio">{ for Section::ALL.map(tab) }</nav> }
}

/// What keeps the draft from being published, each with a way to its field.
pub fn mistakes(editor: &Editor) -> Html {
    let item = |mistake: &Mistake| {
        let target = mistake.clone();
        let onclick = editor.act.reform(move |_| Action::Reveal(target.clone()));
        html! { <li><button class="link" {onclick}>{ place(editor, mistake) }</button>{ ": " }{ &mistake.words }</li> }
    };
    let content = html! {
        <>
            <p><strong>{ count(editor.mistakes.len(), "thing", "things") }{ " to mend first" }</strong></p>
            <ul class="problems">{ for editor.mistakes.iter().take(MOST_LISTED).map(item) }</ul>
        </>
    };
    if editor.mistakes.is_empty() { Html::default() } else { notice(Tone::Trouble, content) }
}

/// What can be published and yet is probably not meant: in one section, or in all of them.
pub fn warnings(editor: &Editor, only: Option<Section>) -> Html {
    let Some(venue) = editor.venue.as_ref().filter(|_| editor.mistakes.is_empty()) else { return Html::default() };
    let restaurant = &venue.restaurant;
    let all = [
        warnings::about_restaurant(restaurant),
        warnings::past_dates(&restaurant.hours, restaurant.hours.today(clock::now())),
        warnings::about_menu(&venue.menu, &restaurant.pricing),
    ];
    let item = |(topic, words): (Topic, String)| {
        let section = match topic {
            Topic::Details => Section::Details,
            Topic::Hours => Section::Hours,
            Topic::Floor => Section::Floor,
            Topic::Rules => Section::Rules,
            Topic::Menu => Section::Menu,
        };
        only.is_none_or(|only| only == section)
            .then(|| html! { <li><a href={section.hash()}>{ section.name() }</a>{ format!(": {words}.") }</li> })
    };
    let items: Vec<_> = all.concat().into_iter().filter_map(item).collect();
    let heading = format!("{} worth a look", count(items.len(), "thing is", "things are"));
    if items.is_empty() {
        return Html::default();
    }
    notice(Tone::Info, html! { <><p><strong>{ heading }</strong></p><ul class="problems">{ for items }</ul></> })
}

/// `Floor, Terrace, table 21, Seats`.
fn place(editor: &Editor, Mistake { path, setting, .. }: &Mistake) -> String {
    let named = |part| Some(editor.get(&path.enclosing(part)?, "name"));
    let words = [
        Some(Section::of(path).name()),
        named(&AREA).or_else(|| named(&SHIFT)).or_else(|| named(&CATEGORY)),
        path.enclosing(&DISH).map(|dish| editor.get(&dish.to(&DISH_NAME), TEXT)),
        path.enclosing(&TABLE).map(|table| format!("table {}", editor.get(&table, "number"))),
        setting.and_then(|name| path.part().setting(name)).map(|setting| setting.label.into()),
    ];
    words.into_iter().flatten().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(", ")
}
