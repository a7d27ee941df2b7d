//! The properties of a component that needs only the desk.

use yew::prelude::*;

use super::Desk;

#[derive(Properties, PartialEq)]
pub struct DeskProps {
    pub desk: Desk,
}
