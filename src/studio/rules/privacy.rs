//! A draft of the privacy notice, which says what this set-up stores, for how long, and whom it calls.

use api::wire::site::Keeping;
use base::t;
use restaurant::document::schema::*;
use restaurant::document::{Document, Path, TEXT};
use restaurant::{Page, WeatherSettings};
use weather::Provider;

/// The page that is the notice, if there is one.
pub fn page(document: &Document) -> Option<Path> {
    let is_notice = |page: &Path| document.get(page, "id").trim().eq_ignore_ascii_case(Page::PRIVACY);
    document.list(&Path::restaurant(), &PAGE).into_iter().find(is_notice)
}

/// Adds the notice, or writes its text afresh, in the language that is in force. `served` is how the shared book that
/// serves the site is set up.
pub fn write(document: &mut Document, served: Option<Keeping>) -> Path {
    let text = paragraphs(document, served).join("\n\n");
    let values = [("id", Page::PRIVACY), ("title", t!("Privacy notice"))];
    let path = page(document).unwrap_or_else(|| document.add(&Path::restaurant(), &PAGE, &values));
    document.set(&path, TEXT, text);
    path
}

fn paragraphs(document: &Document, served: Option<Keeping>) -> Vec<String> {
    let get = |part, setting| document.get(&Path::restaurant().to(part), setting).trim();
    let is_shared = served.is_some() || !get(&SERVICE, "url").is_empty();
    let contact =
        [get(&ADDRESS, TEXT), get(&PHONE, TEXT), get(&EMAIL, TEXT)].into_iter().filter(|line| !line.is_empty());
    let heading = |words: &str| format!("## {words}");
    let mut all = vec![
        t!("{restaurant} is responsible for the details that you give on this site.", restaurant = get(&NAME, TEXT)),
        contact.collect::<Vec<_>>().join("\n"),
        heading(t!("What we store")),
        t!("A booking holds your name, your phone number, and any email address, notes, allergies and food that you give. We use them to prepare for your visit and to reach you about it. We may keep notes and allergies for your later visits.").into(),
    ];
    let asks = !document.all(&QUESTION).is_empty();
    all.extend(
        asks.then(|| {
            t!("It also holds your answers to our questions. You can take back a consent at any time.").into()
        }),
    );
    let has_diners = is_shared && !get(&ONLINE, "group-order-from").is_empty();
    all.extend(has_diners.then(|| t!("In a large party, it holds the name, food and allergies that each diner gives. The organiser sees those too.").into()));
    all.extend(storage(is_shared, served));
    all.push(t!("Your browser keeps your unfinished form, your bookings and your language, and your details if you ask it to. This site sets no cookies and does not track you.").into());
    all.extend([
        heading(t!("Who else is involved")),
        t!("The company that hosts this site sees your network address when you open a page.").into(),
    ]);
    all.extend(
        served
            .filter(|served| served.sends_mail)
            .map(|_| t!("Our mail provider delivers the messages about your booking.").into()),
    );
    all.extend(weather(document, served).map(|provider| match is_shared {
        true => t!("Our server asks {provider} for the weather, and tells it nothing about you.", provider),
        false => t!("To see whether you can sit outside, your browser asks {provider} for the weather, which then sees your network address.", provider),
    }));
    let pays_online =
        |path: &Path| ["link", "pay-minutes"].iter().any(|name| !document.get(path, name).trim().is_empty());
    let pays = [&DEPOSIT, &AREA_DEPOSIT, &SHIFT_DEPOSIT, &EVENT]
        .iter()
        .flat_map(|part| document.all(part))
        .any(|path| pays_online(&path));
    all.extend(pays.then(|| t!("A deposit is paid on the page of our payment provider. We learn that you have paid, and never see your card.").into()));
    all.push(t!("Google learns of your visit only if you follow a link to its map or its calendar.").into());
    all.extend([heading(t!("Your rights")), t!("Ask us, and we will show you what we hold about you, correct it or erase it. You may also complain to your data protection authority.").into()]);
    all
}

fn storage(is_shared: bool, served: Option<Keeping>) -> Vec<String> {
    let network = t!("To prevent abuse, our server keeps a coded form of your network address for up to a day.");
    match served {
        Some(Keeping { days, guest_days, .. }) => vec![
            t!(
                "Our server erases these details {count} day after your visit." | "Our server erases these details {count} days after your visit.",
                count = days
            ),
            t!(
                "It erases notes for later visits {count} day after your last one." | "It erases notes for later visits {count} days after your last one.",
                count = guest_days
            ),
            network.into(),
        ],
        None if is_shared => vec![t!("Our server erases these details [how many] days after your visit.").into(), network.into()],
        None => vec![t!("Your booking stays in your browser until you send it to us by email or text message. We then keep it on our own device until we erase it.").into()],
    }
}

/// The provider's name, if an area is outside.
fn weather(document: &Document, served: Option<Keeping>) -> Option<&'static str> {
    document.all(&AREA).iter().find(|area| document.get(area, "kind") == "outside")?;
    let get = |setting| document.get(&Path::restaurant().to(&WEATHER), setting).trim();
    let has_key = !get("api-key").is_empty() || served.is_some_and(|served| served.has_weather_key);
    let (api_key, prefers_open_meteo) = (has_key.then(String::new), get("provider") == "open-meteo");
    let settings = WeatherSettings { latitude: 0.0, longitude: 0.0, api_key, prefers_open_meteo, warmer_than: 0.0 };
    Some(Provider::of(&settings).credit().0)
}
