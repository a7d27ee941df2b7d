//! Both ends of the line between the page and the solver's worker.

use std::cell::RefCell;
use std::rc::Rc;

use base::json;
use js_sys::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use web::platform::worker::{Broken, Worker};
use yew::prelude::*;

use crate::rules::{Difficulty, Level, SECONDS_ALLOWED, Verdict, solve};

/// A worker that thought for this long may hold much memory, which only stopping it gives back.
const RETIRE_AFTER_MS: f64 = 1000.0;

pub const BROKEN: &str = "The solver could not start. Check the connection, and try again.";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
enum Question {
    Solve(Level),
    Generate(Difficulty, u32),
}

/// In the worker: the JSON answer to a JSON question.
pub fn answer(question: &str) -> Option<String> {
    let deadline = Date::now() + f64::from(SECONDS_ALLOWED) * 1000.0;
    Some(match json::decode(question)? {
        Question::Solve(level) => json::write(&solve(&level, |_| Date::now() < deadline)),
        Question::Generate(difficulty, seed) => json::write(&difficulty.recipe().generate(seed.into())),
    })
}

/// An answer, once there is one.
pub type Reply<T> = Option<Result<T, Broken>>;

/// The verdict on a position. A change of position, even to `None`, cancels the search for the last.
/// The callback asks again if the solver broke, and otherwise does nothing.
#[hook]
pub fn use_verdict(position: Option<Level>) -> (Reply<Verdict>, Callback<()>) {
    parse(use_answer(position.map(Question::Solve)))
}

/// The level that a seed gives, and the same callback.
#[hook]
pub fn use_generated(difficulty: Difficulty, seed: u32) -> (Reply<Level>, Callback<()>) {
    parse(use_answer(Some(Question::Generate(difficulty, seed))))
}

fn parse<T: DeserializeOwned>((reply, retry): (Reply<String>, Callback<()>)) -> (Reply<T>, Callback<()>) {
    (reply.map(|text| json::decode(&text?).ok_or(Broken)), retry)
}

type Answered = Option<(Question, Result<String, Broken>)>;

#[hook]
fn use_answer(question: Option<Question>) -> (Reply<String>, Callback<()>) {
    let answered = use_state(|| Answered::None);
    let attempt = use_state(|| 0_u32);
    let line = use_mut_ref(Line::default);
    let setter = answered.setter();
    use_effect_with((question.clone(), *attempt), move |(question, _)| Line::ask(&line, question.clone(), setter));
    let reply =
        answered.as_ref().filter(|(asked, _)| Some(asked) == question.as_ref()).map(|(_, answer)| answer.clone());
    let retry = Callback::from(move |()| {
        if matches!(*answered, Some((_, Err(Broken)))) {
            answered.set(None);
            attempt.set(*attempt + 1);
        }
    });
    (reply, retry)
}

#[derive(Default)]
struct Line {
    worker: Option<Worker>,
    /// The unanswered question, and when it was asked.
    open: Option<(Question, f64)>,
}

impl Line {
    /// With no question a worker is still started, so that the first answer comes quickly.
    fn ask(shared: &Rc<RefCell<Self>>, question: Option<Question>, answered: UseStateSetter<Answered>) {
        let mut line = shared.borrow_mut();
        if line.open.take().is_some() || line.worker.is_none() {
            let shared = Rc::downgrade(shared);
            let answered = answered.clone();
            let heard = move |answer: Result<String, Broken>| {
                if let Some(question) = shared.upgrade().and_then(|line| line.borrow_mut().close(answer.is_ok())) {
                    answered.set(Some((question, answer)));
                }
            };
            line.worker = Worker::start("puzzle", heard).ok();
        }
        let Some(question) = question else { return };
        match &line.worker {
            Some(worker) => worker.ask(&json::write(&question)),
            None => answered.set(Some((question.clone(), Err(Broken)))),
        }
        line.open = Some((question, Date::now()));
    }

    fn close(&mut self, is_working: bool) -> Option<Question> {
        let open = self.open.take();
        if !is_working || open.as_ref().is_some_and(|(_, asked)| Date::now() - asked > RETIRE_AFTER_MS) {
            self.worker = None;
        }
        open.map(|(question, _)| question)
    }
}
