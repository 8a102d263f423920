//! Solves the smallest duels by discounted counterfactual regret minimisation.

use indicatif::ProgressBar;

use crate::ai::endgame::{DUELS, Duel, Entry, key};
use crate::game::{Bid, Cup, Face};

/// One die gives 6 hands, and two give 21.
const HANDS: usize = 21;
/// Rarer moves are dropped, which keeps the table small and costs less than it saves in noise.
const RAREST: f32 = 0.0005;

type ByHand = [f32; HANDS];

/// One move at one history, for each hand of the seat that makes it.
#[derive(Clone, Copy, Default)]
struct Edge {
    regret: ByHand,
    played: ByHand,
}

struct Solver {
    duel: Duel,
    bids: Vec<Bid>,
    /// Each seat's hands, with their chances.
    hands: [Vec<(Cup, f32)>; 2],
    /// A history is a set of bids. Its moves are Liar! and then each higher bid.
    nodes: Vec<Vec<Edge>>,
    pass: f32,
}

fn hands(dice: u8) -> Vec<(Cup, f32)> {
    let pairs =
        (0..6).flat_map(|high| (0..=high).map(move |low| ([low, high], if low == high { 1.0 } else { 2.0 })));
    match dice {
        1 => Face::ALL.map(|face| (Cup::from_iter([face]), 1.0 / 6.0)).into(),
        _ => pairs
            .map(|(pair, ways)| (pair.map(|cup| Face::ALL[cup]).into_iter().collect(), ways / 36.0))
            .collect(),
    }
}

/// The seat to move, and the index of the lowest bid that it may make.
fn turn(history: u32) -> (usize, usize) {
    (history.count_ones() as usize % 2, (u32::BITS - history.leading_zeros()) as usize)
}

impl Solver {
    /// Leaves out what can only be worse: raising over an impossible bid, and calling a certain one.
    fn is_sensible(&self, history: u32, hand: Cup, chosen: usize) -> bool {
        let (duel, lowest) = (self.duel, turn(history).1);
        let standing = lowest.checked_sub(1).map(|last| self.bids[last]);
        match chosen {
            0 => standing.is_some_and(|bid| {
                hand.count(bid.face, duel.wild) < bid.quantity || lowest == self.bids.len()
            }),
            _ => standing.is_none_or(|bid| !duel.is_impossible(hand, bid)),
        }
    }

    /// Each move's chance for each hand, in proportion to `weight`.
    fn strategy(&self, history: u32, weight: impl Fn(&Edge) -> &ByHand) -> Vec<ByHand> {
        let mut strategy: Vec<_> = self.nodes[history as usize]
            .iter()
            .map(|edge| weight(edge).map(|weight| weight.max(0.0)))
            .collect();
        for (cup, &(hand, _)) in self.hands[turn(history).0].iter().enumerate() {
            if strategy.iter().all(|chances| chances[cup] == 0.0) {
                strategy.iter_mut().enumerate().for_each(|(chosen, chances)| {
                    chances[cup] = f32::from(u8::from(self.is_sensible(history, hand, chosen)))
                });
            }
            let total: f32 = strategy.iter().map(|chances| chances[cup]).sum();
            strategy.iter_mut().for_each(|chances| chances[cup] /= total);
        }
        strategy
    }

    /// What `seat` wins with each hand when the last bid is called, weighted by the rival's reach.
    fn showdown(&self, history: u32, seat: usize, rival: &ByHand) -> ByHand {
        let ((caller, lowest), mut by_count, mut values) = (turn(history), [0.0; 3], [0.0; HANDS]);
        let bid = self.bids[lowest - 1];
        for (&(hand, _), reach) in self.hands[1 - seat].iter().zip(rival) {
            by_count[usize::from(hand.count(bid.face, self.duel.wild))] += reach;
        }
        for (&(hand, _), value) in self.hands[seat].iter().zip(&mut values) {
            let met = |theirs: u8| hand.count(bid.face, self.duel.wild) + theirs >= bid.quantity;
            *value = (0..)
                .zip(by_count)
                .map(|(theirs, reach)| if met(theirs) == (seat == caller) { -reach } else { reach })
                .sum();
        }
        values
    }

    /// Updates the regrets of `seat` below a history, and gives its value for each hand.
    fn walk(&mut self, history: u32, seat: usize, rival: &ByHand) -> ByHand {
        let ((mover, lowest), mut total) = (turn(history), [0.0; HANDS]);
        if self.nodes[history as usize].is_empty() {
            self.nodes[history as usize] = vec![Edge::default(); 1 + self.bids.len() - lowest];
        }
        let strategy = self.strategy(history, |edge| &edge.regret);
        let mut values = Vec::new();
        for (chosen, chances) in strategy.iter().enumerate() {
            let reach: ByHand =
                if mover == seat { *rival } else { std::array::from_fn(|cup| rival[cup] * chances[cup]) };
            let value = match chosen {
                _ if reach == [0.0; HANDS] || (chosen == 0 && history == 0) => [0.0; HANDS],
                0 => self.showdown(history, seat, &reach),
                _ => self.walk(history | 1 << (lowest + chosen - 1), seat, &reach),
            };
            (0..HANDS)
                .for_each(|cup| total[cup] += value[cup] * if mover == seat { chances[cup] } else { 1.0 });
            if mover == seat {
                values.push(value);
            } else {
                let played = &mut self.nodes[history as usize][chosen].played;
                (0..HANDS).for_each(|cup| played[cup] += reach[cup] * self.pass.powi(3));
            }
        }
        let kept = self.pass.powf(1.5) / (self.pass.powf(1.5) + 1.0);
        for (chosen, value) in values.iter().enumerate() {
            for cup in 0..self.hands[seat].len() {
                if self.is_sensible(history, self.hands[seat][cup].0, chosen) {
                    let regret = &mut self.nodes[history as usize][chosen].regret[cup];
                    *regret = *regret * if *regret > 0.0 { kept } else { 0.5 } + value[cup] - total[cup];
                }
            }
        }
        total
    }

    /// Lists the average strategy of one hand, wherever it and any rival could lead.
    fn export(&self, duel: usize, history: u32, seat: usize, cup: usize, entries: &mut Vec<Entry>) {
        let ((mover, lowest), hand) = (turn(history), self.hands[seat][cup].0);
        if mover != seat {
            return (lowest..self.bids.len())
                .for_each(|bid| self.export(duel, history | 1 << bid, seat, cup, entries));
        }
        if lowest > 0 && self.duel.is_impossible(hand, self.bids[lowest - 1])
            || self.nodes[history as usize].is_empty()
        {
            return;
        }
        for (chosen, chances) in self
            .strategy(history, |edge| &edge.played)
            .iter()
            .enumerate()
            .filter(|(_, chances)| chances[cup] >= RAREST)
        {
            let index = if chosen == 0 { self.bids.len() } else { lowest + chosen - 1 };
            let ([a, b, c, d], [high, low]) =
                (key(duel, history, hand), ((chances[cup] * 65535.0).round() as u16).to_be_bytes());
            entries.push([a, b, c, d, index as u8, high, low]);
            if chosen > 0 {
                self.export(duel, history | 1 << index, seat, cup, entries);
            }
        }
    }
}

pub fn table(passes: u32) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (index, duel) in DUELS.into_iter().enumerate() {
        let bids = duel.bids();
        let mut solver = Solver {
            duel,
            nodes: vec![Vec::new(); 1 << bids.len()],
            bids,
            hands: duel.dice.map(hands),
            pass: 0.0,
        };
        let passes = if duel.dice == [1, 1] { 10 * passes } else { passes };
        for pass in ProgressBar::new(passes.into()).wrap_iter(1..=passes) {
            solver.pass = pass as f32;
            for seat in 0..2 {
                let dealt = std::array::from_fn(|cup| {
                    solver.hands[1 - seat].get(cup).map_or(0.0, |&(_, chance)| chance)
                });
                solver.walk(0, seat, &dealt);
            }
        }
        for seat in 0..2 {
            (0..solver.hands[seat].len()).for_each(|cup| solver.export(index, 0, seat, cup, &mut entries));
        }
    }
    entries.sort();
    entries
}
