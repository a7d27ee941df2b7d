//! What goes with a booking: its reminder, its deposit and the small print.

use base::money::Pricing;
use base::text::xml::value::{number, one_of, short_text};
use base::text::xml::{Element, Unique};

use super::deposit::{Deposit, link};

/// The terms on which tables are booked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms {
    /// How many hours before its start a guest is reminded of a booking.
    pub reminder_hours: Option<u32>,
    /// Who pays a deposit, where no area, shift or event has its own.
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

impl Terms {
    /// The owner's paragraph for a kind of mail.
    pub fn message(&self, kind: MessageKind) -> Option<&str> {
        self.messages.iter().find(|(own, _)| *own == kind).map(|(_, text)| text.as_str())
    }

    pub(super) fn read(root: &mut Element<'_>, pricing: &Pricing) -> Self {
        Self {
            reminder_hours: root.child("reminder").and_then(|mut one| one.required("hours-before", number(1..=720))),
            deposit: Deposit::read_in(root, pricing),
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
