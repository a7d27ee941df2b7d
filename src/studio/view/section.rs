//! The studio's sections, their addresses, and the list of mistakes that leads into them.

use base::t;
use publishing::warnings::{self, Topic};
use restaurant::document::schema::{
    AREA, CATEGORY, DISH, DISH_NAME, EVENT, HOURS, LANGUAGE, LINK, MESSAGE, PAGE, PHOTO, QUESTION, SHIFT, TABLE,
};
use restaurant::document::{Mistake, Path, TEXT};
use web::platform::clock;
use web::platform::location::Location;
use web::ui::{Tone, notice};
use yew::prelude::*;

use super::editor::{Action, Editor};
use super::settings::{DETAILS, LOOK, RULES};
use crate::rules::translations::Table;

const MOST_LISTED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Start,
    Details,
    Look,
    Pages,
    Hours,
    Events,
    Rules,
    Questions,
    Floor,
    Menu,
    Mail,
    Languages,
    Preview,
    Publish,
}

impl Section {
    pub const ALL: [Self; 14] = [
        Self::Start,
        Self::Details,
        Self::Look,
        Self::Pages,
        Self::Hours,
        Self::Events,
        Self::Rules,
        Self::Questions,
        Self::Floor,
        Self::Menu,
        Self::Mail,
        Self::Languages,
        Self::Preview,
        Self::Publish,
    ];

    pub fn current() -> Self {
        let word = Location::current().path.get(1).cloned().unwrap_or_default();
        Self::ALL.into_iter().find(|section| section.id().eq_ignore_ascii_case(&word)).unwrap_or(Self::Start)
    }

    /// The one that has an element's form.
    pub fn of(path: &Path) -> Self {
        let listed = [(Self::Details, DETAILS), (Self::Look, LOOK), (Self::Rules, RULES)];
        let listed = listed.into_iter().find(|(_, cards)| cards.iter().any(|card| card.parts.contains(&path.part())));
        match listed {
            Some((section, _)) => section,
            None if path.is_within(&Path::menu()) => Self::Menu,
            None if path.enclosing(&HOURS).is_some() => Self::Hours,
            None if path.enclosing(&EVENT).is_some() => Self::Events,
            None if path.enclosing(&QUESTION).is_some() => Self::Questions,
            None if path.enclosing(&AREA).is_some() => Self::Floor,
            None if path.enclosing(&LANGUAGE).is_some() => Self::Languages,
            None if [&PAGE, &PHOTO, &LINK].contains(&path.part()) => Self::Pages,
            None if path.part() == &MESSAGE => Self::Mail,
            None => Self::Details,
        }
    }

    /// Its word in an address, which is the same in every language.
    pub fn id(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Start => t!(context = "a tab of the studio", "Start"),
            Self::Details => t!(context = "a tab of the studio", "Details"),
            Self::Look => t!(context = "a tab of the studio", "Look"),
            Self::Pages => t!(context = "a tab of the studio", "Pages"),
            Self::Hours => t!(context = "a tab of the studio", "Hours"),
            Self::Events => t!("Events"),
            Self::Rules => t!(context = "a tab of the studio", "Rules"),
            Self::Questions => t!("Questions"),
            Self::Floor => t!(context = "a tab of the studio", "Floor"),
            Self::Menu => t!(context = "a tab of the studio", "Menu"),
            Self::Mail => t!(context = "a tab of the studio", "Mail"),
            Self::Languages => t!(context = "a tab of the studio", "Languages"),
            Self::Preview => t!(context = "a tab of the studio", "Preview"),
            Self::Publish => t!(context = "a tab of the studio", "Publish"),
        }
    }

    pub fn hash(self) -> String {
        format!("#/owner/{}", self.id())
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
                    <span class="count">
                        <span aria-hidden="true">{ mistakes }</span>
                        <span class="visually-hidden">{ t!("{count} to mend" | "{count} to mend", count = mistakes) }</span>
                    </span>
                }
            </a>
        }
    };
    html! { <nav aria-label={t!("Studio")}>{ for Section::ALL.map(tab) }</nav> }
}

/// What keeps the draft from being published, each with a way to its field.
pub fn mistakes(editor: &Editor) -> Html {
    let item = |mistake: &Mistake| {
        let target = mistake.clone();
        let onclick = editor.act.reform(move |_| Action::Reveal(target.clone()));
        html! { <li><button class="link" {onclick}>{ place(editor, mistake) }</button><p>{ &mistake.words }</p></li> }
    };
    let content = html! {
        <>
            <p><strong>{ t!("{count} thing to mend first" | "{count} things to mend first", count = editor.mistakes.len()) }</strong></p>
            <ul class="problems">{ for editor.mistakes.iter().take(MOST_LISTED).map(item) }</ul>
        </>
    };
    if editor.mistakes.is_empty() { Html::default() } else { notice(Tone::Trouble, content) }
}

/// What can be published and yet is probably not meant: in one section, or in all of them.
pub fn warnings(editor: &Editor, only: Option<Section>) -> Html {
    let item = |(section, words): (Section, String)| {
        html! { <li><a href={section.hash()}>{ section.name() }</a>{ ": " }{ words }</li> }
    };
    let mut all = site_warnings(editor);
    all.retain(|(section, _)| only.is_none_or(|only| only == *section));
    // An edit in any section may leave a translation over. Its own section lists them.
    let count = Table::of(editor.document()).left_over.len();
    if count > 0 && only != Some(Section::Languages) {
        let words = t!(
            "Guests do not see {count} translation, because its text has been changed or removed."
                | "Guests do not see {count} translations, because their texts have been changed or removed.",
            count
        );
        all.push((Section::Languages, words));
    }
    let items: Vec<_> = all.into_iter().map(item).collect();
    let heading = t!("{count} thing is worth a look" | "{count} things are worth a look", count = items.len());
    if items.is_empty() {
        return Html::default();
    }
    notice(Tone::Info, html! { <><p><strong>{ heading }</strong></p><ul class="problems">{ for items }</ul></> })
}

fn site_warnings(editor: &Editor) -> Vec<(Section, String)> {
    let Some(venue) = editor.venue.as_ref().filter(|_| editor.mistakes.is_empty()) else { return Vec::new() };
    let restaurant = &venue.restaurant;
    let all = [
        warnings::about_restaurant(restaurant),
        warnings::past_dates(&restaurant.hours, restaurant.hours.today(clock::now())),
        warnings::about_menu(&venue.menu, &restaurant.pricing),
    ];
    let placed = |(topic, words): (Topic, String)| {
        let section = match topic {
            Topic::Details => Section::Details,
            Topic::Hours => Section::Hours,
            Topic::Floor => Section::Floor,
            Topic::Rules => Section::Rules,
            Topic::Menu => Section::Menu,
        };
        (section, format!("{words}."))
    };
    all.into_iter().flatten().map(placed).collect()
}

/// `Floor, Terrace, table 21, Seats`.
fn place(editor: &Editor, Mistake { path, setting, .. }: &Mistake) -> String {
    let named = |part| Some(editor.get(&path.enclosing(part)?, "name"));
    let words = [
        Some(Section::of(path).name().into()),
        named(&AREA).or_else(|| named(&SHIFT)).or_else(|| named(&CATEGORY)),
        path.enclosing(&PAGE).map(|page| editor.get(&page, "title")),
        path.enclosing(&QUESTION).map(|question| editor.get(&question, "label")),
        path.enclosing(&DISH).map(|dish| editor.get(&dish.to(&DISH_NAME), TEXT)),
        path.enclosing(&TABLE).map(|table| t!("table {number}", number = editor.get(&table, "number"))),
        setting.and_then(|name| path.part().setting(name)).map(|setting| setting.label.text().into()),
    ];
    words.into_iter().flatten().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(", ")
}
