use insta::assert_snapshot;

use super::*;
use crate::game::tests::{EXACT, LIAR, bid, raise};
use crate::game::{BadValue, Preset, Rule};
use crate::room::{Action, Done, Refusal};

#[test]
fn lobby() {
    let mut night = TestRoom::lobby("", 3);
    let open = public(&night);
    night.act(1, Action::Cancel).unwrap();
    assert_snapshot!(open + "----\n" + &public(&night));
}

#[test]
fn a_round_and_the_next() {
    let mut night = TestRoom::playing("", 4);
    night.play(raise(6, 3));
    night.play(EXACT);
    night.wait(5000);
    night.play(raise(3, 6));
    night.play(raise(4, 3));
    assert_snapshot!(public(&night) + "----\n" + &private(&night));
}

#[test]
fn a_short_game_with_a_leaver() {
    let mut night = TestRoom::playing("dice=1 boxed", 3);
    night.leave(2);
    night.wait(5000);
    let table = public(&night);
    night.finish();
    assert_snapshot!(table + "====\n" + &public(&night));
}

#[test]
fn the_largest_table_and_the_longest_round() {
    let mut night = TestRoom::gather(rules("dice=6 ones_bids=plain"), (1..=8).map(long_named)).begun(1);
    let opening = private(&night);
    (0..288).for_each(|_| night.raise());
    let top = public(&night);
    night.play(LIAR);
    let reveal = night.notices().pop().unwrap();
    assert_snapshot!(opening + "----\n" + &top + "----\n" + &checked(|locale| vec![draw(locale, &reveal)]));
}

#[test]
fn emojis_stand_in_for_the_digits() {
    let mut night = TestRoom::playing("dice=2", 2);
    night.round();
    night.raise();
    let locale = Locale::new("en", Some(&EMOJIS));
    let screens = [
        draw(locale, &night.notices()[1]),
        draw(locale, &night.room.live()[0].card),
        hand::private_dice(locale, &night.room.hand(PersonId(1)).unwrap()),
    ];
    assert_snapshot!(screens.map(|screen| text(&screen)).join("----\n"));
}

#[test]
fn rules_settings_and_help() {
    assert_snapshot!(checked(|locale| {
        let explained =
            Preset::all().map(|preset| crate::ui::rules::screen(locale, &rules(&preset.to_string())));
        let source = |rule| if rule == Rule::Dice { Source::Channel } else { Source::Config };
        explained
            .chain([settings::screen(locale, &rules("dice=3"), source, true), help::screen(locale, "")])
            .collect()
    }));
}

#[test]
fn private_answers() {
    use {crate::game::IllegalMove::*, crate::room::Refusal::*, crate::ui::Trouble::*};
    let (room, smallest) = (TestRoom::playing("", 2).room, bid(1, 6));
    let done = [
        Done::Opened,
        Done::Joined,
        Done::Left,
        Done::Begun,
        Done::Cancelled,
        Done::Queued,
        Done::Kicked,
        Done::Voted,
        Done::Stopped,
        Done::Paused,
        Done::Resumed,
        Done::Moved(raise(4, 5)),
        Done::Moved(LIAR),
    ];
    let illegal_moves = [
        BetweenRounds,
        Out,
        OutOfTurn,
        NotARaise { smallest, of_face: None },
        NotARaise { smallest, of_face: Some(bid(2, 3)) },
        TooMany { total: 9, smallest },
        NoRaiseLeft,
        NothingToCall,
        OwnBid,
        CalzaOnTurn,
        NoExactCall,
    ];
    let refusals = [
        NoGame,
        GameOver,
        AlreadyOpen,
        AlreadySeated,
        NotSeated,
        Full { most: 32 },
        HostOnly,
        TooFew,
        NotBegun,
        AlreadyBegun,
        ConfirmLeave,
        Stale,
        OtherTable,
        TooManyForTeams,
        NoSeatForComputer,
        NoSuchPlayer,
        NotIdle,
        PauseSpent,
        NoThreads { why: crate::room::NoThreads { create: true, send: false }, teams_fit: true },
        NoThreads { why: crate::room::NoThreads { create: false, send: false }, teams_fit: false },
    ];
    let troubles = [
        UnknownButton,
        UnknownCommand,
        ServersOnly,
        ManageServer,
        Permissions(vec!["permission-view", "permission-embed"]),
        BadFace,
        Storage,
        Busy,
        BadComputers,
        NoSuchGame,
        NoSuchPage { pages: 3 },
        StillSeated(room.channel),
        TooManyGames,
        Fault,
    ];
    assert_snapshot!(checked(|locale| {
        let refused = refusals
            .into_iter()
            .chain(illegal_moves.map(Refusal::IllegalMove))
            .map(|refusal| answers::refusal(locale, refusal, &room, "https://table"));
        let bad_values =
            [Rule::Dice, Rule::WildOnes, Rule::Raise].map(|rule| Trouble::BadValue(self::BadValue(rule)));
        let troubled = troubles.iter().chain(&bad_values).map(|trouble| answers::trouble(locale, trouble));
        done.into_iter()
            .map(|done| answers::done(locale, done, &room))
            .chain(refused)
            .chain(troubled)
            .collect()
    }));
}

#[test]
fn button_ids_keep_their_meaning() {
    let turn = crate::room::Turn { table: 1, number: 23 };
    let posted = [
        ("join", Press::Join),
        ("really-leave", Press::ReallyLeave),
        ("rematch", Press::Rematch),
        ("at:1:23:bid:4:5", Press::Play(turn, raise(4, 5))),
        ("at:1:23:liar", Press::Play(turn, LIAR)),
        ("at:1:23:exact", Press::Play(turn, EXACT)),
        ("at:1:23:quantity:6:1", Press::Quantity(turn, bid(1, 6).face, 1)),
    ];
    for (id, press) in posted {
        assert_eq!(
            Button::read(&format!("1:game:7:{id}")),
            Some(Button::Game(crate::room::GameId(7), press))
        );
    }
}

proptest::proptest! {
    #![proptest_config(crate::game::tests::seeded(2000))]

    #[test]
    fn any_id_is_refused_or_reads_back_the_same(id in "\\PC{0,100}|1:game:[0-9]{1,21}:(at:[0-9]{1,3}:[0-9]{1,11}:)?(bid|face|quantity|liar|join|house)(:[0-9a-z-]{0,3}){0,2}") {
        if let Some(button) = Button::read(&id) {
            assert_eq!(Button::read(&button.to_string()), Some(button));
        }
    }
}
