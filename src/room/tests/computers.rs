use super::*;

fn with_computers(changes: &str, people: u64, computers: usize) -> TestRoom {
    let mut scene = TestRoom::lobby(changes, people);
    (0..computers).for_each(|_| _ = scene.act(1, Action::AddComputer).unwrap());
    scene
}

fn is_computers_turn(scene: &TestRoom) -> bool {
    let table = scene.table();
    table.seats[table.view.turn][0].level().is_some()
}

#[test]
fn a_person_takes_a_computers_seat_at_a_full_table() {
    let mut scene = with_computers("", 1, 7);
    assert_eq!(scene.act(1, Action::AddComputer), Err(Refusal::NoSeatForComputer));
    scene.act(2, Action::Join).unwrap();
    assert_eq!(scene.act(2, Action::RemoveComputer), Err(Refusal::HostOnly));
    scene.act(1, Action::RemoveComputer).unwrap();
    assert_eq!(scene.begun(1).table().seats.len(), 7);
}

#[test]
fn a_computer_moves_after_the_delay_even_in_a_pause() {
    let mut scene = (0..).map(|salt| with_computers("", 1, 1).begun(salt)).find(is_computers_turn).unwrap();
    scene.act(1, Action::Pause).unwrap();
    scene.wait(PACE.computer_delay - MILLISECOND);
    assert!(scene.table().view.bids.is_empty());
    scene.wait(MILLISECOND);
    assert_eq!(scene.table().view.bids.len(), 1);
}

#[test]
fn when_the_last_person_is_knocked_out_the_computers_finish_at_once_in_silence() {
    let mut scene = with_computers("dice=2 speed idle_limit=0", 1, 4).begun(1);
    while scene.outcome().is_none() {
        if scene.tables().is_empty() || is_computers_turn(&scene) {
            scene.wait(SECOND);
        } else if scene
            .table()
            .view
            .standing()
            .is_some_and(|bid| bid.face.pips() == 1 && bid.quantity == scene.table().view.total())
        {
            scene.play(crate::game::tests::LIAR);
        } else {
            scene.play(crate::game::tests::raise(scene.table().view.total(), 1));
        }
    }
    let (outcome, shown) = (
        scene.outcome().unwrap(),
        scene.notices().iter().filter(|card| matches!(card, RoomView::Reveal(_))).count(),
    );
    assert!(
        outcome.end == End::Won
            && outcome.standings[0].player.level().is_some()
            && shown + 3 < outcome.rounds as usize
    );
}

#[test]
fn when_the_last_person_leaves_the_game_ends() {
    let mut scene = with_computers("", 1, 3).begun(1);
    scene.leave(1);
    assert_eq!(scene.outcome().unwrap().end, End::Abandoned);
}
