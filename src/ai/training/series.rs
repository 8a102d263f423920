//! How fast `sharp` learns: series of five `standard` games against the same scripted rivals.

use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::arena::interval;
use super::people::PEOPLE;
use super::rivals::{Rival, random};
use crate::ai::{self, Level, Reading};
use crate::game::{Game, Rules, Seat, SeededDice};

#[derive(Clone, Copy)]
pub struct Series<'a> {
    /// Each rival is drawn from these.
    pub rivals: &'a [Rival],
    pub seats: usize,
    /// The share of their moves that is any button.
    pub noise: f64,
    /// Whether the rivals are drawn again for the fourth game.
    pub change: bool,
}

impl Series<'_> {
    /// Whether seat 0 wins each game. It plays at `level`.
    pub fn play(self, level: Level, chance: &mut SeededDice, times: &mut Vec<Duration>) -> [bool; 5] {
        let (rules, mut rivals) = (Rules::default(), Vec::new());
        let mut readings: Vec<_> = (0..self.seats).map(|_| Reading::default()).collect();
        std::array::from_fn(|number| {
            if number == 0 || number == 3 && self.change {
                rivals = (0..self.seats).filter_map(|_| self.rivals.choose(&mut chance.0).copied()).collect();
            }
            let mut game = Game::new(rules, self.seats, 1);
            while game.place(Seat(0)).is_none() {
                game.deal(chance);
                let seat = game.turn().expect("a round is in play");
                let (view, start) = (game.view_from(seat).expect("a living seat"), Instant::now());
                let strategy = match (seat, level) {
                    (Seat(0), Level::Sharp) => ai::sharp::strategy(&view, |seat| Some(&readings[seat])),
                    (Seat(0), _) => ai::strategy(&view, level),
                    _ if chance.0.random_bool(self.noise) => random(&view),
                    _ => rivals[seat].strategy(&view),
                };
                times.extend((seat == Seat(0)).then(|| start.elapsed()));
                let reveal = game.play(seat, ai::pick(&strategy, chance.0.random())).expect("a legal move");
                if let Some(reveal) = reveal.filter(|_| level == Level::Sharp) {
                    Seat::range(self.seats)
                        .skip(1)
                        .for_each(|seat| readings[seat].watch(rules, &reveal, seat));
                }
            }
            game.place(Seat(0)) == Some(1)
        })
    }
}

pub fn report(level: Level, count: u32, seed: u64) {
    let plain = Series { rivals: &PEOPLE, seats: 2, noise: 0.0, change: false };
    let noisy = Series { noise: 0.2, ..plain };
    let (mut chance, mut times) = (SeededDice(SeedableRng::seed_from_u64(seed)), Vec::new());
    for (name, series) in [
        ("habits", plain),
        ("noisy habits", noisy),
        ("changed at game 4", Series { change: true, ..noisy }),
        ("normal", Series { rivals: &[Rival::Level(Level::Normal)], ..plain }),
        ("hard", Series { rivals: &[Rival::Level(Level::Hard)], ..plain }),
        ("three seats, noisy", Series { seats: 3, ..noisy }),
    ] {
        let played: Vec<_> = (0..count).map(|_| series.play(level, &mut chance, &mut times)).collect();
        let cell = |games: std::ops::Range<usize>| {
            let won: Vec<_> = played.iter().flat_map(|won| &won[games.clone()]).collect();
            let rate = won.iter().filter(|won| ***won).count() as f64 / won.len() as f64;
            let [low, high] = interval(rate, won.len() as f64);
            format!("{:4.1}% [{low:4.1}, {high:4.1}]", 100.0 * rate)
        };
        println!("{name:20}game 1 {}   games 4 and 5 {}", cell(0..1), cell(3..5));
    }
    times.sort();
    println!("time for a move, p99: {:?}", times[times.len() * 99 / 100]);
}
