use super::*;
use crate::game::tests::{EXACT, LIAR, raise, table};
use crate::game::{Layer, Preset, Rule, Seat};

#[test]
fn the_host_passes_on_and_the_last_to_leave_closes_the_lobby() {
    let mut scene = TestRoom::lobby("", 3);
    assert_eq!(scene.act(2, begin(1)), Err(Refusal::HostOnly));
    scene.leave(1);
    scene.leave(3);
    assert_eq!(scene.act(2, begin(1)), Err(Refusal::TooFew));
    scene.leave(2);
    assert_eq!(scene.notices(), [RoomView::Closed(Closing::Empty)]);
}

#[test]
fn any_seat_can_be_first_and_any_person_can_sit_anywhere() {
    let starts = (0..200)
        .map(|salt| TestRoom::lobby("", 3).begun(salt))
        .map(|scene| (scene.table().view.turn, scene.seated(0), scene.seated(1)));
    assert_eq!(starts.collect::<std::collections::HashSet<_>>().len(), 18);
}

#[test]
fn the_next_round_waits_until_the_reveal_has_been_read() {
    let mut scene = TestRoom::playing("", 2);
    scene.raise();
    scene.play(LIAR);
    scene.wait(PACE.reveal_pause - MILLISECOND);
    assert!(scene.tables().is_empty() && scene.room.holders().next().is_none());
    assert_eq!(scene.room.wake_at(&|_| true), None);
    scene.wait(MILLISECOND);
    assert_eq!(scene.table().view.total(), 9);
}

#[test]
fn a_leaver_takes_the_lowest_open_place() {
    let mut scene = TestRoom::playing("dice=1", 4);
    scene.leave(3);
    scene.leave(1);
    scene.wait(PACE.reveal_pause);
    let outcome = scene.finish();
    assert_eq!([outcome.place_of(3), outcome.place_of(1)], [4, 3]);
    assert!(scene.room.game().is_none());
}

#[test]
fn a_tally_counts_bluffs_by_the_bidders_own_odds() {
    let mut game = table("", &["22", "34"]);
    for (seat, chosen) in [(0, raise(2, 2)), (1, raise(2, 5)), (0, raise(2, 6))] {
        game.play(Seat(seat), chosen).unwrap();
    }
    let (reveal, mut tallies) = (game.play(Seat(1), EXACT).unwrap().unwrap(), [Tally::default(); 2]);
    tallies.iter_mut().enumerate().for_each(|(seat, tally)| tally.add(&reveal, Seat(seat)));
    assert_eq!(tallies[0], Tally { bids: 2, bluffs: 1, ..Tally::default() });
    assert_eq!(tallies[1], Tally { bids: 1, bluffs: 1, bluffs_stood: 1, exacts: 1, ..Tally::default() });
}

#[test]
fn a_lobby_closes_after_fifteen_minutes_unless_somebody_joins() {
    let mut scene = TestRoom::lobby("", 1);
    scene.wait(14 * MINUTE);
    scene.act(2, Action::Join).unwrap();
    scene.wait(15 * MINUTE - MILLISECOND);
    assert!(scene.room.game().is_some());
    scene.wait(MILLISECOND);
    assert_eq!((scene.room.game(), scene.notices()), (None, vec![RoomView::Closed(Closing::Idle)]));
}

#[test]
fn an_absent_host_does_not_hold_up_the_others() {
    let mut scene = TestRoom::lobby("", 3);
    scene.wait(2 * MINUTE);
    assert_eq!(scene.act(9, begin(1)), Err(Refusal::HostOnly));
    assert_eq!(scene.act(2, begin(1)), Ok(Done::Begun));
}

pub fn set(rule: Rule, value: &str) -> Action {
    let mut change = Layer::default();
    change.set(rule, value).unwrap();
    Action::SetRules(change)
}

#[test]
fn one_preset_replaces_another_and_the_hosts_own_changes_stay() {
    let mut scene = TestRoom::lobby("turn_seconds=90", 2);
    assert_eq!(scene.act(2, Action::Preset(Preset::Speed)), Err(Refusal::HostOnly));
    for action in [Action::Preset(Preset::Speed), set(Rule::Dice, "2"), Action::Preset(Preset::Classic)] {
        scene.act(1, action).unwrap();
    }
    assert_eq!(scene.room.rules(), Some(rules("turn_seconds=90 dice=2 classic")));
}

#[test]
fn a_group_cannot_outgrow_its_way_of_playing() {
    assert_eq!(TestRoom::lobby("", 32).act(33, Action::Join), Err(Refusal::Full { most: 32 }));
    assert_eq!(TestRoom::lobby("big_group=teams", 16).act(17, Action::Join), Err(Refusal::Full { most: 16 }));
    assert_eq!(TestRoom::lobby("", 17).act(1, set(Rule::BigGroup, "teams")), Err(Refusal::TooManyForTeams));
}
