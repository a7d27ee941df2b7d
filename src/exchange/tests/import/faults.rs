//! Rows that an import could misread in silence.

use base::money::Cents;
use booking::Status;
use booking::deposit::DepositState;
use booking::guests::Guest;
use booking::host::HostCommand;
use booking::store::guests::{GuestQuery, GuestStore};
use booking::store::{HostStore, MemoryStore};
use exchange::import::{Import, Meaning, Sheet};
use pollster::block_on;

use super::{import, import_into, outlines, remarks};
use crate::support::trattoria::{MORNING, at, trattoria};
use crate::support::utc;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(crate::harness::in_checkout(&format!("tests/fixtures/import/{name}.csv"))).unwrap()
}

fn statuses(import: &Import) -> Vec<Status> {
    import.archive.bookings.iter().map(|booking| booking.status).collect()
}

fn staff_notes(import: &Import) -> Vec<&str> {
    import
        .archive
        .bookings
        .iter()
        .map(|booking| import.archive.staff_notes.get(&booking.id).map_or("", |notes| notes))
        .collect()
}

fn guests(import: &Import, name: &str) -> Vec<Guest> {
    let (store, venue) = (MemoryStore::default(), trattoria());
    for booking in &import.archive.bookings {
        block_on(store.manage(&booking.id, &HostCommand::Restore(vec![booking.clone().into()]), at(&venue, MORNING)))
            .unwrap();
    }
    block_on(store.guests(&GuestQuery::Search(name.into()), at(&venue, MORNING))).unwrap()
}

#[test]
fn a_rounded_number_is_no_ones_and_an_extension_makes_no_other_guest() {
    let rounded = import(&fixture("rounded-phones"));
    for (name, no_shows) in [("Ada", 1), ("Ben", 0), ("Cy", 0)] {
        let [guest] = &guests(&rounded, name)[..] else { panic!("{name} is one guest") };
        assert_eq!((guest.bookings.len(), guest.tally.no_shows), (1, no_shows), "{name}");
    }
    assert_eq!(
        remarks(&rounded)[1],
        "row 3 (Ben Other): the spreadsheet has rounded the phone number to \"4.47701E+11\", so it is no one's"
    );
    let [ada] = &guests(&import(&fixture("extension")), "Ada")[..] else { panic!("one guest") };
    assert_eq!((ada.bookings.len(), ada.tally.no_shows), (2, 1));
}

#[test]
fn statuses_are_read_in_five_languages_and_from_a_column_of_their_own() {
    use booking::Status::*;
    assert_eq!(statuses(&import(&fixture("french-status"))), [Confirmed, Declined, Requested]);
    assert_eq!(statuses(&import(&fixture("cancelled-column"))), [Confirmed, Cancelled]);
    for (header, words) in [
        ("Datum;Uhrzeit;Gäste;Status", ["Bestätigt", "vom Gast storniert", "nicht erschienen"]),
        ("Fecha;Hora;Comensales;Estado", ["Confirmada", "Cancelada por el cliente", "No presentado"]),
        ("Data;Orario;Coperti;Stato", ["Confermata", "Annullata", "Non presentato"]),
        ("Date;Time;Size;Status", ["Confirmed (free cancellation)", "Canceled - Web", "No-Show"]),
    ] {
        let file = words.iter().fold(header.to_owned(), |file, word| format!("{file}\n2027-03-20;19:30;2;{word}"));
        assert_eq!(statuses(&import(&file)), [Confirmed, Cancelled, NoShow], "{header}");
    }
}

#[test]
fn an_unknown_status_is_asked_about_once_and_its_rows_wait_for_the_answer() {
    let file =
        fixture("status-words") + "2027-03-20,21:00,Di Fourth,2,WAITING,\n2027-03-20,21:00,Ed Fifth,2,Not cancelled,\n";
    let mut sheet = Sheet::read(file.as_bytes()).unwrap();
    let asked: Vec<_> = sheet.unknown_statuses().into_iter().map(|status| (status.words, status.rows)).collect();
    assert_eq!(asked, [("Cancellation requested".into(), 1), ("Waiting".into(), 2), ("Not cancelled".into(), 1)]);
    let unanswered = sheet.import(None, &trattoria(), &[]).unwrap();
    assert_eq!(statuses(&unanswered), [Status::Confirmed]);
    assert_eq!(remarks(&unanswered)[1], "row 4 (Cy Third): left out: its status \"Waiting\" is not known here");

    sheet.answer("cancellation requested", Meaning::Status(Status::Confirmed));
    sheet.answer("Waiting", Meaning::Status(Status::Requested));
    sheet.answer("Not cancelled", Meaning::NoBooking);
    let answered = sheet.import(None, &trattoria(), &[]).unwrap();
    assert_eq!(statuses(&answered), [Status::Confirmed, Status::Confirmed, Status::Requested, Status::Requested]);
    let avoids = answered
        .archive
        .bookings
        .iter()
        .map(|own| own.avoids.iter().map(|one| one.0.as_str()).collect::<Vec<_>>().join(" "));
    assert_eq!(avoids.collect::<Vec<_>>(), ["crustaceans molluscs", "milk peanuts tree-nuts", "peanuts", ""]);
    assert_eq!(staff_notes(&answered)[1], "Allergies: Dairy, nuts\nStatus: Cancellation requested");
}

#[test]
fn a_food_that_is_no_known_allergen_is_pointed_out_beside_one_that_is() {
    for (cell, unknown) in [
        ("Nuts and kiwi", &["kiwi"][..]),
        ("Allergic to stone fruit & milk + Garlic", &["stone fruit", "Garlic"]),
        ("Erdnüsse und Äpfel", &["Äpfel"]),
        ("Severe nut allergy and gluten free", &[]),
    ] {
        let import = import(&format!("Date,Time,Guests,Allergies\n2027-03-20,19:00,2,{cell}"));
        let remarks = remarks(&import);
        assert_eq!(remarks.iter().filter_map(|remark| remark.split('"').nth(1)).collect::<Vec<_>>(), unknown);
    }
}

#[test]
fn allergens_are_known_by_peoples_words_and_any_other_is_pointed_out() {
    let file = "Date,Time,Guests,Allergies\n2027-03-20,19:00,2,\"tree nuts; coeliac, kiwi\"\n2027-03-20,19:00,2,Nussallergie und fruits de mer";
    let import = import(file);
    let avoids =
        |index: usize| import.archive.bookings[index].avoids.iter().map(|one| one.0.as_str()).collect::<Vec<_>>();
    assert_eq!(
        (avoids(0), avoids(1)),
        (vec!["gluten", "tree-nuts"], vec!["crustaceans", "molluscs", "peanuts", "tree-nuts"])
    );
    assert_eq!(
        remarks(&import),
        ["row 2: \"kiwi\" is no allergen that is known here, so it is only in the staff note"]
    );
}

#[test]
fn months_and_weekdays_are_read_in_five_languages() {
    let dates =
        |import: &Import| import.archive.bookings.iter().map(|own| own.sitting.date.short()).collect::<Vec<_>>();
    assert_eq!(dates(&import(&fixture("german-months"))), ["6 Mar", "6 Apr", "16 May"]);
    let written = [
        "mar. 16 mars 2027",
        "1er août 2027",
        "sábado, 6 de marzo de 2027",
        "6 maggio 2027",
        "Sa. 06.03.2027",
        "5. Dez. 2027",
    ];
    let file = written.iter().fold("Date;Time;Guests".to_owned(), |file, date| format!("{file}\n{date};19:30;2"));
    assert_eq!(dates(&import(&file)), ["16 Mar", "1 Aug", "6 Mar", "6 May", "6 Mar", "5 Dec"]);
    assert_eq!(import("Date;Time;Guests\n6 jui 2027;19:30;2\nFreitag, 6. März 2027;19:30;2").archive.bookings, []);
}

#[test]
fn a_heading_may_name_the_clock_that_its_times_are_on() {
    assert!(outlines(&import(&fixture("utc-heading")))[0].starts_with("2027-04-10 19:30"));
    assert!(outlines(&import("Date,Time GMT+2,Guests\n2027-03-20,21:00,2"))[0].starts_with("2027-03-20 19:00"));
    let other = Sheet::read(b"Date (DD/MM/YYYY),Time (Europe/Paris),Guests\n20/03/2027,19:00,2").unwrap();
    assert!(
        matches!(&other.cautions()[..], [only] if only.contains("\"Time (Europe/Paris)\" are taken for the restaurant's own"))
    );
}

#[test]
fn notes_are_the_staffs_unless_they_are_plainly_the_guests_and_no_column_is_lost() {
    let covers = import(&fixture("booked-covers"));
    let booking = &covers.archive.bookings[0];
    assert_eq!(
        (booking.guests, booking.contact.notes.as_str(), staff_notes(&covers)),
        (4, "", vec!["Severe nut allergy"])
    );
    assert!(remarks(&covers)[0].contains("speak of an allergy"));

    let file =
        "Date,Time,Guests,Name,Notes,Guest Requests,Server\n2027-03-20,19:00,2,Ada,Rude last time,High chair,Marco";
    let import = import(file);
    assert_eq!(import.archive.bookings[0].contact.notes, "High chair");
    assert_eq!(staff_notes(&import), ["Rude last time\nServer: Marco"]);
    assert!(Sheet::read(file.as_bytes()).unwrap().cautions()[0].starts_with("Columns that are not read: \"Server\""));
}

#[test]
fn a_row_with_no_name_has_the_id_that_the_last_release_gave_it() {
    let import = import("Date,Time,Guests,Table,Notes,Allergies\n2027-03-20,19:00,2,3,By the door,Milk");
    assert_eq!(import.archive.bookings[0].id.0, "import-90a7e60264a552cf262745734361e225");
}

#[test]
fn a_reservations_id_and_prepayment_are_read_and_a_change_is_pointed_out() {
    let export = |rows: &str| {
        format!("Reservation ID,Visit Date,Visit Time,Guest Name,Size,Prepayment Amount,Prepayment Status\n{rows}")
    };
    let first = import(&export(
        "2104,2027-03-20,19:00,Ada Sample,6,£60.00,Paid\n2105,2027-03-20,19:00,Ben Other,2,20.00,Refunded",
    ));
    let [ada, ben] = &first.archive.bookings[..] else { panic!("two bookings") };
    assert_eq!(
        (ada.reference.0.as_str(), ada.deposit_state(), ben.deposit_state()),
        ("2104", Some(DepositState::Paid(Cents(6000))), None)
    );
    assert_eq!(staff_notes(&first)[1], "Prepayment Amount: 20.00, Refunded");

    let again = import_into(&first.archive.bookings, &export("2104,2027-03-21,19:30,Ada Sample,5,£60.00,Paid"));
    let words = "row 2 (Ada Sample): 2104 is for 5 people on Sunday 21 March 2027 at 19:30 here, but for 6 people on Saturday \
                 20 March 2027 at 19:00 in the book. The book is left as it is";
    assert_eq!((again.already_there, remarks(&again)), (1, vec![words.into()]));
}

#[test]
fn a_row_is_named_as_a_spreadsheet_numbers_it_and_old_ones_are_counted() {
    let import = import(
        "Date,Time,Guests,Name,Notes\n2026-10-01,19:00,2,Ada,\"one\ntwo\nthree\"\n\n2027-03-20,soon,2,Ben,\n2027-01-01,19:00,2,Cy,",
    );
    assert!(remarks(&import)[0].starts_with("row 4 (Ben): left out: Time"));
    assert_eq!([90, 30].map(|days| import.losing_names(days, utc(MORNING))), [1, 2]);
}
