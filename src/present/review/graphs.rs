//! A review's graphs, which have a point for each move marked so far.

use super::player;
use crate::ai::coach::{Facts, Note, sea};
use crate::play::Review;
use crate::present::graph::{Graph, Mark};
use crate::rules::{Kind, Record};
use crate::words::{self, say};

const LEAD_SPAN: [f64; 2] = [-3.0, 3.0];
const HITS_SPAN: [f64; 2] = [0.0, 2.0];
const PERCENT_SPAN: [f64; 2] = [0.0, 100.0];

/// How the game stood, and then at sea each shot's chance.
pub fn graphs(review: &Review) -> Vec<Graph> {
    match review.record.kind() {
        _ if review.record.tiles().is_some() => vec![lead(review)],
        Kind::BattleForTwo => vec![lead_in_hits(review), chances(review)],
        Kind::SeaBattle => vec![hits_of_both(review), chances(review)],
        _ => vec![hits_and_expected(review), chances(review)],
    }
}

fn lead(review: &Review) -> Graph {
    let is_campaign = review.record.kind() == Kind::Officers;
    let title = match player(review, Record::OWNER).as_deref() {
        Some(name) if is_campaign => say!("review-graph-table-lead-of", name),
        None if is_campaign => say!("review-graph-your-table-lead"),
        Some(name) => say!("review-graph-lead-of", name),
        None => say!("review-graph-your-lead"),
    };
    let mut graph = empty_graph(review, title, LEAD_SPAN);
    for note in &review.analysis.notes {
        if let Facts::Primes(facts) = &note.facts {
            graph.values.push((facts.lead.into(), mark(note)));
            graph.rival.push(0.0);
            if facts.opens_contest() {
                graph
                    .starts
                    .insert(graph.values.len(), facts.lead_before.into());
            }
        }
    }
    graph
}

fn hits_of_both(review: &Review) -> Graph {
    let title = match review.other_player.as_deref() {
        Some(name) => say!("review-graph-hits-of", name),
        None => say!("review-graph-your-hits"),
    };
    let mut graph = own_hits(review, title);
    for (facts, _) in sea_moves(review) {
        graph.rival.push(facts.hits[Record::OWNER.other()] as f64);
    }
    graph
}

/// One line, so that the moves of both people have their marks on it.
fn lead_in_hits(review: &Review) -> Graph {
    let names = words::names(&review.record);
    let (owner, friend) = (Record::OWNER, Record::OWNER.other());
    let title = say!("review-graph-hits-lead", name = &names[owner]);
    let mut graph = empty_graph(review, title, LEAD_SPAN);
    for (facts, mark) in sea_moves(review) {
        let lead = facts.hits[owner] as f64 - facts.hits[friend] as f64;
        graph.values.push((lead, mark));
        graph.rival.push(0.0);
    }
    graph
}

fn hits_and_expected(review: &Review) -> Graph {
    let mut graph = own_hits(review, say!("review-graph-hits-expected"));
    let mut expected = 0.0;
    for (facts, _) in sea_moves(review) {
        expected += facts.strike.map_or(0.0, |strike| strike.expected);
        graph.rival.push(expected);
    }
    graph
}

fn own_hits(review: &Review, title: String) -> Graph {
    let mut graph = empty_graph(review, title, HITS_SPAN);
    for (facts, mark) in sea_moves(review) {
        graph.values.push((facts.hits[Record::OWNER] as f64, mark));
    }
    graph
}

/// A salvo has the mean of its shots. A power has no chance of a hit, so it leaves both lines level
/// and has no mark.
fn chances(review: &Review) -> Graph {
    let mut graph = empty_graph(review, say!("review-graph-chances"), PERCENT_SPAN);
    let mut taken = 0.0;
    let mut best = 0.0;
    for (facts, mark) in sea_moves(review) {
        let is_shot = facts.action.power().is_none();
        if is_shot {
            let scale = 100.0 / facts.action.squares().len() as f64;
            taken = facts.strike.map_or(0.0, |strike| scale * strike.expected);
            best = facts.strike.map_or(0.0, |strike| scale * strike.best);
        }
        graph.values.push((taken, mark.filter(|_| is_shot)));
        graph.rival.push(best);
    }
    graph
}

fn empty_graph(review: &Review, title: String, span: [f64; 2]) -> Graph {
    Graph {
        title,
        span,
        cursor: review.cursor,
        star: review.turning_cursor(),
        ..Graph::default()
    }
}

fn sea_moves(review: &Review) -> impl Iterator<Item = (&sea::Facts, Option<Mark>)> {
    let notes = review.analysis.notes.iter();
    notes.filter_map(|note| Some((note.facts.of_shot()?, mark(note))))
}

fn mark(note: &Note) -> Option<Mark> {
    note.grade.map(Mark::from)
}
