//! `KEY=VALUE` from a command line.

use toml::de::{DeTable, DeValue};

use super::diagnostic::{Diagnostic, Source};
use super::shape::{PRESET, Shape};

/// A key is looked for before so many `=` signs.
const MOST_SIGNS: usize = 8;

/// One key set from outside any file. The value is TOML, but words need no quotes.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    flag: &'static str,
    text: String,
}

impl Setting {
    /// `text` is `KEY=VALUE`, and errors point at `flag`.
    pub fn new(flag: &'static str, text: impl Into<String>) -> Self {
        Self { flag, text: text.into() }
    }

    /// The dotted key.
    pub fn key(&self) -> &str {
        self.parts().0.trim()
    }

    /// The value as it was written.
    pub fn value(&self) -> &str {
        self.parts().1.unwrap_or_default().trim()
    }

    /// Split at the first `=` outside quotes, which a key's names may have.
    fn parts(&self) -> (&str, Option<&str>) {
        let is_whole = |key: &str| DeTable::parse(&format!("{key}=0")).is_ok();
        let mut signs = self.text.match_indices('=').map(|(at, _)| at).take(MOST_SIGNS);
        let sign = signs.clone().find(|at| is_whole(&self.text[..*at])).or_else(|| signs.next());
        sign.map_or((&self.text, None), |at| (&self.text[..at], Some(&self.text[at + 1..])))
    }

    /// One setting for each value of `KEY=A,B,C`, split at commas outside brackets and quotes.
    pub fn split(&self) -> Vec<Self> {
        if !self.text.contains('=') {
            return vec![self.clone()];
        }
        let mut values = vec![String::new()];
        let mut depth = 0;
        for token in tokens(self.value()) {
            depth += i32::from(matches!(token, "[" | "{")) - i32::from(matches!(token, "]" | "}"));
            match values.last_mut() {
                Some(value) if token != "," || depth > 0 => value.push_str(token),
                _ => values.push(String::new()),
            }
        }
        let setting =
            |value: &String| Self::new(self.flag, format!("{}={}", self.key(), value.trim()));
        values.iter().map(setting).collect()
    }

    /// The setting as a line of TOML.
    pub(super) fn source(&self) -> Result<Source, Diagnostic> {
        let (key, value) = (self.key(), self.value());
        if !self.text.contains('=') {
            let message = format!("`{} {}` has no value", self.flag, self.text);
            return Err(
                Diagnostic::new(message).help("write KEY=VALUE, as terrain.relief=0.5".to_string())
            );
        }
        if key.contains(['#', '[', '\n']) {
            let help = "a key is names joined by dots, and a list is set whole".to_string();
            return Err(Diagnostic::new(format!("`{} {key}` names no key", self.flag)).help(help));
        }
        let shape = key.split('.').try_fold(&*PRESET, Shape::get);
        let value = match (shape, DeValue::parse(value)) {
            (Some(Shape::List(..)), Ok(parsed)) if parsed.get_ref().is_str() => {
                format!("[{value}]")
            }
            (_, Ok(parsed)) if parsed.get_ref().is_str() => value.into(),
            (Some(Shape::Text(_)), _) => quote(value),
            _ if value.starts_with(['[', '{']) => quote_words(value),
            (Some(Shape::List(..)), _) => quote_words(&format!("[{value}]")),
            (_, Ok(_)) => value.into(),
            (_, Err(_)) => quote(value),
        };
        Ok(Source { name: self.flag.into(), text: format!("{key}={value}"), built_in: false })
    }
}

fn quote(text: &str) -> String {
    toml::Value::from(text).to_string()
}

/// Puts back the quotes that a shell takes from `["svg", "png"]`.
fn quote_words(value: &str) -> String {
    let tokens = tokens(value);
    let quoted = tokens.iter().enumerate().map(|(index, token)| {
        let word = token.trim();
        let is_key = tokens.get(index + 1) == Some(&"=");
        let is_toml =
            word.is_empty() || word.starts_with(PUNCTUATION) || DeValue::parse(word).is_ok();
        if is_key || is_toml { token.to_string() } else { quote(word) }
    });
    quoted.collect()
}

const PUNCTUATION: [char; 6] = ['[', ']', '{', '}', ',', '='];

/// Splits into punctuation and what lies between. Quoted text stays in one piece.
fn tokens(text: &str) -> Vec<&str> {
    let (mut tokens, mut start, mut open_quote, mut escaped) = (Vec::new(), 0, None, false);
    for (at, letter) in text.char_indices() {
        match open_quote {
            Some(_) if escaped => escaped = false,
            Some('"') if letter == '\\' => escaped = true,
            Some(quote) if letter == quote => open_quote = None,
            None if matches!(letter, '"' | '\'') && text[start..at].trim().is_empty() => {
                open_quote = Some(letter);
            }
            None if PUNCTUATION.contains(&letter) => {
                tokens.extend([&text[start..at], &text[at..=at]]);
                start = at + 1;
            }
            _ => {}
        }
    }
    tokens.push(&text[start..]);
    tokens
}
