use super::*;
use crate::game::Exit;
use crate::game::tests::{EXACT, raise};

#[test]
fn whoever_leaves_no_turn_is_skipped_and_no_bystander_loses_a_die() {
    // After one bid at five seats: on turn, after the turn, two more, and the standing bidder.
    for position in 0..5 {
        let mut scene = TestRoom::playing("", 5);
        scene.raise();
        let (leaver, next) = (scene.seated(position), scene.seated(position + 1));
        assert_eq!(scene.act(leaver, Action::Leave { confirmed: false }), Err(Refusal::ConfirmLeave));
        scene.leave(leaver);
        scene.wait(PACE.reveal_pause);
        assert_eq!((scene.seated(0), scene.table().view.total()), (next, 20));
        let lap: std::collections::HashSet<_> = (0..4).map(|_| (scene.seated(0), scene.raise()).0).collect();
        assert!(lap.len() == 4 && !lap.contains(&leaver));
    }
}

#[test]
fn a_departure_is_told_once_and_a_rematch_does_not_call_that_person_back() {
    let told = |scene: &TestRoom| {
        let is_departure = |card: &&RoomView| matches!(card, RoomView::Departure(..));
        scene.notices().iter().filter(is_departure).cloned().collect::<Vec<_>>()
    };
    let mut scene = TestRoom::playing("", 4);
    scene.leave(1);
    assert_eq!(told(&scene), [], "the void round tells it");
    scene.act(MODERATOR, Action::Kick(PersonId(2))).unwrap();
    assert_eq!(told(&scene), [RoomView::Departure(Player::Person(person(2)), Exit::Kicked)]);
    scene.act(5, Action::Join).unwrap();
    scene.wait(PACE.reveal_pause);
    let mut called: Vec<_> = scene.finish().called_back().collect();
    called.sort();
    assert_eq!(called, [3, 4, 5].map(PersonId));

    let mut scene = TestRoom::playing("big_group=teams", 10);
    scene.leave(1);
    assert_eq!(told(&scene), [RoomView::Departure(Player::Person(person(1)), Exit::Left)]);
}

#[test]
fn spot_on_that_races_a_raise_never_lands_on_the_new_bid() {
    let mut scene = TestRoom::playing("", 3);
    scene.raise();
    let (caller, at) = (scene.seated(1), Some(scene.table().turn));
    scene.play(raise(9, 6));
    assert_eq!(scene.act(caller, Action::Play { turn: at, chosen: EXACT }), Err(Refusal::Stale));
}

#[test]
fn players_may_kick_only_someone_who_missed_their_last_turn() {
    let mut scene = TestRoom::playing("", 4);
    let (sleeper, other, third) = (scene.seated(0), scene.seated(1), scene.seated(2));
    let kick = |who| Action::Kick(PersonId(who));
    assert_eq!(scene.act(other, kick(sleeper)), Err(Refusal::NotIdle));
    scene.miss_turn();
    assert_eq!(scene.act(50, kick(sleeper)), Err(Refusal::NotSeated));
    assert_eq!(scene.act(other, kick(sleeper)), Ok(Done::Kicked));
    assert_eq!(scene.act(MODERATOR, kick(sleeper)), Err(Refusal::NoSuchPlayer));
    assert_eq!(scene.act(MODERATOR, kick(third)), Ok(Done::Kicked));
}

#[test]
fn a_stop_needs_everyone_who_is_in_and_awake_within_a_minute() {
    let mut scene = TestRoom::playing("", 3);
    let (first, second) = (scene.seated(1), scene.seated(2));
    scene.miss_turn();
    assert_eq!(scene.act(50, Action::Stop), Err(Refusal::NotSeated));
    assert_eq!(scene.act(first, Action::Stop), Ok(Done::Voted));
    scene.wait(MINUTE);
    assert_eq!((scene.table().vote, scene.act(second, Action::Stop)), (None, Ok(Done::Voted)));
    assert_eq!(scene.act(second, Action::Stop), Ok(Done::Voted));
    assert_eq!(scene.act(first, Action::Stop), Ok(Done::Stopped));
    assert_eq!(scene.outcome().unwrap().end, End::Stopped);
    assert_eq!(TestRoom::playing("", 3).act(MODERATOR, Action::Stop), Ok(Done::Stopped));
}

#[test]
fn the_hosts_role_passes_on_in_play() {
    let mut scene = TestRoom::playing("", 3);
    scene.leave(1);
    assert_eq!([1, 2, 3].map(|who| scene.act(who, Action::Pause)).iter().flatten().count(), 1);
}

#[test]
fn joining_during_play_queues_for_the_next_game() {
    let mut scene = TestRoom::playing("dice=1", 2);
    assert_eq!(scene.act(1, Action::Join), Err(Refusal::AlreadySeated));
    for who in [3, 3, 4] {
        assert_eq!(scene.act(who, Action::Join), Ok(Done::Queued));
    }
    assert_eq!(scene.act(4, Action::Leave { confirmed: false }), Ok(Done::Left));
    assert_eq!(scene.finish().queue, [person(3)]);
}

#[test]
fn a_game_that_is_won_during_a_vote_stays_won() {
    let mut scene = TestRoom::playing("dice=1", 2);
    scene.act(scene.seated(1), Action::Stop).unwrap();
    scene.overbid();
    assert_eq!(scene.outcome().unwrap().end, End::Won);
}
