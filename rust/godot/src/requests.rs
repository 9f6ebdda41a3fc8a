//! Work on other threads, collected on the main one.
//!
//! Workers get only plain Rust data. Their owner polls on the scene tree's `process_frame`, which
//! also fires while the tree is paused and for nodes outside it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

use godot::classes::{Engine, SceneTree};
use godot::prelude::*;
use puzzlemill::Cancel;

use crate::pool::{Pool, locked};

/// The method that an owner has for collecting answers.
const POLL: &str = "_poll_requests";
const FRAME_SIGNAL: &str = "process_frame";

/// Dropping it cancels the work, and does not wait for that.
struct Request<Tag, Answer> {
    tag: Tag,
    cancel: CancelOnDrop,
    answer: Arc<Mutex<Option<Result<Answer, String>>>>,
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// The requests of one node. `Tag` stays on the main thread and says what each was for.
pub struct Requests<Tag, Answer>(Vec<Request<Tag, Answer>>);

impl<Tag, Answer> Default for Requests<Tag, Answer> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Tag, Answer: Send + 'static> Requests<Tag, Answer> {
    /// Unless it is cancelled, the request ends in exactly one answer from `next_finished`.
    pub fn start(
        &mut self,
        pool: &'static Pool,
        owner: &Gd<Node>,
        tag: Tag,
        work: impl FnOnce(&Cancel) -> Answer + Send + 'static,
    ) -> Result<(), String> {
        if !call_every_frame(&owner.callable(POLL)) {
            return Err("background requests need a running SceneTree".to_owned());
        }
        let request = Request { tag, cancel: CancelOnDrop(Cancel::new()), answer: Arc::default() };
        let answer = request.answer.clone();
        let submitted = pool.submit(&request.cancel.0, move |cancel| {
            let result = catch_unwind(AssertUnwindSafe(|| work(cancel)));
            let result = result.map_err(|_| "the search stopped on a bug in its kind".to_owned());
            *locked(&answer) = Some(result);
        });
        if let Err(problem) = submitted {
            *locked(&request.answer) = Some(Err(problem));
        }
        self.0.push(request);
        Ok(())
    }

    /// Cancels the requests that `is_unwanted` picks, without waiting, and says whether there were any.
    pub fn cancel(&mut self, is_unwanted: impl Fn(&Tag) -> bool) -> bool {
        let before = self.0.len();
        self.0.retain(|request| !is_unwanted(&request.tag));
        self.0.len() < before
    }

    pub fn is_busy(&self) -> bool {
        !self.0.is_empty()
    }

    /// What the running requests are for.
    pub fn tags(&self) -> impl Iterator<Item = &Tag> {
        self.0.iter().map(|request| &request.tag)
    }

    /// One finished request. Taking them one at a time lets a signal's handler cancel the others.
    pub fn next_finished(&mut self, owner: &Gd<Node>) -> Option<(Tag, Result<Answer, String>)> {
        if self.0.is_empty()
            && let Some(mut tree) = scene_tree()
            && tree.is_connected(FRAME_SIGNAL, &owner.callable(POLL))
        {
            tree.disconnect(FRAME_SIGNAL, &owner.callable(POLL));
        }
        let index = self.0.iter().position(|request| locked(&request.answer).is_some())?;
        let Request { tag, answer, .. } = self.0.remove(index);
        let answer = locked(&answer).take()?;
        Some((tag, answer))
    }
}

/// False if there is no scene tree.
pub fn call_every_frame(method: &Callable) -> bool {
    let Some(mut tree) = scene_tree() else { return false };
    if !tree.is_connected(FRAME_SIGNAL, method) {
        tree.connect(FRAME_SIGNAL, method);
    }
    true
}

fn scene_tree() -> Option<Gd<SceneTree>> {
    Engine::singleton().get_main_loop()?.try_cast().ok()
}
