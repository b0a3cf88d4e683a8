//! One text, checked against the shape of the keys. Every fault is kept, not only the first.

use std::ops::Range;
use std::sync::Arc;

use serde_json::Value;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::diagnostic::{Diagnostic, MOST_SHOWN, Place, Source};
use super::node::{Content, Entries, Node, dotted};
use super::shape::{Choice, Limits, MOST_CHOICES_NAMED, PRESET, Shape, Table};
use super::{Colour, hints};

type Written<'a> = Spanned<DeValue<'a>>;

/// The valid part of one text.
pub(super) struct Layer {
    pub keys: Node,
    pub extends: Option<(String, Place)>,
}

/// Reads a file, or, without `may_extend`, a flag. `None` if it is not TOML.
pub(super) fn read(
    source: Source,
    may_extend: bool,
    faults: &mut Vec<Diagnostic>,
) -> Option<Layer> {
    let source = &Arc::new(source);
    let mut reader = Reader { source, faults };
    let mut table = match DeTable::parse(&source.text) {
        Ok(table) => table.into_inner(),
        Err(error) => return reader.not_toml(&error),
    };
    let extends = may_extend.then(|| table.remove("extends")).flatten().and_then(|parent| {
        let place = reader.place(parent.span());
        let name = parent.get_ref().as_str().map(String::from).or_else(|| {
            let fault = Diagnostic::new("`extends` names one preset");
            reader.fail(fault.at(&place, "expected a built-in name or a path, in quotes"))
        });
        Some((name?, place))
    });
    let content = Content::Table(reader.table("", &table, &PRESET));
    Some(Layer { keys: Node { content, place: reader.place(0..0) }, extends })
}

/// Adds a fault for each required key that `node` lacks.
pub(super) fn require_all(node: &Node, shape: &Shape, key: &str, faults: &mut Vec<Diagnostic>) {
    node.find_missing(shape, key, &mut |table, key, shape| {
        let fault = Diagnostic::new(format!("`{key}` is missing, and has no default"));
        faults.push(fault.at(&table.place, "").help(format!("it takes {}", shape.describe())));
    });
}

struct Reader<'a> {
    source: &'a Arc<Source>,
    faults: &'a mut Vec<Diagnostic>,
}

impl Reader<'_> {
    fn place(&self, span: Range<usize>) -> Place {
        Place::new(self.source, span)
    }

    fn fail<T>(&mut self, fault: Diagnostic) -> Option<T> {
        self.faults.push(fault);
        None
    }

    /// Guessing is slow, and wasted on a fault that will not be shown.
    fn guess(&self, help: impl FnOnce() -> Option<String>) -> Option<String> {
        (self.faults.len() < MOST_SHOWN).then(help).flatten()
    }

    fn refuse<T>(
        &mut self,
        key: &str,
        written: &Written,
        shape: &Shape,
        cause: &str,
        help: Option<String>,
    ) -> Option<T> {
        let expected = format!("expected {}", shape.describe());
        let fault = Diagnostic::new(format!("`{key}` {cause}"));
        self.fail(fault.at(&self.place(written.span()), expected).help(help))
    }

    fn not_toml<T>(&mut self, error: &toml::de::Error) -> Option<T> {
        let (text, span) = (&self.source.text, error.span().unwrap_or(0..0));
        let span = text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end);
        let line_start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
        let help = text[line_start..].lines().next().and_then(hints::for_line);
        let fault = Diagnostic::new(format!("not valid TOML: {}", error.message()));
        self.fail(fault.at(&self.place(span), "").help(help))
    }

    fn table(&mut self, key: &str, table: &DeTable, shape: &Shape) -> Entries {
        let entries = table.iter().filter_map(|(written_name, written)| {
            let name: &str = written_name.get_ref();
            let key = dotted(key, name);
            match (shape.get(name), shape) {
                (Some(shape), _) => Some((name.into(), self.node(&key, written, shape)?)),
                (None, Shape::Table(table)) => self.unknown(&key, name, written_name.span(), table),
                (None, _) => None,
            }
        });
        entries.collect()
    }

    fn unknown<T>(
        &mut self,
        key: &str,
        name: &str,
        span: Range<usize>,
        table: &Table,
    ) -> Option<T> {
        let names: Vec<_> = table.keys.iter().map(|key| key.name.as_str()).collect();
        let help = self.guess(|| {
            hints::for_key(name, &names)
                .or_else(|| Some(format!("the keys here are {}", names.join(", "))))
        });
        self.fail(
            Diagnostic::new(format!("unknown key `{key}`")).at(&self.place(span), "").help(help),
        )
    }

    fn node(&mut self, key: &str, written: &Written, shape: &Shape) -> Option<Node> {
        let content = match (written.get_ref(), shape) {
            (DeValue::Table(table), Shape::Table(_)) => {
                Content::Table(self.table(key, table, shape))
            }
            _ => Content::Whole(self.whole(key, written, shape)?),
        };
        Some(Node { content, place: self.place(written.span()) })
    }

    /// A value that inherits nothing.
    fn whole(&mut self, key: &str, written: &Written, shape: &Shape) -> Option<Value> {
        use DeValue::{Array, Boolean, Float, Integer, String as Text};
        match (written.get_ref(), shape) {
            (_, Shape::Either(shapes)) if shapes.iter().any(|each| is_kind(written, each)) => {
                self.either(key, written, shapes)
            }
            (Boolean(flag), Shape::Flag) => Some((*flag).into()),
            (Integer(_) | Float(_), Shape::Number(limits) | Shape::Range(limits)) => {
                self.number(key, written, *limits)
            }
            (Array(ends), Shape::Range(limits)) => self.range(key, written, ends, *limits),
            (Text(text), Shape::Text(length)) if !length.contains(text.chars().count()) => {
                self.refuse(key, written, shape, "has the wrong length", None)
            }
            (Text(text), Shape::Colour(_)) => match Colour::try_from(text.to_string()) {
                Ok(_) => Some(text.as_ref().into()),
                Err(help) => self.refuse(key, written, shape, "is not a colour", Some(help)),
            },
            (Text(text), Shape::Text(_)) => Some(text.as_ref().into()),
            (Text(_) | Integer(_) | Float(_), Shape::Choice(choices)) => {
                self.choice(key, written, choices)
            }
            (Array(items), Shape::List(_, length)) if !length.contains(items.len()) => {
                self.refuse(key, written, shape, &format!("has a length of {}", items.len()), None)
            }
            (Array(items), Shape::List(item, _)) => self.list(key, items, item).map(Value::Array),
            (DeValue::Table(_), Shape::Table(_)) => {
                let before = self.faults.len();
                let node = self.node(key, written, shape)?;
                if self.faults.len() == before {
                    require_all(&node, shape, key, self.faults);
                }
                Some(node.to_value())
            }
            (other, _) => {
                let help = self.help_with_kind(written, shape);
                self.refuse(key, written, shape, &format!("cannot be {}", kind(other)), help)
            }
        }
    }

    fn help_with_kind(&self, written: &Written, shape: &Shape) -> Option<String> {
        match (written.get_ref().as_str(), shape) {
            (Some(text), Shape::Number(limits) | Shape::Range(limits)) => {
                hints::for_number(text, limits.max)
            }
            (_, Shape::List(item, length)) if is_kind(written, item) => {
                let place = self.place(written.span());
                let items = vec![place.text(); length.min.max(1)].join(", ");
                Some(format!("a list stands in brackets: [{items}]"))
            }
            (Some(text), Shape::List(..)) => hints::for_number(text, None),
            _ => None,
        }
    }

    /// The reading with the fewest faults.
    fn either(&mut self, key: &str, written: &Written, shapes: &[Shape]) -> Option<Value> {
        let readings = shapes.iter().filter(|shape| is_kind(written, shape)).map(|shape| {
            let mut faults = Vec::new();
            let value =
                Reader { source: self.source, faults: &mut faults }.whole(key, written, shape);
            (value, faults)
        });
        let (value, faults) = readings.min_by_key(|(_, faults)| faults.len())?;
        self.faults.extend(faults);
        value
    }

    fn list(&mut self, key: &str, items: &[Written], shape: &Shape) -> Option<Vec<Value>> {
        let values: Vec<_> = items.iter().map(|item| self.whole(key, item, shape)).collect();
        values.into_iter().collect()
    }

    fn number(&mut self, key: &str, written: &Written, limits: Limits) -> Option<Value> {
        let number = as_number(written.get_ref()).unwrap_or(f64::NAN);
        let cause = if !number.is_finite() {
            "is not a finite number"
        } else if limits.whole && number.fract() != 0.0 {
            "is not a whole number"
        } else if !limits.contains(number) {
            "is out of range"
        } else {
            // Adding zero turns -0 into 0, so that both have one hash.
            return Some(if limits.whole { (number as i64).into() } else { (number + 0.0).into() });
        };
        self.refuse(key, written, &Shape::Number(limits), cause, None)
    }

    fn range(
        &mut self,
        key: &str,
        written: &Written,
        ends: &[Written],
        limits: Limits,
    ) -> Option<Value> {
        let shape = Shape::Range(limits);
        match self.list(key, ends, &Shape::Number(limits))?.as_slice() {
            [least, most] if least.as_f64() <= most.as_f64() => {
                Some([least, most].into_iter().cloned().collect())
            }
            [most, least] => {
                let help =
                    format!("the least comes first: [{}, {}]", least.as_f64()?, most.as_f64()?);
                self.refuse(key, written, &shape, "is a reversed range", Some(help))
            }
            _ => {
                self.refuse(key, written, &shape, &format!("has a length of {}", ends.len()), None)
            }
        }
    }

    fn choice(&mut self, key: &str, written: &Written, choices: &[Choice]) -> Option<Value> {
        let (text, number) = (written.get_ref().as_str(), as_number(written.get_ref()));
        let chosen = choices.iter().find(|choice| match &choice.value {
            Value::String(name) => text.is_some_and(|text| text.eq_ignore_ascii_case(name)),
            other => other.as_f64() == number,
        });
        chosen.map(|choice| choice.value.clone()).or_else(|| {
            let names = choices.iter().filter_map(|choice| choice.value.as_str());
            let help = self.guess(|| {
                let text = text?;
                let meant =
                    hints::closest(text, names).map(|name| format!("did you mean \"{name}\"?"));
                let listed = (choices.len() > MOST_CHOICES_NAMED)
                    .then(|| "`isoburg schema --markdown` lists them all".into());
                meant.or_else(|| hints::for_number(text, None)).or(listed)
            });
            self.refuse(key, written, &Shape::Choice(choices.into()), "has no such value", help)
        })
    }
}

fn as_number(value: &DeValue) -> Option<f64> {
    match value {
        DeValue::Integer(whole) => {
            i128::from_str_radix(whole.as_str(), whole.radix()).ok().map(|whole| whole as f64)
        }
        DeValue::Float(float) => float.as_str().parse().ok(),
        _ => None,
    }
}

/// Whether a value is of the kind that a shape takes, whatever its limits.
fn is_kind(written: &Written, shape: &Shape) -> bool {
    match (written.get_ref(), shape) {
        (_, Shape::Either(shapes)) => shapes.iter().any(|shape| is_kind(written, shape)),
        (value, Shape::Choice(choices)) => choices.iter().any(|choice| {
            if choice.value.is_string() { value.is_str() } else { as_number(value).is_some() }
        }),
        (DeValue::Boolean(_), Shape::Flag)
        | (DeValue::Integer(_) | DeValue::Float(_), Shape::Number(_) | Shape::Range(_))
        | (DeValue::String(_), Shape::Text(_) | Shape::Colour(_))
        | (DeValue::Array(_), Shape::List(..) | Shape::Range(_))
        | (DeValue::Table(_), Shape::Table(_)) => true,
        _ => false,
    }
}

fn kind(value: &DeValue) -> &'static str {
    match value {
        DeValue::String(_) => "text",
        DeValue::Integer(_) | DeValue::Float(_) => "a number",
        DeValue::Boolean(_) => "true or false",
        DeValue::Datetime(_) => "a date",
        DeValue::Array(_) => "a list",
        DeValue::Table(_) => "a table",
    }
}
