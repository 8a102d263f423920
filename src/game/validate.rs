//! Checks on data that comes from outside, so that the rules can index and count without fear.

use super::{Ending, Game, MAX_SEATS, Placed, Reveal, Rule, Rules};

fn bids_are_valid(bids: &[Placed], seats: usize) -> bool {
    bids.iter().all(|placed| placed.seat < seats && placed.bid.quantity <= 48)
}

impl Rules {
    pub fn are_valid(&self) -> bool {
        Rule::ALL.iter().all(|rule| rule.read(&self.get(*rule)).is_ok())
    }
}

impl Game {
    pub fn is_valid(&self, seats: usize) -> bool {
        let round_is_valid = self.round.iter().all(|round| {
            round.cups.iter().map(|cup| cup.size()).eq(self.seats.iter().map(|seat| seat.dice))
                && self.living().any(|seat| seat == round.opener)
                && bids_are_valid(&round.bids, seats)
        });
        round_is_valid
            && self.rules.are_valid()
            && self.seats.len() == seats
            && seats <= MAX_SEATS
            && (1..=2).contains(&self.survivors)
            && self.due.is_none_or(|due| due < seats)
            && self.seats.iter().all(|seat| {
                seat.dice <= self.rules.dice && (self.is_over() || seat.place.is_none() == (seat.dice > 0))
            })
            && (self.is_over() || self.living().count() >= 2)
    }
}

impl Reveal {
    pub fn is_valid(&self, seats: usize) -> bool {
        let holds_dice = |seat: usize| self.cups.get(seat).is_some_and(|cup| cup.size() > 0);
        let ending = match self.ending {
            Ending::Called { caller, seat, .. } => holds_dice(caller) && holds_dice(seat),
            Ending::TimedOut { seat } | Ending::Void { leaver: seat, .. } => holds_dice(seat),
        };
        ending && seats <= MAX_SEATS && self.cups.len() == seats && bids_are_valid(&self.bids, seats)
    }
}
