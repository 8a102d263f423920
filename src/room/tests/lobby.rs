use super::*;
use crate::game::tests::{EXACT, LIAR, raise, table};
use crate::game::{Layer, Preset, Rule};

#[test]
fn the_host_passes_on_and_the_last_to_leave_closes_the_lobby() {
    let mut night = TestRoom::lobby("", 3);
    assert_eq!(night.act(2, begin(1)), Err(Refusal::HostOnly));
    night.leave(1);
    night.leave(3);
    assert_eq!(night.act(2, begin(1)), Err(Refusal::TooFew));
    night.leave(2);
    assert_eq!(night.notices(), [RoomView::Closed(Closing::Empty)]);
}

#[test]
fn any_seat_can_be_first_and_any_person_can_sit_anywhere() {
    let starts = (0..200)
        .map(|salt| TestRoom::lobby("", 3).begun(salt))
        .map(|night| (night.table().view.turn, night.seated(0), night.seated(1)));
    assert_eq!(starts.collect::<std::collections::HashSet<_>>().len(), 18);
}

#[test]
fn the_next_round_waits_until_the_reveal_has_been_read() {
    let mut night = TestRoom::playing("", 2);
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
    let mut night = TestRoom::playing("dice=1", 4);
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

#[test]
fn a_lobby_closes_after_fifteen_minutes_unless_somebody_joins() {
    let mut night = TestRoom::lobby("", 1);
    night.wait(14 * MINUTE);
    night.act(2, Action::Join).unwrap();
    night.wait(15 * MINUTE - 1);
    assert!(night.room.game().is_some());
    night.wait(1);
    assert_eq!((night.room.game(), night.notices()), (None, vec![RoomView::Closed(Closing::Idle)]));
}

#[test]
fn an_absent_host_does_not_hold_up_the_others() {
    let mut night = TestRoom::lobby("", 3);
    night.wait(2 * MINUTE);
    assert_eq!(night.act(9, begin(1)), Err(Refusal::HostOnly));
    assert_eq!(night.act(2, begin(1)), Ok(Done::Begun));
}

pub fn set(rule: Rule, value: &str) -> Action {
    let mut change = Layer::default();
    change.set(rule, value).unwrap();
    Action::SetRules(change)
}

#[test]
fn one_preset_replaces_another_and_the_hosts_own_changes_stay() {
    let mut night = TestRoom::lobby("turn_seconds=90", 2);
    assert_eq!(night.act(2, Action::Preset(Preset::Speed)), Err(Refusal::HostOnly));
    for action in [Action::Preset(Preset::Speed), set(Rule::Dice, "2"), Action::Preset(Preset::Classic)] {
        night.act(1, action).unwrap();
    }
    assert_eq!(night.room.rules(), Some(rules("turn_seconds=90 dice=2 classic")));
}

#[test]
fn a_group_cannot_outgrow_its_way_of_playing() {
    assert_eq!(TestRoom::lobby("", 32).act(33, Action::Join), Err(Refusal::Full { most: 32 }));
    assert_eq!(TestRoom::lobby("big_group=teams", 16).act(17, Action::Join), Err(Refusal::Full { most: 16 }));
    assert_eq!(TestRoom::lobby("", 17).act(1, set(Rule::BigGroup, "teams")), Err(Refusal::TooManyForTeams));
}
