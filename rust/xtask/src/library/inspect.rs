//! Checks that a library will load on players' machines, and not only on the one that built it.

use anyhow::{Context, Result, ensure};
use object::read::NameOrOrdinal;
use object::read::macho::LoadCommandVariant;
use object::{File, Object, ObjectSection, ObjectSegment};

use super::Platform;

/// The newest that a Linux library may ask for.
const GLIBC: (u32, u32) = (2, 31);
const ANDROID_PAGE: u64 = 16 * 1024;
/// These come with Windows 10, as do all whose names begin with `api-ms-win-`.
const SYSTEM_DLLS: [&str; 13] = [
    "advapi32",
    "bcrypt",
    "bcryptprimitives",
    "combase",
    "dbghelp",
    "kernel32",
    "msvcrt",
    "ntdll",
    "ole32",
    "shell32",
    "user32",
    "userenv",
    "ws2_32",
];

/// What a loader reads in a library.
#[derive(Default)]
struct Facts {
    exports: Vec<String>,
    libraries: Vec<String>,
    glibc: Option<(u32, u32)>,
    page: u64,
    install_name: String,
}

/// Checks the library for one processor, and says in a line what it needs.
pub fn check(bytes: &[u8], platform: Platform, entry: &str, name: &str) -> Result<String> {
    judge(&read(bytes).context("it cannot be read")?, platform, entry, name)
}

fn judge(facts: &Facts, platform: Platform, entry: &str, name: &str) -> Result<String> {
    ensure!(
        facts.exports.iter().any(|symbol| symbol.trim_start_matches('_') == entry),
        "it does not export {entry}; write #[gdextension(entry_symbol = {entry})]"
    );
    let mut needs = facts.libraries.clone();
    match platform {
        Platform::Linux => {
            let (major, minor) = facts.glibc.context("it names no version of glibc")?;
            ensure!((major, minor) <= GLIBC, "it needs glibc {major}.{minor}, which is too new");
            needs.insert(0, format!("glibc {major}.{minor}"));
        }
        Platform::Windows => {
            for library in &facts.libraries {
                let stem = library.to_lowercase().replace(".dll", "");
                let is_system = SYSTEM_DLLS.contains(&&*stem) || stem.starts_with("api-ms-win-");
                ensure!(is_system, "it needs {library}, which players may not have");
            }
        }
        Platform::Android => {
            let page = facts.page;
            ensure!(page >= ANDROID_PAGE, "its pages are {page} bytes, and Android wants 16 KB");
        }
        Platform::Macos | Platform::Ios => {
            let found = &facts.install_name;
            ensure!(*found == install_name(name), "its install name is {found}");
            let is_system =
                |path: &&String| path.starts_with("/usr/lib/") || path.starts_with("/System/");
            if let Some(library) = facts.libraries.iter().find(|path| !is_system(path)) {
                anyhow::bail!("it needs {library}, which players may not have");
            }
        }
    }
    Ok(needs.join(", "))
}

/// The name by which Apple's loader finds a library among an app's frameworks.
pub fn install_name(name: &str) -> String {
    format!("@rpath/{name}")
}

fn read(bytes: &[u8]) -> Result<Facts> {
    let file = File::parse(bytes)?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut facts = Facts::default();
    for export in file.exports()? {
        if let NameOrOrdinal::Name(name) = export?.name() {
            facts.exports.push(text(name));
        }
    }
    for library in file.import_libraries()? {
        facts.libraries.push(text(library?.name()));
    }
    facts.libraries.sort();
    facts.libraries.dedup();
    facts.page = file.segments().map(|segment| segment.align()).min().unwrap_or(0);
    if let Some(names) = file.section_by_name(".dynstr") {
        facts.glibc = text(names.data()?).split('\0').filter_map(glibc_version).max();
    }
    if let File::MachO64(file) = &file {
        let mut commands = file.macho_load_commands()?;
        while let Some(command) = commands.next()? {
            if let LoadCommandVariant::IdDylib(id) = command.variant()? {
                facts.install_name = text(command.string(file.endian(), id.dylib.name)?);
            }
        }
    }
    Ok(facts)
}

fn glibc_version(name: &str) -> Option<(u32, u32)> {
    let mut numbers = name.strip_prefix("GLIBC_")?.split('.').map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fault_is_named() {
        let sound = || Facts {
            exports: vec!["_start".to_owned()],
            glibc: Some((2, 31)),
            page: 16384,
            install_name: "@rpath/ours".to_owned(),
            libraries: Vec::new(),
        };
        let needing = |name: &str| Facts { libraries: vec![name.to_owned()], ..sound() };
        for (platform, faulty, cause) in [
            (Platform::Linux, Facts { exports: Vec::new(), ..sound() }, "does not export start"),
            (Platform::Linux, Facts { glibc: Some((2, 34)), ..sound() }, "glibc 2.34"),
            (Platform::Windows, needing("VCRUNTIME140.dll"), "VCRUNTIME140.dll"),
            (Platform::Windows, needing("libgcc_s_seh-1.dll"), "libgcc_s_seh-1.dll"),
            (Platform::Android, Facts { page: 4096, ..sound() }, "4096"),
            (Platform::Macos, needing("/opt/lib/libz.dylib"), "libz"),
            (Platform::Ios, Facts { install_name: "/built/here".to_owned(), ..sound() }, "/built"),
        ] {
            judge(&sound(), platform, "start", "ours").unwrap();
            let error = judge(&faulty, platform, "start", "ours").unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    fn a_real_program_is_read() {
        let facts = read(&std::fs::read(std::env::current_exe().unwrap()).unwrap()).unwrap();
        assert!(facts.libraries.contains(&"libc.so.6".to_owned()));
        assert!(facts.glibc >= Some((2, 17)) && facts.page >= 4096);
    }
}
