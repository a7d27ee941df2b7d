//! In every store, a booking keeps its answers with the words that were asked.

use base::versioned::encode;
use booking::guests::Identity;
use booking::host::HostCommand;
use booking::store::guests::GuestStore;
use booking::store::{HostStore, StoreError};
use booking::{AnswerProblem, Booking, Command, Field, FieldProblem, Refusal, Request};
use restaurant::Venue;
use serde_json::{Value, json};

use super::guest::{backup, whole};
use crate::support::inn::{TEN_DAYS_BEFORE, inn, inn_with, party};
use crate::support::trattoria::at;
use crate::support::{by_phone, id, utc};

/// Calls the macro `$declare` with the name of each test here.
#[macro_export]
macro_rules! for_each_question_test {
    ($declare:ident) => {
        $declare!(questions::an_answer_keeps_the_wording_that_was_asked);
        $declare!(questions::a_guest_must_answer_what_is_required_and_the_host_need_not);
        $declare!(questions::an_email_address_can_be_required);
        $declare!(questions::answers_are_in_a_backup_and_are_erased_with_their_guest);
    };
}

pub fn answering(guests: u32, answers: Value) -> Request {
    Request { answers: serde_json::from_value(answers).unwrap(), ..party(1, guests, "19:00", "stube") }
}

async fn send(store: &impl HostStore, venue: &Venue, command: Command) -> Result<Booking, StoreError> {
    store.send(&id(1), &command, at(venue, TEN_DAYS_BEFORE)).await
}

pub async fn an_answer_keeps_the_wording_that_was_asked(store: impl HostStore) {
    let answers = json!({ "dog": true, "news": true, "occasion": "birthday" });
    let in_french = Request { lang: "fr".parse().ok(), ..answering(4, answers.clone()) };
    let booked = send(&store, &inn(), Command::Book(in_french)).await.unwrap();
    let [dog, occasion, news] = &booked.questions[..] else { panic!("{booked:?}") };
    assert_eq!(dog.translation.as_deref(), Some("Venez-vous avec un chien ?"));
    assert_eq!((occasion.option.as_deref(), news.consented), (Some("Geburtstag"), Some(utc(TEN_DAYS_BEFORE))));

    let reworded =
        inn_with(&[(r#"label="Gibt es einen Anlass?""#, r#"label="Feiern Sie?""#), ("\"birthday\"", "\"cake\"")]);
    for given in [Value::Null, answers] {
        let changed = send(&store, &reworded, Command::Change(answering(3, given))).await.unwrap();
        assert_eq!((&changed.answers, &changed.questions), (&booked.answers, &booked.questions));
    }
    let changed = send(&store, &reworded, Command::Change(answering(4, json!({ "occasion": "cake" })))).await.unwrap();
    assert_eq!(changed.questions.iter().map(|asked| &*asked.label).collect::<Vec<_>>(), ["Feiern Sie?"]);
}

pub async fn a_guest_must_answer_what_is_required_and_the_host_need_not(store: impl HostStore) {
    let venue = inn_with(&[(r#"from-guests="4""#, r#"from-guests="4" required="true""#)]);
    for (answers, id, wrong) in [
        (json!({}), "occasion", AnswerProblem::Missing),
        (json!({ "occasion": "wake" }), "occasion", AnswerProblem::NotOffered),
        (json!({ "occasion": "birthday", "dog": "two" }), "dog", AnswerProblem::NotOffered),
        (json!({ "occasion": "birthday", "cat": true }), "cat", AnswerProblem::UnknownQuestion),
    ] {
        let outcome = send(&store, &venue, Command::Book(answering(4, answers))).await;
        let Err(StoreError::Refused(Refusal::Answer { question, problem, .. })) = outcome else {
            panic!("{outcome:?}")
        };
        assert_eq!((&*question, problem), (id, wrong));
    }
    send(&store, &venue, Command::Book(answering(3, json!({})))).await.expect("a smaller party is not asked");
    assert!(send(&store, &venue, Command::Change(answering(4, Value::Null))).await.is_err());

    let by_host: HostCommand = by_phone(party(2, 4, "19:00", "stube"));
    let entered = store.manage(&id(2), &by_host, at(&venue, TEN_DAYS_BEFORE)).await.unwrap();
    let noted = Command::Change(Request { notes: "By the stove".into(), ..Request::of(&entered) });
    store.send(&id(2), &noted, at(&venue, TEN_DAYS_BEFORE)).await.expect("it may stay unanswered");
}

pub async fn an_email_address_can_be_required(store: impl HostStore) {
    let venue = inn_with(&[("<online ", r#"<online email="required" "#)]);
    let with_none = Request { email: String::new(), ..party(1, 2, "19:00", "stube") };
    let refused = send(&store, &venue, Command::Book(with_none.clone())).await;
    assert_eq!(refused, Err(Refusal::Contact(Field::Email, FieldProblem::NoEmail).into()));
    store.manage(&id(1), &by_phone(with_none), at(&venue, TEN_DAYS_BEFORE)).await.unwrap();
}

pub async fn answers_are_in_a_backup_and_are_erased_with_their_guest(store: impl GuestStore) {
    let venue = inn();
    let booked = send(&store, &venue, Command::Book(answering(4, json!({ "occasion": "birthday", "news": true }))))
        .await
        .unwrap();
    let before = encode(&backup(&store).await);
    store.erase_guest(&whole(Identity::of(&booked)), at(&venue, TEN_DAYS_BEFORE)).await.unwrap();
    let after = encode(&backup(&store).await);
    for text in ["birthday", "Geburtstag", "consented"] {
        assert!(before.contains(text) && !after.contains(text), "{text}");
    }
}
