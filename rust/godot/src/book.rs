//! A book that is read on another thread, so that no frame need wait for its compiler.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use puzzlemill::{Book, Cancel, Pack};

use crate::kinds::registry;
use crate::pool;

pub struct Reading {
    kind: String,
    text: Arc<str>,
    read: OnceLock<Result<Book, String>>,
}

impl Reading {
    /// A reading that is dropped before a worker comes to it costs nothing.
    pub fn start(kind: String, text: Arc<str>) -> Arc<Self> {
        let reading = Arc::new(Self { kind, text, read: OnceLock::new() });
        let wanted = Arc::downgrade(&reading);
        let submitted = pool::PROMPT.submit(&Cancel::new(), move |_| {
            if let Some(reading) = wanted.upgrade() {
                reading.book();
            }
        });
        if submitted.is_err() {
            reading.book();
        }
        reading
    }

    pub fn is_over(&self) -> bool {
        self.read.get().is_some()
    }

    /// It waits for the worker, or does the work if that has not begun.
    pub fn book(&self) -> Option<&Book> {
        self.result().as_ref().ok()
    }

    pub fn pack(&self) -> Result<Pack, String> {
        let book = self.result().as_ref()?;
        let pack = registry().kind(&self.kind).and_then(|kind| Pack::of_book(kind, book));
        pack.map_err(|error| error.to_string())
    }

    fn result(&self) -> &Result<Book, String> {
        let read = || registry().kind(&self.kind)?.read_book(&self.text);
        self.read.get_or_init(|| match catch_unwind(AssertUnwindSafe(read)) {
            Ok(read) => read.map_err(|error| error.to_string()),
            Err(_) => Err("the reading stopped on a bug in its kind".to_owned()),
        })
    }
}
