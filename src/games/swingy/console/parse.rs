//! The console's words: what each means, and which fit the moment.

use base::text::quoted;
use kit::geometry::Compass;
use kit::transcript::{Line, Voice};

use super::describe;
use crate::controller::{Command, Controller, Place, Refusal};
use crate::rules::{Action, Class, Field, Hero, HeroId, Named, NewHero, Stage};

/// What a typed line means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Something for the controller.
    Command(Command),
    /// A question or a slip, which these lines answer. Nothing changes.
    Answered(Vec<Line>),
    /// Something that only the program around the console can do.
    Shell(Shell),
}

/// A request to the browser page or the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shell {
    /// Switch to the pictures.
    Gui,
    /// Save the database as a file.
    Export,
    /// Replace it from a file.
    Import,
    /// Stop playing.
    Quit,
}

const HELP: &str = "\
new [NAME] [CLASS]  make a hero
heroes              list your heroes
play NAME|NUMBER    choose one
retire NAME         send one to the hall
hall                the hall of fame
stats               this hero's figures
start               begin a mission
north east south west, or n e s w
fight, run (f, r)   at a villain
keep, leave (k, l)  at an artifact
map                 look around again
gui                 switch to pictures
export, import      your heroes' file
quit                every turn is saved";

/// First words that are worth completing.
const WORDS: &str =
    "east export fight gui hall help heroes import keep leave map new north quit run south start stats west";

pub(super) fn read(controller: &Controller, line: &str) -> Input {
    let line = line.trim().trim_start_matches('\u{FEFF}');
    let (word, rest) = line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
    let command = Input::Command;
    let with_hero = |hero: Option<&Hero>, asked: fn(HeroId) -> Command| match hero {
        Some(hero) => command(asked(hero.id)),
        None => slip(controller, format!("You have no hero called {}. Type heroes for the list.", shown(rest))),
    };
    match (word.to_lowercase().as_str(), rest, controller.place()) {
        ("", ..) => Input::Answered(describe::situation(controller)),
        ("help" | "?", "", _) => Input::Answered(help(controller)),
        ("gui" | "switch", "", _) => Input::Shell(Shell::Gui),
        ("quit" | "exit", "", _) => Input::Shell(Shell::Quit),
        ("heroes" | "cancel", "", _) => command(Command::Heroes),
        ("new" | "create", "", _) => command(Command::Draft(NewHero::default())),
        ("new" | "create", ..) => match new_hero(rest) {
            Ok(hero) => command(Command::Create(hero)),
            Err(doubt) => slip(controller, doubt),
        },
        (.., Place::Creating(draft, _)) => command(Command::Create(answer(controller, draft, line))),
        ("help", ..) => Input::Answered(help(controller)),
        ("export", ..) => Input::Shell(Shell::Export),
        ("import", ..) => Input::Shell(Shell::Import),
        ("map" | "look", "", _) => Input::Answered(describe::situation(controller)),
        ("hall", ..) => Input::Answered(describe::hall_of_fame(controller.roster())),
        ("stats", "", _) => controller.hero().map_or_else(
            || slip(controller, Refusal::NoHero.to_string()),
            |hero| Input::Answered(describe::stats(hero)),
        ),
        ("play" | "select" | "retire", "", _) => slip(controller, format!("Say which hero, as in: {word} Aroha")),
        ("play" | "select", ..) => with_hero(find(controller, rest), Command::Select),
        // It cannot be undone, so it takes the name in full and never a number. `Dialogue` then asks.
        ("retire", ..) => with_hero(controller.roster().named(rest), Command::Retire),
        ("go" | "move", ..) => match Compass::typed(rest) {
            Some(way) => command(Command::Act(Action::Move(way))),
            None => slip(controller, "Say which way: north, east, south or west.".into()),
        },
        (.., place) => match (action(&line.to_lowercase()), find(controller, line)) {
            (_, Some(hero)) if *place == Place::Heroes => command(Command::Select(hero.id)),
            (Some(action), _) => command(Command::Act(action)),
            _ => slip(controller, format!("I do not know {}. Type help for the commands.", shown(line))),
        },
    }
}

fn action(word: &str) -> Option<Action> {
    Some(match word {
        "start" => Action::Start,
        "fight" | "f" => Action::Fight,
        "run" | "r" => Action::Run,
        "keep" | "k" => Action::Keep,
        "leave" | "l" => Action::Leave,
        _ => Action::Move(Compass::typed(word)?),
    })
}

/// `Aroha knight`, `knight Aroha` or just `Aroha`. Of several words with no class among them, the last may be meant for
/// one.
fn new_hero(words: &str) -> Result<NewHero, String> {
    let class_last = words.rsplit_once(char::is_whitespace);
    let class_first = words.split_once(char::is_whitespace).map(|(class, name)| (name, class));
    let mut readings = class_last.into_iter().chain(class_first).chain([("", words)]);
    let (name, class) = match (readings.find(|(_, class)| Class::named(class).is_some()), class_last) {
        (Some(reading), _) => reading,
        (None, None) => (words, ""),
        (None, Some((_, last))) => {
            let last = shown(last);
            let classes = Class::choice();
            let all = shown(words);
            return Err(format!(
                "{last} is not a class. Choose a {classes}. If {all} is all name, put the class after it."
            ));
        }
    };
    Ok(NewHero { name: name.into(), class: class.into() })
}

fn answer(controller: &Controller, draft: &NewHero, line: &str) -> NewHero {
    match describe::wanted_field(controller, draft) {
        Field::Name => NewHero { name: line.into(), ..draft.clone() },
        Field::Class => {
            let class = nth(Class::ALL.iter(), line).map_or(line, |class| class.name());
            NewHero { class: class.into(), ..draft.clone() }
        }
    }
}

/// The item that a typed number picks from a list that is counted from 1.
fn nth<T>(mut list: impl Iterator<Item = T>, number: &str) -> Option<T> {
    list.nth(number.parse::<usize>().ok()?.checked_sub(1)?)
}

fn find<'a>(controller: &'a Controller, name_or_number: &str) -> Option<&'a Hero> {
    controller.roster().named(name_or_number).or_else(|| nth(controller.roster().living(), name_or_number))
}

fn shown(typed: &str) -> String {
    quoted(typed).replace(char::is_control, " ")
}

fn slip(controller: &Controller, what: String) -> Input {
    Input::Answered(vec![Voice::Trouble.says(what), describe::question(controller)])
}

fn help(controller: &Controller) -> Vec<Line> {
    vec![Voice::Drawing.says(HELP), Voice::Quiet.says(super::chart::KEY), describe::question(controller)]
}

/// How an action is typed.
pub fn spelling(action: Action) -> &'static str {
    match action {
        Action::Start => "start",
        Action::Move(direction) => direction.name(),
        Action::Fight => "fight",
        Action::Run => "run",
        Action::Keep => "keep",
        Action::Leave => "leave",
    }
}

/// The answers to what the game is asking, to offer as buttons.
pub fn suggestions(controller: &Controller) -> Vec<String> {
    let words: &[&str] = match (controller.place(), controller.hero()) {
        (Place::Creating(draft, _), _) => match describe::wanted_field(controller, draft) {
            Field::Name => &[controller.roster().spare_name(), "cancel"],
            Field::Class => return Class::ALL.iter().map(|class| class.name().into()).collect(),
        },
        (_, Some(Hero { fate: Some(_), .. })) => &["new", "heroes", "hall"],
        (_, Some(Hero { mission: None, .. })) => &["start", "stats", "heroes"],
        (_, Some(Hero { mission: Some(mission), .. })) => match mission.stage {
            Stage::Walking => &["north", "east", "south", "west"],
            Stage::Meeting { .. } => &["fight", "run", "stats"],
            Stage::Choosing(_) => &["keep", "leave", "stats"],
        },
        (_, None) => {
            return ["new".into()].into_iter().chain(plays(controller).take(2)).chain(["help".into()]).collect();
        }
    };
    words.iter().map(|&word| word.into()).collect()
}

/// The whole lines that begin with what has been typed.
pub fn completions(controller: &Controller, typed: &str) -> Vec<String> {
    let mut lines = suggestions(controller);
    if !matches!(controller.place(), Place::Creating(..)) {
        lines.extend(WORDS.split(' ').map(String::from).chain(plays(controller)));
    }
    lines.retain(|line| line.to_lowercase().starts_with(&typed.to_lowercase()));
    lines.sort();
    lines.dedup();
    lines
}

fn plays(controller: &Controller) -> impl Iterator<Item = String> {
    controller.roster().living().map(|hero| format!("play {}", hero.name))
}
