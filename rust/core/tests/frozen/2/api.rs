mod of_achievement {
    use puzzlemill::*;
    fn new(id: &str, statistic: &str, group: &str, target: u32) -> Result<Achievement, Error> { Achievement::new(id, statistic, group, target) }
    fn id(it: &Achievement) -> &str { Achievement::id(it) }
    fn _traits(it: Achievement) -> impl Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_any_draft {
    use puzzlemill::*;
    fn all_pieces(it: &AnyDraft) -> Vec<DraftPiece> { AnyDraft::all_pieces(it) }
    fn view(it: &AnyDraft) -> Option<Data> { AnyDraft::view(it) }
    fn any_piece_at(it: &AnyDraft, at: Cell) -> Option<(DraftPiece, Vec<Value<'static>>)> { AnyDraft::any_piece_at(it, at) }
    fn turn(it: &mut AnyDraft, symmetry: lab::Symmetry) -> Result<(), Error> { AnyDraft::turn(it, symmetry) }
    fn write_into(it: &AnyDraft, text: &str, index: usize) -> Result<String, Error> { AnyDraft::write_into(it, text, index) }
}
mod of_any_kind {
    use puzzlemill::*;
    fn keep_ids(it: AnyKind, old: &str, new: &str) -> String { AnyKind::keep_ids(it, old, new) }
    fn outline(it: AnyKind, text: &str) -> Option<Outline> { AnyKind::outline(it, text) }
    fn spans(it: AnyKind, text: &str) -> Vec<Vec<Span>> { AnyKind::spans(it, text) }
    fn read_past_faults<E: From<Error>>(it: AnyKind, bytes: impl std::io::BufRead, on_warning: impl FnMut(&Problem), each: impl FnMut(Result<Level, Error>) -> Result<(), E>) -> Result<(), E> { AnyKind::read_past_faults::<E>(it, bytes, on_warning, each) }
    fn read_level(it: AnyKind, bytes: impl std::io::BufRead, number: std::num::NonZero<usize>, on_warning: impl FnMut(&Problem)) -> Result<Level, Error> { AnyKind::read_level(it, bytes, number, on_warning) }
    fn rating_version(it: AnyKind) -> u32 { AnyKind::rating_version(it) }
    fn counts_moves(it: AnyKind) -> bool { AnyKind::counts_moves(it) }
    fn book_extension(it: AnyKind) -> Option<&'static str> { AnyKind::book_extension(it) }
    fn read_book(it: AnyKind, text: &str) -> Result<Book, Error> { AnyKind::read_book(it, text) }
}
mod of_book {
    use puzzlemill::*;
    fn _title(it: &Book<u8>) -> &String { &it.title }
    fn _levels(it: &Book<u8>) -> &Vec<(u8, usize)> { &it.levels }
    fn _problems(it: &Book<u8>) -> &Vec<Problem> { &it.problems }
    fn _unwrapped(it: &Book<u8>) -> &Option<String> { &it.unwrapped }
    fn errors<L>(it: &Book<L>) -> impl Iterator<Item = &Problem> { <Book<L>>::errors(it) }
    fn warnings<L>(it: &Book<L>) -> impl Iterator<Item = &Problem> { <Book<L>>::warnings(it) }
    fn _traits(it: Book<u8>) -> impl Clone + Default + Send + Sync + std::fmt::Debug { it }
}
mod of_book_format {
    use puzzlemill::*;
    fn _build(extension: &'static str, read: fn(&str) -> Book<<market::Market as Kind>::Puzzle>, comment: (&'static str, &'static str), leads_in: fn(&str) -> bool, split: fn(&<market::Market as Kind>::Puzzle) -> BookParts, join: fn(text::Token<'_>, &text::Block<'_>) -> Result<<market::Market as Kind>::Puzzle, Flaw>) -> BookFormat<market::Market> { BookFormat { extension, read, comment, leads_in, split, join } }
    fn _traits(it: BookFormat<market::Market>) -> impl Send + Sync { it }
}
mod of_book_parts {
    use puzzlemill::*;
    fn _build(title: String, rules: String, board: String) -> BookParts { BookParts { title, rules, board } }
    fn _traits(it: BookParts) -> impl Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_budget {
    use puzzlemill::*;
    fn stopping_at_first(it: Budget) -> Budget { Budget::stopping_at_first(it) }
    fn stops_at_first(it: &Budget) -> bool { Budget::stops_at_first(it) }
}
mod of_change {
    use puzzlemill::*;
    fn Whole(a0: Data) -> Change { Change::Whole { 0: a0 } }
    fn Items(a0: Vec<(usize, Change)>) -> Change { Change::Items { 0: a0 } }
    fn Entries(a0: Vec<(std::borrow::Cow<'static, str>, Change)>) -> Change { Change::Entries { 0: a0 } }
    fn _match(it: Change) { let (Change::Whole { .. } | Change::Items { .. } | Change::Entries { .. }) = it; }
    fn between(before: &Data, after: &Data) -> Option<Change> { Change::between(before, after) }
    fn apply(it: Change, data: &mut Data) { Change::apply(it, data) }
    fn _traits(it: Change) -> impl Clone + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_date {
    use puzzlemill::*;
    const fn new(year: u16, month: u32, day: u32) -> Date { Date::new(year, month, day) }
    fn month(it: Date) -> impl Iterator<Item = Date> { Date::month(it) }
}
mod of_draft_piece {
    use puzzlemill::*;
    fn _name(it: &DraftPiece) -> &String { &it.name }
    fn _label(it: &DraftPiece) -> &String { &it.label }
    fn _help(it: &DraftPiece) -> &String { &it.help }
    fn _fields(it: &DraftPiece) -> &&'static [Setting] { &it.fields }
    fn _mark(it: &DraftPiece) -> &Option<Mark> { &it.mark }
    fn new(name: String, label: String, help: String, mark: Mark) -> DraftPiece { DraftPiece::new(name, label, help, mark) }
    fn _traits(it: DraftPiece) -> impl Clone + Eq + From<&'static Piece> + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_extras {
    use puzzlemill::*;
    fn from_json(json: &str) -> Result<Extras, Error> { Extras::from_json(json) }
    fn to_json(it: &Extras) -> String { Extras::to_json(it) }
    fn to_data(it: &Extras) -> Data { Extras::to_data(it) }
    fn is_empty(it: &Extras) -> bool { Extras::is_empty(it) }
    fn _traits(it: Extras) -> impl Clone + Default + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_hint_source {
    use puzzlemill::*;
    fn Hint() -> HintSource { HintSource::Hint {  } }
    fn Plan() -> HintSource { HintSource::Plan {  } }
    fn HintOrPlan() -> HintSource { HintSource::HintOrPlan {  } }
    fn _traits(it: HintSource) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_history {
    use puzzlemill::*;
    fn continued_on(it: &History, level: Level) -> History { History::continued_on(it, level) }
    fn recall_plan(it: &History, budget: &Budget) { History::recall_plan(it, budget) }
    fn set_goal(it: &mut History, goal: Option<Goal>) { History::set_goal(it, goal) }
    fn note_solution_shown(it: &mut History) { History::note_solution_shown(it) }
    fn was_solution_shown(it: &History) -> bool { History::was_solution_shown(it) }
    fn note_hint_shown(it: &mut History) { History::note_hint_shown(it) }
    fn score(it: &History) -> Score { History::score(it) }
    fn needs_undo(it: &History, hint: Option<HintStatus>) -> bool { History::needs_undo(it, hint) }
}
mod of_id_heir {
    use puzzlemill::*;
    fn new(old: &Pack) -> IdHeir { IdHeir::new(old) }
    fn pass_to(it: &mut IdHeir, level: &mut Level) { IdHeir::pass_to(it, level) }
    fn _traits(it: IdHeir) -> impl Send + Sync { it }
}
mod of_kind {
    use puzzlemill::*;
    struct Most<T>(T);
    impl<T: Send + Sync + 'static> Kind for Most<T> {
        const NAME: &'static str = panic!();
        const ABOUT: &'static str = panic!();
        const PHRASES: &'static [Phrase] = panic!();
        const GENERATORS: &'static [Generator<Self>] = panic!();
        const ID_FORMATS: &'static [IdFormat<Self>] = panic!();
        const BOOK_FORMAT: Option<BookFormat<Self>> = panic!();
        const HINT_SOURCE: HintSource = panic!();
        const EDITOR: Option<Editor<Self>> = panic!();
        const LAB: &'static dyn lab::LabGuide<Self> = panic!();
        const DAILIES: &'static [Series] = panic!();
        const SHELF: &'static [Series] = panic!();
        const RATING_VERSION: u32 = panic!();
        const COUNTS_MOVES: bool = panic!();
        type Draft = ();
        type Puzzle = ();
        type State = ();
        type Command = ();
        type Event = ();
        fn validate(_: Self::Draft) -> Result<Self::Puzzle, Flaw> { panic!() }
        fn draft(_: &Self::Puzzle) -> Self::Draft { panic!() }
        fn start(_: &Self::Puzzle) -> Self::State { panic!() }
        fn apply(_: &Self::Puzzle, _: &mut Self::State, _: &Self::Command) -> Result<Vec<Self::Event>, Reason> { panic!() }
        fn is_solved(_: &Self::Puzzle, _: &Self::State) -> bool { panic!() }
        fn is_lost(_: &Self::Puzzle, _: &Self::State) -> bool { panic!() }
        fn commands(_: &Self::Puzzle, _: &Self::State) -> Vec<Self::Command> { panic!() }
        fn view(_: &Self::Puzzle, _: &Self::State) -> impl serde::Serialize { () }
        fn view_change(_: &Self::Puzzle, _: &Self::State, _: &Self::State) -> Option<Change> { panic!() }
        fn assets(_: &Self::Puzzle) -> Data { panic!() }
        fn draft_pieces(_: &Self::Draft) -> Vec<DraftPiece> { panic!() }
        fn draft_view(_: Self::Draft) -> Option<Data> { panic!() }
        fn outline(_: &str) -> Option<Outline> { panic!() }
        fn spans(_: &str) -> Vec<Vec<Span>> { panic!() }
        fn replace_level(_: &str, _: usize, _: &Self::Draft) -> Result<String, Flaw> { panic!() }
        fn rules_used(_: &Self::Puzzle, _: &[Self::Command]) -> Vec<usize> { panic!() }
        fn parse(_: &text::Block<'_>) -> Result<Parsed<Self::Puzzle>, Flaw> { panic!() }
        fn split<'a>(_: &text::Block<'a>) -> Vec<text::Block<'a>> { panic!() }
        fn print(_: &Self::Puzzle, _: &Self::State) -> String { panic!() }
        fn identity(_: &Self::Puzzle) -> String { panic!() }
        fn draw(_: &Self::Puzzle, _: &Self::State) -> String { panic!() }
        fn parse_moves(_: text::Token<'_>) -> Result<Vec<Self::Command>, Flaw> { panic!() }
        fn cost(_: &Self::Command) -> u32 { panic!() }
        fn merges(_: &Self::Command, _: &Self::Command) -> bool { panic!() }
        fn is_passive(_: &Self::Command) -> bool { panic!() }
        fn is_checkpoint(_: &Self::Event) -> bool { panic!() }
        fn stars(_: &Self::Puzzle, _: Goal, _: u32) -> u8 { panic!() }
        fn move_limit(_: &Self::Puzzle) -> Option<u32> { panic!() }
        fn stages() -> Result<Vec<Stage>, Error> { panic!() }
        fn why_unsearchable(_: &Self::Puzzle) -> Option<Reason> { panic!() }
        fn estimate(_: &Self::Puzzle, _: &Self::State) -> u32 { panic!() }
        fn features(_: &Self::Puzzle, _: &Self::State, _: &mut Vec<u32>) { panic!() }
        fn is_walk(_: &Self::Event) -> bool { panic!() }
        fn solve(_: &Self::Puzzle, _: &Self::State, _: &mut Budget) -> Solution<Self::Command> { panic!() }
        fn hint(_: &Self::Puzzle, _: &Self::State, _: &mut Budget) -> Advice<Self::Command> { panic!() }
        fn plan(_: &Self::Puzzle, _: &Self::State, _: &mut Budget) -> Solution<Self::Command> { panic!() }
        fn explain(_: &Self::Puzzle, _: &Self::State, _: Solution<Self::Command>) -> Advice<Self::Command> { panic!() }
        fn count(_: &Self::Puzzle, _: u64, _: &mut Budget) -> Option<Count> { panic!() }
        fn rate(_: &Self::Puzzle, _: Option<&Settings>, _: &mut Budget) -> Result<Rating, Exhausted> { panic!() }
        fn rate_as(_: u32, _: &Self::Puzzle, _: Option<&Settings>, _: &mut Budget) -> Option<Result<Rating, Exhausted>> { panic!() }
    }
}
mod of_level {
    use puzzlemill::*;
    fn _notes(it: &Level) -> &String { &it.notes }
    fn _tags(it: &Level) -> &Vec<String> { &it.tags }
    fn _extras(it: &Level) -> &Extras { &it.extras }
    fn assets(it: &Level) -> Data { Level::assets(it) }
    fn why_unsearchable(it: &Level) -> Option<Reason> { Level::why_unsearchable(it) }
    fn identity(it: &Level) -> String { Level::identity(it) }
    fn id(it: &Level) -> &str { Level::id(it) }
    fn given_id(it: &Level) -> Option<&str> { Level::given_id(it) }
    fn set_id(it: &mut Level, id: &str) { Level::set_id(it, id) }
    fn take_place_of(it: &mut Level, old: &Level) { Level::take_place_of(it, old) }
    fn has_tag(it: &Level, tag: &str) -> bool { Level::has_tag(it, tag) }
    fn rate_as(it: &Level, version: u32, settings: Option<&Settings>, budget: &mut Budget) -> Option<Result<Rating, Exhausted>> { Level::rate_as(it, version, settings, budget) }
    fn rules_used(it: &Level, commands: &[Data]) -> Vec<usize> { Level::rules_used(it, commands) }
    fn recheck(it: &mut Level, budget: &mut Budget) -> Vec<String> { Level::recheck(it, budget) }
    fn analyze(it: &Level, budget: &mut Budget) -> lab::Analysis { Level::analyze(it, budget) }
    fn mechanics(it: &Level) -> Vec<String> { Level::mechanics(it) }
    fn piece_names(it: &Level) -> Vec<String> { Level::piece_names(it) }
    fn requirable_mechanics(it: &Level) -> Vec<String> { Level::requirable_mechanics(it) }
}
mod of_mark {
    use puzzlemill::*;
    fn _objects(it: &Mark) -> &Vec<String> { &it.objects }
    fn of_draft_piece(it: Mark, name: String) -> Mark { Mark::of_draft_piece(it, name) }
}
mod of_mining {
    use puzzlemill::*;
    fn new(settings: &Settings, first: u64, count: u64, keep: u32) -> Result<Mining, Error> { Mining::new(settings, first, count, keep) }
    fn with_title(it: Mining, title: &str) -> Mining { Mining::with_title(it, title) }
    fn resume(it: Mining, partial: Pack) -> Result<Mining, Error> { Mining::resume(it, partial) }
    fn done(it: &Mining) -> u64 { Mining::done(it) }
    fn run<E: From<Error>>(it: Mining, batch_time: std::time::Duration, cancel: &Cancel, on_seed: impl Fn() + Sync, after_batch: impl FnMut(&Pack, u64) -> Result<(), E>) -> Result<Pack, E> { Mining::run::<E>(it, batch_time, cancel, on_seed, after_batch) }
    fn _traits(it: Mining) -> impl Send + Sync { it }
}
mod of_new_labels {
    use puzzlemill::*;
    fn _id(it: &NewLabels) -> &Option<String> { &it.id }
    fn _title(it: &NewLabels) -> &Option<String> { &it.title }
    fn _notes(it: &NewLabels) -> &Option<String> { &it.notes }
    fn _tags(it: &NewLabels) -> &Option<Vec<String>> { &it.tags }
    fn _traits(it: NewLabels) -> impl Clone + Default + Send + Sync + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_outline {
    use puzzlemill::*;
    fn _names(it: &Outline) -> &Vec<String> { &it.names }
    fn _keywords(it: &Outline) -> &Vec<&'static str> { &it.keywords }
    fn _rules(it: &Outline) -> &Vec<usize> { &it.rules }
    fn _levels(it: &Outline) -> &Vec<std::ops::RangeInclusive<usize>> { &it.levels }
    fn _rules_key(it: &Outline) -> &u64 { &it.rules_key }
    fn _traits(it: Outline) -> impl Clone + Default + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_pack {
    use puzzlemill::*;
    fn _rating_version(it: &Pack) -> &u32 { &it.rating_version }
    fn _format(it: &Pack) -> &PackFormat { &it.format }
    fn _extras(it: &Pack) -> &Extras { &it.extras }
    fn entry(it: &Pack, index: usize) -> Result<&PackEntry, Error> { Pack::entry(it, index) }
    fn add(it: &mut Pack, entry: PackEntry) -> Result<(), Error> { Pack::add(it, entry) }
    fn insert(it: &mut Pack, index: usize, entry: PackEntry) -> Result<(), Error> { Pack::insert(it, index, entry) }
    fn replace(it: &mut Pack, index: usize, entry: PackEntry) -> Result<(), Error> { Pack::replace(it, index, entry) }
    fn label(it: &mut Pack, index: usize, labels: NewLabels) -> Result<(), Error> { Pack::label(it, index, labels) }
    fn remove(it: &mut Pack, index: usize) -> Result<PackEntry, Error> { Pack::remove(it, index) }
    fn move_entry(it: &mut Pack, from: usize, to: usize) -> Result<(), Error> { Pack::move_entry(it, from, to) }
    fn sort_by_difficulty(it: &mut Pack) { Pack::sort_by_difficulty(it) }
    fn ids(it: &Pack) -> Vec<String> { Pack::ids(it) }
    fn find(it: &Pack, id: &str) -> Option<usize> { Pack::find(it, id) }
    fn take_ids_from(it: &mut Pack, old: &Pack) { Pack::take_ids_from(it, old) }
    fn of_book(kind: AnyKind, book: &Book) -> Result<Pack, Error> { Pack::of_book(kind, book) }
}
mod of_pack_entry {
    use puzzlemill::*;
    fn _is_rated(it: &PackEntry) -> &bool { &it.is_rated }
    fn unrated(level: Level) -> PackEntry { PackEntry::unrated(level) }
}
mod of_pack_format {
    use puzzlemill::*;
    fn V1() -> PackFormat { PackFormat::V1 {  } }
    fn V2() -> PackFormat { PackFormat::V2 {  } }
    fn version(it: PackFormat) -> u32 { PackFormat::version(it) }
    fn of_version(version: u32) -> Result<PackFormat, Error> { PackFormat::of_version(version) }
    fn _traits(it: PackFormat) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_pack_index {
    use puzzlemill::*;
    fn new(registry: &Registry, text: std::sync::Arc<str>) -> Option<PackIndex> { PackIndex::new(registry, text) }
    fn header(it: &PackIndex) -> &Pack { PackIndex::header(it) }
    fn level_count(it: &PackIndex) -> usize { PackIndex::level_count(it) }
    fn entry(it: &PackIndex, index: usize) -> Option<PackEntry> { PackIndex::entry(it, index) }
    fn _traits(it: PackIndex) -> impl Send + Sync { it }
}
mod of_pack_reader {
    use puzzlemill::*;
    fn promised_levels<'r>(it: &PackReader<'r>) -> Option<u64> { PackReader::promised_levels(it) }
}
mod of_pack_writer {
    use puzzlemill::*;
    fn new<'p>(header: &'p Pack) -> PackWriter<'p> { PackWriter::new(header) }
    fn start<'p>(it: &PackWriter<'p>, levels: u64) -> String { PackWriter::start(it, levels) }
    fn entry<'p>(it: &mut PackWriter<'p>, entry: &PackEntry) -> String { PackWriter::entry(it, entry) }
    fn end<'p>(it: &PackWriter<'p>) -> String { PackWriter::end(it) }
    fn _traits(it: PackWriter<'static>) -> impl Send + Sync { it }
}
mod of_position {
    use puzzlemill::*;
    fn why_unsearchable(it: &Position) -> Option<Reason> { Position::why_unsearchable(it) }
    fn change_since(it: &Position, before: &Position) -> Option<Change> { Position::change_since(it, before) }
}
mod of_problem {
    use puzzlemill::*;
    fn _place(it: &Problem) -> &Place { &it.place }
    fn _message(it: &Problem) -> &String { &it.message }
    fn _is_error(it: &Problem) -> &bool { &it.is_error }
    fn error(place: Place, message: impl Into<String>) -> Problem { Problem::error(place, message) }
    fn warning(place: Place, message: impl Into<String>) -> Problem { Problem::warning(place, message) }
    fn _traits(it: Problem) -> impl Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display { it }
}
mod of_progress {
    use puzzlemill::*;
    fn award<'a>(it: &mut Progress, achievements: &'a [Achievement], clock: Clock) -> Vec<&'a Achievement> { Progress::award(it, achievements, clock) }
    fn achieved_on(it: &Progress, id: &str) -> Option<Date> { Progress::achieved_on(it, id) }
    fn progress_toward(it: &Progress, achievement: &Achievement, clock: Clock) -> u32 { Progress::progress_toward(it, achievement, clock) }
    fn set_schedule(it: &mut Progress, name: &str, schedule: Schedule) { Progress::set_schedule(it, name, schedule) }
    fn remove_schedule(it: &mut Progress, name: &str) { Progress::remove_schedule(it, name) }
    fn dailies_of(it: &Progress, name: &str, date: Date, clock: Clock) -> Result<Vec<Slot>, Error> { Progress::dailies_of(it, name, date, clock) }
    fn shelf_of(it: &Progress, name: &str, date: Date, clock: Clock) -> Result<Vec<Slot>, Error> { Progress::shelf_of(it, name, date, clock) }
    fn first_date_of(it: &Progress, name: &str) -> Result<Option<Date>, Error> { Progress::first_date_of(it, name) }
    fn streak_of(it: &Progress, name: &str, clock: Clock) -> Result<u32, Error> { Progress::streak_of(it, name, clock) }
    fn best_streak_of(it: &Progress, name: &str) -> Result<u32, Error> { Progress::best_streak_of(it, name) }
    fn remove_campaign(it: &mut Progress, name: &str) { Progress::remove_campaign(it, name) }
    fn set_chapters(it: &mut Progress, name: &str, lengths: &[std::num::NonZeroU32]) { Progress::set_chapters(it, name, lengths) }
    fn statistics(it: &Progress, group: &str, clock: Clock) -> Statistics { Progress::statistics(it, group, clock) }
    const _: u32 = Progress::EXPORT_VERSION;
    fn export(it: &Progress) -> String { Progress::export(it) }
    fn import(it: &mut Progress, text: &str) -> Result<(), Error> { Progress::import(it, text) }
    fn reset(it: &mut Progress) -> Result<(), Error> { Progress::reset(it) }
    fn can_undo_reset(it: &Progress) -> bool { Progress::can_undo_reset(it) }
    fn undo_reset(it: &mut Progress) -> Result<(), Error> { Progress::undo_reset(it) }
    fn score(it: &Progress, history: &History) -> Score { Progress::score(it, history) }
    fn daily_result(it: &Progress, slot: &Slot, title: &str) -> Option<String> { Progress::daily_result(it, slot, title) }
}
mod of_recipe {
    use puzzlemill::*;
    fn generated(series: &str, cycle: Vec<Settings>, candidates: u32) -> Result<Recipe, Error> { Recipe::generated(series, cycle, candidates) }
    fn of_pack(series: &str, pack: &Pack, level_ids: &[String]) -> Result<Recipe, Error> { Recipe::of_pack(series, pack, level_ids) }
    fn starting(it: Recipe, date: Date) -> Recipe { Recipe::starting(it, date) }
    fn rated_by(it: Recipe, version: u32) -> Result<Recipe, Error> { Recipe::rated_by(it, version) }
    fn _traits(it: Recipe) -> impl Clone + Send + Sync + std::fmt::Debug { it }
}
mod of_registry {
    use puzzlemill::*;
    fn kind_of_extension(it: &Registry, extension: &str) -> Option<AnyKind> { Registry::kind_of_extension(it, extension) }
}
mod of_role {
    use puzzlemill::*;
    fn Comment() -> Role { Role::Comment {  } }
    fn Heading() -> Role { Role::Heading {  } }
    fn Keyword() -> Role { Role::Keyword {  } }
    fn Symbol() -> Role { Role::Symbol {  } }
    fn Name() -> Role { Role::Name {  } }
    fn Value() -> Role { Role::Value {  } }
    fn Text() -> Role { Role::Text {  } }
    fn Paint() -> Role { Role::Paint {  } }
    fn Map() -> Role { Role::Map {  } }
    fn _traits(it: Role) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_schedule {
    use puzzlemill::*;
    fn new(salt: &str, dailies: Vec<Recipe>, shelf: Vec<Recipe>) -> Result<Schedule, Error> { Schedule::new(salt, dailies, shelf) }
    fn daily(it: &Schedule, series: &str, date: Date, cancel: &Cancel) -> Result<Level, Error> { Schedule::daily(it, series, date, cancel) }
    fn on_shelf(it: &Schedule, series: &str, date: Date, index: u32, cancel: &Cancel) -> Result<Level, Error> { Schedule::on_shelf(it, series, date, index, cancel) }
    fn first_date(it: &Schedule) -> Option<Date> { Schedule::first_date(it) }
    fn _traits(it: Schedule) -> impl Clone + Send + Sync + std::fmt::Debug { it }
}
mod of_score {
    use puzzlemill::*;
    fn _stars(it: &Score) -> &u8 { &it.stars }
    fn _moves(it: &Score) -> &u32 { &it.moves }
    fn _hints(it: &Score) -> &u32 { &it.hints }
    fn _unaided(it: &Score) -> &bool { &it.unaided }
    fn _has_move_goal(it: &Score) -> &bool { &it.has_move_goal }
    fn _limits(it: &Score) -> &[Option<u32>; 3] { &it.limits }
    fn _cap(it: &Score) -> &Option<StarCap> { &it.cap }
    fn _best_moves(it: &Score) -> &Option<u32> { &it.best_moves }
    fn _is_new_best(it: &Score) -> &bool { &it.is_new_best }
    fn _ended_chapter(it: &Score) -> &bool { &it.ended_chapter }
    fn _ended_campaign(it: &Score) -> &bool { &it.ended_campaign }
    fn most_stars(it: &Score) -> u8 { Score::most_stars(it) }
    fn _traits(it: Score) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_series {
    use puzzlemill::*;
    const fn rated_by(it: Series, rating_version: u32) -> Series { Series::rated_by(it, rating_version) }
    const fn then_from(it: Series, date: Date, later: &'static Series) -> Series { Series::then_from(it, date, later) }
    fn in_force(it: &Series, date: Date) -> &Series { Series::in_force(it, date) }
}
mod of_slot {
    use puzzlemill::*;
    fn _group(it: &Slot) -> &String { &it.group }
    fn _unaided(it: &Slot) -> &bool { &it.unaided }
    fn _chapter(it: &Slot) -> &Option<u32> { &it.chapter }
    fn _title(it: &Slot) -> &String { &it.title }
    fn _tags(it: &Slot) -> &Vec<String> { &it.tags }
}
mod of_span {
    use puzzlemill::*;
    fn _column(it: &Span) -> &usize { &it.column }
    fn _length(it: &Span) -> &usize { &it.length }
    fn _role(it: &Span) -> &Role { &it.role }
    fn _color(it: &Span) -> &Option<String> { &it.color }
    fn new(column: usize, length: usize, role: Role) -> Span { Span::new(column, length, role) }
    fn _traits(it: Span) -> impl Clone + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_star_cap {
    use puzzlemill::*;
    fn SolutionShown() -> StarCap { StarCap::SolutionShown {  } }
    fn NoGoal() -> StarCap { StarCap::NoGoal {  } }
    fn name(it: StarCap) -> &'static str { StarCap::name(it) }
    fn _traits(it: StarCap) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_statistics {
    use puzzlemill::*;
    fn _solved(it: &Statistics) -> &u32 { &it.solved }
    fn _stars(it: &Statistics) -> &u32 { &it.stars }
    fn _perfect(it: &Statistics) -> &u32 { &it.perfect }
    fn _unaided(it: &Statistics) -> &u32 { &it.unaided }
    fn _campaign_levels(it: &Statistics) -> &u32 { &it.campaign_levels }
    fn _chapters(it: &Statistics) -> &u32 { &it.chapters }
    fn _campaigns(it: &Statistics) -> &u32 { &it.campaigns }
    fn _dailies(it: &Statistics) -> &u32 { &it.dailies }
    fn _shelf_puzzles(it: &Statistics) -> &u32 { &it.shelf_puzzles }
    fn _custom_puzzles(it: &Statistics) -> &u32 { &it.custom_puzzles }
    fn _groups(it: &Statistics) -> &u32 { &it.groups }
    fn _streak(it: &Statistics) -> &u32 { &it.streak }
    fn _best_streak(it: &Statistics) -> &u32 { &it.best_streak }
    fn _best_day(it: &Statistics) -> &u32 { &it.best_day }
    fn _best_sweep(it: &Statistics) -> &u32 { &it.best_sweep }
    fn _longest_perfect(it: &Statistics) -> &u32 { &it.longest_perfect }
    fn named(it: &Statistics) -> impl Iterator<Item = (&'static str, u32)> + use<> { Statistics::named(it) }
    fn get(it: &Statistics, name: &str) -> Result<u32, Error> { Statistics::get(it, name) }
    fn _traits(it: Statistics) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_crate {
    use puzzlemill::*;
    fn any_path<K: Kind>(puzzle: &K::Puzzle, state: &K::State, budget: &mut Budget) -> Solution<K::Command> { puzzlemill::any_path::<K>(puzzle, state, budget) }
    fn rate_by_solution<K: Kind>(puzzle: &K::Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> { puzzlemill::rate_by_solution::<K>(puzzle, budget) }
    fn rate_by_work<K: Kind>(puzzle: &K::Puzzle, budget: &mut Budget) -> Result<Rating, Exhausted> { puzzlemill::rate_by_work::<K>(puzzle, budget) }
}
mod of_hands_command {
    use puzzlemill::*;
    fn Mark(from: Cell, to: Cell) -> hands::Command { hands::Command::Mark { from, to } }
    fn Unmark(from: Cell, to: Cell) -> hands::Command { hands::Command::Unmark { from, to } }
}
mod of_hands_draft {
    use puzzlemill::*;
    fn _marks(it: &hands::Draft) -> &Vec<[Cell; 2]> { &it.marks }
}
mod of_hands_event {
    use puzzlemill::*;
    fn Marked(it: hands::Event) -> (Cell, Cell,) { let hands::Event::Marked { from, to, .. } = it else { panic!() }; (from, to,) }
    fn Unmarked(it: hands::Event) -> (Cell, Cell,) { let hands::Event::Unmarked { from, to, .. } = it else { panic!() }; (from, to,) }
}
mod of_lab {
    use puzzlemill::*;
    const _: fn(lab::Layout) -> Grid<Vec<lab::Thing>> = |it| it;
}
mod of_lab_aim {
    use puzzlemill::*;
    fn Similar() -> lab::Aim { lab::Aim::Similar {  } }
    fn Longer() -> lab::Aim { lab::Aim::Longer {  } }
    fn Harder() -> lab::Aim { lab::Aim::Harder {  } }
    fn Simpler() -> lab::Aim { lab::Aim::Simpler {  } }
    const _: [lab::Aim; 4] = lab::Aim::ALL;
    fn name(it: lab::Aim) -> &'static str { lab::Aim::name(it) }
    fn _traits(it: lab::Aim) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::str::FromStr { it }
}
mod of_lab_analysis {
    use puzzlemill::*;
    fn _solution(it: &lab::Analysis) -> &Solution<Data> { &it.solution }
    fn _moves(it: &lab::Analysis) -> &u32 { &it.moves }
    fn _trail(it: &lab::Analysis) -> &Vec<lab::Footprint> { &it.trail }
    fn _findings(it: &lab::Analysis) -> &Vec<lab::Finding> { &it.findings }
    fn _unchecked(it: &lab::Analysis) -> &Vec<lab::Code> { &it.unchecked }
    fn _shape(it: &lab::Analysis) -> &lab::Shape { &it.shape }
    fn has(it: &lab::Analysis, code: lab::Code) -> bool { lab::Analysis::has(it, code) }
    fn verdict(it: &lab::Analysis) -> String { lab::Analysis::verdict(it) }
    fn _traits(it: lab::Analysis) -> impl Clone + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_lab_code {
    use puzzlemill::*;
    fn SkippedMechanic() -> lab::Code { lab::Code::SkippedMechanic {  } }
    fn DeadPiece() -> lab::Code { lab::Code::DeadPiece {  } }
    fn SparePiece() -> lab::Code { lab::Code::SparePiece {  } }
    fn OtherSolution() -> lab::Code { lab::Code::OtherSolution {  } }
    fn Trivial() -> lab::Code { lab::Code::Trivial {  } }
    fn Twin() -> lab::Code { lab::Code::Twin {  } }
    fn name(it: lab::Code) -> &'static str { lab::Code::name(it) }
    fn _traits(it: lab::Code) -> impl Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_lab_curation {
    use puzzlemill::*;
    fn new<'a>(levels: usize, cancel: &'a Cancel, on_progress: &'a (dyn Fn(u64, u64) + Sync)) -> Result<lab::Curation<'a>, Error> { lab::Curation::new(levels, cancel, on_progress) }
    fn of_levels<'a>(it: lab::Curation<'a>, levels: Vec<Level>) -> Result<Pack, Error> { lab::Curation::of_levels(it, levels) }
    fn of_settings<'a>(it: lab::Curation<'a>, recipes: &[Settings], first_seed: u64) -> Result<Pack, Error> { lab::Curation::of_settings(it, recipes, first_seed) }
    fn of_examples<'a>(it: lab::Curation<'a>, examples: &[Level], seed: u64) -> Result<Pack, Error> { lab::Curation::of_examples(it, examples, seed) }
    fn _traits(it: lab::Curation<'static>) -> impl Send + Sync { it }
}
mod of_lab_duty {
    use puzzlemill::*;
    fn Required() -> lab::Duty { lab::Duty::Required {  } }
    fn Optional() -> lab::Duty { lab::Duty::Optional {  } }
    fn Inevitable() -> lab::Duty { lab::Duty::Inevitable {  } }
    fn Passive() -> lab::Duty { lab::Duty::Passive {  } }
    fn _traits(it: lab::Duty) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_lab_effect {
    use puzzlemill::*;
    fn walks(it: &mut lab::Effect, to: Cell) { lab::Effect::walks(it, to) }
    fn touches(it: &mut lab::Effect, cell: Cell) { lab::Effect::touches(it, cell) }
    fn does(it: &mut lab::Effect, deed: impl std::hash::Hash) { lab::Effect::does(it, deed) }
    fn uses(it: &mut lab::Effect, name: &str) { lab::Effect::uses(it, name) }
    fn uses_at(it: &mut lab::Effect, name: &str, cell: Cell) { lab::Effect::uses_at(it, name, cell) }
    fn _traits(it: lab::Effect) -> impl Clone + Default + Send + Sync + std::fmt::Debug { it }
}
mod of_lab_finding {
    use puzzlemill::*;
    fn _code(it: &lab::Finding) -> &lab::Code { &it.code }
    fn _cells(it: &lab::Finding) -> &Vec<Cell> { &it.cells }
    fn _text(it: &lab::Finding) -> &String { &it.text }
    fn _commands(it: &lab::Finding) -> &Vec<Data> { &it.commands }
    fn _is_bad(it: &lab::Finding) -> &bool { &it.is_bad }
    fn _traits(it: lab::Finding) -> impl Clone + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_lab_footprint {
    use puzzlemill::*;
    fn _walked(it: &lab::Footprint) -> &Vec<Cell> { &it.walked }
    fn _touched(it: &lab::Footprint) -> &Vec<Cell> { &it.touched }
    fn _traits(it: lab::Footprint) -> impl Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_lab_lab_guide {
    use puzzlemill::*;
    struct Least<T>(T);
    impl<T: Send + Sync + 'static> lab::LabGuide<market::Market> for Least<T> {
    }
    struct Most<T>(T);
    impl<T: Send + Sync + 'static> lab::LabGuide<market::Market> for Most<T> {
        fn layout(&self, _: &<market::Market as Kind>::Draft) -> Option<lab::Layout> { panic!() }
        fn redraw(&self, _: <market::Market as Kind>::Draft, _: &lab::Layout) -> Option<<market::Market as Kind>::Draft> { panic!() }
        fn parts(&self, _: &<market::Market as Kind>::Puzzle, _: &[lab::Thing]) -> Vec<lab::Part> { panic!() }
        fn turned(&self, _: <market::Market as Kind>::Draft, _: lab::Symmetry) -> Option<<market::Market as Kind>::Draft> { panic!() }
        fn symmetries(&self, _: &<market::Market as Kind>::Puzzle) -> &'static [lab::Symmetry] { panic!() }
        fn plain_form(&self, _: &<market::Market as Kind>::Puzzle) -> String { panic!() }
        fn mechanics(&self, _: &<market::Market as Kind>::Puzzle) -> Vec<lab::Mechanic> { panic!() }
        fn effect(&self, _: &<market::Market as Kind>::Puzzle, _: &[<market::Market as Kind>::Event], _: &mut lab::Effect) { panic!() }
        fn has_fixed_length(&self) -> bool { panic!() }
        fn can_be_lost(&self, _: &<market::Market as Kind>::Puzzle) -> bool { panic!() }
        fn stuck_cells(&self, _: &<market::Market as Kind>::Puzzle) -> Vec<Cell> { panic!() }
        fn win_without(&self, _: &<market::Market as Kind>::Puzzle, _: &lab::Mechanic, _: &mut Budget) -> Solution<<market::Market as Kind>::Command> { panic!() }
        fn other_win(&self, _: &<market::Market as Kind>::Puzzle, _: &[<market::Market as Kind>::Command], _: &mut Budget) -> Solution<<market::Market as Kind>::Command> { panic!() }
        fn trick(&self, _: &<market::Market as Kind>::Puzzle, _: u32, _: &mut Budget) -> Result<Option<lab::Trick<<market::Market as Kind>::Command>>, Exhausted> { panic!() }
        fn change(&self, _: &<market::Market as Kind>::Puzzle, _: &[<market::Market as Kind>::Command], _: &dyn Fn(Cell) -> bool, _: &mut Rng) -> Option<<market::Market as Kind>::Draft> { panic!() }
        fn stripped(&self, _: &<market::Market as Kind>::Puzzle, _: Cell) -> Vec<<market::Market as Kind>::Draft> { panic!() }
        fn finish(&self, _: (&<market::Market as Kind>::Puzzle, u32), _: (&<market::Market as Kind>::Puzzle, u32)) -> Option<<market::Market as Kind>::Draft> { panic!() }
        fn solve_quickly(&self, _: &<market::Market as Kind>::Puzzle, _: &mut Budget) -> Solution<<market::Market as Kind>::Command> { panic!() }
    }
}
mod of_lab_mechanic {
    use puzzlemill::*;
    fn _name(it: &lab::Mechanic) -> &String { &it.name }
    fn _label(it: &lab::Mechanic) -> &String { &it.label }
    fn _cells(it: &lab::Mechanic) -> &Vec<Cell> { &it.cells }
    fn _duty(it: &lab::Mechanic) -> &lab::Duty { &it.duty }
    fn _line(it: &lab::Mechanic) -> &Option<usize> { &it.line }
    fn new(name: &str, label: &str, duty: lab::Duty, cells: Vec<Cell>) -> lab::Mechanic { lab::Mechanic::new(name, label, duty, cells) }
    fn at(name: &str, label: &str, duty: lab::Duty, cell: Cell) -> lab::Mechanic { lab::Mechanic::at(name, label, duty, cell) }
    fn passive(held: &[(&str, bool)]) -> Vec<lab::Mechanic> { lab::Mechanic::passive(held) }
    fn _traits(it: lab::Mechanic) -> impl Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_lab_part {
    use puzzlemill::*;
    fn Wall() -> lab::Part { lab::Part::Wall {  } }
    fn Player() -> lab::Part { lab::Part::Player {  } }
    fn Movable() -> lab::Part { lab::Part::Movable {  } }
    fn Usable() -> lab::Part { lab::Part::Usable {  } }
    fn Marker() -> lab::Part { lab::Part::Marker {  } }
    fn Tile() -> lab::Part { lab::Part::Tile {  } }
    fn Scenery() -> lab::Part { lab::Part::Scenery {  } }
    fn _traits(it: lab::Part) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_lab_shape {
    use puzzlemill::*;
    fn _positions(it: &lab::Shape) -> &u64 { &it.positions }
    fn _is_complete(it: &lab::Shape) -> &bool { &it.is_complete }
    fn _lost_share(it: &lab::Shape) -> &Option<f64> { &it.lost_share }
    fn _winning_first_share(it: &lab::Shape) -> &Option<f64> { &it.winning_first_share }
    fn _critical_steps(it: &lab::Shape) -> &Option<Vec<u32>> { &it.critical_steps }
    fn _traits(it: lab::Shape) -> impl Clone + Default + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug + std::fmt::Display { it }
}
mod of_lab_symmetry {
    use puzzlemill::*;
    const _: lab::Symmetry = lab::Symmetry::MIRROR;
    const _: lab::Symmetry = lab::Symmetry::TURN;
    const _: lab::Symmetry = lab::Symmetry::TRANSPOSE;
    const _: [lab::Symmetry; 7] = lab::Symmetry::ALL;
    fn mirrors(it: lab::Symmetry) -> bool { lab::Symmetry::mirrors(it) }
    fn inverse(it: lab::Symmetry) -> lab::Symmetry { lab::Symmetry::inverse(it) }
    fn direction(it: lab::Symmetry, direction: Direction) -> Direction { lab::Symmetry::direction(it, direction) }
    fn cell<T>(it: lab::Symmetry, cell: Cell, grid: &Grid<T>) -> Cell { lab::Symmetry::cell::<T>(it, cell, grid) }
    fn grid<T: Clone>(it: lab::Symmetry, grid: &Grid<T>) -> Grid<T> { lab::Symmetry::grid::<T>(it, grid) }
    fn _traits(it: lab::Symmetry) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_lab_thing {
    use puzzlemill::*;
    fn _piece(it: &lab::Thing) -> &std::borrow::Cow<'static, str> { &it.piece }
    fn _values(it: &lab::Thing) -> &Vec<u32> { &it.values }
    fn new(piece: impl Into<std::borrow::Cow<'static, str>>, values: &[u32]) -> lab::Thing { lab::Thing::new(piece, values) }
    fn _traits(it: lab::Thing) -> impl Clone + Eq + Ord + PartialEq + PartialOrd + Send + Sync + std::fmt::Debug + std::hash::Hash { it }
}
mod of_lab_trick {
    use puzzlemill::*;
    fn _text(it: &lab::Trick<u8>) -> &String { &it.text }
    fn _cells(it: &lab::Trick<u8>) -> &Vec<Cell> { &it.cells }
    fn _commands(it: &lab::Trick<u8>) -> &Vec<u8> { &it.commands }
    fn new<C>(text: &str, cells: Vec<Cell>, commands: Vec<C>) -> lab::Trick<C> { <lab::Trick<C>>::new(text, cells, commands) }
    fn _traits(it: lab::Trick<u8>) -> impl Clone + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_lab_twins {
    use puzzlemill::*;
    fn add(it: &mut lab::Twins, level: &Level) -> Option<lab::Finding> { lab::Twins::add(it, level) }
    fn skip(it: &mut lab::Twins) { lab::Twins::skip(it) }
    fn holds(it: &lab::Twins, level: &Level) -> bool { lab::Twins::holds(it, level) }
    fn _traits(it: lab::Twins) -> impl Clone + Default + Send + Sync + std::fmt::Debug { it }
}
mod of_lab_variation {
    use puzzlemill::*;
    fn _aim(it: &lab::Variation) -> &lab::Aim { &it.aim }
    fn _locked(it: &lab::Variation) -> &Vec<Cell> { &it.locked }
    fn _pieces(it: &lab::Variation) -> &Vec<String> { &it.pieces }
    fn _min_moves(it: &lab::Variation) -> &u32 { &it.min_moves }
    fn _max_moves(it: &lab::Variation) -> &Option<u32> { &it.max_moves }
    fn _required(it: &lab::Variation) -> &Vec<String> { &it.required }
    const _: u64 = lab::Variation::DEFAULT_WORK;
    fn new(aim: lab::Aim) -> lab::Variation { lab::Variation::new(aim) }
    fn run(it: &lab::Variation, example: &Level, seed: u64, count: usize, budget: &mut Budget, on_found: impl FnMut(&Level)) -> Result<Vec<Level>, Error> { lab::Variation::run(it, example, seed, count, budget, on_found) }
    fn _traits(it: lab::Variation) -> impl Clone + Default + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_rulebook {
    use puzzlemill::*;
    fn problems(text: &str) -> Vec<Problem> { puzzlemill::rulebook::problems(text) }
}
mod of_rulebook_command {
    use puzzlemill::*;
    fn Move(direction: Direction) -> rulebook::Command { rulebook::Command::Move { direction } }
    fn Action() -> rulebook::Command { rulebook::Command::Action {  } }
    fn Tick() -> rulebook::Command { rulebook::Command::Tick {  } }
    fn Tap(at: Cell) -> rulebook::Command { rulebook::Command::Tap { at } }
    fn _traits(it: rulebook::Command) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_rulebook_draft {
    use puzzlemill::*;
    fn _game(it: &rulebook::Draft) -> &String { &it.game }
    fn _messages(it: &rulebook::Draft) -> &Vec<String> { &it.messages }
    fn _map(it: &rulebook::Draft) -> &Vec<String> { &it.map }
    fn _ending(it: &rulebook::Draft) -> &Vec<String> { &it.ending }
    fn _traits(it: rulebook::Draft) -> impl Clone + Default + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_rulebook_event {
    use puzzlemill::*;
    fn Turn(it: rulebook::Event) -> (usize,) { let rulebook::Event::Turn { number, .. } = it else { panic!() }; (number,) }
    fn Rule(it: rulebook::Event) -> (usize, Vec<Cell>,) { let rulebook::Event::Rule { line, cells, .. } = it else { panic!() }; (line, cells,) }
    fn Vanished(it: rulebook::Event) -> (String, Cell,) { let rulebook::Event::Vanished { object, at, .. } = it else { panic!() }; (object, at,) }
    fn Appeared(it: rulebook::Event) -> (String, Cell,) { let rulebook::Event::Appeared { object, at, .. } = it else { panic!() }; (object, at,) }
    fn Moved(it: rulebook::Event) -> (String, Cell, Cell,) { let rulebook::Event::Moved { object, from, to, .. } = it else { panic!() }; (object, from, to,) }
    fn Blocked(it: rulebook::Event) -> (String, Cell, Direction,) { let rulebook::Event::Blocked { object, at, direction, .. } = it else { panic!() }; (object, at, direction,) }
    fn Sound(it: rulebook::Event) -> (String, u32,) { let rulebook::Event::Sound { name, seed, .. } = it else { panic!() }; (name, seed,) }
    fn Message(it: rulebook::Event) -> (String,) { let rulebook::Event::Message { text, .. } = it else { panic!() }; (text,) }
    fn Cancelled(it: rulebook::Event) -> () { let rulebook::Event::Cancelled { .. } = it else { panic!() }; () }
    fn Restarted(it: rulebook::Event) -> () { let rulebook::Event::Restarted { .. } = it else { panic!() }; () }
    fn Checkpoint(it: rulebook::Event) -> () { let rulebook::Event::Checkpoint { .. } = it else { panic!() }; () }
    fn Won(it: rulebook::Event) -> () { let rulebook::Event::Won { .. } = it else { panic!() }; () }
    fn _traits(it: rulebook::Event) -> impl Clone + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_rulebook_puzzle {
    use puzzlemill::*;
    fn _traits(it: rulebook::Puzzle) -> impl Send + Sync + std::fmt::Debug { it }
}
mod of_rulebook_rulebook {
    use puzzlemill::*;
    fn _build() -> rulebook::Rulebook { rulebook::Rulebook {  } }
    fn _traits(it: rulebook::Rulebook) -> impl Kind<Draft = rulebook::Draft, Puzzle = rulebook::Puzzle, State = rulebook::State, Command = rulebook::Command, Event = rulebook::Event> + Send + Sync { it }
}
mod of_rulebook_state {
    use puzzlemill::*;
    fn _traits(it: rulebook::State) -> impl Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::hash::Hash { it }
}
mod of_rulebook_limits {
    use puzzlemill::*;
    const _: usize = rulebook::limits::LINE_BYTES;
    const _: usize = rulebook::limits::RULE_BYTES;
    const _: usize = rulebook::limits::OBJECTS;
    const _: usize = rulebook::limits::NAMES;
    const _: usize = rulebook::limits::MEMBERS;
    const _: usize = rulebook::limits::LAYERS;
    const _: usize = rulebook::limits::SPRITE_SIZE;
    const _: usize = rulebook::limits::VARIANTS;
    const _: usize = rulebook::limits::TERMS;
    const _: usize = rulebook::limits::RIGID_GROUPS;
    const _: usize = rulebook::limits::MAP_CELLS;
    const _: usize = rulebook::limits::MAPS;
    const _: usize = rulebook::limits::GAME_CELLS;
    const _: usize = rulebook::limits::PASSES;
    const _: usize = rulebook::limits::RIGID_ATTEMPTS;
    const _: usize = rulebook::limits::CHAIN_TURNS;
    const _: u64 = rulebook::limits::COMMAND_STEPS;
    const _: usize = rulebook::limits::MATCHES;
    const _: usize = rulebook::limits::EVENTS;
    const _: usize = rulebook::limits::PROBLEMS;
}
mod of_testing {
    use puzzlemill::*;
    fn check_hints(history: History, budget: &Budget) { puzzlemill::testing::check_hints(history, budget) }
}
mod of_text_block {
    use puzzlemill::*;
    fn all<'a>(it: &text::Block<'a>) -> text::Token<'a> { text::Block::all(it) }
}
mod of_text_sheet {
    use puzzlemill::*;
    fn parse<'a, P>(block: &text::Block<'a>, syntax: &text::Syntax, build: impl Fn(&text::Sheet<'a>) -> Result<Parsed<P>, Flaw>) -> Result<Parsed<P>, Flaw> { text::Sheet::parse::<P>(block, syntax, build) }
    fn _traits(it: text::Sheet<'static>) -> impl Clone + Default + Send + Sync { it }
}
