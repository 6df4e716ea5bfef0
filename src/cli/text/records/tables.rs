//! Rankings, results and commendations as text.

use crate::cli::text::columns::{left, right, widest};
use crate::play::{Records, Standings};
use crate::present::records::{Cabinet, Citation, DOT, Results, player_name};
use crate::present::standings::{Line, is_ranked, lines, list_title};
use crate::rules::Kind;
use crate::words::say;

/// The first `most` places of `kind`'s ranking, and the latest game wherever it came.
pub fn standings(standings: &Standings, kind: Kind, most: usize) -> String {
    let shown = lines(standings, kind, ..most);
    let mut rows = vec![list_title(kind)];
    if shown.is_empty() {
        let absence = match is_ranked(kind) {
            true => say!("terminal-ranking-empty"),
            false => say!("ranking-no-tries"),
        };
        rows.push(format!("  {absence}"));
    }
    let scores = widest(shown.iter().map(|line| &line.score), 19);
    let dates = widest(shown.iter().map(|line| &line.date), 11);
    rows.extend(shown.iter().map(|line| ranking_row(line, [scores, dates])));
    let count = standings.length(kind) - shown.len();
    if count > 0 {
        rows.push(format!("     {}", say!("terminal-ranking-more", count)));
    }
    rows.join("\n")
}

fn ranking_row(line: &Line, [scores, dates]: [usize; 2]) -> String {
    let (score, date) = (left(&line.score, scores), right(&line.date, dates));
    let row = format!("{:>3}. {score} {date}  {}", line.place, line.name);
    if line.is_latest {
        format!("{row}  < {}", say!("terminal-ranking-latest"))
    } else {
        row
    }
}

/// A player's results at each game and level.
pub fn statistics(records: &Records, player: &Option<String>) -> String {
    let mut rows = vec![say!("terminal-results-title", name = player_name(player))];
    let all = Results::of(records, player);
    let width = widest(all.iter().map(|results| &results.title), 27);
    rows.extend(all.iter().map(|results| results_row(results, width)));
    rows.join("\n")
}

fn results_row(results: &Results, width: usize) -> String {
    let title = left(&results.title, width);
    format!("  {title} {}{DOT}{}", results.counts, results.form)
}

/// Those that a player has earned, and if `lists_all` those still to earn.
pub fn commendations(records: &Records, player: &Option<String>, lists_all: bool) -> String {
    let Cabinet { citations, count } = Cabinet::of(records, player);
    let name = player_name(player);
    let mut rows = vec![say!("terminal-commendations-title", name, count)];
    let listed = citations.iter().filter(|it| lists_all || it.date.is_some());
    let width = widest(listed.clone().map(|citation| &citation.title), 19);
    rows.extend(listed.map(|citation| citation_row(citation, width)));
    rows.join("\n")
}

fn citation_row(citation: &Citation, width: usize) -> String {
    let (title, deed) = (left(&citation.title, width), &citation.deed);
    match &citation.date {
        Some(date) => format!("  * {title} {deed} ({date})"),
        None => format!("    {title} {deed}"),
    }
}
