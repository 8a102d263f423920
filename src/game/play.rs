//! One table's game, from the first deal to the last seat.

use serde::{Deserialize, Serialize};

use super::{Bid, Cup, Ending, NextOpener, PublicView, Reveal, Rules, SeatView, Shaker, Stake};

pub const MAX_SEATS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Bid(Bid),
    Call(Call),
}

/// `Exact` is whichever exact call the house rules name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    Liar,
    Exact,
}

/// A bid, and the seat that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Placed {
    pub seat: usize,
    #[serde(flatten)]
    pub bid: Bid,
}

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    BetweenRounds,
    Out,
    OutOfTurn,
    NotARaise { smallest: Bid },
    TooMany { total: u8, smallest: Bid },
    NoRaiseLeft,
    NothingToCall,
    OwnBid,
    NoExactCall,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) seats: Vec<Seat>,
    /// How many rounds have been dealt.
    pub(super) dealt: u32,
    /// The seat due to open, living or not. With none, the opener is drawn.
    pub(super) due: Option<usize>,
    pub(super) round: Option<Round>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Seat {
    pub dice: u8,
    pub place: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    pub opener: usize,
    pub cups: Vec<Cup>,
    pub bids: Vec<Placed>,
}

impl Game {
    pub fn new(rules: Rules, seats: usize) -> Self {
        let seats = vec![Seat { dice: rules.dice, ..Seat::default() }; seats];
        Self { rules, seats, dealt: 0, due: None, round: None }
    }

    /// The number of the latest round.
    pub fn rounds(&self) -> u32 {
        self.dealt
    }

    pub fn dice(&self, seat: usize) -> u8 {
        self.seats[seat].dice
    }

    /// A seat's place, once it is settled. The winner's is 1.
    pub fn place(&self, seat: usize) -> Option<u8> {
        self.seats[seat].place
    }

    /// The seats that are still playing.
    pub fn living(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].place.is_none())
    }

    pub fn is_over(&self) -> bool {
        self.living().next().is_none()
    }

    /// The place that the next seat to go out takes.
    pub fn lowest_open_place(&self) -> u8 {
        self.living().count() as u8
    }

    fn living_from(&self, seat: usize) -> usize {
        let lap = (0..self.seats.len()).map(|step| (seat + step) % self.seats.len());
        lap.into_iter().find(|&seat| self.seats[seat].place.is_none()).unwrap_or(seat)
    }

    /// Rolls the next round. Does nothing during a round, or after the last.
    pub fn deal(&mut self, shaker: &mut impl Shaker) {
        if self.round.is_some() || self.is_over() {
            return;
        }
        self.dealt += 1;
        let opener = match self.due {
            Some(due) => self.living_from(due),
            None => {
                let living: Vec<_> = self.living().collect();
                living[shaker.draw_opener(self.dealt, living.len())]
            }
        };
        let seats = self.seats.iter().enumerate();
        let cups = seats.map(|(at, seat)| shaker.roll(self.dealt, at, seat.dice)).collect();
        self.round = Some(Round { opener, cups, bids: Vec::new() });
    }

    pub fn turn(&self) -> Option<usize> {
        let round = self.round.as_ref()?;
        Some(round.bids.last().map_or(round.opener, |last| self.living_from(last.seat + 1)))
    }

    pub fn view(&self) -> Option<PublicView> {
        let round = self.round.as_ref()?;
        Some(PublicView {
            rules: self.rules,
            round: self.dealt,
            dice: self.seats.iter().map(|seat| seat.dice).collect(),
            turn: self.turn()?,
            bids: round.bids.clone(),
        })
    }

    /// What a living seat sees during a round.
    pub fn view_from(&self, seat: usize) -> Option<SeatView> {
        let hand = *self.round.as_ref()?.cups.get(seat).filter(|cup| cup.size() > 0)?;
        Some(SeatView { table: self.view()?, seat, hand })
    }

    /// Makes a move, and returns the reveal if that ends the round. A foul changes nothing.
    pub fn play(&mut self, seat: usize, chosen: Move) -> Result<Option<Reveal>, Foul> {
        let view = self.view().ok_or(Foul::BetweenRounds)?;
        view.check(seat, chosen)?;
        Ok(match chosen {
            Move::Bid(bid) => {
                self.round.iter_mut().for_each(|round| round.bids.push(Placed { seat, bid }));
                None
            }
            Move::Call(call) => self.call(seat, call),
        })
    }

    fn call(&mut self, caller: usize, call: Call) -> Option<Reveal> {
        let (view, cups) = (self.view()?, &self.round.as_ref()?.cups);
        let Placed { seat: bidder, bid, .. } = *view.bids.last()?;
        let counted: u8 = cups.iter().map(|cup| cup.count(bid.face, view.ladder().wild)).sum();
        let seat = match call {
            Call::Liar if counted < bid.quantity => bidder,
            _ => caller,
        };
        let stake = match call {
            Call::Exact if counted == bid.quantity && self.dice(seat) < self.rules.dice => Stake::Regained,
            Call::Exact if counted == bid.quantity => Stake::Kept,
            _ => Stake::Lost,
        };
        let reveal = self.lift_cups(Ending::Called { caller, call, seat, stake }, seat);
        match stake {
            Stake::Lost => self.lose_die(seat),
            Stake::Regained => self.seats[seat].dice += 1,
            Stake::Kept => {}
        }
        reveal
    }

    /// Takes a living seat out of the game. That voids the round, if one is in play.
    pub fn withdraw(&mut self, leaver: usize) -> Option<Reveal> {
        if self.place(leaver).is_some() {
            return None;
        }
        let reveal = self.lift_cups(Ending::Void { leaver }, leaver + 1);
        self.knock_out(leaver);
        reveal
    }

    /// Ends the round. `loser` opens the next, unless the openers rotate.
    fn lift_cups(&mut self, ending: Ending, loser: usize) -> Option<Reveal> {
        let ladder = self.view()?.ladder();
        let Round { opener, cups, bids } = self.round.take()?;
        let due = match self.rules.next_opener {
            NextOpener::Loser => loser,
            NextOpener::Rotate => opener + 1,
        };
        self.due = Some(due % self.seats.len());
        Some(Reveal { round: self.dealt, ladder, opener, cups, bids, ending })
    }

    fn lose_die(&mut self, seat: usize) {
        self.seats[seat].dice -= 1;
        if self.dice(seat) == 0 {
            self.knock_out(seat);
        }
    }

    fn knock_out(&mut self, seat: usize) {
        self.seats[seat] = Seat { dice: 0, place: Some(self.lowest_open_place()) };
        if self.lowest_open_place() == 1 {
            self.seats.iter_mut().for_each(|seat| _ = seat.place.get_or_insert(1));
        }
    }
}
