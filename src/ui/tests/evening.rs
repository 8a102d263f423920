//! A long game's lobby, a latecomer, and what is kept behind More.

use insta::assert_snapshot;

use super::*;
use crate::game::Rule;
use crate::room::{Action, RoomView};

#[test]
fn a_long_games_lobby_offers_a_shorter_one_and_keeps_the_rest_behind_more() {
    let game = TestRoom::lobby("", 7);
    let lobby = game.room.lobby_view().unwrap();
    assert_snapshot!(
        public(&game)
            + "----\n"
            + &checked(|locale| vec![more::of_lobby(locale, &lobby, crate::ai::Progress(0))])
    );
}

#[test]
fn a_latecomer_asks_is_let_in_and_is_named_in_the_result() {
    let mut game = TestRoom::playing("dice=1", 3);
    game.act(4, Action::DealMeIn).unwrap();
    let asking = public(&game);
    game.act(1, Action::LetIn(PersonId(4))).unwrap();
    let let_in = public(&game);
    let outcome = game.finish();
    let result = RoomView::Result(Box::new(outcome.clone()));
    let ended = checked(|locale| vec![draw(locale, &result), more::of_result(locale, &outcome)]);
    assert_snapshot!([asking, let_in, ended].join("----\n"));
}

#[test]
fn settings_show_only_what_differs_from_the_preset() {
    let view = settings::View {
        rules: rules("perudo dice=4"),
        sources: Rule::ALL.iter().map(|_| settings::Source::Server).collect(),
        saved: false,
        in_server: true,
        menus: None,
        detail: settings::Detail::Differences,
        overriding: Vec::new(),
        with_own_rules: Vec::new(),
    };
    assert_snapshot!(checked(|locale| vec![settings::screen(locale, &view)]));
}
