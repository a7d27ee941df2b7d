//! The screen's state, held so that a change to it draws the desk again.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::state::Screen;

#[derive(Clone)]
pub struct ScreenHandle {
    screen: Rc<RefCell<Screen>>,
    redraw: UseForceUpdateHandle,
}

impl PartialEq for ScreenHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.screen, &other.screen)
    }
}

impl ScreenHandle {
    pub fn get(&self) -> Screen {
        self.screen.borrow().clone()
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut Screen) -> T) -> T {
        let mut screen = self.get();
        let result = change(&mut screen);
        let is_new = screen != *self.screen.borrow();
        if is_new {
            self.screen.replace(screen);
            self.redraw.force_update();
        }
        result
    }
}

#[hook]
pub fn use_screen() -> ScreenHandle {
    ScreenHandle { screen: use_mut_ref(Screen::default), redraw: use_force_update() }
}
