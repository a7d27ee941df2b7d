//! The owner's studio, with the restaurants in `examples/` to start from.

#[cfg(target_arch = "wasm32")]
web::bundle!(studio::view::Page, studio::view::Props { examples: EXAMPLES });

#[cfg(target_arch = "wasm32")]
const EXAMPLES: &[studio::rules::Example] = &[
    studio::rules::Example {
        name: "Hoa Hari",
        about: base::phrase!("One sitting length, a deck that depends on the weather, and games."),
        restaurant: include_str!("../../examples/hoa-hari/restaurant.xml"),
        menu: include_str!("../../examples/hoa-hari/menu.xml"),
    },
    studio::rules::Example {
        name: "Trattoria Esempio",
        about: base::phrase!("Shifts, special dates, a private room, deposits and a waitlist."),
        restaurant: include_str!("../../examples/trattoria/restaurant.xml"),
        menu: include_str!("../../examples/trattoria/menu.xml"),
    },
    studio::rules::Example {
        name: "Gasthaus zum Beispiel",
        about: base::phrase!("A German inn, with prices in euros and its words in other languages."),
        restaurant: include_str!("../../examples/gasthaus/restaurant.xml"),
        menu: include_str!("../../examples/gasthaus/menu.xml"),
    },
];

fn main() {}
