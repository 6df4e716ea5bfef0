//! Rankings, results and commendations as text.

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
    rows.extend(shown.iter().map(ranking_row));
    let count = standings.length(kind) - shown.len();
    if count > 0 {
        rows.push(format!("     {}", say!("terminal-ranking-more", count)));
    }
    rows.join("\n")
}

fn ranking_row(line: &Line) -> String {
    let row = format!(
        "{:>3}. {:<19} {:>11}  {}",
        line.place, line.score, line.date, line.name
    );
    if line.is_latest {
        format!("{row}  < {}", say!("terminal-ranking-latest"))
    } else {
        row
    }
}

/// A player's results at each game and level.
pub fn statistics(records: &Records, player: &Option<String>) -> String {
    let mut rows = vec![say!("terminal-results-title", name = player_name(player))];
    rows.extend(Results::of(records, player).iter().map(results_row));
    rows.join("\n")
}

fn results_row(results: &Results) -> String {
    let title = &results.title;
    format!("  {title:<27} {}{DOT}{}", results.counts, results.form)
}

/// Those that a player has earned, and if `lists_all` those still to earn.
pub fn commendations(records: &Records, player: &Option<String>, lists_all: bool) -> String {
    let Cabinet { citations, count } = Cabinet::of(records, player);
    let name = player_name(player);
    let mut rows = vec![say!("terminal-commendations-title", name, count)];
    let listed = citations.iter().filter(|it| lists_all || it.date.is_some());
    rows.extend(listed.map(citation_row));
    rows.join("\n")
}

fn citation_row(citation: &Citation) -> String {
    let Citation { title, deed, .. } = citation;
    match &citation.date {
        Some(date) => format!("  * {title:<19} {deed} ({date})"),
        None => format!("    {title:<19} {deed}"),
    }
}
