//! What a long history costs, measured on the real program.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};

const GAME: &str = include_str!("../tests/fixtures/format-1/past-game.json");
const GAME_ID: &str = "1798185600000-0000002a";

fn run(data: &Path, command: &str, input: &str) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_wardroom"));
    program
        .args([command, "--data-dir"])
        .arg(data)
        .stdin(Stdio::piped())
        .stdout(Stdio::null());
    let mut child = program.spawn().expect("the program starts");
    child
        .stdin
        .take()
        .expect("a pipe")
        .write_all(input.as_bytes())
        .expect("it reads its input");
    assert!(child.wait().expect("it ends").success());
}

fn fill(data: &Path, games: usize) -> std::io::Result<()> {
    fs::create_dir(data.join("history"))?;
    fs::create_dir(data.join("saves"))?;
    for id in (0..games).map(|number| format!("{number:013}-0000002a")) {
        fs::write(
            data.join(format!("history/{id}.json")),
            GAME.replace(GAME_ID, &id),
        )?;
    }
    run(data, "text", "1\nZoë\n");
    // The first look writes the caches.
    run(data, "records", "");
    Ok(())
}

fn history(criterion: &mut Criterion) {
    let save = include_str!("../tests/fixtures/format-1/challenge.json");
    let moves: String = ('A'..='J')
        .flat_map(|column| (6..=10).map(move |row| format!("{column}{row}\n")))
        .collect();
    for games in [0, 100_000] {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let data = folder.path();
        fill(data, games).expect("room for the games");
        let mut group = criterion.benchmark_group(format!("{games} past games"));
        group.sample_size(20);
        group.bench_function("start-up", |bencher| {
            bencher.iter(|| run(data, "text", "4\n"))
        });
        group.bench_function("records", |bencher| {
            bencher.iter(|| run(data, "records", ""))
        });
        group.bench_function("50 saved moves", |bencher| {
            let reset = || fs::write(data.join("saves/game.json"), save).expect("room for a save");
            bencher.iter_batched(
                reset,
                |()| run(data, "text", &format!("c\n{moves}")),
                BatchSize::PerIteration,
            );
        });
    }
}

criterion_group!(benches, history);
criterion_main!(benches);
