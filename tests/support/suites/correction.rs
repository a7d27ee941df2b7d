//! In every store: a guest's standing notes, when the details on their booking are put right.

use booking::guests::{GuestNotes, Identity};
use booking::host::{HostCommand, HostForm};
use booking::store::guests::{GuestQuery, GuestStore};
use booking::{Booking, Request};

use super::guest::{ANN, backup, enter, guests, manage, note, notes, notes_of, phone, whole};
use crate::support::{FRIDAY, on_friday, venue};

const OTHER: &str = "027 444 0142";

async fn noted(store: &impl GuestStore) -> (Booking, GuestNotes) {
    let booking = enter(store, 1, FRIDAY, ["Ann", ANN, ""]).await;
    let own = notes("Carries an EpiPen", &["peanuts"]);
    note(store, ANN, GuestNotes::default(), own.clone()).await.unwrap();
    (booking, own)
}

/// It is sent twice, as after a lost reply.
async fn edit(store: &impl GuestStore, booking: &Booking, name: &str, phone: &str) -> Identity {
    let request = Request { name: name.into(), phone: phone.into(), revision: None, ..Request::of(booking) };
    let command = HostCommand::Edit(HostForm::new(request, booking.sitting.span.minutes() as u32));
    manage(store, 1, command.clone()).await;
    Identity::of(&manage(store, 1, command).await)
}

pub async fn notes_leave_a_mistyped_number_for_the_right_one(store: impl GuestStore) {
    let (booking, own) = noted(&store).await;
    let ann = edit(&store, &booking, "Ann", OTHER).await;
    assert_eq!(notes_of(&store, &ann).await, own);
    assert_eq!(guests(&store, GuestQuery::Of(phone(ANN))).await, []);
    store.erase_guest(&whole(ann), on_friday(&venue())).await.unwrap();
    assert_eq!(backup(&store).await.guests, []);
}

pub async fn a_regular_who_gives_a_new_number_keeps_their_notes_at_both(store: impl GuestStore) {
    enter(&store, 2, "2027-01-05", ["Ann", ANN, ""]).await;
    let (booking, own) = noted(&store).await;
    edit(&store, &booking, "Ann", OTHER).await;
    for number in [ANN, OTHER] {
        assert_eq!(notes_of(&store, &phone(number)).await, own);
    }
}

pub async fn a_slip_onto_a_strangers_number_or_onto_none_loses_and_shares_nothing(store: impl GuestStore) {
    const RIGHT: &str = "022 333 0199";
    let (booking, own) = noted(&store).await;
    enter(&store, 2, FRIDAY, ["Sam", OTHER, ""]).await;
    note(&store, OTHER, GuestNotes::default(), notes("Sam's", &[])).await.unwrap();
    for slip in [OTHER, ANN, "", OTHER, RIGHT] {
        edit(&store, &booking, "Ann", slip).await;
    }
    assert_eq!(
        [notes_of(&store, &phone(RIGHT)).await, notes_of(&store, &phone(OTHER)).await],
        [own, notes("Sam's", &[])]
    );
    assert_eq!(guests(&store, GuestQuery::Of(phone(ANN))).await, []);
}

pub async fn a_regulars_mistyped_number_is_not_theirs_once_it_is_put_right(store: impl GuestStore) {
    enter(&store, 2, "2027-01-05", ["Ann", ANN, ""]).await;
    let (booking, own) = noted(&store).await;
    for number in [OTHER, ANN] {
        edit(&store, &booking, "Ann", number).await;
    }
    assert_eq!(notes_of(&store, &phone(ANN)).await, own);
    assert_eq!(guests(&store, GuestQuery::Of(phone(OTHER))).await, []);
}

pub async fn a_booking_that_is_given_to_someone_else_takes_no_notes(store: impl GuestStore) {
    let (booking, own) = noted(&store).await;
    let bob = edit(&store, &booking, "Bob", OTHER).await;
    assert!(notes_of(&store, &bob).await.is_empty());
    assert_eq!(guests(&store, GuestQuery::Search("ann".into())).await[0].notes, own);
}
