//! What an owner who has a site already pastes into it. `home` is this site's address, with a `/` at its end.
//!
//! Guests read it, so it is to be worded with the house's language in force.

use askama::Template;
use base::t;

#[derive(Template)]
#[template(path = "pasted_form.html")]
struct Form<'a> {
    link: &'a str,
    largest_party: u32,
    people: &'a str,
    date: &'a str,
    find: &'a str,
}

#[derive(Template)]
#[template(path = "pasted_frame.html")]
struct Frame<'a> {
    home: &'a str,
    title: String,
}

/// The booking page's address. The shared book draws that page itself.
pub fn link(home: &str, is_served: bool) -> String {
    format!("{home}{}", if is_served { "book" } else { "#/book" })
}

/// A form for party and date that leads to that address, and needs no script.
pub fn form(link: &str, largest_party: u32) -> String {
    Form { link, largest_party, people: t!("People"), date: t!("Date"), find: t!("Find a table") }.to_string()
}

/// A frame with the booking page alone.
pub fn frame(home: &str, name: &str) -> String {
    Frame { home, title: t!("Book a table at {name}", name) }.to_string()
}
