use insta::assert_snapshot;

use super::*;
use crate::game::Rule;
use crate::room::tests::opening;
use crate::room::{Action, GameId, MINUTE, NoThreads, Opening};

#[test]
fn missed_turns_a_pause_and_a_vote() {
    let mut night = TestRoom::playing("match_minutes=20 idle_limit=2", 3);
    night.miss_turn();
    night.act(1, Action::Pause).unwrap();
    night.act(night.seated(0), Action::Stop).unwrap();
    let paused = public(&night);
    night.act(4, Action::Join).unwrap();
    night.act(night.seated(1), Action::Stop).unwrap();
    assert_snapshot!(paused + "====\n" + &public(&night));
}

#[test]
fn palifico_a_lost_die_and_sudden_death() {
    let mut night =
        TestRoom::playing("palifico=true exact_call=calza dice=2 on_timeout=lose-die match_minutes=3", 4);
    night.miss_turn();
    night.wait(3000);
    let palifico = public(&night);
    night.wait(MINUTE);
    night.overbid();
    night.raise();
    night.raise();
    night.wait(3000);
    assert_snapshot!(palifico + "====\n" + &public(&night));
}

#[test]
fn a_departure_between_rounds_and_a_match_decided_by_its_clock() {
    let mut night = TestRoom::playing("match_minutes=1", 3);
    night.wait(MINUTE - 1000);
    night.raise();
    night.play(crate::game::tests::LIAR);
    night.leave(2);
    night.wait(3000);
    assert_snapshot!(public(&night));
}

#[test]
fn a_slow_lobby_that_cannot_have_its_threads() {
    let (mut night, no_threads) = (TestRoom::lobby("", 0), Some(NoThreads { create: true, send: false }));
    let opening = Opening { no_threads, ..opening(rules("turn_seconds=86400")) };
    night.act(1, Action::Open(Box::new(opening))).unwrap();
    (2..=8).for_each(|who| _ = night.act(who, Action::Join).unwrap());
    assert!(!public(&night).contains("thread"));
    night.act(9, Action::Join).unwrap();
    assert_snapshot!(public(&night));
}

#[test]
fn hints() {
    let mut night = TestRoom::playing("kids", 2);
    night.raise();
    let waiting = night.room.hand(PersonId(night.seated(1))).unwrap();
    assert_snapshot!(
        private(&night) + "----\n" + &checked(|locale| vec![hand::private_dice(locale, &waiting)])
    );
}

#[test]
fn the_largest_teams() {
    let mut night = TestRoom::gather(rules("dice=6 big_group=teams"), (1..=16).map(long_named)).begun(1);
    night.round();
    (0..8).for_each(|_| night.raise());
    assert_snapshot!(public(&night));
}

#[test]
fn the_largest_tournament() {
    let night = TestRoom::gather(rules("dice=1"), (1..=32).map(long_named));
    let lobby = public(&night);
    let mut night = night.begun(1);
    night.finish();
    let mut cards = night.notices();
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
    let mut night = TestRoom::lobby("", 1);
    (0..7).for_each(|_| _ = night.act(1, Action::AddComputer).unwrap());
    let lobby = public(&night);
    let mut night = night.begun(1);
    night.wait(2000);
    assert_snapshot!(lobby + "----\n" + &public(&night));
}

#[test]
fn the_largest_screens_fit_when_everyone_is_a_namesake() {
    let namesake = |id| Person { name: "*".repeat(32), username: format!("{id:_>32}"), ..person(id) };
    for (changes, people) in [("dice=1", 32), ("dice=6 big_group=teams", 16)] {
        let mut night = TestRoom::gather(rules(changes), (1..=people).map(namesake));
        public(&night);
        night = night.begun(1);
        night.finish();
        let shown = public(&night).replace('\\', "");
        assert!((1..=people).all(|id| shown.contains(&format!("***** ({id:_>32})"))));
    }
}
