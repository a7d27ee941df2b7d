//! The designer's layout: its bars, the toolbox and the grid.

use kit::ui::{TopBar, shortcuts};
use web::ui::{Confirm, Icon, Tone, button, notice, tool_button};
use yew::prelude::*;

use super::badge::Badge;
use super::file_menu::FileMenu;
use super::grid::Grid;
use super::size_form::SizeForm;
use super::{Designer, Message, Successor};
use crate::rules::Cell;
use crate::view::icons::{self, tile_class};
use crate::view::route::Route;

const KEYS: &[(&str, &str)] =
    &[("0–9", "tool"), ("Arrows", "move in the grid"), ("Space", "place"), ("Z", "undo"), ("Y", "redo"), ("P", "play")];

pub fn view(designer: &Designer, send: &Callback<Message>) -> Html {
    let Designer { design, tool, offer, news, storage_trouble, .. } = designer;
    let level = design.level();
    let settled = design.settled();

    html! {
        <>
            <TopBar title="Design" back={(Route::ControlPanel.hash(), "Control panel")}>
                { button("button primary", Icon::PLAY, "Play", send.reform(|_| Message::Try(true))) }
            </TopBar>
            if let Some(why) = storage_trouble {
                { notice(Tone::Info, format!("This design will not survive a reload: {why}. Save it as a file.")) }
            }
            <div class="designing">
                <div class="commands">
                    <FileMenu level={settled.clone()} {send} />
                    { tool_button(Icon::UNDO, "Undo", design.can_undo(), send.reform(|_| Message::Undo)) }
                    { tool_button(icons::REDO, "Redo", design.can_redo(), send.reform(|_| Message::Redo)) }
                </div>
                <SizeForm rows={level.rows()} columns={level.columns()}
                    on_generate={send.reform(|level| Message::Offer(Successor::EmptyGrid, level))} />
                { toolbox(*tool, send) }
                <Grid level={level.clone()} {send} />
                <Badge level={settled.clone()} />
                { shortcuts(KEYS) }
            </div>
            if let Some((tone, words)) = news {
                <div class="toast">
                    { notice(*tone, words.clone()) }
                    <button aria-label="Dismiss" onclick={send.reform(|_| Message::Dismiss)}>
                        { Icon::CLOSE.view() }
                    </button>
                </div>
            }
            if let Some((successor, _)) = offer {
                { abandon_dialog(successor, send) }
            }
        </>
    }
}

fn toolbox(chosen: Cell, send: &Callback<Message>) -> Html {
    let tools = Cell::all().enumerate().map(|(number, tool)| {
        let onclick = send.reform(move |_| Message::Choose(tool));
        html! {
            <button aria-pressed={(tool == chosen).to_string()} aria-keyshortcuts={number.to_string()} {onclick}>
                <span class={tile_class(tool)} />{ tool.label() }
            </button>
        }
    });
    html! { <div class="toolbox" role="group" aria-label="Toolbox">{ for tools }</div> }
}

fn abandon_dialog(successor: &Successor, send: &Callback<Message>) -> Html {
    let successor = match successor {
        Successor::EmptyGrid => "An empty grid",
        Successor::PlayedLevel => "The level that you were playing",
        Successor::File(name) => name,
    };
    html! {
        <Confirm title="Abandon this design?" no="No, keep it" yes="Yes, abandon it"
            on_no={send.reform(|()| Message::Abandon(false))} on_yes={send.reform(|()| Message::Abandon(true))}>
            <p>{ successor }{ " will take its place." }</p>
        </Confirm>
    }
}
