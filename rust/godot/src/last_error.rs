//! How a class reports a failure.

use std::fmt::Display;

use godot::prelude::*;

/// The message of an object's last failure.
#[derive(Default)]
pub struct LastError(String);

impl LastError {
    /// Keeps a failure's message and shows it in the debugger. A success clears the message.
    pub fn note<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        self.keep(result.inspect_err(|error| godot_warn!("Puzzlemill: {error}")))
    }

    /// The same without the debugger, for failures that are part of ordinary use.
    pub fn keep<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        self.0 = result.as_ref().err().map(ToString::to_string).unwrap_or_default();
        result.ok()
    }

    pub fn message(&self) -> GString {
        GString::from(&self.0)
    }
}
