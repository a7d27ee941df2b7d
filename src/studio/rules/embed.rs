//! What an owner who has a site already pastes into it. `home` is this site's address, with a `/` at its end.

use askama::Template;

#[derive(Template)]
#[template(path = "pasted_form.html")]
struct Form<'a> {
    link: &'a str,
    largest_party: u32,
}

#[derive(Template)]
#[template(path = "pasted_frame.html")]
struct Frame<'a> {
    home: &'a str,
    name: &'a str,
}

/// The booking page's address.
pub fn link(home: &str) -> String {
    format!("{home}#/book")
}

/// A form for party and date that needs no script.
pub fn form(home: &str, largest_party: u32) -> String {
    Form { link: &link(home), largest_party }.to_string()
}

/// A frame with the booking page alone.
pub fn frame(home: &str, name: &str) -> String {
    Frame { home, name }.to_string()
}
