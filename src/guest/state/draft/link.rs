//! Choices that arrive in a link, such as `#/book?date=2027-01-15&time=18:00&guests=4&area=kauri`.

use base::t;
use base::text::quoted;
use base::text::xml::value::number;
use restaurant::Restaurant;

use super::Draft;

impl Draft {
    /// Makes a link's choices. One that cannot be read is left unmade, and explained in the result.
    /// Whatever else the link gives, such as a language, is not the draft's to judge.
    pub fn follow_link(&mut self, query: &[(String, String)], restaurant: &Restaurant) -> Vec<String> {
        let mut messages = Vec::new();
        for (key, value) in query {
            let value = value.trim();
            let complain = |expected: String| {
                messages.push(t!(
                    "The link gives {key} as {value}, but it should be {expected}.",
                    key,
                    value = quoted(value),
                    expected
                ));
            };
            match key.as_str() {
                "date" => self.date = value.parse().map_err(complain).ok(),
                "time" => self.time = value.parse().map_err(complain).ok(),
                "guests" => self.guests = number(1..=9999)(value).map_err(complain).unwrap_or(0),
                "area" => self.choose_area(area_id(value, restaurant).map_err(complain).unwrap_or_default()),
                _ => {}
            }
        }
        messages
    }
}

fn area_id(value: &str, restaurant: &Restaurant) -> Result<String, String> {
    let ids: Vec<_> = restaurant.areas.iter().map(|area| area.id.as_str()).collect();
    let id = ids.iter().find(|id| id.eq_ignore_ascii_case(value));
    id.map(|&id| id.to_owned()).ok_or_else(|| t!("one of {ids}", ids = ids.join(", ")))
}
