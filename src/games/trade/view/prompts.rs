//! The strip below the room: whatever waits for an answer, or else the latest news.

use kit::geometry::Direction;
use kit::transcript::Voice;
use kit::ui::arrow;
use web::ui::Icon;
use yew::prelude::*;

use super::parts::{SWAP, face, item_picture, picture};
use super::seat::Seat;
use crate::rules::{Key, LAPSE, Millis, Offer, Question, THE_TRADE, Trade};

pub fn view(seat: &Seat) -> Html {
    let world = &seat.world;
    let me = seat.me;
    let request = world.trade_of(me).filter(|trade| !trade.is_open).map(|trade| request(seat, trade));
    let offers = world.offers.iter().filter(|offer| [offer.from, offer.to].contains(&me)).map(|one| offer(seat, one));
    let question = seat.player().question.map(|one| question(seat, one));
    let finish = (world.is_quest_complete(me) && world.trade_of(me).is_none()).then(|| finish(seat));
    let prompts: Vec<_> = request.into_iter().chain(offers).chain(question).chain(finish).collect();
    html! {
        <section class={classes!("prompts", (!prompts.is_empty()).then_some("asking"))} aria-label="Messages">
            <>{ news(seat, prompts.is_empty()) }</>
            <>{ for prompts }</>
        </section>
    }
}

/// The console announces the same line, so this copy is for the eye. Beside a prompt, only a refusal shows.
fn news(seat: &Seat, has_room: bool) -> Html {
    let is_news = |voice| matches!(voice, Voice::Quiet | Voice::Good | Voice::Trouble);
    let recent = seat.player().journal.iter().rev().take_while(|line| line.voice != Voice::Typed);
    let room = seat.world.atlas.room(seat.player().room);
    let latest = recent.take_while(|line| line.voice != Voice::Heading).find(|line| is_news(line.voice));
    let (class, icon, text) = match latest.map(|line| (line.voice, &line.text)) {
        Some((Voice::Trouble, text)) => ("notice trouble", Icon::ALERT, text),
        _ if !has_room => return Html::default(),
        Some((Voice::Good, text)) => ("notice good", Icon::TICK, text),
        Some((_, text)) => ("notice", Icon::INFO, text),
        None => ("notice", Icon::INFO, &room.description),
    };
    html! { <p {class}>{ icon.view() }<span>{ text }</span></p> }
}

fn prompt(signs: Html, words: String, buttons: Html, left: Option<Millis>) -> Html {
    html! {
        <div class="prompt">
            <p><span class="signs">{ signs }</span>{ words }</p>
            <div class="actions">{ buttons }</div>
            if let Some(left) = left {
                <progress aria-label="Time left" max={LAPSE.to_string()} value={left.to_string()} />
            }
        </div>
    }
}

/// `deal` is the other player and the thing, so that the buttons can answer no other.
fn yes_or_no(seat: &Seat, deal: &str, no: &'static str) -> Html {
    html! {
        <>
            <button class="button yes" onclick={seat.tap(format!("accept {deal}"))}>
                { Icon::TICK.view() }{ "Accept" }
            </button>
            <button class="button" onclick={seat.tap(format!("{} {deal}", no.to_lowercase()))}>
                { Icon::CLOSE.view() }{ no }
            </button>
        </>
    }
}

fn cancel(seat: &Seat, deal: &str) -> Html {
    html! {
        <button class="button" onclick={seat.tap(format!("cancel {deal}"))}>{ Icon::CLOSE.view() }{ "Cancel" }</button>
    }
}

fn request(seat: &Seat, trade: &Trade) -> Html {
    let other = &seat.world[trade.other(seat.me).player];
    let deal = format!("{} {THE_TRADE}", other.name);
    let (words, buttons) = if trade.players()[0] == seat.me {
        (format!("Waiting for {} to answer…", other.name), cancel(seat, &deal))
    } else {
        (format!("{} wants to trade.", other.name), yes_or_no(seat, &deal, "Decline"))
    };
    prompt(html! { <>{ face(other) }{ SWAP.view() }</> }, words, buttons, Some(seat.until(trade.lapses)))
}

fn offer(seat: &Seat, &Offer { from, to, ref item, lapses }: &Offer) -> Html {
    let other = &seat.world[if from == seat.me { to } else { from }];
    let name = &item.kind.name;
    let deal = format!("{} {}", other.name, item.label());
    let (words, buttons) = if to == seat.me {
        (format!("{} offers you {name}.", other.name), yes_or_no(seat, &deal, "Reject"))
    } else {
        (format!("You offered {name} to {}…", other.name), cancel(seat, &deal))
    };
    prompt(html! { <>{ face(other) }{ item_picture(name) }</> }, words, buttons, Some(seat.until(lapses)))
}

fn question(seat: &Seat, question: Question) -> Html {
    // Each button sends a whole command. A bare `n` that came after the last question would walk north.
    let so_far = match question {
        Question::Key => "sort",
        Question::Order(Key::Name) => "sort name",
        Question::Order(Key::Weight) => "sort weight",
        Question::Order(Key::Price) => "sort price",
    };
    let answer = |(sign, word): (Html, &'static str)| {
        let onclick = seat.tap(format!("{so_far} {}", word.to_lowercase()));
        html! { <button class="button" {onclick}>{ sign }{ word }</button> }
    };
    let (words, answers) = match question {
        Question::Key => {
            ("Sort by…", vec![(picture("letters"), "Name"), (picture("scales"), "Weight"), (picture("gold"), "Price")])
        }
        Question::Order(_) => (
            "Which way?",
            vec![(arrow(Direction::Up).view(), "Ascending"), (arrow(Direction::Down).view(), "Descending")],
        ),
    };
    prompt(picture("backpack"), words.into(), answers.into_iter().map(answer).collect(), None)
}

fn finish(seat: &Seat) -> Html {
    let signs = seat.player().quest.wants.iter().map(|kind| item_picture(&kind.name)).collect();
    let button = html! {
        <button class="button yes" onclick={seat.tap("finish")}>{ picture("star") }{ "Get your star" }</button>
    };
    prompt(signs, "You have them all!".into(), button, None)
}
