//! Finds the messages in the source: each use of `t!`, `t_html!` or `phrase!`.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// One message, with the files that use it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub context: Option<String>,
    pub english: String,
    pub plural: Option<String>,
    pub files: BTreeSet<String>,
}

/// Those of the whole checkout, in the order in which they first appear.
pub fn messages_under(root: &Path) -> Result<Vec<Message>, Box<dyn Error>> {
    let mut paths = Vec::new();
    list(&root.join("src"), &mut paths)?;
    paths.sort();
    let mut messages: Vec<Message> = Vec::new();
    for path in paths {
        let file = path.strip_prefix(root)?.display().to_string();
        for message in in_rust(&fs::read_to_string(&path)?).map_err(|cause| format!("{file}: {cause}"))? {
            match messages.iter_mut().find(|known| known.english == message.english && known.context == message.context)
            {
                Some(known) if known.plural == message.plural => drop(known.files.insert(file.clone())),
                Some(_) => return Err(format!("{file}: {:?} has another plural elsewhere", message.english).into()),
                None => messages.push(Message { files: [file.clone()].into(), ..message }),
            }
        }
    }
    Ok(messages)
}

fn list(folder: &Path, paths: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        match entry?.path() {
            path if path.ends_with("tests") => {}
            path if path.is_dir() => list(&path, paths)?,
            path if path.extension().is_some_and(|ending| ending == "rs") => paths.push(path),
            _ => {}
        }
    }
    Ok(())
}

/// The names between a message's braces.
pub fn places(text: &str) -> BTreeSet<&str> {
    text.split(['{', '}']).skip(1).step_by(2).collect()
}

/// It goes by tokens, so that it sees into `html!`.
pub fn in_rust(source: &str) -> Result<Vec<Message>, String> {
    let mut messages = Vec::new();
    in_tokens(source.parse().map_err(|cause| format!("{cause}"))?, &mut messages)?;
    Ok(messages)
}

fn in_tokens(tokens: TokenStream, messages: &mut Vec<Message>) -> Result<(), String> {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), bang] = &tokens[..place]
            && is_sign(bang, '!')
            && ["t", "t_html", "phrase"].iter().any(|own| name == own)
        {
            messages.extend(in_call(&group.stream().into_iter().collect::<Vec<_>>(), name != "phrase")?);
        }
        in_tokens(group.stream(), messages)?;
    }
    Ok(())
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(own) if own.as_char() == sign)
}

fn text_of(token: &TokenTree) -> Option<String> {
    syn::parse2::<syn::LitStr>(token.clone().into()).ok().map(|literal| literal.value())
}

/// `None` for the calls that the macros make of each other. A message that is not filled shows its braces.
fn in_call(tokens: &[TokenTree], is_filled: bool) -> Result<Option<Message>, String> {
    let mut arguments = tokens.split(|token| is_sign(token, ',')).peekable();
    let context = arguments.next_if(|first| matches!(first, [TokenTree::Ident(name), _, _] if name == "context"));
    let mut texts = arguments.next().unwrap_or_default().iter().filter_map(text_of);
    let Some(english) = texts.next() else { return Ok(None) };
    let plural = texts.next();
    let name_of = |argument: &[TokenTree]| match argument {
        [TokenTree::Ident(name)] => Some(name.to_string()),
        [TokenTree::Ident(name), sign, ..] if is_sign(sign, '=') => Some(name.to_string()),
        _ => None,
    };
    let given: Vec<_> = arguments.filter_map(name_of).collect();
    let mut wanted = places(&english);
    if let Some(plural) = &plural {
        wanted.extend(places(plural).into_iter().chain(["count"]));
    }
    if is_filled && wanted != given.iter().map(String::as_str).collect() {
        return Err(format!("{english:?} has the places {wanted:?}, but is given {given:?}"));
    }
    Ok(Some(Message { context: context.and_then(|own| text_of(&own[2])), english, plural, files: BTreeSet::new() }))
}
