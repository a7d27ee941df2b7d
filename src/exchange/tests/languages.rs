//! Every letter, text and calendar file in a pseudo-language, in which a Latin letter is a word left untranslated.
//!
//! The house is Russian and its guest Greek, so that neither CLDR nor the data has a Latin letter either. A Cyrillic one
//! in what the guest reads is one of the owner's words that did not get the owner's translation.

use std::sync::LazyLock;

use base::language::{Catalogue, Locale, Piece, pieces};
use base::money::Cents;
use booking::deposit::{Deposit, Dispute, DisputeState, PaidChange, Payment, Refund, RefundState};
use booking::{AnyTable, Booking, News, Refusal, Request, SentLink, Status, Wait};
use exchange::calendar::{calendar_file, file_name, google_calendar_link};
use exchange::letter::{Letter, Report, Writer, sample};
use exchange::message::{Message, TextingApp};
use percent_encoding::percent_decode_str;
use restaurant::{Allergen, Language, Languages, MessageKind, Venue};

use crate::support::{FRIDAY, book, friday_morning, item, on_friday, request, tables, venue};

const SITE: &str = "https://eat.example";
const NEWS: [(News, Status); 11] = [
    (News::Confirmed, Status::Confirmed),
    (News::Requested, Status::Requested),
    (News::Declined, Status::Declined),
    (News::Changed, Status::Confirmed),
    (News::Cancelled, Status::Cancelled),
    (News::Reinstated, Status::Confirmed),
    (News::Waitlist, Status::Waitlisted),
    (News::AwaitingPayment, Status::AwaitingPayment),
    (News::Unpaid, Status::Lapsed),
    (News::Refund, Status::Cancelled),
    (News::Refund, Status::Confirmed),
];

/// Every message, with `ψ` for each of its letters.
fn pseudo(_code: &str) -> Option<Catalogue> {
    static ROWS: LazyLock<Catalogue> = LazyLock::new(|| {
        let disguise = |piece| match piece {
            Piece::Words(words) => words.replace(|sign: char| sign.is_ascii_alphabetic(), "ψ"),
            Piece::Place(name) => format!("{{{name}}}"),
        };
        let row = |row: &&[&'static str]| {
            let english = row[0].rsplit('\u{4}').next().unwrap();
            &*vec![row[0], pieces(english).map(disguise).collect::<String>().leak()].leak()
        };
        catalogues::ALL[0].1.iter().map(row).collect::<Vec<_>>().leak()
    });
    Some(*ROWS)
}

fn inn() -> Venue {
    let mut venue = venue();
    let restaurant = &mut venue.restaurant;
    (restaurant.name.text, restaurant.address) = ("Ταβέρνα & Σία".into(), "Οδός 1".into());
    restaurant.areas.iter_mut().for_each(|area| area.name = "Зал".into());
    restaurant.terms.policy = "Правила".into();
    restaurant.terms.messages = MessageKind::ALL.map(|(_, kind)| (kind, "Привет".into())).into();
    let sayings = [("Зал", "Σάλα"), ("Правила", "Όροι"), ("Привет", "Γεια"), ("Суп", "Σούπα")];
    let greek = Language { lang: "el".parse().unwrap(), sayings: sayings.map(|(a, b)| (a.into(), b.into())).into() };
    restaurant.languages = Languages { named: "ru".parse().ok(), clock: None, others: vec![greek] };
    venue
}

/// A plain booking, and others with each thing that adds words.
fn bookings(venue: &Venue) -> Vec<Booking> {
    let wanted = Request { name: "Ελένη".into(), ..request(FRIDAY, "18:00", 4) };
    let booked = |request| Booking { lang: "el".parse().ok(), ..book(on_friday(venue), request).unwrap() };
    let plain = booked(wanted.clone());
    let mut full = booked(Request { notes: "Σημείωση".into(), items: vec![item("chowder", 2)], ..wanted });
    full.avoids = vec![Allergen("milk".into())];
    (full.order.lines[0].name, full.order.lines[0].allergens) = ("Суп".into(), full.avoids.clone());
    (full.tables, full.movable, full.cancelled_late) = (tables(&[3, 4]), Some(AnyTable::default()), true);
    let paid = Deposit::prepaid(Cents(6000), &venue.restaurant.pricing, friday_morning());
    let due = Deposit { payments: Vec::new(), ..paid.clone() };
    let mut tried = paid.clone();
    tried.payments[0].test_mode = true;
    let deposits = [paid, due, tried].into_iter().flat_map(with_each_history).flat_map(|deposit| {
        [false, true].map(|is_price| Deposit { is_price, refund_minutes: Some(60), ..deposit.clone() })
    });
    let pay_by = Some(friday_morning().plus_minutes(15));
    let paying = deposits.map(|deposit| Booking { deposit: Some(deposit.into()), pay_by, ..plain.clone() });
    let at_event = Booking { event: Some("wine".into()), event_name: "Суп".into(), ..plain.clone() };
    [plain.clone(), full, at_event].into_iter().chain(paying).collect()
}

/// The deposit as it is, with a change that waits for money, and with its money on each way back.
fn with_each_history(deposit: Deposit) -> Vec<Deposit> {
    let (date, time, amount) = (FRIDAY.parse().unwrap(), "19:00".parse().unwrap(), Cents(1500));
    let change = PaidChange { date, time, guests: 5, tables: Vec::new(), any_table: None, event: None, amount };
    let changing = Deposit { change: Some(change), ..deposit.clone() };
    let with_payments = |edit: &dyn Fn(&mut Payment)| {
        let mut edited = deposit.clone();
        edited.payments.iter_mut().for_each(edit);
        edited
    };
    let refund = |state| Refund { number: Some(0), id: None, amount, state, since: friday_morning() };
    let settled = [
        with_payments(&|payment| payment.refunds = vec![refund(RefundState::Asked)]),
        with_payments(&|payment| (payment.refunds, payment.refunded) = (vec![refund(RefundState::Made)], amount)),
        with_payments(&|payment| payment.refunded = payment.amount),
        with_payments(&|payment| payment.kept = payment.amount),
        with_payments(&|payment| payment.dispute = Some(Dispute { amount, state: DisputeState::Open })),
    ];
    let missed = Deposit { missed_change: true, ..settled[0].clone() };
    [deposit, changing, missed].into_iter().chain(settled).collect()
}

/// Each booking in each status and revision, with the news that led to it.
fn histories(venue: &Venue) -> Vec<(News, Booking)> {
    let told = |booking: Booking| {
        let in_revision = |revision| NEWS.map(|(news, status)| (news, Booking { status, revision, ..booking.clone() }));
        [0, 1].map(in_revision).concat()
    };
    bookings(venue).into_iter().flat_map(told).collect()
}

fn entries(venue: &Venue) -> Vec<Booking> {
    let booking = bookings(venue).remove(0);
    let (from, until) = ("18:00".parse().unwrap(), "20:00".parse().unwrap());
    let now = friday_morning();
    let wait = Wait { from, until, within: AnyTable::default(), joined: now, is_emailed: true, offer_ends: Some(now) };
    let entry = |status, tables| Booking { status, tables, waitlist: Some(wait.clone().into()), ..booking.clone() };
    let statuses = [Status::Waitlisted, Status::Offered, Status::Withdrawn, Status::Lapsed];
    statuses.into_iter().flat_map(|status| [entry(status, Vec::new()), entry(status, tables(&[4]))]).collect()
}

/// With and without links, and each way in which news can come about.
fn letters(venue: &Venue, write: impl Fn(Writer<'_>, &Report<'_>) -> Vec<Letter>) -> Vec<String> {
    let waiting = entries(venue).into_iter().map(|entry| (News::Waitlist, entry));
    let mut texts = Vec::new();
    for (news, booking) in histories(venue).into_iter().chain(waiting) {
        for (site, is_by_guest, proof) in [(None, false, None), (Some(SITE), true, None), (Some(SITE), true, Some("1"))]
        {
            let report =
                Report { news, booking: &booking, at: friday_morning(), is_by_guest, proof: proof.map(String::from) };
            texts.extend(write(Writer { restaurant: &venue.restaurant, site }, &report).iter().map(whole));
        }
    }
    texts
}

fn whole(letter: &Letter) -> String {
    format!("{}\n{}", letter.subject, letter.text())
}

fn as_sent(message: &Message) -> String {
    let link = message.by_text("021 000 0000", TextingApp::Other).unwrap();
    let text = percent_decode_str(link.split_once("body=").unwrap().1).decode_utf8().unwrap();
    format!("{}\n{}\n{text}", message.subject, message.details)
}

/// What a person sees of a booking's calendar file and of its link to Google.
fn in_calendars(booking: &Booking, venue: &Venue) -> String {
    let file = calendar_file(booking, &venue.restaurant, friday_morning()).replace("\r\n ", "").replace("\\n", " ");
    let link = google_calendar_link(booking, &venue.restaurant);
    let values = file.lines().chain(link.split('&')).filter_map(|line| {
        ["SUMMARY:", "DESCRIPTION:", "text=", "details="].iter().find_map(|name| line.strip_prefix(name))
    });
    let name = file_name(booking).replace(&format!("{}.ics", booking.reference), "");
    values
        .map(|value| percent_decode_str(value).decode_utf8().unwrap())
        .chain([name.into()])
        .collect::<Vec<_>>()
        .join("\n")
}

/// Links and references are the same in every language.
fn assert_none(texts: &[String], is_foreign: impl Fn(char) -> bool) {
    let is_reference = |word: &str| word.matches('-').count() == 2 && !word.contains(char::is_lowercase);
    let is_stray = |word: &str| {
        word.contains(&is_foreign) && !word.starts_with(SITE) && !word.starts_with("…/") && !is_reference(word)
    };
    let mut lines: Vec<_> = texts.iter().flat_map(|text| text.lines()).collect();
    lines.retain(|line| line.split(' ').any(is_stray));
    lines.sort_unstable();
    lines.dedup();
    assert!(!texts.is_empty() && lines.is_empty(), "{lines:#?}");
}

fn guests_locale(venue: &Venue) -> Locale {
    venue.restaurant.languages.for_guest("el".parse().ok().as_ref(), pseudo)
}

fn is_latin_or_cyrillic(sign: char) -> bool {
    sign.is_ascii_alphabetic() || ('А'..='я').contains(&sign)
}

#[test]
fn every_letter_to_a_guest_is_in_their_language() {
    let venue = inn();
    guests_locale(&venue).apply(|| {
        let mut texts =
            letters(&venue, |writer, report| vec![writer.for_guest(report), writer.reminder(report.booking)]);
        texts.extend(MessageKind::ALL.map(|(_, kind)| whole(&sample(kind, &venue, friday_morning()))));
        // A sample's links have no address.
        let texts: Vec<_> = texts.iter().map(|text| text.replace("…/#", SITE)).collect();
        assert_none(&texts, is_latin_or_cyrillic);
    });
}

#[test]
fn every_text_and_calendar_file_for_a_guest_is_in_their_language() {
    let venue = inn();
    let restaurant = &venue.restaurant;
    let full = Refusal::NoRoom { guests: 2, nearest: vec!["20:00".parse().unwrap()] };
    let mut link = SentLink::of(&bookings(&venue)[1]);
    link.request.tables = tables(&[1]);
    let write = |(_, booking): &(News, Booking)| {
        let messages = [
            Message::to_guest(booking, &link, Some(&full), restaurant),
            Message::keeping(booking, Some(&full), restaurant),
            Message::reminder(booking, restaurant, None),
            Message::reminder(booking, restaurant, Some(SITE)),
        ];
        messages.into_iter().chain(Message::asking_for_deposit(booking, restaurant, None))
    };
    let histories = histories(&venue);
    let (messages, mut texts): (Vec<_>, Vec<_>) = guests_locale(&venue).apply(|| {
        let calendars = histories.iter().map(|(_, booking)| in_calendars(booking, &venue));
        (histories.iter().flat_map(write).collect(), calendars.collect())
    });
    // The desk makes a message's link in its own language.
    texts.extend(messages.iter().map(as_sent));
    assert_none(&texts, is_latin_or_cyrillic);
}

#[test]
fn all_that_the_restaurant_is_sent_is_in_its_language() {
    let venue = inn();
    let mut texts = venue
        .restaurant
        .languages
        .for_staff(None, pseudo)
        .apply(|| letters(&venue, |writer, report| vec![writer.for_restaurant(report), writer.test()]));
    for (_, booking) in histories(&venue) {
        let link = format!("{SITE}/{}", SentLink::of(&booking).fragment());
        let message =
            guests_locale(&venue).apply(|| Message::to_restaurant(&booking, &venue.restaurant, &link, pseudo));
        assert!(message.subject.contains("января"), "{}", message.subject);
        assert_eq!(SentLink::find_in(&as_sent(&message)), SentLink::find_in(&link));
        texts.push(as_sent(&message));
    }
    assert_none(&texts, |sign| sign.is_ascii_alphabetic());
}

#[test]
fn a_tables_name_that_is_a_word_is_quoted_in_german() {
    let german = "de".parse().unwrap();
    Locale::new(&german, &german, None, Default::default(), catalogues::find).apply(|| {
        let named = ["Tresen", "B2", "Stammtisch"].map(|name| wording::named_tables(&[name.into()]));
        assert_eq!(named, ["Tisch „Tresen“", "Tisch B2", "Stammtisch"]);
    });
}
