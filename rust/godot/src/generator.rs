//! `PuzzleGenerator`.

use std::sync::Arc;

use godot::classes::Engine;
use godot::classes::object::ConnectFlags;
use godot::prelude::*;
use puzzlemill::{Cancel, Level, Pack, Settings};

use crate::kinds::registry;
use crate::last_error::LastError;
use crate::level::PuzzleLevel;
use crate::mining::WatchedMining;
use crate::pack::PuzzlePack;
use crate::pool;
use crate::requests::Requests;
use crate::settings::PuzzleSettings;
use crate::variation::{Order, PuzzleVariation};
use crate::warnings;

/// Makes levels from settings and a seed. The same two always give the same level. With an `example` it
/// makes endless variations of that instead.
///
/// `generate` blocks until it is done. In a game prefer `request_level`, which works on another thread and
/// ends in the signal `generated`. Connect that signal to `CommandHistory.start`.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct PuzzleGenerator {
    base: Base<Node>,
    /// The kind of puzzle, and how to make it.
    #[export]
    #[var(set)]
    settings: Option<Gd<PuzzleSettings>>,
    /// A level to vary, in place of `settings`. Its variations have no share code, and a later release may
    /// give others for the same seed, so save the level and not the seed.
    #[export]
    #[var(set)]
    example: Option<Gd<PuzzleLevel>>,
    /// How to vary `example`. Without it the levels are similar.
    #[export]
    variation: Option<Gd<PuzzleVariation>>,
    /// The seed that `request_next` uses next.
    #[export]
    #[init(val = 1)]
    next_seed: i64,
    /// A request for a pack has the progress of its mining.
    requests: Requests<Option<Arc<WatchedMining>>, Result<Made, String>>,
    error: LastError,
}

enum Made {
    Level(Level),
    Pack(Pack),
}

enum Source {
    Settings(Settings),
    Example(Box<Order>),
}

type Recipe = Result<(Source, u64), String>;

#[godot_api]
impl PuzzleGenerator {
    /// A request has ended. If it failed, `level` is null and `failed` was emitted just before.
    #[signal]
    fn generated(level: Option<Gd<PuzzleLevel>>);

    /// `request_pack` has tried more seeds. The histogram counts the puzzles in each difficulty band.
    #[signal]
    fn pack_progressed(done: i64, total: i64, histogram: PackedInt64Array);

    /// `request_pack` has ended. If it failed, `pack` is null and `failed` was emitted just before.
    #[signal]
    fn pack_mined(pack: Option<Gd<PuzzlePack>>);

    /// A request has failed, for example because the settings cannot be met.
    #[signal]
    fn failed(message: GString);

    /// `cancel` stopped a request, which will not emit `generated` or `pack_mined`.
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
    /// `pressed` or a node's `ready` can be connected to it. It does nothing in a scene that is being edited.
    #[func]
    fn request_next(&mut self) {
        // The editor emits `ready` too, and would save the level and the next seed into the scene.
        if self.base().is_part_of_edited_scene() {
            return;
        }
        let seed = self.next_seed;
        self.next_seed = seed.wrapping_add(1);
        self.request_level(seed);
    }

    /// The background form of `generate_from_code`.
    #[func]
    fn request_from_code(&mut self, code: GString) {
        self.request(recipe_in(&code));
    }

    /// Generates and rates `count` seeds from `first_seed` on, and keeps the `keep` best of each difficulty
    /// band. It ends in `pack_mined`, and replaces a request that is still running.
    #[func]
    fn request_pack(&mut self, first_seed: i64, count: i64, keep: i64) {
        let (recipe, mining) = (self.recipe(first_seed), Arc::new(WatchedMining::new(count)));
        self.start(Some(mining.clone()), move |cancel| {
            let (Source::Settings(settings), first_seed) = recipe? else {
                return Err(
                    "mining needs settings; for an example use `PuzzleLab.request_campaign_like`"
                        .to_owned(),
                );
            };
            mining.run(&settings, first_seed, keep, cancel).map(Made::Pack)
        });
    }

    /// Sets `settings`.
    #[func]
    fn set_settings(&mut self, settings: Option<Gd<PuzzleSettings>>) {
        if Engine::singleton().is_editor_hint() {
            let refresh = self.base().callable("update_configuration_warnings");
            // After a hot reload the new settings are connected already.
            for mut watched in self.settings.iter().chain(&settings).cloned() {
                if watched.is_connected("changed", &refresh) {
                    watched.disconnect("changed", &refresh);
                }
            }
            if let Some(mut new) = settings.clone() {
                new.connect_flags("changed", &refresh, ConnectFlags::DEFERRED);
            }
        }
        self.settings = settings;
        self.base_mut().update_configuration_warnings();
    }

    /// Sets `example`.
    #[func]
    fn set_example(&mut self, example: Option<Gd<PuzzleLevel>>) {
        self.example = example;
        self.base_mut().update_configuration_warnings();
    }

    /// Stops the running request, if there is one.
    #[func(gd_self)]
    fn cancel(mut this: Gd<Self>) {
        if this.bind_mut().requests.cancel(|_| true) {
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
        let news = this.bind().requests.tags().flatten().find_map(|mining| mining.take_news());
        if let Some((done, total, histogram)) = news {
            return this.signals().pack_progressed().emit(done, total, &histogram);
        }
        let owner = this.clone().upcast();
        let Some((mining, answer)) = this.bind_mut().requests.next_finished(&owner) else { return };
        let made = this.bind_mut().error.note(answer.flatten());
        if made.is_none() {
            let message = this.bind().error.message();
            this.signals().failed().emit(&message);
        }
        if !this.is_instance_valid() {
            return;
        }
        let mut signals = this.signals();
        match made {
            Some(Made::Level(level)) => signals.generated().emit(&PuzzleLevel::of(&level)),
            Some(Made::Pack(pack)) => signals.pack_mined().emit(&PuzzlePack::of(pack)),
            None if mining.is_some() => signals.pack_mined().emit(None::<&Gd<PuzzlePack>>),
            None => signals.generated().emit(None::<&Gd<PuzzleLevel>>),
        }
    }
}

#[godot_api]
impl INode for PuzzleGenerator {
    fn get_configuration_warnings(&self) -> PackedStringArray {
        warnings::of_generator(&self.base(), self.settings.as_ref(), self.example.is_some())
    }
}

impl PuzzleGenerator {
    fn recipe(&self, seed: i64) -> Recipe {
        let source = if self.example.is_some() {
            let example = PuzzleLevel::unwrap(self.example.as_ref())?;
            Source::Example(Order::new(example, self.variation.as_ref())?.into())
        } else {
            let settings = self.settings.as_ref().ok_or("the generator has no settings")?;
            Source::Settings(settings.bind().checked()?)
        };
        Ok((source, seed.cast_unsigned()))
    }

    fn request(&mut self, recipe: Recipe) {
        // A faulty recipe fails on the worker too, so that `await` cannot miss the signal.
        self.start(None, move |cancel| make(recipe, cancel).map(Made::Level));
    }

    fn start(
        &mut self,
        mining: Option<Arc<WatchedMining>>,
        work: impl FnOnce(&Cancel) -> Result<Made, String> + Send + 'static,
    ) {
        self.requests.cancel(|_| true);
        let owner = self.to_gd().upcast();
        let pool = if mining.is_some() { &pool::PATIENT } else { &pool::PROMPT };
        let started = self.requests.start(pool, &owner, mining, work);
        self.error.note(started);
    }

    fn finish(&mut self, level: Result<Level, String>) -> Option<Gd<PuzzleLevel>> {
        self.error.note(level).map(|level| PuzzleLevel::of(&level))
    }
}

fn recipe_in(code: &GString) -> Recipe {
    let read = registry().read_share_code(&code.to_string()).map_err(|error| error.to_string());
    read.map(|(settings, seed)| (Source::Settings(settings), seed))
}

fn make(recipe: Recipe, cancel: &Cancel) -> Result<Level, String> {
    match recipe? {
        (Source::Settings(settings), seed) => {
            settings.generate(seed, cancel).map_err(|error| error.to_string())
        }
        (Source::Example(order), seed) => Ok(order.run(seed, 1, cancel, |_| ())?.swap_remove(0)),
    }
}
