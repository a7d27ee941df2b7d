//! One element being read, which notes what was asked of it.

use std::cell::RefCell;

use super::tree::{Attribute, Node};
use super::value::Parse;
use crate::t;
use crate::text::{Fault, Problem, Problems, folded, in_lines, quoted};

/// An element being read. When dropped, it reports whatever in it was never asked for.
pub struct Element<'a> {
    node: &'a Node,
    problems: &'a RefCell<Problems>,
    known_attributes: Vec<&'static str>,
    known_children: Vec<&'static str>,
    text_is_known: bool,
    is_skipped: bool,
}

impl<'a> Element<'a> {
    pub(super) fn new(node: &'a Node, problems: &'a RefCell<Problems>) -> Self {
        Self {
            node,
            problems,
            known_attributes: Vec::new(),
            known_children: Vec::new(),
            text_is_known: false,
            is_skipped: false,
        }
    }

    /// The line on which the element starts.
    pub fn line(&self) -> usize {
        self.node.line
    }

    /// Reports a problem with this element.
    pub fn report(&self, cause: String) {
        self.report_at(self.node.line, cause);
    }

    /// Reports a problem of a known kind with this element.
    pub fn report_as(&self, fault: Fault, cause: String) {
        self.problems.borrow_mut().insert(Problem { line: Some(self.node.line), cause, fault });
    }

    /// Reports a problem with one of its attributes.
    pub fn report_on(&self, name: &str, cause: String) {
        let attribute = self.node.attributes.iter().find(|attribute| attribute.name == name);
        self.report_at(attribute.map_or(self.node.line, |attribute| attribute.line), cause);
    }

    /// Reports a problem on another line of the file.
    pub fn report_at(&self, line: usize, cause: String) {
        self.problems.borrow_mut().add(line, cause);
    }

    /// An attribute that may be absent or empty. A bad value is reported.
    pub fn optional<T>(&mut self, name: &'static str, parse: impl Parse<T>) -> Option<T> {
        let attribute = self.attribute(name)?;
        parse(&attribute.value).map_err(|expected| self.report_value(attribute, expected)).ok()
    }

    /// An attribute that must be there. `None` means that a problem was reported.
    pub fn required<T>(&mut self, name: &'static str, parse: impl Parse<T>) -> Option<T> {
        self.insist_on(name);
        self.optional(name, parse)
    }

    /// Whether an attribute is there, be its value good or bad.
    pub fn has(&mut self, name: &'static str) -> bool {
        self.attribute(name).is_some()
    }

    /// The element's text, with its white space folded.
    pub fn text(&mut self) -> String {
        self.text_is_known = true;
        folded(&self.node.text)
    }

    /// The element's text with its lines kept, as a value. `None` means that a problem was reported.
    pub fn lines<T>(&mut self, parse: impl Parse<T>) -> Option<T> {
        self.text_is_known = true;
        let text = in_lines(&self.node.text);
        parse(&text).map_err(|expected| self.report_text(&text, expected)).ok()
    }

    /// The element's text as a value. `None` means that a problem was reported.
    pub fn value<T>(&mut self, parse: impl Parse<T>) -> Option<T> {
        let text = self.text();
        parse(&text).map_err(|expected| self.report_text(&text, expected)).ok()
    }

    /// The children of this name. More than `limit` is a problem.
    pub fn children(&mut self, name: &'static str, limit: usize) -> Vec<Element<'a>> {
        self.known_children.push(name);
        let mut nodes = self.node.children.iter().filter(|child| child.name == name);
        let children = nodes.by_ref().take(limit).map(|node| Element::new(node, self.problems)).collect();
        if let Some(extra) = nodes.next() {
            self.report_at(
                extra.line,
                t!("<{element}> may hold at most {limit} <{child}>", element = self.node.name, limit, child = name),
            );
        }
        children
    }

    /// Like [`children`](Self::children), but having none is a problem too.
    pub fn some_children(&mut self, name: &'static str, limit: usize) -> Vec<Element<'a>> {
        let children = self.children(name, limit);
        if children.is_empty() {
            self.report_as(
                Fault::Incomplete,
                t!("<{element}> needs <{child}>", element = self.node.name, child = name),
            );
        }
        children
    }

    /// A child that may be absent.
    pub fn child(&mut self, name: &'static str) -> Option<Element<'a>> {
        self.children(name, 1).pop()
    }

    /// A child that must be there. `None` means that a problem was reported.
    pub fn required_child(&mut self, name: &'static str) -> Option<Element<'a>> {
        self.some_children(name, 1).pop()
    }

    /// The text of a child that may be absent, in which case it is empty.
    pub fn child_text(&mut self, name: &'static str) -> String {
        self.child(name).map(|mut child| child.text()).unwrap_or_default()
    }

    /// Leaves the element unread, with no report of what is in it.
    pub fn skip(&mut self) {
        self.is_skipped = true;
    }

    fn attribute(&mut self, name: &'static str) -> Option<&'a Attribute> {
        if !self.known_attributes.contains(&name) {
            self.known_attributes.push(name);
        }
        self.node.attributes.iter().find(|attribute| attribute.name == name && !attribute.value.is_empty())
    }

    fn insist_on(&mut self, name: &'static str) {
        if self.attribute(name).is_none() {
            let cause = t!("<{element}> needs the attribute {attribute}", element = self.node.name, attribute = name);
            self.report_as(Fault::Empty(Some(name)), cause);
        }
    }

    fn report_value(&self, Attribute { name, line, value }: &Attribute, expected: String) {
        let cause = t!(
            "{attribute}={value} in <{element}> should be {expected}",
            attribute = name,
            value = quoted(value),
            element = self.node.name,
            expected
        );
        self.problems.borrow_mut().insert(Problem { line: Some(*line), cause, fault: Fault::Expected(expected) });
    }

    fn report_text(&self, text: &str, expected: String) {
        let element = &self.node.name;
        let cause = t!("<{element}> is {text}, but should be {expected}", element, text = quoted(text), expected);
        self.report_as(if text.is_empty() { Fault::Empty(None) } else { Fault::Expected(expected) }, cause);
    }
}

fn allowed(known: &[&str]) -> String {
    if known.is_empty() { t!(context = "no attribute or element is allowed", "none").into() } else { known.join(", ") }
}

impl Drop for Element<'_> {
    fn drop(&mut self) {
        if self.is_skipped {
            return;
        }
        let element = &self.node.name;
        for Attribute { name, line, .. } in &self.node.attributes {
            let is_for_editors = name.starts_with("xmlns") || name.starts_with("xsi:");
            if !is_for_editors && !self.known_attributes.contains(&name.as_str()) {
                let allowed = allowed(&self.known_attributes);
                self.report_at(
                    *line,
                    t!("unknown attribute {name} in <{element}> (allowed: {allowed})", name, element, allowed),
                );
            }
        }
        for child in &self.node.children {
            if !self.known_children.contains(&child.name.as_str()) {
                let (name, allowed) = (&child.name, allowed(&self.known_children));
                self.report_at(
                    child.line,
                    t!("unknown element <{name}> in <{element}> (allowed: {allowed})", name, element, allowed),
                );
            }
        }
        let stray = self.node.text.trim();
        if !self.text_is_known && !stray.is_empty() {
            self.report(t!("<{element}> holds stray text: {text}", element, text = quoted(stray)));
        }
    }
}
