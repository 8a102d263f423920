//! How sound the grades and the puzzles are: `cargo bench --bench coach`.

use std::time::{Duration, Instant};

use clap::Parser;
use rand::{RngExt, SeedableRng};

use super::puzzle::{self, FULL_MARKS, Position};
use super::{Review, Round};
use crate::ai::training::opponents::SeededDice;
use crate::ai::training::rivals::Rival;
use crate::ai::{self, LIAR, Level, Strategy};
use crate::game::{Game, Move, Preset, Rules, Seat};

#[derive(Parser)]
struct Options {
    #[arg(long, value_delimiter = ',', default_value = "2,4,6", value_parser = clap::value_parser!(u8).range(2..=8))]
    seats: Vec<u8>,
    #[arg(long, value_delimiter = ',', default_value = "standard")]
    presets: Vec<Preset>,
    /// For each player, at each size of table
    #[arg(long, default_value_t = 100)]
    games: u32,
    /// Of puzzles
    #[arg(long, default_value_t = 365)]
    days: u64,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

/// The rounds of a game, until seat 0 is out or has won.
pub(super) fn play(player: Rival, others: Level, rules: Rules, seats: usize, seed: u64) -> Vec<Round> {
    let (mut game, mut rounds) = (Game::new(rules, seats, 1), Vec::new());
    let mut chance = SeededDice(SeedableRng::seed_from_u64(seed));
    while game.place(Seat(0)).is_none() {
        game.deal(&mut chance);
        let seat = game.turn().expect("a round is in play");
        let view = game.view_from(seat).expect("the seat on turn has dice");
        let strategy = if seat == Seat(0) { player } else { Rival::Level(others) }.strategy(&view);
        let reveal =
            game.play(seat, ai::pick(&strategy, chance.0.random())).expect("players make legal moves");
        rounds.extend(reveal.map(|reveal| Round { rules, seat: Seat(0), reveal }));
    }
    rounds
}

/// Bids the most that there can be, whenever it may.
pub(super) const IMPOSSIBLE: Rival =
    Rival::Other(|view| vec![(view.table.legal_moves().pop().unwrap_or(LIAR), 1.0)]);
pub(super) const PLAIN_ODDS: Rival = Rival::Other(|view| vec![(view.plain_move(), 1.0)]);

pub fn benchmark() {
    let options = Options::parse();
    let named =
        ["hard", "normal", "easy", "random"].map(|name| (name, Rival::named(name).expect("a known rival")));
    for &preset in &options.presets {
        for &seats in &options.seats {
            for (name, player) in
                named.into_iter().chain([("plain odds", PLAIN_ODDS), ("impossible", IMPOSSIBLE)])
            {
                print!("{:9}{seats} seats  {name:11}", preset.to_string());
                grades(player, preset.rules(), seats.into(), options.games);
            }
        }
    }
    if options.days > 0 {
        puzzles(options.days);
    }
}

/// Each level in turn sits in the other seats.
fn grades(player: Rival, rules: Rules, seats: usize, games: u32) {
    let (mut accuracies, mut moves, mut mistakes, mut slowest) = (Vec::new(), 0, 0, Duration::ZERO);
    for (seed, &others) in (0..games).zip(Level::ALL.iter().cycle()) {
        let rounds = play(player, others, rules, seats, seed.into());
        let start = Instant::now();
        let review = Review::of(&rounds);
        slowest = slowest.max(start.elapsed());
        accuracies.extend(review.accuracy());
        moves += review.decisions.iter().filter(|decision| decision.advice.is_some()).count();
        mistakes += review.decisions.iter().filter(|decision| decision.is_mistake()).count();
    }
    println!(
        "accuracy {:4.1}%   mistakes {:4.1}% of {moves}   slowest review {slowest:.0?}",
        100.0 * accuracies.iter().sum::<f64>() / accuracies.len() as f64,
        100.0 * mistakes as f64 / moves as f64,
    );
}

fn puzzles(days: u64) {
    let start = Instant::now();
    let positions: Vec<_> = (0..days).flat_map(puzzle::generate).collect();
    println!("a day's puzzle takes {:.0?} to make", start.elapsed() / days as u32);
    let report = |name: &str, habit: fn(&Position) -> Strategy| {
        let mean = |position| {
            habit(position)
                .iter()
                .map(|&(chosen, chance)| chance * f64::from(position.score(chosen)))
                .sum::<f64>()
        };
        let share = positions.iter().map(mean).sum::<f64>() / positions.len() as f64 / f64::from(FULL_MARKS);
        println!("{name:24}{:4.1}%", 100.0 * share);
    };
    report("always calling", |_| vec![(LIAR, 1.0)]);
    report("the smallest raise", |position| vec![(position.buttons()[0], 1.0)]);
    report("the likeliest raise", |Position { view, .. }| {
        let likeliest =
            view.table.raises().into_iter().rev().max_by(|&a, &b| view.chance(a).total_cmp(&view.chance(b)));
        vec![(likeliest.map_or(LIAR, Move::Bid), 1.0)]
    });
    report("the plain odds", |position| PLAIN_ODDS.strategy(&position.view));
    report("hard", |position| ai::strategy(&position.view, Level::Hard));
}
