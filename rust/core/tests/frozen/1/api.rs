mod of_advice {
    use puzzlemill::*;
    fn Play(command: u8, reason: Reason, cells: Vec<Cell>) -> Advice<u8> { Advice::Play { command, reason, cells } }
    fn Lost(reason: Reason, cells: Vec<Cell>) -> Advice<u8> { Advice::Lost { reason, cells } }
    fn Unknown() -> Advice<u8> { Advice::Unknown {  } }
    fn _match(it: Advice<u8>) { let (Advice::Play { .. } | Advice::Lost { .. } | Advice::Unknown { .. }) = it; }
    fn from_solution<C>(solution: Solution<C>) -> Advice<C> { <Advice<C>>::from_solution(solution) }
    fn _traits(it: Advice<u8>) -> impl Clone + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_any_draft {
    use puzzlemill::*;
    fn new(kind: AnyKind) -> Result<AnyDraft, Error> { AnyDraft::new(kind) }
    fn from_level(level: &Level) -> AnyDraft { AnyDraft::from_level(level) }
    fn from_json(kind: AnyKind, json: &str) -> Result<AnyDraft, Error> { AnyDraft::from_json(kind, json) }
    fn to_json(it: &AnyDraft) -> String { AnyDraft::to_json(it) }
    fn kind(it: &AnyDraft) -> AnyKind { AnyDraft::kind(it) }
    fn to_level(it: &AnyDraft) -> Result<Level, Flaw> { AnyDraft::to_level(it) }
    fn pieces(it: &AnyDraft) -> &'static [Piece] { AnyDraft::pieces(it) }
    fn options(it: &AnyDraft) -> Vec<(&'static Setting, Value<'static>)> { AnyDraft::options(it) }
    fn marks(it: &AnyDraft) -> Vec<Vec<Mark>> { AnyDraft::marks(it) }
    fn piece_at(it: &AnyDraft, at: Cell) -> Option<(&'static Piece, Vec<Value<'static>>)> { AnyDraft::piece_at(it, at) }
    fn locate(it: &AnyDraft, cell: Cell) -> Cell { AnyDraft::locate(it, cell) }
    fn set_option(it: &mut AnyDraft, name: &str, value: Value<'_>) -> Result<(), Error> { AnyDraft::set_option(it, name, value) }
    fn place(it: &mut AnyDraft, at: Cell, name: &str, values: &[(&str, Value<'_>)]) -> Result<(), Error> { AnyDraft::place(it, at, name, values) }
    fn _traits(it: AnyDraft) -> impl Clone + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_any_kind {
    use puzzlemill::*;
    const fn of<K: Kind>() -> AnyKind { AnyKind::of::<K>() }
    fn name(it: AnyKind) -> &'static str { AnyKind::name(it) }
    fn about(it: AnyKind) -> &'static str { AnyKind::about(it) }
    fn phrases(it: AnyKind) -> Vec<Phrase> { AnyKind::phrases(it) }
    fn formats(it: AnyKind) -> Vec<&'static str> { AnyKind::formats(it) }
    fn settings(it: AnyKind) -> Result<Settings, Error> { AnyKind::settings(it) }
    fn settings_of_version(it: AnyKind, version: u32) -> Result<Settings, Error> { AnyKind::settings_of_version(it, version) }
    fn preset(it: AnyKind, name: &str) -> Result<Settings, Error> { AnyKind::preset(it, name) }
    fn dailies(it: AnyKind) -> &'static [Series] { AnyKind::dailies(it) }
    fn shelf(it: AnyKind) -> &'static [Series] { AnyKind::shelf(it) }
    fn stages(it: AnyKind) -> Result<Vec<Stage>, Error> { AnyKind::stages(it) }
    fn read_each<E: From<Error>>(it: AnyKind, text: &str, each: impl FnMut(Level) -> Result<(), E>) -> Result<(), E> { AnyKind::read_each::<E>(it, text, each) }
    fn read(it: AnyKind, text: &str) -> Result<Vec<Level>, Error> { AnyKind::read(it, text) }
    fn read_one(it: AnyKind, text: &str) -> Result<Level, Error> { AnyKind::read_one(it, text) }
    fn read_moves(it: AnyKind, moves: &str) -> Result<Vec<Data>, Error> { AnyKind::read_moves(it, moves) }
    fn moves(it: AnyKind, commands: &[Data]) -> u32 { AnyKind::moves(it, commands) }
    fn read_from<E: From<Error>>(it: AnyKind, bytes: impl std::io::BufRead, each: impl FnMut(Level) -> Result<(), E>) -> Result<(), E> { AnyKind::read_from::<E>(it, bytes, each) }
    fn _traits(it: AnyKind) -> impl Clone + Copy + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_budget {
    use puzzlemill::*;
    const _: u64 = Budget::DEFAULT_WORK;
    const _: u64 = Budget::HINT_WORK;
    const _: u64 = Budget::DEFAULT_MEMORY;
    fn new(work: u64) -> Budget { Budget::new(work) }
    fn for_hint() -> Budget { Budget::for_hint() }
    fn with_memory(it: Budget, memory: u64) -> Budget { Budget::with_memory(it, memory) }
    fn with_cancel(it: Budget, cancel: &Cancel) -> Budget { Budget::with_cancel(it, cancel) }
    fn spend(it: &mut Budget, work: u64) -> Result<(), Exhausted> { Budget::spend(it, work) }
    fn hold(it: &mut Budget, positions: usize, bytes_each: u64) -> Result<(), Exhausted> { Budget::hold(it, positions, bytes_each) }
    fn positions(it: &Budget) -> u64 { Budget::positions(it) }
    fn spent(it: &Budget) -> u64 { Budget::spent(it) }
    fn left(it: &Budget) -> u64 { Budget::left(it) }
    fn memory(it: &Budget) -> u64 { Budget::memory(it) }
    fn share<T>(it: &mut Budget, work: u64, part: impl FnOnce(&mut Budget) -> T) -> T { Budget::share::<T>(it, work, part) }
    fn _traits(it: Budget) -> impl Clone + Default + Send + Sync + std::fmt::Debug { it }
}
mod of_cancel {
    use puzzlemill::*;
    fn new() -> Cancel { Cancel::new() }
    fn cancel(it: &Cancel) { Cancel::cancel(it) }
    fn is_cancelled(it: &Cancel) -> bool { Cancel::is_cancelled(it) }
    fn check(it: &Cancel) -> Result<(), Error> { Cancel::check(it) }
    fn _traits(it: Cancel) -> impl Clone + Default + Send + Sync + std::fmt::Debug { it }
}
mod of_cell {
    use puzzlemill::*;
    fn _build(x: i32, y: i32) -> Cell { Cell { x, y } }
    const fn new(x: i32, y: i32) -> Cell { Cell::new(x, y) }
    const fn step(it: Cell, direction: Direction) -> Cell { Cell::step(it, direction) }
    fn _traits(it: Cell) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash { it }
}
mod of_clock {
    use puzzlemill::*;
    fn _build(unix_seconds: i64, utc_offset_minutes: i32) -> Clock { Clock { unix_seconds, utc_offset_minutes } }
    fn today(it: Clock) -> Date { Clock::today(it) }
    fn _traits(it: Clock) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_count {
    use puzzlemill::*;
    fn _solutions(it: &Count) -> &u64 { &it.solutions }
    fn _complete(it: &Count) -> &bool { &it.complete }
    fn _differences(it: &Count) -> &Vec<Cell> { &it.differences }
    fn new(solutions: u64, complete: bool) -> Count { Count::new(solutions, complete) }
    fn with_differences(it: Count, differences: Vec<Cell>) -> Count { Count::with_differences(it, differences) }
    fn _traits(it: Count) -> impl Clone + Default + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_data {
    use puzzlemill::*;
    fn Null() -> Data { Data::Null {  } }
    fn Bool(a0: bool) -> Data { Data::Bool { 0: a0 } }
    fn Int(a0: i64) -> Data { Data::Int { 0: a0 } }
    fn Float(a0: f64) -> Data { Data::Float { 0: a0 } }
    fn Text(a0: std::borrow::Cow<'static, str>) -> Data { Data::Text { 0: a0 } }
    fn Cell(a0: Cell) -> Data { Data::Cell { 0: a0 } }
    fn List(a0: Vec<Data>) -> Data { Data::List { 0: a0 } }
    fn Map(a0: Vec<(std::borrow::Cow<'static, str>, Data)>) -> Data { Data::Map { 0: a0 } }
    fn _match(it: Data) { let (Data::Null { .. } | Data::Bool { .. } | Data::Int { .. } | Data::Float { .. } | Data::Text { .. } | Data::Cell { .. } | Data::List { .. } | Data::Map { .. }) = it; }
    fn of<T: serde::Serialize + ?Sized>(value: &T) -> Data { Data::of::<T>(value) }
    fn number(value: f64) -> Data { Data::number(value) }
    fn get<'s>(it: &'s Data, key: &str) -> Option<&'s Data> { Data::get(it, key) }
    fn parse<T: serde::de::DeserializeOwned>(it: &Data) -> Result<T, String> { Data::parse::<T>(it) }
    fn _traits(it: Data) -> impl Clone + Default + From<serde_json::Value> + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display { it }
}
mod of_date {
    use puzzlemill::*;
    fn weekday(it: Date) -> u32 { Date::weekday(it) }
    fn week(it: Date) -> [Date; 7] { Date::week(it) }
    fn first_of_month(it: Date) -> Date { Date::first_of_month(it) }
    fn add_days(it: Date, days: i64) -> Date { Date::add_days(it, days) }
    fn add_months(it: Date, months: i64) -> Date { Date::add_months(it, months) }
    fn _traits(it: Date) -> impl Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::str::FromStr { it }
}
mod of_direction {
    use puzzlemill::*;
    fn Up() -> Direction { Direction::Up {  } }
    fn Right() -> Direction { Direction::Right {  } }
    fn Down() -> Direction { Direction::Down {  } }
    fn Left() -> Direction { Direction::Left {  } }
    fn _match(it: Direction) { let (Direction::Up { .. } | Direction::Right { .. } | Direction::Down { .. } | Direction::Left { .. }) = it; }
    const _: [Direction; 4] = Direction::ALL;
    const fn turned(it: Direction, turns: u8) -> Direction { Direction::turned(it, turns) }
    const fn opposite(it: Direction) -> Direction { Direction::opposite(it) }
    fn _traits(it: Direction) -> impl Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash { it }
}
mod of_domain {
    use puzzlemill::*;
    fn Bool() -> Domain { Domain::Bool {  } }
    fn Int(min: u32, max: u32) -> Domain { Domain::Int { min, max } }
    fn Fraction() -> Domain { Domain::Fraction {  } }
    fn Choice(a0: &'static [&'static str]) -> Domain { Domain::Choice { 0: a0 } }
    fn _traits(it: Domain) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display { it }
}
mod of_editor {
    use puzzlemill::*;
    fn _build(pieces: &'static [Piece], options: &'static [Setting], sample: &'static str, marks: fn(&<market::Market as Kind>::Draft) -> Vec<Vec<Mark>>, option_values: fn(&<market::Market as Kind>::Draft) -> Vec<u32>, set_option: fn(&mut <market::Market as Kind>::Draft, &str, u32), place: fn(&mut <market::Market as Kind>::Draft, Cell, &str, &[u32]), locate: fn(Cell) -> Cell) -> Editor<market::Market> { Editor { pieces, options, sample, marks, option_values, set_option, place, locate } }
    fn _traits(it: Editor<market::Market>) -> impl Send + Sync { it }
}
mod of_error {
    use puzzlemill::*;
    fn Input(a0: Flaw) -> Error { Error::Input { 0: a0 } }
    fn UnknownName(sort: &'static str, name: String, known: Vec<&'static str>) -> Error { Error::UnknownName { sort, name, known } }
    fn Setting(name: &'static str, problem: String) -> Error { Error::Setting { name, problem } }
    fn Newer(what: &'static str, version: u32) -> Error { Error::Newer { what, version } }
    fn Unsupported(kind: &'static str, problem: &'static str) -> Error { Error::Unsupported { kind, problem } }
    fn Cancelled() -> Error { Error::Cancelled {  } }
    fn Bug(kind: &'static str, problem: String) -> Error { Error::Bug { kind, problem } }
    fn setting(name: &'static str, problem: impl Into<String>) -> Error { Error::setting(name, problem) }
    fn _traits(it: Error) -> impl Clone + Eq + From<Flaw> + PartialEq + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display { it }
}
mod of_exhausted {
    use puzzlemill::*;
    fn _build() -> Exhausted { Exhausted {  } }
    fn _traits(it: Exhausted) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display { it }
}
mod of_flaw {
    use puzzlemill::*;
    fn _message(it: &Flaw) -> &String { &it.message }
    fn _place(it: &Flaw) -> &Option<Place> { &it.place }
    fn _cell(it: &Flaw) -> &Option<Cell> { &it.cell }
    fn new(message: impl Into<String>) -> Flaw { Flaw::new(message) }
    fn at(it: Flaw, place: Place) -> Flaw { Flaw::at(it, place) }
    fn in_cell(it: Flaw, cell: Cell) -> Flaw { Flaw::in_cell(it, cell) }
    fn _traits(it: Flaw) -> impl Clone + Eq + PartialEq + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display { it }
}
mod of_game {
    use puzzlemill::*;
    fn _slot(it: &Game) -> &Slot { &it.slot }
    fn _history(it: &Game) -> &History { &it.history }
    fn new(slot: Slot, level: Level) -> Game { Game::new(slot, level) }
    fn _traits(it: Game) -> impl Clone + Send + Sync { it }
}
mod of_generated {
    use puzzlemill::*;
    fn _build(puzzle: <market::Market as Kind>::Puzzle, solution: Vec<<market::Market as Kind>::Command>, optimal: bool, attempts: u32) -> Generated<market::Market> { Generated { puzzle, solution, optimal, attempts } }
    fn _traits(it: Generated<market::Market>) -> impl Send + Sync { it }
}
mod of_generator {
    use puzzlemill::*;
    fn _build(schema: &'static Schema, run: fn(&Settings, &mut Rng, &Cancel) -> Result<Generated<market::Market>, Error>) -> Generator<market::Market> { Generator { schema, run } }
    fn generate<K: Kind>(it: &Generator<K>, settings: &Settings, seed: u64, cancel: &Cancel) -> Result<Generated<K>, Error> { <Generator<K>>::generate(it, settings, seed, cancel) }
    fn _traits(it: Generator<market::Market>) -> impl Send + Sync { it }
}
mod of_goal {
    use puzzlemill::*;
    fn _build(moves: u32, proven: bool) -> Goal { Goal { moves, proven } }
    fn stars(it: Goal, moves: u32, thousandths: u32, at_least: u32) -> u8 { Goal::stars(it, moves, thousandths, at_least) }
    fn _traits(it: Goal) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_grid {
    use puzzlemill::*;
    fn new<T>(width: usize, values: Vec<T>) -> Grid<T> { <Grid<T>>::new(width, values) }
    fn from_rows<T>(rows: Vec<Vec<T>>, longest_side: usize) -> Result<Grid<T>, Flaw> { <Grid<T>>::from_rows(rows, longest_side) }
    fn width<T>(it: &Grid<T>) -> usize { <Grid<T>>::width(it) }
    fn height<T>(it: &Grid<T>) -> usize { <Grid<T>>::height(it) }
    fn area<T>(it: &Grid<T>) -> usize { <Grid<T>>::area(it) }
    fn values<T>(it: &Grid<T>) -> &[T] { <Grid<T>>::values(it) }
    fn rows<T>(it: &Grid<T>) -> impl Iterator<Item = &[T]> { <Grid<T>>::rows(it) }
    fn to_rows<T>(it: &Grid<T>) -> Vec<Vec<T>> where T: Clone { <Grid<T>>::to_rows(it) }
    fn iter<T>(it: &Grid<T>) -> impl Iterator<Item = (Cell, &T)> + Clone { <Grid<T>>::iter(it) }
    fn index_of<T>(it: &Grid<T>, cell: Cell) -> Option<usize> { <Grid<T>>::index_of(it, cell) }
    fn locate<T>(it: &Grid<T>, cell: Cell) -> Result<usize, Reason> { <Grid<T>>::locate(it, cell) }
    fn cell<T>(it: &Grid<T>, index: usize) -> Cell { <Grid<T>>::cell(it, index) }
    fn get<T>(it: &Grid<T>, cell: Cell) -> Option<&T> { <Grid<T>>::get(it, cell) }
    fn neighbors<T>(it: &Grid<T>, index: usize) -> impl Iterator<Item = usize> + Clone { <Grid<T>>::neighbors(it, index) }
    fn map<T, U>(it: &Grid<T>, convert: impl FnMut(&T) -> U) -> Grid<U> { <Grid<T>>::map::<U>(it, convert) }
    fn _traits(it: Grid<u8>) -> impl Clone + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug + std::hash::Hash + std::ops::Index<Cell> + std::ops::Index<usize> + std::ops::IndexMut<Cell> + std::ops::IndexMut<usize> { it }
}
mod of_hint {
    use puzzlemill::*;
    fn _status(it: &Hint) -> &HintStatus { &it.status }
    fn _command(it: &Hint) -> &Option<Data> { &it.command }
    fn _reason(it: &Hint) -> &Reason { &it.reason }
    fn _cells(it: &Hint) -> &Vec<Cell> { &it.cells }
    fn _undo_steps(it: &Hint) -> &u32 { &it.undo_steps }
    fn _traits(it: Hint) -> impl Clone + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_hint_status {
    use puzzlemill::*;
    fn Move() -> HintStatus { HintStatus::Move {  } }
    fn Lost() -> HintStatus { HintStatus::Lost {  } }
    fn Solved() -> HintStatus { HintStatus::Solved {  } }
    fn Unsolvable() -> HintStatus { HintStatus::Unsolvable {  } }
    fn Unknown() -> HintStatus { HintStatus::Unknown {  } }
    fn _match(it: HintStatus) { let (HintStatus::Move { .. } | HintStatus::Lost { .. } | HintStatus::Solved { .. } | HintStatus::Unsolvable { .. } | HintStatus::Unknown { .. }) = it; }
    fn name(it: HintStatus) -> &'static str { HintStatus::name(it) }
    fn _traits(it: HintStatus) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_history {
    use puzzlemill::*;
    fn hint(it: &History, budget: &mut Budget) -> Hint { History::hint(it, budget) }
    fn follow(it: &mut History, hint: &Hint) -> bool { History::follow(it, hint) }
    const _: u32 = History::FORMAT_VERSION;
    fn to_json(it: &History) -> String { History::to_json(it) }
    fn from_json(registry: &Registry, json: &str) -> Result<History, Error> { History::from_json(registry, json) }
    fn new(level: Level) -> History { History::new(level) }
    fn level(it: &History) -> &Level { History::level(it) }
    fn position(it: &History) -> &Position { History::position(it) }
    fn is_solved(it: &History) -> bool { History::is_solved(it) }
    fn moves(it: &History) -> u32 { History::moves(it) }
    fn stars(it: &History) -> u8 { History::stars(it) }
    fn execute(it: &mut History, command: &Data) -> Result<Outcome, Reason> { History::execute(it, command) }
    fn begin_group(it: &mut History) { History::begin_group(it) }
    fn end_group(it: &mut History) { History::end_group(it) }
    fn has_undo(it: &History) -> bool { History::has_undo(it) }
    fn has_redo(it: &History) -> bool { History::has_redo(it) }
    fn undo(it: &mut History) -> bool { History::undo(it) }
    fn redo(it: &mut History) -> bool { History::redo(it) }
    fn can_restart(it: &History) -> bool { History::can_restart(it) }
    fn restart(it: &mut History) -> bool { History::restart(it) }
    fn set_bookmark(it: &mut History, name: &str) -> bool { History::set_bookmark(it, name) }
    fn remove_bookmark(it: &mut History, name: &str) -> bool { History::remove_bookmark(it, name) }
    fn bookmarks(it: &History) -> impl Iterator<Item = &str> { History::bookmarks(it) }
    fn go_to_bookmark(it: &mut History, name: &str) -> bool { History::go_to_bookmark(it, name) }
    fn _traits(it: History) -> impl Clone + Send + Sync { it }
}
mod of_id_format {
    use puzzlemill::*;
    fn _build(name: &'static str, recognises: fn(&str) -> bool, parse: fn(text::Token<'_>) -> Result<<market::Market as Kind>::Puzzle, Flaw>, print: fn(&<market::Market as Kind>::Puzzle) -> Result<String, Flaw>) -> IdFormat<market::Market> { IdFormat { name, recognises, parse, print } }
    fn _traits(it: IdFormat<market::Market>) -> impl Send + Sync { it }
}
mod of_kind {
    use puzzlemill::*;
    struct Least<T>(T);
    impl<T: Send + Sync + 'static> Kind for Least<T> {
        const NAME: &'static str = panic!();
        const ABOUT: &'static str = panic!();
        const PHRASES: &'static [Phrase] = panic!();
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
        fn commands(_: &Self::Puzzle, _: &Self::State) -> Vec<Self::Command> { panic!() }
        fn view(_: &Self::Puzzle, _: &Self::State) -> impl serde::Serialize { () }
        fn parse(_: &text::Block<'_>) -> Result<Parsed<Self::Puzzle>, Flaw> { panic!() }
        fn print(_: &Self::Puzzle, _: &Self::State) -> String { panic!() }
    }
    struct Most<T>(T);
    impl<T: Send + Sync + 'static> Kind for Most<T> {
        const NAME: &'static str = panic!();
        const ABOUT: &'static str = panic!();
        const PHRASES: &'static [Phrase] = panic!();
        const GENERATORS: &'static [Generator<Self>] = panic!();
        const ID_FORMATS: &'static [IdFormat<Self>] = panic!();
        const EDITOR: Option<Editor<Self>> = panic!();
        const DAILIES: &'static [Series] = panic!();
        const SHELF: &'static [Series] = panic!();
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
        fn parse(_: &text::Block<'_>) -> Result<Parsed<Self::Puzzle>, Flaw> { panic!() }
        fn split<'a>(_: &text::Block<'a>) -> Vec<text::Block<'a>> { panic!() }
        fn print(_: &Self::Puzzle, _: &Self::State) -> String { panic!() }
        fn draw(_: &Self::Puzzle, _: &Self::State) -> String { panic!() }
        fn parse_moves(_: text::Token<'_>) -> Result<Vec<Self::Command>, Flaw> { panic!() }
        fn cost(_: &Self::Command) -> u32 { panic!() }
        fn merges(_: &Self::Command, _: &Self::Command) -> bool { panic!() }
        fn is_checkpoint(_: &Self::Event) -> bool { panic!() }
        fn stars(_: &Self::Puzzle, _: Goal, _: u32) -> u8 { panic!() }
        fn stages() -> Result<Vec<Stage>, Error> { panic!() }
        fn solve(_: &Self::Puzzle, _: &Self::State, _: &mut Budget) -> Solution<Self::Command> { panic!() }
        fn hint(_: &Self::Puzzle, _: &Self::State, _: &mut Budget) -> Advice<Self::Command> { panic!() }
        fn count(_: &Self::Puzzle, _: u64, _: &mut Budget) -> Option<Count> { panic!() }
        fn rate(_: &Self::Puzzle, _: Option<&Settings>, _: &mut Budget) -> Result<Rating, Exhausted> { panic!() }
    }
}
mod of_level {
    use puzzlemill::*;
    fn _title(it: &Level) -> &String { &it.title }
    fn _share_code(it: &Level) -> &Option<String> { &it.share_code }
    fn _goal(it: &Level) -> &Option<Goal> { &it.goal }
    const _: u32 = Level::FORMAT_VERSION;
    fn new<K: Kind>(puzzle: K::Puzzle) -> Level { Level::new::<K>(puzzle) }
    fn downcast<K: Kind>(it: &Level) -> Option<&K::Puzzle> { Level::downcast::<K>(it) }
    fn kind(it: &Level) -> AnyKind { Level::kind(it) }
    fn start(it: &Level) -> &Position { Level::start(it) }
    fn puzzle(it: &Level) -> Data { Level::puzzle(it) }
    fn seed(it: &Level) -> Option<u64> { Level::seed(it) }
    fn find_goal(it: &Level, budget: &mut Budget) -> Option<Goal> { Level::find_goal(it, budget) }
    fn count(it: &Level, limit: u64, budget: &mut Budget) -> Result<Count, Error> { Level::count(it, limit, budget) }
    fn rate(it: &Level, settings: Option<&Settings>, budget: &mut Budget) -> Result<Rating, Exhausted> { Level::rate(it, settings, budget) }
    fn to_json(it: &Level) -> String { Level::to_json(it) }
    fn write(it: &Level, format: &str) -> Result<String, Error> { Level::write(it, format) }
    fn _traits(it: Level) -> impl Clone + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_mark {
    use puzzlemill::*;
    fn _text(it: &Mark) -> &String { &it.text }
    fn _color(it: &Mark) -> &&'static str { &it.color }
    fn _sides(it: &Mark) -> &u8 { &it.sides }
    fn _walls(it: &Mark) -> &u8 { &it.walls }
    fn new(text: impl ToString, color: &'static str) -> Mark { Mark::new(text, color) }
    fn of_piece(it: Mark, name: &'static str, values: &[u32]) -> Mark { Mark::of_piece(it, name, values) }
    fn rows<T>(rows: &[Vec<T>], mark: impl Fn(&T) -> Mark) -> Vec<Vec<Mark>> { Mark::rows::<T>(rows, mark) }
    fn _traits(it: Mark) -> impl Clone + Default + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_mined {
    use puzzlemill::*;
    fn _generator(it: &Mined) -> &u32 { &it.generator }
    fn _settings(it: &Mined) -> &std::collections::BTreeMap<String, Data> { &it.settings }
    fn _keep(it: &Mined) -> &u32 { &it.keep }
    fn _seeds(it: &Mined) -> &Vec<(u64, u64)> { &it.seeds }
    fn _histogram(it: &Mined) -> &[u64; 7] { &it.histogram }
    fn _skipped(it: &Mined) -> &u64 { &it.skipped }
    fn _traits(it: Mined) -> impl Clone + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_opening {
    use puzzlemill::*;
    fn run(it: &Opening, cancel: &Cancel) -> Result<Game, Error> { Opening::run(it, cancel) }
    fn prepare(it: &Opening, cancel: &Cancel) -> Result<(), Error> { Opening::prepare(it, cancel) }
    fn needs_preparing(it: &Opening) -> bool { Opening::needs_preparing(it) }
    fn progress(it: &Opening) -> (u32, u32) { Opening::progress(it) }
    fn _traits(it: Opening) -> impl Clone + Send + Sync { it }
}
mod of_outcome {
    use puzzlemill::*;
    fn _command(it: &Outcome) -> &Data { &it.command }
    fn _events(it: &Outcome) -> &Vec<Data> { &it.events }
    fn _merged(it: &Outcome) -> &bool { &it.merged }
    fn _traits(it: Outcome) -> impl Clone + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_pack {
    use puzzlemill::*;
    fn _kind(it: &Pack) -> &AnyKind { &it.kind }
    fn _title(it: &Pack) -> &String { &it.title }
    fn _mined(it: &Pack) -> &Option<Mined> { &it.mined }
    fn _entries(it: &Pack) -> &Vec<PackEntry> { &it.entries }
    fn mine(settings: &Settings, seeds: std::ops::RangeInclusive<u64>, keep: u32, cancel: &Cancel, on_seed: impl Fn() + Sync) -> Result<Pack, Error> { Pack::mine(settings, seeds, keep, cancel, on_seed) }
    fn merge(it: Pack, other: Pack) -> Result<Pack, Error> { Pack::merge(it, other) }
    fn verify(it: &Pack, budget: &Budget, on_level: impl Fn() + Sync) -> Result<Vec<(usize, String)>, Error> { Pack::verify(it, budget, on_level) }
    const _: u32 = Pack::FORMAT_VERSION;
    fn new(kind: AnyKind) -> Pack { Pack::new(kind) }
    fn to_text(it: &Pack) -> String { Pack::to_text(it) }
    fn settings(it: &Pack) -> Result<Option<Settings>, Error> { Pack::settings(it) }
    fn campaign(kind: AnyKind, cancel: &Cancel, on_seed: impl Fn() + Sync) -> Result<Pack, Error> { Pack::campaign(kind, cancel, on_seed) }
    fn _traits(it: Pack) -> impl Clone + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_pack_entry {
    use puzzlemill::*;
    fn _level(it: &PackEntry) -> &Level { &it.level }
    fn _difficulty(it: &PackEntry) -> &f64 { &it.difficulty }
    fn _quality(it: &PackEntry) -> &f64 { &it.quality }
    fn new(level: Level, rating: &Rating) -> PackEntry { PackEntry::new(level, rating) }
    fn band(it: &PackEntry) -> usize { PackEntry::band(it) }
    fn _traits(it: PackEntry) -> impl Clone + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_pack_reader {
    use puzzlemill::*;
    fn new<'r>(registry: &Registry, bytes: impl std::io::BufRead + 'r) -> Result<PackReader<'r>, Error> { PackReader::new(registry, bytes) }
    fn header<'s, 'r>(it: &'s PackReader<'r>) -> &'s Pack { PackReader::header(it) }
    fn levels<'r>(it: &PackReader<'r>) -> u64 { PackReader::levels(it) }
    fn into_pack<'r>(it: PackReader<'r>) -> Result<Pack, Error> { PackReader::into_pack(it) }
    fn _traits(it: PackReader<'static>) -> impl Iterator { it }
}
mod of_parsed {
    use puzzlemill::*;
    fn _build(puzzle: u8, title: String) -> Parsed<u8> { Parsed { puzzle, title } }
    fn _traits(it: Parsed<u8>) -> impl Send + Sync { it }
}
mod of_phrase {
    use puzzlemill::*;
    fn _build(code: &'static str, template: &'static str) -> Phrase { Phrase { code, template } }
    const fn new(code: &'static str, template: &'static str) -> Phrase { Phrase::new(code, template) }
    fn with(it: Phrase, name: &'static str, value: impl serde::Serialize) -> Reason { Phrase::with(it, name, value) }
    fn _traits(it: Phrase) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_piece {
    use puzzlemill::*;
    fn _name(it: &Piece) -> &&'static str { &it.name }
    fn _help(it: &Piece) -> &&'static str { &it.help }
    fn _fields(it: &Piece) -> &&'static [Setting] { &it.fields }
    const fn new(name: &'static str, help: &'static str, fields: &'static [Setting]) -> Piece { Piece::new(name, help, fields) }
    fn _traits(it: Piece) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_place {
    use puzzlemill::*;
    fn _build(line: usize, column: usize) -> Place { Place { line, column } }
    fn _traits(it: Place) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_position {
    use puzzlemill::*;
    fn kind(it: &Position) -> AnyKind { Position::kind(it) }
    fn apply(it: &mut Position, command: &Data) -> Result<Vec<Data>, Reason> { Position::apply(it, command) }
    fn is_solved(it: &Position) -> bool { Position::is_solved(it) }
    fn is_stuck(it: &Position) -> bool { Position::is_stuck(it) }
    fn legal_commands(it: &Position) -> Vec<Data> { Position::legal_commands(it) }
    fn state(it: &Position) -> Data { Position::state(it) }
    fn to_text(it: &Position) -> String { Position::to_text(it) }
    fn draw(it: &Position) -> String { Position::draw(it) }
    fn solve(it: &Position, budget: &mut Budget) -> Solution<Data> { Position::solve(it, budget) }
    fn _traits(it: Position) -> impl Clone + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_preset {
    use puzzlemill::*;
    fn _build(name: &'static str, values: &'static [(&'static str, Value<'static>)]) -> Preset { Preset { name, values } }
    fn _traits(it: Preset) -> impl Clone + Copy + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_progress {
    use puzzlemill::*;
    fn _everything_unlocked(it: &Progress) -> &bool { &it.everything_unlocked }
    fn _open_ahead(it: &Progress) -> &u32 { &it.open_ahead }
    fn opening(it: &mut Progress, slot: &Slot, clock: Clock) -> Result<Opening, Error> { Progress::opening(it, slot, clock) }
    fn set_campaign(it: &mut Progress, name: &str, pack: &Pack) { Progress::set_campaign(it, name, pack) }
    fn campaign(it: &Progress, name: &str) -> Result<Vec<Slot>, Error> { Progress::campaign(it, name) }
    fn next_in_campaign(it: &Progress, name: &str) -> Result<Option<Slot>, Error> { Progress::next_in_campaign(it, name) }
    fn dailies(it: &Progress, kind: AnyKind, date: Date, clock: Clock) -> Vec<Slot> { Progress::dailies(it, kind, date, clock) }
    fn shelf(it: &Progress, kind: AnyKind, date: Date, clock: Clock) -> Vec<Slot> { Progress::shelf(it, kind, date, clock) }
    fn custom(it: &Progress, name: &str) -> Slot { Progress::custom(it, name) }
    fn current(it: &Progress, clock: Clock) -> Option<Slot> { Progress::current(it, clock) }
    fn next(it: &Progress, slot: &Slot, clock: Clock) -> Option<Slot> { Progress::next(it, slot, clock) }
    const _: u32 = Progress::FORMAT_VERSION;
    const _: &[Phrase] = Progress::PHRASES;
    fn open(registry: &Registry, folder: &std::path::Path) -> Progress { Progress::open(registry, folder) }
    fn begin(it: &mut Progress, game: Game, clock: Clock) -> History { Progress::begin(it, game, clock) }
    fn note(it: &mut Progress, history: &History, clock: Clock) -> Option<u8> { Progress::note(it, history, clock) }
    fn stars(it: &Progress) -> u8 { Progress::stars(it) }
    fn note_solution_shown(it: &mut Progress) { Progress::note_solution_shown(it) }
    fn leave(it: &mut Progress) { Progress::leave(it) }
    fn streak(it: &Progress, kind: AnyKind, clock: Clock) -> u32 { Progress::streak(it, kind, clock) }
    fn best_streak(it: &Progress, kind: AnyKind) -> u32 { Progress::best_streak(it, kind) }
    fn value<'s>(it: &'s Progress, key: &str) -> Option<&'s Data> { Progress::value(it, key) }
    fn set_value(it: &mut Progress, key: &str, value: Data) { Progress::set_value(it, key, value) }
    fn flush(it: &Progress) { Progress::flush(it) }
    fn take_notices(it: &Progress) -> Vec<Reason> { Progress::take_notices(it) }
    fn _traits(it: Progress) -> impl Send + Sync { it }
}
mod of_rating {
    use puzzlemill::*;
    fn _difficulty(it: &Rating) -> &f64 { &it.difficulty }
    fn _quality(it: &Rating) -> &f64 { &it.quality }
    fn _metrics(it: &Rating) -> &Vec<(&'static str, f64)> { &it.metrics }
    const _: usize = Rating::BANDS;
    fn band_of(difficulty: f64) -> usize { Rating::band_of(difficulty) }
    fn new(difficulty: f64, quality: f64, metrics: Vec<(&'static str, f64)>) -> Rating { Rating::new(difficulty, quality, metrics) }
    fn metric(it: &Rating, name: &str) -> Option<f64> { Rating::metric(it, name) }
    fn saturate(value: f64, half: f64) -> f64 { Rating::saturate(value, half) }
    fn _traits(it: Rating) -> impl Clone + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_reason {
    use puzzlemill::*;
    fn with(it: Reason, name: &'static str, value: impl serde::Serialize) -> Reason { Reason::with(it, name, value) }
    fn malformed(problem: &str) -> Reason { Reason::malformed(problem) }
    fn code(it: &Reason) -> &'static str { Reason::code(it) }
    fn template(it: &Reason) -> &'static str { Reason::template(it) }
    fn args(it: &Reason) -> Data { Reason::args(it) }
    fn _traits(it: Reason) -> impl Clone + From<Phrase> + PartialEq + Send + Sync + serde::Serialize + std::error::Error + std::fmt::Debug + std::fmt::Display { it }
}
mod of_registry {
    use puzzlemill::*;
    fn new() -> Registry { Registry::new() }
    fn standard() -> Registry { Registry::standard() }
    fn with<K: Kind>(it: Registry) -> Registry { Registry::with::<K>(it) }
    fn kinds(it: &Registry) -> &[AnyKind] { Registry::kinds(it) }
    fn kind(it: &Registry, name: &str) -> Result<AnyKind, Error> { Registry::kind(it, name) }
    fn kind_in(it: &Registry, text: &str) -> Result<AnyKind, Error> { Registry::kind_in(it, text) }
    fn level_from_json(it: &Registry, json: &str) -> Result<Level, Error> { Registry::level_from_json(it, json) }
    fn read_pack(it: &Registry, text: &str) -> Result<Pack, Error> { Registry::read_pack(it, text) }
    fn read_share_code(it: &Registry, code: &str) -> Result<(Settings, u64), Error> { Registry::read_share_code(it, code) }
    fn _traits(it: Registry) -> impl Clone + Default + Send + Sync + std::fmt::Debug { it }
}
mod of_rng {
    use puzzlemill::*;
    fn new(seed: u64) -> Rng { Rng::new(seed) }
    fn bits(it: &mut Rng) -> u32 { Rng::bits(it) }
    fn below(it: &mut Rng, bound: u32) -> u32 { Rng::below(it, bound) }
    fn index(it: &mut Rng, length: usize) -> usize { Rng::index(it, length) }
    fn range(it: &mut Rng, range: std::ops::RangeInclusive<u32>) -> u32 { Rng::range(it, range) }
    fn chance(it: &mut Rng, thousandths: u32) -> bool { Rng::chance(it, thousandths) }
    fn pick<T: Copy>(it: &mut Rng, items: &[T]) -> Option<T> { Rng::pick::<T>(it, items) }
    fn shuffle<T>(it: &mut Rng, items: &mut [T]) { Rng::shuffle::<T>(it, items) }
    fn _traits(it: Rng) -> impl Clone + Send + Sync + std::fmt::Debug { it }
}
mod of_schema {
    use puzzlemill::*;
    fn _build(version: u32, settings: &'static [Setting], presets: &'static [Preset]) -> Schema { Schema { version, settings, presets } }
    fn _traits(it: Schema) -> impl Clone + Copy + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_series {
    use puzzlemill::*;
    fn _name(it: &Series) -> &&'static str { &it.name }
    fn _candidates(it: &Series) -> &u32 { &it.candidates }
    const _: u32 = Series::SHELF_LENGTH;
    const fn new(name: &'static str, generator: u32, preset: &'static str, candidates: u32) -> Series { Series::new(name, generator, preset, candidates) }
    const fn cycling(it: Series, cycle: &'static [Changes]) -> Series { Series::cycling(it, cycle) }
    fn daily(it: &Series, kind: AnyKind, date: Date, cancel: &Cancel, on_candidate: impl Fn()) -> Result<Level, Error> { Series::daily(it, kind, date, cancel, on_candidate) }
    fn on_shelf(it: &Series, kind: AnyKind, date: Date, index: u32, cancel: &Cancel, on_candidate: impl Fn()) -> Result<Level, Error> { Series::on_shelf(it, kind, date, index, cancel, on_candidate) }
    fn _traits(it: Series) -> impl Clone + Copy + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_setting {
    use puzzlemill::*;
    fn _name(it: &Setting) -> &&'static str { &it.name }
    fn _domain(it: &Setting) -> &Domain { &it.domain }
    fn _help(it: &Setting) -> &&'static str { &it.help }
    const fn bool(name: &'static str, default: bool, help: &'static str) -> Setting { Setting::bool(name, default, help) }
    const fn int(name: &'static str, a1: (u32, u32), default: u32, help: &'static str) -> Setting { Setting::int(name, a1, default, help) }
    const fn fraction(name: &'static str, default: f64, help: &'static str) -> Setting { Setting::fraction(name, default, help) }
    const fn choice(name: &'static str, words: &'static [&'static str], default: usize, help: &'static str) -> Setting { Setting::choice(name, words, default, help) }
    fn default(it: &Setting) -> Value<'static> { Setting::default(it) }
    fn _traits(it: Setting) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_settings {
    use puzzlemill::*;
    fn kind(it: &Settings) -> AnyKind { Settings::kind(it) }
    fn version(it: &Settings) -> u32 { Settings::version(it) }
    fn schema(it: &Settings) -> &'static Schema { Settings::schema(it) }
    fn preset(it: &Settings, name: &str) -> Result<Settings, Error> { Settings::preset(it, name) }
    fn with(it: Settings, changes: &[(&str, Value<'_>)]) -> Result<Settings, Error> { Settings::with(it, changes) }
    fn set(it: &mut Settings, name: &str, value: Value<'_>) -> Result<(), Error> { Settings::set(it, name, value) }
    fn get(it: &Settings, name: &str) -> Result<Value<'static>, Error> { Settings::get(it, name) }
    fn values(it: &Settings) -> impl Iterator<Item = (&'static Setting, Value<'static>)> { Settings::values(it) }
    fn number(it: &Settings, name: &str) -> u32 { Settings::number(it, name) }
    fn is_on(it: &Settings, name: &str) -> bool { Settings::is_on(it, name) }
    fn range(it: &Settings, min: &'static str, max: &'static str) -> Result<std::ops::RangeInclusive<u32>, Error> { Settings::range(it, min, max) }
    fn generate(it: &Settings, seed: u64, cancel: &Cancel) -> Result<Level, Error> { Settings::generate(it, seed, cancel) }
    fn share_code(it: &Settings, seed: u64) -> String { Settings::share_code(it, seed) }
    fn _traits(it: Settings) -> impl Clone + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_slot {
    use puzzlemill::*;
    fn _id(it: &Slot) -> &String { &it.id }
    fn _slot_type(it: &Slot) -> &SlotType { &it.slot_type }
    fn _kind(it: &Slot) -> &String { &it.kind }
    fn _name(it: &Slot) -> &String { &it.name }
    fn _index(it: &Slot) -> &u32 { &it.index }
    fn _date(it: &Slot) -> &Option<Date> { &it.date }
    fn _stars(it: &Slot) -> &u8 { &it.stars }
    fn _unlocked(it: &Slot) -> &bool { &it.unlocked }
    fn _started(it: &Slot) -> &bool { &it.started }
    fn _difficulty(it: &Slot) -> &Option<f64> { &it.difficulty }
    fn _traits(it: Slot) -> impl Clone + Default + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_slot_type {
    use puzzlemill::*;
    fn Campaign() -> SlotType { SlotType::Campaign {  } }
    fn Daily() -> SlotType { SlotType::Daily {  } }
    fn Shelf() -> SlotType { SlotType::Shelf {  } }
    fn Custom() -> SlotType { SlotType::Custom {  } }
    fn name(it: SlotType) -> &'static str { SlotType::name(it) }
    fn _traits(it: SlotType) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_solution {
    use puzzlemill::*;
    fn Solved(commands: Vec<u8>, optimal: bool) -> Solution<u8> { Solution::Solved { commands, optimal } }
    fn Unsolvable() -> Solution<u8> { Solution::Unsolvable {  } }
    fn Unknown() -> Solution<u8> { Solution::Unknown {  } }
    fn _match(it: Solution<u8>) { let (Solution::Solved { .. } | Solution::Unsolvable { .. } | Solution::Unknown { .. }) = it; }
    fn shortest<C>(found: Result<Option<Vec<C>>, Exhausted>) -> Solution<C> { <Solution<C>>::shortest(found) }
    fn status<C>(it: &Solution<C>) -> &'static str { <Solution<C>>::status(it) }
    fn is_solved<C>(it: &Solution<C>) -> bool { <Solution<C>>::is_solved(it) }
    fn is_optimal<C>(it: &Solution<C>) -> bool { <Solution<C>>::is_optimal(it) }
    fn commands<C>(it: &Solution<C>) -> &[C] { <Solution<C>>::commands(it) }
    fn _traits(it: Solution<u8>) -> impl Clone + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_stage {
    use puzzlemill::*;
    fn _settings(it: &Stage) -> &Settings { &it.settings }
    fn _levels(it: &Stage) -> &u32 { &it.levels }
    fn _candidates(it: &Stage) -> &u32 { &it.candidates }
    fn new(settings: Settings, levels: u32, candidates: u32) -> Stage { Stage::new(settings, levels, candidates) }
    fn table<K: Kind>(generator: u32, candidates: u32, rows: &[(u32, &str, Changes)]) -> Result<Vec<Stage>, Error> { Stage::table::<K>(generator, candidates, rows) }
    fn _traits(it: Stage) -> impl Clone + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_value {
    use puzzlemill::*;
    fn Bool(a0: bool) -> Value<'static> { Value::Bool { 0: a0 } }
    fn Int(a0: i64) -> Value<'static> { Value::Int { 0: a0 } }
    fn Float(a0: f64) -> Value<'static> { Value::Float { 0: a0 } }
    fn Text(a0: &'static str) -> Value<'static> { Value::Text { 0: a0 } }
    fn _match(it: Value<'static>) { let (Value::Bool { .. } | Value::Int { .. } | Value::Float { .. } | Value::Text { .. }) = it; }
    fn _traits(it: Value<'static>) -> impl Clone + Copy + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug + std::fmt::Display { it }
}
mod of_verifier {
    use puzzlemill::*;
    fn new(header: &Pack, budget: &Budget) -> Result<Verifier, Error> { Verifier::new(header, budget) }
    fn check(it: &mut Verifier, entries: &[PackEntry], on_level: impl Fn() + Sync) -> Vec<(usize, String)> { Verifier::check(it, entries, on_level) }
    fn _traits(it: Verifier) -> impl Send + Sync { it }
}
mod of_crate {
    use puzzlemill::*;
    const _: fn(Changes) -> &'static [(&'static str, Value<'static>)] = |it| it;
    fn shortest_path<K: Kind>(puzzle: &K::Puzzle, state: &K::State, budget: &mut Budget) -> Solution<K::Command> { puzzlemill::shortest_path::<K>(puzzle, state, budget) }
    puzzlemill::phrases! { ALL: ONE = "one": "One.", }
}
mod of_flood_command {
    use puzzlemill::*;
    fn Fill(at: Cell, color: u8) -> flood::Command { flood::Command::Fill { at, color } }
    fn _traits(it: flood::Command) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_flood_draft {
    use puzzlemill::*;
    fn _mode(it: &flood::Draft) -> &flood::Mode { &it.mode }
    fn _limit(it: &flood::Draft) -> &Option<u32> { &it.limit }
    fn _cells(it: &flood::Draft) -> &Vec<Vec<Option<u8>>> { &it.cells }
    fn _traits(it: flood::Draft) -> impl Clone + Default + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_flood_event {
    use puzzlemill::*;
    fn Filled(it: flood::Event) -> (Cell, u8, u8, Vec<Cell>,) { let flood::Event::Filled { at, color, old_color, cells, .. } = it else { panic!() }; (at, color, old_color, cells,) }
    fn ColorRemoved(it: flood::Event) -> (u8,) { let flood::Event::ColorRemoved { color, .. } = it else { panic!() }; (color,) }
    fn _traits(it: flood::Event) -> impl Clone + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_flood_flood {
    use puzzlemill::*;
    fn _build() -> flood::Flood { flood::Flood {  } }
    fn _traits(it: flood::Flood) -> impl Kind<Draft = flood::Draft, Puzzle = flood::Puzzle, State = flood::State, Command = flood::Command, Event = flood::Event> + Send + Sync { it }
}
mod of_flood_mode {
    use puzzlemill::*;
    fn Free() -> flood::Mode { flood::Mode::Free {  } }
    fn Corner() -> flood::Mode { flood::Mode::Corner {  } }
    fn _traits(it: flood::Mode) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_flood_puzzle {
    use puzzlemill::*;
    fn _traits(it: flood::Puzzle) -> impl Clone + Send + Sync + std::fmt::Debug { it }
}
mod of_flood_state {
    use puzzlemill::*;
    fn _traits(it: flood::State) -> impl Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::hash::Hash { it }
}
mod of_hands_card {
    use puzzlemill::*;
    fn new(suit: hands::Suit, rank: u8) -> Option<hands::Card> { hands::Card::new(suit, rank) }
    fn suit(it: hands::Card) -> hands::Suit { hands::Card::suit(it) }
    fn rank(it: hands::Card) -> u8 { hands::Card::rank(it) }
    fn _traits(it: hands::Card) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::str::FromStr { it }
}
mod of_hands_command {
    use puzzlemill::*;
    fn Link(from: Cell, to: Cell) -> hands::Command { hands::Command::Link { from, to } }
    fn Unlink(from: Cell, to: Cell) -> hands::Command { hands::Command::Unlink { from, to } }
    fn _traits(it: hands::Command) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_hands_draft {
    use puzzlemill::*;
    fn _rainbows(it: &hands::Draft) -> &bool { &it.rainbows }
    fn _cards(it: &hands::Draft) -> &Vec<Vec<hands::Card>> { &it.cards }
    fn _links(it: &hands::Draft) -> &Vec<[Cell; 2]> { &it.links }
    fn _traits(it: hands::Draft) -> impl Clone + Default + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_hands_event {
    use puzzlemill::*;
    fn Linked(it: hands::Event) -> (Cell, Cell,) { let hands::Event::Linked { from, to, .. } = it else { panic!() }; (from, to,) }
    fn Unlinked(it: hands::Event) -> (Cell, Cell,) { let hands::Event::Unlinked { from, to, .. } = it else { panic!() }; (from, to,) }
    fn HandMade(it: hands::Event) -> (Vec<Cell>, hands::Hand,) { let hands::Event::HandMade { cells, hand, .. } = it else { panic!() }; (cells, hand,) }
    fn HandBroken(it: hands::Event) -> (Vec<Cell>, hands::Hand,) { let hands::Event::HandBroken { cells, hand, .. } = it else { panic!() }; (cells, hand,) }
    fn NoHand(it: hands::Event) -> (Vec<Cell>,) { let hands::Event::NoHand { cells, .. } = it else { panic!() }; (cells,) }
    fn _traits(it: hands::Event) -> impl Clone + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_hands_hand {
    use puzzlemill::*;
    fn FiveOfAKind() -> hands::Hand { hands::Hand::FiveOfAKind {  } }
    fn FullHouse() -> hands::Hand { hands::Hand::FullHouse {  } }
    fn Flush() -> hands::Hand { hands::Hand::Flush {  } }
    fn Straight() -> hands::Hand { hands::Hand::Straight {  } }
    fn Rainbow() -> hands::Hand { hands::Hand::Rainbow {  } }
    fn of(cards: [hands::Card; 5], rainbows: bool) -> Option<hands::Hand> { hands::Hand::of(cards, rainbows) }
    fn _traits(it: hands::Hand) -> impl Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + serde::Serialize + std::fmt::Debug + std::hash::Hash { it }
}
mod of_hands_hands {
    use puzzlemill::*;
    fn _build() -> hands::Hands { hands::Hands {  } }
    fn _traits(it: hands::Hands) -> impl Kind<Draft = hands::Draft, Puzzle = hands::Puzzle, State = hands::State, Command = hands::Command, Event = hands::Event> + Send + Sync { it }
}
mod of_hands_puzzle {
    use puzzlemill::*;
    fn _traits(it: hands::Puzzle) -> impl Clone + Send + Sync + std::fmt::Debug { it }
}
mod of_hands_state {
    use puzzlemill::*;
    fn _traits(it: hands::State) -> impl Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::hash::Hash { it }
}
mod of_hands_suit {
    use puzzlemill::*;
    fn A() -> hands::Suit { hands::Suit::A {  } }
    fn B() -> hands::Suit { hands::Suit::B {  } }
    fn C() -> hands::Suit { hands::Suit::C {  } }
    fn D() -> hands::Suit { hands::Suit::D {  } }
    fn E() -> hands::Suit { hands::Suit::E {  } }
    fn _match(it: hands::Suit) { let (hands::Suit::A { .. } | hands::Suit::B { .. } | hands::Suit::C { .. } | hands::Suit::D { .. } | hands::Suit::E { .. }) = it; }
    const _: [hands::Suit; 5] = hands::Suit::ALL;
    fn _traits(it: hands::Suit) -> impl Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + serde::Serialize + std::fmt::Debug + std::hash::Hash { it }
}
mod of_limits {
    use puzzlemill::*;
    const _: usize = limits::TEXT_BYTES;
    const _: usize = limits::BOARD_CHARACTERS;
    const _: usize = limits::FILE_BYTES;
    const _: usize = limits::NESTING;
    const _: usize = limits::HISTORY_LENGTH;
    const _: usize = limits::BOOKMARKS;
    const _: usize = limits::BOOKMARK_BYTES;
}
mod of_market_animal {
    use puzzlemill::*;
    fn _wishes(it: &market::Animal) -> &Vec<market::Color> { &it.wishes }
    fn _reward(it: &market::Animal) -> &Vec<market::Color> { &it.reward }
    fn _traits(it: market::Animal) -> impl Clone + Default + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_market_color {
    use puzzlemill::*;
    fn Red() -> market::Color { market::Color::Red {  } }
    fn Orange() -> market::Color { market::Color::Orange {  } }
    fn Yellow() -> market::Color { market::Color::Yellow {  } }
    fn Green() -> market::Color { market::Color::Green {  } }
    fn Blue() -> market::Color { market::Color::Blue {  } }
    fn Purple() -> market::Color { market::Color::Purple {  } }
    fn Pink() -> market::Color { market::Color::Pink {  } }
    fn Brown() -> market::Color { market::Color::Brown {  } }
    fn _match(it: market::Color) { let (market::Color::Red { .. } | market::Color::Orange { .. } | market::Color::Yellow { .. } | market::Color::Green { .. } | market::Color::Blue { .. } | market::Color::Purple { .. } | market::Color::Pink { .. } | market::Color::Brown { .. }) = it; }
    const _: [market::Color; 8] = market::Color::ALL;
    fn name(it: market::Color) -> &'static str { market::Color::name(it) }
    fn _traits(it: market::Color) -> impl Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash { it }
}
mod of_market_command {
    use puzzlemill::*;
    fn Give(animal: u32) -> market::Command { market::Command::Give { animal } }
    fn _traits(it: market::Command) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_market_draft {
    use puzzlemill::*;
    fn _queue(it: &market::Draft) -> &Vec<market::Color> { &it.queue }
    fn _animals(it: &market::Draft) -> &Vec<market::Animal> { &it.animals }
    fn _traits(it: market::Draft) -> impl Clone + Default + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_market_event {
    use puzzlemill::*;
    fn Gave(it: market::Event) -> (u32, market::Color, u32,) { let market::Event::Gave { animal, color, wish, .. } = it else { panic!() }; (animal, color, wish,) }
    fn Left(it: market::Event) -> (u32, Vec<market::Color>,) { let market::Event::Left { animal, reward, .. } = it else { panic!() }; (animal, reward,) }
    fn _traits(it: market::Event) -> impl Clone + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_market_market {
    use puzzlemill::*;
    fn _build() -> market::Market { market::Market {  } }
    fn _traits(it: market::Market) -> impl Kind<Draft = market::Draft, Puzzle = market::Puzzle, State = market::State, Command = market::Command, Event = market::Event> + Send + Sync { it }
}
mod of_market_puzzle {
    use puzzlemill::*;
    fn _traits(it: market::Puzzle) -> impl Clone + Send + Sync + std::fmt::Debug { it }
}
mod of_market_state {
    use puzzlemill::*;
    fn _traits(it: market::State) -> impl Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::hash::Hash { it }
}
mod of_pipes_arms {
    use puzzlemill::*;
    fn _build(a0: u8) -> pipes::Arms { pipes::Arms { 0: a0 } }
    const fn turned(it: pipes::Arms, turns: u8) -> pipes::Arms { pipes::Arms::turned(it, turns) }
    const fn points(it: pipes::Arms, direction: Direction) -> bool { pipes::Arms::points(it, direction) }
    const fn count(it: pipes::Arms) -> u32 { pipes::Arms::count(it) }
    fn _traits(it: pipes::Arms) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash { it }
}
mod of_pipes_color {
    use puzzlemill::*;
    fn Yellow() -> pipes::Color { pipes::Color::Yellow {  } }
    fn Red() -> pipes::Color { pipes::Color::Red {  } }
    fn Blue() -> pipes::Color { pipes::Color::Blue {  } }
    fn Green() -> pipes::Color { pipes::Color::Green {  } }
    fn Purple() -> pipes::Color { pipes::Color::Purple {  } }
    fn White() -> pipes::Color { pipes::Color::White {  } }
    fn _match(it: pipes::Color) { let (pipes::Color::Yellow { .. } | pipes::Color::Red { .. } | pipes::Color::Blue { .. } | pipes::Color::Green { .. } | pipes::Color::Purple { .. } | pipes::Color::White { .. }) = it; }
    const _: [pipes::Color; 6] = pipes::Color::ALL;
    fn _traits(it: pipes::Color) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash { it }
}
mod of_pipes_command {
    use puzzlemill::*;
    fn Rotate(at: Cell, turns: u8) -> pipes::Command { pipes::Command::Rotate { at, turns } }
    fn Lock(at: Cell) -> pipes::Command { pipes::Command::Lock { at } }
    fn _traits(it: pipes::Command) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_pipes_device {
    use puzzlemill::*;
    fn Lantern(color: pipes::Color) -> pipes::Device { pipes::Device::Lantern { color } }
    fn Flower(color: pipes::Color) -> pipes::Device { pipes::Device::Flower { color } }
    fn Crystal(inlet: Direction, input: pipes::Color, output: pipes::Color) -> pipes::Device { pipes::Device::Crystal { inlet, input, output } }
    fn Prism(inlet: Direction, outputs: [pipes::Color; 2]) -> pipes::Device { pipes::Device::Prism { inlet, outputs } }
    fn _traits(it: pipes::Device) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_pipes_draft {
    use puzzlemill::*;
    fn _wrap(it: &pipes::Draft) -> &bool { &it.wrap }
    fn _tip(it: &pipes::Draft) -> &bool { &it.tip }
    fn _two_star_percent(it: &pipes::Draft) -> &u16 { &it.two_star_percent }
    fn _two_star_moves(it: &pipes::Draft) -> &u16 { &it.two_star_moves }
    fn _tiles(it: &pipes::Draft) -> &Vec<Vec<pipes::Tile>> { &it.tiles }
    fn _traits(it: pipes::Draft) -> impl Clone + Default + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_pipes_event {
    use puzzlemill::*;
    fn Rotated(it: pipes::Event) -> (Cell, u8, pipes::Arms,) { let pipes::Event::Rotated { at, turns, arms, .. } = it else { panic!() }; (at, turns, arms,) }
    fn Locked(it: pipes::Event) -> (Cell, bool,) { let pipes::Event::Locked { at, locked, .. } = it else { panic!() }; (at, locked,) }
    fn _traits(it: pipes::Event) -> impl Clone + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_pipes_journey {
    use puzzlemill::*;
    fn _lanterns_from(it: &pipes::Journey) -> &Option<u32> { &it.lanterns_from }
    fn _crystals_from(it: &pipes::Journey) -> &Option<u32> { &it.crystals_from }
    fn _prisms_from(it: &pipes::Journey) -> &Option<u32> { &it.prisms_from }
    const _: pipes::Journey = pipes::Journey::STANDARD;
    const _: u32 = pipes::Journey::LEVELS;
    fn settings(it: &pipes::Journey, level: u32) -> Option<Settings> { pipes::Journey::settings(it, level) }
    fn _traits(it: pipes::Journey) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
mod of_pipes_pipes {
    use puzzlemill::*;
    fn _build() -> pipes::Pipes { pipes::Pipes {  } }
    fn _traits(it: pipes::Pipes) -> impl Kind<Draft = pipes::Draft, Puzzle = pipes::Puzzle, State = pipes::State, Command = pipes::Command, Event = pipes::Event> + Send + Sync { it }
}
mod of_pipes_puzzle {
    use puzzlemill::*;
    fn _traits(it: pipes::Puzzle) -> impl Clone + Send + Sync + std::fmt::Debug { it }
}
mod of_pipes_state {
    use puzzlemill::*;
    fn _traits(it: pipes::State) -> impl Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::hash::Hash { it }
}
mod of_pipes_tile {
    use puzzlemill::*;
    fn _arms(it: &pipes::Tile) -> &pipes::Arms { &it.arms }
    fn _device(it: &pipes::Tile) -> &Option<pipes::Device> { &it.device }
    fn _wall_right(it: &pipes::Tile) -> &bool { &it.wall_right }
    fn _wall_below(it: &pipes::Tile) -> &bool { &it.wall_below }
    fn _locked(it: &pipes::Tile) -> &bool { &it.locked }
    fn turned(it: pipes::Tile, turns: u8) -> pipes::Tile { pipes::Tile::turned(it, turns) }
    fn _traits(it: pipes::Tile) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_sums_command {
    use puzzlemill::*;
    fn Move(direction: Direction) -> sums::Command { sums::Command::Move { direction } }
    fn _traits(it: sums::Command) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_sums_draft {
    use puzzlemill::*;
    fn _cells(it: &sums::Draft) -> &Vec<Vec<sums::Square>> { &it.cells }
    fn _traits(it: sums::Draft) -> impl Clone + Default + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug { it }
}
mod of_sums_event {
    use puzzlemill::*;
    fn Moved(it: sums::Event) -> (Cell, Cell, Direction, Vec<Cell>,) { let sums::Event::Moved { from, to, direction, pushed, .. } = it else { panic!() }; (from, to, direction, pushed,) }
    fn LockOpened(it: sums::Event) -> (Cell, u8,) { let sums::Event::LockOpened { at, value, .. } = it else { panic!() }; (at, value,) }
    fn Equation(it: sums::Event) -> ([Cell; 3], u8, sums::Sign, u8, i32,) { let sums::Event::Equation { cells, left, sign, right, result, .. } = it else { panic!() }; (cells, left, sign, right, result,) }
    fn Checkpoint(it: sums::Event) -> (Cell,) { let sums::Event::Checkpoint { at, .. } = it else { panic!() }; (at,) }
    fn Exited(it: sums::Event) -> (Cell,) { let sums::Event::Exited { at, .. } = it else { panic!() }; (at,) }
    fn _traits(it: sums::Event) -> impl Clone + Eq + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug { it }
}
mod of_sums_floor {
    use puzzlemill::*;
    fn Plain() -> sums::Floor { sums::Floor::Plain {  } }
    fn Blocker() -> sums::Floor { sums::Floor::Blocker {  } }
    fn Flag() -> sums::Floor { sums::Floor::Flag {  } }
    fn Exit() -> sums::Floor { sums::Floor::Exit {  } }
    fn _traits(it: sums::Floor) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash { it }
}
mod of_sums_object {
    use puzzlemill::*;
    fn Empty() -> sums::Object { sums::Object::Empty {  } }
    fn Wall() -> sums::Object { sums::Object::Wall {  } }
    fn Number(a0: u8) -> sums::Object { sums::Object::Number { 0: a0 } }
    fn Sign(a0: sums::Sign) -> sums::Object { sums::Object::Sign { 0: a0 } }
    fn Lock(a0: u8) -> sums::Object { sums::Object::Lock { 0: a0 } }
    fn _traits(it: sums::Object) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + std::fmt::Debug + std::hash::Hash { it }
}
mod of_sums_puzzle {
    use puzzlemill::*;
    fn _traits(it: sums::Puzzle) -> impl Clone + Send + Sync + std::fmt::Debug { it }
}
mod of_sums_sign {
    use puzzlemill::*;
    fn Times() -> sums::Sign { sums::Sign::Times {  } }
    fn Divide() -> sums::Sign { sums::Sign::Divide {  } }
    fn Plus() -> sums::Sign { sums::Sign::Plus {  } }
    fn Minus() -> sums::Sign { sums::Sign::Minus {  } }
    fn _match(it: sums::Sign) { let (sums::Sign::Times { .. } | sums::Sign::Divide { .. } | sums::Sign::Plus { .. } | sums::Sign::Minus { .. }) = it; }
    const _: [sums::Sign; 4] = sums::Sign::ALL;
    fn apply(it: sums::Sign, left: u8, right: u8) -> Option<i32> { sums::Sign::apply(it, left, right) }
    fn _traits(it: sums::Sign) -> impl Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::hash::Hash { it }
}
mod of_sums_square {
    use puzzlemill::*;
    fn object(it: sums::Square) -> sums::Object { sums::Square::object(it) }
    fn floor(it: sums::Square) -> sums::Floor { sums::Square::floor(it) }
    fn has_player(it: sums::Square) -> bool { sums::Square::has_player(it) }
    fn _traits(it: sums::Square) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::str::FromStr { it }
}
mod of_sums_state {
    use puzzlemill::*;
    fn _traits(it: sums::State) -> impl Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::hash::Hash { it }
}
mod of_sums_sums {
    use puzzlemill::*;
    fn _build() -> sums::Sums { sums::Sums {  } }
    fn _traits(it: sums::Sums) -> impl Kind<Draft = sums::Draft, Puzzle = sums::Puzzle, State = sums::State, Command = sums::Command, Event = sums::Event> + Send + Sync { it }
}
mod of_testing {
    use puzzlemill::*;
    fn check_generator(kind: AnyKind, seeds: u64) { puzzlemill::testing::check_generator(kind, seeds) }
    fn check_level(level: &Level, seed: u64) { puzzlemill::testing::check_level(level, seed) }
}
mod of_text {
    use puzzlemill::*;
    fn decode(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, Flaw> { puzzlemill::text::decode(bytes) }
    fn parse_switch(text: &str) -> Option<bool> { puzzlemill::text::parse_switch(text) }
}
mod of_text_block {
    use puzzlemill::*;
    fn new<'a>(text: &'a str) -> text::Block<'a> { text::Block::new(text) }
    fn lines<'a>(it: &text::Block<'a>) -> impl Iterator<Item = text::Token<'a>> + use<'a> { text::Block::lines(it) }
    fn filled_lines<'a>(it: &text::Block<'a>) -> impl Iterator<Item = text::Token<'a>> + use<'a> { text::Block::filled_lines(it) }
    fn split_before<'a>(it: &text::Block<'a>, starts_part: impl FnMut(text::Token<'a>) -> bool) -> Vec<text::Block<'a>> { text::Block::split_before(it, starts_part) }
    fn place<'a>(it: &text::Block<'a>) -> Place { text::Block::place(it) }
    fn _traits(it: text::Block<'static>) -> impl Clone + Copy + Send + Sync + std::fmt::Debug { it }
}
mod of_text_sheet {
    use puzzlemill::*;
    fn read<'a>(block: &text::Block<'a>, syntax: &text::Syntax) -> Result<text::Sheet<'a>, Flaw> { text::Sheet::read(block, syntax) }
    fn header<'a>(it: &text::Sheet<'a>, name: &str) -> Option<text::Token<'a>> { text::Sheet::header(it, name) }
    fn switch<'a>(it: &text::Sheet<'a>, name: &str, default: bool) -> Result<bool, Flaw> { text::Sheet::switch(it, name, default) }
    fn number<'a, T: std::str::FromStr>(it: &text::Sheet<'a>, name: &str) -> Result<Option<T>, Flaw> { text::Sheet::number::<T>(it, name) }
    fn cells<'a, T>(it: &text::Sheet<'a>, read: impl Fn(text::Token<'a>) -> Result<T, Flaw>) -> Result<Vec<Vec<T>>, Flaw> { text::Sheet::cells::<T>(it, read) }
    fn finish<'a, P>(it: &text::Sheet<'a>, validated: Result<P, Flaw>) -> Result<Parsed<P>, Flaw> { text::Sheet::finish::<P>(it, validated) }
    fn _traits(it: text::Sheet<'static>) -> impl Send + Sync { it }
}
mod of_text_syntax {
    use puzzlemill::*;
    fn _build(headers: &'static [&'static str], separators: &'static str, packed: bool, is_cell: fn(&str) -> bool) -> text::Syntax { text::Syntax { headers, separators, packed, is_cell } }
    fn _traits(it: text::Syntax) -> impl Send + Sync { it }
}
mod of_text_token {
    use puzzlemill::*;
    fn _build(text: &'static str, place: Place) -> text::Token<'static> { text::Token { text, place } }
    const _: &'static str = text::Token::PADDING;
    fn whole<'a>(text: &'a str) -> text::Token<'a> { text::Token::whole(text) }
    fn flaw<'a>(it: text::Token<'a>, message: impl Into<String>) -> Flaw { text::Token::flaw(it, message) }
    fn quoted<'a>(it: text::Token<'a>) -> String { text::Token::quoted(it) }
    fn is<'a>(it: text::Token<'a>, word: &str) -> bool { text::Token::is(it, word) }
    fn split_at<'a>(it: text::Token<'a>, index: usize) -> (text::Token<'a>, text::Token<'a>) { text::Token::split_at(it, index) }
    fn split_once<'a>(it: text::Token<'a>, mark: &str) -> Option<(text::Token<'a>, text::Token<'a>)> { text::Token::split_once(it, mark) }
    fn trim<'a>(it: text::Token<'a>) -> text::Token<'a> { text::Token::trim(it) }
    fn trim_with<'a>(it: text::Token<'a>, marks: &str) -> text::Token<'a> { text::Token::trim_with(it, marks) }
    fn words<'a>(it: text::Token<'a>, marks: &'a str) -> impl Iterator<Item = text::Token<'a>> { text::Token::words(it, marks) }
    fn lines<'a>(it: text::Token<'a>) -> impl Iterator<Item = text::Token<'a>> { text::Token::lines(it) }
    fn chars<'a>(it: text::Token<'a>) -> impl Iterator<Item = text::Token<'a>> { text::Token::chars(it) }
    fn header<'a>(it: text::Token<'a>) -> Option<(text::Token<'a>, text::Token<'a>)> { text::Token::header(it) }
    fn number<'a, T: std::str::FromStr>(it: text::Token<'a>, what: &str) -> Result<T, Flaw> { text::Token::number::<T>(it, what) }
    fn cell<'a>(it: text::Token<'a>) -> Result<Cell, Flaw> { text::Token::cell(it) }
    fn _traits(it: text::Token<'static>) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug { it }
}
