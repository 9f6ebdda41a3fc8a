//! `PuzzleGenerator`.

use godot::prelude::*;
use puzzlemill::{Cancel, Level, Settings};

use crate::level::PuzzleLevel;
use crate::requests::Requests;
use crate::settings::PuzzleSettings;
use crate::{LastError, registry};

/// Makes levels from settings and a seed. The same two always give the same level.
///
/// `generate` answers at once. In a game prefer `request_level`, which works on another thread and
/// ends in the signal `generated`. Connect that signal to `CommandHistory.start`.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct PuzzleGenerator {
    base: Base<Node>,
    /// The kind of puzzle, and how to make it.
    #[export]
    settings: Option<Gd<PuzzleSettings>>,
    /// The seed that `request_next` uses next.
    #[export]
    #[init(val = 1)]
    next_seed: i64,
    requests: Requests<(), Result<Level, String>>,
    error: LastError,
}

type Recipe = Result<(Settings, u64), String>;

#[godot_api]
impl PuzzleGenerator {
    /// A request has ended. If it failed, `level` is null and `failed` was emitted just before.
    #[signal]
    fn generated(level: Option<Gd<PuzzleLevel>>);

    /// A request has failed, for example because the settings cannot be met.
    #[signal]
    fn failed(message: GString);

    /// `cancel` stopped a request, which will not emit `generated`.
    #[signal]
    fn cancelled();

    /// Makes the level for a seed. If that fails it returns null, and `get_error_message` says why.
    #[func]
    fn generate(&mut self, seed: i64) -> Option<Gd<PuzzleLevel>> {
        self.finish(make(self.recipe(seed), &Cancel::new()))
    }

    /// Makes the level that a share code names, whatever `settings` holds. If that fails it returns
    /// null, and `get_error_message` says why.
    #[func]
    fn generate_from_code(&mut self, code: GString) -> Option<Gd<PuzzleLevel>> {
        self.finish(make(recipe_in(&code), &Cancel::new()))
    }

    /// The background form of `generate`. It replaces a request that is still running.
    #[func]
    fn request_level(&mut self, seed: i64) {
        self.request(self.recipe(seed));
    }

    /// Requests the level for `next_seed`, and adds one to that. It takes no argument, so a button's
    /// `pressed` or a node's `ready` can be connected to it.
    #[func]
    fn request_next(&mut self) {
        let seed = self.next_seed;
        self.next_seed = seed.wrapping_add(1);
        self.request_level(seed);
    }

    /// The background form of `generate_from_code`.
    #[func]
    fn request_from_code(&mut self, code: GString) {
        self.request(recipe_in(&code));
    }

    /// Stops the running request, if there is one.
    #[func(gd_self)]
    fn cancel(mut this: Gd<Self>) {
        if this.bind_mut().requests.cancel(|()| true) {
            this.signals().cancelled().emit();
        }
    }

    /// Whether a request is running.
    #[func]
    fn is_busy(&self) -> bool {
        self.requests.is_busy()
    }

    /// Why the last level could not be made, or an empty string.
    #[func]
    fn get_error_message(&self) -> GString {
        self.error.message()
    }

    #[func(gd_self)]
    fn _poll_requests(mut this: Gd<Self>) {
        let owner = this.clone().upcast();
        let Some(((), answer)) = this.bind_mut().requests.next_finished(&owner) else { return };
        let level = this.bind_mut().finish(answer.flatten());
        if level.is_none() {
            let message = this.bind().error.message();
            this.signals().failed().emit(&message);
        }
        if this.is_instance_valid() {
            this.signals().generated().emit(level.as_ref());
        }
    }
}

impl PuzzleGenerator {
    fn recipe(&self, seed: i64) -> Recipe {
        let settings = self.settings.as_ref().ok_or("the generator has no settings")?;
        Ok((settings.bind().checked()?, seed.cast_unsigned()))
    }

    fn request(&mut self, recipe: Recipe) {
        self.requests.cancel(|()| true);
        let owner = self.to_gd().upcast();
        // A faulty recipe fails on the worker too, so that `await` cannot miss the signal.
        let started = self.requests.start(&owner, (), move |cancel| make(recipe, cancel));
        self.error.note(started);
    }

    fn finish(&mut self, level: Result<Level, String>) -> Option<Gd<PuzzleLevel>> {
        self.error.note(level).map(|level| PuzzleLevel::of(&level))
    }
}

fn recipe_in(code: &GString) -> Recipe {
    registry().read_share_code(&code.to_string()).map_err(|error| error.to_string())
}

fn make(recipe: Recipe, cancel: &Cancel) -> Result<Level, String> {
    let (settings, seed) = recipe?;
    settings.generate(seed, cancel).map_err(|error| error.to_string())
}
