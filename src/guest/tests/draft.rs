use base::versioned::{Unreadable, decode, encode};
use booking::{Context, Situation};
use guest::state::{Draft, Edit};
use restaurant::TableNumber;

use crate::bad_line::fresh_draft;
use crate::support::{item, on_friday, tables, utc, venue};

fn draft_after(situation: &Situation<'_>, edits: impl IntoIterator<Item = Edit>) -> Draft {
    let mut draft = fresh_draft(situation);
    edits.into_iter().for_each(|edit| draft.edit(edit, situation));
    draft
}

fn table(number: u32) -> Edit {
    Edit::Table(TableNumber(number))
}

#[test]
fn pressing_tables_leaves_just_those_that_the_party_needs() {
    let venue = venue();
    for (guests, presses, chosen) in [
        (2, &[3, 4][..], &[4][..]),
        (2, &[3, 3], &[]),
        (4, &[3, 5, 6], &[3]),
        (10, &[1, 2], &[1, 2]),
        (10, &[1, 2, 3], &[2, 3]),
        (14, &[1, 2, 6], &[2, 6]),
    ] {
        let edits = [Edit::Guests(guests)].into_iter().chain(presses.iter().copied().map(table));
        assert_eq!(draft_after(&on_friday(&venue).situation(&[], None), edits).tables, tables(chosen), "{presses:?}");
    }
}

#[test]
fn a_change_that_makes_the_table_unfit_clears_it_and_says_so() {
    let venue = venue();
    let situation = on_friday(&venue).situation(&[], None);
    let mut draft = draft_after(&situation, [table(4), Edit::Quantity("pie".into(), 2), Edit::Guests(4)]);
    assert_eq!(draft.clear_unfit_tables(&situation), None);
    draft.edit(Edit::Guests(5), &situation);
    let news = draft.clear_unfit_tables(&situation).unwrap();
    assert_eq!(news, "Table 4 seats 4, which is too small for 5 people. Your choice of table 4 was cleared.");
    assert_eq!((draft.tables, draft.items), (Vec::new(), vec![item("pie", 2)]));
}

#[test]
fn a_link_choice_that_cannot_be_read_is_explained_and_not_swapped() {
    let venue = venue();
    let mut draft = fresh_draft(&on_friday(&venue).situation(&[], None));
    let query = [("date", "2027-02-30"), ("time", "6pm"), ("guests", "0"), ("area", "attic"), ("utm", "x")];
    let messages = draft.follow_link(&query.map(|(key, value)| (key.into(), value.into())), &venue.restaurant);
    assert_eq!(draft, Draft::default());
    assert_eq!(messages.len(), 4);
    assert_eq!(messages[3], "The link gives area as \"attic\", but it should be one of kauri, rimu, deck.");
}

#[test]
fn a_draft_left_overnight_moves_on_and_says_so() {
    let venue = venue();
    let mut draft = fresh_draft(&on_friday(&venue).situation(&[], None));
    let saturday = Context { now: utc("2027-01-15T20:00"), ..on_friday(&venue) };
    assert!(draft.catch_up(&saturday.situation(&[], None)).unwrap().starts_with("Friday 15 January has passed."));
    assert_eq!(draft.date.unwrap().weekday_name(), "Saturday");
}

#[test]
fn a_stored_draft_opens_unless_it_is_newer_or_damaged() {
    let draft = draft_after(&on_friday(&venue()).situation(&[], None), [table(4), Edit::Quantity("pie".into(), 2)]);
    let stored = encode(&draft);
    assert_eq!(decode(&stored), Ok(draft));
    assert_eq!(decode::<Draft>(&stored.replace(r#""version":1"#, r#""version":2"#)), Err(Unreadable::Newer));
    assert_eq!(decode::<Draft>(&stored[..stored.len() - 9]), Err(Unreadable::Damaged));
}
