//! The few threads that do all background work.
//!
//! There are three pools, so that no number of long searches keeps a player waiting.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use puzzlemill::Cancel;

/// Hints, levels and games, which a player is waiting for.
pub static PROMPT: Pool = Pool::new(3);
/// Solving, counting, rating, mining and preparing, which can take a minute.
pub static PATIENT: Pool = Pool::new(3);
/// The goals of levels in play, which nobody has asked for.
pub static SPARE: Pool = Pool::new(1);

/// Some platforms give threads less than a deep search needs.
const STACK_BYTES: usize = 16 << 20;

struct Job {
    cancel: Cancel,
    work: Box<dyn FnOnce(&Cancel) + Send>,
}

struct Worker {
    thread: JoinHandle<()>,
    /// The switch of the job that it is doing.
    busy_with: Option<Cancel>,
}

struct State {
    waiting: VecDeque<Job>,
    workers: Vec<Worker>,
    is_closing: bool,
}

/// Does jobs in the order given. It starts a thread only when those that it has are busy.
pub struct Pool {
    most_threads: usize,
    state: Mutex<State>,
    changed: Condvar,
}

/// A panic in one job must not stop all work.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// No worker may outlive the library, which Godot unloads on exit and on a hot reload.
pub fn shut_down() {
    let pools = [&PROMPT, &PATIENT, &SPARE];
    for pool in pools {
        pool.cancel_all();
    }
    for pool in pools {
        pool.join();
    }
}

impl Pool {
    const fn new(most_threads: usize) -> Self {
        let state = State { waiting: VecDeque::new(), workers: Vec::new(), is_closing: false };
        Self { most_threads, state: Mutex::new(state), changed: Condvar::new() }
    }

    /// Fails only if there is no thread and none can be started. `work` must not panic.
    pub fn submit(
        &'static self,
        cancel: &Cancel,
        work: impl FnOnce(&Cancel) + Send + 'static,
    ) -> Result<(), String> {
        let mut state = locked(&self.state);
        state.waiting.retain(|job| !job.cancel.is_cancelled());
        let idle = state.workers.iter().filter(|worker| worker.busy_with.is_none()).count();
        let number = state.workers.len();
        if idle <= state.waiting.len() && number < self.most_threads {
            let builder = thread::Builder::new().name("puzzlemill".into()).stack_size(STACK_BYTES);
            match builder.spawn(move || self.work(number)) {
                Ok(thread) => state.workers.push(Worker { thread, busy_with: None }),
                Err(error) if number == 0 => return Err(format!("cannot start a thread: {error}")),
                Err(_) => {}
            }
        }
        state.waiting.push_back(Job { cancel: cancel.clone(), work: Box::new(work) });
        drop(state);
        self.changed.notify_one();
        Ok(())
    }

    fn work(&self, number: usize) {
        while let Some(Job { cancel, work }) = self.next_job(number) {
            if !cancel.is_cancelled() {
                work(&cancel);
            }
        }
    }

    /// None when the pool closes.
    fn next_job(&self, number: usize) -> Option<Job> {
        let mut state = locked(&self.state);
        while !state.is_closing {
            let job = state.waiting.pop_front();
            state.workers[number].busy_with = job.as_ref().map(|job| job.cancel.clone());
            if job.is_some() {
                return job;
            }
            state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }

    fn cancel_all(&self) {
        let mut state = locked(&self.state);
        state.is_closing = true;
        state.waiting.clear();
        for cancel in state.workers.iter().filter_map(|worker| worker.busy_with.as_ref()) {
            cancel.cancel();
        }
        self.changed.notify_all();
    }

    fn join(&self) {
        let workers = std::mem::take(&mut locked(&self.state).workers);
        for worker in workers {
            let _ = worker.thread.join();
        }
        locked(&self.state).is_closing = false;
    }
}
