//! Installs from a server on loopback.

use std::io::{Cursor, Write};
use std::net::TcpListener;

use zip::write::SimpleFileOptions;

use super::*;

fn sha512(bytes: &[u8]) -> String {
    super::sha512(bytes).unwrap()
}

fn archive_of(build: &Build) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(&build.program, SimpleFileOptions::default().unix_permissions(0o755)).unwrap();
    zip.write_all(b"#!/bin/sh\necho 4.6.3.stable.official\n").unwrap();
    zip.finish().unwrap().into_inner()
}

/// Serves a release on loopback, for two requests.
fn serve(build: &Build, checksum: &str, archive: Vec<u8>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let sums = format!("{}  Godot_other.zip\n{checksum}  {}\n", sha512(b""), build.archive);
    let files =
        [("SHA512-SUMS.txt".to_owned(), sums.into_bytes()), (build.archive.clone(), archive)];
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten().take(2) {
            let head: Vec<_> = BufReader::new(&stream)
                .lines()
                .map(Result::unwrap)
                .take_while(|line| !line.is_empty())
                .collect();
            let file = files
                .iter()
                .find(|(name, _)| head[0].starts_with(&format!("GET /{RELEASE}/{name} ")));
            let (status, body) =
                file.map_or(("404 Not Found", &[][..]), |(_, body)| ("200 OK", body));
            write!(stream, "HTTP/1.0 {status}\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
            stream.write_all(body).unwrap();
        }
    });
    address
}

#[test]
fn installs_each_platform_once() {
    for (os, architecture) in [("linux", "x86_64"), ("windows", "x86_64"), ("macos", "aarch64")] {
        let (build, cache) = (Build::of(os, architecture).unwrap(), tempfile::tempdir().unwrap());
        let archive = archive_of(&build);
        let server = serve(&build, &sha512(&archive), archive);
        let program = install_from(&server, &build, cache.path()).unwrap();
        assert!(program.is_file());
        assert!(cfg!(windows) || crate::godot::find::version_of(&program).is_some());
        // The server has stopped, so this must come from the cache.
        assert_eq!(install_from(&server, &build, cache.path()).unwrap(), program);
    }
}

#[test]
fn installs_the_templates_of_one_platform() {
    let archive = format!("Godot_v{RELEASE}_export_templates.tpz");
    let build = Build { archive, program: "templates/linux_release.x86_64".to_owned() };
    for (prefix, count) in [("linux", 1), ("windows", 0)] {
        let (archive, folder) = (archive_of(&build), tempfile::tempdir().unwrap());
        let server = serve(&build, &sha512(&archive), archive);
        templates_from(&server, RELEASE, prefix, folder.path()).unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), count);
        assert_eq!(folder.path().join("linux_release.x86_64").exists(), count == 1);
    }
}

#[test]
fn a_wrong_checksum_installs_nothing() {
    let (build, cache) = (Build::of("linux", "x86_64").unwrap(), tempfile::tempdir().unwrap());
    let server = serve(&build, &sha512(b"another file"), archive_of(&build));
    let error = install_from(&server, &build, cache.path()).unwrap_err();
    assert!(error.to_string().contains("does not match its checksum"), "{error}");
    assert_eq!(fs::read_dir(cache.path()).unwrap().count(), 0);
}

#[test]
fn a_missing_file_is_named() {
    let (build, cache) = (Build::of("linux", "x86_64").unwrap(), tempfile::tempdir().unwrap());
    let server = serve(&build, "", Vec::new()) + "/moved";
    let error = install_from(&server, &build, cache.path()).unwrap_err();
    assert!(error.to_string().contains("cannot download"), "{error}");
}
