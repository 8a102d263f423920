use insta::assert_snapshot;

use super::*;
use crate::game::Rule;
use crate::room::tests::{MINUTE, opening};
use crate::room::{Action, GameId, NoThreads, Opening};

#[test]
fn missed_turns_a_pause_and_a_vote() {
    let mut scene = TestRoom::playing("match_minutes=20 idle_limit=2", 3);
    scene.miss_turn();
    scene.act(1, Action::Pause).unwrap();
    scene.act(scene.seated(0), Action::Stop).unwrap();
    let paused = public(&scene);
    scene.act(4, Action::Join).unwrap();
    scene.act(scene.seated(1), Action::Stop).unwrap();
    assert_snapshot!(paused + "====\n" + &public(&scene));
}

#[test]
fn palifico_a_lost_die_and_sudden_death() {
    let mut scene =
        TestRoom::playing("palifico=true exact_call=calza dice=2 on_timeout=lose-die match_minutes=3", 4);
    scene.miss_turn();
    scene.wait(3 * SECOND);
    let palifico = public(&scene);
    scene.wait(MINUTE);
    scene.overbid();
    scene.raise();
    scene.raise();
    scene.wait(3 * SECOND);
    assert_snapshot!(palifico + "====\n" + &public(&scene));
}

#[test]
fn a_departure_between_rounds_and_a_match_decided_by_its_clock() {
    let mut scene = TestRoom::playing("match_minutes=1", 3);
    scene.wait(MINUTE - SECOND);
    scene.raise();
    scene.play(crate::game::tests::LIAR);
    scene.leave(2);
    scene.wait(3 * SECOND);
    assert_snapshot!(public(&scene));
}

#[test]
fn a_slow_lobby_that_cannot_have_its_threads() {
    let (mut scene, no_threads) = (TestRoom::lobby("", 0), Some(NoThreads { create: true, send: false }));
    let opening = Opening { no_threads, ..opening(rules("turn_seconds=86400")) };
    scene.act(1, Action::Open(Box::new(opening))).unwrap();
    (2..=8).for_each(|who| _ = scene.act(who, Action::Join).unwrap());
    assert!(!public(&scene).contains("thread"));
    scene.act(9, Action::Join).unwrap();
    assert_snapshot!(public(&scene));
}

#[test]
fn hints() {
    let mut scene = TestRoom::playing("kids", 2);
    scene.raise();
    let waiting = scene.room.hand(PersonId(scene.seated(1))).unwrap();
    assert_snapshot!(
        private(&scene) + "----\n" + &checked(|locale| vec![hand::private_dice(locale, &waiting)])
    );
}

#[test]
fn the_largest_teams() {
    let mut scene = TestRoom::gather(rules("dice=6 big_group=teams"), (1..=16).map(long_named)).begun(1);
    scene.round();
    (0..8).for_each(|_| scene.raise());
    assert_snapshot!(public(&scene));
}

#[test]
fn the_largest_tournament() {
    let scene = TestRoom::gather(rules("dice=1"), (1..=32).map(long_named));
    let lobby = public(&scene);
    let mut scene = scene.begun(1);
    scene.finish();
    let mut cards = scene.notices();
    cards.retain(|card| !matches!(card, RoomView::Reveal(_)));
    assert_snapshot!(
        lobby + "----\n" + &checked(|locale| cards.iter().map(|card| draw(locale, card)).collect())
    );
}

#[test]
fn house_rule_menus() {
    checked(|locale| {
        Rule::ALL.iter().map(|&rule| house_rules::menus(locale, GameId(7), &rules(""), Some(rule))).collect()
    });
    assert_snapshot!(checked(|locale| vec![house_rules::menus(
        locale,
        GameId(7),
        &rules("speed"),
        Some(Rule::ExactCall)
    )]));
}

#[test]
fn computers() {
    let mut scene = TestRoom::lobby("", 1);
    (0..7).for_each(|_| _ = scene.act(1, Action::AddComputer).unwrap());
    let lobby = public(&scene);
    let mut scene = scene.begun(1);
    scene.wait(2 * SECOND);
    assert_snapshot!(lobby + "----\n" + &public(&scene));
}

#[test]
fn the_largest_screens_fit_when_everyone_is_a_namesake() {
    let namesake = |id| Person { name: "*".repeat(32), username: format!("{id:_>32}"), ..person(id) };
    for (changes, people) in [("dice=1", 32), ("dice=6 big_group=teams", 16)] {
        let mut scene = TestRoom::gather(rules(changes), (1..=people).map(namesake));
        public(&scene);
        scene = scene.begun(1);
        scene.finish();
        let shown = public(&scene).replace('\\', "");
        assert!((1..=people).all(|id| shown.contains(&format!("***** ({id:_>32})"))));
    }
}
