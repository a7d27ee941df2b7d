//! The screen of one game. Frames and steering run only while it is neither paused nor over.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::window;
use kit::platform::canvas::Canvas;
use kit::platform::frames::{FrameLoop, on_looking_away};
use kit::platform::input::{Key, on_key};
use kit::ui::SoundControl;
use web::platform::page;
use web::ui::Shared;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use super::controls::{Controls, Fingers, on_gamepad_start};
use super::flight::{Flight, Status};
use super::play_props::Props;
use super::touch_pad::TouchPad;
use super::{bar, cards};
use crate::rules::Field;

const CANVAS: &str = ".spaceship canvas";

pub enum Message {
    Show(Status),
    Pause,
    TogglePause,
    GamepadStart,
    Restart,
    Resized,
}

/// Key this by the game: it plays one, from when it is created.
pub struct Play {
    flight: Shared<RefCell<Flight>>,
    status: Status,
    /// The pause card is asking whether to begin again.
    is_asking: bool,
    element: NodeRef,
    canvas: Option<Rc<Canvas>>,
    fingers: Rc<Fingers>,
    frames: Option<FrameLoop>,
    /// Where the keyboard's focus goes after the next render.
    focus: Option<&'static str>,
    _listeners: ([EventListener; 2], [EventListener; 2], Interval),
}

impl Component for Play {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        let link = context.link();
        let [by_key, by_resize, by_blur] = [(); 3].map(|()| link.clone());
        let pause_key = on_key(move |key, event| {
            let pauses = matches!(key, Key::Escape | Key::Character('p')) && !event.repeat();
            pauses.then(|| by_key.send_message(Message::TogglePause)).is_some()
        });
        Self {
            status: props.flight.borrow().status(),
            flight: props.flight.clone(),
            is_asking: false,
            element: NodeRef::default(),
            canvas: None,
            fingers: Rc::default(),
            frames: None,
            focus: Some(CANVAS),
            _listeners: (
                [pause_key, EventListener::new(&window(), "resize", move |_| by_resize.send_message(Message::Resized))],
                on_looking_away(move || by_blur.send_message(Message::Pause)),
                on_gamepad_start(link.callback(|()| Message::GamepadStart)),
            ),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match (message, self.frames.is_some()) {
            (Message::Show(status), _) => {
                self.status = status;
                if status.is_over {
                    self.stop();
                    context.props().on_finish.emit(status.outcome);
                }
            }
            (Message::Resized, _) => self.canvas.iter().for_each(|canvas| self.flight.borrow().draw(canvas, 1.0)),
            (Message::Pause | Message::TogglePause | Message::GamepadStart, true) => self.stop(),
            (Message::GamepadStart | Message::Restart, _) if self.status.is_over => context.props().on_restart.emit(()),
            (Message::Restart, _) => {
                self.is_asking = true;
                self.stop();
            }
            (Message::TogglePause | Message::GamepadStart, false) if !self.status.is_over => self.run(context),
            _ => return false,
        }
        true
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if is_first {
            let Field { width, height } = context.props().setup.field;
            self.canvas = self.element.cast().and_then(|element| Canvas::new(element, width, height)).map(Rc::new);
            self.run(context);
        }
        if let Some(selector) = self.focus.take() {
            page::focus(selector);
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let toggle = context.link().callback(|()| Message::TogglePause);
        let is_paused = self.canvas.is_some() && self.frames.is_none() && !self.status.is_over;
        let card = match self.status {
            Status { is_over: true, outcome, .. } => cards::end(outcome, props),
            _ if self.is_asking => cards::restart(&toggle, props),
            _ if is_paused => cards::pause(&toggle, props),
            _ => Html::default(),
        };
        let is_running = self.frames.is_some();
        let restart = context.link().callback(|()| Message::Restart);
        html! {
            <div class={classes!("spaceship", "flying", (props.setup.field == Field::TALL).then_some("tall"))}>
                <h1 class="visually-hidden">{ "Spaceship" }</h1>
                { bar::readings(self.status, props.setup.length) }
                { bar::buttons(is_paused, self.status.is_over, &toggle, &restart) }
                <div class="sound"><SoundControl speaker={&props.speaker} /></div>
                <div class="stage">
                    <div class="scene">
                        <canvas ref={&self.element} tabindex="0" role="application"
                            aria-label="The sky. Arrow keys fly, Space shoots and P pauses." />
                        { bar::message(self.status.message.filter(|_| is_running)) }
                    </div>
                </div>
                <TouchPad fingers={Rc::clone(&self.fingers)} />
                { card }
            </div>
        }
    }
}

impl Play {
    fn run(&mut self, context: &Context<Self>) {
        let (Some(canvas), Some(element)) = (self.canvas.clone(), self.element.cast::<HtmlCanvasElement>()) else {
            return;
        };
        let controls = Controls::listen(&element, Rc::clone(&canvas), Rc::clone(&self.fingers));
        let flight = self.flight.clone();
        let link = context.link().clone();
        let mut shown = None;
        self.frames = Some(FrameLoop::start(move |frame| {
            flight.borrow_mut().advance(frame, &controls);
            flight.borrow().draw(&canvas, frame.blend);
            let status = flight.borrow().status();
            if shown.replace(status) != Some(status) {
                link.send_message(Message::Show(status));
            }
        }));
        self.focus = Some(CANVAS);
        self.is_asking = false;
    }

    fn stop(&mut self) {
        self.frames = None;
        self.focus = Some(cards::MAIN_BUTTON);
    }
}
