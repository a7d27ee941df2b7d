//! A guest's link. What is read can be written again, and taking it does what its preview said.
#![no_main]

mod trattoria;

use base::time::Instant;
use booking::host::{HostCommand, Review};
use booking::store::MemoryStore;
use booking::{Context, SentLink};
use weather::Weather;

use trattoria::VENUE;

/// 10:00 on Tuesday 2 March 2027 in London.
const NOW: Instant = Instant(1_803_981_600);

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = SentLink::find_in(text);
    // As a forger would, since no mutation gets past the checksum.
    let Ok(link) = SentLink::from_code(&format!("{text}{:08x}", crc32fast::hash(text.as_bytes()))) else { return };
    assert_eq!(SentLink::from_code(&link.code()).as_ref(), Ok(&link));
    let context = Context { venue: &VENUE, now: NOW, weather: Weather::UNKNOWN };
    let previewed = match Review::of(&link, None, &[], context) {
        Ok(Review::Unanswered(proposal)) if proposal.refusal.is_none() => Some(proposal.booking),
        _ => None,
    };
    let accept = HostCommand::AcceptLink(link.code());
    assert_eq!(pollster::block_on(MemoryStore::default().apply(&link.id, &accept, context)).ok(), previewed);
});
