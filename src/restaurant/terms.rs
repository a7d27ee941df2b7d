//! What goes with a booking: its reminder, its deposit and the small print.

use base::money::{Cents, Pricing};
use base::t;
use base::text::xml::value::{number, one_of, short_text};
use base::text::xml::{Element, Unique};

/// The terms on which tables are booked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms {
    /// How many hours before its start a guest is reminded of a booking.
    pub reminder_hours: Option<u32>,
    /// Who pays a deposit.
    pub deposit: Option<Deposit>,
    /// The house's policy in the owner's words, which may be empty.
    pub policy: String,
    /// The address of the privacy notice.
    pub privacy: Option<String>,
    /// The owner's paragraphs for mail.
    pub messages: Vec<(MessageKind, String)>,
}

/// A kind of mail to which the owner can add a paragraph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MessageKind {
    /// The guest has a table.
    Confirmation,
    /// It is nearly the day.
    Reminder,
    /// The booking is off.
    Cancellation,
}

impl MessageKind {
    /// Each kind, with its name in the XML.
    pub const ALL: [(&str, Self); 3] =
        [("confirmation", Self::Confirmation), ("reminder", Self::Reminder), ("cancellation", Self::Cancellation)];
}

/// Who pays how much, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Deposit {
    /// The smallest party that pays.
    pub from_guests: u32,
    /// The amount for each guest.
    pub per_guest: Cents,
    /// Where it is paid. `{reference}` stands for the booking's, and `{amount}` for what is due.
    pub link: Option<String>,
}

impl Terms {
    /// The deposit that a party owes, if any.
    pub fn deposit_due(&self, guests: u32) -> Option<Cents> {
        let deposit = self.deposit.as_ref().filter(|deposit| guests >= deposit.from_guests)?;
        Some(deposit.per_guest.times(guests))
    }

    /// The owner's paragraph for a kind of mail.
    pub fn message(&self, kind: MessageKind) -> Option<&str> {
        self.messages.iter().find(|(own, _)| *own == kind).map(|(_, text)| text.as_str())
    }

    pub(super) fn read(root: &mut Element<'_>, pricing: &Pricing) -> Self {
        Self {
            reminder_hours: root.child("reminder").and_then(|mut one| one.required("hours-before", number(1..=720))),
            deposit: root.child("deposit").and_then(|deposit| read_deposit(deposit, pricing)),
            policy: root.child("policy").and_then(|mut policy| policy.value(short_text(2000))).unwrap_or_default(),
            privacy: root.child("privacy").and_then(|mut privacy| privacy.required("href", link)),
            messages: read_messages(root),
        }
    }
}

fn read_messages(root: &mut Element<'_>) -> Vec<(MessageKind, String)> {
    let mut seen = Unique::default();
    let read = |mut message: Element<'_>| {
        let text = message.value(short_text(2000));
        let kind = message.required("kind", one_of(&MessageKind::ALL))?;
        seen.claim(&message, format!("<message kind=\"{}\">", MessageKind::ALL[kind as usize].0));
        Some((kind, text?))
    };
    root.children("message", MessageKind::ALL.len()).into_iter().filter_map(read).collect()
}

fn read_deposit(mut deposit: Element<'_>, pricing: &Pricing) -> Option<Deposit> {
    let from_guests = deposit.optional("from-guests", number(1..=999)).unwrap_or(1);
    let link = deposit.optional("link", link);
    Some(Deposit { from_guests, per_guest: deposit.required("per-guest", |text: &str| pricing.read(text))?, link })
}

/// A page on the web or on this site. No other scheme, such as `javascript:`, may reach a link.
fn link(address: &str) -> Result<String, String> {
    if address.starts_with("https://") || address.starts_with("http://") || !address.contains(':') {
        Ok(address.into())
    } else {
        Err(t!("an address like https://example.com/page").into())
    }
}
