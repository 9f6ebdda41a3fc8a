//! Work on other threads, collected on the main one.
//!
//! Workers get only plain Rust data. Their owner polls on the scene tree's `process_frame`, which
//! also fires while the tree is paused and for nodes outside it.

use std::thread::{self, JoinHandle};

use godot::classes::{Engine, SceneTree};
use godot::prelude::*;
use puzzlemill::Cancel;

/// The method that an owner has for collecting answers.
const POLL: &str = "_poll_requests";
const FRAME_SIGNAL: &str = "process_frame";
/// Some platforms give threads less than a deep search needs.
const STACK_BYTES: usize = 16 << 20;

struct Request<Tag, Answer> {
    tag: Tag,
    cancel: Cancel,
    worker: JoinHandle<Answer>,
}

/// The requests of one node. `Tag` stays on the main thread and says what each was for.
pub struct Requests<Tag, Answer>(Vec<Request<Tag, Answer>>);

impl<Tag, Answer> Default for Requests<Tag, Answer> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Tag, Answer: Send + 'static> Requests<Tag, Answer> {
    pub fn start(
        &mut self,
        owner: &Gd<Node>,
        tag: Tag,
        work: impl FnOnce(&Cancel) -> Answer + Send + 'static,
    ) -> Result<(), String> {
        if !call_every_frame(&owner.callable(POLL)) {
            return Err("background requests need a running SceneTree".to_owned());
        }
        let cancel = Cancel::new();
        let switch = cancel.clone();
        let builder = thread::Builder::new().name("puzzlemill".to_owned()).stack_size(STACK_BYTES);
        let worker = builder
            .spawn(move || work(&switch))
            .map_err(|error| format!("cannot start a thread: {error}"))?;
        self.0.push(Request { tag, cancel, worker });
        Ok(())
    }

    /// Cancels the requests that `is_unwanted` picks, without waiting, and says whether there were any.
    pub fn cancel(&mut self, is_unwanted: impl Fn(&Tag) -> bool) -> bool {
        self.live()
            .filter(|request| is_unwanted(&request.tag))
            .map(|request| request.cancel.cancel())
            .count()
            > 0
    }

    pub fn is_busy(&self) -> bool {
        self.live().next().is_some()
    }

    /// What the running requests are for.
    pub fn tags(&self) -> impl Iterator<Item = &Tag> {
        self.live().map(|request| &request.tag)
    }

    /// One finished request that is still wanted. Taking them one at a time lets a signal's handler
    /// cancel the others.
    pub fn next_finished(&mut self, owner: &Gd<Node>) -> Option<(Tag, Result<Answer, String>)> {
        self.0.retain(|request| !(request.cancel.is_cancelled() && request.worker.is_finished()));
        if self.0.is_empty()
            && let Some(mut tree) = scene_tree()
            && tree.is_connected(FRAME_SIGNAL, &owner.callable(POLL))
        {
            tree.disconnect(FRAME_SIGNAL, &owner.callable(POLL));
        }
        let index = self
            .0
            .iter()
            .position(|request| !request.cancel.is_cancelled() && request.worker.is_finished())?;
        let Request { tag, worker, .. } = self.0.remove(index);
        Some((tag, worker.join().map_err(|_| "the search stopped on a bug in its kind".to_owned())))
    }

    fn live(&self) -> impl Iterator<Item = &Request<Tag, Answer>> {
        self.0.iter().filter(|request| !request.cancel.is_cancelled())
    }
}

/// No worker may outlive the library, which Godot unloads on exit and on a hot reload.
impl<Tag, Answer> Drop for Requests<Tag, Answer> {
    fn drop(&mut self) {
        self.0.iter().for_each(|request| request.cancel.cancel());
        self.0.drain(..).for_each(|request| drop(request.worker.join()));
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
