//! Win rates of a computer player, alone against a table of one kind of rival: `cargo bench --bench arena`.

use std::time::{Duration, Instant};

use super::opponents::{ODDS, READER, SeededDice};
use crate::ai::style::Style;
use crate::ai::{self, LIAR, Level, Strategy};
use crate::game::{Bid, Call, Game, Move, Preset, Rules, Seat, SeatView};
use clap::Parser;
use indicatif::ProgressBar;
use rand::{RngExt, SeedableRng};

#[derive(Parser)]
struct Options {
    #[arg(long, default_value = "hard")]
    level: Level,
    /// Levels, or fixed styles
    #[arg(long, value_delimiter = ',', value_parser = rival, default_value = "odds,reader,timid,trusting,wild,quick,counter,random")]
    against: Vec<(String, Player)>,
    #[arg(long, value_delimiter = ',', default_value = "2,4,6", value_parser = clap::value_parser!(u8).range(2..=8))]
    seats: Vec<u8>,
    #[arg(long, value_delimiter = ',', default_value = "classic")]
    presets: Vec<Preset>,
    #[arg(long, default_value_t = 5000)]
    matches: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy)]
enum Player {
    Level(Level),
    Style(Style),
    Other(fn(&SeatView) -> Strategy),
}

fn rival(name: &str) -> Result<(String, Player), String> {
    let player = match name {
        "odds" => Player::Style(ODDS),
        "reader" => Player::Style(READER),
        "timid" => Player::Style(Style {
            call_below: 0.1,
            risk_weight: 0.2,
            bid_confidence: 1.0,
            bluff: 0.0,
            ..ODDS
        }),
        "trusting" => Player::Style(Style {
            call_below: 0.15,
            risk_weight: 0.3,
            bid_confidence: 0.9,
            trust: 8.0,
            ..ODDS
        }),
        "wild" => Player::Style(Style {
            call_below: 0.25,
            bid_confidence: 0.5,
            bluff: 0.5,
            bluff_confidence: 0.1,
            ..ODDS
        }),
        "quick" => Player::Style(Style { call_below: 0.6, risk_weight: 0.3, bid_confidence: 0.9, ..ODDS }),
        "counter" => Player::Other(counter),
        "random" => Player::Other(random),
        level => Player::Level(level.parse().map_err(|_| "not a level or a style")?),
    };
    Ok((name.to_owned(), player))
}

/// Plays by the rule of thumb: its own dice, plus the average of the others. Training never meets it.
fn counter(view: &SeatView) -> Strategy {
    let ladder = view.table.ladder();
    let slack = |bid: Bid| {
        f64::from(view.hand.count(bid.face, ladder.wild))
            + f64::from(ladder.total - view.hand.size()) * ladder.share(bid.face)
            - f64::from(bid.quantity)
    };
    let best = view.table.raises().into_iter().max_by(|&a, &b| slack(a).total_cmp(&slack(b)));
    vec![(
        best.filter(|_| view.table.standing().is_none_or(|bid| slack(bid) > -0.7)).map_or(LIAR, Move::Bid),
        1.0,
    )]
}

/// Taps any button. Training never meets it either.
fn random(view: &SeatView) -> Strategy {
    let moves = view.table.raises().into_iter().map(Move::Bid).chain(view.table.standing().map(|_| LIAR));
    ai::trimmed(moves.map(|chosen| (chosen, 1.0)).collect(), 0.0)
}

/// Whether seat 0 wins. The first opener is drawn, so no seat has an edge.
fn wins(players: &[Player], rules: Rules, chance: &mut SeededDice, times: &mut Vec<Duration>) -> bool {
    let mut game = Game::new(rules, players.len(), 1);
    while game.place(Seat(0)).is_none() {
        game.deal(chance);
        let (turn, view) =
            (game.turn().expect("a round is in play"), |seat| game.view_from(seat).expect("a living seat"));
        let jumps_in = |&seat: &Seat| {
            seat != turn
                && matches!(players[seat], Player::Level(level) if ai::interjects(&view(seat), level))
        };
        let (seat, chosen) =
            game.living().find(jumps_in).map(|seat| (seat, Move::Call(Call::Exact))).unwrap_or_else(|| {
                let start = Instant::now();
                let strategy = match players[turn] {
                    Player::Level(level) => ai::strategy(&view(turn), level),
                    Player::Style(style) => style.strategy(&view(turn)),
                    Player::Other(play) => play(&view(turn)),
                };
                times.extend((turn == Seat(0)).then(|| start.elapsed()));
                (turn, ai::pick(&strategy, chance.0.random()))
            });
        game.play(seat, chosen).expect("players make legal moves");
    }
    game.place(Seat(0)) == Some(1)
}

/// The 95% Wilson interval, in percent.
fn interval(rate: f64, matches: f64) -> [f64; 2] {
    let pull = 1.96 * 1.96 / matches;
    let spread = (pull * (rate * (1.0 - rate) + pull / 4.0)).sqrt();
    [-spread, spread].map(|spread| 100.0 * (rate + pull / 2.0 + spread) / (1.0 + pull))
}

pub fn arena() {
    let options = Options::parse();
    let (mut chance, mut times) = (SeededDice(SeedableRng::seed_from_u64(options.seed)), Vec::new());
    let cells = options.presets.len() * options.against.len() * options.seats.len();
    let progress = ProgressBar::new(cells as u64 * u64::from(options.matches));
    for preset in &options.presets {
        for (name, rival) in &options.against {
            let cell = |&seats: &u8| {
                let (mut players, rules) =
                    (vec![*rival; seats.into()], Rules::default().under(&preset.layer()));
                players[0] = Player::Level(options.level);
                let won = (0..options.matches)
                    .inspect(|_| progress.inc(1))
                    .filter(|_| wins(&players, rules, &mut chance, &mut times))
                    .count();
                let rate = won as f64 / f64::from(options.matches);
                let [low, high] = interval(rate, options.matches.into());
                format!("{seats} seats {:4.1}% [{low:4.1}, {high:4.1}]", 100.0 * rate)
            };
            let row: Vec<_> = options.seats.iter().map(cell).collect();
            progress.suspend(|| println!("{:9}{name:9}{}", preset.to_string(), row.join("   ")));
        }
    }
    progress.finish_and_clear();
    times.sort();
    println!("time for a move, p99: {:?}", times.get(times.len() * 99 / 100).copied().unwrap_or_default());
}
