use super::*;
use crate::game::Exit;
use crate::game::tests::{EXACT, raise};

#[test]
fn whoever_leaves_no_turn_is_skipped_and_no_bystander_loses_a_die() {
    // After one bid at five seats: on turn, after the turn, two more, and the standing bidder.
    for position in 0..5 {
        let mut night = TestRoom::playing("", 5);
        night.raise();
        let (leaver, next) = (night.seated(position), night.seated(position + 1));
        assert_eq!(night.act(leaver, Action::Leave { confirmed: false }), Err(Refusal::ConfirmLeave));
        night.leave(leaver);
        night.wait(PACE.reveal_pause);
        assert_eq!((night.seated(0), night.table().view.total()), (next, 20));
        let lap: std::collections::HashSet<_> = (0..4).map(|_| (night.seated(0), night.raise()).0).collect();
        assert!(lap.len() == 4 && !lap.contains(&leaver));
    }
}

#[test]
fn a_departure_is_told_once_and_a_rematch_does_not_call_that_person_back() {
    let told = |night: &TestRoom| {
        let is_departure = |card: &&RoomView| matches!(card, RoomView::Departure(..));
        night.notices().iter().filter(is_departure).cloned().collect::<Vec<_>>()
    };
    let mut night = TestRoom::playing("", 4);
    night.leave(1);
    assert_eq!(told(&night), [], "the void round tells it");
    night.act(MODERATOR, Action::Kick(PersonId(2))).unwrap();
    assert_eq!(told(&night), [RoomView::Departure(Player::Person(person(2)), Exit::Kicked)]);
    night.act(5, Action::Join).unwrap();
    night.wait(PACE.reveal_pause);
    let mut called: Vec<_> = night.finish().called_back().collect();
    called.sort();
    assert_eq!(called, [3, 4, 5].map(PersonId));

    let mut night = TestRoom::playing("big_group=teams", 10);
    night.leave(1);
    assert_eq!(told(&night), [RoomView::Departure(Player::Person(person(1)), Exit::Left)]);
}

#[test]
fn spot_on_that_races_a_raise_never_lands_on_the_new_bid() {
    let mut night = TestRoom::playing("", 3);
    night.raise();
    let (caller, at) = (night.seated(1), Some(night.table().turn));
    night.play(raise(9, 6));
    assert_eq!(night.act(caller, Action::Play { at, chosen: EXACT }), Err(Refusal::Stale));
}

#[test]
fn players_may_kick_only_someone_who_missed_their_last_turn() {
    let mut night = TestRoom::playing("", 4);
    let (sleeper, other, third) = (night.seated(0), night.seated(1), night.seated(2));
    let kick = |who| Action::Kick(PersonId(who));
    assert_eq!(night.act(other, kick(sleeper)), Err(Refusal::NotIdle));
    night.miss_turn();
    assert_eq!(night.act(50, kick(sleeper)), Err(Refusal::NotSeated));
    assert_eq!(night.act(other, kick(sleeper)), Ok(Done::Kicked));
    assert_eq!(night.act(MODERATOR, kick(sleeper)), Err(Refusal::NoSuchPlayer));
    assert_eq!(night.act(MODERATOR, kick(third)), Ok(Done::Kicked));
}

#[test]
fn a_stop_needs_everyone_who_is_in_and_awake_within_a_minute() {
    let mut night = TestRoom::playing("", 3);
    let (first, second) = (night.seated(1), night.seated(2));
    night.miss_turn();
    assert_eq!(night.act(50, Action::Stop), Err(Refusal::NotSeated));
    assert_eq!(night.act(first, Action::Stop), Ok(Done::Voted));
    night.wait(MINUTE);
    assert_eq!((night.table().vote, night.act(second, Action::Stop)), (None, Ok(Done::Voted)));
    assert_eq!(night.act(second, Action::Stop), Ok(Done::Voted));
    assert_eq!(night.act(first, Action::Stop), Ok(Done::Stopped));
    assert_eq!(night.outcome().unwrap().end, End::Stopped);
    assert_eq!(TestRoom::playing("", 3).act(MODERATOR, Action::Stop), Ok(Done::Stopped));
}

#[test]
fn the_hosts_role_passes_on_in_play() {
    let mut night = TestRoom::playing("", 3);
    night.leave(1);
    assert_eq!([1, 2, 3].map(|who| night.act(who, Action::Pause)).iter().flatten().count(), 1);
}

#[test]
fn joining_during_play_queues_for_the_next_game() {
    let mut night = TestRoom::playing("dice=1", 2);
    assert_eq!(night.act(1, Action::Join), Err(Refusal::AlreadySeated));
    for who in [3, 3, 4] {
        assert_eq!(night.act(who, Action::Join), Ok(Done::Queued));
    }
    assert_eq!(night.act(4, Action::Leave { confirmed: false }), Ok(Done::Left));
    assert_eq!(night.finish().queue, [person(3)]);
}

#[test]
fn a_game_that_is_won_during_a_vote_stays_won() {
    let mut night = TestRoom::playing("dice=1", 2);
    night.act(night.seated(1), Action::Stop).unwrap();
    night.overbid();
    assert_eq!(night.outcome().unwrap().end, End::Won);
}
