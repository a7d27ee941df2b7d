//! The owner's studio, with the restaurants in `examples/` to start from.

#[cfg(target_arch = "wasm32")]
web::bundle!(studio::view::Page, studio::view::Props { examples: EXAMPLES });

#[cfg(target_arch = "wasm32")]
const EXAMPLES: &[studio::rules::Example] = &[
    studio::rules::Example {
        name: "Hoa Hari",
        about: "One sitting length, a deck that depends on the weather, and games.",
        restaurant: include_str!("../../examples/hoa-hari/restaurant.xml"),
        menu: include_str!("../../examples/hoa-hari/menu.xml"),
    },
    studio::rules::Example {
        name: "Trattoria Esempio",
        about: "Shifts, special dates, a private room, deposits and a waitlist.",
        restaurant: include_str!("../../examples/trattoria/restaurant.xml"),
        menu: include_str!("../../examples/trattoria/menu.xml"),
    },
];

fn main() {}
