//! The shape of the source: imports name what they take, and point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the lowest. Each may use itself and those before it.
const LAYERS: [&str; 7] = ["basics", "model", "play", "author", "progress", "kinds", "testing"];

/// The names that lead from the crate's root to a module or an item.
type Route = Vec<String>;
/// Each module, with all that its code names in this crate.
type Uses = BTreeMap<Route, Vec<Route>>;

#[test]
fn imports_name_what_they_take_and_point_one_way() {
    let mut sources = Vec::new();
    collect(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources);
    assert!(sources.len() > 100, "the sources were not found");
    let faults = faults(&sources);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_sort_of_fault_is_caught() {
    let caught = |sources: &[(&str, &str)]| {
        let owned = sources.iter().map(|(module, code)| (module.to_string(), code.to_string()));
        faults(&owned.collect::<Vec<_>>()).concat()
    };
    assert_eq!(caught(&[("play::a", "use crate::{basics::Cell, model::{self, Kind}};")]), "");
    assert!(caught(&[("play::a", "use crate::model::*;")]).contains("by name"));
    assert!(caught(&[("play::a", "use crate::Level;")]).contains("through its layer"));
    assert!(caught(&[("model::a", "fn f(_: crate::play::History) {}")]).contains("higher layer"));
    assert!(caught(&[("kinds::a::x", "use super::super::b::y;")]).contains("another kind"));
    let circle = [
        ("kinds::a::x", "use super::{A, y::One};"),
        ("kinds::a::y", "mod z;"),
        ("kinds::a::y::z", "use crate::kinds::a::x::Two;"),
    ];
    assert!(caught(&circle).contains("circle"));
    assert_eq!(caught(&[("kinds::a", "mod x;"), ("kinds::a::x", "use super::A;")]), "");
}

fn collect(folder: &Path, prefix: &str, sources: &mut Vec<(String, String)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if path.is_dir() {
            collect(&path, &format!("{prefix}{name}::"), sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") && name != "lib" {
            let module = format!("{prefix}{name}");
            let code = fs::read_to_string(&path).unwrap();
            sources.push((module.trim_end_matches("::mod").to_owned(), code));
        }
    }
}

fn faults(sources: &[(String, String)]) -> Vec<String> {
    let mut uses = Uses::new();
    for (module, code) in sources {
        let module: Route = module.split("::").map(str::to_owned).collect();
        // A unit test may use anything.
        if module.last().unwrap() != "tests" {
            let named = routes_in(&module, code.split("#[cfg(test)]\nmod ").next().unwrap());
            uses.insert(module, named);
        }
    }
    let mut faults = Vec::new();
    for (module, named) in &uses {
        for route in named {
            if let Some(fault) = fault_of(module, route) {
                faults.push(format!("{} uses {}: {fault}", module.join("::"), route.join("::")));
            }
        }
        if module[0] == "kinds" && is_in_a_circle(module, &uses) {
            faults.push(format!("{} is in a circle of imports", module.join("::")));
        }
    }
    faults
}

fn fault_of(module: &[String], route: &[String]) -> Option<&'static str> {
    let height = |route: &[String]| LAYERS.iter().position(|layer| *layer == route[0]);
    let own = height(module).expect("every module lies in a layer");
    let are_both_in_kinds = [module, route].iter().all(|it| it[0] == "kinds" && it.len() > 1);
    match height(route) {
        _ if route.last().unwrap() == "*" => Some("import each item by name"),
        // Exported macros live at the root.
        None if route == ["phrases"] => None,
        None => Some("name it through its layer"),
        Some(other) if other > own => Some("that is a higher layer"),
        Some(_) if are_both_in_kinds && module[1] != route[1] => Some("that is another kind"),
        Some(_) => None,
    }
}

fn is_in_a_circle(start: &[String], uses: &Uses) -> bool {
    let mut reached = BTreeSet::new();
    let mut waiting = vec![start];
    while let Some(module) = waiting.pop() {
        for route in uses[module].iter().filter(|route| route[0] == "kinds") {
            // A generator or an editor is typed by its kind, which in turn lists it.
            let is_the_kind = route.len() == 3
                && route[2].starts_with(char::is_uppercase)
                && route[2].eq_ignore_ascii_case(&route[1]);
            let mut homes = (1..=route.len()).rev().map(|length| &route[..length]);
            if let Some(home) = homes.find(|home| uses.contains_key(*home))
                && home != module
                && !is_the_kind
                && reached.insert(home)
            {
                waiting.push(home);
            }
        }
    }
    reached.contains(start)
}

/// The modules that `code` declares, and its paths that start with `crate` or `super`.
fn routes_in(module: &[String], code: &str) -> Vec<Route> {
    let mut spaced = String::new();
    for line in code.lines() {
        for symbol in line.split("//").next().unwrap().replace("::", "§").chars() {
            if symbol.is_alphanumeric() || symbol == '_' {
                spaced.push(symbol);
            } else {
                spaced.extend([' ', symbol, ' ']);
            }
        }
        spaced.push(' ');
    }
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let mut routes = Vec::new();
    let mut rest = &words[..];
    while !rest.is_empty() {
        rest = match rest {
            ["mod", name, ";", after @ ..] => {
                routes.push([module, &[name.to_string()]].concat());
                after
            }
            // What an exported macro expands to is a public path.
            ["$", "crate", "§", name, after @ ..] if !LAYERS.contains(name) => after,
            ["crate" | "super", "§", ..] => read_tree(module.to_vec(), rest, &mut routes),
            _ => &rest[1..],
        };
    }
    routes
}

/// Reads a path with any braces in it, and gives the words after it.
fn read_tree<'a>(mut route: Route, words: &'a [&'a str], routes: &mut Vec<Route>) -> &'a [&'a str] {
    let mut rest = &words[1..];
    match words[0] {
        "{" => {
            while rest[0] != "}" {
                rest = match rest {
                    [",", after @ ..] | ["as", _, after @ ..] => after,
                    _ => read_tree(route.clone(), rest, routes),
                };
            }
            return &rest[1..];
        }
        "crate" => route.clear(),
        "super" => drop(route.pop()),
        "self" => {}
        name => route.push(name.to_owned()),
    }
    if let ["§", after @ ..] = rest {
        return read_tree(route, after, routes);
    }
    routes.push(route);
    rest
}
