use std::cell::Cell;
use std::path::Path;

use futures_util::future::BoxFuture;
use proptest::prelude::*;

use tokio::sync::SetOnce;

use super::*;
use crate::game::tests::{LIAR, raise, rules, seeded};
use crate::room::tests::{CHANNEL, PACE, TestRoom, begin, person};
use crate::room::{Clock as TableClock, End, MINUTE, Opening, Requester, RoomView, SECOND};
use crate::ui::Locale;

const FIXTURES: [(&str, &[u8]); 5] = [
    ("lobby", include_bytes!("../../tests/fixtures/format-1/lobby.json")),
    ("bidding", include_bytes!("../../tests/fixtures/format-1/bidding.json")),
    ("teams", include_bytes!("../../tests/fixtures/format-1/teams.json")),
    ("tournament", include_bytes!("../../tests/fixtures/format-1/tournament.json")),
    ("sudden-death", include_bytes!("../../tests/fixtures/format-1/sudden-death.json")),
];

fn resume(saved: Saved) -> TestRoom {
    TestRoom { room: saved.room, now: saved.at, rounds: Vec::new(), outcomes: Vec::new() }
}

#[test]
fn a_room_saved_in_any_phase_opens_whole_and_plays_to_the_end() {
    /// Whether everything in `old` is in `new`, which may have gained fields.
    fn kept(old: &serde_json::Value, new: &serde_json::Value) -> bool {
        match (old.as_object(), old.as_array().zip(new.as_array())) {
            (Some(fields), _) => fields.iter().all(|(name, old)| kept(old, &new[name])),
            (_, Some((old, new))) => {
                old.len() == new.len() && old.iter().zip(new).all(|(old, new)| kept(old, new))
            }
            _ => old == new,
        }
    }
    for ((name, bytes), players) in FIXTURES.into_iter().zip([3, 3, 9, 13, 3]) {
        let saved = saved::read(bytes).unwrap_or_else(|| panic!("{name} is unreadable"));
        let again = saved::write(&saved.room, &saved.shown, saved.at).unwrap();
        assert!(
            kept(&serde_json::from_slice(bytes).unwrap(), &serde_json::from_str(&again).unwrap()),
            "{name}"
        );
        let mut night = resume(saved);
        match name {
            "lobby" => _ = night.act(1, begin(1)).unwrap(),
            // Its vote to stop runs out.
            "bidding" => night.wait(MINUTE),
            _ => {}
        }
        let outcome = night.finish();
        assert_eq!((outcome.end, outcome.standings.len()), (End::Won, players), "{name}");
    }
}

#[test]
#[ignore = "writes the fixtures of a new format; those of a released one must never change"]
fn write_fixtures() {
    let mut nights = [
        TestRoom::lobby("", 3),
        TestRoom::playing("perudo", 3),
        TestRoom::playing("big_group=teams dice=2", 9),
        TestRoom::playing("dice=1", 13),
        TestRoom::playing("match_minutes=1", 3),
    ];
    nights[1].round();
    nights[1].miss_turn();
    nights[1].act(4, Action::Join).unwrap();
    nights[1].act(1, Action::Stop).unwrap();
    nights[1].act(1, Action::Pause).unwrap();
    nights[2].leave(4);
    (0..5).for_each(|_| nights[3].round());
    nights[4].wait(MINUTE);
    nights[4].overbid();
    for ((name, _), TestRoom { room, now, .. }) in FIXTURES.iter().zip(nights) {
        let mut shown = Shown::default();
        shown.litter.add(CHANNEL, MessageId(4));
        let mut drained = room.clone();
        room.outbox().for_each(|notice| drained.delivered(notice.slot));
        for (id, dispatch) in (5..).zip(shown.courier.dispatch(&drained, &room.live(), None, now)) {
            shown.courier.land(dispatch.channel, Ok(id), now);
        }
        shown.dealer.dispatch(&room, &shown.courier, None, now);
        shown.dealer.land_dm(PersonId(1), Ok(1), now);
        shown.dealer.land_dm(PersonId(2), Err(Failure::DmClosed), now);
        std::fs::write(
            format!("tests/fixtures/format-1/{name}.json"),
            saved::write(&room, &shown, now).unwrap() + "\n",
        )
        .unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn arbitrary_bytes_are_no_room(bytes: Vec<u8>) {
        prop_assert!(saved::read(&bytes).is_none());
    }

    /// Most noise is no JSON at all, so this changes digits, which reaches the indexes and counts.
    #[test]
    fn a_damaged_room_is_refused_or_plays_on(fixture in 0..5usize, damage in prop::collection::vec((any::<prop::sample::Index>(), b'0'..=b'9'), 1..4), leaver in 1..9u64) {
        let mut bytes = FIXTURES[fixture].1.to_vec();
        let digits: Vec<_> = (1..bytes.len()).filter(|&at| bytes[at].is_ascii_digit() && !bytes[at - 1].is_ascii_digit()).collect();
        damage.into_iter().for_each(|(at, digit)| bytes[*at.get(&digits)] = digit);
        if let Some(mut night) = saved::read(&bytes).map(resume) {
            let cards = night.notices().into_iter().chain(night.room.live().into_iter().map(|live| live.card));
            cards.for_each(|card| drop(crate::ui::draw(Locale::new("en", None), &card)));
            _ = night.act(leaver, Action::Leave { confirmed: true });
            night.wait(1 << 45);
            prop_assert_eq!(night.room.game(), None);
        }
    }
}

/// Takes every errand, and panics over those for `CHANNEL`.
struct PanickingTransport;

impl Outlet for PanickingTransport {
    fn run(&self, errand: Errand) -> BoxFuture<'_, Result<u64, Failure>> {
        assert!(!matches!(errand, Errand::Post { channel: CHANNEL, .. }), "a panic that the test asked for");
        Box::pin(async { Ok(1 << 62) })
    }
}

thread_local! {
    /// How far the test has set the wall clock.
    static CLOCK_STEP: Cell<i64> = const { Cell::new(0) };
}

fn stepped_now() -> Millis {
    now().saturating_add_signed(CLOCK_STEP.get())
}

async fn service(folder: &Path) -> Arc<Service> {
    Service::start(
        Arc::new(Store::open(&folder.join("test.db")).await.unwrap()),
        Arc::new(PanickingTransport),
        Setup { bot: PersonId(900), pace: PACE, most_rooms: 10, clock: stepped_now },
    )
    .await
    .unwrap()
}

fn visit(channel: ChannelId, who: u64, action: Action) -> Visit {
    let token = Arc::new(Token {
        secret: String::new(),
        locale: String::new(),
        received: 0,
        answered: SetOnce::new(),
    });
    let wish =
        Wish::Act(Request { who: Requester { person: person(who), moderator: false }, game: None, action });
    Visit {
        guild: GuildId(1),
        channel,
        locale: "en".into(),
        in_private_thread: false,
        who: person(who),
        token,
        tapped: None,
        wish,
    }
}

async fn install(service: &Arc<Service>, channel: ChannelId, room: Room) {
    let state = saved::write(&room, &Shown::default(), 0);
    crate::store::rooms::save(
        &service.store,
        store::Save { guild: room.guild, channel, state, rounds: Vec::new() },
    )
    .await
    .unwrap();
    service.directory().desks.insert(channel, service.keep(room, Shown::default(), None));
}

#[tokio::test]
async fn a_panic_stays_in_its_own_room() {
    let folder = tempfile::tempdir().unwrap();
    let (service, broken) = (service(folder.path()).await, ChannelId(1001));
    let state = serde_json::to_string(&TestRoom::playing("", 2).room).unwrap();
    let state = state
        .replace(r#""channel":1000"#, r#""channel":1001"#)
        .replace(r#""seats":[0,1]"#, r#""seats":[8,9]"#);
    install(&service, broken, serde_json::from_str(&state).unwrap()).await;
    install(&service, CHANNEL, TestRoom::lobby("", 2).room).await;

    assert!(matches!(service.visit(visit(broken, 1, Action::Join)).await, Err(Trouble::Fault)));
    assert_eq!(service.visit(visit(broken, 1, Action::Join)).await.unwrap().done, Err(Refusal::NoGame));
    assert_eq!(service.visit(visit(CHANNEL, 3, Action::Join)).await.unwrap().done, Ok(Some(Done::Joined)));
}

#[tokio::test]
async fn taps_past_a_rooms_limit_are_refused_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let service = service(folder.path()).await;
    let flood = (0..300).map(|_| tokio::task::unconstrained(service.visit(visit(CHANNEL, 1, Action::Join))));
    let replies = futures_util::future::join_all(flood).await;
    assert_eq!(replies.iter().filter(|reply| matches!(reply, Err(Trouble::Busy))).count(), 300 - 256);
}

#[tokio::test]
async fn a_full_disk_refuses_the_move_and_the_game_goes_on_when_it_clears() {
    let folder = tempfile::tempdir().unwrap();
    let service = service(folder.path()).await;
    let open = || visit(CHANNEL, 1, Action::Open(Box::new(crate::room::tests::opening(Default::default()))));
    // Too large for the pages that the file has already.
    let large = || Visit { locale: "en".repeat(9000), ..open() };
    service.store.limit_pages(1).await;
    assert!(matches!(service.visit(large()).await, Err(Trouble::Storage)));
    service.store.limit_pages(1 << 30).await;
    assert_eq!(service.visit(large()).await.unwrap().done, Ok(Some(Done::Opened)));
}

#[tokio::test]
async fn a_step_of_the_wall_clock_times_nobody_out_and_stalls_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (service, channel) = (service(folder.path()).await, ChannelId(1001));
    let act = async |who, action| service.visit(visit(channel, who, action)).await.unwrap().done;
    let table = async || {
        let look = service.visit(Visit { wish: Wish::Look, ..visit(channel, 1, Action::Join) });
        let live = look.await.unwrap().room.live().pop();
        live.and_then(|live| if let RoomView::Table(table) = live.card { Some(table) } else { None })
    };
    let opening = Opening {
        called_back: None,
        ..crate::room::tests::opening(rules("match_minutes=10 on_timeout=lose-die"))
    };
    for (who, action) in [(1, Action::Open(Box::new(opening))), (2, Action::Join), (1, begin(1))] {
        act(who, action).await.unwrap();
    }
    let hour = 60 * MINUTE as i64;
    for (step, round) in [(hour, 1), (-hour, 2)] {
        CLOCK_STEP.set(step);
        tokio::time::sleep(clock::TICK * 2).await;
        let mut shown = table().await;
        for _ in 0..600 {
            if shown.is_none() {
                tokio::time::sleep(clock::TICK / 10).await;
                shown = table().await;
            }
        }
        let shown = shown.expect("the next round");
        let TableClock::Running { turn_ends, match_ends } = shown.clock else { panic!("paused") };
        assert_eq!((shown.view.round, u32::from(shown.view.total())), (round, 11 - round));
        assert!((90 * SECOND..=120 * SECOND).contains(&(turn_ends - stepped_now())));
        assert!((9 * MINUTE..=10 * MINUTE).contains(&(match_ends.unwrap() - stepped_now())));

        let seated = |seat: usize| shown.seats[seat % 2][0].person().unwrap().id.0;
        act(seated(shown.view.turn), Action::Play { at: None, chosen: raise(1, 2) }).await.unwrap();
        act(seated(shown.view.turn + 1), Action::Play { at: None, chosen: LIAR }).await.unwrap();
    }
}
