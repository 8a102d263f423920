//! How seats get their places: one by one, or by their dice when the match's time is up.

use super::{Game, RoundKind, Seat};

impl Game {
    /// The place that the next seat to go out takes.
    pub fn lowest_open_place(&self) -> u8 {
        self.seats.iter().filter(|seat| seat.place.is_none_or(|place| place == 1)).count() as u8
    }

    pub(super) fn knock_out(&mut self, seat: Seat) {
        self.place_seat(seat, self.lowest_open_place());
        self.end_if_decided();
    }

    fn place_seat(&mut self, seat: Seat, place: u8) {
        (self.seats[seat].dice, self.seats[seat].place) = (0, Some(place));
    }

    fn end_if_decided(&mut self) {
        if self.lowest_open_place() <= self.survivors {
            self.seats.iter_mut().for_each(|seat| _ = seat.place.get_or_insert(1));
        }
    }

    /// Between rounds, lets the most dice win. Seats that tie for the last winning place go to sudden death.
    pub fn call_time(&mut self) {
        if self.round.is_some() || self.is_over() || self.kind == RoundKind::SuddenDeath {
            return;
        }
        let dice: Vec<_> = self.seats.iter().map(|seat| seat.dice).collect();
        for seat in self.living().collect::<Vec<_>>() {
            let ahead = dice.iter().filter(|&&other| other > dice[seat]).count() as u8;
            let level = dice.iter().filter(|&&other| other == dice[seat]).count() as u8;
            if ahead >= self.survivors {
                self.place_seat(seat, ahead + 1);
            } else if ahead + level <= self.survivors {
                self.place_seat(seat, 1);
            } else {
                self.seats[seat].dice = 1;
            }
        }
        self.kind = RoundKind::SuddenDeath;
    }
}
