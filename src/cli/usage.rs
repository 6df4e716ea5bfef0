//! What clap itself would say in English: parts of the help, and its complaints.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, Error};

use crate::words::{Language, commas, say, sentences};

pub fn translated(mut command: Command) -> Command {
    // This adds clap's own options and its `help` command.
    command.build();
    with_our_words(command)
}

fn with_our_words(command: Command) -> Command {
    let command = match command.get_name() {
        "help" => command.about(say!("usage-help-command")),
        _ => command,
    };
    with_headings(command)
        .mut_args(with_our_help)
        .mut_subcommands(with_our_words)
}

fn with_our_help(argument: Arg) -> Arg {
    let help = match argument.get_id().as_str() {
        "help" => say!("usage-help"),
        "version" => say!("usage-version"),
        _ if argument.get_action().takes_values() => return with_values(argument),
        _ => return argument,
    };
    argument.help(help).long_help(None)
}

/// Ends its help with its default and the values that it can have.
fn with_values(mut argument: Arg) -> Arg {
    let mut help = argument
        .get_help()
        .map(|it| it.to_string())
        .unwrap_or_default();
    if let Some(value) = argument.get_default_values().first() {
        help = say!("usage-default", help, value = value.to_string_lossy());
    }
    let possible = argument.get_possible_values();
    if !possible.is_empty() {
        let values = commas(possible.iter().map(|value| value.get_name()));
        help = say!("usage-values", help, values);
    }
    let meanings: Vec<_> = (possible.iter())
        .filter_map(|value| Some(format!("- {}: {}", value.get_name(), value.get_help()?)))
        .collect();
    if !meanings.is_empty() {
        argument = argument.long_help(format!("{help}\n\n{}", meanings.join("\n")));
    }
    argument
        .help(help)
        .hide_default_value(true)
        .hide_possible_values(true)
}

/// Lays out a command's help as clap does, under our own headings.
fn with_headings(command: Command) -> Command {
    let style = *command.get_styles().get_header();
    let styled = |heading: String| format!("{style}{heading}{style:#}");

    let mut sections = vec![
        "{about}".to_owned(),
        styled(say!("usage-heading")) + " {usage}",
    ];
    if command.has_subcommands() {
        sections.push(styled(say!("usage-commands")) + "\n{subcommands}");
    }
    if command.get_positionals().next().is_some() {
        sections.push(styled(say!("usage-arguments")) + "\n{positionals}");
    }
    sections.push(styled(say!("usage-options")) + "\n{options}");
    command.help_template(sections.join("\n\n"))
}

/// Prints a complaint, or the help that was asked for, and exits. In English clap words it best,
/// since it also suggests what may have been meant.
pub fn complain(error: &Error) -> ! {
    match complaint(error).filter(|_| Language::current() != Language::English) {
        Some(complaint) => refuse(complaint),
        None => error.exit(),
    }
}

/// Says what is wrong with the command line, and exits as clap does.
pub fn refuse(complaint: String) -> ! {
    const WRONG_USAGE: i32 = 2;
    super::remark(sentences([complaint, say!("usage-see-help")]));
    std::process::exit(WRONG_USAGE)
}

fn complaint(error: &Error) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string);
    let word = part(ContextKind::InvalidArg).or_else(|| part(ContextKind::InvalidSubcommand))?;
    let value = part(ContextKind::InvalidValue).unwrap_or_default();
    Some(match error.kind() {
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => say!("usage-unknown", word),
        ErrorKind::MissingRequiredArgument => say!("usage-missing", word),
        ErrorKind::InvalidValue if value.is_empty() => say!("usage-missing", word),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let cause = error.source().map(ToString::to_string);
            let refusal = say!("usage-bad-value", word, value);
            sentences([refusal, cause.unwrap_or_default()])
        }
        ErrorKind::ArgumentConflict => {
            say!("usage-conflict", word, other = part(ContextKind::PriorArg)?)
        }
        _ => return None,
    })
}
