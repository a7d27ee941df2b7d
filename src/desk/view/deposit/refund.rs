//! Sending some or all of a booking's money back through Stripe.

use base::t;
use booking::Booking;
use booking::deposit::AskRefund;
use booking::host::HostCommand;
use web::platform::page;
use web::ui::{setter, typed, use_task};
use yew::prelude::*;

use crate::state::failed_write;
use crate::view::Desk;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub booking: Booking,
}

/// Money that has gone cannot be fetched back, so it takes two presses. The form names the revision that it opened on.
#[component]
pub fn Refund(Props { desk, booking }: &Props) -> Html {
    let form = use_state(|| None::<(String, u32)>);
    let task = use_task();
    use_effect_with(form.is_some(), |&is_open| {
        if is_open {
            page::jump_to(".refund input");
        }
    });
    let Some(deposit) = booking.deposit.as_ref().filter(|own| own.through_stripe && own.refundable().0 > 0) else {
        return Html::default();
    };
    let (pricing, most) = (&deposit.pricing, deposit.refundable());
    let Some((text, revision)) = (*form).clone() else {
        let surplus = match booking.deposit_state() {
            Some(booking::deposit::DepositState::ToRefund(surplus)) => surplus.min(most),
            _ => most,
        };
        let start = (pricing.show(surplus), booking.revision);
        let onclick = setter(&form).reform(move |_| Some(start.clone()));
        return html! { <div class="actions"><button class="button" {onclick}>{ t!("Refund through Stripe") }</button></div> };
    };
    let amount = pricing.read(&text).ok().filter(|amount| (1..=most.0).contains(&amount.0));
    let onclick = {
        let (desk, id, task, close) = (desk.clone(), booking.id.clone(), task.clone(), form.setter());
        move |_| {
            let Some(amount) = amount else { return };
            let (desk, id, close) = (desk.clone(), id.clone(), close.clone());
            task.run(async move {
                let outcome = desk.manage(&id, &HostCommand::Refund(AskRefund { amount, revision })).await;
                outcome.map_err(|error| failed_write(&error, &desk.venue.restaurant))?;
                close.set(None);
                Ok(String::new())
            });
        }
    };
    html! {
        <div class="stack refund">
            <label class="field">
                { t!("Amount to refund, up to {amount}", amount = pricing.show(most)) }
                <input inputmode="decimal" value={text} aria-invalid={amount.is_none().then_some("true")}
                    oninput={setter(&form).reform(move |event: InputEvent| Some((typed(&event), revision)))} />
            </label>
            <p class="quiet">{ t!("This cannot be undone. The booking itself does not change.") }</p>
            { task.outcome() }
            <div class="actions">
                <button class="button" onclick={setter(&form).reform(|_| None)}>{ t!(context = "a refund", "Not now") }</button>
                if let Some(amount) = amount {
                    <button class="button primary" aria-disabled={task.busy()} {onclick}>
                        { t!("Refund {amount}", amount = pricing.show(amount)) }
                    </button>
                }
            </div>
        </div>
    }
}
