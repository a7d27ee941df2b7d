//! The sign-in that stands before the shared book. The device's own book needs none.

use api::wire::Session;
use base::t;
use restaurant::Venue;
use web::store::{Book, SharedStore};
use web::ui::{Dialog, LanguagePicker, Shared, SignIn, saved_session, use_location, use_restart_on_move, waiting};
use yew::prelude::*;

use super::day_page::DayPage;
use super::language::use_catalogues;
use super::last_known;
use super::sent::SentPage;

#[derive(Properties, PartialEq)]
pub struct GateProps {
    pub venue: Shared<Venue>,
}

#[component]
pub fn Gate(GateProps { venue }: &GateProps) -> Html {
    let session = use_state(|| saved_session().load().ok().flatten());
    let has_expired = use_state(|| false);
    let set_session =
        use_callback((session.setter(), has_expired.setter()), |new: Option<Session>, (session, has_expired)| {
            // Without storage, the session lasts until the page is left.
            let _ = new.as_ref().map_or_else(|| saved_session().clear(), |session| saved_session().save(session));
            last_known::forget();
            session.set(new);
            has_expired.set(false);
        });
    let on_expired = use_callback(has_expired.setter(), |(), has_expired| {
        let _ = saved_session().clear();
        last_known::forget();
        has_expired.set(true);
    });
    let on_signed_out = use_callback(set_session.clone(), |(), set_session| set_session.emit(None));
    let code = match &use_location().path[..] {
        [_, page, code @ ..] if page == "sent" => Some(code.concat()),
        _ => None,
    };
    use_restart_on_move(code.clone());
    let can_write_to_guests = use_catalogues(venue.restaurant.languages.offered());
    let name = session.as_ref().and_then(|session| session.staff.clone()).unwrap_or_default();
    let sign_in = |service: SharedStore| {
        html! { <SignIn {service} name={Some(name.clone())} on_session={set_session.reform(Some)} /> }
    };
    let book = match (Book::of(&venue.restaurant), &*session) {
        (Book::Shared(service), None) => {
            return html! {
                <div class="card stack sign-in">
                    <h1>{ t!("Host's desk") }</h1>
                    <p>{ t!("For the restaurant's staff. The owner gives each of them a passphrase.") }</p>
                    { sign_in(service) }
                    <LanguagePicker />
                </div>
            };
        }
        (Book::Shared(service), Some(session)) => Book::Shared(service.in_session(session.clone())),
        (device, _) => device,
    };
    if let Some(code) = code {
        if !can_write_to_guests {
            return waiting(t!("Opening the book…"));
        }
        return html! { <SentPage key={code.clone()} {venue} {book} code={code.clone()} {on_signed_out} /> };
    }
    html! {
        <>
            <DayPage {venue} {book} {on_expired} on_signed_out={&on_signed_out} />
            if let (true, Book::Shared(service)) = (*has_expired, Book::of(&venue.restaurant)) {
                <Dialog title={t!("Sign in again")} stays_open=true on_close={Callback::noop()}>
                    <p>{ t!("Your sign-in has ended. Whatever you were typing is still there.") }</p>
                    { sign_in(service) }
                    <button class="link" onclick={on_signed_out.reform(drop)}>{ t!("Close the desk") }</button>
                </Dialog>
            }
        </>
    }
}
