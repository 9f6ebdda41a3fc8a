//! Checks that a library or a program will load on other machines, and not only on the one that built it.

use anyhow::{Context, Result, bail, ensure};
use object::read::NameOrOrdinal;
use object::read::macho::LoadCommandVariant;
use object::{File, Object, ObjectSection, ObjectSegment};

use super::{Platform, Product};

/// The newest that a Linux library may ask for.
const GLIBC: (u32, u32) = (2, 31);
/// Android asks this of 64-bit libraries only, and cargo-ndk links the others with 4 KB pages.
const ANDROID_PAGE: u64 = 16 * 1024;
/// macOS 27 refuses a file whose symbols' names do not start at a multiple of this.
const STRING_POOL_ALIGNMENT: u32 = 8;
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
    is_64_bit: bool,
    page: u64,
    install_name: String,
    string_pool: u32,
}

/// Checks what was built for one processor, and says in a line what it needs.
pub fn check(bytes: &[u8], platform: Platform, product: &Product) -> Result<String> {
    judge(&read(bytes).context("it cannot be read")?, platform, product)
}

fn judge(facts: &Facts, platform: Platform, product: &Product) -> Result<String> {
    if let Some(entry) = product.entry_symbol {
        ensure!(
            facts.exports.iter().any(|symbol| symbol.trim_start_matches('_') == entry),
            "it does not export {entry}; write #[gdextension(entry_symbol = {entry})]"
        );
    }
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
            let fits = !facts.is_64_bit || page >= ANDROID_PAGE;
            ensure!(fits, "its pages are {page} bytes, and Android wants 16 KB");
        }
        Platform::Macos | Platform::Ios => {
            let found = &facts.install_name;
            let is_program = product.entry_symbol.is_none();
            ensure!(is_program || *found == product.install_name(), "its install name is {found}");
            ensure!(
                facts.string_pool.is_multiple_of(STRING_POOL_ALIGNMENT),
                "its string pool is misaligned, which macOS 27 refuses; do not have Rust strip it"
            );
            let is_system =
                |path: &&String| path.starts_with("/usr/lib/") || path.starts_with("/System/");
            if let Some(library) = facts.libraries.iter().find(|path| !is_system(path)) {
                bail!("it needs {library}, which players may not have");
            }
        }
    }
    Ok(needs.join(", "))
}

fn read(bytes: &[u8]) -> Result<Facts> {
    let file = File::parse(bytes)?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut facts = Facts { is_64_bit: file.is_64(), ..Facts::default() };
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
            match command.variant()? {
                LoadCommandVariant::IdDylib(id) => {
                    facts.install_name = text(command.string(file.endian(), id.dylib.name)?);
                }
                LoadCommandVariant::Symtab(table) => {
                    facts.string_pool = table.stroff.get(file.endian());
                }
                _ => {}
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
    use crate::library::source::tests::{LIBRARY, PROGRAM};

    fn sound() -> Facts {
        Facts {
            exports: vec!["_start".to_owned()],
            glibc: Some((2, 31)),
            is_64_bit: true,
            page: 16384,
            install_name: "@rpath/ours".to_owned(),
            ..Facts::default()
        }
    }

    /// An ELF library that is nothing but its header and one segment.
    fn elf(is_64_bit: bool, page: u64) -> Vec<u8> {
        let word = if is_64_bit { 8 } else { 4 };
        let (header, segment) = (40 + 3 * word, 8 + 6 * word);
        let mut bytes = vec![0; header + segment];
        let mut put = |at: usize, value: &[u8]| bytes[at..][..value.len()].copy_from_slice(value);
        put(0, &[0x7f, b'E', b'L', b'F', 1 + u8::from(is_64_bit), 1, 1]);
        put(24 + word, &[header as u8]);
        put(30 + 3 * word, &[segment as u8, 0, 1]);
        put(header, &[1]);
        put(header + segment - word, &page.to_le_bytes()[..word]);
        bytes
    }

    #[test]
    fn android_wants_large_pages_of_64_bit_libraries_only() {
        let judged = |is_64_bit, page| check(&elf(is_64_bit, page), Platform::Android, &PROGRAM);
        judged(false, 4096).unwrap();
        judged(true, 16384).unwrap();
        assert!(judged(true, 4096).unwrap_err().to_string().contains("4096 bytes"));
    }

    #[test]
    fn a_mac_program_needs_no_install_name_but_an_aligned_string_pool() {
        let judged = |pool: u32| {
            let header = [0xfeed_facf, 0x0100_000c, 0, 2, 1, 24, 0, 0];
            let words = header.into_iter().chain([2, 24, 56, 0, pool, 0, 0, 0]);
            check(&words.flat_map(u32::to_le_bytes).collect::<Vec<_>>(), Platform::Macos, &PROGRAM)
        };
        judged(56).unwrap();
        assert!(judged(60).unwrap_err().to_string().contains("misaligned"));
    }

    #[test]
    fn each_fault_is_named() {
        let needing = |name: &str| Facts { libraries: vec![name.to_owned()], ..sound() };
        for (platform, faulty, cause) in [
            (Platform::Linux, Facts { exports: Vec::new(), ..sound() }, "does not export start"),
            (Platform::Linux, Facts { glibc: Some((2, 34)), ..sound() }, "glibc 2.34"),
            (Platform::Windows, needing("VCRUNTIME140.dll"), "VCRUNTIME140.dll"),
            (Platform::Windows, needing("libgcc_s_seh-1.dll"), "libgcc_s_seh-1.dll"),
            (Platform::Macos, needing("/opt/lib/libz.dylib"), "libz"),
            (Platform::Ios, Facts { install_name: "/built/here".to_owned(), ..sound() }, "/built"),
        ] {
            judge(&sound(), platform, &LIBRARY).unwrap();
            let error = judge(&faulty, platform, &LIBRARY).unwrap_err().to_string();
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
