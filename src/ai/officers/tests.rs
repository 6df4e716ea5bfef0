use super::*;
use crate::ai::screening::Order;
use crate::rules::Seed;
use crate::rules::tiles::campaign::{Habit, OFFICER, Officer, Opposition, PLAYER, STARTERS, Stage};
use crate::rules::tiles::tests::{example, hand};
use crate::rules::tiles::{Hand, Log, Move, Position, Rank, Setup, Tile};

const SEED: Seed = Seed(1);

fn after(tiles: &[i64]) -> Position {
    let start = Position::new(example(), PLAYER);
    tiles
        .iter()
        .copied()
        .try_fold(start, Position::play)
        .unwrap()
}

#[test]
fn each_habit_plays_as_its_card_says() {
    // The officer holds 2/4 Echo, 3/1 Anchor, 5/3, 7/2 and 13/5 Lifebuoy, and the target is 23.
    let cases: [(Habit, &[i64], i32); 12] = [
        (Habit::MostPoints, &[1], 13),
        (Habit::MostPoints, &[11, 2, 5], 3),
        (Habit::Biggest, &[11], 13),
        (Habit::FiveFirst, &[1], 5),
        (Habit::FiveFirst, &[1, 5, 3], 2),
        (Habit::Higher, &[3], 5),
        (Habit::Higher, &[11], 13),
        (Habit::Higher, &[1, 13, 7], 2),
        (Habit::Copies, &[7], 7),
        (Habit::Copies, &[11], 2),
        (Habit::MakesPrime, &[1, 3, 3, 2, 5], 5),
        (Habit::MakesPrime, &[7], 13),
    ];
    for (habit, tiles, value) in cases {
        let played = choose(after(tiles), habit).unwrap().tile().value();
        assert_eq!(played, value, "{habit:?} after {tiles:?}");
    }
}

/// The player's best lead, found by trying every tile against the officer's real replies.
fn by_trying(position: Position, habit: Habit) -> i32 {
    let tiles: Vec<Tile> = match position.mover {
        PLAYER => position.moves().collect(),
        _ => Vec::from_iter(choose(position, habit).map(|reply| reply.tile())),
    };
    let leads = tiles
        .iter()
        .map(|&tile| by_trying(position.after(tile), habit));
    leads.max().unwrap_or(position.lead_of(PLAYER))
}

#[test]
fn following_the_hints_ends_a_round_as_they_promise() {
    for habit in Officer::ALL.map(|officer| officer.habit(Rank::FIRST)) {
        for first in STARTERS {
            let mut position = Position::new(example(), first);
            let promised = margin_against(position, habit);
            assert_eq!(promised, by_trying(position, habit), "{habit:?}");
            while let Some(choice) = best_or_habit(position, habit) {
                position = position.after(choice);
            }
            assert_eq!(position.lead_of(PLAYER), promised, "{habit:?}");
        }
    }
}

fn best_or_habit(position: Position, habit: Habit) -> Option<Tile> {
    let choice = match position.mover {
        PLAYER => advise(position, habit),
        _ => choose(position, habit),
    };
    Some(choice?.tile())
}

fn best_lead(table: Opposition, hand: Hand, habit: Habit) -> i32 {
    let leads = STARTERS.map(|first| margin_against(table.start(hand, first), habit));
    leads.iter().sum()
}

#[test]
fn the_officers_grow_stronger_and_the_steep_ladder_is_steeper() {
    let leads = |rank: Rank| {
        Officer::ALL.map(|officer| {
            let table = Rung::new(SEED, officer, rank).find();
            assert!(Hand::checked(&Vec::from(table.hand)).is_ok());
            best_lead(table, Hand::CLASSIC, officer.habit(rank))
        })
    };
    let [first, steep] = [1, 3].map(Rank::of).map(leads);
    assert!((4..=6).contains(&first[0]) && first[1] > 0, "{first:?}");
    assert!(
        first.windows(3).all(|rungs| rungs[0] > rungs[2]),
        "{first:?}"
    );
    assert!(steep.iter().sum::<i32>() < first.iter().sum(), "{steep:?}");
}

/// A campaign's first table, with each of the player's tiles chosen by `pick`.
fn played(table: Opposition, pick: impl Fn(Position) -> Option<Tile>) -> Log {
    let mut log = Log::new(Setup::campaign(Rank::FIRST));
    log.add(Move::Table(table));
    for first in STARTERS {
        let rules = table.against(Hand::CLASSIC);
        log.add(Move::Deal { first, rules });
        let mut position = Position::new(rules, first);
        while let Some(tile) = match position.mover {
            OFFICER => best_or_habit(position, Habit::MostPoints),
            _ => pick(position),
        } {
            let (seat, value) = (position.mover, tile.value().into());
            log.add(Move::Tile { seat, value });
            position = position.after(tile);
        }
    }
    log
}

fn debrief(log: &Log) -> Debrief {
    let mut coach = Debriefing::new(log, SEED).unwrap();
    std::iter::repeat_with(|| coach.advance())
        .flatten()
        .next()
        .unwrap()
}

#[test]
fn taking_the_biggest_coin_beats_the_cook() {
    for seed in (0..5).map(Seed) {
        let table = Rung::new(seed, Officer::Cook, Rank::FIRST).find();
        let greedy = |position| Some(choose(position, Habit::MostPoints)?.tile());
        let log = played(table, greedy);
        assert_eq!(log.campaign().unwrap().stage, Stage::Reward);
        assert!(Debriefing::new(&log, seed).is_none());
    }
}

#[test]
fn the_coach_finds_the_tile_that_gave_the_table_away() {
    let table = Rung::new(SEED, Officer::Cook, Rank::FIRST).find();
    let lead_after =
        |position: Position, tile| margin_against(position.after(tile), Habit::MostPoints);
    let worst = |position: Position| {
        position
            .moves()
            .min_by_key(|&tile| lead_after(position, tile))
    };
    let debrief = debrief(&played(table, worst));
    let Finding::Tile {
        position,
        played,
        better,
        lead,
        ..
    } = debrief.finding
    else {
        panic!("{debrief:?}");
    };
    let thrown_away = lead_after(position, better) - lead_after(position, played);
    assert!(lead > 0 && thrown_away >= lead, "{debrief:?}");
    assert_eq!(debrief.next, table);
}

#[test]
fn an_officer_whom_no_hand_can_beat_changes_to_one_that_can_be_beaten() {
    let rich = Some(crate::rules::tiles::Mark::Falling);
    let table = Opposition {
        target: Officer::Cook.target(),
        hand: hand([1, 2, 3, 5, 7].map(|value| (value, 5, rich))),
    };
    let debrief = debrief(&played(table, |position| {
        best_or_habit(position, Habit::MostPoints)
    }));
    let lead = best_lead(table, Hand::CLASSIC, Habit::MostPoints);
    assert_eq!(debrief.finding, Finding::Hopeless { lead });
    assert!(best_lead(debrief.next, Hand::CLASSIC, Habit::MostPoints) > 0);
}
