use std::collections::BTreeSet;
use std::process::Command;

use proptest::prelude::*;
use proptest::sample::Index;
use restaurant::document::schema::*;
use restaurant::document::{Document, Files, Kind, Path, TEXT};
use studio::rules::Answers;

use super::{trattoria, venue};
use crate::harness::seeded;
use crate::support::{self, zones};

fn parts(part: &'static Part) -> Vec<&'static Part> {
    part.parts.iter().flat_map(|&child| [vec![child], parts(child)].concat()).collect()
}

/// Every setting of every element that the document has, or could have without a new list item.
fn places(document: &Document, path: Path) -> Vec<(Path, &'static Setting)> {
    let children = path.part().parts.iter().flat_map(|&part| match part.count {
        Count::Many => document.list(&path, part),
        _ => vec![path.to(part)],
    });
    let own = path.part().settings.iter().map(|setting| (path.clone(), setting));
    own.chain(children.flat_map(|child| places(document, child))).collect()
}

fn assert_valid(files: &Files) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files.named() {
        let file = folder.path().join(name);
        std::fs::write(&file, text).unwrap();
        let schema = crate::harness::in_checkout(&format!("xml/{}", name.replace(".xml", ".xsd")));
        let output = Command::new("xmllint").args(["--noout", "--schema"]).arg(schema).arg(file).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
}

/// A value of a kind as someone might type it, and some awkward text.
fn typed(kind: Kind, number: u32, words: &str) -> String {
    match kind {
        Kind::Number => format!(" {:02}", number % 40),
        Kind::Decimal | Kind::Percent | Kind::Money => format!("{},5", number % 40),
        Kind::Flag(_) => ["yes", "No", "true", "0"][number as usize % 4].into(),
        Kind::Choice(options) => options[number as usize % options.len()].0.to_uppercase(),
        Kind::Time | Kind::Times => format!("{}:30", number % 24),
        Kind::Date | Kind::Dates => format!("2027-06-{:02}", 1 + number % 28),
        Kind::Colour => format!("#{:06X}", number * 4099),
        _ => words.into(),
    }
}

fn edits() -> impl Strategy<Value = Vec<(Index, u32, String)>> {
    prop::collection::vec((any::<Index>(), 0..4000_u32, r#"([a-c<>&"' \t\n\]āß😀-]|&amp;|<!--|\]\]>){0,12}"#), 1..12)
}

/// Makes each edit, and takes back any after which `keep` is false.
fn edited(edits: &[(Index, u32, String)], keep: impl Fn(&Document) -> bool) -> Document {
    let mut document = trattoria();
    for (index, number, words) in edits {
        let (path, setting) = index.get(&places(&document, Path::default())).clone();
        let mut changed = document.clone();
        changed.set(&path, setting.name, typed(setting.kind, *number, words));
        if keep(&changed) {
            document = changed;
        }
    }
    document
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn writing_then_reading_is_the_identity_mistakes_and_all(edits in edits()) {
        let written = edited(&edits, |_| true).write();
        let read = Document::open(&written, zones).unwrap();
        prop_assert_eq!(read.write(), written);
        prop_assert_eq!(Document::open(&read.write(), zones).unwrap(), read);
    }

    #[test]
    fn what_the_studio_passes_the_site_reads_the_same_and_the_schemas_accept(edits in edits()) {
        let document = edited(&edits, |document| document.check(zones).is_ok());
        prop_assert_eq!(venue(&document), document.check(zones).unwrap());
        assert_valid(&document.write());
    }

    #[test]
    fn text_comes_back_as_it_was_typed(words in r#"[a-c<>&"'\]āß😀-]{1,8}( [a-c<>&;#]{1,8})?"#) {
        let mut document = trattoria();
        document.set(&Path::restaurant().to(&NAME), TEXT, &words);
        document.set(&Path::restaurant().to(&AREA), "name", &words);
        let restaurant = venue(&document).restaurant;
        prop_assert_eq!([&restaurant.name.text, &restaurant.areas[0].name], [&words; 2]);
    }
}

#[test]
fn opening_and_saving_changes_no_meaning() {
    let released = Files { restaurant: support::RESTAURANT.into(), menu: support::MENU.into() };
    let loosely_typed = Files {
        restaurant: released.restaurant.replace(r#"taken="true""#, r#"taken="Yes""#).replace('\n', "\r\n"),
        menu: released.menu.replace(".50<", ",50<").replace("<diet>vegan", "<diet> Vegan"),
    };
    for files in
        [crate::example("hoa-hari"), crate::example("trattoria"), crate::example("gasthaus"), released, loosely_typed]
    {
        let written = Document::open(&files, zones).unwrap().write();
        assert_eq!(written.read(zones).unwrap(), files.read(zones).unwrap());
        assert_valid(&written);
    }
}

#[test]
fn there_is_a_form_for_everything_in_the_schemas() {
    let xsd = ["restaurant", "menu"]
        .map(|name| std::fs::read_to_string(crate::harness::in_checkout(&format!("xml/{name}.xsd"))).unwrap())
        .concat();
    let declared = |tag: &str| {
        xsd.split(&format!("<xs:{tag} name=\""))
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap())
            .collect::<BTreeSet<_>>()
    };
    let all = parts(&BOTH_FILES);
    assert_eq!(declared("element"), all.iter().map(|part| part.name).collect());
    let settings = all.iter().flat_map(|part| part.settings).map(|setting| setting.name);
    assert_eq!(declared("attribute"), settings.filter(|&name| name != TEXT).chain(["version"]).collect());
}

#[test]
fn a_mistake_is_placed_at_its_field() {
    let area = Path::restaurant().to(&AREA);
    let dish = Path::menu().to(&CATEGORY).to(&DISH);
    for (path, setting, value, words) in [
        (area.nth(&TABLE, 5), "seats", "many", "This should be a whole number from 1 to 30."),
        (area.nth(&TABLE, 5), "number", "1", "Table number 1 is there twice."),
        (Path::restaurant().to(&PHONE), TEXT, "", "Please fill this in."),
        (dish.to(&PRICE), TEXT, "free", "This should be"),
        (dish.clone(), "shifts", "brunch", "There is no shift “brunch”."),
        (area.nth(&TABLE, 5), "min-guests", "99", "Please mend this: min-guests is 99"),
        (area.clone(), "name", "", "Please fill this in."),
    ] {
        let mut document = trattoria();
        document.set(&path, setting, value);
        let mistakes = document.check(zones).unwrap_err();
        assert_eq!((mistakes.len(), &mistakes[0].path, mistakes[0].setting), (1, &path, Some(setting)), "{mistakes:?}");
        assert!(mistakes[0].words.contains(words), "{}", mistakes[0].words);
        let in_german = super::languages::german().apply(|| document.check(zones).unwrap_err());
        assert_eq!((&in_german[0].path, in_german[0].setting), (&path, Some(setting)));
    }
}

#[test]
fn a_file_with_something_that_no_form_could_show_is_refused_with_its_line() {
    for (from, to) in
        [("<games ", "<gmaes "), ("<games ", r#"<games colour="red" "#), (r#"version="1" "#, r#"version="2" "#)]
    {
        let files = Files {
            restaurant: crate::example("trattoria").restaurant.replace(from, to),
            ..crate::example("trattoria")
        };
        assert!(Document::open(&files, zones).unwrap_err()[0].starts_with("restaurant.xml, line "), "{to}");
    }
}

#[test]
fn a_few_answers_make_a_restaurant_that_can_be_booked() {
    let [name, address, phone, currency, zone] =
        ["Chez Nous", "1 Rue Exemple", "01 00", "eur", "Europe/Paris"].map(String::from);
    let answers = Answers {
        name,
        address,
        phone,
        currency,
        zone,
        days: [true; 7],
        has_dinner: true,
        tables: [6, 8, 3],
        ..Answers::default()
    };
    let restaurant = venue(&answers.document(|_| None)).restaurant;
    assert_eq!(restaurant.areas[0].capacity(), 62);
    assert!(restaurant.hours.sittings(support::FRIDAY.parse().unwrap()).count() > 0);
    assert_valid(&answers.document(|_| None).write());
}

#[test]
fn a_control_character_that_the_site_puts_up_with_is_not_written_again() {
    let plain = trattoria().write();
    let marred = Files { restaurant: plain.restaurant.replace("Dining Room", "Dining R\u{12}oom"), ..plain.clone() };
    assert!(marred != plain && marred.read(zones).is_ok());
    assert_eq!(Document::open(&marred, zones).unwrap().write(), plain);
}
