//! The board in play: still tiles, with a button for each box sliding over them.

use kit::geometry::Direction;
use kit::platform::input::on_swipe;
use kit::ui::arrow;
use web_sys::Element;
use yew::prelude::*;

use super::session::{Action, News, Session};
use crate::rules::{Cell, Level, Move, Piece, Slide};
use crate::view::board::{self, Sea};
use crate::view::icons;

/// How long a slide takes to watch.
pub fn seconds(slide: &Slide) -> f64 {
    0.08 + 0.07 * f64::from(slide.length()).sqrt()
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub level: Level,
    pub session: UseReducerHandle<Session>,
    pub hint: Option<Move>,
}

#[component]
pub fn Field(Props { level, session, hint }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), session.dispatcher()), |(node, dispatcher)| {
        let dispatcher = dispatcher.clone();
        let swiped = move |towards| dispatcher.dispatch(Action::Slide(towards));
        let listeners = node.cast::<Element>().map(|board| on_swipe(&board, swiped));
        move || drop(listeners)
    });
    let tiles = use_memo(level.clone(), |level| {
        board::tiles(level, |cell| if let Cell::Box(_) = cell { Cell::Empty } else { cell })
    });
    let pieces = session.game.pieces().iter().enumerate().map(|(number, &piece)| {
        let hinted = hint.filter(|hint| hint.from == piece.at && !piece.is_out).map(|hint| hint.direction);
        piece_view(piece, session.selected == Some(number), hinted, session)
    });
    let doors = doors_in_words(level);
    let timing = timing_style(session.news);
    html! {
        <Sea cells_across={level.rows().max(level.columns())}>
            <div
                ref={node}
                class="board live"
                role="group"
                aria-label={doors}
                style={board::size_style(level) + &timing}
            >
                { (*tiles).clone() }
                { pieces.collect::<Html>() }
            </div>
        </Sea>
    }
}

fn doors_in_words(level: &Level) -> String {
    let doors = level.cells().filter(|(_, cell)| matches!(cell, Cell::Door(_)));
    let doors: String = doors.map(|(place, cell)| format!(" {} at {place}.", cell.label())).collect();
    format!("Board of {} by {}.{doors}", level.rows(), level.columns())
}

fn timing_style(news: Option<News>) -> String {
    match news {
        Some(News::Slid(slide)) => format!(";--slide:{}ms", (seconds(&slide) * 1000.0) as u32),
        Some(News::Bumped(direction)) => format!(";--down:{};--right:{}", direction.step().0, direction.step().1),
        _ => String::new(),
    }
}

fn piece_view(piece: Piece, is_selected: bool, hinted: Option<Direction>, session: &UseReducerHandle<Session>) -> Html {
    let (Piece { colour, at, is_out }, dispatcher) = (piece, session.dispatcher());
    let select = Callback::from(move |()| dispatcher.dispatch(Action::Select(at)));
    // A swipe that starts on a box needs it selected at once. Only a keyboard's click has no press before it.
    let by_keyboard = select.filter_reform(|event: MouseEvent| (event.detail() == 0).then_some(()));
    let onclick = move |event| by_keyboard.emit(event).unwrap_or_default();
    let gesture = match session.news {
        Some(News::Bumped(_)) if is_selected => Some("bump"),
        Some(News::NothingSelected) => Some("wave"),
        // At the start too, to show a child what can be tapped.
        None if session.beat == 0 => Some("wave"),
        _ => None,
    };
    html! {
        <button class={classes!("piece", is_out.then_some("out"), gesture)} disabled={is_out}
            style={format!("--row:{};--column:{}", at.row, at.column)}
            aria-label={format!("{}, {at}", Cell::Box(colour).label())} aria-pressed={is_selected.to_string()}
            data-beat={if session.beat.is_multiple_of(2) { "even" } else { "odd" }}
            onpointerdown={select.reform(|_| ())} {onclick}>
            <span class={icons::tile_class(Cell::Box(colour))} />
            if let Some(direction) = hinted {
                <span class={classes!("pointer", direction.name())}>{ arrow(direction).view() }</span>
            }
        </button>
    }
}
