//! What Apple's systems want around a library.

use anyhow::{Context, Result};

use super::toolchain::IOS;

/// Joins the libraries of several processors in one file, as `lipo -create` does.
pub fn universal(slices: &[Vec<u8>]) -> Result<Vec<u8>> {
    const MAGIC: u32 = 0xcafe_babe;
    /// Each slice starts on a 16 KB page.
    const PAGE_BITS: u32 = 14;
    let mut header = vec![MAGIC, u32::try_from(slices.len())?];
    let mut file = vec![0];
    for slice in slices {
        let word = |at: usize| Some(u32::from_le_bytes(*slice.get(at..)?.first_chunk()?));
        let (processor, model) = word(4).zip(word(8)).context("a library is cut short")?;
        file.resize(file.len().next_multiple_of(1 << PAGE_BITS), 0);
        let (offset, size) = (u32::try_from(file.len())?, u32::try_from(slice.len())?);
        header.extend([processor, model, offset, size, PAGE_BITS]);
        file.extend(slice);
    }
    let header: Vec<u8> = header.into_iter().flat_map(u32::to_be_bytes).collect();
    file[..header.len()].copy_from_slice(&header);
    Ok(file)
}

/// The App Store refuses a framework that calls `stat` and gives no reason. C617.1 is that of files
/// inside the app's own folder, which the saves are.
const PRIVACY: &str = "\
\t<key>NSPrivacyTracking</key><false/>
\t<key>NSPrivacyTrackingDomains</key><array/>
\t<key>NSPrivacyCollectedDataTypes</key><array/>
\t<key>NSPrivacyAccessedAPITypes</key><array><dict>
\t\t<key>NSPrivacyAccessedAPIType</key><string>NSPrivacyAccessedAPICategoryFileTimestamp</string>
\t\t<key>NSPrivacyAccessedAPITypeReasons</key><array><string>C617.1</string></array>
\t</dict></array>
";

/// The name and text of each file that lies beside the library in the iOS framework.
pub fn framework_files(version: &str) -> [(&'static str, String); 2] {
    [("Info.plist", plist(&info(version))), ("PrivacyInfo.xcprivacy", plist(PRIVACY))]
}

/// The App Store refuses a framework that lacks any of these.
fn info(version: &str) -> String {
    let version = version.split(['-', '+']).next().unwrap_or(version);
    let entries = [
        ("CFBundleExecutable", "libpuzzlemill"),
        ("CFBundleName", "libpuzzlemill"),
        ("CFBundleIdentifier", "rs.puzzlemill.extension"),
        ("CFBundleInfoDictionaryVersion", "6.0"),
        ("CFBundlePackageType", "FMWK"),
        ("CFBundleShortVersionString", version),
        ("CFBundleVersion", version),
        ("MinimumOSVersion", IOS),
    ];
    let entries = entries.map(|(key, text)| format!("\t<key>{key}</key><string>{text}</string>\n"));
    entries.concat()
        + "\t<key>CFBundleSupportedPlatforms</key><array><string>iPhoneOS</string></array>\n"
}

fn plist(entries: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\">\n<dict>\n{entries}\
         </dict>\n</plist>\n"
    )
}

#[cfg(test)]
mod tests {
    use object::Architecture;
    use object::read::macho::{FatArch, MachOFatFile32};

    #[test]
    fn the_framework_names_its_system_and_its_reason_for_stat() {
        let [(_, info), (name, privacy)] = super::framework_files("1.2.3-beta");
        assert!(info.contains("<key>MinimumOSVersion</key><string>15.0<"), "{info}");
        assert!(info.contains("<key>CFBundleVersion</key><string>1.2.3<"), "{info}");
        assert_eq!(name, "PrivacyInfo.xcprivacy");
        assert!(privacy.contains("CategoryFileTimestamp<") && privacy.contains(">C617.1<"));
    }

    #[test]
    fn a_universal_library_reads_back() {
        let slice = |processor: u32, length: usize| {
            let mut bytes = [0xfeed_facf, processor, 0].map(u32::to_le_bytes).concat();
            bytes.resize(length, 7);
            bytes
        };
        let slices = [slice(0x0100_0007, 20_000), slice(0x0100_000c, 100)];
        let file = super::universal(&slices).unwrap();
        let parts = MachOFatFile32::parse(&*file).unwrap().arches();
        let processors: Vec<_> = parts.iter().map(FatArch::architecture).collect();
        assert_eq!(processors, [Architecture::X86_64, Architecture::Aarch64]);
        for (part, slice) in parts.iter().zip(slices) {
            assert_eq!(part.data(&*file).unwrap(), slice);
            assert_eq!(part.offset() % 16384, 0);
        }
    }
}
