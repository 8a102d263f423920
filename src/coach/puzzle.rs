//! A day's five positions, picked from rounds that `hard` plays against itself.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::advice::{self, Advice};
use crate::ai::{self, LIAR, Level, Strategy};
use crate::game::SeededDice;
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

/// It is stored, so that a day keeps its puzzle when the way of making them changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

/// A kind of answer, and whether it is a raise on the face that the rival named.
type Answer = (Kind, bool);

/// A day's answers are drawn from these, so that no habit finds many, and the first four do not give away the fifth.
const ANSWERS: [Answer; 11] = [
    (Kind::Call, false),
    (Kind::Call, false),
    (Kind::Call, false),
    (Kind::Call, false),
    (Kind::HonestRaise, false),
    (Kind::HonestRaise, false),
    (Kind::HonestRaise, false),
    (Kind::HonestRaise, true),
    (Kind::Bluff, false),
    (Kind::Bluff, false),
    (Kind::Bluff, true),
];

pub fn generate(seed: u64) -> Vec<Position> {
    let mut chance = SeededDice(SeedableRng::seed_from_u64(seed));
    let wanted = ANSWERS.sample(&mut chance.0, POSITIONS).copied().collect();
    let answer = |view: &SeatView, best| {
        let rivals_face = matches!(best, Move::Bid(bid) if bid.face == view.bid_at_stake(LIAR).face);
        Some((kind(view, best)?, rivals_face))
    };
    collect(chance, wanted, answer, Advice::among)
}

/// Format 2 stored people's scores and not the positions. This makes those again, for a try that was begun then.
pub fn generate_as_format_2(seed: u64) -> Vec<Position> {
    let wanted = vec![Kind::Call, Kind::Call, Kind::HonestRaise, Kind::HonestRaise, Kind::Bluff];
    let against_hard = |view: &_, moves, sound: &_| Advice::from_values(vec![ai::values(view, moves)], sound);
    collect(SeededDice(SeedableRng::seed_from_u64(seed)), wanted, kind, against_hard)
}

/// A position with a clear best move for each `wanted` answer. Those that the plain odds answer come first, and then
/// they go by how close the next best move is.
fn collect<A: PartialEq>(
    mut chance: SeededDice,
    mut wanted: Vec<A>,
    answer: impl Fn(&SeatView, Move) -> Option<A>,
    weigh: impl Fn(&SeatView, Vec<Move>, &Strategy) -> Advice,
) -> Vec<Position> {
    let mut positions = Vec::new();
    while !wanted.is_empty() {
        // At most one from a round, or the first would give the second away.
        let found = play_round(&mut chance).into_iter().find_map(|view| {
            let best = usual_button(&view)?;
            let answer = answer(&view, best)?;
            let index = wanted.iter().position(|wanted| *wanted == answer)?;
            let advice = weigh(&view, advice::buttons(&view), &vec![(best, 1.0)]);
            (advice.margin(best) >= CLEAR_MARGIN).then_some((index, Position { view, advice }))
        });
        if let Some((index, position)) = found {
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

/// The move that `hard` nearly always makes, if it is one of at least four buttons.
fn usual_button(view: &SeatView) -> Option<Move> {
    let (usual, _) = ai::strategy(view, Level::Hard).into_iter().find(|&(_, chance)| chance >= AGREEMENT)?;
    let buttons = advice::buttons(view);
    (buttons.len() >= 4 && buttons.contains(&usual)).then_some(usual)
}
