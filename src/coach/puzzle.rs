//! A day's five positions, picked from rounds that `hard` plays against itself.

use rand::{RngExt, SeedableRng};

use super::advice::{self, Advice};
use crate::ai::training::opponents::SeededDice;
use crate::ai::{self, Level};
use crate::game::{DiceSource, Move, Placed, Preset, PublicView, RoundKind, Seat, SeatView};

pub const POSITIONS: usize = 5;
pub const FULL_MARKS: u32 = 100;
/// The best button is at least this far ahead of the next.
const CLEAR_MARGIN: f64 = 0.12;
/// A move that loses this much scores nothing.
const WORTHLESS: f64 = 0.22;
/// `hard` makes the best move at least this often, so that the answer is sound play and no trick on `hard`.
const AGREEMENT: f64 = 0.85;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Call,
    HonestRaise,
    /// A raise that is likelier false than true, and not even the likeliest.
    Bluff,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub view: SeatView,
    pub advice: Advice,
}

impl Position {
    pub fn buttons(&self) -> Vec<Move> {
        advice::buttons(&self.view)
    }

    pub fn score(&self, chosen: Move) -> u32 {
        (f64::from(FULL_MARKS) * (1.0 - self.advice.loss(chosen) / WORTHLESS)).round() as u32
    }
}

pub(super) fn kind(view: &SeatView, chosen: Move) -> Option<Kind> {
    let Move::Bid(bid) = chosen else { return Some(Kind::Call) };
    let is_safer = |&other: &_| view.chance(other) > view.chance(bid);
    match view.chance(bid) {
        0.5.. => Some(Kind::HonestRaise),
        _ => view.table.raises().iter().any(is_safer).then_some(Kind::Bluff),
    }
}

/// Easy to hard: first those that the plain odds answer, and then by how close the next best move is.
pub fn generate(seed: u64) -> Vec<Position> {
    let mut wanted = vec![Kind::Call, Kind::Call, Kind::HonestRaise, Kind::HonestRaise, Kind::Bluff];
    let (mut chance, mut positions) = (SeededDice(SeedableRng::seed_from_u64(seed)), Vec::new());
    while !wanted.is_empty() {
        // At most one from a round, or the first would give the second away.
        if let Some((index, position)) =
            play_round(&mut chance).into_iter().find_map(|view| fit(view, &wanted))
        {
            wanted.remove(index);
            positions.push(position);
        }
    }
    let difficulty = |position: &Position| {
        let best = position.advice.best();
        f64::from(position.view.plain_move() != best) - position.advice.margin(best)
    };
    positions.sort_by(|a, b| difficulty(a).total_cmp(&difficulty(b)));
    positions
}

/// Each turn after the opening.
fn play_round(chance: &mut SeededDice) -> Vec<SeatView> {
    let dice: Vec<u8> = (0..2).map(|_| chance.0.random_range(2..=4)).collect();
    let cups: Vec<_> = Seat::range(2).map(|seat| chance.roll(1, seat, dice[seat])).collect();
    let (rules, kind) = (Preset::Classic.rules(), RoundKind::Ordinary);
    let mut table =
        PublicView { rules, round: 1, kind, dice, lives: Vec::new(), turn: Seat(0), bids: Vec::new() };
    let mut views = Vec::new();
    loop {
        let seat = table.turn;
        let view = SeatView { table: table.clone(), seat, hand: cups[seat] };
        let chosen = ai::pick(&ai::strategy(&view, Level::Hard), chance.0.random());
        views.extend(table.standing().map(|_| view));
        let Move::Bid(bid) = chosen else { return views };
        table.bids.push(Placed { seat, bid, auto: false });
        table.turn = table.seat_after(seat);
    }
}

/// The position, if it has a clear answer of a `wanted` kind, and that kind's index.
fn fit(view: SeatView, wanted: &[Kind]) -> Option<(usize, Position)> {
    let (sound, _) = ai::strategy(&view, Level::Hard).into_iter().find(|&(_, chance)| chance >= AGREEMENT)?;
    let (index, buttons) =
        (wanted.iter().position(|&wanted| Some(wanted) == kind(&view, sound))?, advice::buttons(&view));
    if buttons.len() < 4 || !buttons.contains(&sound) {
        return None;
    }
    let advice = Advice::among(&view, buttons, &vec![(sound, 1.0)]);
    (advice.margin(sound) >= CLEAR_MARGIN).then_some((index, Position { view, advice }))
}
