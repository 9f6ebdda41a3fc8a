//! The notices that must go with a library or a program, from the crates that are linked into it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::Value;

use crate::process::{cargo, read};

const PREFACE: &str = "\
Third-party notices

This build of Puzzlemill contains the software below, unchanged. Where a licence offers a choice that \
includes MIT, MIT is chosen.

The Rust standard library
Licence: MIT OR Apache-2.0. Copyright (c) The Rust Project Contributors
Source: https://github.com/rust-lang/rust
";
const MPL: &str = "\
This Source Code Form is subject to the terms of the Mozilla Public License, v. 2.0. If a copy of \
the MPL was not distributed with this file, You can obtain one at https://mozilla.org/MPL/2.0/.";

/// `packages` is cargo's metadata, and `folder` holds the crate.
pub fn of(folder: &Path, packages: &[Value]) -> Result<String> {
    let arguments = "tree --edges normal,no-proc-macro --target all --prefix none";
    let tree = read(cargo(arguments).current_dir(folder))?;
    let linked: BTreeSet<_> = tree.lines().filter_map(name_and_version).collect();
    let mut groups = BTreeMap::<String, Vec<String>>::new();
    for package in packages {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let (name, version, licence) = (field("name"), field("version"), field("license"));
        // A crate with no source is the project's own.
        if linked.contains(&(name, version)) && !field("source").is_empty() {
            let text =
                licence_text(&Path::new(field("manifest_path")).with_file_name(""), licence)?;
            let source = Some(field("repository")).filter(|source| !source.is_empty());
            let source = source.map(|source| format!("\nSource: {source}")).unwrap_or_default();
            let heading = format!("{name} {version}\nLicence: {licence}{source}");
            groups.entry(text).or_default().push(heading);
        }
    }
    let mut groups: Vec<_> = groups.into_iter().map(|(text, crates)| (crates, text)).collect();
    groups.sort();
    let mut notices = PREFACE.to_owned();
    for (crates, text) in groups {
        writeln!(notices, "\n{}\n\n{}\n\n{text}", "-".repeat(20), crates.join("\n\n"))?;
    }
    Ok(notices)
}

fn name_and_version(line: &str) -> Option<(&str, &str)> {
    let mut words = line.split(' ');
    Some((words.next()?, words.next()?.strip_prefix('v')?))
}

fn licence_text(folder: &Path, licence: &str) -> Result<String> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)?.flatten().filter(|entry| entry.path().is_file()) {
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start)) {
            files.insert(name, String::from_utf8_lossy(&fs::read(entry.path())?).replace('\r', ""));
        }
    }
    if !licence.contains(" AND ") && files.keys().any(|name| name.contains("MIT")) {
        files.retain(|name, _| name.contains("MIT"));
    }
    let texts: Vec<_> = files.values().map(|text| text.trim()).collect();
    Ok(match (texts.is_empty(), licence) {
        (true, "MPL-2.0") => MPL.to_owned(),
        (true, _) => "The text of the licence is with the source.".to_owned(),
        (false, _) => texts.join("\n\n"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mit_is_chosen_only_where_there_is_a_choice() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(licence_text(folder.path(), "MPL-2.0").unwrap(), MPL);
        fs::write(folder.path().join("LICENSE-APACHE"), "apache\r\n").unwrap();
        fs::write(folder.path().join("license-mit.md"), "mit").unwrap();
        assert_eq!(licence_text(folder.path(), "MIT OR Apache-2.0").unwrap(), "mit");
        assert_eq!(licence_text(folder.path(), "MIT AND Apache-2.0").unwrap(), "apache\n\nmit");
    }
}
