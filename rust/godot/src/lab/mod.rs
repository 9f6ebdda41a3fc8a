//! `PuzzleLab`.

mod analysis;
mod job;

use std::sync::Arc;

use analysis::PuzzleAnalysis;
use godot::builtin::AnyArray;
use godot::prelude::*;
use job::{Answer, Job, News, Source};
use puzzlemill::{Budget, Cancel, Level};

use crate::last_error::LastError;
use crate::level::PuzzleLevel;
use crate::pack::PuzzlePack;
use crate::pool::{self, locked};
use crate::requests::Requests;
use crate::settings::PuzzleSettings;
use crate::variation::{Order, PuzzleVariation};

/// Finds what is wrong with a level, makes more like it, and picks a campaign, for any kind of puzzle.
///
/// The plain calls block until they are done, which can take seconds. The `request_` forms work on another thread and
/// end in a signal. A new request replaces the one that is running.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct PuzzleLab {
    base: Base<Node>,
    /// The positions that analyzing may look at to solve a level. Its checks take up to a twentieth more.
    #[export(range = (0.0, 1e9, or_greater, exp))]
    #[init(val = Budget::DEFAULT_WORK.cast_signed())]
    budget: i64,
    requests: Requests<(Ending, Arc<News>), Result<Answer, String>>,
    error: LastError,
}

/// The signal that a request ends in, even if it fails.
#[derive(Clone, Copy)]
enum Ending {
    Analysis,
    Variations,
    Campaign,
}

#[godot_api]
impl PuzzleLab {
    /// `request_analysis` or `request_analysis_in_pack` has ended.
    #[signal]
    fn analysis_ready(analysis: Gd<PuzzleAnalysis>);

    /// `request_variations` has found one more.
    #[signal]
    fn variation_found(level: Gd<PuzzleLevel>);

    /// `request_variations` has ended. These are all that it found, the best first, or none if it failed.
    #[signal]
    fn variations_ready(levels: Array<Gd<PuzzleLevel>>);

    /// A request for a campaign has done more of the steps that it foresees.
    #[signal]
    fn progressed(done: i64, total: i64);

    /// A request for a campaign has ended. If it failed, `pack` is null.
    #[signal]
    fn campaign_ready(pack: Option<Gd<PuzzlePack>>);

    /// A request has failed. The signal that it ends in follows.
    #[signal]
    fn failed(message: GString);

    /// `cancel` stopped a request, which will emit nothing more.
    #[signal]
    fn cancelled();

    /// Solves a level, and finds what is wrong with it.
    #[func]
    fn analyze(&mut self, level: Option<Gd<PuzzleLevel>>) -> Gd<PuzzleAnalysis> {
        to_analysis(&self.now(self.analysis_job(level, None, 0)))
    }

    /// Analyzes a level as if it stood in a pack at `index`, where it may be the twin of an earlier one.
    #[func]
    fn analyze_in_pack(
        &mut self,
        level: Option<Gd<PuzzleLevel>>,
        pack: Option<Gd<PuzzlePack>>,
        index: i64,
    ) -> Gd<PuzzleAnalysis> {
        to_analysis(&self.now(self.analysis_job(level, pack, index)))
    }

    /// Up to `count` levels like `example`, the best first. `variation` may be null. If there are none,
    /// `get_error_message` says why.
    #[func]
    fn vary(
        &mut self,
        example: Option<Gd<PuzzleLevel>>,
        variation: Option<Gd<PuzzleVariation>>,
        #[opt(default = 1)] count: i64,
        #[opt(default = 1)] seed: i64,
    ) -> Array<Gd<PuzzleLevel>> {
        to_levels(&self.now(variation_job(example, variation, count, seed)))
    }

    /// Picks a campaign of `count` from some levels: a rising curve with rests, one new mechanic at a time,
    /// and no twins or bad findings. If that fails it returns null, and `get_error_message` says why.
    #[func]
    fn curate(&mut self, levels: AnyArray, count: i64) -> Option<Gd<PuzzlePack>> {
        to_pack(self.now(curation_job(unwrap_all(&levels).map(Source::Levels), count)))
    }

    /// The background form of `analyze`. It ends in `analysis_ready`.
    #[func]
    fn request_analysis(&mut self, level: Option<Gd<PuzzleLevel>>) {
        self.request(Ending::Analysis, self.analysis_job(level, None, 0));
    }

    /// The background form of `analyze_in_pack`. It ends in `analysis_ready`.
    #[func]
    fn request_analysis_in_pack(
        &mut self,
        level: Option<Gd<PuzzleLevel>>,
        pack: Option<Gd<PuzzlePack>>,
        index: i64,
    ) {
        self.request(Ending::Analysis, self.analysis_job(level, pack, index));
    }

    /// The background form of `vary`. It emits `variation_found` for each, and ends in `variations_ready`.
    #[func]
    fn request_variations(
        &mut self,
        example: Option<Gd<PuzzleLevel>>,
        variation: Option<Gd<PuzzleVariation>>,
        #[opt(default = 1)] count: i64,
        #[opt(default = 1)] seed: i64,
    ) {
        self.request(Ending::Variations, variation_job(example, variation, count, seed));
    }

    /// The background form of `curate`. It ends in `campaign_ready`.
    #[func]
    fn request_curation(&mut self, levels: AnyArray, count: i64) {
        self.request(
            Ending::Campaign,
            curation_job(unwrap_all(&levels).map(Source::Levels), count),
        );
    }

    /// Generates several levels for each of `count`, from each of `settings` alike, and curates those. It
    /// ends in `campaign_ready`.
    #[func]
    fn request_campaign(
        &mut self,
        settings: AnyArray,
        count: i64,
        #[opt(default = 1)] first_seed: i64,
    ) {
        let checked = |one: Variant| item_of::<PuzzleSettings>(&one)?.bind().checked();
        let recipes: Result<_, String> = settings.iter_shared().map(checked).collect();
        let source = recipes.map(|recipes| Source::Settings(recipes, first_seed.cast_unsigned()));
        self.request(Ending::Campaign, curation_job(source, count));
    }

    /// Varies `examples` with every aim, and curates them together with their variations. It ends in
    /// `campaign_ready`.
    #[func]
    fn request_campaign_like(
        &mut self,
        examples: AnyArray,
        count: i64,
        #[opt(default = 1)] seed: i64,
    ) {
        let source = unwrap_all(&examples).map(|it| Source::Examples(it, seed.cast_unsigned()));
        self.request(Ending::Campaign, curation_job(source, count));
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

    /// Why the last call or request failed, or an empty string.
    #[func]
    fn get_error_message(&self) -> GString {
        self.error.message()
    }

    /// One piece of news a frame, since its handler may cancel the request.
    #[func(gd_self)]
    fn _poll_requests(mut this: Gd<Self>) {
        let news = this.bind().requests.tags().next().map(|(_, news)| news.clone());
        if let Some(news) = news {
            let found =
                Some(locked(&news.found)).filter(|it| !it.is_empty()).map(|mut it| it.remove(0));
            if let Some(level) = found {
                return this.signals().variation_found().emit(&PuzzleLevel::of(&level));
            }
            let progress = locked(&news.progress).take();
            if let Some((done, total)) = progress {
                return this.signals().progressed().emit(done.cast_signed(), total.cast_signed());
            }
        }
        let owner = this.clone().upcast();
        let Some(((ending, _), answer)) = this.bind_mut().requests.next_finished(&owner) else {
            return;
        };
        let answer = answer.flatten();
        this.bind_mut().error.note(answer.as_ref());
        if let Err(message) = &answer {
            this.signals().failed().emit(&GString::from(message));
        }
        if !this.is_instance_valid() {
            return;
        }
        match ending {
            Ending::Analysis => this.signals().analysis_ready().emit(&to_analysis(&answer)),
            Ending::Variations => this.signals().variations_ready().emit(&to_levels(&answer)),
            Ending::Campaign => this.signals().campaign_ready().emit(to_pack(answer).as_ref()),
        }
    }
}

impl PuzzleLab {
    fn analysis_job(
        &self,
        level: Option<Gd<PuzzleLevel>>,
        pack: Option<Gd<PuzzlePack>>,
        index: i64,
    ) -> Result<Job, String> {
        let mut earlier = Vec::new();
        if let Some(pack) = pack {
            let pack = pack.bind();
            let entries = &pack.parsed().as_ref().map_err(String::clone)?.entries;
            earlier.extend(
                entries.iter().take(index.max(0) as usize).map(|entry| entry.level.clone()),
            );
        }
        let budget = Budget::new(self.budget.max(0).cast_unsigned());
        Ok(Job::Analyze { level: PuzzleLevel::unwrap(level.as_ref())?, earlier, budget })
    }

    fn now(&mut self, job: Result<Job, String>) -> Result<Answer, String> {
        let answer = job.and_then(|job| job.run(&News::default(), &Cancel::new()));
        self.error.note(answer.as_ref());
        answer
    }

    /// A faulty job fails on the worker too, so that `await` cannot miss the signal.
    fn request(&mut self, ending: Ending, job: Result<Job, String>) {
        self.requests.cancel(|_| true);
        let (owner, news) = (self.to_gd().upcast(), Arc::new(News::default()));
        let tag = (ending, news.clone());
        let started =
            self.requests.start(&pool::PATIENT, &owner, tag, move |it| job?.run(&news, it));
        self.error.note(started);
    }
}

fn variation_job(
    example: Option<Gd<PuzzleLevel>>,
    variation: Option<Gd<PuzzleVariation>>,
    count: i64,
    seed: i64,
) -> Result<Job, String> {
    let order = Order::new(PuzzleLevel::unwrap(example.as_ref())?, variation.as_ref())?;
    Ok(Job::Vary { order, seed: seed.cast_unsigned(), count: count.try_into().unwrap_or(0) })
}

/// The core refuses 0, in words that suit any number out of range.
fn curation_job(source: Result<Source, String>, count: i64) -> Result<Job, String> {
    Ok(Job::Curate { source: source?, count: count.try_into().unwrap_or(0) })
}

/// Arrays are taken untyped, since Godot would refuse a plain one in words that name no cause.
fn item_of<T: GodotClass>(item: &Variant) -> Result<Gd<T>, String> {
    item.try_to().map_err(|_| format!("the array holds {item}, which is not a {}", T::class_id()))
}

fn unwrap_all(levels: &AnyArray) -> Result<Vec<Level>, String> {
    levels.iter_shared().map(|level| PuzzleLevel::unwrap(Some(&item_of(&level)?))).collect()
}

fn to_analysis(answer: &Result<Answer, String>) -> Gd<PuzzleAnalysis> {
    match answer {
        Ok(Answer::Analysis(analysis)) => PuzzleAnalysis::of(Ok(analysis)),
        other => PuzzleAnalysis::of(Err(other.as_ref().err().unwrap_or(&String::new()))),
    }
}

fn to_levels(answer: &Result<Answer, String>) -> Array<Gd<PuzzleLevel>> {
    let Ok(Answer::Levels(levels)) = answer else { return Array::new() };
    levels.iter().map(PuzzleLevel::of).collect()
}

fn to_pack(answer: Result<Answer, String>) -> Option<Gd<PuzzlePack>> {
    let Ok(Answer::Pack(pack)) = answer else { return None };
    Some(PuzzlePack::of(pack))
}
