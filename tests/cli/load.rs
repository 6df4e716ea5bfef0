//! Short runs of the load program's own code.

#[path = "../../examples/load/trial/mod.rs"]
mod trial;

use std::time::Duration;

use trial::{Ending, Game, Outcome, Plan};

const GAMES: u32 = 20;

fn run(game: Game, ending: Ending) -> Outcome {
    let plan = Plan {
        binary: env!("CARGO_BIN_EXE_wardroom").into(),
        folder: std::env::temp_dir(),
        games: GAMES,
        game,
        pace: Duration::from_millis(3),
        ending,
    };
    plan.run().unwrap()
}

#[test]
fn kills_under_load_lose_no_move_that_was_shown() {
    const KILLS: u32 = 5;
    for game in [Game::SeaBattle, Game::Primes] {
        let outcome = run(game, Ending::AfterKills(KILLS));
        assert!(outcome.waits.len() >= (KILLS * GAMES) as usize);
        assert!(outcome.cut_short > 0, "no kill came during a move");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_timed_run_measures_the_server() {
    let time = Duration::from_millis(500);
    let outcome = run(Game::Primes, Ending::After(time));
    assert!(outcome.time >= time);
    assert!(outcome.usage.unwrap().peak_bytes > 1 << 20);
}
