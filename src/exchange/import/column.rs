//! What a column can hold, and the names that it goes by.

use base::language::{Locale, Phrase};
use base::phrase;
use booking::search_form;

use crate::spreadsheet::HEADER;

/// What a column of a spreadsheet holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each one's label describes it")]
pub enum Column {
    Date,
    Time,
    Guests,
    Name,
    FirstName,
    LastName,
    Phone,
    Email,
    Tables,
    Area,
    Event,
    Status,
    Cancelled,
    NoShow,
    Source,
    Notes,
    Comments,
    StaffNotes,
    Allergies,
    Food,
    Total,
    Prepaid,
    PaymentStatus,
    Reference,
    Length,
    End,
    Made,
    Arrived,
    Left,
    Language,
    Dropped,
}

/// Each column with its label and its other names, the surest first. An earlier column has the first pick of a name.
const NAMES: [(Column, Phrase, &str); 31] = [
    (
        Column::Date,
        phrase!(context = "a spreadsheet's column", "Date"),
        "visitdate reservationdate diningdate dateofvisit arrivaldate startdate visitdatetime reservationdatetime \
         datetime dateandtime bookingdate when day datum reservierungsdatum datumunduhrzeit datumuhrzeit datedurepas \
         dateetheure datedereservation datedelareservation jour fecha fechayhora fechadereserva fechadelareserva dia data \
         dataeora dataprenotazione giorno",
    ),
    (
        Column::Time,
        phrase!(context = "a spreadsheet's column", "Time"),
        "visittime reservationtime starttime arrivaltime bookingtime start arrival sitting slot uhrzeit zeit beginn heure \
         heuredurepas heuredarrivee heuredereservation horaire hora horadereserva ora orario",
    ),
    (
        Column::Guests,
        phrase!(context = "a spreadsheet's column", "Guests"),
        "partysize size covers bookedcovers pax people persons numberofguests noofguests numguests guestcount \
         numberofpeople noofpeople numberofcovers diners ppl seats party personen personenzahl personenanzahl \
         anzahlpersonen anzahlgaste gaste pers anzahl couverts nombredecouverts nbcouverts nbdecouverts personnes \
         nombredepersonnes convives personas comensales numerodepersonas coperti persone numeropersone numerodipersone \
         ospiti",
    ),
    (
        Column::FirstName,
        phrase!(context = "a spreadsheet's column", "First name"),
        "guestfirstname customerfirstname forename customerforename givenname vorname prenom",
    ),
    (
        Column::LastName,
        phrase!(context = "a spreadsheet's column", "Last name"),
        "guestlastname customerlastname surname customersurname familyname nachname familienname nomdefamille apellido \
         apellidos cognome",
    ),
    (
        Column::Name,
        phrase!(context = "a spreadsheet's column", "Name"),
        "guestname customername clientname fullname customerfullname bookingname dinername partyname contactname guest \
         customer client diner party who gast kunde nom nomduclient nombre cliente nome nominativo",
    ),
    (
        Column::Phone,
        phrase!(context = "a spreadsheet's column", "Phone"),
        "phonenumber phoneno mobile mobilenumber mobilephone cell cellphone telephone telephonenumber tel guestphone \
         customerphone customermobile customermobilenumber contactnumber contactphone telefon telefonnummer handy \
         handynummer mobil portable numerodetelephone telefono movil celular cellulare",
    ),
    (
        Column::Email,
        phrase!(context = "a spreadsheet's column", "Email"),
        "emailaddress guestemail customeremail contactemail mail emailadresse courriel adresseemail correo \
         correoelectronico indirizzoemail",
    ),
    (
        Column::Tables,
        phrase!(context = "a spreadsheet's column", "Tables"),
        "table tablenumber tablenumbers tableno tablenos tablename tbl tisch tische tischnummer mesa mesas tavolo tavoli",
    ),
    (
        Column::Area,
        phrase!(context = "a spreadsheet's column", "Area"),
        "diningareaassigned diningarea seatingarea areaname room section bereich raum salle zone zona sala",
    ),
    (Column::Event, phrase!("Event"), "eventname veranstaltung evenement evento"),
    (
        Column::Status,
        phrase!(context = "a spreadsheet's column", "Status"),
        "bookingstatus reservationstatus state etat statut estado stato",
    ),
    (
        Column::Cancelled,
        phrase!(context = "a spreadsheet's column", "Cancelled"),
        "canceled iscancelled iscanceled cancelledat canceledat cancelledon canceledon cancellationdate storniert annule \
         annulee cancelada cancelado cancellata annullata",
    ),
    (Column::NoShow, phrase!(context = "a spreadsheet's column", "No-show"), "isnoshow nichterschienen"),
    (
        Column::Source,
        phrase!(context = "a spreadsheet's column", "Source"),
        "bookingsource reservationsource channel channelname bookedvia quelle kanal origine canal origen canale",
    ),
    (
        Column::Notes,
        phrase!(context = "a spreadsheet's column", "Guest's own request"),
        "guestrequests guestrequest specialrequests specialrequest guestmessage gastewunsch gastwunsch sonderwunsche \
         demandespeciale demandeduclient peticionesespeciales richiestespeciali",
    ),
    (
        Column::Comments,
        phrase!(context = "a spreadsheet's column", "Comments, for staff"),
        "notes note comments comment bookingcomments bookingnotes reservationnotes requests remarks occasion",
    ),
    (
        Column::StaffNotes,
        phrase!(context = "a spreadsheet's column", "Staff note"),
        "staffnotes internalnotes visitnotes guestnotes clientnotes customernotes customercomments reservationtags \
         guesttags tags deposit notiz notizen bemerkung bemerkungen anmerkung anmerkungen kommentar commentaire \
         commentaires remarque remarques notas nota comentarios observaciones commenti",
    ),
    (
        Column::Allergies,
        phrase!(context = "a spreadsheet's column", "Allergies"),
        "allergy allergens dietary dietaryrequirements dietaryrestrictions allergien allergene unvertraglichkeiten \
         allergenes alergias alergenos allergie allergeni intolleranze",
    ),
    (
        Column::Food,
        phrase!(context = "a spreadsheet's column", "Food"),
        "preorder preorders vorbestellung precommande preordine",
    ),
    (Column::Total, phrase!(context = "a spreadsheet's column", "Total"), ""),
    (
        Column::Prepaid,
        phrase!(context = "a spreadsheet's column", "Prepaid"),
        "prepayment prepaymentamount prepaymenttotal totalprepayment prepaidamount prepaidtotal amountprepaid amountpaid \
         paidamount totalpaid depositpaid anzahlung vorauszahlung prepaiement acompte prepago acconto",
    ),
    (
        Column::PaymentStatus,
        phrase!(context = "a spreadsheet's column", "Payment status"),
        "prepaymentstatus prepaidstatus depositstatus zahlungsstatus",
    ),
    (
        Column::Reference,
        phrase!(context = "a spreadsheet's column", "Reference"),
        "bookingreference bookingref ref confirmationnumber confirmation reservationid bookingid reservationnumber \
         bookingnumber referenz reservierungsnummer buchungsnummer numerodereservation referencia localizador \
         riferimento codiceprenotazione",
    ),
    (
        Column::Length,
        phrase!(context = "a spreadsheet's column", "Length"),
        "duration visitduration minutes turntime dauer duree duracion durata",
    ),
    (Column::End, phrase!(context = "a spreadsheet's column", "End"), "endtime ends until leavetime ende fin fine"),
    (
        Column::Made,
        phrase!(context = "a spreadsheet's column", "Made"),
        "created createdat createdon createddate datecreated bookedon bookedat bookingdatetime bookingdate erstellt \
         erstelltam gebuchtam creele datedecreation datedereservation fechadecreacion creatail",
    ),
    (Column::Arrived, phrase!(context = "a spreadsheet's column", "Arrived"), "arrivedat seatedat seatedtime"),
    (Column::Left, phrase!(context = "a spreadsheet's column", "Left"), "leftat finishedat finishedtime"),
    (
        Column::Language,
        phrase!(context = "a spreadsheet's column", "Language"),
        "guestlanguage customerlanguage preferredlanguage lang locale sprache langue idioma lingua",
    ),
    (Column::Dropped, phrase!(context = "a spreadsheet's column", "Not kept at all"), ""),
];

impl Column {
    /// Every one, in the order in which they are offered.
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|&(column, ..)| column)
    }

    /// Its name on the page.
    pub fn label(self) -> &'static str {
        NAMES.iter().find(|(column, ..)| *column == self).map_or("", |(_, label, _)| label.text())
    }

    /// Its name in a heading and in a staff note, which is the same for every reader.
    pub(super) fn english(self) -> &'static str {
        Locale::english().apply(|| self.label())
    }

    /// Whether a sheet may well have several.
    fn repeats(self) -> bool {
        matches!(self, Self::Phone | Self::Notes | Self::Comments | Self::StaffNotes | Self::Allergies)
    }

    /// What each of a row's headings names. Case, spaces, accents and anything in brackets do not matter.
    /// Only in this desk's own CSV is a column called Notes the guest's.
    pub(super) fn named_by(headings: &[String]) -> Vec<Option<Self>> {
        let is_our_own = headings.iter().map(String::as_str).take(HEADER.len()).eq(HEADER);
        let fold = |heading: &String| match search_form(heading.split(['(', '[']).next().unwrap_or_default()) {
            name if is_our_own && name == "notes" => search_form(Self::Notes.english()),
            name => {
                let zoned = name.trim_end_matches(char::is_numeric);
                zoned.strip_suffix("utc").or(zoned.strip_suffix("gmt")).unwrap_or(&name).into()
            }
        };
        let headings: Vec<_> = headings.iter().map(fold).collect();
        let mut columns = vec![None; headings.len()];
        for (column, _, others) in NAMES {
            let label = search_form(column.english());
            let names = std::iter::once(label.as_str()).chain(others.split_whitespace());
            let places = names.flat_map(|name| headings.iter().enumerate().filter(move |(_, own)| *own == name));
            let mut free: Vec<_> = places.map(|(place, _)| place).filter(|&place| columns[place].is_none()).collect();
            if !column.repeats() {
                free.truncate(1);
            }
            free.into_iter().for_each(|place| columns[place] = Some(column));
        }
        columns
    }
}
