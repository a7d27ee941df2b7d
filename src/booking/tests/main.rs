mod bad_line;
mod batches;
mod calendar_file;
mod checkout;
mod deposits;
mod desk;
mod draft;
mod food;
mod holding;
mod host_form;
mod hours;
mod later_edits;
mod lost_replies;
mod money;
mod news;
mod offers;
mod own_text;
mod owners_edits;
mod reminders;
mod reports;
mod sent_link;
mod sittings;
mod store;
mod stranded;
mod stripe;
mod tables;
mod waitlist;
mod weather;

use hoa_hari::booking::rules::{Booking, Command, Context, Decision, Request};

use crate::support::id;

/// Books into an empty book. A refusal comes back in the words that the guest reads.
fn book(context: Context<'_>, request: Request) -> Result<Booking, String> {
    Command::Book(request).decide(&id(1), None, &[], context).map_err(|refusal| refusal.to_string())
}
