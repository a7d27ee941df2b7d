//! In every store: what erasing a guest takes, and what it spares.

use base::versioned::encode;
use booking::Status;
use booking::guests::{Erasure, GuestNotes, Identity, Parting};
use booking::host::{HostCommand, HostForm};
use booking::store::Query;
use booking::store::guests::{Erased, GuestQuery, GuestStore};
use wording::prelude::*;

use super::guest::{ANN, ann, backup, enter, fridays_guests, guests, manage, note, notes, phone, whole};
use crate::support::{FRIDAY, id, on_friday, venue};

pub async fn an_erased_guest_is_gone_and_an_old_backup_does_not_bring_them_back(store: impl GuestStore) {
    let venue = venue();
    enter(&store, 1, "2027-01-05", ["Wilhelmina", ANN, "mina@example.org"]).await;
    enter(&store, 2, FRIDAY, ["Wilhelmina", "", "mina@example.org"]).await;
    let bob = enter(&store, 3, FRIDAY, ["Bob", "022 555 0202", ""]).await;
    note(&store, ANN, GuestNotes::default(), notes("Window", &["lupin"])).await.unwrap();
    let export = store.export_guest(&phone(ANN), on_friday(&venue)).await.unwrap();
    assert_eq!(export.guest, ann(&store).await);
    assert_eq!(export.histories.into_keys().collect::<Vec<_>>(), [id(1), id(2)]);
    let before = backup(&store).await;

    let mixed = Identity { phone: bob.contact.phone.clone(), email: "mina@example.org".into(), ..Identity::default() };
    let refusal = store.erase_guest(&whole(mixed), on_friday(&venue)).await.unwrap_err();
    assert!(refusal.in_words().contains("different guests"));
    for bookings in [2, 0] {
        assert_eq!(
            store.erase_guest(&whole(phone(ANN)), on_friday(&venue)).await,
            Ok(Erased { bookings, unreadable: 0 })
        );
    }
    for booking in &before.bookings {
        store
            .manage(&booking.id, &HostCommand::Restore(vec![booking.clone().into()]), on_friday(&venue))
            .await
            .unwrap();
    }
    assert_eq!(store.restore_guests(&before.guests, on_friday(&venue)).await, Ok(1));
    let all = encode(&backup(&store).await);
    for text in ["Wilhelmina", "mina@", "555 0101", "Window", "lupin"] {
        assert!(encode(&before).contains(text) && !all.contains(text), "{text}");
    }
    assert_eq!(store.find(&id(3)).await, Ok(Some(bob)));
    assert_eq!(store.find(&id(2)).await.unwrap().unwrap().status, Status::Confirmed);
}

pub async fn erasing_spares_the_bookings_that_are_not_named_and_is_safe_to_repeat(store: impl GuestStore) {
    let venue = venue();
    let context = on_friday(&venue);
    let son = Identity::of(&enter(&store, 1, "2027-01-05", ["Tom Lee", ANN, ""]).await);
    let coming = enter(&store, 2, FRIDAY, ["Tom Lee", ANN, ""]).await;
    let mother = enter(&store, 3, FRIDAY, ["Ann Lee", ANN, ""]).await;
    note(&store, ANN, GuestNotes::default(), notes("EpiPen", &["peanuts"])).await.unwrap();
    store.part_guest(&Parting { leaving: vec![son.clone()] }, context).await.unwrap();
    let erasure = Erasure { guest: son, bookings: Some(vec![id(1), id(3)]) };
    for bookings in [1, 0] {
        assert_eq!(store.erase_guest(&erasure, context).await, Ok(Erased { bookings, unreadable: 0 }));
    }
    assert_eq!(store.find(&id(1)).await.unwrap().unwrap().contact.name, "");
    assert_eq!(store.find(&id(2)).await, Ok(Some(coming)));
    assert_eq!(fridays_guests(&store).await, [vec![2], vec![3]]);
    assert_eq!(guests(&store, GuestQuery::Of(Identity::of(&mother))).await[0].notes, notes("EpiPen", &["peanuts"]));
}

pub async fn a_backup_does_not_bring_back_the_notes_of_an_erased_guest_who_is_still_coming(store: impl GuestStore) {
    let venue = venue();
    enter(&store, 1, FRIDAY, ["Ann Lee", ANN, ""]).await;
    note(&store, ANN, GuestNotes::default(), notes("Sends the wine back", &[])).await.unwrap();
    let cards = store.list(&Query::Everything).await.unwrap().guests;
    store.erase_guest(&Erasure { guest: phone(ANN), bookings: Some(Vec::new()) }, on_friday(&venue)).await.unwrap();
    assert_eq!(store.restore_guests(&cards, on_friday(&venue)).await, Ok(1));
    let listing = store.list_with_notes(&Query::Day(FRIDAY.parse().unwrap()), on_friday(&venue)).await.unwrap();
    assert!(listing.guest_notes.is_empty());
}

pub async fn a_spared_booking_keeps_its_erased_guests_allergies_and_notes(store: impl GuestStore) {
    let venue = venue();
    enter(&store, 1, "2027-01-05", ["Ann", ANN, ""]).await;
    let mut form = HostForm::of(&enter(&store, 2, FRIDAY, ["Ann", ANN, ""]).await);
    form.request.avoids = Some(notes("", &["milk"]).avoids);
    manage(&store, 2, HostCommand::Edit(form)).await;
    enter(&store, 3, "2027-01-16", ["Ann", ANN, ""]).await;
    note(&store, ANN, GuestNotes::default(), notes("Carries an EpiPen", &["peanuts"])).await.unwrap();
    for _ in 0..2 {
        let erasure = Erasure { guest: phone(ANN), bookings: Some(vec![id(1)]) };
        store.erase_guest(&erasure, on_friday(&venue)).await.unwrap();
        for (number, text, avoids) in
            [(1, "", &[][..]), (2, "Carries an EpiPen", &["milk", "peanuts"]), (3, "Carries an EpiPen", &["peanuts"])]
        {
            let record = store.record(&id(number)).await.unwrap().unwrap();
            assert_eq!(GuestNotes { text: record.staff_notes, avoids: record.booking.avoids }, notes(text, avoids));
        }
        assert_eq!(ann(&store).await.notes, GuestNotes::default());
    }
}
