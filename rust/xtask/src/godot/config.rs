//! Godot's ConfigFile format, in which presets and the .gdextension are written.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Values stay text, less the quotes around a string.
pub type Section = BTreeMap<String, String>;

pub fn read(path: &Path) -> Result<BTreeMap<String, Section>> {
    let text = fs::read_to_string(path);
    Ok(parse(&text.with_context(|| format!("cannot read {}", path.display()))?))
}

fn parse(text: &str) -> BTreeMap<String, Section> {
    let mut sections = BTreeMap::<String, Section>::new();
    let mut section = "";
    let mut lines = text.lines().map(str::trim);
    while let Some(line) = lines.next() {
        if let Some(name) = line.strip_prefix('[').and_then(|line| line.strip_suffix(']')) {
            section = name;
        } else if let Some((key, value)) = line.split_once('=').filter(|_| !line.starts_with(';')) {
            let mut value = value.trim().to_owned();
            while has_open_string(&value)
                && let Some(more) = lines.next()
            {
                value = format!("{value}\n{more}");
            }
            let inside = value.strip_prefix('"').and_then(|value| value.strip_suffix('"'));
            let value = inside.unwrap_or(&value).to_owned();
            sections.entry(section.to_owned()).or_default().insert(key.trim().to_owned(), value);
        }
    }
    sections
}

fn has_open_string(value: &str) -> bool {
    value.replace(r"\\", "").replace(r#"\""#, "").matches('"').count() % 2 == 1
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_string_may_span_lines() {
        let text = "; a=comment\n[one]\nrun=\"echo \\\"\n[two]\nx=1\"\nlast = true\n";
        let sections = super::parse(text);
        assert_eq!(sections.keys().collect::<Vec<_>>(), ["one"]);
        assert_eq!(sections["one"]["run"], "echo \\\"\n[two]\nx=1");
        assert_eq!(sections["one"]["last"], "true");
    }
}
