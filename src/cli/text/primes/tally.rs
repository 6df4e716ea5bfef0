//! A round's scores, in columns.

use crate::cli::text::columns::{NAME, left, right, widest};
use crate::present::BySide;
use crate::present::primes::{RoundReport, TallyLine};

/// The least width of the tally's labels.
const LABEL: usize = 14;

/// A round's verdict, over its tally in columns.
pub fn tabulate(report: &RoundReport) -> String {
    let BySide { near, far } = &report.names;
    let label_width = widest(report.tally.iter().map(|line| &line.label), LABEL);
    let width = widest([near, far], NAME);
    let line = |label: &str, near: &str, far: &str| {
        let [near, far] = [near, far].map(|cell| right(cell, width));
        format!("  {}{near}{far}\n", left(label, label_width))
    };
    let mut text = format!("{}\n{}", report.verdict(), line("", near, far));
    for TallyLine { label, figures } in &report.tally {
        text += &line(label, &figures.near.to_string(), &figures.far.to_string());
    }
    text
}
