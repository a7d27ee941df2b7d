//! People's words for what they cannot eat, as the allergens that a menu declares.

use booking::search_form;
use restaurant::{Allergen, Menu};

/// Allergens, and the words for them. A word that could mean several means all of them.
const WORDS: [(&str, &str); 16] = [
    ("celery", "celery celeriac sellerie celeri apio sedano"),
    (
        "crustaceans",
        "crustacean prawn shrimp crab lobster crayfish krebstiere garnelen crustaces crevettes crustaceos gambas crostacei \
         gamberi",
    ),
    ("eggs", "egg ei eier oeuf huevo uovo uova"),
    ("fish", "fish fisch poisson pescado pesce"),
    ("gluten", "gluten wheat coeliac celiac gf weizen zoliakie ble coeliaque trigo celiaco celiaca glutine celiachia"),
    ("lupin", "lupin lupine lupinen altramuz altramuces lupini"),
    ("milk", "milk dairy lactose df milch laktose lait laitiers leche lacteos lactosa latte latticini lattosio"),
    ("molluscs", "mollusc mollusk mussel oyster clam squid scallop weichtiere muscheln mollusque moluscos molluschi"),
    ("mustard", "mustard senf moutarde mostaza senape"),
    ("peanuts", "peanut groundnut erdnuss erdnusse arachide cacahuete mani arachidi"),
    ("sesame", "sesame sesam sesamo"),
    ("soya", "soya soy soybean soja soia"),
    ("sulphites", "sulphite sulfite sulfitos solfiti schwefeldioxid"),
    (
        "tree-nuts",
        "treenut almond hazelnut walnut cashew pecan pistachio macadamia schalenfruchte mandeln haselnusse walnusse \
         fruitsacoque amande noisette frutosdecascara almendra avellana fruttaaguscio mandorle nocciole",
    ),
    ("crustaceans molluscs", "shellfish seafood meeresfruchte schalentiere fruitsdemer marisco fruttidimare"),
    ("peanuts tree-nuts", "nut nuss nusse noix nuez nueces frutossecos noci fruttasecca"),
];
/// The most words in any of those, such as `fruits à coque`.
const LONGEST_PHRASE: usize = 3;
/// What may be joined on, as in `Nussallergie` and `glutenfree`.
const ENDINGS: [&str; 8] = ["", "s", "free", "frei", "allergy", "allergie", "intoleranz", "unvertraglichkeit"];

/// Words that stand around the name of a food, and are not one.
const ASIDES: &str = "a all also an and any are avoid avoids free from has is mild no of or plus severe severely strong the \
    to very with auf frei gegen kein keine mit oder ohne schwere starke und au aux avec de des du et la le les ou pas sans \
    al con el las los ni o sin y ai alla alle e ed il senza grave";

/// The allergens that some words name, in alphabetical order.
pub fn named_in(text: &str, menu: &Menu) -> Vec<Allergen> {
    let mut found = Vec::new();
    phrases(text, menu).iter().flat_map(|(_, meant)| meant).for_each(|allergen| allergen.add_to(&mut found));
    found
}

/// Each run of words that may be a food, and names no allergen: `kiwi`, of `Nuts and kiwi`.
pub fn unknown_in(text: &str, menu: &Menu) -> Vec<String> {
    let is_aside = |word: &str| is_mentioned(word) || ASIDES.split_whitespace().any(|own| own == search_form(word));
    let phrases = phrases(text, menu);
    let runs = phrases.split(|(word, meant)| !meant.is_empty() || is_aside(word)).filter(|run| !run.is_empty());
    runs.map(|run| run.iter().map(|&(word, _)| word).collect::<Vec<_>>().join(" ")).collect()
}

/// The first word of each phrase, with the allergens that the phrase means. A word that means none is a phrase alone.
fn phrases<'a>(text: &'a str, menu: &Menu) -> Vec<(&'a str, Vec<Allergen>)> {
    let typed = text.split(|sign: char| !sign.is_alphanumeric());
    let (typed, words): (Vec<_>, Vec<_>) =
        typed.map(|word| (word, search_form(word))).filter(|(_, word)| !word.is_empty()).unzip();
    let own = menu.allergens();
    let mut found = Vec::new();
    let mut start = 0;
    while start < words.len() {
        let rest = &words[start..];
        // The longest phrase first, so that `tree nuts` are not also `nuts`.
        let phrases =
            (1..=LONGEST_PHRASE.min(rest.len())).rev().map(|length| (length, meant_by(&rest[..length].concat(), &own)));
        let (length, meant) = phrases.into_iter().find(|(_, meant)| !meant.is_empty()).unwrap_or((1, Vec::new()));
        found.push((typed[start], meant));
        start += length;
    }
    found
}

/// Whether free text speaks of an allergy at all.
pub fn is_mentioned(text: &str) -> bool {
    let text = search_form(text);
    ["allerg", "alergi", "intoleran", "intolleran", "epipen", "anaphyla", "coeliac", "celiac"]
        .iter()
        .any(|stem| text.contains(stem))
}

fn meant_by(phrase: &str, on_menu: &[Allergen]) -> Vec<Allergen> {
    let is_it = |word: &str| phrase.strip_prefix(word).is_some_and(|ending| ENDINGS.contains(&ending));
    let listed = WORDS.iter().filter(|(_, words)| words.split_whitespace().any(is_it));
    let standard = listed.flat_map(|(allergens, _)| allergens.split(' ')).map(|allergen| Allergen(allergen.into()));
    standard.chain(on_menu.iter().filter(|own| is_it(&search_form(&own.0))).cloned()).collect()
}
