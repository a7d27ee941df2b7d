//! The page's work whose code comes later: pricing, saving, holding a table and asking about the weather.
//!
//! Until it is here the guest can only choose, since no button that needs it is drawn. A tick follows its arrival.

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use yew::Context;

use super::BookPage;
use crate::booking::rules::{Hold, Order, Refusal};
use crate::booking::saving::{Checkout, Input};
use crate::booking::store::{Book, Store, StoreError};
use crate::guest::book::form::Action;
use crate::platform::later::Later;
use crate::restaurant::Venue;
use crate::time::{Date, Zone};

type Holds = Result<Vec<Hold>, StoreError>;

#[derive(Clone, Copy)]
pub struct Work {
    pub take: fn(&mut BookPage, &Context<BookPage>, Input),
    pub act: fn(&mut BookPage, &Context<BookPage>, Action),
    pub follow_choices: fn(&mut BookPage, &Context<BookPage>),
    pub order: fn(&Checkout, &Venue) -> (Order, Vec<Refusal>),
    holds_in: for<'a> fn(&'a Book, &'a Zone, Date) -> LocalBoxFuture<'a, Holds>,
}

pub static WORK: Later<Work> = Later::new();

pub fn link() {
    WORK.link(Work {
        take: BookPage::take,
        act: BookPage::act,
        follow_choices: BookPage::follow_choices,
        order: Checkout::order,
        holds_in: |book, zone, date| book.holds_in(zone, date).boxed_local(),
    });
}

/// As [`Book::holds_in`]. Only a guest with a booking on this device around that date waits for the code that reads
/// one.
pub async fn holds_in(book: &Book, zone: &Zone, date: Date) -> Holds {
    match book {
        Book::Shared(service) => service.holds(date).await,
        Book::Device(device) if WORK.get().is_none() && device.is_empty_around(date).await? => Ok(Vec::new()),
        Book::Device(_) => {
            let work = WORK.load().await.map_err(|missing| StoreError::Unavailable(missing.to_string()))?;
            (work.holds_in)(book, zone, date).await
        }
    }
}
