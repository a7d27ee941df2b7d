use base::versioned::Unreadable;
use guest::state::Draft;
use wasm_bindgen_test::wasm_bindgen_test;
use web::platform::clock::browser_zones;
use web::platform::storage::Slot;

use crate::support::utc;

#[wasm_bindgen_test]
fn the_browser_knows_each_zones_offset() {
    for (zone, moment, minutes) in [
        ("Pacific/Auckland", "2027-04-03T13:59", Some(13 * 60)),
        ("Pacific/Auckland", "2027-04-03T14:00", Some(12 * 60)),
        ("Pacific/Chatham", "2027-01-15T00:00", Some(13 * 60 + 45)),
        ("America/St_Johns", "2027-01-15T00:00", Some(-210)),
        ("UTC", "2027-01-15T00:00", Some(0)),
        ("Pacific/Atlantis", "2027-01-15T00:00", None),
    ] {
        assert_eq!(browser_zones(zone, utc(moment)), minutes.map(|minutes| minutes * 60), "{zone}");
    }
}

#[wasm_bindgen_test]
fn a_slot_never_overwrites_what_it_cannot_read() {
    let (slot, storage) = (Slot::<Draft>::lasting("test"), gloo::utils::window().local_storage().unwrap().unwrap());
    slot.save(&Draft::default()).unwrap();
    assert_eq!(slot.load(), Ok(Some(Draft::default())));
    for (stored, why) in [("{oops", Unreadable::Damaged), (r#"{"version":99}"#, Unreadable::Newer)] {
        storage.set_item("hoa-hari/test", stored).unwrap();
        assert_eq!((slot.save(&Draft::default()), slot.clear()), (Err(why.into()), Err(why.into())));
        assert_eq!(storage.get_item("hoa-hari/test").unwrap().unwrap(), stored);
    }
}
