use super::rng;
use crate::ai::sea::{Medal, Pacesetter, Par, random_layout};
use crate::rules::sea::{Action, BoatsMode, Log, Power, Rules, SOLO, SeaGame, Squares};
use crate::rules::{Level, Seed};

const GAMES: usize = 400;

fn hide_fleet(rules: Rules, seed: u64) -> Log {
    let mut log = Log::new(rules);
    log.ships[SOLO.other()] = random_layout(rules.side, &rules.lengths(), &mut rng(seed)).unwrap();
    log
}

fn play(rules: Rules, level: Level, seed: u64, slice: usize) -> SeaGame {
    let mut pacesetter = Pacesetter::new(&hide_fleet(rules, seed), level, Seed(seed));
    (0..200).for_each(|_| pacesetter.advance(slice));
    pacesetter.finished().unwrap().clone()
}

#[test]
fn the_medal_lines_are_as_measured() {
    let [standard, expert] = BoatsMode::ALL.map(Rules::boats);
    let games = [Rules::CHALLENGE, standard, expert];
    let measure = |rules| {
        let [normal, hard] = [Level::Normal, Level::Hard].map(|level| {
            let turns = |seed| play(rules, level, seed as u64, 1).turns(SOLO);
            let mut turns: Vec<usize> = (0..GAMES).map(turns).collect();
            turns.sort_unstable();
            turns
        });
        Some(Par([hard[GAMES / 10], hard[GAMES / 2], normal[GAMES / 2]]))
    };
    assert_eq!(games.map(Par::of), games.map(measure));
}

#[test]
fn a_pacesetter_uses_its_missiles_and_plays_the_same_however_it_is_sliced() {
    let rules = Rules::boats(BoatsMode::Expert);
    let sea_game = play(rules, Level::Hard, 1, 1);
    assert_eq!(sea_game.winner(), Some(SOLO));
    assert_eq!(sea_game.uses_left(SOLO, Power::Missile), 0);
    assert!(sea_game.uses_left(SOLO, Power::Coordinates) < rules.uses);
    assert_eq!(sea_game, play(rules, Level::Hard, 1, 7));
}

#[test]
fn a_medal_is_won_on_its_line_and_lost_one_shot_later() {
    let par = Par::of(Rules::CHALLENGE).unwrap();
    let medal_after = |shots: usize| {
        let mut log = hide_fleet(Rules::CHALLENGE, 1);
        let ships: Squares = log.ships[SOLO.other()].iter().copied().collect();
        let misses = (Squares::board(10) - ships)
            .iter()
            .take(shots - ships.len());
        log.moves = misses.chain(ships.iter()).map(Action::Fire).collect();
        par.within_reach(&SeaGame::after(&log))
    };
    let next = [Some(Medal::Silver), Some(Medal::Bronze), None];
    for (medal, next) in Medal::ALL.into_iter().zip(next) {
        assert_eq!(medal_after(par.line(medal)), Some(medal));
        assert_eq!(medal_after(par.line(medal) + 1), next);
    }
}
