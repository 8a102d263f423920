use super::*;
use crate::ai::Level;
use crate::game::tests::rules;
use crate::game::{Layer, Preset, Rule, Rules};
use crate::records::{BoardPage, Measure, Period, Score};
use crate::room::tests::{MILLISECOND, MINUTE, SCOPE, TestRoom, person};
use crate::room::*;

const GUILD: GuildId = GuildId(1);
const DAY: Duration = Duration::from_hours(24);
/// Wednesday 20 January 2027, at noon.
const NOW: Timestamp = Timestamp::from_millis(1_800_446_400_000);

struct TestStore {
    store: Store,
    games: u64,
    _folder: tempfile::TempDir,
}

impl TestStore {
    async fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { store: Store::open(&folder.path().join("test.db")).await.unwrap(), games: 0, _folder: folder }
    }

    /// Finishes a game among these sides, best first. Person 0 is a computer. Each makes as many calls as their number.
    async fn finish(&mut self, sides: &[&[u64]], ended: Timestamp) -> Outcome {
        self.games += 1;
        let mut outcome = Outcome {
            game: GameId(self.games),
            ended,
            standings: Vec::new(),
            ..TestRoom::playing("dice=1", 2).finish()
        };
        for (team, &who) in
            sides.iter().enumerate().flat_map(|(team, side)| side.iter().map(move |who| (team, who)))
        {
            let player = if who == 0 {
                Player::Computer { name: 0, level: Level::Easy }
            } else {
                Player::Person(person(who))
            };
            let tally = Tally {
                bids: 4,
                bluffs: 3,
                bluffs_stood: team as u32,
                calls: who as u32,
                calls_won: 1,
                ..Tally::default()
            };
            outcome.standings.push(Standing {
                achievements: vec![Achievement::Bullseye],
                ..Standing::new(player, TeamId(team), team as u8 + 1, tally)
            });
        }
        self.store_again(outcome).await
    }

    async fn store_again(&self, outcome: Outcome) -> Outcome {
        let (save, mut stored) =
            (Save { scope: SCOPE, channel: ChannelId(1), state: None, rounds: Vec::new() }, None);
        rooms::finish(&self.store, save, outcome, |outcome| stored.replace(outcome).and(None)).await.unwrap();
        stored.unwrap()
    }

    async fn board(&self, by: Measure, period: Period) -> Vec<u64> {
        let board =
            standings::leaderboard(&self.store, SCOPE, BoardPage { by, period, page: 1 }, PersonId(1), NOW)
                .await
                .unwrap();
        board.rows.iter().map(|row| row.person.0).collect()
    }
}

/// Algorithm 1 of Weng and Lin (2011), written out for equal teams, and damped as docs/records.md says.
fn by_the_paper(players: &mut [(f64, f64)], sides: &[&[u64]]) {
    let (before, size) = (players.to_vec(), sides.iter().map(|side| side.len()).max().unwrap() as f64);
    let team = |side: &[u64]| {
        let scale = size / side.len() as f64;
        side.iter()
            .map(|&who| before[who as usize])
            .fold((0.0, 0.0), |sum, (mu, variance)| (sum.0 + scale * mu, sum.1 + scale * variance))
    };
    for (place, side) in sides.iter().enumerate() {
        let ((mu, variance), mut omega, mut delta) = (team(side), 0.0, 0.0);
        for (other_place, (other_mu, other_variance)) in
            sides.iter().map(|side| team(side)).enumerate().filter(|&(other, _)| other != place)
        {
            let c = (variance + other_variance + 2.0 * (25.0f64 / 6.0).powi(2)).sqrt();
            let p = 1.0 / (1.0 + ((other_mu - mu) / c).exp());
            omega += variance / c * (f64::from(place < other_place) - p);
            delta += variance.powf(1.5) / c.powi(3) * p * (1.0 - p);
        }
        let weight = (3.0 / (sides.len() as f64 - 1.0)).min(1.0);
        for &who in *side {
            let (own_mu, own) = before[who as usize];
            players[who as usize] =
                (own_mu + weight * own / variance * omega, own * (1.0 - weight * own / variance * delta));
        }
    }
}

#[tokio::test]
async fn scripted_games_give_the_ratings_and_stats_that_are_worked_out_here() {
    let (mut db, mut players) = (TestStore::new().await, [(25.0, (25.0f64 / 3.0).powi(2)); 7]);
    let script: [&[&[u64]]; 5] = [
        &[&[1], &[2]],
        &[&[1], &[3], &[2]],
        &[&[2], &[3], &[4], &[5], &[6], &[1]],
        &[&[2, 3], &[1], &[4, 5]],
        &[&[1], &[2]],
    ];
    let mut history = Vec::new();
    for sides in script {
        let before = players;
        by_the_paper(&mut players, sides);
        let shown = |(mu, _): (f64, f64)| (500.0 + 20.0 * mu).round() as i32;
        for standing in db.finish(sides, NOW).await.standings {
            let who = standing.player.person().unwrap().id.0 as usize;
            assert_eq!(
                standing.rating,
                Some(RatingChange { before: shown(before[who]), after: shown(players[who]) }),
                "{who} in {sides:?}"
            );
        }
        history.push(shown(players[1]));
    }
    let practice = db.finish(&[&[0], &[1], &[2]], NOW).await;
    assert!(practice.standings.iter().all(|standing| standing.rating.is_none()));

    let stats = stats::of(&db.store, SCOPE, PersonId(1), "Mira").await.unwrap();
    assert_eq!(
        (stats.ratings, stats.rated, stats.practice),
        (history, Score { games: 5, wins: 3 }, Score { games: 1, wins: 0 })
    );
    assert_eq!(
        stats.tally,
        Tally { bids: 24, bluffs: 18, bluffs_stood: 7, calls: 6, calls_won: 6, ..Tally::default() }
    );
    assert_eq!((stats.streak, stats.best_streak, stats.nemesis.unwrap().times), (1, 2, 2));
}

#[tokio::test]
async fn a_game_counts_once_and_an_achievement_is_announced_once() {
    let mut db = TestStore::new().await;
    let first = db.finish(&[&[1], &[2]], NOW).await;
    db.store_again(first.clone()).await;
    let second = db.finish(&[&[1], &[3]], NOW).await;
    let achievements = |outcome: &Outcome| {
        outcome.standings.iter().map(|standing| standing.achievements.len()).collect::<Vec<_>>()
    };
    assert_eq!((achievements(&first), achievements(&second)), (vec![1, 1], vec![0, 1]));
    assert_eq!(stats::of(&db.store, SCOPE, PersonId(1), "").await.unwrap().rated.games, 2);
}

#[tokio::test]
async fn boards_sort_by_their_measure_and_cover_their_period() {
    let mut db = TestStore::new().await;
    for (loser, ago) in [(2, 25 * DAY), (3, 3 * DAY), (4, DAY), (5, 13 * 60 * MINUTE), (6, 11 * 60 * MINUTE)]
    {
        db.finish(&[&[7], &[loser]], NOW - ago).await;
    }
    assert_eq!(db.board(Measure::Calls, Period::AllTime).await, [7, 2, 3, 4, 5, 6]);
    assert_eq!(db.board(Measure::Rating, Period::Month).await, [7, 6, 5, 4, 3]);
    assert_eq!(db.board(Measure::Bluffs, Period::Week).await, [6, 5, 4, 7]);
    assert_eq!(db.board(Measure::Wins, Period::Tonight).await, [7, 6]);
    standings::new_season(&db.store, SCOPE, NOW - MILLISECOND).await.unwrap();
    db.finish(&[&[6], &[2]], NOW).await;
    for period in [Period::AllTime, Period::Tonight] {
        assert_eq!(db.board(Measure::WinRate, period).await, [6, 2]);
    }
    let stats = stats::of(&db.store, SCOPE, PersonId(7), "").await.unwrap();
    assert_eq!((stats.ratings.len(), stats.rated.wins), (0, 5));
}

#[tokio::test]
async fn a_page_always_has_the_viewers_own_row() {
    let mut db = TestStore::new().await;
    let everyone: Vec<_> = (1..=25).map(|who| [who]).collect();
    db.finish(&everyone.iter().map(|side| &side[..]).collect::<Vec<_>>(), NOW).await;
    for (page, lines) in [(2, (11..=20).chain([23]).collect()), (3, (21..=25).collect()), (9, vec![23])] {
        let board = standings::leaderboard(
            &db.store,
            SCOPE,
            BoardPage { by: Measure::Rating, period: Period::AllTime, page },
            PersonId(23),
            NOW,
        )
        .await
        .unwrap();
        assert_eq!((board.players, board.rows.iter().map(|row| row.line).collect::<Vec<_>>()), (25, lines));
    }
}

#[tokio::test]
async fn a_server_is_erased_thirty_days_after_the_bot_left_unless_it_came_back_or_nobody_knows() {
    let mut db = TestStore::new().await;
    db.finish(&[&[1], &[2]], NOW).await;
    let kept_at = async |days: u32, known| {
        erasure::purge(&db.store, NOW + days * DAY, |_| known).await.unwrap();
        erasure::guilds(&db.store).await.unwrap() == [GUILD]
    };
    erasure::set_removed(&db.store, &[GUILD], Some(NOW)).await.unwrap();
    erasure::set_removed(&db.store, &[GUILD], None).await.unwrap();
    assert!(kept_at(99, true).await);
    for since in [NOW, NOW + DAY] {
        erasure::set_removed(&db.store, &[GUILD], Some(since)).await.unwrap();
    }
    assert_eq!(
        [kept_at(29, true).await, kept_at(30, false).await, kept_at(30, true).await],
        [true, true, false]
    );
    assert_eq!(stats::of(&db.store, SCOPE, PersonId(1), "").await.unwrap(), Default::default());
    assert!(db.board(Measure::Rating, Period::AllTime).await.is_empty());
}

#[tokio::test]
async fn a_new_preset_takes_away_all_that_the_last_one_brought() {
    let db = TestStore::new().await;
    let mut slower = Layer::default();
    slower.set(Rule::TurnSeconds, "60").unwrap();
    let steps = [
        (Preset::Speed.layer(), "turn_seconds=30 on_timeout=lose-die"),
        (slower, "turn_seconds=60 on_timeout=lose-die"),
        (Preset::Standard.layer(), "turn_seconds=60"),
    ];
    for (changes, expected) in steps {
        house_rules::change(&db.store, SCOPE, None, |layer| layer.update(&changes)).await.unwrap();
        let stored = house_rules::get(&db.store, SCOPE, None).await.unwrap();
        assert_eq!(Rules::default().under(&stored), rules(expected));
    }
}

#[tokio::test]
async fn a_preset_that_format_1_wrote_out_is_still_that_preset() {
    let db = TestStore::new().await;
    let rows = "dice=2 wild_ones=true ones_bids=halve open_on_ones=true raise=quantity-or-face next_opener=loser \
        exact_call=spot-on palifico=false disputed_tie=false turn_seconds=30 on_timeout=lose-die";
    for (name, value) in rows.split_whitespace().filter_map(|row| row.split_once('=')) {
        let insert = sqlx::query("INSERT INTO house_rules VALUES (1, 0, ?, ?)").bind(name).bind(value);
        db.store.execute(insert).await.unwrap();
    }
    let stored = house_rules::get(&db.store, SCOPE, None).await.unwrap();
    assert_eq!((stored.preset(), stored.named().collect()), (Some(Preset::Speed), vec![(Rule::Dice, "2")]));
}
