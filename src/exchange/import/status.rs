//! Other books' words for how a booking stands, in English, German, French, Spanish and Italian.

use base::language::Phrase;
use base::phrase;
use booking::{Source, Status, search_form};

use super::Column;
use super::cells::Cells;
use super::words::{is_nothing, is_yes};

const STATUSES: [(Status, &str); 8] = [
    (
        Status::Confirmed,
        "confirmed booked reserved accepted active expected ok yes new unconfirmed notconfirmed provisional leftmessage \
         late runninglate upcoming blocked bestatigt reserviert gebucht angenommen akzeptiert confirme confirmee accepte \
         acceptee reserve reservee valide validee confirmada confirmado aceptada aceptado reservada reservado confermata \
         confermato accettata accettato prenotata prenotato",
    ),
    (
        Status::Arrived,
        "arrived seated partiallyseated partiallyarrived allarrived checkedin appetizer starter entree main dessert \
         checkdropped angekommen eingetroffen platziert eingecheckt arrive arrivee installe installee assis llegada \
         llegado sentada sentado arrivata arrivato seduta seduto",
    ),
    (
        Status::Left,
        "left done finished assumedfinished complete completed closed departed attended gegangen abgeschlossen beendet \
         erledigt parti partie termine terminee honoree finalizada finalizado completada completado terminada completata \
         completato conclusa concluso terminata",
    ),
    (
        Status::NoShow,
        "noshow noshowed didnotshow didnotarrive ns nichterschienen nonpresente nonpresentee nonhonoree pasvenu absent \
         nopresentada nopresentado nosepresento nonpresentata nonpresentato",
    ),
    (
        Status::Cancelled,
        "cxl deleted void lifted cancel cancellation latecancel latecancellation stornierung storno annulation \
         cancelacion anulacion cancellazione disdetta",
    ),
    (Status::Clash, "needsatable"),
    (
        Status::Requested,
        "requested request pending enquiry inquiry angefragt anfrage ausstehend enattente demande demandee aconfirmer \
         pendiente solicitada solicitado inattesa richiesta daconfermare",
    ),
    (
        Status::Declined,
        "declined rejected refused requestdeclined abgelehnt refuse refusee rejete rejetee rechazada rechazado rifiutata \
         rifiutato",
    ),
];
/// Each may be followed by who did it or when, or follow one of [`CANCELLERS`].
const CANCELLED: &str = "cancelled canceled storniert abgesagt annule annulee cancelada cancelado anulada anulado \
    cancellata cancellato annullata annullato";
const CANCELLERS: &str = "late guest diner customer restaurant user staff auto vomgast vomrestaurant";
const WAITLISTS: [&str; 9] = [
    "waitlist",
    "waitinglist",
    "tableoffered",
    "standby",
    "warteliste",
    "listedattente",
    "listadeespera",
    "listadattesa",
    "listadiattesa",
];

/// What a row's status means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// It is a booking that stands so.
    Status(Status),
    /// It is no booking, and is left out.
    NoBooking,
}

impl Meaning {
    /// What the host may say that a word means, each with its word on the command line and its name on the page.
    pub const ANSWERS: [(Self, &str, Phrase); 7] = [
        (
            Self::Status(Status::Confirmed),
            "confirmed",
            phrase!(context = "what a spreadsheet's status means", "Confirmed"),
        ),
        (
            Self::Status(Status::Requested),
            "requested",
            phrase!(context = "what a spreadsheet's status means", "Requested, and not yet answered"),
        ),
        (
            Self::Status(Status::Cancelled),
            "cancelled",
            phrase!(context = "what a spreadsheet's status means", "Cancelled"),
        ),
        (
            Self::Status(Status::Declined),
            "declined",
            phrase!(context = "what a spreadsheet's status means", "Declined"),
        ),
        (Self::Status(Status::NoShow), "no-show", phrase!(context = "what a spreadsheet's status means", "No-show")),
        (
            Self::Status(Status::Left),
            "left",
            phrase!(context = "what a spreadsheet's status means", "Came, and has left"),
        ),
        (Self::NoBooking, "skip", phrase!(context = "what a spreadsheet's status means", "No booking: leave it out")),
    ];
}

impl Cells<'_> {
    /// What the row's status means, or else the words that are not known. A row with no status is a booking that stands.
    pub fn status(self, source: Source) -> Result<Meaning, String> {
        for (column, status) in [(Column::Cancelled, Status::Cancelled), (Column::NoShow, Status::NoShow)] {
            match self.get(column) {
                cell if is_nothing(cell) && !is_yes(cell) => {}
                cell if is_yes(cell) || super::dates::Moment::read(cell).is_some() || read(cell) == Some(status) => {
                    return Ok(Meaning::Status(status));
                }
                cell => return Err(format!("{}: {cell}", column.english())),
            }
        }
        let cell = self.get(Column::Status);
        let word = search_form(cell);
        match word.as_str() {
            "" if cell.chars().all(|sign| sign.is_ascii_punctuation() && sign != '?') => {
                Ok(Meaning::Status(Status::Confirmed))
            }
            // Our own CSV says so of a walk-in in the queue. Another book may mean a request or its waitlist.
            "waiting" if source == Source::WalkIn => Ok(Meaning::Status(Status::Waiting)),
            // Our own CSV says these of what was never paid for.
            "awaitingpayment" | "notpaidintime" => Ok(Meaning::NoBooking),
            _ if WAITLISTS.iter().any(|waitlist| word.contains(waitlist)) => Ok(Meaning::NoBooking),
            _ => read(cell).map(Meaning::Status).ok_or_else(|| cell.into()),
        }
    }
}

/// What is in brackets only adds to a status, unless it is another.
fn read(cell: &str) -> Option<Status> {
    let (main, aside) = cell.split_once(['(', '[']).unwrap_or((cell, ""));
    let status = read_plain(main)?;
    read_plain(aside).is_none_or(|other| other == status || search_form(aside) == "late").then_some(status)
}

fn read_plain(text: &str) -> Option<Status> {
    let whole = search_form(text);
    let is_among = |list: &str, word: &str| list.split_whitespace().any(|listed| listed == word);
    let first = search_form(text.split(|sign: char| !sign.is_alphabetic()).find(|word| !word.is_empty())?);
    let is_cancelled = |word: &str| {
        first == word
            || whole.strip_prefix(word).is_some_and(|rest| rest.starts_with("by") || rest == "late")
            || whole.strip_suffix(word).is_some_and(|who| is_among(CANCELLERS, who))
    };
    let listed = STATUSES.iter().find(|(_, words)| is_among(words, &whole)).map(|&(status, _)| status);
    listed.or_else(|| CANCELLED.split_whitespace().any(is_cancelled).then_some(Status::Cancelled))
}

/// Whether a cancellation is said to be late.
pub fn is_late(cell: &str) -> bool {
    let word = search_form(cell);
    word.starts_with("late") || word.ends_with("late")
}
