//! A weekly night: a lobby that opens by itself.

use std::time::Duration;

use sha2::{Digest, Sha256};

use super::{jobs, members, posts, regulars};
use crate::app::support::seed;
use crate::app::{Answered, App, AppError, ChannelKind, InteractionContext, settings};
use crate::game::Preset;
use crate::room::{
    BadNight, GameId, Gathering, LOBBY_LIFE, Opening, PersonId, Refusal, Room, Scope, Terms, Timestamp,
};
use crate::schedule::jobs::{Job, JobKind, Night, Task};
use crate::schedule::weekly::{self, Weekly};
use crate::schedule::zones;
use crate::store;
use crate::ui::{self, Locale};

const GATHERING: Duration = Duration::from_mins(10);
/// By then, whoever came for it has gone.
const TOO_LATE: Duration = Duration::from_hours(1);
/// For a game that has the channel.
const LONGEST_WAIT: Duration = Duration::from_hours(2);
const BETWEEN_LOOKS: Duration = Duration::from_secs(30);
const MOST_EMPTY: u8 = 4;

/// As they were typed. What is left out stays as it is.
#[derive(Default)]
pub struct NightOptions {
    pub day: Option<String>,
    pub time: Option<String>,
    pub zone: Option<String>,
    pub preset: Option<Preset>,
    pub off: bool,
}

pub async fn set(app: &App, ctx: &InteractionContext, options: NightOptions) -> Answered {
    let known = jobs::find(app, ctx, JobKind::Night).await?;
    if options.off {
        return jobs::end(app, ctx, JobKind::Night).await;
    }
    if let ChannelKind::Thread { .. } = ctx.channel_kind {
        return Err(Refusal::Night(BadNight::InThread).into());
    }
    let known = if let Some(Job { task: Task::Night(night), .. }) = &known { Some(night) } else { None };
    let when = read(&options, known.map(|night| &night.when)).map_err(Refusal::Night)?;
    let night = Night {
        when,
        preset: options.preset.or(known.and_then(|night| night.preset)),
        last: None,
        empty: 0,
        waiting_since: None,
    };
    jobs::set(app, ctx, &jobs::new(ctx, ctx.channel, Task::Night(night))?).await
}

fn read(options: &NightOptions, known: Option<&Weekly>) -> Result<Weekly, BadNight> {
    let day = options.day.as_deref().map(|day| weekly::read_day(day, &ui::jobs::day_names())).transpose()?;
    let time = options.time.as_deref().map(weekly::read_time).transpose()?;
    let zone = options.zone.as_deref().map(zones::read_zone).transpose()?;
    Ok(Weekly {
        day: day.or(known.map(|known| known.day)).ok_or(BadNight::Incomplete)?,
        time: time.or(known.map(|known| known.time)).ok_or(BadNight::Incomplete)?,
        zone: zone.or(known.map(|known| known.zone.clone())).ok_or(BadNight::Incomplete)?,
    })
}

pub fn suggest_days(locale: Locale, typed: &str) -> Vec<String> {
    let meant = weekly::read_day(typed, &ui::jobs::day_names()).ok();
    (0..7)
        .filter(|&day| meant.is_none_or(|meant| meant == day))
        .map(|day| ui::jobs::day_name(locale, day))
        .collect()
}

pub fn suggest_times(typed: &str) -> Vec<String> {
    let times = match weekly::read_time(typed) {
        Ok(time) => vec![(time.hour, time.minute)],
        Err(BadNight::AmbiguousTime { hour, minute }) => vec![(hour + 12, minute), (hour, minute)],
        Err(_) => (18..23).map(|hour| (hour, 0)).collect(),
    };
    times.into_iter().map(|(hour, minute)| format!("{hour:02}:{minute:02}")).collect()
}

pub fn suggest_zones(typed: &str) -> Vec<String> {
    zones::zones_like(typed).into_iter().take(10).collect()
}

/// The same for every try at one night, so that a try after a crash finds its own lobby.
fn game_id(job: &Job) -> GameId {
    let hash = Sha256::digest(format!("{}:{}", job.channel, job.due.millis()));
    GameId(u64::from_be_bytes(*hash.first_chunk().expect("a hash has 32 bytes")) >> 1)
}

/// Does what is due. Gives the job as it then stands, or none if the night has stopped.
pub async fn run(app: &App, job: &Job, night: &Night, now: Timestamp) -> Result<Option<Job>, AppError> {
    let empty = match night.last {
        Some(game) if store::games::was_begun(&app.store, game).await? => 0,
        Some(_) => night.empty + 1,
        None => night.empty,
    };
    let (locale, next_week) = (Locale::new(&posts::language(app, job), None), night.when.next_after(now));
    let tonight = Job { due: night.waiting_since.unwrap_or(job.due), ..job.clone() };
    let post = async |what, screen| posts::post_for(app, &tonight, what, screen).await;
    let then = |due, last, waiting_since| {
        Some(Job {
            due,
            task: Task::Night(Night { last, empty, waiting_since, ..night.clone() }),
            ..job.clone()
        })
    };
    if empty >= MOST_EMPTY {
        post("stop", locale.line("night-stopped")).await?;
        return Ok(None);
    }
    if now > job.due + TOO_LATE {
        post("skip", ui::jobs::night_skipped(locale, "late", next_week)).await?;
        return Ok(then(next_week, None, None));
    }
    if let Some(game) = gather(app, &tonight, night.preset, now).await? {
        return Ok(then(next_week, Some(game), None));
    }
    if now > tonight.due + LONGEST_WAIT {
        post("skip", ui::jobs::night_skipped(locale, "busy", next_week)).await?;
        return Ok(then(next_week, None, None));
    }
    if night.waiting_since.is_none() {
        post("wait", locale.line("night-waits")).await?;
    }
    Ok(then(now + BETWEEN_LOOKS, None, Some(tonight.due)))
}

/// Calls the regulars to a new lobby, or to the one that is open, and gives its game. None while another game has the channel.
async fn gather(
    app: &App,
    job: &Job,
    preset: Option<Preset>,
    now: Timestamp,
) -> Result<Option<GameId>, AppError> {
    let (scope, language, game) = (Scope::Server(job.guild), posts::language(app, job), game_id(job));
    let is_busy = |room: &Room| room.game().is_some_and(|other| other != game) && !room.is_gathering();
    if app.rooms.room(job.channel).is_some_and(|room| is_busy(&room)) {
        return Ok(None);
    }
    let mut called = invited(app, job, now).await?;
    let terms = Terms::new(settings::house_rules_in(app, scope, job.channel, None).await?.rules, preset);
    let in_lobby = called.len().min(regulars::MOST_CALLED);
    let opening = Opening {
        regulars: called[..in_lobby].to_vec(),
        gathering: Gathering::Night { begins_at: now + GATHERING },
        ..Opening::new(game, terms, seed::draw()?)
    };
    let room = app.rooms.open(scope, job.channel, &language, opening).await?;
    if is_busy(&room) {
        return Ok(None);
    }
    let is_new = room.game() == Some(game);
    if is_new {
        called.drain(..in_lobby);
    }
    called.retain(|&who| !room.has(who));
    for (number, screen) in
        ui::jobs::night_calls(Locale::new(&language, None), &called, is_new).into_iter().enumerate()
    {
        posts::post_for(app, job, &format!("call {number}"), screen).await?;
    }
    store::regulars::note_all_called(&app.store, job.guild, now).await?;
    Ok(room.game())
}

/// Every regular, since they signed up for this, and whoever queued during the channel's last game.
async fn invited(app: &App, job: &Job, now: Timestamp) -> store::Result<Vec<PersonId>> {
    let queue =
        store::queue::get(&app.store, Scope::Server(job.guild), job.channel, now - LOBBY_LIFE).await?;
    let mut people = store::regulars::all(&app.store, job.guild).await?;
    people.extend(queue.iter().map(|person| person.id));
    people.sort();
    people.dedup();
    let left = regulars::drop_leavers(app, job.guild, &people, members::UNHURRIED).await?;
    people.retain(|who| !left.contains(who));
    Ok(people)
}
