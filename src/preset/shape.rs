//! What each key accepts, read from the JSON Schema that the key structs derive.

use std::fmt;
use std::sync::LazyLock;

use schemars::generate::SchemaSettings;
use serde_json::Value;

use super::Preset;

pub(super) static PRESET: LazyLock<Shape> = LazyLock::new(|| {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    Shape::of(settings.into_generator().into_root_schema_for::<Preset>().as_value())
});

/// A longer list of choices is not spelled out in a message.
pub(super) const MOST_CHOICES_NAMED: usize = 16;

#[derive(Clone, Debug)]
pub(super) enum Shape {
    Flag,
    Number(Limits),
    /// One number, or `[least, most]`.
    Range(Limits),
    Text(Length),
    /// With the pattern that editors check it by.
    Colour(String),
    Choice(Vec<Choice>),
    List(Box<Shape>, Length),
    Table(Table),
    Either(Vec<Shape>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    pub whole: bool,
    pub min: Option<f64>,
    pub max: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Length {
    pub min: usize,
    pub max: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Choice {
    pub value: Value,
    pub description: String,
}

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub keys: Vec<Key>,
    /// The shape of entries that the user names, if the table takes any.
    pub others: Option<Box<Shape>>,
}

#[derive(Clone, Debug)]
pub(super) struct Key {
    pub name: String,
    pub description: String,
    pub shape: Shape,
    pub required: bool,
    /// What serde fills in, in an entry that the user adds. Null if nothing.
    pub fallback: Value,
}

impl Shape {
    fn of(schema: &Value) -> Self {
        let is = |name: &str| match &schema["type"] {
            Value::Array(types) => types.iter().any(|other| other == name),
            only => only == name,
        };
        if let Some(options) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) {
            Self::either(options)
        } else if let Some(value) = schema.get("const") {
            Self::Choice(vec![Choice { value: value.clone(), description: description(schema) }])
        } else if let Some(values) = schema["enum"].as_array() {
            let choice = |value: &Value| Choice { value: value.clone(), description: "".into() };
            Self::Choice(values.iter().filter(|value| !value.is_null()).map(choice).collect())
        } else if is("number") || is("integer") {
            let limits = Limits::of(schema, is("integer"));
            if is("array") { Self::Range(limits) } else { Self::Number(limits) }
        } else if is("array") {
            let length = Length::of(&schema["minItems"], &schema["maxItems"]);
            Self::List(Box::new(Self::of(&schema["items"])), length)
        } else if is("object") {
            Self::Table(Table::of(schema))
        } else if is("boolean") {
            Self::Flag
        } else if let Some(pattern) = schema["pattern"].as_str() {
            Self::Colour(pattern.into())
        } else {
            Self::Text(Length::of(&schema["minLength"], &schema["maxLength"]))
        }
    }

    fn either(options: &[Value]) -> Self {
        let (mut choices, mut shapes) = (Vec::new(), Vec::new());
        for option in options.iter().filter(|option| option["type"] != "null") {
            match Self::of(option) {
                Self::Choice(more) => choices.extend(more),
                Self::Either(more) => shapes.extend(more),
                shape => shapes.push(shape),
            }
        }
        if !choices.is_empty() {
            shapes.insert(0, Self::Choice(choices));
        }
        if shapes.len() == 1 { shapes.remove(0) } else { Self::Either(shapes) }
    }

    /// The shape of an entry of this table.
    pub fn get(&self, name: &str) -> Option<&Self> {
        match self {
            Self::Table(table) => {
                let named = table.keys.iter().find(|key| key.name == name);
                named.map(|key| &key.shape).or(table.others.as_deref())
            }
            Self::Either(shapes) => shapes.iter().find_map(|shape| shape.get(name)),
            _ => None,
        }
    }

    /// The named values that it, or its items, may take.
    pub fn choices(&self) -> &[Choice] {
        match self {
            Self::Choice(choices) => choices,
            Self::List(item, _) => item.choices(),
            Self::Either(shapes) => shapes.first().map_or(&[], Self::choices),
            _ => &[],
        }
    }

    /// What is allowed, in words that follow "expected".
    pub fn describe(&self) -> String {
        match self {
            Self::Flag => "true or false".into(),
            Self::Number(limits) => limits.describe(),
            Self::Range(limits) => format!("{}, or two as [least, most]", limits.describe()),
            Self::Text(Length { max: Some(max), .. }) => format!("text of up to {max} characters"),
            Self::Text(_) => "text".into(),
            Self::Colour(_) => "a colour such as \"#c86432\"".into(),
            Self::Choice(choices) => {
                let values: Vec<_> = choices.iter().map(|each| each.value.to_string()).collect();
                if values.len() > MOST_CHOICES_NAMED {
                    format!("one of {} names, such as {}", values.len(), values[..3].join(", "))
                } else {
                    format!("one of {}", values.join(", "))
                }
            }
            Self::List(item, length) => {
                let count = match (length.min, length.max) {
                    (0, None) => String::new(),
                    (min, None) => format!(" of {min} or more"),
                    (min, Some(max)) if min == max => format!(" of {min}"),
                    (0, Some(max)) => format!(" of up to {max}"),
                    (min, Some(max)) => format!(" of {min} to {max}"),
                };
                format!("a list{count}, each {}", item.describe())
            }
            Self::Table(_) => "a table".into(),
            Self::Either(shapes) => {
                shapes.iter().map(Self::describe).collect::<Vec<_>>().join("; or ")
            }
        }
    }
}

impl Key {
    /// The description, and those of its choices.
    pub fn explanation(&self) -> String {
        let choices = self.shape.choices().iter().filter(|choice| !choice.description.is_empty());
        choices.fold(self.description.clone(), |text, choice| format!("{text} {choice}"))
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let colon = if self.description.is_empty() { "" } else { ": " };
        write!(f, "`{}`{colon}{}", self.value, self.description)
    }
}

impl Limits {
    fn of(schema: &Value, whole: bool) -> Self {
        // A range has its field's limits, and its items have those of their type.
        let get = |name: &str| schema.get(name).unwrap_or(&schema["items"][name]);
        let widest = match get("format").as_str() {
            Some("int32") => [i32::MIN, i32::MAX].map(|end| Some(f64::from(end))),
            _ if whole => [None, Some(f64::from(u32::MAX))],
            _ => [None, None],
        };
        let (min, max) = (get("minimum").as_f64(), get("maximum").as_f64());
        Self { whole, min: min.or(widest[0]), max: max.or(widest[1]) }
    }

    pub fn contains(self, number: f64) -> bool {
        self.min.is_none_or(|min| min <= number) && self.max.is_none_or(|max| number <= max)
    }

    fn describe(self) -> String {
        let noun = if self.whole { "a whole number" } else { "a number" };
        match (self.min, self.max) {
            (Some(min), Some(max)) => format!("{noun} from {min} to {max}"),
            (Some(min), None) => format!("{noun} of at least {min}"),
            (None, Some(max)) => format!("{noun} of at most {max}"),
            (None, None) => noun.into(),
        }
    }
}

impl Length {
    fn of(min: &Value, max: &Value) -> Self {
        let count = |limit: &Value| limit.as_u64().map(|count| count as usize);
        Self { min: count(min).unwrap_or(0), max: count(max) }
    }

    pub fn contains(self, count: usize) -> bool {
        self.min <= count && self.max.is_none_or(|max| count <= max)
    }
}

impl Table {
    fn of(schema: &Value) -> Self {
        let required = schema["required"].as_array().map_or(&[][..], Vec::as_slice);
        let key = |(name, schema): (&String, &Value)| Key {
            name: name.clone(),
            description: description(schema),
            shape: Shape::of(schema),
            fallback: schema["default"].clone(),
            required: required.iter().any(|other| other == name),
        };
        let others = Some(&schema["additionalProperties"]).filter(|others| others.is_object());
        Self {
            keys: schema["properties"].as_object().into_iter().flatten().map(key).collect(),
            others: others.map(|others| Box::new(Shape::of(others))),
        }
    }
}

fn description(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().replace('\n', " ")
}
