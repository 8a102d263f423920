//! Duels with two or three dice left, looked up in a table that was solved ahead of time.

use super::{LIAR, Strategy, trimmed};
use crate::game::{Bid, Cup, Face, Ladder, Move, OnesBids, Raise, SeatView};

/// A key of four big-endian bytes, a move, and its chance in 65,535ths. Sorted by key.
/// The move is an index into `Duel::bids`, or one past the end for Liar!
pub type Entry = [u8; 7];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Duel {
    pub wild: bool,
    pub ones: OnesBids,
    /// The opener's, and the other seat's.
    pub dice: [u8; 2],
}

pub const DUELS: [Duel; 7] = [
    Duel { wild: true, ones: OnesBids::Halve, dice: [1, 1] },
    Duel { wild: true, ones: OnesBids::Plain, dice: [1, 1] },
    Duel { wild: true, ones: OnesBids::Highest, dice: [1, 1] },
    Duel { wild: false, ones: OnesBids::Plain, dice: [1, 1] },
    Duel { wild: false, ones: OnesBids::Highest, dice: [1, 1] },
    Duel { wild: true, ones: OnesBids::Halve, dice: [2, 1] },
    Duel { wild: true, ones: OnesBids::Halve, dice: [1, 2] },
];

impl Duel {
    pub fn ladder(self) -> Ladder {
        let Self { wild, ones, dice } = self;
        Ladder {
            total: dice[0] + dice[1],
            wild,
            ones,
            open_on_ones: true,
            raise: Raise::QuantityOrFace,
            locked: false,
        }
    }

    /// Lowest first. A round's history is then just a set of these.
    pub fn bids(self) -> Vec<Bid> {
        let ladder = self.ladder();
        let mut bids: Vec<_> =
            (1..=ladder.total).flat_map(|quantity| Face::ALL.map(|face| Bid { quantity, face })).collect();
        bids.sort_by_key(|&bid| ladder.rank(bid));
        bids
    }

    /// A bid that the hand rules out is always called, so the table leaves those cases out.
    pub fn is_impossible(self, hand: Cup, bid: Bid) -> bool {
        bid.quantity > hand.count(bid.face, self.wild) + self.ladder().total - hand.size()
    }
}

/// `history` has a bit for each bid that has been made.
pub fn key(duel: usize, history: u32, hand: Cup) -> [u8; 4] {
    let hand = hand.dice().fold(0, |code, die| code << 3 | u32::from(die.pips()));
    ((duel as u32) << 24 | history << 6 | hand).to_be_bytes()
}

/// None for any other game, and for positions that the solution itself never gets into.
pub fn solved(view: &SeatView) -> Option<Strategy> {
    let (table, mine) = (&view.table, view.hand.size());
    let theirs = table.total() - mine;
    let dice = if table.bids.len() % 2 == 0 { [mine, theirs] } else { [theirs, mine] };
    let is_duel = table.dice.iter().filter(|&&dice| dice > 0).count() == 2;
    let index =
        DUELS.iter().position(|duel| is_duel && duel.dice == dice && duel.ladder() == table.ladder())?;
    if table.standing().is_some_and(|bid| DUELS[index].is_impossible(view.hand, bid)) {
        return Some(vec![(LIAR, 1.0)]);
    }
    let bids = DUELS[index].bids();
    let history = table
        .bids
        .iter()
        .map(|placed| bids.iter().position(|&bid| bid == placed.bid).map(|bit| 1 << bit))
        .sum::<Option<u32>>()?;
    let (key, entries): (_, &[Entry]) =
        (key(index, history, view.hand), include_bytes!("data/endgames.bin").as_chunks().0);
    let found = entries[entries.partition_point(|entry| entry[..4] < key[..])..]
        .iter()
        .take_while(|entry| entry[..4] == key);
    let read = |&[.., chosen, high, low]: &Entry| {
        (
            bids.get(usize::from(chosen)).map_or(LIAR, |&bid| Move::Bid(bid)),
            u16::from_be_bytes([high, low]).into(),
        )
    };
    Some(trimmed(found.map(read).collect(), 0.0)).filter(|strategy| !strategy.is_empty())
}
