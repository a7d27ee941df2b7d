//! Well-formed XML to a tree that remembers its line numbers.

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::language::Phrase;
use crate::text::Problems;
use crate::{phrase, t};

/// The deepest nesting that is read. The formats themselves use four levels.
const DEPTH_LIMIT: usize = 32;
/// The most attributes that one element may have.
const ATTRIBUTE_LIMIT: usize = 64;
const AMPERSAND: Phrase = phrase!("broken XML: write & as &amp;, and other characters as themselves");

/// An element.
pub struct Node {
    /// Its name, in lower case.
    pub name: String,
    /// The line that it starts on.
    pub line: usize,
    /// Its attributes, in the file's order.
    pub attributes: Vec<Attribute>,
    /// The elements inside it.
    pub children: Vec<Node>,
    /// The text directly inside it.
    pub text: String,
}

/// An attribute of an element.
pub struct Attribute {
    /// Its name, in lower case.
    pub name: String,
    /// The line that it stands on.
    pub line: usize,
    /// Its value, with references resolved.
    pub value: String,
}

pub(super) fn parse(text: &str) -> Result<Node, Problems> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().check_end_names = false;
    let mut lines = Lines { text, offset: 0, line: 1 };
    let mut tree = Builder::default();
    loop {
        let line = lines.at(reader.buffer_position());
        let step = match reader.read_event() {
            Ok(Event::Start(tag)) => tree.open(node(&tag, line)?),
            Ok(Event::Empty(tag)) => tree.attach(node(&tag, line)?),
            Ok(Event::End(tag)) => tree.close(&tag.name().0.to_ascii_lowercase()),
            Ok(Event::Text(words)) => tree.write(&words.into_inner()),
            Ok(Event::CData(words)) => tree.write(&words.into_inner()),
            Ok(Event::GeneralRef(reference)) => resolve(reference).and_then(|words| tree.write(&words)),
            Ok(Event::Eof) => return tree.finish(),
            Ok(_) => Ok(()),
            Err(error) => return Err(Problems::at(lines.at(reader.error_position()), explain(&error))),
        };
        step.map_err(|cause| Problems::at(line, cause))?;
    }
}

fn explain(error: &quick_xml::Error) -> String {
    use quick_xml::errors::{Error, IllFormedError};
    match error {
        Error::IllFormed(IllFormedError::UnclosedReference) => AMPERSAND.text().into(),
        Error::IllFormed(cause) => t!("broken XML: {cause}", cause = cause.to_string()),
        _ => t!("broken XML: a tag, a quote or a comment that starts here is never closed").into(),
    }
}

fn resolve(reference: BytesRef<'_>) -> Result<String, String> {
    match reference.resolve_char_ref() {
        Ok(Some(character)) => Ok(character.into()),
        _ => resolve_xml_entity(&reference.into_inner()).map(str::to_owned).ok_or_else(|| AMPERSAND.text().into()),
    }
}

fn node(tag: &BytesStart<'_>, first_line: usize) -> Result<Node, Problems> {
    let name = tag.name().0.to_ascii_lowercase();
    let raw = tag.attributes_raw();
    let mut lines = Lines { text: raw, offset: 0, line: first_line };
    let mut attributes: Vec<Attribute> = Vec::new();
    for attribute in tag.attributes().with_checks(false) {
        let Some(attribute) = attribute.ok().filter(|attribute| !attribute.value.contains('<')) else {
            let cause = t!(
                "broken XML in <{element}>: write each attribute as name=\"value\", in straight quotes",
                element = name
            );
            return Err(Problems::at(lines.line, cause));
        };
        // The key is a slice of `raw`, so their addresses give its place.
        let line = lines.at(attribute.key.0.as_ptr().addr().saturating_sub(raw.as_ptr().addr()) as u64);
        let key = attribute.key.0.to_ascii_lowercase();
        if attributes.iter().any(|earlier| earlier.name == key) {
            return Err(Problems::at(
                line,
                t!("<{element}> has the attribute {attribute} twice", element = name, attribute = key),
            ));
        }
        if attributes.len() == ATTRIBUTE_LIMIT {
            return Err(Problems::at(
                line,
                t!("<{element}> has more than {most} attributes", element = name, most = ATTRIBUTE_LIMIT),
            ));
        }
        let value =
            attribute.normalized_value(XmlVersion::Implicit1_0).map_err(|_| Problems::at(line, AMPERSAND.text()))?;
        attributes.push(Attribute { name: key, line, value: value.trim().to_owned() });
    }
    Ok(Node { name, line: first_line, attributes, children: Vec::new(), text: String::new() })
}

/// Turns rising byte offsets into line numbers in one pass over the text.
struct Lines<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl Lines<'_> {
    fn at(&mut self, offset: u64) -> usize {
        if let Some(passed) = self.text.as_bytes().get(self.offset..offset as usize) {
            self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
            self.offset += passed.len();
        }
        self.line
    }
}

#[derive(Default)]
struct Builder {
    open: Vec<Node>,
    root: Option<Node>,
}

impl Builder {
    fn open(&mut self, node: Node) -> Result<(), String> {
        if self.open.len() == DEPTH_LIMIT {
            return Err(t!("elements are nested more than {most} deep", most = DEPTH_LIMIT));
        }
        self.open.push(node);
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), String> {
        match self.open.pop() {
            Some(node) if node.name == name => self.attach(node),
            Some(node) => Err(t!(
                "broken XML: found </{name}>, but <{open}> from line {line} is still open",
                name,
                open = node.name,
                line = node.line
            )),
            None => Err(t!("broken XML: </{name}> closes nothing", name)),
        }
    }

    fn attach(&mut self, node: Node) -> Result<(), String> {
        match (self.open.last_mut(), &self.root) {
            (Some(parent), _) => parent.children.push(node),
            (None, None) => self.root = Some(node),
            (None, Some(root)) => {
                return Err(t!("broken XML: <{element}> comes after </{root}>", element = node.name, root = root.name));
            }
        }
        Ok(())
    }

    fn write(&mut self, words: &str) -> Result<(), String> {
        match self.open.last_mut() {
            Some(node) => node.text.push_str(words),
            None if words.trim().is_empty() => {}
            None => return Err(t!("broken XML: there is text outside the root element").into()),
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Node, Problems> {
        match self.open.pop() {
            Some(node) => {
                Err(Problems::at(node.line, t!("broken XML: <{element}> is never closed", element = node.name)))
            }
            None => self.root.ok_or_else(|| Problems::at(1, t!("the file is empty"))),
        }
    }
}
