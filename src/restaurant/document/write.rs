//! From a document to tidy XML.

use base::money::Pricing;

use super::schema::Count;
use super::{Document, Files, Path, TEXT};

pub(super) const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
const WIDTH: usize = 120;

/// What a line of a file starts: an element or, given its name, one attribute.
pub(super) type Place = (Path, Option<&'static str>);

/// A file, line by line.
pub(super) struct Written {
    pub lines: Vec<(String, Place)>,
    pricing: Pricing,
    /// Attributes go on to a new line past this.
    width: usize,
}

impl Document {
    /// Both files, with their elements in the schemas' order and each value in its plain form.
    pub fn write(&self) -> Files {
        let [restaurant, menu] = [Path::restaurant(), Path::menu()].map(|root| Written::of(self, &root, WIDTH).text());
        Files { restaurant, menu }
    }
}

impl Written {
    pub fn of(document: &Document, root: &Path, width: usize) -> Self {
        let lines = vec![(DECLARATION.into(), (root.clone(), None))];
        let mut written = Self { lines, pricing: document.pricing(), width };
        written.element(document, root, "");
        written
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|(line, _)| [line, "\n"]).collect()
    }

    fn element(&mut self, document: &Document, path: &Path, indent: &str) {
        let part = path.part();
        let value = |name| part.setting(name).map(|setting| setting.kind.tidy(document.get(path, name), &self.pricing));
        let text = part.setting(TEXT).zip(value(TEXT)).map(|(setting, text)| setting.kind.as_read(&text));
        let text = text.unwrap_or_default();
        let names = part.settings.iter().map(|setting| setting.name).filter(|&name| name != TEXT);
        let mut attributes: Vec<_> = names.filter_map(|name| Some((name, value(name)?))).collect();
        attributes.retain(|(_, value)| !value.is_empty());
        if indent.is_empty() {
            attributes.insert(0, ("version", "1".into()));
            attributes.push(("xmlns:xsi", "http://www.w3.org/2001/XMLSchema-instance".into()));
            attributes.push(("xsi:noNamespaceSchemaLocation", format!("{}.xsd", part.name)));
        }
        let children = part.parts.iter().flat_map(|&child| match child.count {
            Count::One => vec![path.to(child)],
            Count::Optional | Count::Many => document.list(path, child),
        });
        let children: Vec<_> = children.collect();
        if part.count == Count::Optional && text.is_empty() && attributes.is_empty() {
            return;
        }
        if indent.len() == 2 && !children.is_empty() {
            self.lines.push((String::new(), (path.clone(), None)));
        }
        self.start_tag(path, indent, &attributes);
        if !children.is_empty() {
            self.append(">");
            children.iter().for_each(|child| self.element(document, child, &format!("{indent}  ")));
            self.lines.push((format!("{indent}</{}>", part.name), (path.clone(), None)));
        } else if text.is_empty() {
            self.append("/>");
        } else {
            let mut lines = text.lines().map(escape);
            self.append(&format!(">{}", lines.next().unwrap_or_default()));
            self.lines.extend(lines.map(|line| (line, (path.clone(), Some(TEXT)))));
            self.append(&format!("</{}>", part.name));
        }
    }

    fn start_tag(&mut self, path: &Path, indent: &str, attributes: &[(&'static str, String)]) {
        let start = format!("{indent}<{}", path.part().name);
        let hanging = " ".repeat(start.len());
        self.lines.push((start, (path.clone(), None)));
        for (name, value) in attributes {
            let attribute = format!(" {name}=\"{}\"", escape(value).replace('"', "&quot;"));
            if self.lines.last().is_some_and(|(line, _)| line.len() + attribute.len() + 2 > self.width) {
                self.lines.push((hanging.clone(), (path.clone(), Some(name))));
            }
            self.append(&attribute);
        }
    }

    fn append(&mut self, text: &str) {
        if let Some((line, _)) = self.lines.last_mut() {
            line.push_str(text);
        }
    }
}

/// In an attribute, a tab or a line break would be read as a space unless it is escaped too.
fn escape(text: &str) -> String {
    quick_xml::escape::partial_escape(text).replace('\t', "&#9;").replace('\n', "&#10;").replace('\r', "&#13;")
}
