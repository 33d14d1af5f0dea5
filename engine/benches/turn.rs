//! The speed of a turn, and the memory of a full history. `docs/performance.md` has the figures.

mod support;

use std::sync::Arc;
use std::time::{Duration, Instant};

use criterion::{Criterion, Throughput};
use miau_engine::catalog::NoFiles;
use miau_engine::generate::Mulberry32;
use miau_engine::level::Piece;
use miau_engine::{Catalog, Command, Dir, Format, Game, Input, Level, LevelFile, Name, Pos, Size, State, limits};
use serde_json::json;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

/// Replays every stored solution, with no turn records. Copying the start states is left out of the time.
fn small_boards(criterion: &mut Criterion) {
    let solved = |level: Arc<Level>| {
        let mut game = Game::new(level.clone());
        game.play_all(&level.solution()?);
        Some((State::new(&level), game.inputs().to_vec(), level))
    };
    let mut runs: Vec<(State, Vec<Input>, Arc<Level>)> = support::levels().into_iter().filter_map(solved).collect();
    let starts: Vec<_> = runs.iter().map(|(state, _, level)| state.snapshot(level)).collect();
    let mut group = criterion.benchmark_group("small boards");
    group.throughput(Throughput::Elements(runs.iter().map(|run| run.1.len() as u64).sum()));
    group.bench_function("turns without records", |bencher| {
        bencher.iter_custom(|rounds| {
            let round = |_| {
                runs.iter_mut().zip(&starts).for_each(|((state, _, level), start)| state.restore(level, start));
                let began = Instant::now();
                for (state, inputs, level) in &mut runs {
                    inputs.iter().for_each(|&input| _ = state.step(level, input));
                    assert!(state.won());
                }
                began.elapsed()
            };
            (0..rounds).map(round).sum()
        });
    });
    group.finish();
}

/// A board strewn with objects and words, of which one in `busy` is YOU and as many are MOVE.
fn crowded(format: Format, size: Size, entities: usize, busy: usize) -> Arc<Level> {
    let mut random = Mulberry32::new(1);
    let mut cells: Vec<Pos> = size.cells().collect();
    (1..cells.len()).rev().for_each(|last| cells.swap(last, random.next_u32() as usize % (last + 1)));
    let scenery = ["wall", "rock", "grass", "wall", "rock", "flower"].map(Name::object);
    let words = ["key", "is", "box", "push", "and", "stop"].map(Name::word);
    let name = |index: usize| match index % busy {
        0 => Name::object("miau"),
        1 => Name::object("dog"),
        _ if index % 20 == 7 => words[index / 20 % words.len()].clone(),
        _ => scenery[index % scenery.len()].clone(),
    };
    let pieces =
        cells.into_iter().take(entities).enumerate().map(|(index, pos)| Piece::new(pos, name(index))).collect();
    let given = ["MIAU IS YOU", "DOG IS MOVE", "ROCK IS PUSH", "WALL IS STOP"].map(String::from).into();
    let file = LevelFile { format, size, pieces, given, ..LevelFile::default() };
    Level::compile(file, "crowded", None, &support::catalog()).expect("the board loads").into()
}

fn in_each_format<T: Copy, const N: usize>(cases: [T; N]) -> impl Iterator<Item = (Format, T)> {
    [Format::One, Format::Two].into_iter().flat_map(move |format| cases.map(|case| (format, case)))
}

fn wandering() -> impl Iterator<Item = Input> {
    let mut random = Mulberry32::new(2);
    std::iter::repeat_with(move || Input::Move(Dir::ALL[random.next_u32() as usize % 4]))
}

/// Whole turns as the game plays them: with records, rule changes and history.
fn large_boards(criterion: &mut Criterion) {
    let boards = [("81 by 81, 2,000 entities", 81, 2000), ("256 by 256, 20,000 entities", 256, 20_000)];
    for (format, (name, side, entities)) in in_each_format(boards) {
        let name = format!("format {}, {name}", format.number());
        let level = crowded(format, Size::new(side, side), entities, 20);
        let (mut game, mut inputs) = (Game::new(level.clone()), wandering());
        criterion.bench_function(&format!("{name}/turn with its record"), |bencher| {
            bencher.iter(|| {
                // Left alone, the crowd would in time push every word into a corner.
                let command = if game.inputs().len() < 300 { inputs.next().map(Command::from) } else { None };
                game.apply(command.unwrap_or(Command::Reset))
            });
        });
        let text = level.file.to_toml();
        let catalog = support::catalog();
        criterion.bench_function(&format!("{name}/load"), |bencher| {
            bencher.iter(|| Level::from_toml(&text, &catalog).is_ok())
        });
        criterion.bench_function(&format!("{name}/write"), |bencher| bencher.iter(|| level.file.to_toml()));
    }
}

/// Every rock is blocked by all those ahead of it. Four times the cells should cost four times the time.
fn packed_movers(criterion: &mut Criterion) {
    for (format, side) in in_each_format([64, 128, 256]) {
        let rows = format!("{}\n", "rock ".repeat(side)).repeat(side);
        let text = format!("format = {}\ngiven = 'ROCK IS MOVE AND PUSH'\nmap = '''{rows}'''", format.number());
        let level = Level::from_toml(&text, &support::catalog()).expect("the board loads");
        let mut state = State::new(&level);
        criterion
            .bench_function(&format!("format {}, {side} by {side}, full of movers/turn", format.number()), |bencher| {
                bencher.iter(|| assert!(state.step(&level, Input::Wait).is_accepted()))
            });
    }
}

/// A walled room of 16 by 12 in the corner of the board, with three of the mechanics mod's properties at work in it.
fn room_with_patterns(format: Format, size: Size) -> Level {
    let manifest = json!({ "id": "bench", "vocabulary": { "properties": {
        "sticky": { "step": "[* self | same is sticky] -> [self | * same]" },
        "hop": { "blocked": "[> self by own | | no solid] -> [ | | halt self]" },
        "chase": { "act": "toward you [self] -> [> self]" },
    }}});
    let bench = miau_content::manifest::read(&manifest, "bench.lua", "", &NoFiles).0.expect("the manifest is sound");
    let catalog = Catalog::build([support::catalog().mods(), &[bench.into()]].concat()).0;
    let text = format!(
        r##"
        format = {}
        width = {}
        height = {}
        requires.bench = "*"
        given = ["MIAU IS YOU AND HOP", "WALL IS STOP", "DOG IS CHASE"]
        legend = {{ "#" = "wall" }}
        map = """
        # #   #   #    #   #    #    # #   #   #   # #   #   # #
        # #   #   #    #   #    #    # #   #   #   # #   #   # #
        # #   .   .    .   .    .    . .   .   .   . .   .   # #
        # #   .   box  box .    .    # .   .   box . .   .   # #
        # #   .   .    box .    .    # .   .   box . .   .   # #
        # #   .   .    .   .    miau . .   .   .   . dog .   # #
        # #   .   #    #   .    .    . box box .   . .   .   # #
        # #   .   .    .   .    .    . .   box .   # .   .   # #
        # #   .   box  .   .    .    . .   .   .   . .   .   # #
        # #   #   #    #   #    #    # #   #   #   # #   #   # #
        # #   #   #    #   #    #    # #   #   #   # #   #   # #
        # BOX IS  PUSH AND STICKY #  # #   #   #   # #   #   # #
        """"##,
        format.number(),
        size.width,
        size.height
    );
    Level::from_toml(&text, &catalog).expect("the room loads")
}

/// The second board has a hundred times the cells, and should cost no more.
fn patterns(criterion: &mut Criterion) {
    const TURNS: usize = 200;
    let mut group = criterion.benchmark_group("patterns");
    group.throughput(Throughput::Elements(TURNS as u64));
    for (format, size) in in_each_format([Size::new(16, 12), Size::new(160, 120)]) {
        let (level, inputs) = (room_with_patterns(format, size), Vec::from_iter(wandering().take(TURNS)));
        let mut state = State::new(&level);
        let start = state.snapshot(&level);
        group.bench_function(format!("format {}, {} by {}", format.number(), size.width, size.height), |bencher| {
            bencher.iter(|| {
                state.restore(&level, &start);
                inputs.iter().for_each(|&input| _ = state.step(&level, input));
            });
        });
    }
    group.finish();
}

fn full_history() {
    let level = crowded(Format::One, Size::new(33, 18), 300, 4);
    let before = HEAP.current_usage();
    let mut game = Game::new(level);
    for input in wandering() {
        game.apply(input.into());
        if game.undoable() == limits::HISTORY {
            break;
        }
    }
    let megabytes = (HEAP.current_usage() - before) as f64 / 1e6;
    println!(
        "33 by 18, 300 entities, half of them moving: {} turns of history take {megabytes:.1} MB\n",
        game.undoable()
    );
}

fn main() {
    full_history();
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(3))
        .sample_size(30)
        .configure_from_args();
    small_boards(&mut criterion);
    patterns(&mut criterion);
    large_boards(&mut criterion);
    packed_movers(&mut criterion);
    criterion.final_summary();
}
