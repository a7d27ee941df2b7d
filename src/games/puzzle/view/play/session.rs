//! A game, and what surrounds it that undo does not restore: the selection, the hint and the latest news.

use std::rc::Rc;

use kit::geometry::Direction;
use yew::Reducible;

use crate::rules::{Game, Level, Move, Place, Slide};

#[derive(Clone, Copy)]
pub enum Action {
    Select(Place),
    SelectNext,
    Slide(Direction),
    Undo,
    Restart,
    AskForHint,
    /// Selects the box that the hint is about.
    ShowHint(Place),
    CancelHint,
}

/// What the last action did, to be said, shown and heard.
#[derive(Clone, Copy, PartialEq)]
pub enum News {
    Selected,
    Slid(Slide),
    Bumped(Direction),
    NothingSelected,
    TookBack,
    Restarted,
    /// A restart was undone.
    CameBack,
}

#[derive(Clone, PartialEq)]
pub struct Session {
    pub game: Game,
    /// The game that Restart cut short, which an undo from the start brings back.
    given_up: Option<Game>,
    /// The number of the selected box.
    pub selected: Option<usize>,
    pub wants_hint: bool,
    /// Cancel stops the search for the par too.
    pub has_cancelled: bool,
    pub news: Option<News>,
    /// Counts the actions, so that the same news twice is still two events.
    pub beat: u32,
}

impl Session {
    pub fn new(level: Level) -> Self {
        Self {
            game: Game::new(level),
            given_up: None,
            selected: None,
            wants_hint: false,
            has_cancelled: false,
            news: None,
            beat: 0,
        }
    }

    pub fn can_undo(&self) -> bool {
        self.game.moves() > 0 || self.given_up.is_some()
    }

    fn apply(&mut self, action: Action) -> Option<News> {
        match action {
            Action::Select(place) => self.select(self.game.piece_at(place)),
            Action::SelectNext => {
                let pieces = self.game.pieces();
                let first = self.selected.map_or(0, |piece| piece + 1);
                let next = (first..pieces.len()).chain(0..first).find(|&piece| !pieces[piece].is_out);
                self.select(next)
            }
            Action::Slide(direction) => Some(self.slide(direction)),
            Action::Undo if self.game.moves() == 0 => {
                self.game = self.given_up.take()?;
                self.selected = None;
                Some(News::CameBack)
            }
            Action::Undo => {
                // A hint stays on, so that a player backing out of a dead end sees when they are clear.
                self.selected = Some(self.game.undo()?.piece);
                Some(News::TookBack)
            }
            Action::Restart => {
                if self.game.moves() > 0 {
                    self.given_up = (!self.game.is_won()).then(|| self.game.clone());
                }
                self.game.restart();
                (self.selected, self.wants_hint) = (None, false);
                self.given_up.is_some().then_some(News::Restarted)
            }
            Action::AskForHint => {
                self.wants_hint = true;
                None
            }
            Action::CancelHint => {
                self.has_cancelled |= std::mem::take(&mut self.wants_hint);
                None
            }
            Action::ShowHint(place) => {
                self.selected = self.game.piece_at(place);
                Some(News::Selected)
            }
        }
    }

    fn select(&mut self, piece: Option<usize>) -> Option<News> {
        self.wants_hint &= piece == self.selected;
        self.selected = piece;
        piece.map(|_| News::Selected)
    }

    fn slide(&mut self, direction: Direction) -> News {
        let Some(piece) = self.selected else { return News::NothingSelected };
        let Ok(slide) = self.game.play(Move { from: self.game.pieces()[piece].at, direction }) else {
            return News::Bumped(direction);
        };
        (self.selected, self.wants_hint) = ((!slide.after.is_out).then_some(piece), false);
        News::Slid(slide)
    }
}

impl Reducible for Session {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        if self.game.is_won() && !matches!(action, Action::Undo | Action::Restart) {
            return self;
        }
        let mut next = Rc::unwrap_or_clone(self);
        next.news = next.apply(action);
        next.beat += 1;
        Rc::new(next)
    }
}
