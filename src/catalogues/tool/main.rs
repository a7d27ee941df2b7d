//! Keeps the catalogues in step with the source, and cuts them up for the site. Run it through `scripts/languages`.

mod po;
mod source;
mod split;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use polib::po_file;

type Outcome = Result<(), Box<dyn Error>>;

const FOLDER: &str = "src/catalogues/po";
/// The messages with no translations, from which a new language starts.
const TEMPLATE: &str = "messages.pot";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["update"] => update(),
        ["check"] => check(),
        ["split", folder] => split::write_beside_bundles(Path::new(folder)),
        _ => Err("usage: scripts/languages update | check | split FOLDER".into()),
    };
    outcome.map_or_else(
        |cause| {
            eprintln!("{cause}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn files() -> Result<Vec<PathBuf>, Box<dyn Error>> {
    Ok(fs::read_dir(FOLDER)?.map(|entry| entry.map(|entry| entry.path())).collect::<Result<_, _>>()?)
}

fn update() -> Outcome {
    let messages = source::messages_under(Path::new("."))?;
    for path in files()? {
        po_file::write_to_file(&po::updated(&po_file::parse(&path)?, &messages), &path)?;
    }
    Ok(())
}

fn check() -> Outcome {
    let messages = source::messages_under(Path::new("."))?;
    let mut faults = Vec::new();
    for path in files()? {
        let catalogue = po_file::parse(&path)?;
        let mut found = po::differences(&catalogue, &messages);
        if !path.ends_with(TEMPLATE) {
            found.extend(po::mistakes(&catalogue));
        }
        faults.extend(found.into_iter().map(|fault| format!("{}: {fault}", path.display())));
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
}
