//! The owner's questions, and a party's answers to them.

use base::language::said;
use base::t;
use base::text::quoted;
use booking::{Answer, AnswerProblem, AskedQuestion, Booking};

/// `Yes`, `Birthday`, or the guest's own text.
pub fn in_words(question: &AskedQuestion, answer: &Answer) -> String {
    match answer {
        Answer::YesNo(is_yes) => yes_or_no(*is_yes).into(),
        Answer::Text(text) => question.option.as_deref().map_or_else(|| text.clone(), said),
    }
}

/// `Yes` or `No`.
pub fn yes_or_no(is_yes: bool) -> &'static str {
    if is_yes { t!(context = "an answer", "Yes") } else { t!(context = "an answer", "No") }
}

/// `Is a dog coming? Yes`, for each answer.
pub fn lines(booking: &Booking) -> Vec<String> {
    booking.answered().map(|(question, answer)| line(question, answer)).collect()
}

/// One of those. A question that ends with a sign of its own needs no colon.
pub fn line(question: &AskedQuestion, answer: &Answer) -> String {
    let (label, value) = (said(&question.label), in_words(question, answer));
    if label.ends_with(char::is_alphanumeric) {
        t!("{label}: {value}", label, value)
    } else {
        format!("{label} {value}")
    }
}

/// What is wrong with the answer to the question that has this label.
pub fn problem(label: &str, problem: AnswerProblem) -> String {
    let question = said(label);
    match problem {
        AnswerProblem::UnknownQuestion => t!("We do not ask the question {question}.", question = quoted(label)),
        AnswerProblem::Missing => t!("Please answer this to book: {question}", question),
        AnswerProblem::NotOffered => t!("Please give one of the answers that we offer to this: {question}", question),
        AnswerProblem::BadText => {
            t!(
                "Please answer this in one line of up to {most} characters: {question}",
                most = Answer::LONGEST,
                question
            )
        }
    }
}
