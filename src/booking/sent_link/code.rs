//! A link as text: `v1-`, its fields in Postcard and base64url, and a CRC-32 of those in eight hex digits.
//! One that has a language starts `v2-`, and has that after the other fields. One that has answers starts `v3-`, and has
//! those between the two, in Postcard too.
//!
//! The checksum shows damage. It is no signature: a static site has no secret to sign with.

use base::language::Lang;
use base::text::is_invisible;
use base::text::xml::value::identifier;
use base::time::{ClockTime, Date};
use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use restaurant::{Allergen, MOST_QUESTIONS, TableNumber};
use serde::{Deserialize, Serialize};

use super::{BadLink, Intent, SentLink};
use crate::host::is_plain;
use crate::model::any_table::AnyTable;
use crate::{Answer, Answers, BookingId, Item, Request};

const PLAIN: u32 = 1;
const WITH_LANGUAGE: u32 = 2;
const WITH_ANSWERS: u32 = 3;
const CHECKSUM_LENGTH: usize = 8;
const LONGEST_CODE: usize = 32_000;
/// The most tables, dishes or allergens.
const LONGEST_LIST: usize = 200;
const LONGEST_ALLERGEN: usize = 40;
/// A shorter id could be guessed.
const SHORTEST_ID: usize = 32;

/// Postcard writes no names, so the order of fields and variants here is the format.
#[derive(Serialize, Deserialize)]
struct Fields {
    id: Id,
    revision: u32,
    intent: Intent,
    days_since_1970: u16,
    minutes_since_midnight: u32,
    guests: u32,
    place: Place,
    name: String,
    phone: String,
    email: String,
    notes: String,
    items: Vec<(String, u32)>,
    avoids: Vec<Allergen>,
    total: u64,
}

#[derive(Serialize, Deserialize)]
enum Id {
    Random([u8; 16]),
    Other(String),
}

#[derive(Serialize, Deserialize)]
enum Place {
    Tables(Vec<TableNumber>),
    InArea(String),
    InAnyRoom,
}

/// The id of a question, its answer if that is yes or no, and otherwise its text.
type AnswerFields = (String, Option<bool>, String);

impl SentLink {
    /// Its code, which needs no escaping in an address or a text message.
    pub fn code(&self) -> String {
        // Writing to a vector cannot fail.
        let mut bytes = postcard::to_extend(&Fields::of(self), Vec::new()).unwrap_or_default();
        let lang = self.request.lang.as_ref();
        let mut version = lang.map_or(PLAIN, |_| WITH_LANGUAGE);
        let answers: Vec<_> = self.request.answers.iter().flat_map(Answers::iter).map(answer_fields).collect();
        if !answers.is_empty() {
            (version, bytes) = (WITH_ANSWERS, postcard::to_extend(&answers, bytes).unwrap_or_default());
        }
        bytes.extend(lang.map_or("", Lang::as_str).bytes());
        let text = format!("v{version}-{}", URL_SAFE_NO_PAD.encode(bytes));
        format!("{text}{}", checksum(&text))
    }

    /// The link that a code spells. Spaces and punctuation that a message has added are passed over.
    pub fn from_code(code: &str) -> Result<Self, BadLink> {
        if code.len() > LONGEST_CODE {
            return Err(BadLink::TooLong);
        }
        let code = code.replace(|sign: char| !sign.is_ascii_alphanumeric() && !matches!(sign, '-' | '_'), "");
        let (text, given) = code.split_at(code.len().saturating_sub(CHECKSUM_LENGTH));
        let (version, payload) =
            text.strip_prefix('v').and_then(|rest| rest.split_once('-')).ok_or(BadLink::Damaged)?;
        match version.parse() {
            Ok(version @ PLAIN..=WITH_ANSWERS) if given == checksum(text) => {
                read(version, payload).ok_or(BadLink::Malformed)
            }
            Ok(later) if later > WITH_ANSWERS => Err(BadLink::Newer),
            _ => Err(BadLink::Damaged),
        }
    }
}

fn checksum(text: &str) -> String {
    // With no table: those of crc32fast are 16 KB that do not compress, in every guest's download.
    let crc = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);
    format!("{:0CHECKSUM_LENGTH$x}", crc.checksum(text.as_bytes()))
}

fn read(version: u32, payload: &str) -> Option<SentLink> {
    let bytes = URL_SAFE_NO_PAD.decode(payload).ok()?;
    let (fields, rest) = postcard::take_from_bytes::<Fields>(&bytes).ok()?;
    let (answers, rest) = match version {
        WITH_ANSWERS => postcard::take_from_bytes(rest).ok()?,
        _ => (Vec::new(), rest),
    };
    let answers = read_answers(answers)?;
    let lang = match version {
        PLAIN => rest.is_empty().then_some(None)?,
        WITH_ANSWERS if rest.is_empty() => None,
        _ => Some(str::from_utf8(rest).ok()?.parse().ok()?),
    };
    fields.is_within_limits().then(|| fields.into_link(lang, answers))
}

fn answer_fields((id, answer): (&str, &Answer)) -> AnswerFields {
    match answer {
        Answer::YesNo(is_yes) => (id.into(), Some(*is_yes), String::new()),
        Answer::Text(text) => (id.into(), None, text.clone()),
    }
}

/// A booking may also keep answers to questions that are no longer asked.
fn read_answers(listed: Vec<AnswerFields>) -> Option<Answers> {
    let mut answers = Answers::default();
    for (id, is_yes, text) in (listed.len() <= 2 * MOST_QUESTIONS).then_some(listed)? {
        let answer = Some(is_yes.map_or(Answer::Text(text), Answer::YesNo)).filter(Answer::is_storable)?;
        answers.set(&identifier(&id).ok()?, Some(answer));
    }
    Some(answers)
}

impl Fields {
    fn of(link: &SentLink) -> Self {
        let Request {
            date,
            time,
            guests,
            tables,
            any_table,
            name,
            phone,
            email,
            notes,
            items,
            avoids,
            total,
            // Its area and its start name it.
            event: _,
            lang: _,
            answers: _,
            revision: _,
        } = link.request.clone();
        let random = u128::from_str_radix(&link.id.0, 16).ok().map(u128::to_be_bytes);
        let random = random.filter(|&bytes| BookingId::from_random(bytes) == link.id);
        Self {
            id: random.map_or_else(|| Id::Other(link.id.0.clone()), Id::Random),
            revision: link.revision,
            intent: link.intent,
            days_since_1970: date.days_since_1970().try_into().unwrap_or_default(),
            minutes_since_midnight: time.minutes(),
            guests,
            place: match any_table {
                Some(AnyTable { area }) => area.map_or(Place::InAnyRoom, Place::InArea),
                None => Place::Tables(tables),
            },
            name,
            phone,
            email,
            notes,
            items: items.into_iter().map(|item| (item.dish, item.quantity)).collect(),
            avoids: avoids.unwrap_or_default(),
            total: total.unwrap_or_default(),
        }
    }

    /// The guest's details and food are left to the rules that check any booking's.
    fn is_within_limits(&self) -> bool {
        let is_id = match &self.id {
            Id::Random(_) => true,
            Id::Other(id) => is_plain(id) && id.len() >= SHORTEST_ID,
        };
        let is_place = match &self.place {
            Place::Tables(tables) => (1..=LONGEST_LIST).contains(&tables.len()),
            Place::InArea(area) => identifier(area).is_ok(),
            Place::InAnyRoom => true,
        };
        let is_word = |Allergen(word): &Allergen| {
            (1..=LONGEST_ALLERGEN).contains(&word.chars().count())
                && !word.contains(|sign: char| sign.is_control() || is_invisible(sign))
        };
        is_id
            && is_place
            && self.minutes_since_midnight < ClockTime::DAY
            && (1..=9999).contains(&self.guests)
            && self.items.len().max(self.avoids.len()) <= LONGEST_LIST
            && self.avoids.iter().all(is_word)
            && self.avoids.is_sorted_by(|one, next| one < next)
    }

    fn into_link(self, lang: Option<Lang>, answers: Answers) -> SentLink {
        let Self { revision, intent, guests, name, phone, email, notes, avoids, total, .. } = self;
        let id = match self.id {
            Id::Random(bytes) => BookingId::from_random(bytes),
            Id::Other(id) => BookingId(id),
        };
        let (tables, any_table) = match self.place {
            Place::Tables(tables) => (tables, None),
            Place::InArea(area) => (Vec::new(), Some(AnyTable { area: Some(area) })),
            Place::InAnyRoom => (Vec::new(), Some(AnyTable::default())),
        };
        let date = Date::from_days_since_1970(self.days_since_1970.into());
        let time = ClockTime::from_minutes(self.minutes_since_midnight);
        let items = self.items.into_iter().map(|(dish, quantity)| Item { dish, quantity }).collect();
        let (avoids, total) = (Some(avoids), Some(total));
        let request = Request {
            date,
            time,
            guests,
            tables,
            any_table,
            name,
            phone,
            email,
            notes,
            items,
            avoids,
            total,
            lang,
            answers: Some(answers),
            event: None,
            revision: None,
        };
        SentLink { id, revision, intent, request }
    }
}
