//! The desk once it is open: one day's bookings, kept up to date, in the chosen view.

use base::t;
use base::time::{ClockTime, Span};
use booking::host::HostForm;
use booking::store::{Listing, Search, StoreError};
use booking::{Record, SentLink};
use restaurant::Venue;
use web::store::Book;
use web::t_html;
use web::ui::{Shared, Tone, notice, waiting};
use wording::minutes_in_words;
use wording::prelude::*;
use yew::prelude::*;

use super::address::{Address, Move, Pane, View, use_address};
use super::alerts::Alerts;
use super::details::Details;
use super::drag::Drag;
use super::editor::EditorDialog;
use super::events::Events;
use super::find_table::FindTable;
use super::guests::{GuestDialog, Guests};
use super::header::Header;
use super::last_known::Seen;
use super::list::DayList;
use super::now::Now;
use super::plan_at::PlanAt;
use super::records::Records;
use super::reports::Reports;
use super::screen::use_screen;
use super::search::Found;
use super::settings::Settings;
use super::sold_out::SoldOut;
use super::timeline::Timeline;
use super::toast::ToastView;
use super::ways::{self, ChangeTable};
use super::{Desk, live, run_sheet, terrace};
use crate::state::Modal;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub venue: Shared<Venue>,
    pub book: Book,
    /// Called when the book no longer takes the sign-in. The page stays, so that an open form does.
    pub on_expired: Callback<()>,
    pub on_signed_out: Callback<()>,
}

#[component]
pub fn DayPage(Props { venue, book, on_expired, on_signed_out }: &Props) -> Html {
    let clock = live::use_clock();
    let today = venue.restaurant.hours.service_day(clock);
    let (address, go) = use_address(today);
    let date = address.date.unwrap_or(today);
    let (seen, trouble) = live::use_day(book, venue, date);
    let not_yet = use_memo((), |()| Shared::new(Listing::default()));
    let listing = seen.as_ref().map_or(&*not_yet, |seen| &seen.listing).clone();
    let screen = use_screen();
    let shown = screen.get();
    let search = use_state(String::new);
    let desk = Desk {
        venue: venue.clone(),
        book: book.clone(),
        date,
        now: *use_memo((listing.clone(), clock.0 / live::TICK_SECONDS), |_| clock),
        listing,
        weather: live::use_weather(venue.clone(), clock),
        show_day: use_callback(go.clone(), |date, go| go.emit(Move::Day(Some(date)))),
        show: use_callback(screen.clone(), |modal, screen| screen.change(|screen| screen.modal = modal)),
        announce: use_callback(screen.clone(), |toast, screen| screen.change(|screen| screen.announce(toast))),
        screen,
    };
    terrace::use_deciding(&desk);
    let address = if address.view.is_offered(&desk) { address } else { Address { view: View::Now, ..address } };
    let on_search = use_callback(search.setter(), |words, setter| setter.set(words));
    let on_view = use_callback((go.clone(), search.setter()), |view, (go, search)| {
        search.set(String::new());
        go.emit(Move::View(view));
    });
    let on_pane = use_callback(go, |pane, go| go.emit(Move::Pane(pane)));
    let has_expired = trouble == Some(StoreError::SignedOut);
    let on_expired = on_expired.clone();
    use_effect_with(has_expired, move |&has_expired| {
        if has_expired {
            on_expired.emit(());
        }
    });

    let wanted = search.trim().to_owned();
    let content = match (&seen, &trouble) {
        _ if has_expired => Html::default(),
        _ if Search::of(&wanted).is_some() => {
            html! { <search class="sheet"><Found desk={desk.clone()} {wanted} /></search> }
        }
        (Some(_), _) => view(&desk, address, on_pane),
        (None, Some(_)) => Html::default(),
        (None, None) => waiting(t!("Opening the book…")),
    };
    // Columns of times are as wide as `22:00`, or as `10:00 PM`.
    let time_letters = ClockTime::from_minutes(22 * 60).shown().chars().count();
    html! {
        <div class="desk-day" style={format!("--time-letters:{time_letters}")}>
            <Header
                desk={desk.clone()}
                is_loaded={seen.is_some()}
                view={address.view}
                {on_view}
                search={(*search).clone()}
                {on_search}
                {on_signed_out}
            />
            <div class="flags">
                if let Some(trouble) = trouble.as_ref().filter(|_| !has_expired) {
                    { out_of_date(&desk, trouble, seen.as_ref()) }
                }
                if seen.is_some() && !has_expired {
                    <Alerts desk={desk.clone()} may_import={address.view == View::Records} />
                    { terrace::untold(&desk) }
                }
            </div>
            { content }
            if matches!(book, Book::Device(_)) && address.view != View::Timeline {
                <p class="quiet whose-book">
                    { t_html!(
                        "This book is kept in this browser alone. Bookings made on other devices are not in it until \
                         you {open_their_links}.",
                        open_their_links = html! {
                            <a href={SentLink::ROUTE}>
                                { t!(context = "ends “…are not in it until you”", "open their links") }
                            </a>
                        },
                    ) }
                </p>
            }
            <ToastView desk={desk.clone()} toast={shown.toast()} />
            <Drag desk={desk.clone()} />
            { dialog(&desk, shown.modal.as_ref()) }
        </div>
    }
}

fn view(desk: &Desk, address: Address, on_pane: Callback<Pane>) -> Html {
    let desk = desk.clone();
    let sheet = match address.view {
        View::Now => return html! { <Now {desk} pane={address.pane} {on_pane} /> },
        View::Timeline => return html! { <Timeline {desk} /> },
        View::List => html! { <DayList {desk} /> },
        View::Plan => html! { <PlanAt key={desk.date.to_string()} desk={desk.clone()} /> },
        View::RunSheet => run_sheet::view(desk.day(), &desk.listing, &desk.venue.restaurant),
        View::Weather => html! { <terrace::Week {desk} /> },
        View::Events => html! { <Events {desk} /> },
        View::Guests => html! { <Guests {desk} /> },
        View::SoldOut => html! { <SoldOut {desk} /> },
        View::Reports => html! { <Reports {desk} /> },
        View::Settings => html! { <Settings {desk} /> },
        View::Records => html! { <Records date={desk.date} desk={desk.clone()} /> },
    };
    // Each view opens at its top.
    html! { <div key={address.view as u8} class="sheet stack">{ sheet }</div> }
}

fn out_of_date(desk: &Desk, trouble: &StoreError, seen: Option<&Seen>) -> Html {
    let age = seen.map(|&Seen { at, .. }| {
        let time = desk.clock(at);
        match (Span { start: at, end: desk.now }).minutes() {
            ..=0 => t!("This page may be out of date: it shows the book at {time}, under a minute ago.", time),
            minutes => t!(
                "This page may be out of date: it shows the book at {time}, {duration} ago.",
                time,
                duration = minutes_in_words(minutes)
            ),
        }
    });
    notice(
        Tone::Trouble,
        age.map_or_else(|| trouble.in_words(), |age| format!("{age} {trouble}", trouble = trouble.in_words())),
    )
}

fn dialog(desk: &Desk, modal: Option<&Modal>) -> Html {
    let desk = desk.clone();
    match modal.cloned() {
        None => Html::default(),
        Some(Modal::Details(opened)) => {
            let staff_notes = desk.listing.staff_notes(&opened.id).to_owned();
            let listed = Record { staff_notes, ..desk.board().booking(&opened.id).cloned().unwrap_or(opened).into() };
            html! { <Details {desk} {listed} /> }
        }
        Some(Modal::New(source, form)) => html! { <EditorDialog {desk} {source} {form} /> },
        Some(Modal::Edit(record)) => {
            html! {
                <EditorDialog
                    {desk}
                    source={record.booking.source}
                    form={HostForm::of_record(&record)}
                    changing={record.clone()}
                />
            }
        }
        Some(Modal::Guest(identity)) => html! { <GuestDialog {desk} {identity} /> },
        Some(Modal::FindTable) => html! { <FindTable {desk} /> },
        Some(Modal::ChangeTable(booking)) => html! { <ChangeTable {desk} {booking} /> },
        Some(Modal::Ways(wanted, listing)) => ways::dialog(&desk, &wanted, &listing),
    }
}
