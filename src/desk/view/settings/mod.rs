//! The settings, which only the owner sees.

mod mail;
mod setup;
mod staff;

use web::store::Book;
use yew::prelude::*;

use super::DeskProps;
use mail::Mail;
use setup::Setup;
use staff::Staff;

#[component]
pub fn Settings(DeskProps { desk }: &DeskProps) -> Html {
    html! {
        <div class="records settings">
            if let Book::Shared(service) = &desk.book {
                <Staff service={service.clone()} />
                <Mail desk={desk.clone()} service={service.clone()} />
            }
            <Setup desk={desk.clone()} />
        </div>
    }
}
