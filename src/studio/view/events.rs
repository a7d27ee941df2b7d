//! Events: each with its time, its area, its price and its picture.

use base::t;
use restaurant::document::Path;
use restaurant::document::schema::{EVENT, EVENT_DESCRIPTION, EVENT_PICTURE};
use yew::prelude::*;

use super::editor::Editor;
use super::form::{Values, add_button, all_fields, card, element_mistake, fields, grid, more, remove_button};

const NEW_EVENT: Values = &[("time", "19:00"), ("minutes", "180"), ("pay-minutes", "15")];
const MAIN: &[&str] =
    &["name", "date", "time", "minutes", "area", "seats", "price", "pay-minutes", "refund-until-minutes"];

pub fn view(editor: &Editor) -> Html {
    let root = Path::restaurant();
    let content = html! {
        <>
            <p class="quiet">
                { t!("An event has an area to itself, and its seats are sold one by one. To call one off, cancel it at the desk first: that tells and refunds its guests.") }
            </p>
            { editor.document().list(&root, &EVENT).iter().map(|path| event(editor, path)).collect::<Html>() }
            { add_button(editor, &root, &EVENT, t!("Add event"), NEW_EVENT) }
        </>
    };
    card(t!("Events"), content)
}

/// The preview follows the event that has the focus.
fn event(editor: &Editor, path: &Path) -> Html {
    let name = Some(editor.get(path, "name")).filter(|name| !name.is_empty()).unwrap_or(t!("New event").into());
    let [description, picture] = [&EVENT_DESCRIPTION, &EVENT_PICTURE].map(|part| all_fields(editor, &path.to(part)));
    html! {
        <div class="part stack" role="group" aria-label={name} onfocusin={editor.selecting(vec![path.clone()])}>
            { grid(html! { <>{ fields(editor, path, MAIN) }{ description }{ picture }</> }) }
            { element_mistake(editor, path) }
            { more(editor, path, t!("Payment link and address"), &["link", "id"], Html::default()) }
            { remove_button(editor, path, t!("Remove event")) }
        </div>
    }
}
