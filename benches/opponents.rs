//! The opponents' hot paths. The naval ones are private, so they are reached through
//! `wardroom engine`.

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use criterion::{Criterion, criterion_group, criterion_main};
use wardroom::ai::primes::{choose, margin};
use wardroom::rules::primes::{Position, Target};
use wardroom::rules::{Level, Seed};

struct Engine(Child, BufReader<ChildStdout>);

impl Engine {
    fn start(level: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wardroom"));
        command
            .args(["engine", "--seed", "1", "--level", level])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command.spawn().expect("the engine starts");
        let output = BufReader::new(child.stdout.take().expect("a pipe"));
        Self(child, output)
    }

    fn ask(&mut self, requests: &[&str]) {
        for request in requests {
            let mut reply = String::new();
            writeln!(self.0.stdin.as_mut().expect("a pipe"), "{request}").expect("it listens");
            self.1.read_line(&mut reply).expect("it answers");
            assert!(
                !reply.is_empty() && !reply.starts_with("error"),
                "{request}: {reply}"
            );
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.0.wait().ok();
    }
}

fn sea(criterion: &mut Criterion) {
    let mut measure = |name, level, before: &[&str], requests: &[&str]| {
        let mut engine = Engine::start(level);
        engine.ask(before);
        criterion.bench_function(name, |bencher| bencher.iter(|| engine.ask(requests)));
    };
    let opening = ["new 10 5,4,3,3,2", "shoot"];
    measure("counting berths", "hard", &[], &opening);
    measure("sampling layouts", "impossible", &[], &opening);
    let apart = ["new 10 4,3,3,2,2,2,1,1,1,1 apart", "shoot"];
    measure("sampling ships that keep apart", "impossible", &[], &apart);
    let salvo = ["new 10 5,4,3,3,2", "shoot 5"];
    measure("aiming a salvo", "impossible", &[], &salvo);
    measure("looking ahead", "impossible", &[], &["new 6 3,2", "shoot"]);
    measure(
        "learning",
        "impossible",
        &["new 10 1", "shoot", "sunk 1"].repeat(30),
        &["new 10 1", "shoot"],
    );
    measure(
        "placing the largest fleet",
        "hard",
        &["new 10 6,6,6,5,5,5,4,4,4,4,4,3,3,3,3,3,2,2,2,2,2"],
        &["place"],
    );
}

fn primes(criterion: &mut Criterion) {
    let start = Position::new(Target::default());
    criterion.bench_function("solving a round", |bencher| {
        bencher.iter(|| margin(black_box(start)))
    });
    criterion.bench_function("Impossible's first tile", |bencher| {
        bencher.iter(|| choose(black_box(start), Level::Impossible, Seed(1)))
    });
}

criterion_group!(benches, sea, primes);
criterion_main!(benches);
