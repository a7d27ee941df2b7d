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

/// The allergens that some words name, in alphabetical order.
pub fn named_in(text: &str, menu: &Menu) -> Vec<Allergen> {
    let words: Vec<_> =
        text.split(|sign: char| !sign.is_alphanumeric()).map(search_form).filter(|word| !word.is_empty()).collect();
    let own = menu.allergens();
    let mut found = Vec::new();
    let mut rest = &words[..];
    while !rest.is_empty() {
        // The longest phrase first, so that `tree nuts` are not also `nuts`.
        let phrases =
            (1..=LONGEST_PHRASE.min(rest.len())).rev().map(|length| (length, meant_by(&rest[..length].concat(), &own)));
        let (length, meant) = phrases.into_iter().find(|(_, meant)| !meant.is_empty()).unwrap_or((1, Vec::new()));
        meant.iter().for_each(|allergen| allergen.add_to(&mut found));
        rest = &rest[length..];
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
