//! The command line.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::config::{Config, text};
use crate::records::proof::{LARGEST_RECORD, Proof};
use crate::{advise, host, terminal};

pub type Fallible<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Liar's Dice for Discord. With no command, runs the bot.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// A settings file [default: config/liarsdice.toml, if it exists]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play against computers in this terminal. Needs no token, and touches no database
    Play(terminal::Options),
    /// Read positions as JSON lines, and write a computer's mixed strategy for each
    Advise,
    /// Test the settings, the database, the token, the gateway and the portal, and print the invite link
    Check,
    /// Copy the database to FILE, safely, even while the bot runs
    Backup { file: PathBuf },
    /// Let the database, with its games and records, pass to a bot with another application id
    ChangeBot,
    /// Check the dice in a record from /liarsdice verify. Needs no token or network
    Verify { file: PathBuf },
}

/// Runs the `liarsdice` executable with this process's arguments.
pub fn run() -> ExitCode {
    match execute(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("liarsdice: {error}");
            ExitCode::FAILURE
        }
    }
}

fn execute(cli: Cli) -> Fallible {
    let config = || Config::load(cli.config.as_deref());
    match cli.command {
        None => host::serve(&config()?),
        Some(Command::Play(options)) => unless_cut_off(terminal::play(&options, &config()?)),
        Some(Command::Verify { file }) => verify(&file),
        Some(Command::Check) => host::check(&config()?),
        Some(Command::Advise) => unless_cut_off(advise::serve(io::stdin().lock(), io::stdout().lock())),
        Some(Command::Backup { file }) => host::backup(&config()?, &file),
        Some(Command::ChangeBot) => host::change_bot(&config()?),
    }
}

/// A reader that has gone, such as `head`, is no error.
fn unless_cut_off(result: io::Result<()>) -> Fallible {
    result.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error.into()) })
}

fn verify(file: &Path) -> Fallible {
    let checked =
        Proof::read(&text::read(file, LARGEST_RECORD)?).and_then(|proof| Ok((proof.check()?, proof.seal)));
    let (cups, seal) = checked.map_err(|flaw| format!("{}: {flaw}.", file.display()))?;
    println!(
        "The seating and all {cups} cups come from the seed. Check that the lobby showed this seal:\n{seal}"
    );
    Ok(())
}
