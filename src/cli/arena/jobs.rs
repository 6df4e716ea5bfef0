//! Shares a run out among threads, under a progress bar.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::{Error, Options};
use crate::words::say;

/// Runs numbered jobs, which fill the bar up to `steps`. Their results come in order. After a
/// failure no more are begun, and the failure returned is that of the earliest job.
pub fn share_out<T: Send>(
    options: &Options,
    jobs: usize,
    steps: u64,
    work: impl Fn(usize, &ProgressBar) -> Result<T, Error> + Sync,
) -> Result<Vec<T>, Error> {
    // To rayon, no threads means one for each core.
    let threads = options.threads.map_or(0, usize::from).min(jobs);
    let pool = ThreadPoolBuilder::new().num_threads(threads).build()?;
    let bar = ProgressBar::new(steps).with_style(bar_style());

    let has_failed = AtomicBool::new(false);
    let run = |job| {
        let result = work(job, &bar);
        has_failed.fetch_or(result.is_err(), Relaxed);
        (job, result)
    };
    // The bridge hands the jobs out in order, so every job before a failure is run.
    let waiting = (0..jobs).take_while(|_| !has_failed.load(Relaxed));
    let mut results: Vec<_> = pool.install(|| waiting.par_bridge().map(run).collect());
    bar.finish_and_clear();

    results.sort_by_key(|(job, _)| *job);
    results.into_iter().map(|(_, result)| result).collect()
}

fn bar_style() -> ProgressStyle {
    let progress = say!(
        "arena-progress",
        done = "{pos}",
        all = "{len}",
        time = "{eta}",
    );
    ProgressStyle::with_template(&format!("{{wide_bar}} {progress}"))
        .unwrap_or_else(|_| ProgressStyle::default_bar())
}
