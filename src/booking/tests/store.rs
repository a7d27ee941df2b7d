use booking::store::{MemoryStore, Store};
use booking::{Command, Request, Status};
use pollster::block_on;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::harness::seeded;
use crate::support::{id, on_friday, request, tables, venue_with};

macro_rules! in_memory {
    ($suite:ident :: $name:ident) => {
        #[test]
        fn $name() {
            block_on(crate::suites::$suite::$name(MemoryStore::default()));
        }
    };
}
crate::for_each_store_test!(in_memory);

/// Few tables and few times, around a midnight that two services share, so that most requests clash.
fn any_request() -> impl Strategy<Value = Request> {
    let (saturday, sunday) =
        (select(&["21:00", "22:30", "23:30", "00:30", "01:00"][..]), select(&["01:00", "02:00", "03:00"][..]));
    let sitting = prop_oneof![(Just("2027-01-16"), saturday), (Just("2027-01-17"), sunday)];
    (sitting, subsequence(vec![1, 2, 3], 1..=2)).prop_map(|((date, time), numbers)| Request {
        guests: if numbers.len() == 1 { 2 } else { 10 },
        tables: tables(&numbers),
        ..request(date, time, 0)
    })
}

fn any_command() -> impl Strategy<Value = Command> {
    prop_oneof![3 => any_request().prop_map(Command::Book), 3 => any_request().prop_map(Command::Change), 1 => Just(Command::Cancel)]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_sequence_of_commands_leaves_two_sittings_overlapping_on_a_table(
        first in any_request(),
        commands in prop::collection::vec((0..10_u128, any_command()), 1..60),
    ) {
        let venue = venue_with(&[
            (r#""saturday" from="11:00" to="22:00""#, r#""saturday" from="17:00" to="03:00""#),
            (r#""sunday" from="11:00""#, r#""sunday" from="01:00""#),
        ]);
        let store = MemoryStore::default();
        prop_assert!(block_on(store.send(&id(0), &Command::Book(first), on_friday(&venue))).is_ok());
        for (number, command) in commands {
            let before = store.bookings();
            if block_on(store.send(&id(number), &command, on_friday(&venue))).is_err() {
                prop_assert_eq!(store.bookings(), before);
            }
            let standing: Vec<_> = store.bookings().into_iter().filter(|one| one.status != Status::Cancelled).collect();
            for (index, one) in standing.iter().enumerate() {
                for other in standing[..index].iter().filter(|other| other.tables.iter().any(|table| one.tables.contains(table))) {
                    prop_assert!(one.sitting.span.start.0.abs_diff(other.sitting.span.start.0) >= 2 * 3600);
                }
            }
        }
    }
}
