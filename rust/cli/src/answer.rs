//! The verbs that answer a question about each puzzle in a file.

use anyhow::{Context, Result, anyhow};
use puzzlemill::{Budget, Data, HintStatus, History, Level, Reason, Registry, Solution};
use serde::Serialize;

use crate::args::{Question, with_changes};
use crate::input::Input;
use crate::output::Output;

/// Writes the answer for each puzzle: as JSON, or as `in_words` gives it.
fn answer_each<A: Serialize>(
    registry: &Registry,
    (input, json): (&Input, bool),
    output: &mut Output,
    mut answer: impl FnMut(&Level) -> Result<A>,
    in_words: impl Fn(&Level, &A) -> String,
) -> Result<()> {
    let progress = output.show_progress(None);
    input.each_level(registry, !json, |level| {
        let answer = answer(&level)?;
        progress.inc(1);
        if json {
            return output.json(&answer);
        }
        output.item("===\n", &(heading(&level.title) + &in_words(&level, &answer)))
    })
}

/// The label keeps a title from passing for a divider, or for a formula if it is pasted into a sheet.
pub fn heading(title: &str) -> String {
    let words: Vec<_> = title.split_whitespace().collect();
    if words.is_empty() { String::new() } else { format!("title: {}\n", words.join(" ")) }
}

fn read_moves(registry: &Registry, input: &Input, moves: Option<&str>) -> Result<Vec<Data>> {
    registry.kind(&input.kind)?.read_moves(moves.unwrap_or_default()).context("--moves")
}

/// A question about the wrong position would get a wrong answer, so a refused move is an error here.
fn after(level: &Level, moves: &[Data]) -> Result<History> {
    let mut history = History::new(level.clone());
    for (command, number) in moves.iter().zip(1..) {
        history
            .execute(command)
            .map_err(|reason| anyhow!("--moves: move {number} is refused: {reason}"))?;
    }
    Ok(history)
}

/// A command without its punctuation, such as `give animal 2`.
pub fn command_in_words(command: &Data) -> String {
    let Data::Map(fields) = command else { return command.to_string() };
    let words = fields.iter().map(|(name, value)| {
        let value = value.to_string().replace('"', "");
        if name == "type" { value } else { format!("{name} {value}") }
    });
    words.collect::<Vec<_>>().join(" ")
}

pub fn counted(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn solve(
    registry: &Registry,
    question: &Question,
    moves: Option<&str>,
    any: bool,
    output: &mut Output,
) -> Result<()> {
    #[derive(Serialize)]
    struct Answer {
        status: &'static str,
        optimal: bool,
        moves: u32,
        commands: Vec<Data>,
        /// Why no search can serve the level.
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<Reason>,
        #[serde(skip)]
        from: History,
    }
    let moves = read_moves(registry, &question.input, moves)?;
    let answer = |level: &Level| {
        let from = after(level, &moves)?;
        let budget = question.budget(Budget::DEFAULT_WORK);
        let solution =
            from.position().solve(&mut if any { budget.stopping_at_first() } else { budget });
        let commands = solution.commands().to_vec();
        let moves = level.kind().moves(&commands);
        Ok(Answer {
            status: solution.status(),
            optimal: solution.is_optimal(),
            moves,
            commands,
            reason: level.why_unsearchable().filter(|_| !solution.is_solved()),
            from,
        })
    };
    answer_each(registry, (&question.input, question.json), output, answer, |_, answer| {
        let mut end = answer.from.position().clone();
        let mut text = end.draw();
        if let Some(reason) = &answer.reason {
            return text + &format!("\nUnknown. {reason}\n");
        } else if answer.status == Solution::<Data>::Unsolvable.status() {
            return text + "\nUnsolvable: it is proven that nothing wins.\n";
        } else if answer.status == Solution::<Data>::Unknown.status() {
            return text + "\nUnknown: the budget ran out. Raise --budget or --memory.\n";
        }
        let proof = if answer.optimal { "proven shortest" } else { "not proven shortest" };
        text += &format!("\nSolved in {}, {proof}.\n", counted(answer.moves, "move"));
        for (command, number) in answer.commands.iter().zip(1..) {
            text += &format!("{number:>4}. {}\n", command_in_words(command));
            end.apply(command).expect("a solution has been replayed");
        }
        text + "\n" + &end.draw()
    })
}

pub fn count(
    registry: &Registry,
    question: &Question,
    limit: u64,
    output: &mut Output,
) -> Result<()> {
    let answer =
        |level: &Level| Ok(level.count(limit, &mut question.budget(Budget::DEFAULT_WORK))?);
    answer_each(registry, (&question.input, question.json), output, answer, |level, count| {
        let solutions = counted(count.solutions, "solution");
        let verdict = match (count.complete, count.solutions == limit) {
            (false, _) => format!("At least {solutions}; the budget ran out."),
            (true, true) => format!("At least {solutions}; counting stopped at --limit."),
            (true, false) => format!("Exactly {solutions}."),
        };
        format!("{}\n{verdict}\n", level.start().draw())
    })
}

pub fn rate(
    registry: &Registry,
    question: &Question,
    changes: &[String],
    output: &mut Output,
) -> Result<()> {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Answer {
        Rated(puzzlemill::Rating),
        OutOfBudget { difficulty: (), quality: (), metrics: Data },
    }
    let settings = match changes {
        [] => None,
        _ => Some(with_changes(registry.kind(&question.input.kind)?.settings()?, changes)?),
    };
    let answer = |level: &Level| {
        let unknown =
            Answer::OutOfBudget { difficulty: (), quality: (), metrics: Data::Map(Vec::new()) };
        Ok(level
            .rate(settings.as_ref(), &mut question.budget(Budget::DEFAULT_WORK))
            .map_or(unknown, Answer::Rated))
    };
    answer_each(registry, (&question.input, question.json), output, answer, |level, answer| {
        let mut text = level.start().draw() + "\n";
        let Answer::Rated(rating) = answer else {
            return text + "Not rated: the budget ran out. Raise --budget or --memory.\n";
        };
        text += &format!("Difficulty {:.2}, quality {:.2}\n", rating.difficulty, rating.quality);
        for (name, value) in &rating.metrics {
            text += &format!("  {name:<20}{}\n", (value * 1e6).round() / 1e6);
        }
        text
    })
}

pub fn hint(
    registry: &Registry,
    question: &Question,
    moves: Option<&str>,
    output: &mut Output,
) -> Result<()> {
    #[derive(Serialize)]
    struct Answer {
        #[serde(flatten)]
        hint: puzzlemill::Hint,
        #[serde(skip)]
        from: History,
    }
    let moves = read_moves(registry, &question.input, moves)?;
    let answer = |level: &Level| {
        let from = after(level, &moves)?;
        let mut budget = question.budget(Budget::HINT_WORK);
        from.recall_plan(&budget);
        Ok(Answer { hint: from.hint(&mut budget), from })
    };
    answer_each(
        registry,
        (&question.input, question.json),
        output,
        answer,
        |_, Answer { hint, from }| {
            let action = match (&hint.command, hint.status) {
                (Some(command), _) => format!("Play: {}\n", command_in_words(command)),
                (_, HintStatus::Lost) => format!("Undo {}.\n", counted(hint.undo_steps, "step")),
                (_, HintStatus::Unsolvable) => {
                    "This puzzle cannot be won from its start.\n".to_owned()
                }
                _ => String::new(),
            };
            format!("{}\n{action}{}\n", from.position().draw(), hint.reason)
        },
    )
}

pub fn play(
    registry: &Registry,
    input: &Input,
    moves: &str,
    json: bool,
    output: &mut Output,
) -> Result<()> {
    #[derive(Serialize)]
    struct Refused {
        index: usize,
        reason: Reason,
    }
    #[derive(Serialize)]
    struct Answer {
        solved: bool,
        moves: u32,
        text: String,
        state: Data,
        refused: Vec<Refused>,
        #[serde(skip)]
        end: History,
    }
    let moves = read_moves(registry, input, Some(moves))?;
    let answer = |level: &Level| {
        let mut end = History::new(level.clone());
        let refusal =
            |(index, command)| end.execute(command).err().map(|reason| Refused { index, reason });
        let refused = moves.iter().enumerate().filter_map(refusal).collect();
        let (text, state) = (end.position().to_text(), end.position().state());
        Ok(Answer { solved: end.is_solved(), moves: end.moves(), text, state, refused, end })
    };
    answer_each(registry, (input, json), output, answer, |_, answer| {
        let mut text = answer.end.position().draw() + "\n";
        for Refused { index, reason } in &answer.refused {
            text += &format!("Move {} was refused: {reason}\n", index + 1);
        }
        let verdict = match (answer.solved, answer.end.position().is_stuck()) {
            (true, _) => "Solved",
            (_, true) => "Stuck",
            _ => "Not solved",
        };
        text + &format!("{verdict} after {}.\n", counted(answer.moves, "move"))
    })
}
