//! The payments that name no booking, and the dialog that settles one.

use base::t;
use booking::deposit::StrayPayment;
use booking::store::StoreError;
use wasm_bindgen_futures::spawn_local;
use web::store::SharedStore;
use web::ui::{Dialog, Loading, Tone, fact, notice, setter, typed, use_loaded};
use wording::prelude::*;
use yew::prelude::*;

use crate::state::{Toast, failed_write, labels};
use crate::view::Desk;
use crate::view::flag::flag;

/// The oldest are shown, and the others as those are dealt with.
const MOST_SHOWN: usize = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub service: SharedStore,
    /// The service is asked again when this changes.
    pub look: i64,
}

#[component]
pub fn Strays(Props { desk, service, look }: &Props) -> Html {
    let opened = use_state(|| None::<StrayPayment>);
    let reader = service.clone();
    let loaded =
        use_loaded((*look, opened.is_some()), |_| async move { reader.stray_payments().await.unwrap_or_default() });
    let strays = match &*loaded {
        Loading::Done(strays) => &strays[..],
        Loading::Waiting => &[],
    };
    let choices = strays.iter().take(MOST_SHOWN).map(|stray| {
        let words = format!("{}, {}", amount(desk, stray), received(desk, stray));
        let stray = stray.clone();
        crate::view::flag::button(words, setter(&opened).reform(move |_| Some(stray.clone())))
    });
    html! {
        <>
            if !strays.is_empty() {
                { flag(
                    t!("{count} payment is on no booking:" | "{count} payments are on no booking:", count = strays.len()),
                    choices.collect(),
                ) }
            }
            if let Some(stray) = (*opened).clone() {
                <Settle
                    desk={desk.clone()}
                    service={service.clone()}
                    {stray}
                    on_close={setter(&opened).reform(|()| None)}
                />
            }
        </>
    }
}

#[derive(Clone, Properties, PartialEq)]
struct SettleProps {
    desk: Desk,
    service: SharedStore,
    stray: StrayPayment,
    on_close: Callback<()>,
}

#[component]
fn Settle(props: &SettleProps) -> Html {
    let SettleProps { desk, stray, on_close, .. } = props;
    let reference = use_state(String::new);
    let trouble = use_state(|| None::<StoreError>);
    let was_in_doubt = trouble.as_ref().is_some_and(StoreError::leaves_doubt);
    let send = {
        let props = props.clone();
        let trouble = trouble.setter();
        Callback::from(move |reference: Option<String>| {
            let props = props.clone();
            let trouble = trouble.clone();
            spawn_local(async move {
                match settle(&props, reference).await {
                    Ok(words) => {
                        props.desk.announce.emit(Toast::Done(words, None));
                        props.on_close.emit(());
                    }
                    Err(error) => trouble.set(Some(error.after(was_in_doubt))),
                }
            });
        })
    };
    let wanted = (*reference).clone();
    let onsubmit = send.reform(move |event: SubmitEvent| {
        event.prevent_default();
        Some(wanted.clone())
    });
    let named = if stray.named.is_empty() { t!("No reference").into() } else { stray.named.clone() };
    html! {
        <Dialog title={t!("A payment of {amount}", amount = amount(desk, stray))} {on_close}>
            <dl class="facts contact stray-payment">
                { fact(t!(context = "when a payment came", "Received"), received(desk, stray)) }
                { fact(t!(context = "the reference that a payment gave", "It names"), named) }
                { fact(t!("At Stripe"), stray.payment.id.clone()) }
            </dl>
            <form class="stack" {onsubmit}>
                if stray.is_worthless {
                    { notice(
                        Tone::Info,
                        t!("That was a test, and no money came. Now that real payments do, it can only be set aside."),
                    ) }
                } else {
                    <label class="field">
                        { t!("Booking reference") }
                        <input required=true autocomplete="off" autocapitalize="characters" value={(*reference).clone()}
                            oninput={setter(&reference).reform(|event: InputEvent| typed(&event))} />
                    </label>
                }
                if let Some(error) = &*trouble {
                    { notice(Tone::Trouble, failed_write(error, &desk.venue.restaurant)) }
                }
                <p class="quiet">
                    { t!("Stripe shows who paid. Set it aside only if it is refunded or is no deposit: it leaves \
                          this list for good.") }
                </p>
                <div class="actions">
                    if !stray.is_worthless { <button class="button primary">{ t!("Put it on this booking") }</button> }
                    <button type="button" class="button" onclick={send.reform(|_| None)}>
                        { t!(context = "a button, for a payment", "Set aside") }
                    </button>
                    <button type="button" class="button" onclick={on_close.reform(drop)}>
                        { t!(context = "a dialog", "Close") }
                    </button>
                </div>
            </form>
        </Dialog>
    }
}

/// Puts the payment on a booking or, with no reference, sets it aside. Returns what to tell the host.
async fn settle(props: &SettleProps, reference: Option<String>) -> Result<String, StoreError> {
    let SettleProps { desk, service, stray, .. } = props;
    let paid = amount(desk, stray);
    let Some(reference) = reference else {
        service.set_payment_aside(&stray.payment.id).await?;
        return Ok(t!("The payment of {amount} is set aside.", amount = paid));
    };
    let booking = service.assign_payment(&stray.payment.id, &reference).await?;
    Ok(t!(
        "Saved. {amount} is on the booking of {party}, {date}.",
        amount = paid,
        party = labels::party(&booking),
        date = booking.sitting.date.long()
    ))
}

fn amount(desk: &Desk, StrayPayment { payment, .. }: &StrayPayment) -> String {
    payment.show(payment.amount, &desk.venue.restaurant.pricing)
}

fn received(desk: &Desk, stray: &StrayPayment) -> String {
    let (date, time) = desk.zone().local(stray.received);
    t!("{date} at {time}", date = date.short(), time)
}
