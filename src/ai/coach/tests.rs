use super::*;
use crate::ai::tiles::margin;
use crate::ai::tiles::tests::positions;
use crate::rules::Record;
use crate::rules::tiles::{Log, Position, Rules, Target, Tile};
use crate::words::coach::{remark, title};

const PLAYER: Seat = Record::OWNER;

fn read(json: &str) -> Game {
    Record::from_bytes(json.as_bytes()).unwrap().game
}

fn start(first: Seat) -> Position {
    Position::new(Rules::classic(Target::default()), first)
}

fn analyse(game: &Game, slice: usize) -> Analysis {
    let mut analysis = Analysis::new(game, Pupils::One(PLAYER));
    while !analysis.advance(slice) {}
    analysis
}

fn grades(analysis: &Analysis) -> Vec<Grade> {
    let notes = analysis.notes.iter();
    notes.filter_map(|note| note.grade).collect()
}

fn round(tiles: &[i64]) -> Analysis {
    analyse(
        &Game::Primes(Log::single(Rules::default(), PLAYER, tiles.to_vec())),
        1,
    )
}

fn challenge(moves: &str) -> Game {
    read(&format!(
        r#"{{"format": 1, "game": "challenge", "moves": [{moves}],
        "computer": ["A1-F1", "A2-E2", "A3-D3", "A4-C4", "E5-F5"]}}"#
    ))
}

#[test]
fn the_computers_tile_is_noted_under_its_name() {
    let analysis = round(&[7, 7, 3, 1, 1, 2]);
    let note = &analysis.notes[1];
    assert_eq!(title(note, None), "Computer played 7");
    assert!(remark(note, None).starts_with("That was a slip: its "));
}

#[test]
fn a_tile_is_marked_by_the_result_that_it_keeps_or_gives_up() {
    let analysis = round(&[7, 7, 3, 1, 1, 2]);
    let last = &analysis.notes[4];
    assert_eq!(
        (last.grade, remark(last, None).as_str()),
        (
            Some(Grade::Mistake),
            "The 1 loses by 1 if I answer with my 2. Better was the 5, which wins by 1."
        )
    );
    assert_eq!(
        analysis.notes[0].grade,
        Some(Grade::Mistake),
        "opening with 7 loses"
    );
    assert_eq!(
        (analysis.notes[1].grade, analysis.stops),
        (None, vec![2, 3, 4, 5, 6, 7])
    );
    let example = round(&[3, 1, 5, 7, 2, 2, 1]);
    assert_eq!(
        example.notes[4].grade,
        Some(Grade::Fine),
        "+3 where +4 was there"
    );
    assert!(
        round(&[3, 1]).notes.is_empty(),
        "an unfinished round is not marked"
    );
}

#[test]
fn perfect_play_scores_100_and_a_mistake_scores_nothing() {
    let mut position = start(PLAYER);
    let mut tiles = Vec::new();
    while let Some(tile) = position
        .moves()
        .min_by_key(|&tile| margin(position.after(tile)))
    {
        position = position.after(tile);
        tiles.push(Tile::value(tile).into());
    }
    assert_eq!(round(&tiles).accuracy(PLAYER), Some(100));
    let merits: Vec<_> = round(&[7, 7, 3, 1, 5])
        .notes
        .iter()
        .filter_map(|note| note.merit)
        .collect();
    assert_eq!((merits[0], merits[2]), (0.0, 1.0));
}

#[test]
fn a_shot_is_marked_by_its_chance_and_not_by_its_luck() {
    let analysis = analyse(&challenge(r#""A1", "J10", "B1""#), 50_000);
    assert_eq!(
        grades(&analysis),
        [Grade::Mistake, Grade::Mistake, Grade::Best],
        "a corner is a poor shot, hit or miss"
    );
    assert!(
        remark(&analysis.notes[0], None).ends_with("The hit was lucky."),
        "{}",
        remark(&analysis.notes[0], None)
    );
    // The corner's 9% beside the centre's 26%, then 9% beside 50%; and two hits for 0.7 expected.
    let (skill, luck) = analysis.skill_and_luck(PLAYER).unwrap();
    assert!(
        (skill + 0.58).abs() < 0.08 && (luck - 1.32).abs() < 0.08,
        "{skill} {luck}"
    );
    assert_eq!(
        analysis.skill_and_luck(PLAYER),
        analyse(&challenge(r#""A1", "J10", "B1""#), usize::MAX).skill_and_luck(PLAYER)
    );
}

#[test]
fn a_better_square_is_never_shown_with_the_same_percentage() {
    let json = r#"{"format": 1, "game": "sea-battle", "player": ["A1-B1"], "computer": ["A1-B1"],
        "moves": ["J5", "J5"]}"#;
    let note = &analyse(&read(json), usize::MAX).notes[0];
    // Three of the 180 berths cover a square on the rim, and four cover an inner one.
    assert_eq!(
        remark(note, None),
        "It had a chance of 2%. B2 was a shade likelier."
    );
}

#[test]
fn powers_are_marked_too() {
    let json = r#"{"format": 1, "game": "battleboats", "mode": "expert",
        "computer": ["A1-E1", "A2-E2", "A3-D3", "A4-D4", "A5-C5",
            "A6-C6", "A7-C7", "A8-C8", "A9-B9", "A10-B10"],
        "moves": ["missile (11,11)", "missile (6,6)", "drone r 3", "drone r 3",
            "coordinates", "fire (0,8)"]}"#;
    let analysis = analyse(&read(json), usize::MAX);
    assert_eq!(
        grades(&analysis),
        [
            Grade::Mistake,
            Grade::Best,
            Grade::Best,
            Grade::Mistake,
            Grade::Fine,
            Grade::Best
        ]
    );
    assert_eq!(
        analysis.notes[5].merit, None,
        "a marked boat is no test of aim"
    );
}

#[test]
fn points_given_away_in_a_lost_round_count() {
    // The computer starts and plays perfectly, and the player answers with its worst tiles.
    let mut position = start(PLAYER.other());
    let mut tiles = Vec::new();
    while !position.is_over() {
        let sign = if position.mover == PLAYER { -1 } else { 1 };
        let tile = position
            .moves()
            .min_by_key(|&tile| sign * margin(position.after(tile)))
            .unwrap();
        position = position.after(tile);
        tiles.push(tile.value().into());
    }
    let analysis = analyse(
        &Game::Primes(Log::single(Rules::default(), PLAYER.other(), tiles)),
        1,
    );
    assert!(
        analysis.accuracy(PLAYER) <= Some(40) && analysis.count(PLAYER, Grade::Mistake) >= 2,
        "{:#?}",
        analysis.notes
    );
}

#[test]
fn a_battles_notes_count_each_reply_and_name_another_player() {
    let json = r#"{"format": 1, "game": "sea-battle", "player": ["A1-B1"], "computer": ["J9-J10"],
        "moves": ["J9", "A1", "E6", "B1"]}"#;
    let notes = analyse(&read(json), usize::MAX).notes;
    let titles = notes.iter().map(|note| title(note, Some("Ada")));
    assert_eq!(
        titles.collect::<Vec<_>>(),
        ["Ada hit at J9", "Ada missed at E6"]
    );
    let hits = notes.iter().map(|note| match &note.facts {
        Facts::Sea(facts) => [facts.hits[PLAYER], facts.hits[PLAYER.other()]],
        Facts::Primes(_) => panic!("another game"),
    });
    assert_eq!(hits.collect::<Vec<_>>(), [[1, 1], [1, 2]]);
}

#[test]
fn the_seat_that_fires_second_can_be_reviewed() {
    let json = r#"{"format": 1, "game": "sea-battle", "player": ["A1-B1"], "computer": ["J9-J10"],
        "moves": ["J9", "A1", "E6", "B1"]}"#;
    let mut analysis = Analysis::new(&read(json), Pupils::One(PLAYER.other()));
    while !analysis.advance(usize::MAX) {}
    assert_eq!(analysis.stops, [2, 4]);
    let titles = analysis.notes.iter().map(|note| title(note, None));
    assert_eq!(
        titles.collect::<Vec<_>>(),
        ["You hit at A1", "You hit at B1"]
    );
}

#[test]
fn among_equal_tiles_the_coach_names_the_one_that_a_hint_would() {
    let mut not_the_lowest = 0;
    for target in 15..=30 {
        let rules = Rules::classic(Target::checked(target).unwrap());
        for position in positions(rules) {
            let Some(best) = primes::Judge::Perfect.best_tile(position) else {
                continue;
            };
            let hinted = primes::Judge::Perfect.hinted_tiles(position);
            let is_as_good = |&tile: &Tile| -margin(position.after(tile)) == best.margin;
            if hinted.iter().any(is_as_good) {
                assert!(hinted.contains(&best.tile), "{position:?}");
            }
            not_the_lowest += usize::from(position.moves().find(is_as_good) != Some(best.tile));
        }
    }
    assert!(not_the_lowest > 0);
}
