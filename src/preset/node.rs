//! Checked values that remember where they were written.

use std::collections::BTreeMap;

use serde_json::Value;

use super::diagnostic::Place;
use super::shape::Shape;

pub(super) type Entries = BTreeMap<String, Node>;

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub content: Content,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    /// What a later layer replaces whole: a number, a name, a list, a table of weights.
    Whole(Value),
    /// What a later layer changes key by key.
    Table(Entries),
}

impl Node {
    pub fn entries(&self) -> Option<&Entries> {
        match &self.content {
            Content::Table(entries) => Some(entries),
            Content::Whole(_) => None,
        }
    }

    pub fn entries_mut(&mut self) -> Option<&mut Entries> {
        match &mut self.content {
            Content::Table(entries) => Some(entries),
            Content::Whole(_) => None,
        }
    }

    /// The entries of the table at a dotted key.
    pub fn table_mut(&mut self, key: &str) -> Option<&mut Entries> {
        key.split('.')
            .try_fold(self.entries_mut()?, |table, name| table.get_mut(name)?.entries_mut())
    }

    /// The node at a dotted key, or else the deepest on the way to it.
    pub fn nearest(&self, key: &str) -> &Self {
        let (name, rest) = key.split_once(['.', '[']).unwrap_or((key, ""));
        self.entries().and_then(|table| table.get(name)).map_or(self, |node| node.nearest(rest))
    }

    /// Lays `newer` over this node.
    pub fn merge(&mut self, newer: Self) {
        self.place = newer.place;
        match (&mut self.content, newer.content) {
            (Content::Table(entries), Content::Table(newer)) => {
                for (name, node) in newer {
                    match entries.get_mut(&name) {
                        Some(older) => older.merge(node),
                        None => drop(entries.insert(name, node)),
                    }
                }
            }
            (content, newer) => *content = newer,
        }
    }

    /// Calls `report` with each table that lacks a required key, and that key's dotted name.
    pub fn find_missing(
        &self,
        shape: &Shape,
        key: &str,
        report: &mut impl FnMut(&Self, String, &Shape),
    ) {
        let (Some(entries), Shape::Table(table)) = (self.entries(), shape) else { return };
        for lacked in table.keys.iter().filter(|each| each.required) {
            if !entries.contains_key(&lacked.name) {
                report(self, dotted(key, &lacked.name), &lacked.shape);
            }
        }
        for (name, node) in entries.iter().filter(|(_, node)| node.entries().is_some()) {
            if let Some(shape) = shape.get(name) {
                node.find_missing(shape, &dotted(key, name), report);
            }
        }
    }

    pub fn to_value(&self) -> Value {
        match &self.content {
            Content::Whole(value) => value.clone(),
            Content::Table(entries) => {
                entries.iter().map(|(name, node)| (name.clone(), node.to_value())).collect()
            }
        }
    }
}

/// The full name of an entry of the table `parent`.
pub(super) fn dotted(parent: &str, name: &str) -> String {
    if parent.is_empty() { name.into() } else { format!("{parent}.{name}") }
}
