//! What the host's form fills in, and what it warns of.

use booking::guests::{Guest, GuestNotes, Identity, NotesEdit};
use booking::host::HostForm;
use booking::store::guests::{GuestQuery, GuestStore};
use booking::store::{HostStore, MemoryStore, Search};
use booking::{Request, deposit};
use pollster::block_on;
use restaurant::Allergen;
use wording::prelude::*;

use crate::support::trattoria::{MORNING, at, party, trattoria};
use crate::support::{by_phone, id, item, utc};

fn allergens(words: &[&str]) -> Vec<Allergen> {
    words.iter().map(|&word| Allergen(word.into())).collect()
}

fn guest([name, phone, email]: [&str; 3], avoids: &[&str]) -> Guest {
    let (store, venue) = (MemoryStore::default(), trattoria());
    let context = at(&venue, MORNING);
    let request = Request { name: name.into(), phone: phone.into(), email: email.into(), ..party(2, "19:00", &[3]) };
    let guest = Identity::of(&block_on(store.manage(&id(1), &by_phone(request), context)).unwrap());
    let notes = GuestNotes { text: String::new(), avoids: allergens(avoids) };
    block_on(store.edit_notes(&NotesEdit { guest: guest.clone(), seen: GuestNotes::default(), notes }, context))
        .unwrap();
    block_on(store.guests(&GuestQuery::Of(guest), context)).unwrap().remove(0)
}

fn form(phone: &str) -> HostForm {
    HostForm::new(Request { name: String::new(), phone: phone.into(), ..party(2, "19:00", &[]) }, 120)
}

#[test]
fn filling_in_a_second_caller_replaces_all_that_the_first_filled_and_nothing_that_was_typed() {
    let country = trattoria().restaurant.country();
    let wrong = guest(["Ada Sample", "07700 900123", "ada@example.org"], &["peanuts", "sesame"]);
    let right = guest(["Ben Other", "07700 900124", ""], &["milk"]);
    let mut before = form("900123");
    before.request.avoids = Some(allergens(&["sesame"]));
    let filled = before.filled_from(&wrong, country);
    assert_eq!((filled.request.phone.as_str(), filled.request.email.as_str()), ("07700 900123", "ada@example.org"));
    let mut typed = filled.clone();
    typed.request.phone = "+44 7700 900124".into();
    typed.request.avoids.as_mut().unwrap().insert(0, Allergen("eggs".into()));

    let HostForm { request, .. } = typed.unfilled(&before, &filled).filled_from(&right, country);
    assert_eq!([request.name, request.phone, request.email], ["Ben Other", "+44 7700 900124", ""]);
    assert_eq!(request.avoids, Some(allergens(&["eggs", "milk", "sesame"])));
}

#[test]
fn filling_in_gives_the_callers_last_language_unless_one_was_chosen() {
    let country = trattoria().restaurant.country();
    let mut caller = guest(["Ada Sample", "07700 900123", ""], &[]);
    caller.bookings[0].lang = "fr".parse().ok();
    let mut before = form("900123");
    let filled = before.filled_from(&caller, country);
    assert_eq!(filled.request.lang, "fr".parse().ok());
    assert_eq!(filled.unfilled(&before, &filled).request.lang, None);
    before.request.lang = "de".parse().ok();
    assert_eq!(before.filled_from(&caller, country).request.lang, before.request.lang);
}

#[test]
fn it_knows_of_a_dish_that_is_avoided_a_deposit_and_a_missing_name() {
    let venue = trattoria();
    let mut form = form("");
    form.request.items = vec![item("pesto", 1)];
    assert!(form.is_nameless() && form.allergy_warnings(None, &[], &venue).is_empty());
    let warning = ["Trofie al pesto contains tree nuts."];
    assert_eq!(form.allergy_warnings(None, &allergens(&["tree-nuts"]), &venue), warning);
    form.request.avoids = Some(allergens(&["tree-nuts"]));
    assert_eq!(form.allergy_warnings(None, &[], &venue), warning);
    let asked = |guests| {
        deposit::asked_of(guests, venue.restaurant.terms.deposit.as_ref(), None, &venue.restaurant, utc(MORNING))
            .map(|deposit| deposit.amount.0)
    };
    assert_eq!((asked(5), asked(6)), (None, Some(6000)));
}

#[test]
fn a_search_finds_a_name_however_it_is_said() {
    for (name, typed) in [
        ("Lena Smith", "Smith, Lena"),
        ("Zoë O'Brien", "brien zoë"),
        ("Studio 54 Ltd", "54 studio"),
        ("20240615 Wedding", "20240615 wedding"),
        ("Ada", "07700 900123 ext. 4"),
        ("Ada", "+44 (0)7700 900123"),
    ] {
        let found = guest([name, "07700 900123", ""], &[]).bookings.remove(0);
        assert!(Search::of(typed).unwrap().finds(&found), "{typed}");
        assert!(!Search::of("Smith, Ben").unwrap().finds(&found));
    }
}
