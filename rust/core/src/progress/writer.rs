//! Writes saves on a thread of its own, so that no frame waits for the disk.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use super::folder::{Folder, locked};
use super::phrases;

type Job = (String, Box<dyn Fn(&Folder) -> io::Result<()> + Send>);

#[derive(Default)]
struct Queue {
    /// At most one job for each save, since only its newest state matters.
    waiting: Vec<Job>,
    /// Tried again with the next job or flush.
    failed: Vec<Job>,
    is_writing: bool,
    is_failing: bool,
    is_closed: bool,
}

struct Shared {
    folder: Folder,
    queue: Mutex<Queue>,
    changed: Condvar,
}

pub(super) struct Writer {
    shared: Arc<Shared>,
    /// None on a platform without threads, where each job runs at once.
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn new(folder: Folder) -> Self {
        let shared = Arc::new(Shared { folder, queue: Mutex::default(), changed: Condvar::new() });
        let theirs = shared.clone();
        let thread = thread::Builder::new().name("puzzlemill-saves".to_owned()).spawn(move || {
            while theirs.wait_for_work() {
                theirs.run_waiting();
            }
        });
        Self { shared, thread: thread.ok() }
    }

    pub fn folder(&self) -> &Folder {
        &self.shared.folder
    }

    pub fn submit(&self, name: &str, job: impl Fn(&Folder) -> io::Result<()> + Send + 'static) {
        self.wake(Some((name.to_owned(), Box::new(job))));
    }

    /// Waits until every job has been tried, and gives whether all were done.
    pub fn flush(&self) -> bool {
        self.wake(None);
        let is_busy = |queue: &mut Queue| queue.is_writing || !queue.waiting.is_empty();
        let queue = self.shared.changed.wait_while(locked(&self.shared.queue), is_busy);
        queue.unwrap_or_else(PoisonError::into_inner).failed.is_empty()
    }

    fn wake(&self, job: Option<Job>) {
        let mut queue = locked(&self.shared.queue);
        let failed = std::mem::take(&mut queue.failed);
        queue.waiting.splice(0..0, failed);
        if let Some(job) = job {
            match queue.waiting.iter_mut().find(|(name, _)| *name == job.0) {
                // It keeps its turn, so that a busy save cannot starve.
                Some(older) => *older = job,
                None => queue.waiting.push(job),
            }
        }
        drop(queue);
        match self.thread {
            Some(_) => self.shared.changed.notify_all(),
            None => self.shared.run_waiting(),
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
        locked(&self.shared.queue).is_closed = true;
        self.shared.changed.notify_all();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Shared {
    fn wait_for_work(&self) -> bool {
        let is_idle = |queue: &mut Queue| queue.waiting.is_empty() && !queue.is_closed;
        let queue = self.changed.wait_while(locked(&self.queue), is_idle);
        !queue.unwrap_or_else(PoisonError::into_inner).is_closed
    }

    fn run_waiting(&self) {
        let mut queue = locked(&self.queue);
        while !queue.waiting.is_empty() {
            let job = queue.waiting.remove(0);
            queue.is_writing = true;
            drop(queue);
            let result = catch_unwind(AssertUnwindSafe(|| job.1(&self.folder)))
                .unwrap_or_else(|_| Err(io::Error::other("saving stopped on a bug")));
            queue = locked(&self.queue);
            queue.is_writing = false;
            match result {
                Ok(()) => queue.is_failing &= queue.failed.len() + queue.waiting.len() > 0,
                Err(error) => {
                    if !std::mem::replace(&mut queue.is_failing, true) {
                        let (path, problem) = (self.folder.path(), error.to_string());
                        self.folder.notify(phrases::UNWRITABLE, path, &problem);
                    }
                    if queue.waiting.iter().all(|(name, _)| *name != job.0) {
                        queue.failed.push(job);
                    }
                }
            }
        }
        drop(queue);
        self.changed.notify_all();
    }
}
