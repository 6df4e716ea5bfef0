//! The same systems play a game whoever sits in its seats.

use super::*;
use crate::ai::sea::random_layout;
use crate::play::primes::{Event, Rounds};
use crate::rules::sea::{Mark, Square};
use crate::rules::{BySeat, Occupant, Purpose, Record, Seating, Seed, tiles};

const PEOPLE: [Occupant; 2] = [Occupant::Person; 2];

fn seated(game: Game, [zero, one]: [Occupant; 2]) -> App {
    let record = Record {
        seating: Some(Seating {
            occupants: BySeat::new(zero, one),
            names: default(),
        }),
        ..Record::new(game, Level::Normal)
    };
    let launch = Launch {
        record: Some(record),
        seed: Some(Seed(1)),
        store: None,
    };
    launch.headless()
}

fn one_round(first: Seat) -> Game {
    Game::Primes(tiles::Log::single(default(), first, Vec::new()))
}

fn battle() -> Game {
    let rules = Rules::battle(default(), false);
    let fleet = |seat| {
        let rng = &mut Seed(1).rng(Purpose::Layout, seat as usize, 0);
        random_layout(rules.side, &rules.lengths(), rng).unwrap()
    };
    Game::Sea(Log {
        ships: BySeat::from_fn(fleet),
        ..Log::new(rules)
    })
}

fn viewer(app: &App) -> Seat {
    app.world().resource::<Viewer>().0
}

/// Says only "ready" until the game is over, and returns all that was announced.
fn watch(app: &mut App) -> Vec<Announcement> {
    let mut news = Vec::new();
    for _ in 0..5000 {
        if app.world().resource::<Match>().finished {
            return news;
        }
        news.extend(app.ask(Request::Ready));
    }
    panic!("the game has stalled");
}

#[test]
fn two_people_play_a_round_and_the_view_follows_the_turn() {
    for first in Seat::BOTH {
        let mut app = seated(one_round(first), PEOPLE);
        let mut mover = first;
        for value in [3, 1, 5, 7, 1, 2, 2] {
            assert_eq!(viewer(&app), mover);
            assert_eq!(app.ask(Request::Ready), [], "no computer moves for them");
            assert_eq!(said(&app.ask(play(mover.other(), 7))).len(), 1);
            app.ask(play(mover, value));
            mover = mover.other();
        }
        let result = app.world().resource::<Rounds>().results[0];
        let scores = [first, first.other()].map(|seat| result.scores[seat].sum());
        assert_eq!((result.winner, scores), (Some(first), [19, 7]));
    }
}

#[test]
fn two_perfect_computers_play_a_round_that_the_starter_wins() {
    for first in Seat::BOTH {
        let mut app = seated(one_round(first), [Occupant::Computer(Level::Impossible); 2]);
        let news = watch(&mut app);
        let is_reason = |news: &&_| matches!(news, Announcement::Primes(Event::Explained(_)));
        let tiles_played = app.record().game.length() - 1;
        assert_eq!(news.iter().filter(is_reason).count(), tiles_played);
        assert_eq!(app.world().resource::<Rounds>().won().leader(), Some(first));
    }
}

#[test]
fn two_people_fight_a_battle_and_each_sees_only_their_own_ships() {
    let mut app = seated(battle(), PEOPLE);
    while let Some(mover) = app.world().resource::<Sea>().turn() {
        assert_eq!(viewer(&app), mover);
        assert_eq!(app.ask(Request::Ready), [], "no computer fires for them");

        let sea = app.world().resource::<Sea>();
        let ships = sea.waters[mover.other()].ships.iter().copied().collect();
        let untried = sea.view(mover).untried();
        let seen = sea.sight(mover, mover.other());
        assert!(
            untried
                .iter()
                .all(|square| seen.mark(square) == Mark::Untried)
        );

        // The first to fire always misses, and the second never does.
        let targets = match mover {
            Seat::Zero => untried - ships,
            Seat::One => untried & ships,
        };
        let square: Square = targets.iter().next().unwrap();
        app.ask(act(mover, Action::Fire(square)));
    }
    let sea = app.world().resource::<Sea>();
    assert_eq!((sea.winner(), sea.moves.len()), (Some(Seat::One), 40));
}

#[test]
fn two_computers_fight_a_battle_each_at_its_own_level() {
    for stronger in Seat::BOTH {
        let level = |seat| {
            if seat == stronger {
                Level::Hard
            } else {
                Level::Easy
            }
        };
        let mut app = seated(
            battle(),
            Seat::BOTH.map(|seat| Occupant::Computer(level(seat))),
        );
        assert_eq!(said(&watch(&mut app)), [""; 0]);
        assert_eq!(app.world().resource::<Sea>().winner(), Some(stronger));
    }
}

#[test]
fn a_person_in_the_second_seat_gets_the_view_and_the_hints() {
    let seats = [Occupant::Computer(Level::Easy), Occupant::Person];
    let mut app = seated(one_round(Seat::Zero), seats);
    assert_eq!(viewer(&app), Seat::One);
    app.ask(Request::Ready);
    let news = app.ask(Request::Hint);
    assert!(
        matches!(news[..], [Announcement::Primes(Event::Hint(_))]),
        "{news:?}"
    );
}
