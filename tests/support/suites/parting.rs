//! In every store: whose notes are whose, once guests who were one are parted.

use base::versioned::encode;
use booking::guests::{GuestNotes, Identity, Merge, Parting};
use booking::store::guests::GuestStore;
use booking::{Context, Request};

use super::guest::{ANN, backup, enter, note, notes, notes_of, whole};
use crate::support::{FRIDAY, by_phone, id, on_friday, request, venue};

const ANNIE: &str = "027 444 0142";

async fn merge(store: &impl GuestStore, guest: &Identity, with: &Identity) {
    store.merge_guests(&Merge { guest: guest.clone(), with: with.clone() }, on_friday(&venue())).await.unwrap();
}

async fn part(store: &impl GuestStore, leaving: &Identity) {
    store.part_guest(&Parting { leaving: vec![leaving.clone()] }, on_friday(&venue())).await.unwrap();
}

fn own_notes() -> [GuestNotes; 2] {
    [notes("Carries an EpiPen", &["peanuts"]), notes("Likes the window", &["fish"])]
}

/// Ann and Annie, each with her [own notes](own_notes), as one guest.
async fn merged_by_mistake(store: &impl GuestStore) -> [Identity; 2] {
    let ann = Identity::of(&enter(store, 1, FRIDAY, ["Ann", ANN, ""]).await);
    let annie = Identity::of(&enter(store, 2, "2027-01-16", ["Annie", ANNIE, ""]).await);
    for (number, own) in [ANN, ANNIE].into_iter().zip(own_notes()) {
        note(store, number, GuestNotes::default(), own).await.unwrap();
    }
    merge(store, &ann, &annie).await;
    [ann, annie]
}

pub async fn parting_gives_merged_guests_their_own_notes_and_those_written_since(store: impl GuestStore) {
    let [ann, annie] = merged_by_mistake(&store).await;
    let edited = notes("Carries an EpiPen\nLikes the window\nDeaf", &["milk", "peanuts"]);
    note(&store, ANN, notes_of(&store, &ann).await, edited).await.unwrap();
    let bob = Identity::of(&enter(&store, 3, FRIDAY, ["Bob", "022 555 0101", ""]).await);
    merge(&store, &bob, &ann).await;
    for leaving in [&annie, &bob] {
        part(&store, leaving).await;
    }
    assert_eq!(notes_of(&store, &ann).await, notes("Carries an EpiPen\nDeaf", &["milk", "peanuts"]));
    assert_eq!(notes_of(&store, &annie).await, notes("Likes the window\nDeaf", &["fish", "milk"]));
    assert_eq!(notes_of(&store, &bob).await, GuestNotes::default());
}

pub async fn notes_leave_with_whoever_had_them_before_another_gave_their_number(store: impl GuestStore) {
    let venue = venue();
    let [own, _] = own_notes();
    let tom = Identity::of(&enter(&store, 1, FRIDAY, ["Tom Ray", ANN, ""]).await);
    note(&store, ANN, GuestNotes::default(), own.clone()).await.unwrap();
    let later = Context { now: on_friday(&venue).now.plus_minutes(5), ..on_friday(&venue) };
    let call = by_phone(Request { name: "Ann Lee".into(), phone: ANN.into(), ..request(FRIDAY, "18:00", 2) });
    let ann = Identity::of(&store.manage(&id(2), &call, later).await.unwrap());
    part(&store, &tom).await;
    assert_eq!([notes_of(&store, &tom).await, notes_of(&store, &ann).await], [own, GuestNotes::default()]);
}

pub async fn a_backup_from_before_a_parting_gives_neither_the_others_notes(store: impl GuestStore) {
    let venue = venue();
    let [ann, annie] = merged_by_mistake(&store).await;
    let cards = backup(&store).await.guests;
    part(&store, &annie).await;
    assert_eq!(store.restore_guests(&cards, on_friday(&venue)).await, Ok(0));
    assert_eq!([notes_of(&store, &ann).await, notes_of(&store, &annie).await], own_notes());

    store.erase_guest(&whole(ann), on_friday(&venue)).await.unwrap();
    store.restore_guests(&cards, on_friday(&venue)).await.unwrap();
    let all = encode(&backup(&store).await);
    assert!(["EpiPen", "peanuts", ANN].iter().all(|text| !all.contains(text)) && all.contains("window"), "{all}");
}

pub async fn a_later_backup_of_guests_who_are_parted_here_is_divided(store: impl GuestStore) {
    let [ann, annie] = merged_by_mistake(&store).await;
    let mut cards = backup(&store).await.guests;
    part(&store, &annie).await;
    cards[0].notes.absorb(&notes("", &["milk"]));
    cards[0].noted.iter_mut().for_each(|noted| noted.end = noted.end.plus_minutes(5));
    store.restore_guests(&cards, on_friday(&venue())).await.unwrap();
    assert_eq!(notes_of(&store, &ann).await, notes("Carries an EpiPen", &["milk", "peanuts"]));
    assert_eq!(notes_of(&store, &annie).await, notes("Likes the window", &["fish", "milk"]));
}
