//! The loader that makes resources of puzzle files.

use std::sync::atomic::{AtomicI64, Ordering};

use godot::classes::{FileAccess, IResourceFormatLoader, ResourceFormatLoader, ResourceLoader};
use godot::prelude::*;

use crate::convert::to_strings;
use crate::kinds::registry;
use crate::level::PuzzleLevel;
use crate::pack::PuzzlePack;

/// The file extensions that serve every kind, each with its class.
const FORMATS: [(&str, &str); 2] = [("puzzle", "PuzzleLevel"), ("puzzlepack", "PuzzlePack")];

/// The loader's instance id. Godot holds the only reference.
static LOADER: AtomicI64 = AtomicI64::new(0);

/// Godot adds a script's loader only after its first scan of a project, and an export straight after that
/// scan would silently leave the files out.
pub fn add_loader() {
    let loader = PuzzleResourceLoader::new_gd();
    LOADER.store(loader.instance_id().to_i64(), Ordering::Relaxed);
    ResourceLoader::singleton().add_resource_format_loader(&loader);
}

pub fn remove_loader() {
    let id = InstanceId::try_from_i64(LOADER.swap(0, Ordering::Relaxed));
    if let Some(Ok(loader)) = id.map(Gd::<PuzzleResourceLoader>::try_from_instance_id) {
        ResourceLoader::singleton().remove_resource_format_loader(&loader);
    }
}

#[derive(GodotClass)]
#[class(init, tool, internal, base = ResourceFormatLoader)]
struct PuzzleResourceLoader {
    base: Base<ResourceFormatLoader>,
}

/// [`FORMATS`], and the books of each kind.
fn formats() -> impl Iterator<Item = (&'static str, &'static str)> {
    let books = registry().kinds().iter().filter_map(|kind| kind.book_extension());
    FORMATS.into_iter().chain(books.map(|extension| (extension, "PuzzlePack")))
}

fn class_of(path: &GString) -> &'static str {
    let extension = path.get_extension().to_lower();
    formats().find(|format| extension == format.0).map_or("", |format| format.1)
}

#[godot_api]
impl IResourceFormatLoader for PuzzleResourceLoader {
    fn get_recognized_extensions(&self) -> PackedStringArray {
        to_strings(formats().map(|format| format.0))
    }

    fn handles_type(&self, class: StringName) -> bool {
        class == "Resource" || FORMATS.iter().any(|format| class == format.1)
    }

    fn get_resource_type(&self, path: GString) -> GString {
        class_of(&path).into()
    }

    /// A faulty file gives a resource that is not valid, so that scenes that use it still open.
    fn load(&self, path: GString, _original: GString, _threads: bool, _cache: i32) -> Variant {
        match class_of(&path) {
            _ if !FileAccess::file_exists(&path) => {
                godot::global::Error::ERR_FILE_NOT_FOUND.to_variant()
            }
            "PuzzlePack" => PuzzlePack::from_file(path).to_variant(),
            _ => PuzzleLevel::from_file(path, GString::new()).to_variant(),
        }
    }
}
