use super::*;

fn with_computers(changes: &str, people: u64, computers: usize) -> TestRoom {
    let mut night = TestRoom::lobby(changes, people);
    (0..computers).for_each(|_| _ = night.act(1, Action::AddComputer).unwrap());
    night
}

fn is_computers_turn(night: &TestRoom) -> bool {
    let table = night.table();
    table.seats[table.view.turn][0].level().is_some()
}

#[test]
fn a_person_takes_a_computers_seat_at_a_full_table() {
    let mut night = with_computers("", 1, 7);
    assert_eq!(night.act(1, Action::AddComputer), Err(Refusal::NoSeatForComputer));
    night.act(2, Action::Join).unwrap();
    assert_eq!(night.act(2, Action::RemoveComputer), Err(Refusal::HostOnly));
    night.act(1, Action::RemoveComputer).unwrap();
    assert_eq!(night.begun(1).table().seats.len(), 7);
}

#[test]
fn a_computer_moves_after_the_delay_even_in_a_pause() {
    let mut night = (0..).map(|salt| with_computers("", 1, 1).begun(salt)).find(is_computers_turn).unwrap();
    night.act(1, Action::Pause).unwrap();
    night.wait(PACE.computer_delay - 1);
    assert!(night.table().view.bids.is_empty());
    night.wait(1);
    assert_eq!(night.table().view.bids.len(), 1);
}

#[test]
fn when_the_last_person_is_knocked_out_the_computers_finish_at_once_in_silence() {
    let mut night = with_computers("dice=2 speed idle_limit=0", 1, 4).begun(1);
    while night.outcome().is_none() {
        if night.tables().is_empty() || is_computers_turn(&night) {
            night.wait(SECOND);
        } else if night
            .table()
            .view
            .standing()
            .is_some_and(|bid| bid.face.pips() == 1 && bid.quantity == night.table().view.total())
        {
            night.play(crate::game::tests::LIAR);
        } else {
            night.play(crate::game::tests::raise(night.table().view.total(), 1));
        }
    }
    let (outcome, shown) = (
        night.outcome().unwrap(),
        night.notices().iter().filter(|card| matches!(card, RoomView::Reveal(_))).count(),
    );
    assert!(
        outcome.end == End::Won
            && outcome.standings[0].player.level().is_some()
            && shown + 3 < outcome.rounds as usize
    );
}

#[test]
fn when_the_last_person_leaves_the_game_ends() {
    let mut night = with_computers("", 1, 3).begun(1);
    night.leave(1);
    assert_eq!(night.outcome().unwrap().end, End::Abandoned);
}
