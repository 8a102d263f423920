use super::*;
use crate::game::tests::{EXACT, LIAR, raise, table};

#[test]
fn the_host_passes_on_and_the_last_to_leave_closes_the_lobby() {
    let mut night = Night::lobby("", 3);
    assert_eq!(night.act(2, Action::Begin { salt: 1 }), Err(Refusal::HostOnly));
    night.leave(1);
    night.leave(3);
    assert_eq!(night.act(2, Action::Begin { salt: 1 }), Err(Refusal::TooFew));
    night.leave(2);
    assert_eq!(night.notices(), [Card::Closed(Closing::Empty)]);
}

#[test]
fn any_seat_can_be_first_and_any_person_can_sit_anywhere() {
    let starts = (0..200)
        .map(|salt| Night::lobby("", 3).begun(salt))
        .map(|night| (night.table().view.turn, night.seated(0), night.seated(1)));
    assert_eq!(starts.collect::<std::collections::HashSet<_>>().len(), 18);
}

#[test]
fn the_next_round_waits_until_the_reveal_has_been_read() {
    let mut night = Night::playing("", 2);
    night.raise();
    night.play(LIAR);
    night.wait(PACE.reveal_pause - 1);
    assert!(night.tables().is_empty() && night.room.holders().next().is_none());
    assert_eq!(night.room.wake_at(&|_| true), None);
    night.wait(1);
    assert_eq!(night.table().view.total(), 9);
}

#[test]
fn a_leaver_takes_the_lowest_open_place() {
    let mut night = Night::playing("dice=1", 4);
    night.leave(3);
    night.leave(1);
    night.wait(PACE.reveal_pause);
    let outcome = night.finish();
    assert_eq!([outcome.place_of(3), outcome.place_of(1)], [4, 3]);
    assert!(night.room.game().is_none());
}

#[test]
fn a_tally_counts_bluffs_by_the_bidders_own_odds() {
    let mut game = table("", &["22", "34"]);
    for (seat, chosen) in [(0, raise(2, 2)), (1, raise(2, 5)), (0, raise(2, 6))] {
        game.play(seat, chosen).unwrap();
    }
    let (reveal, mut tallies) = (game.play(1, EXACT).unwrap().unwrap(), [Tally::default(); 2]);
    tallies.iter_mut().enumerate().for_each(|(seat, tally)| tally.add(&reveal, seat));
    assert_eq!(tallies[0], Tally { bids: 2, bluffs: 1, ..Tally::default() });
    assert_eq!(tallies[1], Tally { bids: 1, bluffs: 1, bluffs_stood: 1, exacts: 1, ..Tally::default() });
}
