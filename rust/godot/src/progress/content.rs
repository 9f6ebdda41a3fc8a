//! Hands a `PuzzleProgress`'s campaigns, schedules and achievements to the core, whenever they have changed.

use std::collections::{HashMap, HashSet};
use std::num::NonZeroU32;

use godot::prelude::*;
use puzzlemill::{Achievement, Progress};

use super::{PuzzleProgress, achievement};

/// What the core was last given.
#[derive(Default)]
pub struct Content {
    /// The pack that each campaign was read from, and its revision then.
    packs: HashMap<String, (InstanceId, u64)>,
    chapters: HashMap<String, Vec<i32>>,
    schedule_stamps: HashMap<String, u64>,
    /// Why a schedule cannot be used, by its name.
    pub faults: HashMap<String, String>,
    pub achievements: Vec<Achievement>,
    achievement_problems: Vec<String>,
    /// Set by a change after which an achievement may be due.
    pub is_award_due: bool,
}

impl Content {
    pub fn follow(&mut self, node: &PuzzleProgress, progress: &mut Progress) {
        self.follow_campaigns(node, progress);
        self.follow_chapters(node, progress);
        self.follow_schedules(node, progress);
        let (achievements, problems) = achievement::checked(&node.achievements);
        if problems != self.achievement_problems {
            for problem in &problems {
                godot_warn!("Puzzlemill: {problem}");
            }
        }
        self.is_award_due |= achievements != self.achievements;
        (self.achievements, self.achievement_problems) = (achievements, problems);
    }

    fn follow_campaigns(&mut self, node: &PuzzleProgress, progress: &mut Progress) {
        let mut names = HashSet::new();
        for (name, pack) in node.campaigns.iter_shared() {
            let (name, Some(pack)) = (name.to_string(), pack) else { continue };
            names.insert(name.clone());
            let (id, pack) = (pack.instance_id(), pack.bind());
            let source = (id, pack.revision());
            if self.packs.insert(name.clone(), source) == Some(source) {
                continue;
            }
            self.is_award_due = true;
            // One faulty pack must not take the other campaigns with it.
            match pack.parsed() {
                Ok(pack) => progress.set_campaign(&name, pack),
                Err(problem) => {
                    godot_warn!("Puzzlemill: the campaign \"{name}\": {problem}");
                    progress.remove_campaign(&name);
                }
            }
        }
        for (name, _) in self.packs.extract_if(|name, _| !names.contains(name)) {
            progress.remove_campaign(&name);
        }
    }

    fn follow_chapters(&mut self, node: &PuzzleProgress, progress: &mut Progress) {
        let all = node.chapters.iter_shared();
        let chapters: HashMap<_, _> =
            all.map(|(name, it)| (name.to_string(), it.to_vec())).collect();
        if chapters == self.chapters {
            return;
        }
        for name in self.chapters.keys() {
            progress.set_chapters(name, &[]);
        }
        for (name, lengths) in &chapters {
            match checked_lengths(lengths) {
                Ok(lengths) => progress.set_chapters(name, &lengths),
                Err(problem) => godot_warn!("Puzzlemill: the chapters of \"{name}\": {problem}"),
            }
        }
        (self.chapters, self.is_award_due) = (chapters, true);
    }

    fn follow_schedules(&mut self, node: &PuzzleProgress, progress: &mut Progress) {
        let mut names = HashSet::new();
        for (name, schedule) in node.schedules.iter_shared() {
            let (name, Some(schedule)) = (name.to_string(), schedule) else { continue };
            names.insert(name.clone());
            let stamp = schedule.bind().stamp();
            if self.schedule_stamps.insert(name.clone(), stamp) == Some(stamp) {
                continue;
            }
            self.faults.remove(&name);
            match schedule.bind().checked() {
                Ok(schedule) => progress.set_schedule(&name, schedule),
                Err(problem) => {
                    progress.remove_schedule(&name);
                    self.faults.insert(name.clone(), format!("the schedule \"{name}\": {problem}"));
                }
            }
        }
        for (name, _) in self.schedule_stamps.extract_if(|name, _| !names.contains(name)) {
            progress.remove_schedule(&name);
            self.faults.remove(&name);
        }
    }
}

fn checked_lengths(lengths: &[i32]) -> Result<Vec<NonZeroU32>, &'static str> {
    let check = |&length: &i32| u32::try_from(length).ok().and_then(NonZeroU32::new);
    lengths.iter().map(check).collect::<Option<_>>().ok_or("each length must be at least 1")
}

/// The node's configuration warnings about what it holds.
pub fn warnings(node: &PuzzleProgress) -> Vec<String> {
    let mut problems = achievement::checked(&node.achievements).1;
    for (name, lengths) in node.chapters.iter_shared() {
        let no_campaign =
            (!node.campaigns.contains_key(&name)).then_some("there is no such campaign");
        let problem = checked_lengths(lengths.as_slice()).err().or(no_campaign);
        problems.extend(problem.map(|problem| format!("the chapters of \"{name}\": {problem}")));
    }
    let mut warnings: Vec<_> = problems.iter().map(|it| format!("Cannot use {it}.")).collect();
    for (name, schedule) in node.schedules.iter_shared() {
        let Some(schedule) = schedule else { continue };
        if let Err(problem) = schedule.bind().checked() {
            warnings.push(format!("Cannot use the schedule \"{name}\": {problem}."));
        }
        for warning in schedule.bind().get_warnings().as_slice() {
            warnings.push(format!("The schedule \"{name}\": {warning}"));
        }
    }
    warnings
}
