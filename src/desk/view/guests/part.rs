//! Making two guests of one.

use base::t;
use booking::guests::{Identity, Parting};
use booking::store::guests::GuestStore;
use web::ui::{trouble, use_task};
use yew::prelude::*;

use super::{GuestProps, contact_line, tick};
use crate::state::{Modal, Toast};

#[component]
pub fn PartForm(GuestProps { desk, guest }: &GuestProps) -> Html {
    let task = use_task();
    let ticked = use_state(Vec::<Identity>::new);
    let (leaving, staying): (Vec<_>, Vec<_>) = guest.identities.iter().cloned().partition(|own| ticked.contains(own));
    let boxes = guest.identities.iter().map(|identity| {
        let words = html! { <span><strong>{ &identity.name }</strong>{ " " }{ contact_line(identity) }</span> };
        tick(&ticked, identity, words)
    });
    let onclick = {
        let (desk, task, ticked) = (desk.clone(), task.clone(), ticked.setter());
        move |_| {
            let (desk, ticked, stays) = (desk.clone(), ticked.clone(), staying.first().cloned());
            let parting = Parting { leaving: leaving.clone() };
            task.run(async move {
                let stays =
                    stays.filter(|_| !parting.leaving.is_empty()).ok_or(t!("Tick some of them, and not all."))?;
                desk.book.part_guest(&parting, desk.context()).await.map_err(trouble)?;
                ticked.set(Vec::new());
                desk.show.emit(Some(Modal::Guest(stays)));
                desk.announce.emit(Toast::Done(t!("They are two guests now.").into(), None));
                Ok(String::new())
            });
        }
    };
    html! {
        <details>
            <summary>{ t!("Part into two guests") }</summary>
            <fieldset class="stack">
                <legend>{ t!("Tick the details that are someone else's") }</legend>
                { boxes.collect::<Html>() }
                <p class="quiet">
                    { t!("They and their bookings become another guest. Each gets back the standing notes and allergies that \
                          they had before they were one guest, and both keep those written since. Any that were always \
                          common to them stay here.") }
                </p>
                if !task.has_succeeded() { { task.outcome() } }
                <div class="actions">
                    <button class="button" aria-disabled={task.busy()} {onclick}>{ t!("Part them") }</button>
                </div>
            </fieldset>
        </details>
    }
}
