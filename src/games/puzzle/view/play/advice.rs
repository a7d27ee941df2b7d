//! What the solver tells a player: the par and the hint, and the words beneath the board.

use base::text::count;
use web::ui::{Icon, button};
use yew::prelude::*;

use super::session::{Action, News, Session};
use crate::rules::{Cell, Level, Move, Verdict};
use crate::view::solver::{self, Reply, use_verdict};

#[derive(Clone, Copy, PartialEq)]
pub enum Par {
    Known(usize),
    Impossible,
    Unknown,
}

pub struct Advice {
    /// Absent while it is being worked out.
    pub par: Option<Par>,
    hint: Reply<Verdict>,
    /// Asks again, if the solver broke.
    pub retry: Callback<()>,
}

/// One worker serves both, so there is never more than one search. A hint goes first.
#[hook]
pub fn use_advice(level: &Level, known_par: Option<usize>, session: &Session) -> Advice {
    let par = use_mut_ref(|| known_par.map(Par::Known));
    let wants_par = par.borrow().is_none() && !session.has_cancelled;
    let question = if session.wants_hint { Some(session.game.position()) } else { wants_par.then_some(level) };
    let (reply, retry) = use_verdict(question.cloned());
    if let Some(Ok(verdict)) = reply.as_ref().filter(|_| question == Some(level)) {
        par.borrow_mut().get_or_insert(match verdict {
            Verdict::Solved(moves) => Par::Known(moves.len()),
            Verdict::Unsolvable => Par::Impossible,
            Verdict::Undecided => Par::Unknown,
        });
    }
    let is_stopped = session.has_cancelled || matches!(reply, Some(Err(_)));
    let par = par.borrow().or(is_stopped.then_some(Par::Unknown));
    Advice { par, hint: reply.filter(|_| session.wants_hint), retry }
}

impl Advice {
    /// The move that the hint shows.
    pub fn next_move(&self) -> Option<Move> {
        if let Some(Ok(Verdict::Solved(moves))) = &self.hint { moves.first().copied() } else { None }
    }

    /// What to tell the player now, with the button that it may offer.
    pub fn view(&self, session: &Session, act: &Callback<Action>) -> Html {
        let words = if session.wants_hint { self.hint_words(session) } else { self.news_words(session) };
        let offer = match self.hint {
            None if session.wants_hint => Some((Icon::CLOSE, "Cancel", Action::CancelHint)),
            Some(Err(_)) => Some((Icon::RESTART, "Try again", Action::AskForHint)),
            Some(Ok(Verdict::Unsolvable)) if session.game.moves() > 0 => {
                Some((Icon::UNDO, "Undo that move", Action::Undo))
            }
            _ => None,
        };
        let is_urgent = session.news == Some(News::NothingSelected) || self.hint == Some(Ok(Verdict::Unsolvable));
        html! {
            <div class={classes!("advice", is_urgent.then_some("urgent"))}>
                <p role="status">{ words }</p>
                if let Some((icon, label, action)) = offer {
                    { button("button", icon, label,  act.reform(move |_| action)) }
                }
            </div>
        }
    }

    fn hint_words(&self, session: &Session) -> String {
        match (&self.hint, self.next_move()) {
            (None, _) => "Thinking…".into(),
            (Some(Ok(Verdict::Solved(moves))), Some(Move { from, direction })) => {
                let what = session.game.position()[from].label().to_lowercase();
                let left = count(moves.len(), "move", "moves");
                format!("Slide the {what} at {from} {}. You can win in {left}.", direction.name())
            }
            (Some(Ok(Verdict::Unsolvable)), _) => "No solution is left from here.".into(),
            (Some(Ok(_)), _) => "Undecided: this one is too big for a hint. There may still be a way.".into(),
            (Some(Err(_)), _) => solver::BROKEN.into(),
        }
    }

    fn news_words(&self, session: &Session) -> String {
        let selected = session.selected.map(|piece| Cell::Box(session.game.pieces()[piece].colour).label());
        match (session.news, selected) {
            (Some(News::Slid(slide)), _) => format!("{slide}."),
            (Some(News::Bumped(direction)), _) => format!("Bump! That box cannot go {}.", direction.name()),
            (Some(News::NothingSelected), _) => "No box is selected. Tap one first.".into(),
            (Some(News::TookBack), _) => "That move is undone.".into(),
            (Some(News::Restarted), _) => "Back at the start. Undo brings your moves back.".into(),
            (Some(News::CameBack), _) => "Your moves are back.".into(),
            (_, Some(label)) => format!("{label} selected. Swipe, or press an arrow."),
            _ if self.par == Some(Par::Impossible) => "This level has no solution.".into(),
            _ => "Tap a box, then send it to its door.".into(),
        }
    }
}
