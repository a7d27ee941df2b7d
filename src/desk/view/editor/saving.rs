//! Saving the form, and saying why it is still open.

use base::language::and_list;
use base::t;
use base::time::Zone;
use booking::host::HostForm;
use booking::store::{Query, StoreError};
use booking::{Booking, Part, Record, Refusal, Request};
use web::ui::task;
use wording::prelude::*;

use super::handle::{Editor, Stage};
use super::trouble;
use crate::state::{Input, NotSaved, Toast, nothing_changed};
use crate::view::ways;

impl Editor {
    pub(super) fn save(&self, sent: HostForm) {
        self.stage.set(Stage::Saving);
        let in_the_way = self.listing.iter().flat_map(|listing| trouble::parties_in_the_way(self, listing));
        let in_the_way: Vec<_> = in_the_way.cloned().collect();
        let editor = self.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let Self { desk, form, editing, stage, changing, is_mounted, .. } = &editor;
            let mut attempt = (**editing).clone();
            let words = match attempt.save(&desk.book, &sent, desk.context()).await {
                Ok(booking) => {
                    if is_mounted.get() {
                        desk.show.emit(None);
                    }
                    let moved = desk.altered(&in_the_way).await;
                    return desk.take(Input::Saved { booking: &booking, before: changing.as_ref(), moved: &moved });
                }
                Err(NotSaved::Unknown(error)) => task::trouble(StoreError::Unanswered(error.in_words())),
                Err(NotSaved::Failed(error)) if attempt.has_saved() => {
                    let reason = error.in_words_at(&desk.venue.restaurant);
                    t!("It was saved as you first sent it, but what you have altered since was not. {reason}", reason)
                }
                Err(NotSaved::Failed(error @ StoreError::Refused(Refusal::Booked(_)))) => {
                    nothing_changed(&error, &desk.venue.restaurant) + &editor.who_is_in_the_way().await
                }
                Err(NotSaved::Failed(error)) => nothing_changed(&error, &desk.venue.restaurant),
                Err(NotSaved::Cancelled) => {
                    t!("Not saved: this booking has just been cancelled. Save again to edit it all the same.").into()
                }
                Err(NotSaved::Clash { latest, form: carried_over, parts }) => {
                    form.set(*carried_over);
                    changing.set(Some(latest.booking.clone()));
                    clash_in_words(&latest, &parts, desk.zone())
                }
            };
            if !is_mounted.get() {
                let Request { name, time, .. } = &sent.request;
                return desk.announce.emit(Toast::Trouble(
                    t!("The form that you closed ({time} {name}): {trouble}", time, name, trouble = words),
                    None,
                ));
            }
            editing.set(attempt);
            stage.set(Stage::Stopped(words));
        });
    }

    /// A sentence for each party, each after a space. The day is read again, since one may have just been booked.
    async fn who_is_in_the_way(&self) -> String {
        let Ok(listing) = self.desk.clone().list(Query::Day(self.form.request.date)).await else {
            return String::new();
        };
        let sentence = |other: &Booking| {
            let is_movable = other.occupancy().is_some_and(|occupancy| occupancy.movable.is_some());
            let holds = ways::has_table(&self.desk, other);
            if is_movable {
                format!(" {holds} {}", t!("No other table is free for them."))
            } else {
                format!(" {holds}")
            }
        };
        trouble::parties_in_the_way(self, &listing).into_iter().map(sentence).collect()
    }
}

fn clash_in_words(latest: &Record, parts: &[Part], zone: &Zone) -> String {
    let theirs: Vec<_> =
        parts.iter().map(|part| part.in_words_for_staff(&latest.booking, &latest.staff_notes, zone)).collect();
    t!(
        "Not saved: while this was open, someone else changed {changes}. Save again to put yours in its place.",
        changes = and_list(&theirs)
    )
}
