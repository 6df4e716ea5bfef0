use super::Verdict;
use crate::ai::coach::{Analysis, Grade, Note, Pupils};
use crate::ai::officers;
use crate::rules::tiles::campaign::{Habit, Opposition, PLAYER, STARTERS};
use crate::rules::tiles::tests::{example, hand};
use crate::rules::tiles::{Hand, Log, Mark, Move, Position, Rank, Setup, Target, Tile};
use crate::rules::{Game, Playable};
use crate::words::coach::{remark, title};

const COOKS_HABIT: Habit = Habit::MostPoints;

/// How the player chooses a tile.
pub type Style = fn(Position) -> Option<Tile>;

pub const AS_HINTED: Style = |position| Some(officers::advise(position, COOKS_HABIT)?.tile());
pub const BIGGEST: Style = |position| position.moves().next_back();

/// A campaign with a table against the Cook for each of the `styles`.
pub fn against_cook(styles: &[Style]) -> Log {
    let table = Opposition {
        target: Target::of(21),
        hand: hand([
            (1, 2, None),
            (2, 3, Some(Mark::Echo)),
            (3, 2, Some(Mark::Falling)),
            (5, 3, None),
            (7, 2, Some(Mark::Rising)),
        ]),
    };
    let cook: Style = |position| Some(officers::choose(position, COOKS_HABIT)?.tile());
    let mut log = Log::new(Setup::campaign(Rank::FIRST));
    for &style in styles {
        log.add(Move::Table(table));
        for first in STARTERS {
            let rules = table.against(Hand::CLASSIC);
            log.add(Move::Deal { first, rules });
            let mut position = Position::new(rules, first);
            while let Some(tile) = if position.mover == PLAYER {
                style
            } else {
                cook
            }(position)
            {
                let (seat, value) = (position.mover, tile.value().into());
                log.add(Move::Tile { seat, value });
                position = position.after(tile);
            }
        }
    }
    assert!(log.is_legal());
    log
}

fn analyse(log: Log) -> Analysis {
    let mut analysis = Analysis::new(&Game::Primes(log), Pupils::One(PLAYER));
    while !analysis.advance(1) {}
    analysis
}

fn example_notes(tiles: &[i64]) -> Vec<Note> {
    analyse(Log::single(example(), PLAYER, tiles.to_vec())).notes
}

#[test]
fn the_examples_openings_are_marked_by_their_published_leads() {
    for (opening, lead) in [(1, -3), (3, -2), (5, 2), (7, -4), (11, -1)] {
        let mut position = Position::new(example(), PLAYER).play(opening).unwrap();
        let mut tiles = vec![opening];
        while let Some(tile) = BIGGEST(position) {
            position = position.after(tile);
            tiles.push(tile.value().into());
        }
        let note = &example_notes(&tiles)[0];
        assert_eq!(note.facts.of_tile().unwrap().lead, lead);
        assert_eq!(note.grade == Some(Grade::Best), opening == 5);
        let adds = if opening == 5 {
            "adds"
        } else {
            "would have added"
        };
        assert!(
            remark(note, None).contains(&format!("The 5's Prime {adds} 3.")),
            "{}",
            remark(note, None)
        );
    }
}

#[test]
fn a_remark_names_a_mark_only_where_it_fires() {
    let notes = example_notes(&[5, 2, 1, 7, 7, 13]);
    assert!(!remark(&notes[1], None).contains("Echo"));
    assert!(remark(&notes[5], None).contains("The 13's Lifebuoy still scores 5."));
}

#[test]
fn a_campaign_is_marked_against_the_habit_and_over_the_whole_table() {
    let log = against_cook(&[AS_HINTED]);
    let lead = log.campaign().unwrap().lead();
    let analysis = analyse(log);
    assert_eq!(analysis.accuracy(PLAYER), Some(100));
    for note in &analysis.notes {
        let facts = note.facts.of_tile().unwrap();
        assert_eq!((facts.lead_before, facts.lead), (lead, lead));
    }
    let [own, reply] = [0, 1].map(|index| &analysis.notes[index]);
    assert!(remark(own, None).contains(&format!("takes the table by {lead}")));
    assert!(title(reply, None).starts_with("Cook played"));
    assert!(remark(reply, None).contains(&COOKS_HABIT.to_string()));
}

#[test]
fn a_mistake_at_a_table_is_answered_by_the_tile_that_the_officer_played() {
    let log = against_cook(&[BIGGEST]);
    let lead = log.campaign().unwrap().lead();
    let notes = analyse(log).notes;
    let facts: Vec<_> = notes
        .iter()
        .filter_map(|note| note.facts.of_tile())
        .collect();
    assert_eq!(facts.last().unwrap().lead, lead);
    let mut answered = 0;
    for [one, next] in facts.array_windows() {
        assert_eq!(one.lead, next.lead_before);
        if let Verdict::Mistake { refutation, .. } = one.verdict
            && let Some(reply) = refutation.reply
        {
            assert_eq!(reply.tile, next.played.tile);
            answered += 1;
        }
    }
    assert!(answered > 0);
}

#[test]
fn a_campaign_is_marked_a_table_at_a_time_and_each_note_stops_on_its_tile() {
    let game = Game::Primes(against_cook(&[BIGGEST, AS_HINTED]));
    let mut analysis = Analysis::new(&game, Pupils::One(PLAYER));
    assert!(!analysis.advance(usize::MAX) && analysis.advance(usize::MAX));
    for (note, &stop) in analysis.notes.iter().zip(&analysis.stops) {
        let facts = note.facts.of_tile().unwrap();
        let Game::Primes(log) = game.truncated(stop) else {
            panic!("another game");
        };
        let shown = (log.rounds.len(), log.rounds[facts.round].tiles.len());
        assert_eq!(shown, (facts.round + 1, facts.place + 1));
    }
}
