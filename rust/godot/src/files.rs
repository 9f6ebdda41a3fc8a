//! Reading files through Godot, so that those inside an export are found too.

use godot::classes::FileAccess;
use godot::classes::file_access::ModeFlags;
use godot::prelude::*;

const LARGEST_FILE: u64 = puzzlemill::limits::FILE_BYTES as u64;

/// The text of a file, in any encoding that the core reads.
pub fn read(path: &GString) -> Result<String, String> {
    if !FileAccess::file_exists(path) {
        return Err("there is no such file".to_owned());
    }
    let mut file = FileAccess::open(path, ModeFlags::READ).ok_or("it cannot be read")?;
    let length = file.get_length();
    if length > LARGEST_FILE {
        return Err(format!("it is larger than {} MB", LARGEST_FILE >> 20));
    }
    let bytes = file.get_buffer(length.cast_signed());
    puzzlemill::text::decode(bytes.as_slice()).map(Into::into).map_err(|flaw| flaw.to_string())
}
