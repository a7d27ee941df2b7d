//! The owner's questions: checking a party's answers, and keeping them with the wording that was asked.

use base::time::Instant;
use restaurant::{Question, QuestionKind, Restaurant};

use crate::model::answer::{Answer, AnswerProblem, Answers, AskedQuestion};
use crate::{Booking, Refusal};

impl Answers {
    /// What is wrong with the answer of a guest's party to one question. A booking may stay without one that it has
    /// done without.
    pub fn problem(&self, question: &Question, guests: u32, changing: Option<&Booking>) -> Option<AnswerProblem> {
        let lacks = |answers: &Self, guests| {
            let is_given = |answer: &Answer| question.kind != QuestionKind::Consent || *answer == Answer::YesNo(true);
            question.is_required && question.is_for(guests) && !answers.get(&question.id).is_some_and(is_given)
        };
        let answers = self.tidied();
        if lacks(&answers, guests) && !changing.is_some_and(|own| lacks(&own.answers, own.guests)) {
            return Some(AnswerProblem::Missing);
        }
        let is_new = |answer: &&Answer| changing.and_then(|own| own.answers.get(&question.id)) != Some(answer);
        misfit(answers.get(&question.id).filter(is_new)?, question)
    }

    /// Refuses the first [problem](Self::problem).
    pub fn check(&self, restaurant: &Restaurant, guests: u32, changing: Option<&Booking>) -> Result<(), Refusal> {
        restaurant.questions.iter().try_for_each(|question| match self.problem(question, guests, changing) {
            Some(problem) => Err(refusal(question, problem)),
            None => Ok(()),
        })
    }

    /// Only those that a booking has already, or that today's questions take.
    pub(crate) fn fitting(&self, restaurant: &Restaurant, own: Option<&Booking>) -> Self {
        self.tidied().only(|id| {
            let fits = |question| self.get(id).is_some_and(|answer| misfit(answer, question).is_none());
            restaurant.question(id).is_some_and(fits) || own.is_some_and(|own| own.answers.get(id) == self.get(id))
        })
    }
}

impl Booking {
    /// Each question that it has answered, with its answer, in the order in which they were asked.
    pub fn answered(&self) -> impl Iterator<Item = (&AskedQuestion, &Answer)> {
        self.questions.iter().filter_map(|question| Some((question, self.answers.get(&question.id)?)))
    }

    /// Whether it has just these answers. To say nothing is to agree.
    pub fn answers_just(&self, answers: Option<&Answers>) -> bool {
        answers.is_none_or(|answers| answers.tidied() == self.answers)
    }

    /// Replaces its answers. One that stays the same keeps its wording and its date, whatever is asked today.
    pub(crate) fn answer(&mut self, answers: &Answers, restaurant: &Restaurant, now: Instant) -> Result<(), Refusal> {
        let answers = answers.tidied();
        let is_unchanged = |id: &str| self.answers.get(id) == answers.get(id);
        if let Some((id, _)) = answers.iter().find(|(id, _)| !is_unchanged(id) && restaurant.question(id).is_none()) {
            let problem = AnswerProblem::UnknownQuestion;
            return Err(Refusal::Answer { question: id.into(), label: id.into(), problem });
        }
        let mut asked = self.questions.clone();
        asked.retain(|question| is_unchanged(&question.id));
        for question in restaurant.questions.iter().filter(|question| !is_unchanged(&question.id)) {
            let Some(answer) = answers.get(&question.id) else { continue };
            misfit(answer, question).map_or(Ok(()), |problem| Err(refusal(question, problem)))?;
            let is_consent = question.kind == QuestionKind::Consent && *answer == Answer::YesNo(true);
            asked.push(AskedQuestion {
                id: question.id.clone(),
                label: question.label.clone(),
                translation: self
                    .lang
                    .as_ref()
                    .and_then(|lang| restaurant.languages.translation(&question.label, lang)),
                option: chosen(answer, question).map(String::from),
                consented: is_consent.then_some(now),
            });
        }
        (self.answers, self.questions) = (answers, asked);
        Ok(())
    }

    /// Adds another booking's answers to the questions that it has left open.
    pub(crate) fn add_answers_of(&mut self, other: &Self) {
        for (question, answer) in other.answered() {
            if self.answers.get(&question.id).is_none() {
                self.answers.set(&question.id, Some(answer.clone()));
                self.questions.push(question.clone());
            }
        }
    }
}

fn chosen<'a>(answer: &Answer, question: &'a Question) -> Option<&'a str> {
    let Answer::Text(id) = answer else { return None };
    question.option(id).map(|option| option.name.as_str())
}

fn misfit(answer: &Answer, question: &Question) -> Option<AnswerProblem> {
    match (question.kind, answer) {
        (QuestionKind::YesNo | QuestionKind::Consent, Answer::YesNo(_)) => None,
        (QuestionKind::Text, Answer::Text(_)) => (!answer.is_storable()).then_some(AnswerProblem::BadText),
        _ => chosen(answer, question).is_none().then_some(AnswerProblem::NotOffered),
    }
}

fn refusal(Question { id, label, .. }: &Question, problem: AnswerProblem) -> Refusal {
    Refusal::Answer { question: id.clone(), label: label.clone(), problem }
}
