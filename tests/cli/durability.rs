use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::folder::{files, read, shots_that_win};
use super::{run_in, spawn};

#[test]
fn two_hundred_kills_leave_every_file_whole_and_every_shown_move_kept() {
    let data = tempfile::tempdir().unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let data = data.path();
    let mut wins = 0;
    run_in(data, "text", "1\nAnn\n");
    for _ in 0..200 {
        let mut game = spawn(data, "text");
        let mut input = game.stdin.take().unwrap();
        let mut lines = BufReader::new(game.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok);
        // The yes is for replacing the last game. Where that is not asked, it is refused as a
        // square.
        input.write_all(b"2\n2\n2\nyes\n").unwrap();
        lines.find(|line| line.contains("Enemy waters")).unwrap();
        let save = files(&data.join("saves"))
            .into_iter()
            .filter(|path| path.extension().unwrap() == "json")
            .max()
            .unwrap();
        input
            .write_all(shots_that_win(&read(&save)).as_bytes())
            .unwrap();

        // Half of the kills come around the last shot, when the most is written.
        let mut results = lines.filter(|line| line.starts_with("You "));
        let seen = results
            .by_ref()
            .take(rng.random_range(0..38).min(19))
            .count();
        std::thread::sleep(Duration::from_micros(rng.random_range(0..8000)));
        game.kill().and_then(|()| game.wait()).unwrap();
        let shown = seen + results.count();

        let past = data.join("history").join(save.file_name().unwrap());
        let kept = read(if past.exists() { &past } else { &save })["moves"]
            .as_array()
            .unwrap()
            .len();
        assert!(
            kept == shown || kept == shown + 1,
            "{kept} kept of {shown} shown"
        );
        wins += usize::from(kept == 20);
        files(data)
            .iter()
            .filter(|path| path.extension().is_some_and(|kind| kind == "json"))
            .for_each(|path| drop(read(path)));
    }
    let records = run_in(data, "records --json", "");
    let json = records.json();
    println!("{wins} of the 200 games were won before the kill");
    assert_eq!(
        (
            json["challenge"].as_array().unwrap().len(),
            &json["statistics"][0]["won"]
        ),
        (wins, &wins.into())
    );
    assert_eq!(records.err, "");
}

#[test]
fn copies_running_at_once_lose_none_of_each_others_results_whatever_the_names() {
    let outer = tempfile::tempdir().unwrap();
    let data = &outer.path().join("data");
    let game: String = (0..64)
        .map(|index| format!("{} {}\n", index % 8, index / 8))
        .collect();
    let names = ["../x", "=1+1", "CON", "a\"b\\c"];
    std::thread::scope(|scope| {
        for name in names {
            let script = format!("1\n{name}\n2\n3\n1\n{game}y\n{game}");
            scope.spawn(move || run_in(data, "text", script));
        }
    });
    let json = run_in(data, "records --json", "").json();
    let tallies = json["statistics"]
        .as_array()
        .unwrap()
        .iter()
        .map(|tally| (tally["name"].as_str().unwrap(), tally["won"].as_u64()));
    assert_eq!(
        tallies.collect::<Vec<_>>(),
        names.map(|name| (name, Some(2)))
    );
    assert_eq!(json["battleboats"]["standard"].as_array().unwrap().len(), 8);
    let is_ours = |path: &PathBuf| {
        path.starts_with(data)
            && !path
                .strip_prefix(data)
                .unwrap()
                .to_str()
                .unwrap()
                .contains(['=', 'C', 'x'])
    };
    assert_eq!(files(outer.path()).iter().find(|path| !is_ours(path)), None);
}
