//! Which of the owner's questions a draft's party is asked, and what it has answered.

use booking::{Answers, Booking, Situation};
use restaurant::Question;

use super::Draft;

impl Draft {
    /// The questions for a party of its size, and any other that its booking has answered.
    pub fn questions<'a>(&self, situation: &Situation<'a>) -> impl Iterator<Item = &'a Question> + use<'a> {
        let (guests, changing) = (self.guests, situation.changing);
        let is_answered = move |id: &str| changing.is_some_and(|own| own.answers.get(id).is_some());
        situation
            .restaurant
            .questions
            .iter()
            .filter(move |question| question.is_for(guests) || is_answered(&question.id))
    }

    /// The guest's answers, or until they give any, those of the booking that is being changed.
    pub fn answers_so_far(&self, changing: Option<&Booking>) -> Answers {
        self.answers.clone().or_else(|| changing.map(|own| own.answers.clone())).unwrap_or_default()
    }

    /// The guest's answers, without any to a question that the form no longer shows and that the booking lacks.
    pub fn answers_to_send(&self, situation: &Situation<'_>) -> Option<Answers> {
        let is_kept = |id: &str| {
            self.questions(situation).any(|question| question.id == id)
                || situation.changing.is_some_and(|own| own.answers.get(id).is_some())
        };
        self.answers.clone().map(|answers| answers.only(is_kept))
    }
}
