//! The kinds that the extension has chosen to serve.

use std::sync::OnceLock;

use godot::prelude::*;
use puzzlemill::{AnyKind, Registry};

static REGISTRY: OnceLock<Registry> = OnceLock::new();

pub fn choose(kinds: impl FnOnce() -> Registry) {
    REGISTRY.get_or_init(kinds);
}

pub fn registry() -> &'static Registry {
    static NONE: OnceLock<Registry> = OnceLock::new();
    REGISTRY.get().unwrap_or_else(|| NONE.get_or_init(Registry::new))
}

/// A kind's name as the kind spells it. An unknown name is kept, so that it can be mended.
pub fn spelled(name: GString) -> GString {
    registry().kind(&name.to_string()).map_or(name, |kind| kind.name().into())
}

/// The kind whose books have this file's extension.
pub fn of_book_file(path: &GString) -> Option<AnyKind> {
    registry().kind_of_extension(&path.get_extension().to_string())
}
